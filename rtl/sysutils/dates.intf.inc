{ The calendar. A TDateTime counts days from 30 December 1899; its fraction is the time of day. }

const
  HoursPerDay = 24;
  MinsPerHour = 60;
  SecsPerMin = 60;
  MSecsPerSec = 1000;
  MinsPerDay = HoursPerDay * MinsPerHour;
  SecsPerHour = SecsPerMin * MinsPerHour;
  SecsPerDay = MinsPerDay * SecsPerMin;
  MSecsPerDay = SecsPerDay * MSecsPerSec;
  { Days from 1 January of the year 1, which is day 1, to TDateTime's 0. }
  DateDelta = 693594;
  UnixDateDelta = 25569;
  JulianEpoch = TDateTime(-2415018.5);
  UnixEpoch = TDateTime(25569.0);
  MinDateTime: TDateTime = -693593.99999999;
  MaxDateTime: TDateTime = 2958465.99999999;

type
  TDayTable = array[1..12] of Word;
  PDayTable = ^TDayTable;

  TSystemTime = record
    Year, Month, Day, DayOfWeek: Word;
    Hour, Minute, Second, MilliSecond: Word;
  end;

  { Milliseconds since midnight, and days as for DateDelta. }
  TTimeStamp = record
    Time, Date: LongInt;
  end;

const
  { Indexed by whether the year is a leap year. }
  MonthDays: array[Boolean] of TDayTable = (
    (31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31),
    (31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31));

{ Whether a year has 366 days. }
function IsLeapYear(Year: Word): Boolean;
{ Splits a moment, rounded to a millisecond, into a day and a time. }
function DateTimeToTimeStamp(DateTime: TDateTime): TTimeStamp;
{ Joins a day and a time. }
function TimeStampToDateTime(const TimeStamp: TTimeStamp): TDateTime;
{ Splits a number of milliseconds into days and the rest. }
function MSecsToTimeStamp(MSecs: Comp): TTimeStamp;
{ A time stamp in milliseconds. }
function TimeStampToMSecs(const TimeStamp: TTimeStamp): Comp;
{ The day of Date at the time of Time. }
function ComposeDateTime(Date, Time: TDateTime): TDateTime;
{ Changes the time of day. }
procedure ReplaceTime(var DateTime: TDateTime; NewTime: TDateTime);
{ Changes the day. }
procedure ReplaceDate(var DateTime: TDateTime; NewDate: TDateTime);
{ Makes a date, and tells whether it exists. }
function TryEncodeDate(Year, Month, Day: Word; out Date: TDateTime): Boolean;
{ Makes a time of day, and tells whether it exists. }
function TryEncodeTime(Hour, Minute, Second, MilliSecond: Word; out Time: TDateTime): Boolean;
{ Makes a date, or raises EConvertError. }
function EncodeDate(Year, Month, Day: Word): TDateTime;
{ Makes a time of day, or raises EConvertError. }
function EncodeTime(Hour, Minute, Second, MilliSecond: Word): TDateTime;
{ Splits a date. One before the year 1 gives zeros. }
procedure DecodeDate(Date: TDateTime; out Year, Month, Day: Word);
{ Also gives the day of the week, and returns whether the year is a leap year. }
function DecodeDateFully(DateTime: TDateTime; out Year, Month, Day, DOW: Word): Boolean;
{ Splits the time of day. }
procedure DecodeTime(Time: TDateTime; out Hour, Minute, Second, MilliSecond: Word);
{ 1 for Sunday to 7 for Saturday. }
function DayOfWeek(DateTime: TDateTime): LongInt;
{ Splits a moment. Its DayOfWeek is 0 for Sunday. }
procedure DateTimeToSystemTime(DateTime: TDateTime; out SystemTime: TSystemTime);
{ Joins the parts of a moment. }
function SystemTimeToDateTime(const SystemTime: TSystemTime): TDateTime;
{ Adds months. A day that the new month lacks becomes its last. }
procedure IncAMonth(var Year, Month, Day: Word; NumberOfMonths: LongInt = 1);
function IncMonth(DateTime: TDateTime; NumberOfMonths: LongInt = 1): TDateTime;
{ Checks that a real is in the range of dates. }
function FloatToDateTime(Value: Double): TDateTime;
