{ Narrow and unsigned integers keep their values in every kind of storage. }
{$mode objfpc}
type
  TRec = record b: Byte; w: Word; s: ShortInt; end;
var
  b: Byte; w: Word; c: Cardinal; q: QWord; i: LongInt; l: Int64; r: TRec;
  bytes: array[0..1] of Byte; flag: LongBool; money: Currency; d: Double;

function Twice(x: Byte): Byte;
begin
  Result := Byte(x * 2);
end;

begin
  b := 200; w := 60000; r.b := b; r.w := w; r.s := ShortInt(b); bytes[1] := b;
  WriteLn(b, ' ', w, ' ', r.b, ' ', r.w, ' ', r.s, ' ', bytes[1], ' ', Twice(b), ' ', Byte(not b));
  Inc(b, 100); Dec(w, 60001);
  WriteLn(b, ' ', w);
  c := 4000000000; q := High(QWord); i := -7; l := c;
  WriteLn(c div 7, ' ', c mod 7, ' ', c > 5, ' ', l, ' ', c shr 3);
  WriteLn(q div 10, ' ', q mod 10, ' ', q > 5, ' ', q div (q - 1));
  WriteLn(i div 2, ' ', i mod 2, ' ', i shr 28, ' ', Abs(i));
  d := q;
  WriteLn(d:0:0, ' ', Round(2.5 + i * 0), ' ', Trunc(i / 2));
  flag := i < 0;
  WriteLn(LongInt(flag), ' ', not flag);
  money := 1.5; money := money * money + 0.0001; money := money * 3;
  WriteLn(money:0:4, ' ', Trunc(money), ' ', Round(money));
end.
