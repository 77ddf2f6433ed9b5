{ Every Boolean type packs into one bit, and a variant part starts on a byte. }
program PackedBits;

{$mode objfpc}

type
  TFlags = bitpacked record
    Low: 0..3;
    Long: LongBool;
    Short: ByteBool;
    Wide: Boolean16;
  end;

  TTagged = bitpacked record
    Tag: 0..3;
    case Byte of
      0: (Small: 0..7);
      1: (Flag: Boolean);
  end;

var
  Flags: TFlags;
  Tagged: TTagged;
  Bits: bitpacked array[0..7] of WordBool;

begin
  Flags.Long := True;
  Flags.Wide := True;
  WriteLn(SizeOf(Flags), ' ', PByte(@Flags)^, ' ', LongInt(Flags.Long), ' ', Flags.Short);
  Tagged.Small := 5;
  WriteLn(SizeOf(Tagged), ' ', PWord(@Tagged)^, ' ', Tagged.Flag);
  PByte(@Bits)^ := $A5;
  WriteLn(SizeOf(Bits), ' ', Bits[0], ' ', Bits[1], ' ', Bits[7]);
end.
