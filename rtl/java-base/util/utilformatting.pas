{ String.format and printf. }
unit UtilFormatting;

{$I settings.inc}{$namespace java.util}

interface

uses LangThrowables;

type
  JIllegalFormatException = class(JIllegalArgumentException) end;
  JIllegalFormatConversionException = class(JIllegalFormatException) end;
  JMissingFormatArgumentException = class(JIllegalFormatException) end;
  JUnknownFormatConversionException = class(JIllegalFormatException) end;

function FormattedText(Pattern: JLString; Arguments: TJObjectArray): JLString;

implementation

uses
  Basics, Numerals, RealNumerals, LangStrings, LangBuilders, LangNumbers, LangCharacters, LangBytes,
  LangShorts, LangIntegers, LangLongs, LangFloats, LangDoubles;

type
  TFormatter = class(JLObject)
    Pattern: JLString;
    Arguments: TJObjectArray;
    Position, NextOrdinary, Chosen: Integer;
    { Of the specifier being read. A missing width or precision is -1. }
    Start, Width, Precision: Integer;
    Flags: JLString;
    Conversion: Char;
    function Peek: Char;
    function Takes(Choices: JLString): Boolean;
    function TakeNumber: Integer;
    function Has(Flag: Char): Boolean;
    procedure ReadSpecifier;
    function Argument: JLObject;
    procedure Demand(Fits: Boolean);
    function Shortened(Text: JLString): JLString;
    { Adds the sign, the commas and the zeros to a number. }
    function Signed(Digits: JLString; IsNegative: Boolean): JLString;
    function Padded(Before, Digits: JLString): JLString;
    function WholeText(Radix: Integer; Prefix: JLString): JLString;
    function RealText(Style: Char): JLString;
    function CharacterText: JLString;
    function Converted(Style: Char): JLString;
    function Field: JLString;
    function Run: JLString;
  end;

function Filling(Filler: JLString; Count: Integer): JLString;
begin
  Result := Methods(Filler).&repeat(Larger(0, Count));
end;

function IsTrue(Value: JLObject): Boolean;
begin
  if Value is JBoolean then Result := JBoolean(Value).Held else Result := Value <> nil;
end;

{ The bits of a boxed whole number, or else 0. }
function WidthOf(Value: JLObject): Integer;
begin
  Result := 8 * Ord(Value is JByte) + 16 * Ord(Value is JShort) + 32 * Ord(Value is JInteger) + 64 *
    Ord(Value is JLong);
end;

function Grouped(Digits: JLString): JLString;
var
  Text: JStringBuilder;
  Place: Integer;
begin
  Text := JStringBuilder.Create(Digits);
  Place := 0;
  while (Place < Digits.length) and (Digits.charAt(Place) >= '0') and (Digits.charAt(Place) <= '9')
    do
    Inc(Place);
  while Place > 3 do
  begin
    Dec(Place, 3);
    Text.insert(Place, Char(','));
  end;
  Result := Text.toString;
end;

function Scientific(Digits: TDigits; Decimals: Integer): JLString;
var
  Power: JLString;
begin
  Digits.RoundTo(Decimals + 1);
  Power := Decimal(Larger(Digits.Exponent, -Digits.Exponent));
  Power := Filling('0', 2 - Power.length).concat(Power);
  if Digits.Exponent < 0 then Result := 'e-' else Result := 'e+';
  Result := Joined([Digits.WithPoint(0, Decimals), Result, Power]);
end;

function Rounded(Digits: TDigits; Style: Char; Precision: Integer): JLString;
begin
  if Style = 'g' then
  begin
    Precision := Larger(Precision, 1) - 1;
    Digits.RoundTo(Precision + 1);
    if (Digits.Exponent < -4) or (Digits.Exponent > Precision) then
      Style := 'e'
    else
      Dec(Precision, Digits.Exponent);
  end;
  if Style = 'e' then
    Exit(Scientific(Digits, Precision));
  Digits.RoundTo(Digits.Exponent + 1 + Precision);
  Result := Digits.WithPoint(Digits.Exponent, Precision);
end;

function FormattedText(Pattern: JLString; Arguments: TJObjectArray): JLString;
var
  Formatter: TFormatter;
begin
  Formatter := TFormatter.Create;
  Formatter.Pattern := Pattern;
  Formatter.Arguments := Arguments;
  Result := Formatter.Run;
end;

function TFormatter.Peek: Char;
begin
  if Position < Pattern.length then Result := Pattern.charAt(Position) else Result := #0;
end;

function TFormatter.Takes(Choices: JLString): Boolean;
begin
  Result := Choices.indexOf(Ord(Peek), 0) >= 0;
  Inc(Position, Ord(Result));
end;

function TFormatter.TakeNumber: Integer;
var
  First: Integer;
begin
  First := Position;
  while Takes('0123456789') do;
  if Position = First then
    Exit(-1);
  Result := JInteger.parseInt(Pattern.substring(First, Position));
end;

function TFormatter.Has(Flag: Char): Boolean;
begin
  Result := Flags.indexOf(Ord(Flag), 0) >= 0;
end;

procedure TFormatter.ReadSpecifier;
var
  Index, FirstFlag: Integer;
