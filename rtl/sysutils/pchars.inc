function StrLen(P: PCharacter): SizeInt;
begin
  Result := 0;
  if P <> nil then
    while P[Result] <> #0 do
      Inc(Result);
end;

function StrEnd(P: PCharacter): PCharacter;
begin
  Result := P + StrLen(P);
end;

function StrMove(Dest, Source: PCharacter; Count: SizeInt): PCharacter;
begin
  if Count > 0 then
    Move(Source^, Dest^, Count * SizeOf(TCharacter));
  Result := Dest;
end;

function StrLCopy(Dest, Source: PCharacter; MaxLen: SizeInt): PCharacter;
var
  Count: SizeInt;
begin
  Count := 0;
  while (Source <> nil) and (Count < MaxLen) and (Source[Count] <> #0) do
    Inc(Count);
  Result := StrMove(Dest, Source, Count);
  Dest[Count] := #0;
end;

function StrCopy(Dest, Source: PCharacter): PCharacter;
begin
  Result := StrLCopy(Dest, Source, MaxLongInt);
end;

function StrECopy(Dest, Source: PCharacter): PCharacter;
begin
  Result := StrEnd(StrCopy(Dest, Source));
end;

function StrPCopy(Dest: PCharacter; const Source: TText): PCharacter;
begin
  Result := StrPLCopy(Dest, Source, Length(Source));
end;

function StrPLCopy(Dest: PCharacter; const Source: TText; MaxLen: SizeUInt): PCharacter;
begin
  if MaxLen > Length(Source) then
    MaxLen := Length(Source);
  Result := StrMove(Dest, PCharacter(Source), MaxLen);
  Dest[MaxLen] := #0;
end;

function StrPas(P: PCharacter): TText;
begin
  Result := P;
end;

function StrCat(Dest, Source: PCharacter): PCharacter;
begin
  Result := StrLCat(Dest, Source, MaxLongInt);
end;

function StrLCat(Dest, Source: PCharacter; MaxLen: SizeInt): PCharacter;
begin
  StrLCopy(StrEnd(Dest), Source, MaxLen - StrLen(Dest));
  Result := Dest;
end;

function CompareCharacters(S1, S2: PCharacter; MaxLen: SizeInt; IgnoreCase: Boolean): SizeInt;
  overload;
var
  I: SizeInt;
begin
  Result := 0;
  for I := 0 to MaxLen - 1 do
  begin
    if IgnoreCase then
      Result := Ord(UpCase(S1[I])) - Ord(UpCase(S2[I]))
    else
      Result := Ord(S1[I]) - Ord(S2[I]);
    if (Result <> 0) or (S1[I] = #0) then
      Exit;
  end;
end;

function StrComp(S1, S2: PCharacter): SizeInt;
begin
  Result := CompareCharacters(S1, S2, MaxLongInt, False);
end;

function StrLComp(S1, S2: PCharacter; MaxLen: SizeInt): SizeInt;
begin
  Result := CompareCharacters(S1, S2, MaxLen, False);
end;

function StrIComp(S1, S2: PCharacter): SizeInt;
begin
  Result := CompareCharacters(S1, S2, MaxLongInt, True);
end;

function StrLIComp(S1, S2: PCharacter; MaxLen: SizeInt): SizeInt;
begin
  Result := CompareCharacters(S1, S2, MaxLen, True);
end;

function StrScan(P: PCharacter; C: TCharacter): PCharacter;
var
  I: SizeInt;
begin
  if P = nil then
    Exit(nil);
  I := 0;
  while P[I] <> C do
  begin
    if P[I] = #0 then
      Exit(nil);
    Inc(I);
  end;
  Result := P + I;
end;

function StrRScan(P: PCharacter; C: TCharacter): PCharacter;
var
  I: SizeInt;
begin
  if P <> nil then
    for I := StrLen(P) downto 0 do
      if P[I] = C then
        Exit(P + I);
  Result := nil;
end;

function StrPos(P, Part: PCharacter): PCharacter;
var
  Size: SizeInt;
begin
  Size := StrLen(Part);
  if Size = 0 then
    Exit(nil);
  Result := StrScan(P, Part^);
  while (Result <> nil) and (StrLComp(Result, Part, Size) <> 0) do
    Result := StrScan(Result + 1, Part^);
end;

function StrUpper(P: PCharacter): PCharacter;
begin
  Result := StrPCopy(P, UpCase(StrPas(P)));
end;

function StrLower(P: PCharacter): PCharacter;
begin
  Result := StrPCopy(P, System.LowerCase(StrPas(P)));
end;

function StrNew(P: PCharacter): PCharacter;
begin
  if StrLen(P) = 0 then
    Exit(nil);
  GetMem(Result, (StrLen(P) + 1) * SizeOf(TCharacter));
  StrCopy(Result, P);
end;

procedure StrDispose(P: PCharacter);
begin
  FreeMem(P);
end;
