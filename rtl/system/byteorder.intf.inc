{ Byte order. The target is little-endian. }

{ An integer with its bytes in reverse order. }
function SwapEndian(Value: SmallInt): SmallInt; overload;
function SwapEndian(Value: Word): Word; overload;
function SwapEndian(Value: LongInt): LongInt; overload;
function SwapEndian(Value: LongWord): LongWord; overload;
function SwapEndian(Value: Int64): Int64; overload;
function SwapEndian(Value: QWord): QWord; overload;
{ Converts from big-endian. }
function BEtoN(Value: SmallInt): SmallInt; overload;
function BEtoN(Value: Word): Word; overload;
function BEtoN(Value: LongInt): LongInt; overload;
function BEtoN(Value: LongWord): LongWord; overload;
function BEtoN(Value: Int64): Int64; overload;
function BEtoN(Value: QWord): QWord; overload;
{ Converts to big-endian. }
function NtoBE(Value: SmallInt): SmallInt; overload;
function NtoBE(Value: Word): Word; overload;
function NtoBE(Value: LongInt): LongInt; overload;
function NtoBE(Value: LongWord): LongWord; overload;
function NtoBE(Value: Int64): Int64; overload;
function NtoBE(Value: QWord): QWord; overload;
{ Converts from little-endian. }
function LEtoN(Value: SmallInt): SmallInt; overload;
function LEtoN(Value: Word): Word; overload;
function LEtoN(Value: LongInt): LongInt; overload;
function LEtoN(Value: LongWord): LongWord; overload;
function LEtoN(Value: Int64): Int64; overload;
function LEtoN(Value: QWord): QWord; overload;
{ Converts to little-endian. }
function NtoLE(Value: SmallInt): SmallInt; overload;
function NtoLE(Value: Word): Word; overload;
function NtoLE(Value: LongInt): LongInt; overload;
function NtoLE(Value: LongWord): LongWord; overload;
function NtoLE(Value: Int64): Int64; overload;
function NtoLE(Value: QWord): QWord; overload;
