function IntToStr(Value: LongInt): AnsiString;
begin
  Result := fpcStrInteger(Value, 0);
end;

function IntToStr(Value: Int64): AnsiString;
begin
  Result := fpcStrInteger(Value, 0);
end;

function IntToStr(Value: QWord): AnsiString;
begin
  Result := fpcStrUnsigned(Value, 0);
end;

function UIntToStr(Value: LongWord): AnsiString;
begin
  Result := fpcStrInteger(Value, 0);
end;

function UIntToStr(Value: QWord): AnsiString;
begin
  Result := fpcStrUnsigned(Value, 0);
end;

function IntToHex(Value: QWord; Digits: LongInt): AnsiString;
begin
  Result := ZeroPadded(HexStr(Value, BsrQWord(Value or 1) div 4 + 1), Digits);
end;

function IntToHex(Value: Int64; Digits: LongInt): AnsiString;
begin
  Result := IntToHex(QWord(Value), Digits);
end;

function IntToHex(Value, Digits: LongInt): AnsiString;
begin
  Result := IntToHex(QWord(LongWord(Value)), Digits);
end;

function IntToHex(Value: ShortInt): AnsiString;
begin
  Result := HexStr(Value, 2);
end;

function IntToHex(Value: Byte): AnsiString;
begin
  Result := HexStr(Value, 2);
end;

function IntToHex(Value: SmallInt): AnsiString;
begin
  Result := HexStr(Value, 4);
end;

function IntToHex(Value: Word): AnsiString;
begin
  Result := HexStr(Value, 4);
end;

function IntToHex(Value: LongInt): AnsiString;
begin
  Result := HexStr(Value, 8);
end;

function IntToHex(Value: LongWord): AnsiString;
begin
  Result := HexStr(Value, 8);
end;

function IntToHex(Value: Int64): AnsiString;
begin
  Result := HexStr(Value, 16);
end;

function IntToHex(Value: QWord): AnsiString;
begin
  Result := HexStr(Value, 16);
end;

function TryStrToInt(const S: AnsiString; out Value: LongInt): Boolean;
var
  Code: LongInt;
begin
  Value := LongInt(fpcValInteger(S, SizeOf(Value), Code));
  Result := Code = 0;
end;

function TryStrToInt64(const S: AnsiString; out Value: Int64): Boolean;
var
  Code: LongInt;
begin
  Value := fpcValInteger(S, SizeOf(Value), Code);
  Result := Code = 0;
end;

function TryStrToDWord(const S: AnsiString; out Value: LongWord): Boolean;
var
  Code: LongInt;
begin
  Value := LongWord(fpcValUnsigned(S, SizeOf(Value), Code));
  Result := Code = 0;
end;

function TryStrToQWord(const S: AnsiString; out Value: QWord): Boolean;
var
  Code: LongInt;
begin
  Value := fpcValUnsigned(S, SizeOf(Value), Code);
  Result := Code = 0;
end;

function TryStrToUInt(const S: AnsiString; out Value: LongWord): Boolean;
begin
  Result := TryStrToDWord(S, Value);
end;

function TryStrToUInt64(const S: AnsiString; out Value: QWord): Boolean;
begin
  Result := TryStrToQWord(S, Value);
end;

function StrToInt(const S: AnsiString): LongInt;
begin
  if not TryStrToInt(S, Result) then
    ConvertError(SInvalidInteger, [S]);
end;

function StrToInt64(const S: AnsiString): Int64;
begin
  if not TryStrToInt64(S, Result) then
    ConvertError(SInvalidInteger, [S]);
end;

function StrToDWord(const S: AnsiString): LongWord;
begin
  if not TryStrToDWord(S, Result) then
    ConvertError(SInvalidInteger, [S]);
end;

function StrToQWord(const S: AnsiString): QWord;
begin
  if not TryStrToQWord(S, Result) then
    ConvertError(SInvalidInteger, [S]);
end;

function StrToUInt(const S: AnsiString): LongWord;
begin
  Result := StrToDWord(S);
end;

function StrToUInt64(const S: AnsiString): QWord;
begin
  Result := StrToQWord(S);
end;

function StrToIntDef(const S: AnsiString; Default: LongInt): LongInt;
begin
  if not TryStrToInt(S, Result) then
    Result := Default;
end;

function StrToInt64Def(const S: AnsiString; Default: Int64): Int64;
begin
  if not TryStrToInt64(S, Result) then
    Result := Default;
end;

function StrToDWordDef(const S: AnsiString; Default: LongWord): LongWord;
begin
  if not TryStrToDWord(S, Result) then
    Result := Default;
end;

function StrToQWordDef(const S: AnsiString; Default: QWord): QWord;
begin
  if not TryStrToQWord(S, Result) then
    Result := Default;
end;

function StrToUIntDef(const S: AnsiString; Default: LongWord): LongWord;
begin
  Result := StrToDWordDef(S, Default);
end;

function StrToUInt64Def(const S: AnsiString; Default: QWord): QWord;
begin
  Result := StrToQWordDef(S, Default);
end;

function BCDToInt(Value: LongInt): LongInt;
var
  Digits: AnsiString;
begin
  Digits := IntToHex(Value, 2);
  if Value and $F > 9 then
    SetLength(Digits, Length(Digits) - 1);
  if not TryStrToInt(Digits, Result) then
    ConvertError(SInvalidBCD, [Value]);
  if Value and $F in [$B, $D] then
    Result := -Result;
end;

procedure EnsureBoolStrs;
begin
  if TrueBoolStrs = nil then
    TrueBoolStrs := ['True'];
  if FalseBoolStrs = nil then
    FalseBoolStrs := ['False'];
end;

function IsOneOf(const S: AnsiString; const Spellings: array of AnsiString): Boolean;
var
  I: LongInt;
begin
  for I := 0 to High(Spellings) do
    if SameText(S, Spellings[I]) then
      Exit(True);
  Result := False;
end;

function BoolToStr(B: Boolean; UseBoolStrs: Boolean): AnsiString;
begin
  if not UseBoolStrs then
    Exit(BoolToStr(B, '-1', '0'));
  EnsureBoolStrs;
  Result := BoolToStr(B, TrueBoolStrs[0], FalseBoolStrs[0]);
end;

function BoolToStr(B: Boolean; const TrueS, FalseS: AnsiString): AnsiString;
begin
  if B then
    Exit(TrueS);
  Result := FalseS;
end;

function TryStrToBool(const S: AnsiString; out Value: Boolean;
  const Settings: TFormatSettings): Boolean;
var
  Number: Double;
begin
  EnsureBoolStrs;
  Result := True;
  if TryStrToFloat(S, Number, Settings) then
    Value := Number <> 0
  else
  begin
    Value := IsOneOf(S, TrueBoolStrs);
    Result := Value or IsOneOf(S, FalseBoolStrs);
  end;
end;

function TryStrToBool(const S: AnsiString; out Value: Boolean): Boolean;
begin
  Result := TryStrToBool(S, Value, DefaultFormatSettings);
end;

function StrToBool(const S: AnsiString; const Settings: TFormatSettings): Boolean;
begin
  if not TryStrToBool(S, Result, Settings) then
    ConvertError(SInvalidBoolean, [S]);
end;

function StrToBool(const S: AnsiString): Boolean;
begin
  Result := StrToBool(S, DefaultFormatSettings);
end;

function StrToBoolDef(const S: AnsiString; Default: Boolean): Boolean;
begin
  if not TryStrToBool(S, Result) then
    Result := Default;
end;
