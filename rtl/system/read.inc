const
  EndOfText = -1;
  Tab = 9;
  LineFeed = 10;
  CarriageReturn = 13;
  CtrlZ = 26;
  Blank = 32;

function Refill(Buffer: TFpcTextBuffer): Boolean;
begin
  if Buffer.Device = nil then
    Exit(False);
  Buffer.Position := 0;
  Buffer.Limit := Buffer.Device.Read(Buffer.Bytes, 0, Length(Buffer.Bytes));
  if Buffer.Limit < 0 then
    ReportOSError;
  Result := Buffer.Limit > 0;
end;

{ The next byte, or EndOfText. }
function Peek(Buffer: TFpcTextBuffer): LongInt;
begin
  if (Buffer.Position >= Buffer.Limit) and not Refill(Buffer) then
    Exit(EndOfText);
  Result := Buffer.Bytes[Buffer.Position];
  if (Result = CtrlZ) and CtrlZMarksEOF then
    Result := EndOfText;
end;

function EndsLine(Next: LongInt): Boolean;
begin
  Result := (Next = LineFeed) or (Next = CarriageReturn) or (Next = EndOfText);
end;

{ Appends the bytes before Stop, which then count as read. }
procedure TakeBytes(Buffer: TFpcTextBuffer; Stop: LongInt; var S: RawByteString);
begin
  fpcAppendBytes(S, Buffer.Bytes, Buffer.Position, Stop - Buffer.Position);
  Buffer.Position := Stop;
end;

function CanRead(var F: Text): Boolean;
begin
  Result := IsOpenFor(TextRec(F).Mode, fmInput);
end;

function Eof(var F: Text): Boolean;
begin
  Result := not CanRead(F) or (Peek(TextRec(F).Buffer) = EndOfText);
end;

function Eof: Boolean;
begin
  Result := Eof(Input);
end;

function Eoln(var F: Text): Boolean;
begin
  Result := not CanRead(F) or EndsLine(Peek(TextRec(F).Buffer));
end;

function Eoln: Boolean;
begin
  Result := Eoln(Input);
end;

function SeekEof(var F: Text): Boolean;
begin
  if CanRead(F) then
    while Peek(TextRec(F).Buffer) in [Tab, LineFeed, CarriageReturn, CtrlZ, Blank] do
      Inc(TextRec(F).Buffer.Position);
  Result := Eof(F);
end;

function SeekEof: Boolean;
begin
  Result := SeekEof(Input);
end;

function SeekEoln(var F: Text): Boolean;
begin
  if CanRead(F) then
    while Peek(TextRec(F).Buffer) in [Tab, CtrlZ, Blank] do
      Inc(TextRec(F).Buffer.Position);
  Result := Eoln(F);
end;

function SeekEoln: Boolean;
begin
  Result := SeekEoln(Input);
end;

