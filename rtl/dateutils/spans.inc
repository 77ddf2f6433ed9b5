{ Before 1899 a TDateTime counts days backwards but the time forwards. These straighten that out. }
function ToLinear(Value: TDateTime): Double;
begin
  Result := Int(Value) + Abs(Frac(Value));
end;

function FromLinear(Days: Double): TDateTime;
begin
  Result := ComposeDateTime(Floor64(Days), Days - Floor64(Days));
end;

{ Free Pascal subtracts the raw values, less half a day if they lie on both sides of its epoch. }
function DaySpan(A, B: TDateTime): Double;
begin
  Result := Abs(A - B);
  if (Max(A, B) > 0) and (Min(A, B) < -1) then
    Result := Result - 0.5;
end;

function YearSpan(A, B: TDateTime): Double;
begin
  Result := DaySpan(A, B) / ApproxDaysPerYear;
end;

function MonthSpan(A, B: TDateTime): Double;
begin
  Result := DaySpan(A, B) / ApproxDaysPerMonth;
end;

function WeekSpan(A, B: TDateTime): Double;
begin
  Result := DaySpan(A, B) / DaysPerWeek;
end;

function HourSpan(A, B: TDateTime): Double;
begin
  Result := DaySpan(A, B) * HoursPerDay;
end;

function MinuteSpan(A, B: TDateTime): Double;
begin
  Result := DaySpan(A, B) * MinsPerDay;
end;

function SecondSpan(A, B: TDateTime): Double;
begin
  Result := DaySpan(A, B) * SecsPerDay;
end;

function MilliSecondSpan(A, B: TDateTime): Double;
begin
  Result := DaySpan(A, B) * MSecsPerDay;
end;

function MilliSecondsBetween(A, B: TDateTime): Int64;
begin
  Result := Trunc(MilliSecondSpan(A, B) + 0.5);
end;

function SecondsBetween(A, B: TDateTime): Int64;
begin
  Result := MilliSecondsBetween(A, B) div MSecsPerSec;
end;

function MinutesBetween(A, B: TDateTime): Int64;
begin
  Result := SecondsBetween(A, B) div SecsPerMin;
end;

function HoursBetween(A, B: TDateTime): Int64;
begin
  Result := MinutesBetween(A, B) div MinsPerHour;
end;

function DaysBetween(A, B: TDateTime): LongInt;
begin
  Result := HoursBetween(A, B) div HoursPerDay;
end;

function WeeksBetween(A, B: TDateTime): LongInt;
begin
  Result := DaysBetween(A, B) div DaysPerWeek;
end;

function MonthsBetween(A, B: TDateTime; Exact: Boolean): LongInt;
var
  Years, Months, Days: Word;
begin
  if not Exact then
    Exit(Trunc(MilliSecondsBetween(A, B) / MSecsPerDay / ApproxDaysPerMonth));
  PeriodBetween(A, B, Years, Months, Days);
  Result := Years * MonthsPerYear + Months;
end;

function YearsBetween(A, B: TDateTime; Exact: Boolean): LongInt;
begin
  Result := MonthsBetween(A, B, Exact) div MonthsPerYear;
end;

procedure PeriodBetween(A, B: TDateTime; out Years, Months, Days: Word);
var
  First, Last: TSystemTime;
  Whole: LongInt;
begin
  First := PartsOf(Min(A, B));
  Last := PartsOf(Max(A, B));
  Whole := (Last.Year - First.Year) * MonthsPerYear + Last.Month - First.Month;
  if Last.Day < First.Day then
  begin
    Dec(Whole);
    Inc(Last.Day, DaysInAMonth(First.Year, First.Month));
  end;
  Years := Whole div MonthsPerYear;
  Months := Whole mod MonthsPerYear;
  Days := Last.Day - First.Day;
end;

function WithinPastYears(A, B: TDateTime; Count: Int64): Boolean;
begin
  Result := YearsBetween(A, B) <= Count;
end;

function WithinPastMonths(A, B: TDateTime; Count: Int64): Boolean;
begin
  Result := MonthsBetween(A, B) <= Count;
end;

function WithinPastWeeks(A, B: TDateTime; Count: Int64): Boolean;
begin
  Result := WeeksBetween(A, B) <= Count;
end;

