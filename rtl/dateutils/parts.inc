function DateOf(Value: TDateTime): TDateTime;
begin
  Result := Int(Value);
end;

function TimeOf(Value: TDateTime): TDateTime;
begin
  Result := Frac(Value);
end;

function Today: TDateTime;
begin
  Result := Date;
end;

function Yesterday: TDateTime;
begin
  Result := Date - 1;
end;

function Tomorrow: TDateTime;
begin
  Result := Date + 1;
end;

function YearOf(Value: TDateTime): Word;
begin
  Result := PartsOf(Value).Year;
end;

function MonthOf(Value: TDateTime): Word;
begin
  Result := PartsOf(Value).Month;
end;

function DayOf(Value: TDateTime): Word;
begin
  Result := PartsOf(Value).Day;
end;

function HourOf(Value: TDateTime): Word;
begin
  Result := PartsOf(Value).Hour;
end;

function MinuteOf(Value: TDateTime): Word;
begin
  Result := PartsOf(Value).Minute;
end;

function SecondOf(Value: TDateTime): Word;
begin
  Result := PartsOf(Value).Second;
end;

function MilliSecondOf(Value: TDateTime): Word;
begin
  Result := PartsOf(Value).MilliSecond;
end;

function WeekOf(Value: TDateTime): Word;
begin
  Result := WeekOfTheYear(Value);
end;

function IsInLeapYear(Value: TDateTime): Boolean;
begin
  Result := IsLeapYear(YearOf(Value));
end;

function IsPM(Value: TDateTime): Boolean;
begin
  Result := HourOf(Value) >= 12;
end;

function DaysInAYear(Year: Word): Word;
begin
  Result := DaysPerYear[IsLeapYear(Year)];
end;

function DaysInYear(Value: TDateTime): Word;
begin
  Result := DaysInAYear(YearOf(Value));
end;

function DaysInAMonth(Year, Month: Word): Word;
begin
  Result := MonthDays[IsLeapYear(Year)][Month];
end;

function DaysInMonth(Value: TDateTime): Word;
begin
  Result := DaysInAMonth(YearOf(Value), MonthOf(Value));
end;

function WeeksInAYear(Year: Word): Word;
begin
  Result := WeekOfTheYear(EncodeDate(Year, MonthDecember, 28));
end;

function WeeksInYear(Value: TDateTime): Word;
begin
  Result := WeeksInAYear(YearOf(Value));
end;

function StartOfAYear(Year: Word): TDateTime;
begin
  Result := EncodeDate(Year, 1, 1);
end;

function StartOfAMonth(Year, Month: Word): TDateTime;
begin
  Result := EncodeDate(Year, Month, 1);
end;

function StartOfAWeek(Year, Week: Word; Weekday: Word): TDateTime;
begin
  Result := EncodeDateWeek(Year, Week, Weekday);
end;

function StartOfADay(Year, Month, Day: Word): TDateTime;
begin
  Result := EncodeDate(Year, Month, Day);
end;

function StartOfADay(Year, DayOfYear: Word): TDateTime;
begin
  Result := EncodeDateDay(Year, DayOfYear);
end;

function StartOfTheYear(Value: TDateTime): TDateTime;
begin
  Result := StartOfAYear(YearOf(Value));
end;

function StartOfTheMonth(Value: TDateTime): TDateTime;
begin
  Result := StartOfAMonth(YearOf(Value), MonthOf(Value));
end;

function StartOfTheWeek(Value: TDateTime): TDateTime;
begin
  Result := DateOf(Value) - DayOfTheWeek(Value) + 1;
end;

function StartOfTheDay(Value: TDateTime): TDateTime;
begin
  Result := DateOf(Value);
end;

function EndOfTheDay(Value: TDateTime): TDateTime;
begin
  Result := ComposeDateTime(Value, EncodeTime(23, 59, 59, 999));
end;

function EndOfTheYear(Value: TDateTime): TDateTime;
begin
  Result := EndOfAYear(YearOf(Value));
end;

function EndOfTheMonth(Value: TDateTime): TDateTime;
begin
  Result := EndOfAMonth(YearOf(Value), MonthOf(Value));
end;

function EndOfTheWeek(Value: TDateTime): TDateTime;
begin
  Result := EndOfTheDay(StartOfTheWeek(Value) + 6);
end;

function EndOfAYear(Year: Word): TDateTime;
begin
  Result := EndOfAMonth(Year, MonthDecember);
end;

function EndOfAMonth(Year, Month: Word): TDateTime;
begin
  Result := EndOfADay(Year, Month, DaysInAMonth(Year, Month));
end;

function EndOfAWeek(Year, Week: Word; Weekday: Word): TDateTime;
begin
  Result := EndOfTheDay(EncodeDateWeek(Year, Week, Weekday));
end;

function EndOfADay(Year, Month, Day: Word): TDateTime;
begin
  Result := EndOfTheDay(EncodeDate(Year, Month, Day));
end;

function EndOfADay(Year, DayOfYear: Word): TDateTime;
begin
  Result := EndOfTheDay(EncodeDateDay(Year, DayOfYear));
end;

function MonthOfTheYear(Value: TDateTime): Word;
begin
  Result := MonthOf(Value);
end;

function WeekOfTheYear(Value: TDateTime): Word;
var
  Year: Word;
begin
  Result := WeekOfTheYear(Value, Year);
