{ Pointers, arrays and untyped parameters on their way to and from Java. }

type
  JNumber = class external 'java.lang' name 'Number' (JLObject)
  public
    function longValue: Int64;
    function floatValue: Single;
    function doubleValue: Double;
  end;

  JBoxedBoolean = class external 'java.lang' name 'Boolean' (JLObject)
  public
    class function valueOf(Value: Boolean): JBoxedBoolean; static;
    function booleanValue: Boolean;
  end;

  JCharacter = class external 'java.lang' name 'Character' (JLObject)
  public
    class function valueOf(Value: WideChar): JCharacter; static;
    function charValue: WideChar;
  end;

  JBoxedByte = class external 'java.lang' name 'Byte' (JLObject)
  public
    class function valueOf(Value: ShortInt): JBoxedByte; static;
  end;

  JBoxedShort = class external 'java.lang' name 'Short' (JLObject)
  public
    class function valueOf(Value: SmallInt): JBoxedShort; static;
  end;

  JBoxedFloat = class external 'java.lang' name 'Float' (JLObject)
  public
    class function valueOf(Value: Single): JBoxedFloat; static;
  end;

  JBoxedDouble = class external 'java.lang' name 'Double' (JLObject)
  public
    class function valueOf(Value: Double): JBoxedDouble; static;
  end;

{ The array that starts where P points: the one that P points into, or else a copy. }
function fpcArrayAt(P: FpcPtr; Model: JLObject): JLObject;
var
  Span: FpcSpan;
begin
  if P = nil then
    Exit(nil);
  Span := fpcSpanAt(P, 1, Model, False);
  Result := fpcElementsFrom(Span.Data, Span.Start, High(LongInt));
end;

{ Puts back what Java has left in a copy of some elements. }
procedure fpcCopyBack(Changed, Original: JLObject; Start: LongInt);
begin
  if Changed <> Original then
    fpcCopyElements(Changed, 0, Original, Start, ArrayLength(Changed));
end;

function IsBoxedScalar(Value: JLObject): Boolean;
begin
  Result := (Value is JLLong) or (Value is JLInteger) or (Value is JBoxedShort) or
    (Value is JBoxedByte) or (Value is JBoxedDouble) or (Value is JBoxedFloat) or
    (Value is JBoxedBoolean) or (Value is JCharacter);
end;

function BitsOfBox(Value: JLObject): Int64;
begin
  if Value is JBoxedBoolean then
    Result := Ord(JBoxedBoolean(Value).booleanValue)
  else if Value is JCharacter then
    Result := Ord(JCharacter(Value).charValue)
  else if Value is JBoxedDouble then
    Result := JLDouble.doubleToRawLongBits(JNumber(Value).doubleValue)
  else if Value is JBoxedFloat then
    Result := JLFloat.floatToRawIntBits(JNumber(Value).floatValue)
  else
    Result := JNumber(Value).longValue;
end;

{ The variable that an untyped parameter from Java stands for. A scalar has eight bytes. }
function fpcUnbox(Value: JLObject): FpcPtr;
var
  Bits: TJLongArray;
  Reference: TJObjectArray;
begin
  if IsBoxedScalar(Value) then
  begin
    SetLength(Bits, 1);
    Bits[0] := BitsOfBox(Value);
    Result := fpcPointerInto(JLObject(Bits), 0);
  end
  else if (Value is FpcPtr) or (Value is FpcBaseRecordType) or (ArrayLength(Value) >= 0) then
    Result := fpcPtrAt(Value)
  else
  begin
    SetLength(Reference, 1);
    Reference[0] := Value;
    Result := fpcPointerInto(JLObject(Reference), 0);
  end;
end;

{ What the variable that fpcUnbox made of Old now holds. A scalar keeps its class. }
function fpcRebox(Old: JLObject; Variable: FpcPtr): JLObject;
var
  Bits: Int64;
begin
  if (Old is FpcPtr) or (Old is FpcBaseRecordType) or (ArrayLength(Old) >= 0) then
    Exit(Old);
  if not IsBoxedScalar(Old) then
    Exit(TJObjectArray(Variable.Data)[0]);
  Bits := TJLongArray(Variable.Data)[0];
  if Old is JBoxedBoolean then
    Result := JBoxedBoolean.valueOf(Byte(Bits) <> 0)
  else if Old is JCharacter then
    Result := JCharacter.valueOf(WideChar(Word(Bits)))
  else if Old is JBoxedDouble then
    Result := JBoxedDouble.valueOf(JLDouble.longBitsToDouble(Bits))
  else if Old is JBoxedFloat then
    Result := JBoxedFloat.valueOf(JLFloat.intBitsToFloat(LongInt(Bits)))
  else if Old is JBoxedByte then
    Result := JBoxedByte.valueOf(ShortInt(Bits))
  else if Old is JBoxedShort then
    Result := JBoxedShort.valueOf(SmallInt(Bits))
  else if Old is JLInteger then
    Result := JLInteger.valueOf(LongInt(Bits))
  { Long stands for LongInt too, whose sign a write of four bytes leaves behind. }
  else if (BitsOfBox(Old) = LongInt(BitsOfBox(Old))) and (Bits shr 32 = BitsOfBox(Old) shr 32) then
    Result := JLLong.valueOf(LongInt(Bits))
  else
    Result := JLLong.valueOf(Bits);
end;
