{ Skips spaces, and takes what follows up to one of Enders. }
function ScanItem(const S: AnsiString; var Position: LongInt;
  const Enders: TSysCharSet): AnsiString;
begin
  while IsDelimiter(' ', S, Position) do
    Inc(Position);
  Result := '';
  while (Position <= Length(S)) and not (S[Position] in Enders) do
  begin
    Result := Result + S[Position];
    Inc(Position);
  end;
end;

function ScanInto(const S: AnsiString; var Position: LongInt; Letter: AnsiChar;
  Target: Pointer): Boolean;
const
  NotInteger = [#0..#255] - ['0'..'9', '+', '-'];
begin
  Result := Position <= Length(S);
  if not Result then
    Exit;
  case Letter of
    'd': Result := TryStrToInt(ScanItem(S, Position, NotInteger), PLongInt(Target)^);
    'f': Result := TryStrToFloat(ScanItem(S, Position, NotInteger - [DecimalSeparator, 'e', 'E']),
      PDouble(Target)^);
    's': PAnsiString(Target)^ := ScanItem(S, Position, [' ']);
    'c':
      begin
        PAnsiChar(Target)^ := S[Position];
        Inc(Position);
      end;
  else
    Result := False;
  end;
end;

function SScanf(const S, Fmt: AnsiString; const Targets: array of Pointer): LongInt;
var
  Position, At: LongInt;
begin
  Result := 0;
  Position := 1;
  At := 1;
  while (At <= Length(Fmt)) and (Result < Length(Targets)) do
  begin
    if (Fmt[At] = '%') and (At < Length(Fmt)) then
    begin
      Inc(At);
      if not ScanInto(S, Position, Fmt[At], Targets[Result]) then
        Exit;
      Inc(Result);
    end
    else if Fmt[At] <> ' ' then
    begin
      ScanItem(S, Position, [#0..#255]);
      if not IsDelimiter(Fmt[At], S, Position) then
        Exit;
      Inc(Position);
    end;
    Inc(At);
  end;
end;