end;

function WeekOfTheYear(Value: TDateTime; out Year: Word): Word;
var
  Thursday: TDateTime;
begin
  { Before the epoch DayOfTheYear is one less after midnight, and Free Pascal's weeks follow it. }
  Thursday := ThursdayOf(StartOfTheYear(Value) + Max(DayOfTheYear(Value) - 1, 0));
  Result := (DayOfTheYear(Thursday) + 6) div DaysPerWeek;
  Year := YearOf(Thursday);
end;

function WeekOfTheMonth(Value: TDateTime): Word;
begin
  Result := NthDayOfWeek(ThursdayOf(Value));
end;

function WeekOfTheMonth(Value: TDateTime; out Year, Month: Word): Word;
begin
  Result := WeekOfTheMonth(Value);
  Year := YearOf(ThursdayOf(Value));
  Month := MonthOf(ThursdayOf(Value));
end;

function DayOfTheYear(Value: TDateTime): Word;
begin
  Result := Trunc(Value - StartOfTheYear(Value) + 1);
end;

function DayOfTheMonth(Value: TDateTime): Word;
begin
  Result := DayOf(Value);
end;

function DayOfTheWeek(Value: TDateTime): Word;
begin
  Result := PreviousDayOfWeek(DayOfWeek(Value));
end;

function NthDayOfWeek(Value: TDateTime): Word;
begin
  Result := (DayOf(Value) + 6) div DaysPerWeek;
end;

function PreviousDayOfWeek(Weekday: Word): Word;
begin
  Result := (Weekday + 5) mod DaysPerWeek + 1;
end;

function HourOfTheYear(Value: TDateTime): LongWord;
begin
  Result := (DayOfTheYear(Value) - 1) * HoursPerDay + HourOf(Value);
end;

function MinuteOfTheYear(Value: TDateTime): LongWord;
begin
  Result := HourOfTheYear(Value) * MinsPerHour + MinuteOf(Value);
end;

function SecondOfTheYear(Value: TDateTime): LongWord;
begin
  Result := MinuteOfTheYear(Value) * SecsPerMin + SecondOf(Value);
end;

function MilliSecondOfTheYear(Value: TDateTime): Int64;
begin
  Result := Int64(SecondOfTheYear(Value)) * MSecsPerSec + MilliSecondOf(Value);
end;

function HourOfTheMonth(Value: TDateTime): LongWord;
begin
  Result := (DayOfTheMonth(Value) - 1) * HoursPerDay + HourOf(Value);
end;

function MinuteOfTheMonth(Value: TDateTime): LongWord;
begin
  Result := HourOfTheMonth(Value) * MinsPerHour + MinuteOf(Value);
end;

function SecondOfTheMonth(Value: TDateTime): LongWord;
begin
  Result := MinuteOfTheMonth(Value) * SecsPerMin + SecondOf(Value);
end;

function MilliSecondOfTheMonth(Value: TDateTime): LongWord;
begin
  Result := Int64(SecondOfTheMonth(Value)) * MSecsPerSec + MilliSecondOf(Value);
end;

function HourOfTheWeek(Value: TDateTime): LongWord;
begin
  Result := (DayOfTheWeek(Value) - 1) * HoursPerDay + HourOf(Value);
end;

function MinuteOfTheWeek(Value: TDateTime): LongWord;
begin
  Result := HourOfTheWeek(Value) * MinsPerHour + MinuteOf(Value);
end;

function SecondOfTheWeek(Value: TDateTime): LongWord;
begin
  Result := MinuteOfTheWeek(Value) * SecsPerMin + SecondOf(Value);
end;

function MilliSecondOfTheWeek(Value: TDateTime): LongWord;
begin
  Result := SecondOfTheWeek(Value) * MSecsPerSec + MilliSecondOf(Value);
end;

function HourOfTheDay(Value: TDateTime): LongWord;
begin
  Result := HourOf(Value);
end;

function MinuteOfTheDay(Value: TDateTime): LongWord;
begin
  Result := HourOfTheDay(Value) * MinsPerHour + MinuteOf(Value);
end;

function SecondOfTheDay(Value: TDateTime): LongWord;
begin
  Result := MinuteOfTheDay(Value) * SecsPerMin + SecondOf(Value);
end;

function MilliSecondOfTheDay(Value: TDateTime): LongWord;
begin
  Result := SecondOfTheDay(Value) * MSecsPerSec + MilliSecondOf(Value);
end;

function MinuteOfTheHour(Value: TDateTime): LongWord;
begin
  Result := MinuteOf(Value);
end;

function SecondOfTheHour(Value: TDateTime): LongWord;
begin
  Result := MinuteOfTheHour(Value) * SecsPerMin + SecondOf(Value);
end;

function MilliSecondOfTheHour(Value: TDateTime): LongWord;
begin
  Result := SecondOfTheHour(Value) * MSecsPerSec + MilliSecondOf(Value);
end;

function SecondOfTheMinute(Value: TDateTime): LongWord;
begin
  Result := SecondOf(Value);
end;

function MilliSecondOfTheMinute(Value: TDateTime): LongWord;
begin
  Result := SecondOfTheMinute(Value) * MSecsPerSec + MilliSecondOf(Value);
end;

function MilliSecondOfTheSecond(Value: TDateTime): LongWord;
begin
  Result := MilliSecondOf(Value);
end;
