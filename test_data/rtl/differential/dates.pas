{ Dates and times. }
{$mode objfpc}{$H+}
uses
  SysUtils, DateUtils;

{$I cases.inc}

var
  First, Second: TDateTime;
  Step: LongInt;
  Year, Month, Day, Weekday: Word;
  Picture: string;

procedure DrawInputs;
begin
  First := Draw(90000) - 20000;
  Second := Draw(86400000) * Ord(Odd(Trunc(First)));
  First := First + Second / MSecsPerDay;
  Second := Draw(900000) - 100000;
  Second := First + Second / 1000;
  Step := Draw(61) - 30;
  Given := Shown([FormatDateTime('yyyy-mm-dd ddd hh:nn:ss.zzz', First), FloatToStr(First),
    FloatToStr(Second), Step]);
end;

function Stamp(Value: TDateTime): string;
begin
  Result := FormatDateTime('yyyy-mm-dd hh:nn:ss.zzz', Value);
end;

{ A year that was left out is the current one, so it is not shown. }
function Parsed(Valid: Boolean; Value: TDateTime): string;
begin
  Result := 'no';
  if Valid then
    Result := FormatDateTime('dd hh:nn:ss.zzz', Value);
end;

function Pictures: string;
begin
  DrawInputs;
  Picture := Pick(['d', 'm', 'mm', 'y', 'h', 'hh', 'n', 's', 'z', ':', ' ', '/', '-', 'am/pm', '"x"',
    't', '.', 'c'], 6);
  Result := Shown([Picture, FormatDateTime(Picture, First)]);
end;

function Weeks: string;
begin
  DrawInputs;
  DecodeDateWeek(First, Year, Month, Day);
  Result := Shown([Year, WeekOfTheYear(First), WeekOfTheMonth(First), DayOfTheYear(First),
    DayOfTheWeek(First), DayOfWeek(First), WeeksInYear(First), NthDayOfWeek(First)]);
end;

function Bounds: string;
begin
  DrawInputs;
  Result := Shown([Stamp(StartOfTheWeek(First)), Stamp(EndOfTheWeek(First)),
    Stamp(EndOfTheMonth(First)), Stamp(EndOfTheYear(First)), Stamp(StartOfTheDay(First)),
    Stamp(EndOfTheDay(First))]);
end;

function Spans: string;
begin
  DrawInputs;
  PeriodBetween(First, Second, Year, Month, Day);
  Result := Shown([DaysBetween(First, Second), HoursBetween(First, Second),
    MonthsBetween(First, Second), MonthsBetween(First, Second, True), YearsBetween(First, Second),
    SecondsBetween(First, Second), CompareDateTime(First, Second), CompareTime(First, Second),
    Year, Month, Day]);
end;

function Steps: string;
begin
  DrawInputs;
  Result := Shown([Stamp(IncDay(First, Step * 900)), Stamp(IncHour(First, Step * 7)),
    Stamp(IncMonth(First, Step)), Stamp(IncYear(First, Step)), Stamp(IncSecond(First, Step * 999)),
    DateTimeToUnix(First), SecondOfTheMonth(First)]);
end;

function Encodings: string;
begin
  Year := 1990 + Draw(40);
  Month := 1 + Draw(12);
  Day := 1 + Draw(52);
  Weekday := 1 + Draw(7);
  Given := Shown([Year, Month, Day, Weekday]);
  Result := Shown([Stamp(EncodeDateWeek(Year, Day, Weekday)),
    Stamp(EncodeDateMonthWeek(Year, Month, 1 + Day mod 4, Weekday)),
    Stamp(EncodeDayOfWeekInMonth(Year, Month, 1 + Day mod 4, Weekday))]);
end;

function RoundTrips: string;
begin
  DrawInputs;
  First := Abs(First);
  Result := Shown([DateToISO8601(First), Stamp(ISO8601ToDate(DateToISO8601(First))),
    Stamp(ScanDateTime('yyyy-mm-dd hh:nn:ss.zzz', Stamp(First))),
    Stamp(StrToDateTime(FormatDateTime('d-m-yyyy h:n:s', First)))]);
end;

function ScrapsAsDates: string;
begin
  Given := Pick(['1', '12', '2003', '-', '-', '3-', ' '], 6);
  Result := Parsed(TryStrToDate(Given, First), 0);
  if Result <> 'no' then
    Result := Parsed(True, First);
end;

function ScrapsAsTimes: string;
begin
  Given := Pick(['1', '12', '0', ':', ':', '3:', ' ', 'pm', 'AM', '.'], 7);
  Result := Parsed(TryStrToTime(Given, First), 0);
  if Result <> 'no' then
    Result := Parsed(True, First);
end;

function ScrapsAsMoments: string;
begin
  Given := Pick(['1', '12', '1-2-2003', '-', '4:5', ':', ' ', ' ', 'pm'], 5);
  Result := Parsed(TryStrToDateTime(Given, First), 0);
  if Result <> 'no' then
    Result := Parsed(True, First);
  Given := Given + '|' + Result;
  Result := Parsed(True, StrToDateTime(Copy(Given, 1, Pos('|', Given) - 1)));
end;

begin
  Run('Pictures', 25000, @Pictures);
  Run('Weeks', 10000, @Weeks);
  Run('Bounds', 10000, @Bounds);
  Run('Spans', 15000, @Spans);
  Run('Steps', 10000, @Steps);
  Run('Encodings', 5000, @Encodings);
  Run('RoundTrips', 5000, @RoundTrips);
  Run('ScrapsAsDates', 8000, @ScrapsAsDates);
  Run('ScrapsAsTimes', 8000, @ScrapsAsTimes);
  Run('ScrapsAsMoments', 8000, @ScrapsAsMoments);
end.
