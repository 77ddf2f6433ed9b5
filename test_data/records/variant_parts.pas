{$mode objfpc}{$H+}
type
  TPoint = record x, y: SmallInt; end;
  PValue = ^TValue;
  TValue = record
    case kind: Byte of
      0: (whole: Int64);
      1: (halves: array[0..1] of Cardinal);
      2: (bytes: array[0..7] of Byte);
      3: (real: Double);
      4: (point: TPoint; flag: Boolean);
      5: (next: PValue);
  end;
  TLarge = record
    case Boolean of
      False: (name: string[99]);
      True: (count: Byte; first: Char);
  end;
  TFlags = bitpacked record
    a: 0..7; b: Boolean; c: -8..7; d: 0..1023;
  end;

procedure Shift(var p: TPoint);
begin
  Inc(p.x); Dec(p.y);
end;

var
  v, w: TValue; large, other: TLarge; flags: TFlags; i: LongInt;
  bits: bitpacked array[0..19] of Boolean;
begin
  v.whole := $0102030405060708;
  WriteLn(v.halves[1], ' ', v.point.y);
  for i := 0 to 7 do Write(v.bytes[i], ' ');
  v.real := 1; WriteLn(v.halves[1]);
  v.point.x := 3; v.point.y := -4; Shift(v.point); w := v;
  WriteLn(w.point.x, ' ', w.point.y, ' ', w.halves[0]);
  v.next := @w; v.next^.point.x := 9; WriteLn(w.point.x, ' ', v.next = @w);
  large.name := 'hello'; large.name := large.name + '!'; other := large; large.first := 'j';
  WriteLn(large.count, ' ', large.name, ' ', other.name);
  flags.a := 5; flags.b := True; flags.c := -3; flags.d := 1000;
  WriteLn(flags.a, ' ', flags.b, ' ', flags.c, ' ', flags.d, ' ', PWord(@flags)^);
  FillChar(bits, SizeOf(bits), 255); bits[9] := False;
  WriteLn(bits[8], ' ', bits[9], ' ', bits[19], ' ', PWord(@bits)^);
end.