function fpcReadChar(var F: Text): AnsiChar;
begin
  if not CanRead(F) then
    Exit(#0);
  if Peek(TextRec(F).Buffer) = EndOfText then
    Exit(Chr(CtrlZ));
  Result := Chr(Peek(TextRec(F).Buffer));
  Inc(TextRec(F).Buffer.Position);
end;

function fpcReadWideChar(var F: Text): WideChar;
var
  Bytes: RawByteString;
begin
  Bytes := fpcReadChar(F);
  if (Bytes[1] >= #$C0) and (RealCodePage(TextRec(F).CodePage) = CP_UTF8) then
    while Peek(TextRec(F).Buffer) and $C0 = $80 do
      Bytes := Bytes + fpcReadChar(F);
  SetCodePage(Bytes, TextRec(F).CodePage, False);
  Result := UnicodeString(Bytes)[1];
end;

function fpcReadString(var F: Text; Limit: LongInt): AnsiString;
var
  Buffer: TFpcTextBuffer;
  Bytes: TJByteArray;
  Start, Stop, Last: LongInt;
begin
  Result := '';
  if not CanRead(F) then
    Exit;
  Buffer := TextRec(F).Buffer;
  Bytes := Buffer.Bytes;
  while (Length(Result) < Limit) and not EndsLine(Peek(Buffer)) do
  begin
    Start := Buffer.Position;
    Last := Start + Clamp(Limit - Length(Result), 0, Buffer.Limit - Start);
    Stop := Start + 1;
    while (Stop < Last) and not (Bytes[Stop] in [LineFeed, CarriageReturn, CtrlZ]) do
      Inc(Stop);
    TakeBytes(Buffer, Stop, Result);
  end;
end;

procedure fpcReadLine(var F: Text);
var
  Buffer: TFpcTextBuffer;
  Last: LongInt;
begin
  if not CanRead(F) then
    Exit;
  Buffer := TextRec(F).Buffer;
  repeat
    Last := Peek(Buffer);
    if Last <> EndOfText then
      Inc(Buffer.Position);
  until EndsLine(Last);
  if (Last = CarriageReturn) and (Peek(Buffer) = LineFeed) then
    Inc(Buffer.Position);
end;

procedure fpcReadEnd(var F: Text);
begin
end;

function fpcReadIsoChar(var F: Text): AnsiChar;
begin
  if not Eoln(F) then
    Exit(fpcReadChar(F));
  fpcReadLine(F);
  Result := ' ';
end;

{ Skips white space and returns what lies before the next. }
function ReadWord(var F: Text): AnsiString;
var
  Buffer: TFpcTextBuffer;
  Stop: LongInt;
begin
  Result := '';
  if not CanRead(F) then
    Exit;
  Buffer := TextRec(F).Buffer;
  while Peek(Buffer) in [0..Blank] do
    Inc(Buffer.Position);
  while Peek(Buffer) > Blank do
  begin
    Stop := Buffer.Position + 1;
    while (Stop < Buffer.Limit) and (Buffer.Bytes[Stop] > Blank) do
      Inc(Stop);
    TakeBytes(Buffer, Stop, Result);
  end;
end;

{ A number that is missing at the end of the file reads as 0. }
function ReadNumeral(var F: Text): AnsiString;
begin
  Result := ReadWord(F);
  if Result = '' then
    Result := '0';
end;

procedure CheckNumeral(Code: LongInt);
begin
  if (Code <> 0) and (InOutRes = 0) then
    InOutRes := InvalidNumericFormat;
end;

function fpcReadInteger(var F: Text): Int64;
var
  Code: LongInt;
begin
  Result := fpcValInteger(ReadNumeral(F), SizeOf(Int64), Code);
  CheckNumeral(Code);
end;

function fpcReadUnsigned(var F: Text): QWord;
var
  Code: LongInt;
begin
  Result := fpcValUnsigned(ReadNumeral(F), SizeOf(QWord), Code);
  CheckNumeral(Code);
end;

function fpcReadReal(var F: Text): Double;
var
  Code: LongInt;
begin
  CheckNumeral(Ord(Eof(F)));
  Result := fpcValReal(ReadNumeral(F), Code);
  CheckNumeral(Code);
end;

{ Moves the next character to Numeral, if it is one of Wanted. }
function Accept(var F: Text; const Wanted: AnsiString; var Numeral: AnsiString): Boolean;
begin
  Result := not Eof(F) and (Pos(UpCase(Chr(Peek(TextRec(F).Buffer))), Wanted) > 0);
  if Result then
    Numeral := Numeral + fpcReadChar(F);
end;

procedure AcceptDigits(var F: Text; Base: LongInt; var Numeral: AnsiString);
begin
  while Accept(F, Copy('0123456789ABCDEF', 1, Base), Numeral) do ;
end;

{ Skips white space and reads a sign, if there is one. }
function ReadSign(var F: Text): AnsiString;
begin
  Result := '';
  SeekEof(F);
  Accept(F, '+-', Result);
end;

function fpcReadIsoInteger(var F: Text): Int64;
var
  Numeral: AnsiString;
  Base, Code: LongInt;
begin
  Numeral := ReadSign(F);
  Accept(F, '0', Numeral);
  if Accept(F, '$X', Numeral) then
    Base := 16
  else if Accept(F, '&', Numeral) then
    Base := 8
  else if Accept(F, '%', Numeral) then
    Base := 2
  else
    Base := 10;
  AcceptDigits(F, Base, Numeral);
  Result := fpcValInteger(Numeral, SizeOf(Int64), Code);
  CheckNumeral(Code);
end;

function fpcReadIsoReal(var F: Text): Double;
var
  Numeral: AnsiString;
  Code: LongInt;
begin
  Numeral := ReadSign(F);
  AcceptDigits(F, 10, Numeral);
  if Accept(F, '.', Numeral) then
    AcceptDigits(F, 10, Numeral);
  if Accept(F, 'E', Numeral) then
  begin
    Accept(F, '+-', Numeral);
    AcceptDigits(F, 10, Numeral);
  end;
  Result := fpcValReal(Numeral, Code);
  CheckNumeral(Code);
end;

function fpcReadEnum(var F: Text; const Names: array of AnsiString): LongInt;
var
  Code: LongInt;
begin
  Result := fpcValEnum(ReadWord(F), Names, Code);
  CheckNumeral(Code);
end;

function fpcBufferedCount(var F: Text): LongInt;
begin
  Result := TextRec(F).Buffer.Limit - TextRec(F).Buffer.Position;
end;
