{ Used implicitly in the mode extendedpascal. }
unit ExtPas;

{$mode objfpc}

interface

type
  TimeStamp = packed record
    DateValid, TimeValid: Boolean;
    Year: SmallInt;
    Month: 1..12;
    Day: 1..31;
    Hour: 0..23;
    Minute, Second: 0..59;
    Second100: 0..99;
  end;

{ Gives the local date and time. }
procedure GetTimeStamp(var Stamp: TimeStamp);

implementation

uses
  SysUtils;

procedure GetTimeStamp(var Stamp: TimeStamp);
var
  Parts: TSystemTime;
begin
  GetLocalTime(Parts);
  Stamp.DateValid := True;
  Stamp.TimeValid := True;
  Stamp.Year := Parts.Year;
  Stamp.Month := Parts.Month;
  Stamp.Day := Parts.Day;
  Stamp.Hour := Parts.Hour;
  Stamp.Minute := Parts.Minute;
  Stamp.Second := Parts.Second;
  Stamp.Second100 := Parts.MilliSecond div 10;
end;

end.
