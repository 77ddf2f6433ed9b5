{ Draws seeded inputs, and prints a digest of the results of each kind of case. Building with
  -dLINES prints the results themselves, to compare with those of Free Pascal. }

{$Q-}{$R-}

type
  TCase = function: string;

var
  Seed: LongWord;

{ From 0 to Count - 1. Draw in statements of their own: the order of operands is not defined. }
function Draw(Count: LongInt): LongInt;
begin
  Seed := Seed xor (Seed shl 13);
  Seed := Seed xor (Seed shr 17);
  Seed := Seed xor (Seed shl 5);
  Result := LongInt(Seed shr 1) mod Count;
end;

{ One to Most of the pieces in a row. }
function Pick(const Pieces: array of string; Most: LongInt = 1): string;
var
  I: LongInt;
begin
  Result := '';
  for I := 0 to Draw(Most) do
    Result := Result + Pieces[Draw(Length(Pieces))];
end;

function DrawBits(Count: LongInt): Int64;
var
  I: LongInt;
begin
  Result := 0;
  for I := 1 to 4 do
    Result := Result shl 16 + Draw(65536);
  Result := Result shr (64 - Count);
end;

{ Of any length and either sign. }
function DrawInteger: Int64;
begin
  Result := DrawBits(1 + Draw(63));
  if Draw(3) = 0 then
    Result := -Result;
end;

{ Short decimals, near halves, and any bits with a binary exponent of up to Range. }
function DrawReal(Range: LongInt): Double;
var
  Bits: Int64;
  Numeral: string;
  Code: LongInt;
begin
  if Draw(2) = 0 then
  begin
    Bits := DrawBits(52);
    Bits := Bits + Int64(1023 - Range + Draw(2 * Range + 1)) shl 52;
    Move(Bits, Result, SizeOf(Result));
  end
  else
  begin
    Numeral := Pick(['0', '1', '2', '5', '7', '9', '25', '99', '00', '4999', '8'], 5);
    Insert('.', Numeral, 2 + Draw(Length(Numeral)));
    Val(Numeral, Result, Code);
  end;
  if Draw(3) = 0 then
    Result := -Result;
end;

function Bits(Value: Double): string;
begin
  Result := HexStr(PInt64(@Value)^, 16);
end;

{ The values, with bars between. }
function Shown(const Values: array of const): string;
var
  I: LongInt;
begin
  Result := '';
  for I := 0 to High(Values) do
  begin
    case Values[I].VType of
      vtInteger: Result := Result + IntToStr(Values[I].VInteger);
      vtInt64: Result := Result + IntToStr(Values[I].VInt64^);
      vtQWord: Result := Result + IntToStr(Values[I].VQWord^);
      vtBoolean: Result := Result + BoolToStr(Values[I].VBoolean, 'T', 'F');
      vtExtended: Result := Result + Bits(Values[I].VExtended^);
      vtChar: Result := Result + Values[I].VChar;
      vtString: Result := Result + Values[I].VString^;
    else
      Result := Result + AnsiString(Values[I].VAnsiString);
    end;
    Result := Result + '|';
  end;
end;

var
  { What a case that raises an exception was given. }
  Given: string;

procedure Run(const Name: string; Count: LongInt; OneCase: TCase);
var
  Digest: LongWord;
  Line: string;
  C: Char;
  I: LongInt;
begin
  Digest := 0;
  for I := 1 to Count do
  begin
    Seed := LongWord(I) * 2654435761;
    Given := '';
    try
      Line := OneCase();
    except
      on E: EConvertError do
        Line := E.Message;
    end;
    Line := Given + ' -> ' + Line;
    for C in Line do
      Digest := (Digest xor Ord(C)) * 16777619;
    {$ifdef LINES}
    WriteLn(Name, ' ', Line.Replace(#10, '\n').Replace(#13, '\r'));
    {$endif}
  end;
  WriteLn(Name, ': ', Count, ' cases, ', HexStr(Digest, 8));
end;
