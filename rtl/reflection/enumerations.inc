type
  TSetBits = array[0..31] of Byte;
  TAlias = record
    Info: PTypeInfo;
    Name: AnsiString;
    Value: LongInt;
  end;

var
  Aliases: array of TAlias;

function GetEnumNameCount(Info: PTypeInfo): SizeInt;
begin
  Result := Length(GetTypeData(Info)^.fpcNames);
end;

function GetEnumName(Info: PTypeInfo; Value: LongInt): AnsiString;
begin
  if GetEnumNameCount(Info) = 0 then
    Exit(IntToStr(Value));
  if Info^.Kind = tkBool then
    Exit(BooleanIdents[Value <> 0]);
  Dec(Value, Info^.Least);
  if (Value < 0) or (Value >= GetEnumNameCount(Info)) then
    Exit('');
  Result := GetTypeData(Info)^.fpcNames[Value];
end;

function GetEnumValue(Info: PTypeInfo; const Name: AnsiString): LongInt;
var
  I: LongInt;
begin
  for I := 0 to GetEnumNameCount(Info) - 1 do
    if SameText(GetTypeData(Info)^.fpcNames[I], Name) then
      Exit(I + Info^.Least * Ord(Info^.Kind <> tkBool));
  Result := GetEnumeratedAliasValue(Info, Name);
end;

procedure AddEnumElementAliases(Info: PTypeInfo; const Names: array of AnsiString;
  First: LongInt);
var
  Added: TAlias;
  Name: AnsiString;
begin
  if (Info^.Kind <> tkEnumeration) or (First < Info^.Least) or
    (First + High(Names) > Info^.Most) then
    raise EArgumentException.CreateFmt('The aliases do not fit type %s', [Info^.Name]);
  Added.Info := Info;
  Added.Value := First;
  for Name in Names do
  begin
    Added.Name := Name;
    Insert(Added, Aliases, Length(Aliases));
    Inc(Added.Value);
  end;
end;

procedure RemoveEnumElementAliases(Info: PTypeInfo);
var
  I: LongInt;
begin
  for I := High(Aliases) downto 0 do
    if Aliases[I].Info = Info then
      Delete(Aliases, I, 1);
end;

function GetEnumeratedAliasValue(Info: PTypeInfo; const Name: AnsiString): LongInt;
var
  Alias: TAlias;
begin
  for Alias in Aliases do
    if (Alias.Info = Info) and SameText(Alias.Name, Name) then
      Exit(Alias.Value);
  Result := -1;
end;

function KnownEnumValue(Info: PTypeInfo; const Name: AnsiString): LongInt;
begin
  Result := GetEnumValue(Info, Name);
  if (Result < 0) and not TryStrToInt(Name, Result) then
    raise EPropertyError.CreateFmt('Unknown enumeration value: "%s"', [Name]);
end;

{ The element that a set's first bit stands for. Only a packed set drops its leading bytes. }
function FirstBit(Info: PTypeInfo): LongInt;
begin
  Result := Ord(Info^.Most >= 8 * Info^.Size) * (Info^.Least and not 7);
end;

function SetToString(Info: PTypeInfo; Value: Pointer; Brackets: Boolean): AnsiString;
var
  Element, Bit: LongInt;
begin
  Result := '';
  for Element := Info^.Least to Info^.Most do
  begin
    Bit := Element - FirstBit(Info);
    if Odd(PByte(Value)[Bit div 8] shr (Bit mod 8)) then
      Result := Result + BoolToStr(Result = '', '', ',') + GetEnumName(Info^.Related, Element);
  end;
  if Brackets then
    Result := '[' + Result + ']';
end;

function SetToString(Info: PTypeInfo; Value: LongInt; Brackets: Boolean): AnsiString;
var
  Bits: TSetBits;
begin
  Bits := Default(TSetBits);
  Move(Value, Bits, SizeOf(Value));
  Result := SetToString(Info, @Bits, Brackets);
end;

function SetToString(Prop: PPropInfo; Value: Pointer; Brackets: Boolean): AnsiString;
begin
  Result := SetToString(Prop^.PropType, Value, Brackets);
end;

function SetToString(Prop: PPropInfo; Value: LongInt; Brackets: Boolean): AnsiString;
begin
  Result := SetToString(Prop^.PropType, Value, Brackets);
end;

procedure StringToSet(Info: PTypeInfo; const S: AnsiString; Value: Pointer);
var
  Name: AnsiString;
  Bit: LongInt;
begin
  FillChar(Value^, Info^.Size, 0);
  for Name in S.Split(['[', ']', ',', ' '], TStringSplitOptions.ExcludeEmpty) do
  begin
    Bit := KnownEnumValue(Info^.Related, Name) - FirstBit(Info);
    if (Bit >= 0) and (Bit < 8 * Info^.Size) then
      PByte(Value)[Bit div 8] := PByte(Value)[Bit div 8] or (1 shl (Bit mod 8));
  end;
end;

function StringToSet(Info: PTypeInfo; const S: AnsiString): LongInt;
var
  Bits: TSetBits;
begin
  Bits := Default(TSetBits);
  StringToSet(Info, S, @Bits);
  Move(Bits, Result, SizeOf(Result));
end;

procedure StringToSet(Prop: PPropInfo; const S: AnsiString; Value: Pointer);
begin
  StringToSet(Prop^.PropType, S, Value);
end;

function StringToSet(Prop: PPropInfo; const S: AnsiString): LongInt;
begin
  Result := StringToSet(Prop^.PropType, S);
end;
