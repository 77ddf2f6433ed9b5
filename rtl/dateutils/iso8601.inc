{ Reads two digits after an optional separator. At the end of the text they count as Missing. }
function ScanPair(const S: AnsiString; var Position: LongInt; Separator: AnsiChar;
  Missing: Word): Word;
begin
  if Position > Length(S) then
    Exit(Missing);
  Inc(Position, Ord(S[Position] = Separator));
  Result := Word(ScanDigits(S, Position, 2));
end;

function TryISOStrToDate(const S: AnsiString; out Value: TDateTime): Boolean;
var
  Position: LongInt;
  Year, Month, Day: Word;
begin
  Position := 1;
  Year := Word(ScanDigits(S, Position, 4));
  Month := ScanPair(S, Position, '-', 0);
  Day := ScanPair(S, Position, '-', 0);
  Result := (Length(S) in [8, 10]) and (Position > Length(S)) and
    TryEncodeDate(Year, Month, Day, Value);
end;

function TryISOTZStrToTZOffset(const S: AnsiString; out Offset: LongInt): Boolean;
var
  Position: LongInt;
begin
  Offset := 0;
  if (S = '') or (S = 'Z') then
    Exit(True);
  Position := 2;
  Offset := ScanPair(S, Position, #0, High(Word)) * MinsPerHour;
  Inc(Offset, ScanPair(S, Position, ':', 0));
  Result := (S[1] in ['+', '-']) and (Position > Length(S)) and (Offset <= MinsPerDay);
  if S[1] = '+' then
    Offset := -Offset;
end;

function TryParseZonedTime(const S: AnsiString; out Value: TDateTime; out Offset: LongInt): Boolean;
var
  Clock: AnsiString;
  Position: LongInt;
  Hour, Minute, Second: Word;
  Fraction: Double;
begin
  Clock := S.Split(['Z', '+', '-'])[0];
  Position := 1;
  Hour := ScanPair(Clock, Position, #0, High(Word));
  Minute := ScanPair(Clock, Position, ':', 0);
  Second := ScanPair(Clock, Position, ':', 0);
  Fraction := 0;
  if IsDelimiter('.,', Clock, Position) then
    Val('.' + Copy(Clock, Position + 1, MaxInt), Fraction, Position)
  else
    Position := Ord(Position <= Length(Clock));
  Result := (Position = 0) and TryISOTZStrToTZOffset(Copy(S, Length(Clock) + 1, MaxInt), Offset) and
    TryEncodeTime(Hour, Minute, Second, Min(Round(Fraction * MSecsPerSec), 999), Value);
end;

function TryISOStrToTime(const S: AnsiString; out Value: TDateTime): Boolean;
var
  Offset: LongInt;
begin
  Result := TryParseZonedTime(S, Value, Offset);
  if Result then
    Value := IncMinute(Value, Offset);
end;

function TryISOStrToDateTime(const S: AnsiString; out Value: TDateTime): Boolean;
var
  Parts: TStringArray;
  TimeOfDay: TDateTime;
  Offset: LongInt;
begin
  Parts := S.Split(['T', ' ']);
  Result := (Length(Parts) <= 2) and TryISOStrToDate(Parts[0], Value);
  if not Result or (Length(Parts) = 1) then
    Exit;
  Result := TryParseZonedTime(Parts[1], TimeOfDay, Offset);
  if Result then
    Value := IncMinute(ComposeDateTime(Value, TimeOfDay), Offset);
end;

function TryISO8601ToDate(const S: AnsiString; out Value: TDateTime; ReturnUTC: Boolean): Boolean;
begin
  Result := TryISOStrToDateTime(S, Value);
  if Result and not ReturnUTC then
    Value := UniversalTimeToLocal(Value);
end;

function ISO8601ToDate(const S: AnsiString; ReturnUTC: Boolean): TDateTime;
begin
  if not TryISO8601ToDate(S, Result, ReturnUTC) then
    raise EConvertError.CreateFmt(SErrInvalidTimeStamp, [S]);
end;

function ISO8601ToDateDef(const S: AnsiString; Default: TDateTime; ReturnUTC: Boolean): TDateTime;
begin
  if not TryISO8601ToDate(S, Result, ReturnUTC) then
    Result := Default;
end;

function DateToISO8601(Value: TDateTime; IsUTC: Boolean): AnsiString;
var
  Offset: LongInt;
begin
  Result := FormatDateTime('yyyy"-"mm"-"dd"T"hh":"nn":"ss"."zzz', Value);
  if IsUTC or (GetLocalTimeOffset = 0) then
    Exit(Result + 'Z');
  Offset := GetLocalTimeOffset;
  Result := Result + BoolToStr(Offset < 0, '+', '-') +
    Format('%.2d:%.2d', [Abs(Offset) div MinsPerHour, Abs(Offset) mod MinsPerHour]);
end;
