{ Making moments from their parts, and splitting them. }

const
  DaysPerWeek = 7;
  WeeksPerFortnight = 2;
  MonthsPerYear = 12;
  YearsPerDecade = 10;
  YearsPerCentury = 100;
  YearsPerMillennium = 1000;
  DayMonday = 1;
  DayTuesday = 2;
  DayWednesday = 3;
  DayThursday = 4;
  DayFriday = 5;
  DaySaturday = 6;
  DaySunday = 7;
  MonthJanuary = 1;
  MonthFebruary = 2;
  MonthMarch = 3;
  MonthApril = 4;
  MonthMay = 5;
  MonthJune = 6;
  MonthJuly = 7;
  MonthAugust = 8;
  MonthSeptember = 9;
  MonthOctober = 10;
  MonthNovember = 11;
  MonthDecember = 12;
  OneHour = TDateTime(1) / HoursPerDay;
  OneMinute = TDateTime(1) / MinsPerDay;
  OneSecond = TDateTime(1) / SecsPerDay;
  OneMillisecond = TDateTime(1) / MSecsPerDay;
  DaysPerYear: array[Boolean] of Word = (365, 366);
  RecodeLeaveFieldAsIs = High(Word);

{ Whether the parts make a date, a time or both. }
function IsValidDate(Year, Month, Day: Word): Boolean;
function IsValidTime(Hour, Minute, Second, MilliSecond: Word): Boolean;
function IsValidDateTime(Year, Month, Day, Hour, Minute, Second, MilliSecond: Word): Boolean;
function IsValidDateDay(Year, DayOfYear: Word): Boolean;
function IsValidDateWeek(Year, Week, Weekday: Word): Boolean;
function IsValidDateMonthWeek(Year, Month, Week, Weekday: Word): Boolean;
{ Makes a moment, and tells whether it exists. }
function TryEncodeDateTime(Year, Month, Day, Hour, Minute, Second, MilliSecond: Word;
  out Value: TDateTime): Boolean;
function TryEncodeDateDay(Year, DayOfYear: Word; out Value: TDateTime): Boolean;
function TryEncodeDateWeek(Year, Week: Word; out Value: TDateTime; Weekday: Word = 1): Boolean;
function TryEncodeDateMonthWeek(Year, Month, Week, Weekday: Word; out Value: TDateTime): Boolean;
function TryEncodeDayOfWeekInMonth(Year, Month, Nth, Weekday: Word; out Value: TDateTime): Boolean;
function TryEncodeTimeInterval(Hour, Minute, Second, MilliSecond: Word;
  out Value: TDateTime): Boolean;
{ Makes a moment, or raises EConvertError. }
function EncodeDateTime(Year, Month, Day, Hour, Minute, Second, MilliSecond: Word): TDateTime;
function EncodeDateDay(Year, DayOfYear: Word): TDateTime;
function EncodeDateWeek(Year, Week: Word; Weekday: Word = 1): TDateTime;
function EncodeDateMonthWeek(Year, Month, Week, Weekday: Word): TDateTime;
function EncodeDayOfWeekInMonth(Year, Month, Nth, Weekday: Word): TDateTime;
function EncodeTimeInterval(Hour, Minute, Second, MilliSecond: Word): TDateTime;
{ Splits a moment. }
procedure DecodeDateTime(Value: TDateTime;
  out Year, Month, Day, Hour, Minute, Second, MilliSecond: Word);
procedure DecodeDateDay(Value: TDateTime; out Year, DayOfYear: Word);
procedure DecodeDateWeek(Value: TDateTime; out Year, Week, Weekday: Word);
procedure DecodeDateMonthWeek(Value: TDateTime; out Year, Month, Week, Weekday: Word);
procedure DecodeDayOfWeekInMonth(Value: TDateTime; out Year, Month, Nth, Weekday: Word);
{ Replaces the parts that are not RecodeLeaveFieldAsIs. }
function TryRecodeDateTime(Value: TDateTime;
  Year, Month, Day, Hour, Minute, Second, MilliSecond: Word; out Changed: TDateTime): Boolean;
function RecodeDateTime(Value: TDateTime;
  Year, Month, Day, Hour, Minute, Second, MilliSecond: Word): TDateTime;
function RecodeDate(Value: TDateTime; Year, Month, Day: Word): TDateTime;
function RecodeTime(Value: TDateTime; Hour, Minute, Second, MilliSecond: Word): TDateTime;
function RecodeYear(Value: TDateTime; Year: Word): TDateTime;
function RecodeMonth(Value: TDateTime; Month: Word): TDateTime;
function RecodeDay(Value: TDateTime; Day: Word): TDateTime;
function RecodeHour(Value: TDateTime; Hour: Word): TDateTime;
function RecodeMinute(Value: TDateTime; Minute: Word): TDateTime;
function RecodeSecond(Value: TDateTime; Second: Word): TDateTime;
function RecodeMilliSecond(Value: TDateTime; MilliSecond: Word): TDateTime;
{ Raises EConvertError about a moment that does not exist. }
procedure InvalidDateTimeError(Year, Month, Day, Hour, Minute, Second, MilliSecond: Word);
{ Each raises the EConvertError of the routine that encodes these parts. }
procedure InvalidDateDayError(Year, DayOfYear: Word);
procedure InvalidDateWeekError(Year, Week, Weekday: Word);
procedure InvalidDateMonthWeekError(Year, Month, Week, Weekday: Word);
procedure InvalidDayOfWeekInMonthError(Year, Month, Nth, Weekday: Word);
