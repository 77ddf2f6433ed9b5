{ Comparing moments, the time between them, and moving them. }

const
  ApproxDaysPerMonth: Double = 30.4375;
  ApproxDaysPerYear: Double = 365.25;

{ The time between two moments, with its fraction. }
function DaySpan(A, B: TDateTime): Double;
function YearSpan(A, B: TDateTime): Double;
function MonthSpan(A, B: TDateTime): Double;
function WeekSpan(A, B: TDateTime): Double;
function HourSpan(A, B: TDateTime): Double;
function MinuteSpan(A, B: TDateTime): Double;
function SecondSpan(A, B: TDateTime): Double;
function MilliSecondSpan(A, B: TDateTime): Double;
{ The whole units of time between two moments. }
function MilliSecondsBetween(A, B: TDateTime): Int64;
function SecondsBetween(A, B: TDateTime): Int64;
function MinutesBetween(A, B: TDateTime): Int64;
function HoursBetween(A, B: TDateTime): Int64;
function DaysBetween(A, B: TDateTime): LongInt;
function WeeksBetween(A, B: TDateTime): LongInt;
{ Counts months of average length, or with Exact those of the calendar. }
function MonthsBetween(A, B: TDateTime; Exact: Boolean = False): LongInt;
function YearsBetween(A, B: TDateTime; Exact: Boolean = False): LongInt;
{ The years, months and days of the calendar between two dates. }
procedure PeriodBetween(A, B: TDateTime; out Years, Months, Days: Word);
{ Whether at most Count whole units lie between two moments. }
function WithinPastYears(A, B: TDateTime; Count: Int64): Boolean;
function WithinPastMonths(A, B: TDateTime; Count: Int64): Boolean;
function WithinPastWeeks(A, B: TDateTime; Count: Int64): Boolean;
function WithinPastDays(A, B: TDateTime; Count: Int64): Boolean;
function WithinPastHours(A, B: TDateTime; Count: Int64): Boolean;
function WithinPastMinutes(A, B: TDateTime; Count: Int64): Boolean;
function WithinPastSeconds(A, B: TDateTime; Count: Int64): Boolean;
function WithinPastMilliSeconds(A, B: TDateTime; Count: Int64): Boolean;
{ A moment that is Count units later. }
function IncYear(Value: TDateTime; Count: LongInt = 1): TDateTime;
function IncWeek(Value: TDateTime; Count: Int64 = 1): TDateTime;
function IncDay(Value: TDateTime; Count: Int64 = 1): TDateTime;
function IncHour(Value: TDateTime; Count: Int64 = 1): TDateTime;
function IncMinute(Value: TDateTime; Count: Int64 = 1): TDateTime;
function IncSecond(Value: TDateTime; Count: Int64 = 1): TDateTime;
function IncMilliSecond(Value: TDateTime; Count: Int64 = 1): TDateTime;
{ -1 if A is the earlier, 0 if they are the same to a millisecond, else 1. }
function CompareDateTime(A, B: TDateTime): TValueRelationship;
function CompareDate(A, B: TDateTime): TValueRelationship;
function CompareTime(A, B: TDateTime): TValueRelationship;
{ Whether two moments agree. }
function SameDateTime(A, B: TDateTime): Boolean;
function SameDate(A, B: TDateTime): Boolean;
function SameTime(A, B: TDateTime): Boolean;
function IsSameDay(A, B: TDateTime): Boolean;
function IsSameMonth(A, B: TDateTime): Boolean;
function IsToday(Value: TDateTime): Boolean;
{ Whether a moment lies between two others. }
function DateTimeInRange(Value, First, Last: TDateTime; Inclusive: Boolean = True): Boolean;
function DateInRange(Value, First, Last: TDateTime; Inclusive: Boolean = True): Boolean;
{ The range may pass midnight. }
function TimeInRange(Value, First, Last: TDateTime; Inclusive: Boolean = True): Boolean;
