type
  { What the digit places of a picture ask for. }
  TPictureShape = record
    Whole, RequiredWhole, Decimals, RequiredDecimals: LongInt;
    Grouped, Scientific: Boolean;
  end;

{ The section for a positive, a negative or a zero value, counted from 0. }
function FindSection(const Picture: AnsiString; Index: LongInt; out Section: AnsiString): Boolean;
var
  Start, Position: LongInt;
begin
  Position := 0;
  repeat
    Inc(Position);
    Start := Position;
    while (Position <= Length(Picture)) and (Picture[Position] <> ';') do
      if Picture[Position] in ['''', '"'] then
        Position := ClosingQuote(Picture, Position) + 1
      else
        Inc(Position);
    Dec(Index);
  until (Index < 0) or (Position > Length(Picture));
  Section := Copy(Picture, Start, Position - Start);
  Result := Index < 0;
end;

{ The length of an exponent such as E+00 at Position, or 0. }
function ExponentLength(const Section: AnsiString; Position: LongInt): LongInt;
begin
  if not (Section[Position] in ['e', 'E']) or not IsDelimiter('+-', Section, Position + 1) then
    Exit(0);
  Result := 2;
  while IsDelimiter('0', Section, Position + Result) do
    Inc(Result);
end;

function ShapeOf(const Section: AnsiString): TPictureShape;
var
  Position: LongInt;
  InFraction: Boolean;
begin
  Result := Default(TPictureShape);
  InFraction := False;
  Position := 1;
  while Position <= Length(Section) do
  begin
    case Section[Position] of
      '''', '"': Position := ClosingQuote(Section, Position);
      '.': InFraction := True;
      ',': Result.Grouped := True;
      '0', '#':
        if InFraction then
        begin
          Inc(Result.Decimals);
          if Section[Position] = '0' then
            Result.RequiredDecimals := Result.Decimals;
        end
        else
        begin
          Inc(Result.Whole);
          if (Section[Position] = '0') or (Result.RequiredWhole > 0) then
            Inc(Result.RequiredWhole);
        end;
      'e', 'E':
        if ExponentLength(Section, Position) > 0 then
        begin
          Result.Scientific := True;
          Inc(Position, ExponentLength(Section, Position) - 1);
        end;
    end;
    Inc(Position);
  end;
end;

function PictureExponent(const Picture: AnsiString; Exponent: LongInt): AnsiString;
begin
  Result := Picture[1];
  if Exponent < 0 then
    Result := Result + '-'
  else if Picture[2] = '+' then
    Result := Result + '+';
  Result := Result + ZeroPadded(IntToStr(Abs(Exponent)), Clamp(Length(Picture) - 2, 0, 4));
end;

function FillSection(const Section: AnsiString; const Shape: TPictureShape;
  var Number: TFpcDecimal; const Settings: TFormatSettings): AnsiString;
var
  Filled: AnsiString;
  { Places are powers of ten: the next to fill, and the range of those that are shown. }
  Place, Highest, Lowest: LongInt;
  Exponent, Position, Stop: LongInt;
  WasZero: Boolean;

  procedure PutDigit(At: LongInt);
  begin
    if (At > Highest) or (At < Lowest) then
      Exit;
    if At = -1 then
      Filled := Filled + Settings.DecimalSeparator;
    Filled := Filled + fpcDigitAt(Number, Number.Point - At);
    if Shape.Grouped and (At > 0) and (At mod 3 = 0) and (Settings.ThousandSeparator <> #0) then
      Filled := Filled + Settings.ThousandSeparator;
  end;

  { The first place also takes the digits for which the picture has no room. }
  procedure FillPlace;
  var
    Extra: LongInt;
  begin
    if Place = Shape.Whole - 1 then
      for Extra := Highest downto Place + 1 do
        PutDigit(Extra);
    PutDigit(Place);
    Dec(Place);
  end;

begin
  WasZero := Number.Digits = '';
  Exponent := 0;
  if Shape.Scientific then
  begin
    fpcRoundDecimal(Number, Shape.Whole + Shape.Decimals);
    if Number.Digits <> '' then
      Exponent := Number.Point - Shape.Whole;
    Number.Point := Shape.Whole;
  end
  else
    fpcRoundDecimal(Number, Number.Point + Shape.Decimals);
  Highest := Shape.RequiredWhole - 1;
  if Shape.Scientific or (Number.Digits <> '') then
    Highest := Clamp(Number.Point - 1, Highest, MaxInt);
  Lowest := -Shape.RequiredDecimals;
  if Number.Digits <> '' then
    Lowest := Clamp(Number.Point - Length(Number.Digits), -Shape.Decimals, Lowest)
  else if not WasZero then
    Lowest := -Shape.Decimals;

  Filled := '';
  Place := Shape.Whole - 1;
  Position := 1;
  while Position <= Length(Section) do
  begin
    Stop := Position + ExponentLength(Section, Position) - 1;
    if Stop > Position then
    begin
      Filled := Filled + PictureExponent(Copy(Section, Position, Stop - Position + 1), Exponent);
      Position := Stop;
    end
    else if Section[Position] in ['''', '"'] then
    begin
      Stop := ClosingQuote(Section, Position);
      Filled := Filled + Copy(Section, Position + 1, Stop - Position - 1);
      Position := Stop;
    end
    else if Section[Position] in ['0', '#'] then
      FillPlace
    else if not (Section[Position] in ['.', ',']) then
      Filled := Filled + Section[Position];
    Inc(Position);
  end;
  Result := Filled;
end;

function FormatDecimal(const Picture: AnsiString; var Number: TFpcDecimal;
  const Settings: TFormatSettings): AnsiString;
const
  MostWholeDigits = 17;
var
  Section: AnsiString;
  Shape: TPictureShape;
  HasOwnSection: Boolean;
begin
  if Number.Digits = '' then
    HasOwnSection := FindSection(Picture, 2, Section)
  else
    HasOwnSection := Number.Negative and FindSection(Picture, 1, Section);
  if not HasOwnSection then
    FindSection(Picture, 0, Section);
  Shape := ShapeOf(Section);
  if (Section = '') or ((Number.Point > MostWholeDigits) and not Shape.Scientific) then
    Exit(DecimalToStrF(Number, ffGeneral, -1, DoublePrecision, 0, Settings));
  Result := '';
  if Number.Negative and (Number.Digits <> '') and not HasOwnSection then
    Result := '-';
  Result := Result + FillSection(Section, Shape, Number, Settings);
end;

function FormatFloat(const Picture: AnsiString; Value: Double;
  const Settings: TFormatSettings): AnsiString;
var
  Number: TFpcDecimal;
begin
  if not fpcIsFinite(Value) then
    Exit(fpcNonFiniteText(Value));
  Number := fpcRealToDecimal(Value, DoubleDigits);
  Result := FormatDecimal(Picture, Number, Settings);
end;

function FormatFloat(const Picture: AnsiString; Value: Double): AnsiString;
begin
  Result := FormatFloat(Picture, Value, DefaultFormatSettings);
end;

function FormatCurr(const Picture: AnsiString; Value: Currency;
  const Settings: TFormatSettings): AnsiString;
begin
  Result := FormatFloat(Picture, Value, Settings);
end;

function FormatCurr(const Picture: AnsiString; Value: Currency): AnsiString;
begin
  Result := FormatCurr(Picture, Value, DefaultFormatSettings);
end;

function FloatToTextFmt(Buffer: PAnsiChar; Value: Double; Picture: PAnsiChar): LongInt;
begin
  Result := StrLen(StrPCopy(Buffer, FormatFloat(Picture, Value)));
end;
