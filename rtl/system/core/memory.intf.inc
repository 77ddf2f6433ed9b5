{ The heap, and storage seen as bytes. }

procedure GetMem(out P: Pointer; Size: PtrUInt);
function GetMem(Size: PtrUInt): Pointer;
function AllocMem(Size: PtrUInt): Pointer;
function ReallocMem(var P: Pointer; Size: PtrUInt): Pointer;
function FreeMem(P: Pointer): PtrUInt;
procedure FreeMem(P: Pointer; Size: PtrUInt);
function MemSize(P: Pointer): PtrUInt;

{ Copies Count bytes; the two ranges may overlap. }
procedure Move(const Source; var Dest; Count: SizeInt);
procedure FillChar(var X; Count: SizeInt; Value: Byte);
procedure FillChar(var X; Count: SizeInt; Value: Char);
procedure FillChar(var X; Count: SizeInt; Value: Boolean);
procedure FillByte(var X; Count: SizeInt; Value: Byte);
procedure FillWord(var X; Count: SizeInt; Value: Word);
procedure FillDWord(var X; Count: SizeInt; Value: DWord);
procedure FillQWord(var X; Count: SizeInt; Value: QWord);
{ The index of the first item equal to Value, or -1. A negative Count sets no limit. }
function IndexByte(const Buffer; Count: SizeInt; Value: Byte): SizeInt;
function IndexChar(const Buffer; Count: SizeInt; Value: Char): SizeInt;
function IndexWord(const Buffer; Count: SizeInt; Value: Word): SizeInt;
function IndexDWord(const Buffer; Count: SizeInt; Value: DWord): SizeInt;
function IndexQWord(const Buffer; Count: SizeInt; Value: QWord): SizeInt;
{ The sign of the difference at the first of Count items that differs, or 0. }
function CompareByte(const Left, Right; Count: SizeInt): SizeInt;
function CompareChar(const Left, Right; Count: SizeInt): SizeInt;
function CompareWord(const Left, Right; Count: SizeInt): SizeInt;
function CompareDWord(const Left, Right; Count: SizeInt): SizeInt;

{ Copies Count bytes, from Offset bytes into Source, to a Java array. }
procedure fpcReadMemory(const Source; Offset: LongInt; Bytes: TJByteArray; Start, Count: LongInt);
{ Copies Count bytes from a Java array, to Offset bytes into Dest. }
procedure fpcWriteMemory(var Dest; Offset: LongInt; Bytes: TJByteArray; Start, Count: LongInt);
{ Copies Count bytes to Offset bytes into a block, or from there. }
procedure fpcMoveToBlock(const Source; Block: Pointer; Offset, Count: LongInt);
procedure fpcMoveFromBlock(Block: Pointer; Offset: LongInt; var Dest; Count: LongInt);
