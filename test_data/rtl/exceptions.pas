// exit: 217
{$mode objfpc}{$H+}{$R+}{$C+}
uses
  SysUtils;

procedure Provoke(Kind: LongInt);
var
  Small: 0..3;
  F: Text;
begin
  case Kind of
    1: WriteLn(Kind div (Kind - 1));
    2: Small := Kind * 2;
    3: StrToInt('x');
    4: Assert(Kind = 0, 'not zero');
    5: Abort;
    6:
      begin
        Assign(F, 'missing.txt');
        Reset(F);
      end;
    7: EncodeDate(2001, 13, 1);
  end;
end;

var
  Kind: LongInt;
begin
  for Kind := 1 to 7 do
    try
      Provoke(Kind);
    except
      on E: EInOutError do
        WriteLn(E.ErrorCode, ' ', E.Message);
      on E: Exception do
        WriteLn(E.ToString);
    end;
  Write('flushed before the end');
  raise Exception.Create('unhandled');
end.
