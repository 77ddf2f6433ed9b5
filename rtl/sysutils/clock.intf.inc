{ The clock and the time zone. }

{ The local date and time. }
function Now: TDateTime;
{ The local date. }
function Date: TDateTime;
{ The local time of day. }
function Time: TDateTime;
{ The local date and time, in parts. }
procedure GetLocalTime(var SystemTime: TSystemTime);
{ The year of the local date. }
function CurrentYear: Word;
{ The minutes to add to local time to get UTC. }
function GetLocalTimeOffset: LongInt;
{ Milliseconds since some moment, on a clock that is never set back. }
function GetTickCount64: QWord;
function GetTickCount: LongWord;
{ Pauses the current thread. }
procedure Sleep(Milliseconds: LongWord);
{ The local time of a file's date, which is in seconds since 1970 in UTC. }
function FileDateToDateTime(FileDate: Int64): TDateTime;
function DateTimeToFileDate(DateTime: TDateTime): LongInt;
