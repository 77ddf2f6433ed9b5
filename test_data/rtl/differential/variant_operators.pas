{ Every operator and conversion on Variants of every type. }
{$mode objfpc}{$H+}
uses
  CWString, SysUtils, Variants;

{$I cases.inc}

const
  Targets: array[0..17] of TVarType = (varEmpty, varNull, varSmallInt, varInteger, varSingle,
    varDouble, varCurrency, varDate, varOleStr, varBoolean, varShortInt, varByte, varWord,
    varLongWord, varInt64, varQWord, varString, varVariant);

var
  Samples: array of Variant;
  A, B: Variant;
  Operation: LongInt;

procedure Add(const Value: Variant; VType: TVarType = varVariant);
begin
  SetLength(Samples, Length(Samples) + 1);
  Samples[High(Samples)] := Value;
  if VType <> varVariant then
    Samples[High(Samples)] := VarAsType(Value, VType);
end;

function Described(const V: Variant): string;
begin
  Result := VarTypeAsText(VarType(V)) + ':' + VarToStr(V);
end;

function Failure: string;
begin
  Result := ExceptObject.ClassName + ':' + Exception(ExceptObject).Message;
end;

procedure DrawInputs(Operations: LongInt);
begin
  A := Samples[Draw(Length(Samples))];
  B := Samples[Draw(Length(Samples))];
  Operation := Draw(Operations);
  Given := Shown([Operation, Described(A), Described(B)]);
end;

function Arithmetic: string;
begin
  DrawInputs(12);
  { Dividing by zero is left out: it ends the program in Free Pascal. }
  if (Operation in [3..5]) and (VarIsEmpty(A) or VarIsEmpty(B) or (VarToStr(B) = 'False') or
    ((Operation > 3) and (VarToStr(B) = '0.123456'))) then
    Exit('');
  try
    case Operation of
      0: A := A + B;
      1: A := A - B;
      2: A := A * B;
      3: A := A / B;
      4: A := A div B;
      5: A := A mod B;
      6: A := A shl Variant(3);
      7: A := A shr Variant(1);
      8: A := A and B;
      9: A := A or B;
      10: A := A xor B;
      { Free Pascal rounds any other base first. }
      11: if VarIsOrdinal(A) and (VarType(A) <> varInt64) then
        A := A ** Variant(2);
    end;
    Result := Described(A);
  except
    Result := Failure;
  end;
end;

function Unary: string;
begin
  DrawInputs(2);
  Given := Shown([Operation, Described(A)]);
  try
    if Operation = 0 then
      Result := Described(-A)
    else
      Result := Described(not A);
  except
    Result := Failure;
  end;
end;

function Comparison: string;
begin
  DrawInputs(1);
  try
    Result := Shown([A = B, A <> B, A < B, A <= B, A > B, A >= B, Ord(VarCompareValue(A, B)),
      VarSameValue(A, B)]);
  except
    Result := Failure;
  end;
end;

function Conversion: string;
begin
  DrawInputs(Length(Targets));
  Given := Shown([VarTypeAsText(Targets[Operation]), Described(A)]);
  try
    Result := Described(VarAsType(A, Targets[Operation]));
  except
    Result := Failure;
  end;
end;

begin
  Add(Unassigned);
  Add(Null);
  Add(True);
  Add(False);
  Add(-7, varShortInt);
  Add(200, varByte);
  Add(-300, varSmallInt);
  Add(60000, varWord);
  Add(2000000000, varInteger);
  Add(3000000000, varLongWord);
  Add(5, varInt64);
  Add(-200000000000000);
  Add(6, varQWord);
  Add(1.5, varSingle);
  Add(2.5, varDouble);
  Add(0.123456, varDouble);
  Add(3.25, varCurrency);
  Add(36526.5, varDate);
  Add('45');
  Add('1.5');
  Add('True');
  Add('abc');
  Add('34', varOleStr);
  Run('Arithmetic', 15000, @Arithmetic);
  Run('Unary', 500, @Unary);
  Run('Comparison', 4000, @Comparison);
  Run('Conversion', 4000, @Conversion);
end.
