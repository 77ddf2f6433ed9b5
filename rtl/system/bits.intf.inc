{ Parts and bit patterns of integers. }

{ The lower half of an integer. }
function Lo(Value: Byte): Byte; overload;
function Lo(Value: SmallInt): Byte; overload;
function Lo(Value: Word): Byte; overload;
function Lo(Value: LongInt): Word; overload;
function Lo(Value: LongWord): Word; overload;
function Lo(Value: Int64): LongWord; overload;
function Lo(Value: QWord): LongWord; overload;
{ The upper half of an integer. }
function Hi(Value: Byte): Byte; overload;
function Hi(Value: SmallInt): Byte; overload;
function Hi(Value: Word): Byte; overload;
function Hi(Value: LongInt): Word; overload;
function Hi(Value: LongWord): Word; overload;
function Hi(Value: Int64): LongWord; overload;
function Hi(Value: QWord): LongWord; overload;
{ An integer with its halves exchanged. }
function Swap(Value: SmallInt): SmallInt; overload;
function Swap(Value: Word): Word; overload;
function Swap(Value: LongInt): LongInt; overload;
function Swap(Value: LongWord): LongWord; overload;
function Swap(Value: Int64): Int64; overload;
function Swap(Value: QWord): QWord; overload;
{ Rotates the bits to the left. }
function RolByte(Value: Byte; Distance: Byte = 1): Byte;
function RolWord(Value: Word; Distance: Byte = 1): Word;
function RolDWord(Value: LongWord; Distance: Byte = 1): LongWord;
function RolQWord(Value: QWord; Distance: Byte = 1): QWord;
{ Rotates the bits to the right. }
function RorByte(Value: Byte; Distance: Byte = 1): Byte;
function RorWord(Value: Word; Distance: Byte = 1): Word;
function RorDWord(Value: LongWord; Distance: Byte = 1): LongWord;
function RorQWord(Value: QWord; Distance: Byte = 1): QWord;
{ Shifts to the right, keeping the sign. }
function SarShortInt(Value: ShortInt; Distance: Byte = 1): ShortInt;
function SarSmallInt(Value: SmallInt; Distance: Byte = 1): SmallInt;
function SarLongInt(Value: LongInt; Distance: Byte = 1): LongInt;
function SarInt64(Value: Int64; Distance: Byte = 1): Int64;
{ The number of the lowest set bit, or 255 if none is set. }
function BsfQWord(Value: QWord): LongWord;
function BsfDWord(Value: LongWord): LongWord;
function BsfWord(Value: Word): LongWord;
function BsfByte(Value: Byte): Byte;
{ The number of the highest set bit, or 255 if none is set. }
function BsrQWord(Value: QWord): LongWord;
function BsrDWord(Value: LongWord): LongWord;
function BsrWord(Value: Word): LongWord;
function BsrByte(Value: Byte): Byte;
{ The number of set bits. }
function PopCnt(Value: Byte): Byte; overload;
function PopCnt(Value: Word): Word; overload;
function PopCnt(Value: LongWord): LongWord; overload;
function PopCnt(Value: QWord): QWord; overload;
