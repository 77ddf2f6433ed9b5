type
  JUTimeZone = class external 'java.util' name 'TimeZone' (JLObject)
    class function getDefault: JUTimeZone; static;
    function getOffset(time: Int64): LongInt;
  end;

  JLSleeper = class external 'java.lang' name 'Thread' (JLObject)
    class procedure sleep(milliseconds: Int64); static;
  end;

function LocalDateTime(UnixMilliseconds: Int64): TDateTime;
begin
  Inc(UnixMilliseconds, JUTimeZone.getDefault.getOffset(UnixMilliseconds));
  Result := UnixDateDelta + UnixMilliseconds / MSecsPerDay;
end;

function Now: TDateTime;
begin
  Result := LocalDateTime(JLSystem.currentTimeMillis);
end;

function Date: TDateTime;
begin
  Result := Int(Now);
end;

function Time: TDateTime;
begin
  Result := Frac(Now);
end;

procedure GetLocalTime(var SystemTime: TSystemTime);
begin
  DateTimeToSystemTime(Now, SystemTime);
end;

function CurrentYear: Word;
var
  Month, Day: Word;
begin
  DecodeDate(Now, Result, Month, Day);
end;

function GetLocalTimeOffset: LongInt;
begin
  Result := -JUTimeZone.getDefault.getOffset(JLSystem.currentTimeMillis) div
    (SecsPerMin * MSecsPerSec);
end;

function GetTickCount64: QWord;
begin
  Result := QWord(JLSystem.nanoTime div 1000000);
end;

function GetTickCount: LongWord;
begin
  Result := LongWord(GetTickCount64);
end;

procedure Sleep(Milliseconds: LongWord);
begin
  JLSleeper.sleep(Milliseconds);
end;

function FileDateToDateTime(FileDate: Int64): TDateTime;
begin
  Result := LocalDateTime(FileDate * MSecsPerSec);
end;

function DateTimeToFileDate(DateTime: TDateTime): LongInt;
var
  Wall: Int64;
  Zone: JUTimeZone;
begin
  Wall := Round((DateTime - UnixDateDelta) * MSecsPerDay);
  Zone := JUTimeZone.getDefault;
  Result := LongInt((Wall - Zone.getOffset(Wall - Zone.getOffset(Wall))) div MSecsPerSec);
end;
