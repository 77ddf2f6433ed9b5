{ Classes, tagged values and exceptions: a tree-walking interpreter. }
program evaluator;

{$mode objfpc}{$H+}

uses
  SysUtils;

type
  EScript = class(Exception);

  TKind = (vkNumber, vkFlag, vkText);
  TValue = record
    Text: string;
    case Kind: TKind of
      vkNumber: (Number: Int64);
      vkFlag: (Flag: Boolean);
  end;

  TScope = class
  private
    FNames: array of string;
    FValues: array of TValue;
    FOuter: TScope;
  public
    constructor Create(Outer: TScope);
    procedure Define(const Name: string; const Value: TValue);
    procedure Assign(const Name: string; const Value: TValue);
    function Lookup(const Name: string): TValue;
  end;

  TNode = class
    function Evaluate(Scope: TScope): TValue; virtual; abstract;
  end;

  TLiteral = class(TNode)
    Value: TValue;
    function Evaluate(Scope: TScope): TValue; override;
  end;

  TName = class(TNode)
    Name: string;
    function Evaluate(Scope: TScope): TValue; override;
  end;

  TAssignment = class(TName)
    Source: TNode;
    function Evaluate(Scope: TScope): TValue; override;
  end;

  TPair = class(TNode)
    Left, Right: TNode;
    constructor Create(ALeft, ARight: TNode);
  end;

  TOperation = class(TPair)
    Symbol: Char;
    function Evaluate(Scope: TScope): TValue; override;
  end;

  TSequence = class(TPair)
    function Evaluate(Scope: TScope): TValue; override;
  end;

  TLoop = class(TPair)
    function Evaluate(Scope: TScope): TValue; override;
  end;

  TAttempt = class(TPair)
    function Evaluate(Scope: TScope): TValue; override;
  end;

  TChoice = class(TPair)
    Condition: TNode;
    function Evaluate(Scope: TScope): TValue; override;
  end;

  TCall = class(TNode)
    Argument: TNode;
    function Evaluate(Scope: TScope): TValue; override;
  end;

var
  Globals: TScope;
  FunctionBody: TNode;

function NumberValue(Number: Int64): TValue;
begin
  Result.Kind := vkNumber;
  Result.Number := Number;
end;

function FlagValue(Flag: Boolean): TValue;
begin
  Result.Kind := vkFlag;
  Result.Flag := Flag;
end;

function AsNumber(const Value: TValue): Int64;
begin
  if Value.Kind <> vkNumber then
    raise EScript.Create('not a number: ' + Value.Text);
  Result := Value.Number;
end;

constructor TScope.Create(Outer: TScope);
begin
  inherited Create;
  FOuter := Outer;
end;

procedure TScope.Define(const Name: string; const Value: TValue);
begin
  SetLength(FNames, Length(FNames) + 1);
  SetLength(FValues, Length(FValues) + 1);
  FNames[High(FNames)] := Name;
  FValues[High(FValues)] := Value;
end;

procedure TScope.Assign(const Name: string; const Value: TValue);
var
  i: Integer;
begin
  for i := 0 to High(FNames) do
    if FNames[i] = Name then
    begin
      FValues[i] := Value;
      Exit;
    end;
  Define(Name, Value);
end;

function TScope.Lookup(const Name: string): TValue;
var
  i: Integer;
begin
  for i := 0 to High(FNames) do
    if FNames[i] = Name then
      Exit(FValues[i]);
  if FOuter = nil then
    raise EScript.Create('unknown name ' + Name);
  Result := FOuter.Lookup(Name);
end;

constructor TPair.Create(ALeft, ARight: TNode);
begin
  inherited Create;
  Left := ALeft;
  Right := ARight;
end;

function TLiteral.Evaluate(Scope: TScope): TValue;
begin
  Result := Value;
end;

function TName.Evaluate(Scope: TScope): TValue;
begin
  Result := Scope.Lookup(Name);
end;

function TAssignment.Evaluate(Scope: TScope): TValue;
begin
  Result := Source.Evaluate(Scope);
  Scope.Assign(Name, Result);
end;

function TOperation.Evaluate(Scope: TScope): TValue;
var
  a, b: Int64;
begin
  a := AsNumber(Left.Evaluate(Scope));
  b := AsNumber(Right.Evaluate(Scope));
  case Symbol of
    '+': Result := NumberValue(a + b);
    '-': Result := NumberValue(a - b);
    '*': Result := NumberValue(a * b);
    '<': Result := FlagValue(a < b);
  else
    if b = 0 then
      raise EScript.Create('division by zero');
    Result := NumberValue(a mod b);
  end;
end;

function TSequence.Evaluate(Scope: TScope): TValue;
begin
  Left.Evaluate(Scope);
  Result := Right.Evaluate(Scope);
end;

function TLoop.Evaluate(Scope: TScope): TValue;
begin
  Result := FlagValue(False);
  while Left.Evaluate(Scope).Flag do
    Result := Right.Evaluate(Scope);
end;

function TAttempt.Evaluate(Scope: TScope): TValue;
begin
  try
    Result := Left.Evaluate(Scope);
  except
    on E: EScript do
    begin
      Scope.Assign('error', NumberValue(Length(E.Message)));
      Result := Right.Evaluate(Scope);
    end;
  end;
end;

function TChoice.Evaluate(Scope: TScope): TValue;
begin
  if Condition.Evaluate(Scope).Flag then
    Result := Left.Evaluate(Scope)
  else
    Result := Right.Evaluate(Scope);
end;

function TCall.Evaluate(Scope: TScope): TValue;
var
  Inner: TScope;
begin
  Inner := TScope.Create(Globals);
  try
    Inner.Define('n', Argument.Evaluate(Scope));
    Result := FunctionBody.Evaluate(Inner);
  finally
    Inner.Free;
  end;
end;

function Num(Number: Int64): TLiteral;
begin
  Result := TLiteral.Create;
  Result.Value := NumberValue(Number);
end;

function Get(const Name: string): TName;
begin
  Result := TName.Create;
  Result.Name := Name;
end;

function Put(const Name: string; Source: TNode): TAssignment;
begin
  Result := TAssignment.Create;
  Result.Name := Name;
  Result.Source := Source;
end;

function Op(Left: TNode; Symbol: Char; Right: TNode): TOperation;
begin
  Result := TOperation.Create(Left, Right);
  Result.Symbol := Symbol;
end;

function Call(Argument: TNode): TCall;
begin
  Result := TCall.Create;
  Result.Argument := Argument;
end;

var
  Fibonacci: TChoice;
  Risky, Step: TNode;
begin
  Globals := TScope.Create(nil);
  Fibonacci := TChoice.Create(Get('n'),
    Op(Call(Op(Get('n'), '-', Num(1))), '+', Call(Op(Get('n'), '-', Num(2)))));
  Fibonacci.Condition := Op(Get('n'), '<', Num(2));
  FunctionBody := Fibonacci;
  WriteLn('fibonacci ', AsNumber(Call(Num(31)).Evaluate(Globals)));

  Globals.Define('count', NumberValue(0));
  Globals.Define('total', NumberValue(0));
  Risky := TAttempt.Create(Op(Get('count'), '%', Op(Get('count'), '%', Num(100))), Get('error'));
  Step := TSequence.Create(
    Put('total', Op(Op(Op(Get('total'), '*', Num(3)), '+', Risky), '%', Num(1000003))),
    Put('count', Op(Get('count'), '+', Num(1))));
  TLoop.Create(Op(Get('count'), '<', Num(4000000)), Step).Evaluate(Globals);
  WriteLn('total ', AsNumber(Globals.Lookup('total')));
end.
