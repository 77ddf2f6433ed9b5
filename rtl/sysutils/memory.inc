procedure FreeAndNil(var Obj);
var
  Instance: TObject;
begin
  Instance := TObject(Obj);
  TObject(Obj) := nil;
  Instance.Free;
end;

procedure FreeMemAndNil(var P);
begin
  FreeMem(Pointer(P));
  Pointer(P) := nil;
end;

function CompareMemRange(P1, P2: Pointer; Size: PtrUInt): LongInt;
begin
  if (P1 = P2) or (Size = 0) then
    Exit(0);
  Result := CompareByte(P1^, P2^, Size);
end;

function CompareMem(P1, P2: Pointer; Size: PtrUInt): Boolean;
begin
  Result := CompareMemRange(P1, P2, Size) = 0;
end;

function StrAlloc(Size: LongWord): PAnsiChar;
begin
  GetMem(Result, Size);
end;

function WideStrAlloc(Size: LongWord): PWideChar;
begin
  GetMem(Result, Size * SizeOf(WideChar));
end;

function StrBufSize(P: PAnsiChar): LongWord;
begin
  Result := MemSize(P);
end;

function AnsiStrComp(S1, S2: PAnsiChar): LongInt;
begin
  Result := AnsiCompareStr(S1, S2);
end;

function AnsiStrIComp(S1, S2: PAnsiChar): LongInt;
begin
  Result := AnsiCompareText(S1, S2);
end;

function AnsiStrLComp(S1, S2: PAnsiChar; MaxLen: SizeUInt): LongInt;
begin
  Result := StrLComp(S1, S2, MaxLen);
end;

function AnsiStrLIComp(S1, S2: PAnsiChar; MaxLen: SizeUInt): LongInt;
begin
  Result := AnsiCompareText(LeftStr(S1, MaxLen), LeftStr(S2, MaxLen));
end;

function AnsiStrUpper(P: PAnsiChar): PAnsiChar;
begin
  Result := StrPLCopy(P, AnsiUpperCase(P), StrLen(P));
end;

function AnsiStrLower(P: PAnsiChar): PAnsiChar;
begin
  Result := StrPLCopy(P, AnsiLowerCase(P), StrLen(P));
end;

function AnsiStrPos(P, Part: PAnsiChar): PAnsiChar;
begin
  Result := StrPos(P, Part);
end;

function AnsiStrScan(P: PAnsiChar; C: AnsiChar): PAnsiChar;
begin
  Result := StrScan(P, C);
end;

function AnsiStrRScan(P: PAnsiChar; C: AnsiChar): PAnsiChar;
begin
  Result := StrRScan(P, C);
end;

function AnsiLastChar(const S: AnsiString): PAnsiChar;
begin
  Result := PAnsiChar(S) + Length(S) - 1;
end;

function AnsiStrLastChar(P: PAnsiChar): PAnsiChar;
begin
  Result := StrEnd(P) - 1;
end;

function BytesOf(const S: RawByteString): TBytes;
var
  I: LongInt;
begin
  Result := nil;
  SetLength(Result, Length(S));
  for I := 1 to Length(S) do
    Result[I - 1] := Ord(S[I]);
end;

function BytesToText(const Bytes: TBytes; Start, Count: LongInt): RawByteString;
var
  I: LongInt;
begin
  SetLength(Result, Count);
  for I := 1 to Count do
    Result[I] := Chr(Bytes[Start + I - 1]);
end;

function StringOf(const Bytes: TBytes): UnicodeString;
begin
  Result := TEncoding.Default.GetString(Bytes);
end;

function WideBytesOf(const S: UnicodeString): TBytes;
begin
  Result := TEncoding.Unicode.GetBytes(S);
end;

function WideStringOf(const Bytes: TBytes): UnicodeString;
begin
  Result := TEncoding.Unicode.GetString(Bytes);
end;

function StrByteType(P: PAnsiChar; Index: SizeUInt): TMbcsByteType;
begin
  Result := mbSingleByte;
end;

function StrCharLength(P: PAnsiChar): SizeInt;
begin
  Result := 1;
end;

function StrNextChar(P: PAnsiChar): PAnsiChar;
begin
  Result := P + 1;
end;

function StrBufSize(P: PWideChar): LongWord;
begin
  Result := MemSize(P);
end;