function WithinPastDays(A, B: TDateTime; Count: Int64): Boolean;
begin
  Result := DaysBetween(A, B) <= Count;
end;

function WithinPastHours(A, B: TDateTime; Count: Int64): Boolean;
begin
  Result := HoursBetween(A, B) <= Count;
end;

function WithinPastMinutes(A, B: TDateTime; Count: Int64): Boolean;
begin
  Result := MinutesBetween(A, B) <= Count;
end;

function WithinPastSeconds(A, B: TDateTime; Count: Int64): Boolean;
begin
  Result := SecondsBetween(A, B) <= Count;
end;

function WithinPastMilliSeconds(A, B: TDateTime; Count: Int64): Boolean;
begin
  Result := MilliSecondsBetween(A, B) <= Count;
end;

function IncYear(Value: TDateTime; Count: LongInt): TDateTime;
begin
  Result := IncMonth(Value, Count * MonthsPerYear);
end;

function IncWeek(Value: TDateTime; Count: Int64): TDateTime;
begin
  Result := IncDay(Value, Count * DaysPerWeek);
end;

function IncDay(Value: TDateTime; Count: Int64): TDateTime;
begin
  Result := FromLinear(ToLinear(Value) + Count);
  { Free Pascal moves a midnight one day too far across its epoch. }
  if Frac(Value) = 0 then
    Result := Result + Ord((Value < 0) and (Result >= 0)) - Ord((Value > 0) and (Result < 0));
end;

function IncHour(Value: TDateTime; Count: Int64): TDateTime;
begin
  Result := FromLinear(ToLinear(Value) + Count / HoursPerDay);
end;

function IncMinute(Value: TDateTime; Count: Int64): TDateTime;
begin
  Result := FromLinear(ToLinear(Value) + Count / MinsPerDay);
end;

function IncSecond(Value: TDateTime; Count: Int64): TDateTime;
begin
  Result := FromLinear(ToLinear(Value) + Count / SecsPerDay);
end;

function IncMilliSecond(Value: TDateTime; Count: Int64): TDateTime;
begin
  Result := FromLinear(ToLinear(Value) + Count / MSecsPerDay);
end;

function CompareDateTime(A, B: TDateTime): TValueRelationship;
begin
  Result := Ord(MilliSecondsBetween(A, B) > 0) * Sign(ToLinear(A) - ToLinear(B));
end;

function CompareDate(A, B: TDateTime): TValueRelationship;
begin
  Result := Sign(DateOf(A) - DateOf(B));
end;

function CompareTime(A, B: TDateTime): TValueRelationship;
begin
  Result := Ord(MilliSecondsBetween(Frac(Abs(A - B)), 0) mod MSecsPerDay > 0) *
    Sign(Frac(A) - Frac(B));
end;

function SameDateTime(A, B: TDateTime): Boolean;
begin
  Result := CompareDateTime(A, B) = 0;
end;

function SameDate(A, B: TDateTime): Boolean;
begin
  Result := CompareDate(A, B) = 0;
end;

function SameTime(A, B: TDateTime): Boolean;
begin
  Result := CompareTime(A, B) = 0;
end;

function IsSameDay(A, B: TDateTime): Boolean;
begin
  Result := SameDate(A, B);
end;

function IsSameMonth(A, B: TDateTime): Boolean;
begin
  Result := StartOfTheMonth(A) = StartOfTheMonth(B);
end;

function IsToday(Value: TDateTime): Boolean;
begin
  Result := SameDate(Value, Date);
end;

function DateTimeInRange(Value, First, Last: TDateTime; Inclusive: Boolean): Boolean;
begin
  Result := Max(CompareDateTime(First, Value), CompareDateTime(Value, Last)) < Ord(Inclusive);
end;

function DateInRange(Value, First, Last: TDateTime; Inclusive: Boolean): Boolean;
begin
  Result := DateTimeInRange(DateOf(Value), DateOf(First), DateOf(Last), Inclusive);
end;

function TimeInRange(Value, First, Last: TDateTime; Inclusive: Boolean): Boolean;
begin
  if CompareTime(First, Last) > 0 then
    Exit(not TimeInRange(Value, Last, First, not Inclusive));
  Result := DateTimeInRange(TimeOf(Value), TimeOf(First), TimeOf(Last), Inclusive);
end;
