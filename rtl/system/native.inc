function GetFPCHeapStatus: TFPCHeapStatus;
begin
  Result := Default(TFPCHeapStatus);
end;

function GetHeapStatus: THeapStatus;
begin
  Result := Default(THeapStatus);
end;

function CSeg: Word;
begin
  Result := 0;
end;

function DSeg: Word;
begin
  Result := 0;
end;

function SSeg: Word;
begin
  Result := 0;
end;

function Ptr(Segment, Offset: LongInt): Pointer;
begin
  Result := Pointer(Offset);
end;

function Align(Address, Alignment: PtrUInt): PtrUInt;
begin
  Result := (Address + Alignment - 1) and not (Alignment - 1);
end;

function Align(Address: Pointer; Alignment: PtrUInt): Pointer;
var
  LowBits: PtrUInt;
begin
  { Up to 16 the storage needs no address, which would keep it alive. }
  if Alignment <= 16 then
    LowBits := PtrUInt(Address) and 15
  else
    LowBits := PtrUInt(Address);
  Result := Address + (Align(LowBits, Alignment) - LowBits);
end;

procedure Prefetch(const Memory);
begin
end;

function CountBeforeZero(const Buffer; Limit: SizeInt): SizeInt;
begin
  Result := IndexByte(Buffer, Limit, 0);
  if Result < 0 then
    Result := Limit;
end;

procedure MoveChar0(const Source; var Dest; Count: SizeInt);
begin
  Move(Source, Dest, CountBeforeZero(Source, Count));
end;

function IndexChar0(const Buffer; Count: SizeInt; C: AnsiChar): SizeInt;
begin
  Result := IndexChar(Buffer, CountBeforeZero(Buffer, Count), C);
end;

function CompareChar0(const Left, Right; Count: SizeInt): SizeInt;
begin
  Result := CompareChar(Left, Right, JLMath.min(CountBeforeZero(Left, Count) + 1, Count));
end;

function GetMemory(Size: PtrUInt): Pointer;
begin
  Result := GetMem(Size);
end;

function FreeMemory(P: Pointer): PtrUInt;
begin
  Result := FreeMem(P);
end;

function ReallocMemory(P: Pointer; Size: PtrUInt): Pointer;
begin
  Result := ReallocMem(P, Size);
end;

function argc: LongInt;
begin
  Result := ParamCount + 1;
end;

var
  ArgumentPointers: array of PAnsiChar;

function argv: PPAnsiChar;
var
  I: LongInt;
begin
  SetLength(ArgumentPointers, argc + 1);
  for I := 0 to ParamCount do
    ArgumentPointers[I] := PAnsiChar(ParamStr(I));
  Result := @ArgumentPointers[0];
end;

function CmdLine: PAnsiChar;
var
  Line: AnsiString;
  I: LongInt;
begin
  Line := ParamStr(0);
  for I := 1 to ParamCount do
    Line := Line + ' ' + ParamStr(I);
  Result := PAnsiChar(Line);
end;
