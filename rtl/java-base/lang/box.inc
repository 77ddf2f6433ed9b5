{ What the boxes of all numbers do alike. }

constructor TBox.Create(Value: TValue);
begin
  Held := Value;
end;

class function TBox.valueOf(Text: JLString): TBox;
begin
  Result := valueOf(Parse(Text));
end;

function TBox.floatValue: Single;
begin
  Result := Held;
end;

function TBox.doubleValue: Double;
begin
  Result := Held;
end;

function TBox.compareTo(Other: TBox): Integer;
begin
  Result := compare(Held, Other.Held);
end;

function TBox.compareTo(Other: JLObject): Integer;
begin
  Result := compareTo(TBox(Other));
end;

function TBox.equals(Other: JLObject): Boolean;
begin
  Result := (Other is TBox) and (compareTo(TBox(Other)) = 0);
end;

function TBox.hashCode: Integer;
begin
  Result := hashCode(Held);
end;

function TBox.toString: JLString;
begin
  Result := toString(Held);
end;

{$if Width >= 32}
class function TBox.sum(A, B: TValue): TValue;
begin
  Result := A + B;
end;

class function TBox.min(A, B: TValue): TValue;
begin
  Result := JMath.min(A, B);
end;

class function TBox.max(A, B: TValue): TValue;
begin
  Result := JMath.max(A, B);
end;
{$endif}
