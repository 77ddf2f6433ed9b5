program ranking;
{$mode objfpc}{$H+}
type
  TBase = class end;
  TChild = class(TBase) end;
  TGrandchild = class(TChild) end;
  TMoney = record Cents: Integer end;

procedure Take(x: Byte); begin Write('byte ') end;
procedure Take(x: LongInt); begin Write('longint ') end;
procedure Take(x: Int64); begin Write('int64 ') end;
procedure Take(x: Double); begin Write('double ') end;
procedure Take(x: Char); begin Write('char ') end;
procedure Take(const x: AnsiString); begin Write('ansi ') end;
procedure Take(const x: UnicodeString); begin Write('unicode ') end;
procedure Take(x: TBase); begin Write('base ') end;
procedure Take(x: TChild); begin Write('child ') end;
procedure Take(const x: array of Double); begin Write('list ') end;

operator := (Cents: Integer): TMoney; begin Result.Cents := Cents end;
operator + (const a, b: TMoney): TMoney; begin Result.Cents := a.Cents + b.Cents end;
operator = (const a, b: TMoney): Boolean; begin Result := a.Cents = b.Cents end;

var
  w: Word = 1;
  c: Cardinal = 1;
  s: Single = 1;
  Short: ShortString = 's';
  Money: TMoney;
begin
  Take(200); Take(w); Take(c); Take(s); Take(w / w);
  Take('c'); Take('text'); Take(Short); Take(#$20AC'5');
  Take(TGrandchild.Create); Take([1.5, 2]);
  WriteLn;
  Money := 5;
  Money := Money + 10;
  WriteLn(Money.Cents, ' ', Money <> 15);
end.
