const
  DecimalDigits = ['0'..'9'];
  HexDigits = DecimalDigits + ['A'..'F', 'a'..'f'];
  NameStarters = ['A'..'Z', 'a'..'z', '_'];

function TokenName(Token: AnsiChar): AnsiString;
const
  Names: array[toEOF..toWString] of AnsiString = ('EOF', 'Symbol', 'String', 'Integer', 'Float',
    'WideString');
begin
  if Token > toWString then
    Exit(Token);
  Result := Names[Token];
end;

constructor TParser.Create(Stream: TStream);
begin
  FSource := ReadToEnd(Stream);
  FPosition := 1 + 3 * Ord(FSource.StartsWith(#$EF#$BB#$BF));
  FLine := 1;
  FLineStart := FPosition;
  NextToken;
end;

function TParser.Peek(Ahead: LongInt): AnsiChar;
begin
  if FPosition + Ahead > Length(FSource) then
    Exit(#0);
  Result := FSource[FPosition + Ahead];
end;

function TParser.Accept(const Chars: TSysCharSet): Boolean;
begin
  Result := Peek in Chars;
  Inc(FPosition, Ord(Result));
end;

function TParser.Take(const Chars: TSysCharSet): AnsiString;
begin
  Result := ScanField(FSource, FPosition, #0, Chars);
end;

procedure TParser.SkipBlanks;
begin
  while Accept([#9, #10, #13, ' ']) do
    if (Peek(-1) = #10) or ((Peek(-1) = #13) and (Peek <> #10)) then
    begin
      Inc(FLine);
      FLineStart := FPosition;
    end;
end;

procedure TParser.ScanNumber;
var
  Start: LongInt;
begin
  Start := FPosition;
  FToken := toInteger;
  FFloatType := #0;
  if Accept(['$']) then
  begin
    FText := '$' + Take(HexDigits);
    if FText = '$' then
      Error('Invalid integer number: $');
    Exit;
  end;
  Accept(['-']);
  Take(DecimalDigits);
  if Peek in ['.', 'e', 'E'] then
    FToken := toFloat;
  if Accept(['.']) then
    Take(DecimalDigits);
  if Accept(['e', 'E']) then
  begin
    Accept(['+', '-']);
    if Take(DecimalDigits) = '' then
      Error('Invalid floating point number: ' + Copy(FSource, Start, FPosition - Start));
  end;
  FText := Copy(FSource, Start, FPosition - Start);
  if Accept(['s', 'S', 'c', 'C', 'd', 'D']) then
  begin
    FToken := toFloat;
    FFloatType := Peek(-1);
  end;
end;

procedure TParser.ScanString;
var
  Part: AnsiString;
  Code: LongInt;
begin
  FToken := Classes.toString;
  FText := '';
  FWideText := '';
  while Peek in ['#', ''''] do
    if Accept(['#']) then
    begin
      Code := StrToIntDef(Take(DecimalDigits), 0);
      if Code > 127 then
        FToken := toWString;
      FText := FText + Chr(Byte(Code));
      FWideText := FWideText + WideChar(Code);
    end
    else
    begin
      Part := ScanField(FSource, FPosition, '''', []);
      if FPosition > Length(FSource) + 1 then
      begin
        Dec(FPosition);
        Error('Unterminated string');
      end;
      FText := FText + Part;
      FWideText := FWideText + UnicodeString(Part);
    end;
end;

function TParser.NextToken: AnsiChar;
begin
  SkipBlanks;
  if Peek in NameStarters then
  begin
    FToken := toSymbol;
    FText := Take(NameStarters + DecimalDigits);
  end
  else if (Peek in DecimalDigits + ['$']) or ((Peek = '-') and (Peek(1) in DecimalDigits)) then
    ScanNumber
  else if Peek in ['#', ''''] then
    ScanString
  else
  begin
    FToken := Peek;
    FText := Copy(FSource, FPosition, 1);
    Inc(FPosition, Length(FText));
  end;
  Result := FToken;
end;

procedure TParser.ErrorStr(const Message: AnsiString);
begin
  raise EParserError.CreateFmt('%s (at %d,%d, stream offset %.8x)', [Message, FLine,
    FPosition - FLineStart + 1, SourcePos]);
end;

procedure TParser.Error(const Ident: AnsiString);
begin
  ErrorStr(Ident);
end;

procedure TParser.ErrorFmt(const Ident: AnsiString; const Args: array of const);
begin
  ErrorStr(Format(Ident, Args));
end;

procedure TParser.CheckToken(T: AnsiChar);
begin
  if FToken <> T then
    ErrorFmt('Wrong token type: %s expected but %s found', [TokenName(T), TokenName(FToken)]);
end;

procedure TParser.CheckTokenSymbol(const S: AnsiString);
begin
  CheckToken(toSymbol);
  if not TokenSymbolIs(S) then
    ErrorFmt('Wrong token symbol: %s expected but %s found', [S, FText]);
end;

procedure TParser.HexToBinary(Stream: TStream);
var
  Digits, Content: AnsiString;
begin
  SkipBlanks;
  while Peek in HexDigits do
  begin
    Digits := Take(HexDigits);
    if Odd(Length(Digits)) then
      Error('Unterminated byte value');
    SetLength(Content, Length(Digits) div 2);
    HexToBin(PAnsiChar(Digits), PAnsiChar(Content), Length(Content));
    WriteBytesOf(Stream, Content);
    SkipBlanks;
  end;
  NextToken;
end;

function TParser.SourcePos: LongInt;
begin
  Result := FPosition - 1;
end;

function TParser.TokenComponentIdent: AnsiString;
begin
  CheckToken(toSymbol);
  FText := FText + Take(NameStarters + DecimalDigits + ['.']);
  Result := FText;
end;

function TParser.TokenFloat: Double;
var
  Code: LongInt;
begin
  Val(FText, Result, Code);
  if Code <> 0 then
    Error('Invalid floating point number: ' + FText);
end;

function TParser.TokenInt: Int64;
begin
  if not TryStrToInt64(FText, Result) then
    Result := Int64(StrToQWord(FText));
end;

function TParser.TokenString: AnsiString;
begin
  if FToken = toWString then
    Exit(AnsiString(FWideText));
  Result := FText;
  if (FToken = toFloat) and (FFloatType <> #0) then
    Result := Result + FFloatType;
end;

function TParser.TokenWideString: WideString;
begin
  if FToken = toWString then
    Exit(FWideText);
  Result := WideString(TokenString);
end;

function TParser.TokenSymbolIs(const S: AnsiString): Boolean;
begin
  Result := (FToken = toSymbol) and SameText(FText, S);
end;
