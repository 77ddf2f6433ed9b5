{ Used implicitly in the mode macpas. }
unit MacPas;

{$mode objfpc}{$H+}

interface

const
  MaxInt = MaxSmallInt;

type
  Integer = SmallInt;
  LongDouble = Double;
  FourCharArray = packed array[1..4] of AnsiChar;
  UnsignedByte = Byte;
  UnsignedWord = Word;
  UnsignedLong = LongWord;

{ Four characters as a number, the first being the most significant. }
function FCC(const Literal: ShortString): LongWord;
function FOUR_CHAR_CODE(const Literal: ShortString): LongWord;
{ The same as the operator "is". }
function Member(Instance: TObject; AClass: TClass): Boolean;
{ A value as 32 bits. }
function Ord4(Value: LongInt): LongInt; overload;
function Ord4(Value: LongWord): LongWord; overload;
function Ord4(Value: Pointer): LongInt; overload;
{ The bits that are set in both, in either, in just one, or not at all. }
function BAnd(A, B: LongInt): LongInt; overload;
function BAnd(A, B: LongWord): LongWord; overload;
function BAnd(A, B: Int64): Int64; overload;
function BAnd(A, B: QWord): QWord; overload;
function BOr(A, B: LongInt): LongInt; overload;
function BOr(A, B: LongWord): LongWord; overload;
function BOr(A, B: Int64): Int64; overload;
function BOr(A, B: QWord): QWord; overload;
function BXor(A, B: LongInt): LongInt; overload;
function BXor(A, B: LongWord): LongWord; overload;
function BXor(A, B: Int64): Int64; overload;
function BXor(A, B: QWord): QWord; overload;
function BNot(A: LongInt): LongInt; overload;
function BNot(A: LongWord): LongWord; overload;
function BNot(A: Int64): Int64; overload;
function BNot(A: QWord): QWord; overload;
{ Shifts or rotates the bits. }
function Bsl(A: LongInt; Count: LongWord): LongInt; overload;
function Bsl(A: LongWord; Count: LongWord): LongWord; overload;
function Bsl(A: Int64; Count: LongWord): Int64; overload;
function Bsl(A: QWord; Count: LongWord): QWord; overload;
function Bsr(A: LongInt; Count: LongWord): LongInt; overload;
function Bsr(A: LongWord; Count: LongWord): LongWord; overload;
function Bsr(A: Int64; Count: LongWord): Int64; overload;
function Bsr(A: QWord; Count: LongWord): QWord; overload;
function BRotL(A: LongInt; Count: LongWord): LongInt; overload;
function BRotL(A: LongWord; Count: LongWord): LongWord; overload;
function BRotL(A: Int64; Count: LongWord): Int64; overload;
function BRotL(A: QWord; Count: LongWord): QWord; overload;
function BRotR(A: LongInt; Count: LongWord): LongInt; overload;
function BRotR(A: LongWord; Count: LongWord): LongWord; overload;
function BRotR(A: Int64; Count: LongWord): Int64; overload;
function BRotR(A: QWord; Count: LongWord): QWord; overload;
{ Tests, sets or clears one bit. }
function BTst(A: LongInt; Bit: LongWord): Boolean; overload;
function BTst(A: LongWord; Bit: LongWord): Boolean; overload;
function BTst(A: Int64; Bit: LongWord): Boolean; overload;
function BTst(A: QWord; Bit: LongWord): Boolean; overload;
procedure BSet(var A: LongInt; Bit: LongWord); overload;
procedure BSet(var A: LongWord; Bit: LongWord); overload;
procedure BSet(var A: Int64; Bit: LongWord); overload;
procedure BSet(var A: QWord; Bit: LongWord); overload;
procedure BClr(var A: LongInt; Bit: LongWord); overload;
procedure BClr(var A: LongWord; Bit: LongWord); overload;
procedure BClr(var A: Int64; Bit: LongWord); overload;
procedure BClr(var A: QWord; Bit: LongWord); overload;

implementation

function FCC(const Literal: ShortString): LongWord;
var
  I: LongInt;
begin
  Result := 0;
  for I := 1 to 4 do
    Result := Result shl 8 or Ord(Literal[I]);
end;

function FOUR_CHAR_CODE(const Literal: ShortString): LongWord;
begin
  Result := FCC(Literal);
end;

function Member(Instance: TObject; AClass: TClass): Boolean;
begin
  Result := (Instance <> nil) and Instance.InheritsFrom(AClass);
end;

function Ord4(Value: LongInt): LongInt;
begin
  Result := Value;
end;

function Ord4(Value: LongWord): LongWord;
begin
  Result := Value;
end;

function Ord4(Value: Pointer): LongInt;
begin
  Result := PtrInt(Value);
end;

function BAnd(A, B: LongInt): LongInt;
begin
  Result := A and B;