begin
  Start := Position - 1;
  Index := TakeNumber;
  if not Takes('$') then
  begin
    Index := 0;
    Position := Start + 1;
  end;
  FirstFlag := Position;
  while Takes('-#+ 0,(<') do;
  Flags := Pattern.substring(FirstFlag, Position);
  Width := TakeNumber;
  if Takes('.') then Precision := TakeNumber else Precision := -1;
  Conversion := Peek;
  if not Takes('bBhHsScCdoxXeEfgG%n') then
    raise JUnknownFormatConversionException.Create(
      Joined(['Conversion = ''', JString.valueOf(Conversion), '''']));
  if Index > 0 then
    Chosen := Index - 1
  else if not Has('<') and (Conversion <> '%') and (Conversion <> 'n') then
  begin
    Chosen := NextOrdinary;
    Inc(NextOrdinary);
  end;
end;

function TFormatter.Argument: JLObject;
begin
  if JLObject(Arguments) = nil then
    Exit(nil);
  if Chosen >= Length(Arguments) then
    raise JMissingFormatArgumentException.Create(
      Joined(['Format specifier ''', Pattern.substring(Start, Position), '''']));
  Result := Arguments[Chosen];
end;

procedure TFormatter.Demand(Fits: Boolean);
begin
  if not Fits then
    raise JIllegalFormatConversionException.Create(
      Joined([JString.valueOf(Conversion), ' != ', Argument.getClass.getName]));
end;

function TFormatter.Shortened(Text: JLString): JLString;
begin
  if Precision < 0 then Result := Text else Result := Text.substring(0, Smaller(Precision,
    Text.length));
end;

function TFormatter.Signed(Digits: JLString; IsNegative: Boolean): JLString;
var
  Before, After: JLString;
begin
  Before := '';
  After := '';
  if IsNegative and Has('(') then
  begin
    Before := '(';
    After := ')';
  end
  else if IsNegative then
    Before := '-'
  else if Has('+') then
    Before := '+'
  else if Has(' ') then
    Before := ' ';
  if Has(',') then
    Digits := Grouped(Digits);
  Result := Padded(Before, Digits.concat(After));
end;

function TFormatter.Padded(Before, Digits: JLString): JLString;
begin
  if Has('0') and (Digits.charAt(0) <> 'I') then
    Before := Before.concat(Filling('0', Width - Before.length - Digits.length));
  Result := Before.concat(Digits);
end;

function TFormatter.WholeText(Radix: Integer; Prefix: JLString): JLString;
var
  Value: Int64;
begin
  Demand(WidthOf(Argument) > 0);
  Value := JNumber(Argument).longValue;
  if Radix = 10 then
    Exit(Signed(Decimal(Value).substring(Ord(Value < 0)), Value < 0));
  if not Has('#') then
    Prefix := '';
  Result := Padded(Prefix, UnsignedNumeral(Value and (Int64(-1) shr (64 - WidthOf(Argument))),
    Radix));
end;

function TFormatter.RealText(Style: Char): JLString;
var
  Value: Double;
begin
  Demand((Argument is JDouble) or (Argument is JFloat));
  Value := JNumber(Argument).doubleValue;
  if Value <> Value then
    Exit('NaN');
  if Precision < 0 then
    Precision := 6;
  Result := 'Infinity';
  if IsFiniteReal(Value) then
    Result := Rounded(TDigits.Create(Value, False), Style, Precision);
  Result := Signed(Result, HasMinus(Value));
end;

function TFormatter.CharacterText: JLString;
begin
  if Argument is JCharacter then
    Exit(Argument.toString);
  Demand((WidthOf(Argument) > 0) and (WidthOf(Argument) < 64));
  Result := CodeText(JNumber(Argument).intValue);
end;

function TFormatter.Converted(Style: Char): JLString;
begin
  case Style of
    'n': Exit(#10);
    '%': Exit('%');
    'b': Exit(Shortened(JString.valueOf(IsTrue(Argument))));
  end;
  if (Argument = nil) or (Style = 's') then
    Exit(Shortened(TextOf(Argument)));
  case Style of
    'h': Result := Shortened(JInteger.toHexString(Argument.hashCode));
    'c': Result := CharacterText;
    'd': Result := WholeText(10, '');
    'o': Result := WholeText(8, '0');
    'x': Result := WholeText(16, '0x');
  else
    Result := RealText(Style);
  end;
end;

function TFormatter.Field: JLString;
begin
  ReadSpecifier;
  Result := Converted(Char(Ord(Conversion) or $20));
  if (Conversion >= 'A') and (Conversion <= 'Z') then
    Result := Methods(Result).toUpperCase;
  if Has('-') then
    Result := Result.concat(Filling(' ', Width - Result.length))
  else
    Result := Filling(' ', Width - Result.length).concat(Result);
end;

function TFormatter.Run: JLString;
var
  Text: JStringBuilder;
begin
  Text := JStringBuilder.Create;
  while Position < Pattern.length do
    if Takes('%') then
      Text.Add(Field)
    else
    begin
      Text.AddChar(Peek);
      Inc(Position);
    end;
  Result := Text.toString;
end;

end.
