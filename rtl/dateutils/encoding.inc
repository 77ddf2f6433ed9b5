function PartsOf(Value: TDateTime): TSystemTime;
begin
  DateTimeToSystemTime(Value, Result);
end;

procedure InvalidDateTimeError(Year, Month, Day, Hour, Minute, Second, MilliSecond: Word);
begin
  raise EConvertError.CreateFmt(SErrInvalidTimeStamp, [Format('%d-%.2d-%.2d %.2d:%.2d:%.2d.%.3d',
    [Year, Month, Day, Hour, Minute, Second, MilliSecond])]);
end;

{ The first Monday of the weeks that belong to the period that starts on First. }
function FirstMonday(First: TDateTime): TDateTime;
begin
  Result := First + 3 - (DayOfTheWeek(First + 3) - 1);
end;

{ A week belongs to the year and the month that its Thursday is in. }
function ThursdayOf(Value: TDateTime): TDateTime;
begin
  Result := DateOf(Value) - DayOfTheWeek(Value) + DayThursday;
end;

function IsValidDate(Year, Month, Day: Word): Boolean;
begin
  Result := InRange(Year, 1, 9999) and InRange(Month, 1, 12) and InRange(Day, 1,
    DaysInAMonth(Year, Month));
end;

function IsValidTime(Hour, Minute, Second, MilliSecond: Word): Boolean;
begin
  Result := ((Hour < 24) and (Minute < 60) and (Second < 60) and (MilliSecond < 1000)) or
    ((Hour = 24) and (Minute + Second + MilliSecond = 0));
end;

function IsValidDateTime(Year, Month, Day, Hour, Minute, Second, MilliSecond: Word): Boolean;
begin
  Result := IsValidDate(Year, Month, Day) and IsValidTime(Hour, Minute, Second, MilliSecond);
end;

function IsValidDateDay(Year, DayOfYear: Word): Boolean;
begin
  Result := IsValidDate(Year, 1, 1) and InRange(DayOfYear, 1, DaysInAYear(Year));
end;

function IsValidDateWeek(Year, Week, Weekday: Word): Boolean;
begin
  Result := IsValidDate(Year, 1, 1) and InRange(Week, 1, WeeksInAYear(Year)) and InRange(Weekday,
    1, DaysPerWeek);
end;

function IsValidDateMonthWeek(Year, Month, Week, Weekday: Word): Boolean;
begin
  Result := IsValidDate(Year, Month, 1) and InRange(Week, 1, 5) and InRange(Weekday, 1,
    DaysPerWeek);
end;

function TryEncodeDateTime(Year, Month, Day, Hour, Minute, Second, MilliSecond: Word;
  out Value: TDateTime): Boolean;
var
  TimeOfDay: TDateTime;
begin
  Result := TryEncodeDate(Year, Month, Day, Value) and
    TryEncodeTime(Hour, Minute, Second, MilliSecond, TimeOfDay);
  if Result then
    Value := ComposeDateTime(Value, TimeOfDay);
end;

function TryEncodeDateDay(Year, DayOfYear: Word; out Value: TDateTime): Boolean;
begin
  Result := IsValidDateDay(Year, DayOfYear);
  if Result then
    Value := StartOfAYear(Year) + DayOfYear - 1;
end;

function TryEncodeDateWeek(Year, Week: Word; out Value: TDateTime; Weekday: Word): Boolean;
begin
  Result := IsValidDateWeek(Year, Week, Weekday);
  if Result then
    Value := FirstMonday(StartOfAYear(Year)) + (Week - 1) * DaysPerWeek + Weekday - 1;
end;

function TryEncodeDateMonthWeek(Year, Month, Week, Weekday: Word; out Value: TDateTime): Boolean;
begin
  Result := IsValidDateMonthWeek(Year, Month, Week, Weekday);
  if Result then
    Value := FirstMonday(StartOfAMonth(Year, Month)) + (Week - 1) * DaysPerWeek + Weekday - 1;
end;

function TryEncodeDayOfWeekInMonth(Year, Month, Nth, Weekday: Word; out Value: TDateTime): Boolean;
begin
  Result := TryEncodeDate(Year, Month, 1, Value) and TryEncodeDate(Year, Month,
    (Nth - 1) * DaysPerWeek + 1 + (Weekday + 7 - DayOfTheWeek(Value)) mod 7, Value);
end;

function TryEncodeTimeInterval(Hour, Minute, Second, MilliSecond: Word;
  out Value: TDateTime): Boolean;
begin
  Result := TryEncodeTime(Hour mod HoursPerDay, Minute, Second, MilliSecond, Value);
  if Result then
    Value := Value + Hour div HoursPerDay;
end;

function EncodeDateTime(Year, Month, Day, Hour, Minute, Second, MilliSecond: Word): TDateTime;
begin
  if not TryEncodeDateTime(Year, Month, Day, Hour, Minute, Second, MilliSecond, Result) then
    InvalidDateTimeError(Year, Month, Day, Hour, Minute, Second, MilliSecond);
end;

function EncodeDateDay(Year, DayOfYear: Word): TDateTime;
begin
  if not TryEncodeDateDay(Year, DayOfYear, Result) then
    InvalidDateDayError(Year, DayOfYear);
end;

function EncodeDateWeek(Year, Week: Word; Weekday: Word): TDateTime;
begin
  if not TryEncodeDateWeek(Year, Week, Result, Weekday) then
    InvalidDateWeekError(Year, Week, Weekday);
end;

function EncodeDateMonthWeek(Year, Month, Week, Weekday: Word): TDateTime;
begin
  if not TryEncodeDateMonthWeek(Year, Month, Week, Weekday, Result) then
    InvalidDateMonthWeekError(Year, Month, Week, Weekday);
end;

