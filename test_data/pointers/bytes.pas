{ Any storage can be stepped through, and seen as another type. }
{$mode objfpc}{$H+}
type
  PPair = ^TPair;
  TPair = record a: Word; b: LongInt; end;
  TOuter = record tag: Byte; pair: TPair; name: string[5]; text: string; end;
  PTable = ^TTable;
  TTable = array[0..9999] of LongInt;
var
  pairs: array[0..3] of TPair; p: PPair; buffer: array[0..31] of Byte; ints: array[0..3] of LongInt;
  o, copied: TOuter; pb: PByte; table: PTable; raw: Pointer; i: LongInt; s: string; pc: PChar; f: Single;

procedure Raise10(var pair: TPair);
begin
  Inc(pair.b, 10);
end;

begin
  for i := 0 to 3 do pairs[i].b := i * 11;
  p := @pairs[0]; Inc(p, 2); WriteLn(p^.b, ' ', p[1].b, ' ', p - PPair(@pairs[0]), ' ', p = @pairs[2]);
  p := PPair(@buffer[8]); p^.a := $1234; p^.b := -1; Raise10(p^);
  WriteLn(buffer[8], ' ', buffer[9], ' ', buffer[12], ' ', p = PPair(@buffer[8]));
  pairs[0] := p^; WriteLn(pairs[0].a, ' ', pairs[0].b);
  FillChar(ints, SizeOf(ints), 1); pb := @ints[1]; pb[1] := 2; WriteLn(ints[0], ' ', ints[1]);
  for i := 0 to 3 do ints[i] := i;
  Move(ints[0], ints[1], 12); WriteLn(ints[1], ints[2], ints[3]);
  o.tag := 1; o.pair.b := 77; o.name := 'abc'; o.text := 'kept';
  GetMem(raw, SizeOf(o)); Move(o, raw^, SizeOf(o)); Move(raw^, copied, SizeOf(o)); FreeMem(raw);
  WriteLn(copied.pair.b, ' ', copied.name, ' ', copied.text); Pointer(copied.text) := nil;
  WriteLn(PtrUInt(@o.pair.b) - PtrUInt(@o), ' ', PLongInt(PtrUInt(@o) + 8)^, ' ', PtrUInt(@PPair(nil)^.b));
  GetMem(table, 8); table^[1] := 5; ReallocMem(table, 40); table^[9] := 6;
  WriteLn(table^[1] + table^[9]); FreeMem(table);
  s := 'pointer'; UniqueString(s); pc := PChar(s); pc[0] := 'P'; Inc(pc, 3); WriteLn(s, ' ', pc, ' ', StrLen(pc));
  f := 1; WriteLn(PLongInt(@f)^, ' ', LongInt(TObject(Pointer(12))));
end.
