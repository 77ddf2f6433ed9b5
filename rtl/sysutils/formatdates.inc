{ The length of am/pm, a/p or ampm at Position of an upper-case picture, or 0. }
function MeridiemLength(const Letters: AnsiString; Position: LongInt): LongInt;
begin
  if OccursAt('AM/PM', Letters, Position) then
    Result := 5
  else if OccursAt('AMPM', Letters, Position) then
    Result := 4
  else if OccursAt('A/P', Letters, Position) then
    Result := 3
  else
    Result := 0;
end;

function HasMeridiem(const Letters: AnsiString): Boolean;
var
  Position: LongInt;
begin
  Position := 1;
  while (Position <= Length(Letters)) and (MeridiemLength(Letters, Position) = 0) do
    if Letters[Position] in ['''', '"'] then
      Position := ClosingQuote(Letters, Position) + 1
    else
      Inc(Position);
  Result := Position <= Length(Letters);
end;

function MeridiemText(const Picture: AnsiString; IsMorning: Boolean;
  const Settings: TFormatSettings): AnsiString;
var
  Half: LongInt;
begin
  if Picture = '' then
    ConvertError('Illegal character in format string', []);
  Half := Length(Picture) div 2;
  if Odd(Length(Picture)) then
    Exit(BoolToStr(IsMorning, LeftStr(Picture, Half), RightStr(Picture, Half)));
  Result := BoolToStr(IsMorning, Settings.TimeAMString, Settings.TimePMString);
end;

{ In a picture for a time, m always means minutes. }
function LayOutMoment(const Picture: AnsiString; DateTime: TDateTime;
  const Settings: TFormatSettings; Options: TFormatDateTimeOptions; IsTime: Boolean;
  Depth: LongInt): AnsiString;
var
  Parts: TSystemTime;
  Letters: AnsiString;
  Position, Count: LongInt;
  Previous: AnsiChar;

  function Nested(const Inner: AnsiString; InnerIsTime: Boolean): AnsiString;
  begin
    Result := LayOutMoment(Inner, DateTime, Settings, Options, InnerIsTime, Depth + 1);
  end;

  function Number(Value: LongInt): AnsiString;
  begin
    Result := ZeroPadded(IntToStr(Value), Clamp(Count, 1, 2));
  end;

  { In brackets, a unit of time also counts all the larger ones. }
  function TimePart(Value, Seconds: LongInt): AnsiString;
  begin
    if not (fdoInterval in Options) or (Previous <> '[') then
      Exit(Number(Value));
    Result := IntToStr((Trunc(Abs(DateTime)) * SecsPerDay + Parts.Hour * SecsPerHour +
      Parts.Minute * SecsPerMin + Parts.Second) div Seconds);
  end;

  function DayText: AnsiString;
  begin
    case Count of
      1, 2: Result := Number(Parts.Day);
      3: Result := Settings.ShortDayNames[Parts.DayOfWeek + 1];
      4: Result := Settings.LongDayNames[Parts.DayOfWeek + 1];
      5: Result := Nested(Settings.ShortDateFormat, False);
    else
      Result := Nested(Settings.LongDateFormat, False);
    end;
  end;

  function MonthText: AnsiString;
  begin
    if (Count <= 2) or (Parts.Month = 0) then
      Result := Number(Parts.Month)
    else if Count = 3 then
      Result := Settings.ShortMonthNames[Parts.Month]
    else
      Result := Settings.LongMonthNames[Parts.Month];
  end;

  function YearText: AnsiString;
  begin
    if Count > 2 then
      Exit(ZeroPadded(IntToStr(Parts.Year), 4));
    Result := ZeroPadded(IntToStr(Parts.Year mod 100), 2);
  end;

  function HourText: AnsiString;
  begin
    if HasMeridiem(Letters) then
      Exit(Number((Parts.Hour + 11) mod 12 + 1));
    Result := TimePart(Parts.Hour, SecsPerHour);
  end;

  function WholeText(ForceTime: Boolean): AnsiString;
  begin
    Result := Nested(Settings.ShortDateFormat, False);
    if ForceTime or (Parts.Hour + Parts.Minute + Parts.Second > 0) then
      Result := Result + ' ' + Nested(Settings.LongTimeFormat, True);
  end;

  function LetterText(Letter: AnsiChar): AnsiString;
  begin
    case Letter of
      'C', 'F': Result := WholeText(Letter = 'F');
      'D': Result := DayText;
      'H': Result := HourText;
      'M':
        if IsTime or (Previous = 'H') then
          Result := Number(Parts.Minute)
        else if (Previous = '[') and (fdoInterval in Options) then
          Result := TimePart(Parts.Minute, SecsPerMin)
        else
          Result := MonthText;
      'N': Result := TimePart(Parts.Minute, SecsPerMin);
      'S': Result := TimePart(Parts.Second, 1);
      'T':
        if Count = 1 then
          Result := Nested(Settings.ShortTimeFormat, True)
        else
          Result := Nested(Settings.LongTimeFormat, True);
      'Y': Result := YearText;
    else
      Result := ZeroPadded(IntToStr(Parts.MilliSecond), 3 * Ord(Count > 1));
    end;
  end;

begin
  Result := '';
  { The settings' own pictures could name each other without end. }
  if Depth > 1 then
    Exit;
  DateTimeToSystemTime(DateTime, Parts);
  Letters := UpCase(Picture);
  Previous := ' ';
  Position := 1;
  while Position <= Length(Letters) do
  begin
    Count := 1;
    case Letters[Position] of
      '''', '"':
        begin
          Count := ClosingQuote(Letters, Position) - Position + 1;
          Result := Result + Copy(Picture, Position + 1, Count - 2);
        end;
      'A':
        begin
          Count := MeridiemLength(Letters, Position);
          Result := Result + MeridiemText(Copy(Picture, Position, Count), Parts.Hour < 12,
            Settings);
        end;
      '/': Result := Result + Settings.DateSeparator;
      ':': Result := Result + Settings.TimeSeparator;
      'C', 'D', 'F', 'H', 'M', 'N', 'S', 'T', 'Y', 'Z':
        begin
          Count := RunLength(Letters, Position);
          Result := Result + LetterText(Letters[Position]);
          Previous := Letters[Position];
        end;
    else
      if not (fdoInterval in Options) or not (Letters[Position] in ['[', ']']) then
        Result := Result + Letters[Position];
      if (Letters[Position] = ' ') or ((Letters[Position] = '[') and (fdoInterval in Options)) then
        Previous := Letters[Position];
    end;
    Inc(Position, Count);
  end;
end;

function FormatDateTime(const Picture: AnsiString; DateTime: TDateTime;
  const Settings: TFormatSettings; Options: TFormatDateTimeOptions): AnsiString;
begin
  Result := LayOutMoment(BoolToStr(Picture = '', 'c', Picture), DateTime, Settings, Options,
    False, 0);
end;

function FormatDateTime(const Picture: AnsiString; DateTime: TDateTime;
  Options: TFormatDateTimeOptions): AnsiString;
begin
  Result := FormatDateTime(Picture, DateTime, DefaultFormatSettings, Options);
end;

procedure DateTimeToString(out Result: AnsiString; const Picture: AnsiString; DateTime: TDateTime;
  const Settings: TFormatSettings; Options: TFormatDateTimeOptions);
begin
  Result := FormatDateTime(Picture, DateTime, Settings, Options);
end;

procedure DateTimeToString(out Result: AnsiString; const Picture: AnsiString; DateTime: TDateTime;
  Options: TFormatDateTimeOptions);
begin
  Result := FormatDateTime(Picture, DateTime, Options);
end;

function DateToStr(Date: TDateTime; const Settings: TFormatSettings): AnsiString;
begin
  Result := FormatDateTime('ddddd', Date, Settings);
end;

function DateToStr(Date: TDateTime): AnsiString;
begin
  Result := DateToStr(Date, DefaultFormatSettings);
end;

function TimeToStr(Time: TDateTime; const Settings: TFormatSettings): AnsiString;
begin
  Result := FormatDateTime('tt', Time, Settings);
end;

function TimeToStr(Time: TDateTime): AnsiString;
begin
  Result := TimeToStr(Time, DefaultFormatSettings);
end;

function DateTimeToStr(DateTime: TDateTime; const Settings: TFormatSettings;
  ForceTimeIfZero: Boolean): AnsiString;
begin
  Result := FormatDateTime(BoolToStr(ForceTimeIfZero, 'f', 'c'), DateTime, Settings);
end;

function DateTimeToStr(DateTime: TDateTime; ForceTimeIfZero: Boolean): AnsiString;
begin
  Result := DateTimeToStr(DateTime, DefaultFormatSettings, ForceTimeIfZero);
end;
