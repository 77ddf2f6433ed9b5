const
  ModifiedJulianEpoch = 2400000.5;
  MacSecondsBeforeUnix = 2082844800;

function UniversalTimeToLocal(Value: TDateTime; Offset: LongInt): TDateTime;
begin
  Result := IncMinute(Value, Offset);
end;

function UniversalTimeToLocal(Value: TDateTime): TDateTime;
begin
  Result := IncMinute(Value, -GetLocalTimeOffset);
end;

function LocalTimeToUniversal(Value: TDateTime; Offset: LongInt): TDateTime;
begin
  Result := IncMinute(Value, -Offset);
end;

function LocalTimeToUniversal(Value: TDateTime): TDateTime;
begin
  Result := IncMinute(Value, GetLocalTimeOffset);
end;

function DateTimeToJulianDate(Value: TDateTime): Double;
begin
  Result := ToLinear(Value) - JulianEpoch;
end;

function TryJulianDateToDateTime(Julian: Double; out Value: TDateTime): Boolean;
begin
  Value := FromLinear(Julian + JulianEpoch);
  Result := InRange(Value, MinDateTime, MaxDateTime);
end;

function JulianDateToDateTime(Julian: Double): TDateTime;
begin
  if not TryJulianDateToDateTime(Julian, Result) then
    raise EConvertError.CreateFmt(SInvalidJulianDate, [Julian]);
end;

function DateTimeToModifiedJulianDate(Value: TDateTime): Double;
begin
  Result := DateTimeToJulianDate(Value) - ModifiedJulianEpoch;
end;

function TryModifiedJulianDateToDateTime(Julian: Double; out Value: TDateTime): Boolean;
begin
  Result := TryJulianDateToDateTime(Julian + ModifiedJulianEpoch, Value);
end;

function ModifiedJulianDateToDateTime(Julian: Double): TDateTime;
begin
  Result := JulianDateToDateTime(Julian + ModifiedJulianEpoch);
end;

function DateTimeToUnix(Value: TDateTime; IsUTC: Boolean): Int64;
begin
  if not IsUTC then
    Value := LocalTimeToUniversal(Value);
  Result := Sign(Value - UnixEpoch) * Round(SecondSpan(RecodeMilliSecond(Value, 0), UnixEpoch));
end;

function UnixToDateTime(Seconds: Int64; ReturnUTC: Boolean): TDateTime;
begin
  Result := IncSecond(UnixEpoch, Seconds);
  if not ReturnUTC then
    Result := UniversalTimeToLocal(Result);
end;

function UnixTimeStampToMac(Seconds: Int64): Int64;
begin
  Result := Seconds + MacSecondsBeforeUnix;
end;

function MacTimeStampToUnix(Seconds: Int64): Int64;
begin
  Result := Seconds - MacSecondsBeforeUnix;
end;

function DateTimeToMac(Value: TDateTime): Int64;
begin
  Result := UnixTimeStampToMac(DateTimeToUnix(Value));
end;

function MacToDateTime(Seconds: Int64): TDateTime;
begin
  Result := UnixToDateTime(MacTimeStampToUnix(Seconds));
end;

function DateTimeToDosDateTime(Value: TDateTime): LongInt;
begin
  with PartsOf(Value) do
    Result := (Year - 1980) shl 25 + Month shl 21 + Day shl 16 + Hour shl 11 + Minute shl 5 +
      Second div 2;
end;

function DosDateTimeToDateTime(Value: LongInt): TDateTime;
begin
  Result := EncodeDateTime(Value shr 25 + 1980, Value shr 21 and 15, Value shr 16 and 31,
    Value shr 11 and 31, Value shr 5 and 63, Value and 31 * 2, 0);
end;

{ Reads at most MaxDigits digits, and gives -1 if there is none. }
function ScanDigits(const S: AnsiString; var Position: LongInt; MaxDigits: LongInt): LongInt;
begin
  Result := -1;
  while (MaxDigits > 0) and IsDelimiter('0123456789', S, Position) do
  begin
    Result := Max(Result, 0) * 10 + Ord(S[Position]) - Ord('0');
    Inc(Position);
    Dec(MaxDigits);
  end;
end;

{ Reads one of Names, and gives its number from 1, or -1. }
function ScanName(const S: AnsiString; var Position: LongInt;
  const Names: array of AnsiString): LongInt;
