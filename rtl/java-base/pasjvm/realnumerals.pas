{ Real numbers to and from text. The C library does the exact arithmetic. }
unit RealNumerals;

{$I settings.inc}{$namespace pasjvm}

interface

type
  { The fewest digits that tell a finite number from its neighbours. The sign is left out. }
  TDigits = class(JLObject)
    Chars: TJCharArray;
    Count: Integer;
    { The power of ten of the first digit. }
    Exponent: Integer;
    constructor Create(Value: Double; IsSingle: Boolean);
    function At(Index: Integer): Char;
    { Keeps so many digits, and rounds halves up. }
    procedure RoundTo(Kept: Integer);
    { The digits with a point after the one at Last, and so many behind it. }
    function WithPoint(Last, Decimals: Integer): JLString;
  end;

function IsFiniteReal(Value: Double): Boolean;
function HasMinus(Value: Double): Boolean;
{ Double.toString and Float.toString. }
function RealNumeral(Value: Double; IsSingle: Boolean): JLString;
{ The text as strtod takes it, or else NumberFormatException. }
function CheckedReal(Text: JLString): TJByteArray;

implementation

uses Natives, Basics, Numerals, Utf8, LangThrowables, LangStrings, LangBuilders;

function IsFiniteReal(Value: Double): Boolean;
begin
  Result := Native.doubleBits(Value) shr 52 and $7FF <> $7FF;
end;

function HasMinus(Value: Double): Boolean;
begin
  Result := Native.doubleBits(Value) < 0;
end;

{ Fewer digits than a normal number is sure to keep only add zeros, so the search starts there. }
function FirstPrecision(Value: Double; IsSingle: Boolean): Integer;
begin
  if IsSingle and (Native.floatBits(Value) shr 23 <> 0) then
    Result := 5
  else if not IsSingle and (Native.doubleBits(Value) shr 52 <> 0) then
    Result := 14
  else
    Result := 1;
end;

function ReadsAs(Text: TJByteArray; Value: Double; IsSingle: Boolean): Boolean;
begin
  if IsSingle then
    Exit(Native.parseFloat(Text) = Value);
  Result := Native.parseDouble(Text) = Value;
end;

constructor TDigits.Create(Value: Double; IsSingle: Boolean);
var
  Text: TJByteArray;
  I: Integer;
begin
  Value := Native.fabs(Value);
  Count := FirstPrecision(Value, IsSingle);
  repeat
    Text := Native.formatReal(Value, Count);
    Inc(Count);
  until ReadsAs(Text, Value, IsSingle);
  SetLength(Chars, Count);
  for I := 0 to Count - 1 do
    Chars[I] := Char(Text[I + Ord(I > 0)]);
  for I := Count + 3 to High(Text) do
    Exponent := 10 * Exponent + Text[I] - Ord('0');
  if Text[Count + 2] = Ord('-') then
    Exponent := -Exponent;
  while (Count > 1) and (Chars[Count - 1] = '0') do
    Dec(Count);
end;

function TDigits.At(Index: Integer): Char;
begin
  if (Index < 0) or (Index >= Count) then
    Exit('0');
  Result := Chars[Index];
end;

procedure TDigits.RoundTo(Kept: Integer);
var
  IsUp: Boolean;
begin
  IsUp := At(Kept) >= '5';
  Count := Larger(0, Smaller(Count, Kept));
  if not IsUp then
    Exit;
  while At(Count - 1) = '9' do
    Dec(Count);
  if Count > 0 then
    Inc(Chars[Count - 1])
  else
  begin
    Chars[0] := '1';
    Count := 1;
    Inc(Exponent);
  end;
end;

function TDigits.WithPoint(Last, Decimals: Integer): JLString;
var
  Text: JStringBuilder;
  I: Integer;
begin
  Text := JStringBuilder.Create;
  for I := Smaller(0, Last) to Last + Decimals do
  begin
    if I = Last + 1 then
      Text.AddChar('.');
    Text.AddChar(At(I));
  end;
  Result := Text.toString;
end;

function RealNumeral(Value: Double; IsSingle: Boolean): JLString;
var
  Digits: TDigits;
  Last: Integer;
begin
  if Value <> Value then
    Exit('NaN');
  Result := 'Infinity';
  if IsFiniteReal(Value) then
  begin
    Digits := TDigits.Create(Value, IsSingle);
    Last := 0;
    if (Digits.Exponent >= -3) and (Digits.Exponent < 7) then
      Last := Digits.Exponent;
    Result := Digits.WithPoint(Last, Larger(1, Digits.Count - 1 - Last));
    if Last <> Digits.Exponent then
      Result := Joined([Result, 'E', Decimal(Digits.Exponent)]);
  end;
  if HasMinus(Value) then
    Result := Joined(['-', Result]);
end;

type
  TRealReader = class(JLObject)
    Text: JLString;
    Position: Integer;
    function Takes(Choices: JLString): Boolean;
    function TakesRun(Choices: JLString): Boolean;
    function TakesNumber: Boolean;
  end;

function TRealReader.Takes(Choices: JLString): Boolean;
begin
  Result := (Position < Text.length) and (Choices.indexOf(Ord(Text.charAt(Position)), 0) >= 0);
  Inc(Position, Ord(Result));
end;

function TRealReader.TakesRun(Choices: JLString): Boolean;
begin
  Result := False;
  while Takes(Choices) do
    Result := True;
end;

function TRealReader.TakesNumber: Boolean;
const
  DecimalDigits = '0123456789';
var
  Digits, Marks: JLString;
  IsHex: Boolean;
begin
  Digits := DecimalDigits;
  Marks := 'eE';
  Result := Takes('0');
  IsHex := Result and Takes('xX');
  if IsHex then
  begin
    Digits := '0123456789abcdefABCDEF';
    Marks := 'pP';
  end;
  Result := TakesRun(Digits) or Result and not IsHex;
  if Takes('.') then
    Result := TakesRun(Digits) or Result;
  if not Takes(Marks) then
    Exit(Result and not IsHex);
  Takes('+-');
  Result := TakesRun(DecimalDigits) and Result;
end;

function CheckedReal(Text: JLString): TJByteArray;
var
  Reader: TRealReader;
  Rest: JLString;
begin
  Text := Methods(Text).trim;
  if Text.isEmpty then
    raise JNumberFormatException.Create('empty String');
  Reader := TRealReader.Create;
  Reader.Text := Text;
  Reader.Takes('+-');
  Rest := Text.substring(Reader.Position);
  if Rest.equals(JLString('NaN')) or Rest.equals(JLString('Infinity')) then
    Exit(Encoded(Text));
  if not Reader.TakesNumber then
    RejectNumeral(Text, 10);
  Result := Encoded(Text.substring(0, Reader.Position));
  Reader.Takes('fFdD');
  if Reader.Position < Text.length then
    RejectNumeral(Text, 10);
end;

end.