function EncodeDayOfWeekInMonth(Year, Month, Nth, Weekday: Word): TDateTime;
begin
  if not TryEncodeDayOfWeekInMonth(Year, Month, Nth, Weekday, Result) then
    InvalidDayOfWeekInMonthError(Year, Month, Nth, Weekday);
end;

function EncodeTimeInterval(Hour, Minute, Second, MilliSecond: Word): TDateTime;
begin
  Result := EncodeTime(Hour mod HoursPerDay, Minute, Second, MilliSecond) + Hour div HoursPerDay;
end;

procedure DecodeDateTime(Value: TDateTime;
  out Year, Month, Day, Hour, Minute, Second, MilliSecond: Word);
begin
  DecodeDate(Value, Year, Month, Day);
  DecodeTime(Value, Hour, Minute, Second, MilliSecond);
end;

procedure DecodeDateDay(Value: TDateTime; out Year, DayOfYear: Word);
begin
  Year := YearOf(Value);
  DayOfYear := DayOfTheYear(Value);
end;

procedure DecodeDateWeek(Value: TDateTime; out Year, Week, Weekday: Word);
begin
  Week := WeekOfTheYear(Value, Year);
  Weekday := DayOfTheWeek(Value);
end;

procedure DecodeDateMonthWeek(Value: TDateTime; out Year, Month, Week, Weekday: Word);
begin
  Week := WeekOfTheMonth(Value, Year, Month);
  Weekday := DayOfTheWeek(Value);
end;

procedure DecodeDayOfWeekInMonth(Value: TDateTime; out Year, Month, Nth, Weekday: Word);
begin
  Year := YearOf(Value);
  Month := MonthOf(Value);
  Nth := NthDayOfWeek(Value);
  Weekday := DayOfTheWeek(Value);
end;

function Recoded(Old, New: Word): Word;
begin
  Result := IfThen(New = RecodeLeaveFieldAsIs, Old, New);
end;

function TryRecodeDateTime(Value: TDateTime;
  Year, Month, Day, Hour, Minute, Second, MilliSecond: Word; out Changed: TDateTime): Boolean;
var
  Old: TSystemTime;
begin
  Old := PartsOf(Value);
  Result := TryEncodeDateTime(Recoded(Old.Year, Year), Recoded(Old.Month, Month),
    Recoded(Old.Day, Day), Recoded(Old.Hour, Hour), Recoded(Old.Minute, Minute),
    Recoded(Old.Second, Second), Recoded(Old.MilliSecond, MilliSecond), Changed);
end;

function RecodeDateTime(Value: TDateTime;
  Year, Month, Day, Hour, Minute, Second, MilliSecond: Word): TDateTime;
begin
  if not TryRecodeDateTime(Value, Year, Month, Day, Hour, Minute, Second, MilliSecond, Result) then
    InvalidDateTimeError(Year, Month, Day, Hour, Minute, Second, MilliSecond);
end;

const
  Keep = RecodeLeaveFieldAsIs;

function RecodeDate(Value: TDateTime; Year, Month, Day: Word): TDateTime;
begin
  Result := RecodeDateTime(Value, Year, Month, Day, Keep, Keep, Keep, Keep);
end;

function RecodeTime(Value: TDateTime; Hour, Minute, Second, MilliSecond: Word): TDateTime;
begin
  Result := RecodeDateTime(Value, Keep, Keep, Keep, Hour, Minute, Second, MilliSecond);
end;

function RecodeYear(Value: TDateTime; Year: Word): TDateTime;
begin
  Result := RecodeDateTime(Value, Year, Keep, Keep, Keep, Keep, Keep, Keep);
end;

function RecodeMonth(Value: TDateTime; Month: Word): TDateTime;
begin
  Result := RecodeDateTime(Value, Keep, Month, Keep, Keep, Keep, Keep, Keep);
end;

function RecodeDay(Value: TDateTime; Day: Word): TDateTime;
begin
  Result := RecodeDateTime(Value, Keep, Keep, Day, Keep, Keep, Keep, Keep);
end;

function RecodeHour(Value: TDateTime; Hour: Word): TDateTime;
begin
  Result := RecodeDateTime(Value, Keep, Keep, Keep, Hour, Keep, Keep, Keep);
end;

function RecodeMinute(Value: TDateTime; Minute: Word): TDateTime;
begin
  Result := RecodeDateTime(Value, Keep, Keep, Keep, Keep, Minute, Keep, Keep);
end;

function RecodeSecond(Value: TDateTime; Second: Word): TDateTime;
begin
  Result := RecodeDateTime(Value, Keep, Keep, Keep, Keep, Keep, Second, Keep);
end;

function RecodeMilliSecond(Value: TDateTime; MilliSecond: Word): TDateTime;
begin
  Result := RecodeDateTime(Value, Keep, Keep, Keep, Keep, Keep, Keep, MilliSecond);
end;

procedure InvalidDateDayError(Year, DayOfYear: Word);
begin
  raise EConvertError.CreateFmt('Year %d does not have a day number %d', [Year, DayOfYear]);
end;

procedure InvalidDateWeekError(Year, Week, Weekday: Word);
begin
  raise EConvertError.CreateFmt(SErrInvalidDateWeek, [Year, Week, Weekday]);
end;

procedure InvalidDateMonthWeekError(Year, Month, Week, Weekday: Word);
begin
  raise EConvertError.CreateFmt('Year %d, month %d, Week %d and day %d is not a valid date.',
    [Year, Month, Week, Weekday]);
end;

procedure InvalidDayOfWeekInMonthError(Year, Month, Nth, Weekday: Word);
begin
  raise EConvertError.CreateFmt('Year %d Month %d NDow %d DOW %d is not a valid date', [Year,
    Month, Nth, Weekday]);
end;