end;

function BAnd(A, B: LongWord): LongWord;
begin
  Result := A and B;
end;

function BAnd(A, B: Int64): Int64;
begin
  Result := A and B;
end;

function BAnd(A, B: QWord): QWord;
begin
  Result := A and B;
end;

function BOr(A, B: LongInt): LongInt;
begin
  Result := A or B;
end;

function BOr(A, B: LongWord): LongWord;
begin
  Result := A or B;
end;

function BOr(A, B: Int64): Int64;
begin
  Result := A or B;
end;

function BOr(A, B: QWord): QWord;
begin
  Result := A or B;
end;

function BXor(A, B: LongInt): LongInt;
begin
  Result := A xor B;
end;

function BXor(A, B: LongWord): LongWord;
begin
  Result := A xor B;
end;

function BXor(A, B: Int64): Int64;
begin
  Result := A xor B;
end;

function BXor(A, B: QWord): QWord;
begin
  Result := A xor B;
end;

function BNot(A: LongInt): LongInt;
begin
  Result := not A;
end;

function BNot(A: LongWord): LongWord;
begin
  Result := not A;
end;

function BNot(A: Int64): Int64;
begin
  Result := not A;
end;

function BNot(A: QWord): QWord;
begin
  Result := not A;
end;

function Bsl(A: LongInt; Count: LongWord): LongInt;
begin
  Result := A shl Count;
end;

function Bsl(A: LongWord; Count: LongWord): LongWord;
begin
  Result := A shl Count;
end;

function Bsl(A: Int64; Count: LongWord): Int64;
begin
  Result := A shl Count;
end;

function Bsl(A: QWord; Count: LongWord): QWord;
begin
  Result := A shl Count;
end;

function Bsr(A: LongInt; Count: LongWord): LongInt;
begin
  Result := A shr Count;
end;

function Bsr(A: LongWord; Count: LongWord): LongWord;
begin
  Result := A shr Count;
end;

function Bsr(A: Int64; Count: LongWord): Int64;
begin
  Result := A shr Count;
end;

function Bsr(A: QWord; Count: LongWord): QWord;
begin
  Result := A shr Count;
end;

function BRotL(A: LongInt; Count: LongWord): LongInt;
begin
  Result := LongInt(RolDWord(LongWord(A), Count));
end;

function BRotL(A: LongWord; Count: LongWord): LongWord;
begin
  Result := LongWord(RolDWord(LongWord(A), Count));
end;

function BRotL(A: Int64; Count: LongWord): Int64;
begin
  Result := Int64(RolQWord(QWord(A), Count));
end;

function BRotL(A: QWord; Count: LongWord): QWord;
begin
  Result := QWord(RolQWord(QWord(A), Count));
end;

function BRotR(A: LongInt; Count: LongWord): LongInt;
begin
  Result := LongInt(RorDWord(LongWord(A), Count));
end;

function BRotR(A: LongWord; Count: LongWord): LongWord;
begin
  Result := LongWord(RorDWord(LongWord(A), Count));
end;

function BRotR(A: Int64; Count: LongWord): Int64;
begin
  Result := Int64(RorQWord(QWord(A), Count));
end;

function BRotR(A: QWord; Count: LongWord): QWord;
begin
  Result := QWord(RorQWord(QWord(A), Count));
end;

function BTst(A: LongInt; Bit: LongWord): Boolean;
begin
  Result := Odd(A shr Bit);
end;

function BTst(A: LongWord; Bit: LongWord): Boolean;
begin
  Result := Odd(A shr Bit);
end;

function BTst(A: Int64; Bit: LongWord): Boolean;
begin
  Result := Odd(A shr Bit);
end;

function BTst(A: QWord; Bit: LongWord): Boolean;
begin
  Result := Odd(A shr Bit);
end;

procedure BSet(var A: LongInt; Bit: LongWord);
begin
  A := A or (LongInt(1) shl Bit);
end;

procedure BSet(var A: LongWord; Bit: LongWord);
begin
  A := A or (LongWord(1) shl Bit);
end;

procedure BSet(var A: Int64; Bit: LongWord);
begin
  A := A or (Int64(1) shl Bit);
end;

procedure BSet(var A: QWord; Bit: LongWord);
begin
  A := A or (QWord(1) shl Bit);
end;

procedure BClr(var A: LongInt; Bit: LongWord);
begin
  A := A and not (LongInt(1) shl Bit);
end;

procedure BClr(var A: LongWord; Bit: LongWord);
begin
  A := A and not (LongWord(1) shl Bit);
end;

procedure BClr(var A: Int64; Bit: LongWord);
begin
  A := A and not (Int64(1) shl Bit);
end;

procedure BClr(var A: QWord; Bit: LongWord);
begin
  A := A and not (QWord(1) shl Bit);
end;

end.
