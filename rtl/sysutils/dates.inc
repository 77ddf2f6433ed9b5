const
  LastYear = 9999;

function IsLeapYear(Year: Word): Boolean;
begin
  Result := (Year mod 4 = 0) and ((Year mod 100 <> 0) or (Year mod 400 = 0));
end;

function DaysBeforeYear(Year: LongInt): LongInt;
begin
  Dec(Year);
  Result := Year * 365 + Year div 4 - Year div 100 + Year div 400;
end;

function DateTimeToTimeStamp(DateTime: TDateTime): TTimeStamp;
var
  Milliseconds: Int64;
begin
  Milliseconds := Trunc(Abs(DateTime) * MSecsPerDay + 0.5);
  Result.Time := Milliseconds mod MSecsPerDay;
  if DateTime < 0 then
    Milliseconds := -Milliseconds;
  Result.Date := DateDelta + Milliseconds div MSecsPerDay;
end;

function TimeStampToDateTime(const TimeStamp: TTimeStamp): TDateTime;
begin
  Result := ComposeDateTime(TimeStamp.Date - DateDelta, TimeStamp.Time / MSecsPerDay);
end;

function MSecsToTimeStamp(MSecs: Comp): TTimeStamp;
begin
  Result.Date := Int64(MSecs) div MSecsPerDay;
  Result.Time := Int64(MSecs) mod MSecsPerDay;
end;

function TimeStampToMSecs(const TimeStamp: TTimeStamp): Comp;
begin
  Result := Int64(TimeStamp.Date) * MSecsPerDay + TimeStamp.Time;
end;

function ComposeDateTime(Date, Time: TDateTime): TDateTime;
begin
  if Date < 0 then
    Exit(Int(Date) - Abs(Frac(Time)));
  Result := Int(Date) + Abs(Frac(Time));
end;

procedure ReplaceTime(var DateTime: TDateTime; NewTime: TDateTime);
begin
  DateTime := ComposeDateTime(DateTime, NewTime);
end;

procedure ReplaceDate(var DateTime: TDateTime; NewDate: TDateTime);
begin
  DateTime := ComposeDateTime(NewDate, DateTime);
end;

function TryEncodeDate(Year, Month, Day: Word; out Date: TDateTime): Boolean;
var
  Days, Earlier: LongInt;
begin
  Result := (Year >= 1) and (Year <= LastYear) and (Month >= 1) and (Month <= 12) and (Day >= 1) and
    (Day <= MonthDays[IsLeapYear(Year)][Month]);
  if not Result then
    Exit;
  Days := DaysBeforeYear(Year) + Day;
  for Earlier := 1 to Month - 1 do
    Inc(Days, MonthDays[IsLeapYear(Year)][Earlier]);
  Date := Days - DateDelta;
end;

function TryEncodeTime(Hour, Minute, Second, MilliSecond: Word; out Time: TDateTime): Boolean;
begin
  Result := (Hour < HoursPerDay) and (Minute < MinsPerHour) and (Second < SecsPerMin) and
    (MilliSecond < MSecsPerSec);
  if Result then
    Time := ((Hour * SecsPerHour + Minute * SecsPerMin + Second) * MSecsPerSec + MilliSecond) /
      MSecsPerDay;
end;

function EncodeDate(Year, Month, Day: Word): TDateTime;
begin
  if not TryEncodeDate(Year, Month, Day,
    Result) then ConvertError('%d-%d-%d is not a valid date specification', [Year, Month, Day]);
end;

function EncodeTime(Hour, Minute, Second, MilliSecond: Word): TDateTime;
begin
  if not TryEncodeTime(Hour, Minute, Second, MilliSecond,
    Result) then ConvertError(SErrInvalidHourMinuteSecMsec, [Hour, Minute, Second, MilliSecond]);
end;

procedure DecodeDate(Date: TDateTime; out Year, Month, Day: Word);
var
  Days: LongInt;
begin
  Year := 0;
  Month := 0;
  Day := 0;
  if Date <= -DateDelta then
    Exit;
  if Date > MaxDateTime then
    Date := Int(MaxDateTime);
  Days := DateTimeToTimeStamp(Date).Date;
  Year := Days div 366 + 1;
  while DaysBeforeYear(Year + 1) < Days do
    Inc(Year);
  Dec(Days, DaysBeforeYear(Year));
  Month := 1;
  while Days > MonthDays[IsLeapYear(Year)][Month] do
  begin
    Dec(Days, MonthDays[IsLeapYear(Year)][Month]);
    Inc(Month);
  end;
  Day := Days;
end;

function DecodeDateFully(DateTime: TDateTime; out Year, Month, Day, DOW: Word): Boolean;
begin
  DecodeDate(DateTime, Year, Month, Day);
  DOW := DayOfWeek(DateTime);
  Result := IsLeapYear(Year);
end;

procedure DecodeTime(Time: TDateTime; out Hour, Minute, Second, MilliSecond: Word);
var
  Elapsed: LongInt;
begin
  Elapsed := DateTimeToTimeStamp(Time).Time;
  MilliSecond := Elapsed mod MSecsPerSec;
  Elapsed := Elapsed div MSecsPerSec;
  Second := Elapsed mod SecsPerMin;
  Minute := Elapsed div SecsPerMin mod MinsPerHour;
  Hour := Elapsed div SecsPerHour;
end;

function DayOfWeek(DateTime: TDateTime): LongInt;
begin
  Result := (Trunc(DateTime) mod 7 + 13) mod 7 + 1;
end;

procedure DateTimeToSystemTime(DateTime: TDateTime; out SystemTime: TSystemTime);
begin
  DecodeDate(DateTime, SystemTime.Year, SystemTime.Month, SystemTime.Day);
  SystemTime.DayOfWeek := DayOfWeek(DateTime) - 1;
  DecodeTime(DateTime, SystemTime.Hour, SystemTime.Minute, SystemTime.Second,
    SystemTime.MilliSecond);
end;

function SystemTimeToDateTime(const SystemTime: TSystemTime): TDateTime;
begin
  Result := ComposeDateTime(EncodeDate(SystemTime.Year, SystemTime.Month, SystemTime.Day),
    EncodeTime(SystemTime.Hour, SystemTime.Minute, SystemTime.Second, SystemTime.MilliSecond));
end;

procedure IncAMonth(var Year, Month, Day: Word; NumberOfMonths: LongInt);
var
  Months: LongInt;
begin
  Months := Clamp(Year * 12 + Month - 1 + NumberOfMonths, 0, MaxInt);
  Year := Months div 12;
  Month := Months mod 12 + 1;
  Day := Clamp(Day, 0, MonthDays[IsLeapYear(Year)][Month]);
end;

function IncMonth(DateTime: TDateTime; NumberOfMonths: LongInt): TDateTime;
var
  Year, Month, Day: Word;
begin
  DecodeDate(DateTime, Year, Month, Day);
  IncAMonth(Year, Month, Day, NumberOfMonths);
  Result := ComposeDateTime(EncodeDate(Year, Month, Day), DateTime);
end;

function FloatToDateTime(Value: Double): TDateTime;
begin
  if (Value < MinDateTime) or (Value > MaxDateTime) then
    ConvertError(SInvalidDateTimeFloat,
    [Value]);
  Result := Value;
end;
