const
  Unspecified = -1;

type
  TFormatScanner = record
    Fmt: AnsiString;
    Position, NextArgument: LongInt;
    { What the specifier being read names as its argument. }
    Index: LongInt;
    { Whether widths count characters and not bytes. }
    Wide: Boolean;
    Width, Precision: LongInt;
    LeftAligned: Boolean;
  end;

function Upcoming(const Scanner: TFormatScanner): AnsiChar;
begin
  if Scanner.Position > Length(Scanner.Fmt) then
    Exit(#0);
  Result := Scanner.Fmt[Scanner.Position];
end;

function Accept(var Scanner: TFormatScanner; C: AnsiChar): Boolean;
begin
  Result := Upcoming(Scanner) = C;
  if Result then
    Inc(Scanner.Position);
end;

procedure WrongArgument(const Scanner: TFormatScanner);
begin
  ConvertError(SInvalidArgIndex, [Scanner.Fmt]);
end;

function TakeArgument(var Scanner: TFormatScanner): LongInt;
begin
  Result := Scanner.NextArgument;
  if Scanner.Index <> Unspecified then
    Result := Scanner.Index;
  Scanner.Index := Unspecified;
  Scanner.NextArgument := Result + 1;
end;

function CheckedArgument(var Scanner: TFormatScanner; Count: LongInt): LongInt;
begin
  Result := TakeArgument(Scanner);
  if (Result < 0) or (Result >= Count) then
    WrongArgument(Scanner);
end;

function IntegerArgument(const Scanner: TFormatScanner; const Argument: TVarRec): Int64;
begin
  Result := 0;
  case Argument.VType of
    vtInteger: Result := Argument.VInteger;
    vtInt64: Result := Argument.VInt64^;
    vtQWord: Result := Int64(Argument.VQWord^);
  else
    WrongArgument(Scanner);
  end;
end;

function UnsignedArgument(const Scanner: TFormatScanner; const Argument: TVarRec): QWord;
begin
  if Argument.VType = vtInteger then
    Exit(LongWord(Argument.VInteger));
  Result := QWord(IntegerArgument(Scanner, Argument));
end;

function TryTextArgument(const Argument: TVarRec; out S: AnsiString): Boolean;
begin
  Result := True;
  case Argument.VType of
    vtAnsiString: S := AnsiString(Argument.VAnsiString);
    vtVariant: S := fpcVariantTextAt(Argument.VVariant);
    vtChar: S := Argument.VChar;
    vtString: SetString(S, PChar(Argument.VString) + 1, PByte(Argument.VString)^);
    vtPChar: S := Argument.VPChar;
    vtUnicodeString: S := AnsiString(UnicodeString(Argument.VUnicodeString));
    vtWideString: S := AnsiString(WideString(Argument.VWideString));
    vtWideChar: S := AnsiString(UnicodeString(Argument.VWideChar));
    vtPWideChar: S := AnsiString(UnicodeString(Argument.VPWideChar));
  else
    Result := False;
  end;
end;

{ Reads digits, or an asterisk that stands for the next argument. }
function ScanNumber(var Scanner: TFormatScanner; const Args: array of const): LongInt;
begin
  if Scanner.Position > Length(Scanner.Fmt) then
    ConvertError(SInvalidFormat, [Scanner.Fmt]);
  if Accept(Scanner, '*') then
  begin
    Result := TakeArgument(Scanner);
    if (Result > High(Args)) or not (Args[Result].VType in [vtInteger, vtInt64, vtQWord]) then
      ConvertError(SInvalidFormat, [Scanner.Fmt]);
    Exit(LongInt(IntegerArgument(Scanner, Args[Result])));
  end;
  if not (Upcoming(Scanner) in ['0'..'9']) then
    Exit(Unspecified);
  Result := 0;
  while Upcoming(Scanner) in ['0'..'9'] do
  begin
    Result := Result * 10 + Ord(Upcoming(Scanner)) - Ord('0');
    Inc(Scanner.Position);
  end;
  if (Scanner.Position > Length(Scanner.Fmt)) or (Upcoming(Scanner) = '*') then
    ConvertError(SInvalidFormat, [Scanner.Fmt]);
end;

{ Reads what follows a percent sign, and returns the letter. }
function ScanSpecifier(var Scanner: TFormatScanner; const Args: array of const): AnsiChar;
begin
  Scanner.Index := Unspecified;
  Scanner.Width := ScanNumber(Scanner, Args);
  if Accept(Scanner, ':') then
  begin
    Scanner.Index := Clamp(Scanner.Width, 0, MaxInt);
    Scanner.Width := Unspecified;
  end;
  Scanner.LeftAligned := Accept(Scanner, '-');
  if Scanner.Width = Unspecified then
    Scanner.Width := ScanNumber(Scanner, Args);
  Scanner.Precision := Unspecified;
  if Accept(Scanner, '.') then
    Scanner.Precision := Clamp(ScanNumber(Scanner, Args), 0, MaxInt);
  Result := UpCase(Upcoming(Scanner));
  Inc(Scanner.Position);
end;

function SignedField(Value: Int64; Precision: LongInt): AnsiString;
begin
  if (Value < 0) and (Precision > 0) then
    Exit('-' + ZeroPadded(UIntToStr(QWord(-Value)), Precision));
  Result := ZeroPadded(IntToStr(Value), Precision);
end;

function HexField(const Scanner: TFormatScanner; const Argument: TVarRec): AnsiString;
const
  { By whether the argument has 64 bits. }
  MostDigits: array[Boolean] of LongInt = (16, 31);
begin
  Result := IntToHex(UnsignedArgument(Scanner, Argument),
    Clamp(Scanner.Precision, 0, MostDigits[Argument.VType <> vtInteger]));
end;

function RealField(const Scanner: TFormatScanner; const Argument: TVarRec; Format: TFloatFormat;
  const Settings: TFormatSettings): AnsiString;
var
  Digits: LongInt;
begin
  Digits := Scanner.Precision;
  if Format in [ffGeneral, ffExponent] then
    Digits := 3;
  if Argument.VType = vtExtended then
    Exit(FloatToStrF(Argument.VExtended^, Format, Scanner.Precision, Digits, Settings));
  if Argument.VType <> vtCurrency then
    WrongArgument(Scanner);
  if (Scanner.Precision = Unspecified) and (Format <> ffGeneral) then
    Exit(FloatToStrF(Argument.VCurrency^, Format, DoublePrecision, Digits, Settings));
  Result := FloatToStrF(Argument.VCurrency^, Format, Scanner.Precision, Digits, Settings);
end;

function TextField(const Scanner: TFormatScanner; const Argument: TVarRec): AnsiString;
begin
  if not TryTextArgument(Argument, Result) then
    WrongArgument(Scanner);
  if Scanner.Precision = Unspecified then
    Exit;
  if Scanner.Wide then
    Result := AnsiString(Copy(UnicodeString(Result), 1, Scanner.Precision))
  else
    Result := Copy(Result, 1, Scanner.Precision);
end;

function PointerField(const Scanner: TFormatScanner; const Argument: TVarRec): AnsiString;
begin
  if Argument.VType <> vtPointer then
    WrongArgument(Scanner);
  Result := HexStr(Argument.VPointer);
end;

function Field(const Scanner: TFormatScanner; Letter: AnsiChar; const Argument: TVarRec;
  const Settings: TFormatSettings): AnsiString;
begin
  case Letter of
    'D': Result := SignedField(IntegerArgument(Scanner, Argument), Scanner.Precision);
    'U': Result := ZeroPadded(UIntToStr(UnsignedArgument(Scanner, Argument)), Scanner.Precision);
    'X': Result := HexField(Scanner, Argument);
    'E': Result := RealField(Scanner, Argument, ffExponent, Settings);
    'F': Result := RealField(Scanner, Argument, ffFixed, Settings);
    'G': Result := RealField(Scanner, Argument, ffGeneral, Settings);
    'M': Result := RealField(Scanner, Argument, ffCurrency, Settings);
    'N': Result := RealField(Scanner, Argument, ffNumber, Settings);
    'P': Result := PointerField(Scanner, Argument);
  else
    Result := TextField(Scanner, Argument);
  end;
end;

function Aligned(const Scanner: TFormatScanner; const S: AnsiString): AnsiString;
var
  Missing: LongInt;
begin
  if Scanner.Width = Unspecified then
    Exit(S);
  if Scanner.Wide then
    Missing := Scanner.Width - Length(UnicodeString(S))
  else
    Missing := Scanner.Width - Length(S);
  if Scanner.LeftAligned then
    Result := S + StringOfChar(' ', Missing)
  else
    Result := StringOfChar(' ', Missing) + S;
end;

function FormatText(const Fmt: AnsiString; const Args: array of const;
  const Settings: TFormatSettings; Wide: Boolean): AnsiString;
var
  Scanner: TFormatScanner;
  Letter: AnsiChar;
  Latest: AnsiString;
begin
  Result := '';
  Latest := '';
  Scanner.Fmt := Fmt;
  Scanner.Position := 1;
  Scanner.NextArgument := 0;
  Scanner.Wide := Wide;
  while Scanner.Position <= Length(Fmt) do
  begin
    Letter := Fmt[Scanner.Position];
    Inc(Scanner.Position);
    if Letter <> '%' then
    begin
      Result := Result + Letter;
      Continue;
    end;
    if Scanner.Position > Length(Fmt) then
      Break;
    { An unknown letter repeats the field before it. }
    Letter := ScanSpecifier(Scanner, Args);
    if Letter in ['D'..'G', 'M', 'N', 'P', 'S', 'U', 'X'] then
      Latest := Field(Scanner, Letter, Args[CheckedArgument(Scanner, Length(Args))], Settings)
    else if Letter = '%' then
      Latest := '%';
    if Letter in ['D', 'U'] then
      Scanner.Width := Abs(Scanner.Width);
    Latest := Aligned(Scanner, Latest);
    Result := Result + Latest;
  end;
end;

function Format(const Fmt: AnsiString; const Args: array of const;
  const Settings: TFormatSettings): AnsiString;
begin
  Result := FormatText(Fmt, Args, Settings, False);
end;

function Format(const Fmt: AnsiString; const Args: array of const): AnsiString;
begin
  Result := FormatText(Fmt, Args, DefaultFormatSettings, False);
end;

function UnicodeFormat(const Fmt: UnicodeString; const Args: array of const;
  const Settings: TFormatSettings): UnicodeString;
begin
  Result := UnicodeString(FormatText(AnsiString(Fmt), Args, Settings, True));
end;

function UnicodeFormat(const Fmt: UnicodeString; const Args: array of const): UnicodeString;
begin
  Result := UnicodeFormat(Fmt, Args, DefaultFormatSettings);
end;

function WideFormat(const Fmt: WideString; const Args: array of const;
  const Settings: TFormatSettings): WideString;
begin
  Result := UnicodeFormat(Fmt, Args, Settings);
end;

function WideFormat(const Fmt: WideString; const Args: array of const): WideString;
begin
  Result := UnicodeFormat(Fmt, Args);
end;

procedure FmtStr(var Dest: AnsiString; const Fmt: AnsiString; const Args: array of const);
begin
  Dest := Format(Fmt, Args);
end;

procedure FmtStr(var Dest: AnsiString; const Fmt: AnsiString; const Args: array of const;
  const Settings: TFormatSettings);
begin
  Dest := Format(Fmt, Args, Settings);
end;

procedure UnicodeFmtStr(var Dest: UnicodeString; const Fmt: UnicodeString;
  const Args: array of const);
begin
  Dest := UnicodeFormat(Fmt, Args);
end;

procedure WideFmtStr(var Dest: WideString; const Fmt: WideString; const Args: array of const);
begin
  Dest := UnicodeFormat(Fmt, Args);
end;

function StrFmt(Buffer, Fmt: PAnsiChar; const Args: array of const): PAnsiChar;
begin
  Result := StrPCopy(Buffer, Format(StrPas(Fmt), Args));
end;

function StrLFmt(Buffer: PAnsiChar; MaxLen: LongWord; Fmt: PAnsiChar;
  const Args: array of const): PAnsiChar;
begin
  Result := StrPLCopy(Buffer, Format(StrPas(Fmt), Args), MaxLen);
end;

function FormatBuf(var Buffer; BufLen: LongWord; const Fmt; FmtLen: LongWord;
  const Args: array of const): LongWord;
begin
  Result := FormatBuf(Buffer, BufLen, Fmt, FmtLen, Args, DefaultFormatSettings);
end;

procedure UnicodeFmtStr(var Dest: UnicodeString; const Fmt: UnicodeString;
  const Args: array of const; const Settings: TFormatSettings);
begin
  Dest := UnicodeFormat(Fmt, Args, Settings);
end;

procedure WideFmtStr(var Dest: WideString; const Fmt: WideString; const Args: array of const;
  const Settings: TFormatSettings);
begin
  Dest := WideFormat(Fmt, Args, Settings);
end;

function StrFmt(Buffer, Fmt: PAnsiChar; const Args: array of const;
  const Settings: TFormatSettings): PAnsiChar;
begin
  Result := StrPCopy(Buffer, Format(Fmt, Args, Settings));
end;

function StrLFmt(Buffer: PAnsiChar; MaxLen: LongWord; Fmt: PAnsiChar; const Args: array of const;
  const Settings: TFormatSettings): PAnsiChar;
begin
  Result := StrPLCopy(Buffer, Format(Fmt, Args, Settings), MaxLen);
end;

function FormatBuf(var Buffer; BufLen: LongWord; const Fmt; FmtLen: LongWord;
  const Args: array of const; const Settings: TFormatSettings): LongWord;
var
  S: AnsiString;
begin
  SetString(S, PAnsiChar(@Fmt), FmtLen);
  S := Copy(Format(S, Args, Settings), 1, BufLen);
  Result := Length(S);
  Move(PAnsiChar(S)^, Buffer, Result);
end;

function UnicodeFormatBuf(var Buffer; BufLen: LongWord; const Fmt; FmtLen: LongWord;
  const Args: array of const; const Settings: TFormatSettings): LongWord;
var
  S: UnicodeString;
begin
  SetString(S, PWideChar(@Fmt), FmtLen);
  S := Copy(UnicodeFormat(S, Args, Settings), 1, BufLen);
  Result := Length(S);
  Move(PWideChar(S)^, Buffer, Result * SizeOf(WideChar));
end;

function UnicodeFormatBuf(var Buffer; BufLen: LongWord; const Fmt; FmtLen: LongWord;
  const Args: array of const): LongWord;
begin
  Result := UnicodeFormatBuf(Buffer, BufLen, Fmt, FmtLen, Args, DefaultFormatSettings);
end;

function WideFormatBuf(var Buffer; BufLen: LongWord; const Fmt; FmtLen: LongWord;
  const Args: array of const; const Settings: TFormatSettings): LongWord;
begin
  Result := UnicodeFormatBuf(Buffer, BufLen, Fmt, FmtLen, Args, Settings);
end;

function WideFormatBuf(var Buffer; BufLen: LongWord; const Fmt; FmtLen: LongWord;
  const Args: array of const): LongWord;
begin
  Result := UnicodeFormatBuf(Buffer, BufLen, Fmt, FmtLen, Args);
end;
