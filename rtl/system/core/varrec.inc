{ The items of an "array of const". }

function fpcVarRecInteger(Value: LongInt): TVarRec;
begin
  Result.VType := vtInteger;
  Result.VInteger := Value;
end;

function fpcVarRecBoolean(Value: Boolean): TVarRec;
begin
  Result.VType := vtBoolean;
  Result.VBoolean := Value;
end;

function fpcVarRecChar(Value: Char): TVarRec;
begin
  Result.VType := vtChar;
  Result.VChar := Value;
end;

function fpcVarRecWideChar(Value: WideChar): TVarRec;
begin
  Result.VType := vtWideChar;
  Result.VWideChar := Value;
end;

function fpcVarRecPointer(Value: Pointer): TVarRec;
begin
  Result.VType := vtPointer;
  Result.VPointer := Value;
end;

function fpcVarRecPChar(Value: PChar): TVarRec;
begin
  Result.VType := vtPChar;
  Result.VPChar := Value;
end;

function fpcVarRecPWideChar(Value: PWideChar): TVarRec;
begin
  Result.VType := vtPWideChar;
  Result.VPWideChar := Value;
end;

function fpcVarRecObject(Value: TObject): TVarRec;
begin
  Result.VType := vtObject;
  Result.VObject := Value;
end;

function fpcVarRecClass(Value: TClass): TVarRec;
begin
  Result.VType := vtClass;
  Result.VClass := Value;
end;

function fpcVarRecAnsiString(const Value: RawByteString): TVarRec;
begin
  Result.VType := vtAnsiString;
  Result.VAnsiString := Pointer(Value);
end;

function fpcVarRecUnicodeString(const Value: UnicodeString): TVarRec;
begin
  Result.VType := vtUnicodeString;
  Result.VUnicodeString := Pointer(Value);
end;

function fpcVarRecInterface(const Value: IUnknown): TVarRec;
begin
  Result.VType := vtInterface;
  Result.VInterface := Pointer(Value);
end;

function fpcVarRecExtended(Value: Extended): TVarRec;
var
  Held: PExtended;
begin
  New(Held);
  Held^ := Value;
  Result.VType := vtExtended;
  Result.VExtended := Held;
end;

function fpcVarRecCurrency(Value: Currency): TVarRec;
var
  Held: PCurrency;
begin
  New(Held);
  Held^ := Value;
  Result.VType := vtCurrency;
  Result.VCurrency := Held;
end;

function fpcVarRecInt64(Value: Int64): TVarRec;
var
  Held: PInt64;
begin
  New(Held);
  Held^ := Value;
  Result.VType := vtInt64;
  Result.VInt64 := Held;
end;

function fpcVarRecQWord(Value: QWord): TVarRec;
var
  Held: PQWord;
begin
  New(Held);
  Held^ := Value;
  Result.VType := vtQWord;
  Result.VQWord := Held;
end;

function fpcVarRecString(const Value: ShortString): TVarRec;
var
  Held: PShortString;
begin
  New(Held);
  Held^ := Value;
  Result.VType := vtString;
  Result.VString := Held;
end;
