{$mode objfpc}{$H+}
uses
  SysUtils, Variants;

type
  TNoisy = class(TInterfacedObject)
    destructor Destroy; override;
  end;

destructor TNoisy.Destroy;
begin
  WriteLn('freed');
end;

procedure Attempt(Step: LongInt);
var
  V: Variant;
begin
  try
    V := VarArrayCreate([1, 2], varInteger);
    case Step of
      0: V[3] := 1;
      1: V := V[1, 1];
      2: V := V + 1;
      3: V := VarArrayCreate([1, 2], varString);
      4: Write(VarArrayLowBound(V, 2));
      5: VarArrayUnlock(V);
      6: V := V[1][1];
      7: V.Foo;
      8: Write(VarToStr(V));
    end;
  except
    on E: EVariantError do
      WriteLn(E.ClassName, ': ', E.Message);
  end;
end;

procedure Hold;
var
  V, W: Variant;
begin
  V := IUnknown(TNoisy.Create);
  W := VarArrayOf([1]);
  W[0] := V;
  V := 1;
  WriteLn('held');
end;

var
  V, W: Variant;
  Bytes: TBytes;
  Grid: array of array of Double;
  Data: PByte;
  I: LongInt;
  S: string;
  U: UnicodeString;
begin
  Bytes := [1, 2, 3];
  V := Bytes;
  Data := VarArrayLock(V);
  Data[1] := 9;
  VarArrayUnlock(V);
  VarArrayRedim(V, 4);
  V[4] := 300;
  Bytes := V;
  WriteLn(VarTypeAsText(VarType(V)), ' ', Length(Bytes), ' ', Bytes[1], ' ', Bytes[4]);
  Grid := [[1, 2, 3], [4, 5, 6]];
  V := Grid;
  W := V;
  V[1, 0] := '7.5';
  Grid := V;
  WriteLn(VarArrayDimCount(V), VarArrayHighBound(V, 2), ' ', W[1, 0], ' ', Grid[1, 0]:0:1);
  V := VarArrayCreate([0, 1], varOleStr);
  V[1] := 12;
  WriteLn('[', V[0], '] ', V[1] + V[1]);
  for I := 0 to 8 do
    Attempt(I);
  Hold;
  I := 41;
  V := Unassigned;
  TVarData(V).VType := varInteger or varByRef;
  TVarData(V).VPointer := @I;
  Inc(I);
  WriteLn(V + 0, ' ', VarIsByRef(V), ' ', VarTypeDeRef(V), ' ', Format('%s', [V]));
  S := StringOfChar('a', 3);
  U := UnicodeString(S);
  V := S;
  W := U;
  S[1] := 'b';
  S := S + 'c';
  U[1] := 'b';
  WriteLn(V, ' ', W, ' ', AnsiString(TVarData(V).VString), ' ', TVarData(W).VOleStr[1]);
  NullStrictConvert := False;
  NullAsStringValue := 'none';
  NullMagnitudeRule := ncrStrict;
  V := Null;
  WriteLn(V, ' ', LongInt(V), ' ', V < 1, ' ', V = Null, ' ', VarIsEmptyParam(EmptyParam));
end.