begin
  for Result := 1 to Length(Names) do
    if AnsiSameText(Copy(S, Position, Length(Names[Result - 1])), Names[Result - 1]) then
    begin
      Inc(Position, Length(Names[Result - 1]));
      Exit;
    end;
  Result := -1;
end;

function ScanDateTime(const Picture, S: AnsiString; const Settings: TFormatSettings;
  Start: LongInt): TDateTime;
var
  Parts: TSystemTime;
  Letters: AnsiString;
  At, Count: LongInt;
  Quote, Previous: AnsiChar;

  function Checked(Value: LongInt): Word;
  begin
    if Value < 0 then
      raise EConvertError.CreateFmt(
        'Can''t match any allowed value at pattern position %d, string position %d.', [At, Start]);
    Result := Value;
  end;

  function Number(MaxDigits: LongInt): Word;
  begin
    Result := Checked(ScanDigits(S, Start, MaxDigits));
  end;

  procedure Expect(C: AnsiChar);
  begin
    if not SameText(Copy(S, Start, 1), C) then
      raise EConvertError.CreateFmt(
        'Mismatch char "%s" <> "%s" at pattern position %d, string position %d.',
        [Copy(S, Start, 1), C, At, Start]);
    Inc(Start);
  end;

  procedure ScanMeridiem;
  var
    Half: LongInt;
  begin
    Count := IfThen(Copy(Letters, At, 3) = 'A/P', 3, 4 + Ord(Copy(Letters, At, 4) <> 'AMPM'));
    case Count of
      3: Half := ScanName(S, Start, ['A', 'P']);
      4: Half := ScanName(S, Start, [Settings.TimeAMString, Settings.TimePMString]);
    else
      Half := ScanName(S, Start, ['AM', 'PM']);
    end;
    Parts.Hour := Parts.Hour mod 12 + 12 * (Checked(Half) - 1);
  end;

  procedure ScanField(Letter: AnsiChar);
  var
    Earliest: LongInt;
  begin
    while IsDelimiter(Letter, Letters, At + Count) do
      Inc(Count);
    case Letter of
      'D':
        case Count of
          1, 2: Parts.Day := Number(2);
          3: Checked(ScanName(S, Start, Settings.ShortDayNames));
        else
          Checked(ScanName(S, Start, Settings.LongDayNames));
        end;
      'M':
        if Count > 3 then
          Parts.Month := Checked(ScanName(S, Start, Settings.LongMonthNames))
        else if Count = 3 then
          Parts.Month := Checked(ScanName(S, Start, Settings.ShortMonthNames))
        else if Previous = 'H' then
          Parts.Minute := Number(2)
        else
          Parts.Month := Number(2);
      'Y':
        if Count > 2 then
          Parts.Year := Number(4)
        else
        begin
          Earliest := CurrentYear - Settings.TwoDigitYearCenturyWindow;
          Parts.Year := Earliest + (Number(2) + 100 - Earliest mod 100) mod 100;
        end;
      'H': Parts.Hour := Number(2);
      'N': Parts.Minute := Number(2);
      'S': Parts.Second := Number(2);
      'Z': Parts.MilliSecond := Number(3);
    end;
    Previous := Letter;
  end;

begin
  Parts := Default(TSystemTime);
  Letters := UpperCase(Picture);
  Quote := #0;
  Previous := ' ';
  At := 1;
  while At <= Length(Letters) do
  begin
    Count := 1;
    if Letters[At] = Quote then
      Quote := #0
    else if Quote <> #0 then
      Expect(Picture[At])
    else
      case Letters[At] of
        '''', '"': Quote := Letters[At];
        'D', 'H', 'M', 'N', 'S', 'Y', 'Z': ScanField(Letters[At]);
        'A': ScanMeridiem;
        '/': Expect(Settings.DateSeparator);
        ':': Expect(Settings.TimeSeparator);
        '?': Inc(Start);
      else
        Expect(Picture[At]);
      end;
    Inc(At, Count);
  end;
  Result := EncodeTime(Parts.Hour, Parts.Minute, Parts.Second, Parts.MilliSecond);
  if Parts.Year > 0 then
    Result := ComposeDateTime(EncodeDate(Parts.Year, Max(Parts.Month, 1), Max(Parts.Day, 1)),
      Result);
end;

function ScanDateTime(const Picture, S: AnsiString; Start: LongInt): TDateTime;
begin
  Result := ScanDateTime(Picture, S, DefaultFormatSettings, Start);
end;
