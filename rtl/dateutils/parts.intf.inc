{ The parts of a moment, and the periods that it lies in. }

{ The date without the time. }
function DateOf(Value: TDateTime): TDateTime;
{ The time without the date. }
function TimeOf(Value: TDateTime): TDateTime;
{ Dates near now. }
function Today: TDateTime;
function Yesterday: TDateTime;
function Tomorrow: TDateTime;
{ One part of a moment. }
function YearOf(Value: TDateTime): Word;
function MonthOf(Value: TDateTime): Word;
function DayOf(Value: TDateTime): Word;
function HourOf(Value: TDateTime): Word;
function MinuteOf(Value: TDateTime): Word;
function SecondOf(Value: TDateTime): Word;
function MilliSecondOf(Value: TDateTime): Word;
function WeekOf(Value: TDateTime): Word;
{ Whether the year is a leap year. }
function IsInLeapYear(Value: TDateTime): Boolean;
{ Whether it is noon or later. }
function IsPM(Value: TDateTime): Boolean;
{ The length of a period. }
function DaysInAYear(Year: Word): Word;
function DaysInYear(Value: TDateTime): Word;
function DaysInAMonth(Year, Month: Word): Word;
function DaysInMonth(Value: TDateTime): Word;
function WeeksInAYear(Year: Word): Word;
function WeeksInYear(Value: TDateTime): Word;
{ The first moment of a period. }
function StartOfAYear(Year: Word): TDateTime;
function StartOfAMonth(Year, Month: Word): TDateTime;
function StartOfAWeek(Year, Week: Word; Weekday: Word = DayMonday): TDateTime;
function StartOfADay(Year, Month, Day: Word): TDateTime; overload;
function StartOfADay(Year, DayOfYear: Word): TDateTime; overload;
function StartOfTheYear(Value: TDateTime): TDateTime;
function StartOfTheMonth(Value: TDateTime): TDateTime;
function StartOfTheWeek(Value: TDateTime): TDateTime;
function StartOfTheDay(Value: TDateTime): TDateTime;
{ The last millisecond of a period. }
function EndOfTheDay(Value: TDateTime): TDateTime;
function EndOfTheYear(Value: TDateTime): TDateTime;
function EndOfTheMonth(Value: TDateTime): TDateTime;
function EndOfTheWeek(Value: TDateTime): TDateTime;
function EndOfAYear(Year: Word): TDateTime;
function EndOfAMonth(Year, Month: Word): TDateTime;
function EndOfAWeek(Year, Week: Word; Weekday: Word = DaySunday): TDateTime;
function EndOfADay(Year, Month, Day: Word): TDateTime; overload;
function EndOfADay(Year, DayOfYear: Word): TDateTime; overload;
{ The number, from 1, of a month, week or day within a longer period. }
function MonthOfTheYear(Value: TDateTime): Word;
function WeekOfTheYear(Value: TDateTime): Word; overload;
function WeekOfTheYear(Value: TDateTime; out Year: Word): Word; overload;
function WeekOfTheMonth(Value: TDateTime): Word; overload;
function WeekOfTheMonth(Value: TDateTime; out Year, Month: Word): Word; overload;
function DayOfTheYear(Value: TDateTime): Word;
function DayOfTheMonth(Value: TDateTime): Word;
function DayOfTheWeek(Value: TDateTime): Word;
{ How many times this day of the week has come in the month. }
function NthDayOfWeek(Value: TDateTime): Word;
{ The day before a day of the week. }
function PreviousDayOfWeek(Weekday: Word): Word;
{ The whole units of time since the start of a period. }
function HourOfTheYear(Value: TDateTime): LongWord;
function MinuteOfTheYear(Value: TDateTime): LongWord;
function SecondOfTheYear(Value: TDateTime): LongWord;
function MilliSecondOfTheYear(Value: TDateTime): Int64;
function HourOfTheMonth(Value: TDateTime): LongWord;
function MinuteOfTheMonth(Value: TDateTime): LongWord;
function SecondOfTheMonth(Value: TDateTime): LongWord;
function MilliSecondOfTheMonth(Value: TDateTime): LongWord;
function HourOfTheWeek(Value: TDateTime): LongWord;
function MinuteOfTheWeek(Value: TDateTime): LongWord;
function SecondOfTheWeek(Value: TDateTime): LongWord;
function MilliSecondOfTheWeek(Value: TDateTime): LongWord;
function HourOfTheDay(Value: TDateTime): LongWord;
function MinuteOfTheDay(Value: TDateTime): LongWord;
function SecondOfTheDay(Value: TDateTime): LongWord;
function MilliSecondOfTheDay(Value: TDateTime): LongWord;
function MinuteOfTheHour(Value: TDateTime): LongWord;
function SecondOfTheHour(Value: TDateTime): LongWord;
function MilliSecondOfTheHour(Value: TDateTime): LongWord;
function SecondOfTheMinute(Value: TDateTime): LongWord;
function MilliSecondOfTheMinute(Value: TDateTime): LongWord;
function MilliSecondOfTheSecond(Value: TDateTime): LongWord;
