{$mode objfpc}{$H+}
uses
  SysUtils, DateUtils;

procedure Show(Value: TDateTime);
begin
  WriteLn(FormatDateTime('ddd yyyy-mm-dd hh:nn:ss.zzz', Value));
end;

const
  Texts: array[1..5] of string = ('5-4-2003', '31-2-2003', '5-4-2003 1:2:3 PM', '10:20', '5/4');
var
  Moment, Parsed: TDateTime;
  S: string;
  Year, Month, Day: Word;
begin
  Moment := EncodeDateTime(2004, 1, 31, 16, 7, 8, 9);
  WriteLn(FormatDateTime('dddd d mmmm yy, h:m am/pm "at" tt', Moment), ' ', DateTimeToStr(Moment));
  Show(IncMonth(Moment));
  Show(IncHour(0.25, -12));
  Show(StartOfTheWeek(Moment));
  Show(EndOfTheMonth(Moment));
  Show(EncodeDateWeek(2009, 53, 7));
  Show(EncodeDayOfWeekInMonth(2024, 11, 4, DayThursday));
  Show(RecodeYear(Moment, 1600));
  Show(UnixToDateTime(1000000000));
  Show(ScanDateTime('dd mmm yyyy hh:nn', '03 Feb 2001 04:05'));
  Show(ISO8601ToDate('2001-02-03T04:05:06.789+01:00'));
  WriteLn(DateToISO8601(Moment), ' ', DateTimeToUnix(Moment), ' ', DateTimeToJulianDate(Moment):0:2);
  WriteLn(WeekOf(Moment), ' ', DayOfTheYear(Moment), ' ', DayOfWeek(Moment), ' ', WeeksInAYear(2004));
  WriteLn(DaysBetween(Moment, 0), ' ', YearsBetween(Moment, 0), ' ', MinuteOfTheWeek(Moment));
  PeriodBetween(EncodeDate(2000, 1, 31), EncodeDate(2001, 3, 1), Year, Month, Day);
  WriteLn(Year, ' ', Month, ' ', Day);
  for S in Texts do
    if TryStrToDateTime(S, Parsed) then
      Show(Parsed)
    else
      WriteLn('not a moment: ', S);
end.
