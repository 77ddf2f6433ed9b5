constructor TBuilder.Create(ACapacity: LongInt; AMaxCapacity: LongInt);
begin
  FMaxCapacity := AMaxCapacity;
  Capacity := ACapacity;
end;

constructor TBuilder.Create(const Value: TText; ACapacity: LongInt);
begin
  Create(ACapacity);
  Append(Value);
end;

constructor TBuilder.Create(const Value: TText; Start, Count, ACapacity: LongInt);
begin
  Create(Copy(Value, Start + 1, Count), ACapacity);
end;

procedure TBuilder.CheckRange(Index, Count, Size: LongInt);
begin
  if (Index < 0) or (Count < 0) or (Count > Size - Index) then
    raise ERangeError.CreateFmt(SListIndexError, [Index]);
end;

function TBuilder.GetChar(Index: LongInt): TCharacter;
begin
  CheckRange(Index, 1, FLength);
  Result := FData[Index];
end;

procedure TBuilder.SetChar(Index: LongInt; Value: TCharacter);
begin
  CheckRange(Index, 1, FLength);
  FData[Index] := Value;
end;

function TBuilder.GetCapacity: LongInt;
begin
  Result := System.Length(FData);
end;

procedure TBuilder.SetCapacity(Value: LongInt);
begin
  if (Value < FLength) or (Value > FMaxCapacity) then
    raise ERangeError.CreateFmt(SListCapacityError, [Value]);
  SetLength(FData, Value);
end;

procedure TBuilder.Resize(Value: LongInt);
begin
  CheckRange(Value, 0, FMaxCapacity);
  EnsureCapacity(Value);
  FLength := Value;
end;

function TBuilder.Splice(Index, Count: LongInt; const Value: TText): TBuilder;
var
  Tail, I: LongInt;
begin
  CheckRange(Index, Count, FLength);
  Tail := FLength - Index - Count;
  Resize(FLength - Count + System.Length(Value));
  if Tail > 0 then
    Move(FData[Index + Count], FData[FLength - Tail], Tail * SizeOf(TCharacter));
  for I := 1 to System.Length(Value) do
    FData[Index + I - 1] := Value[I];
  Result := Self;
end;

function TBuilder.EnsureCapacity(ACapacity: LongInt): LongInt;
begin
  if ACapacity > Capacity then
    Capacity := Clamp(2 * Capacity, ACapacity, FMaxCapacity);
  Result := Capacity;
end;

procedure TBuilder.Clear;
begin
  FLength := 0;
end;

function TBuilder.Append(const Value: TText): TBuilder;
begin
  Result := Splice(FLength, 0, Value);
end;

function TBuilder.Append(Value: TCharacter): TBuilder;
begin
  Resize(FLength + 1);
  FData[FLength - 1] := Value;
  Result := Self;
end;

function TBuilder.Append(Value: TCharacter; Count: LongInt): TBuilder;
begin
  Result := Insert(FLength, TText(Value), Count);
end;

function TBuilder.Append(const Value: TText; Start, Count: LongInt): TBuilder;
begin
  CheckRange(Start, Count, System.Length(Value));
  Result := Append(Copy(Value, Start + 1, Count));
end;

function TBuilder.Append(Value: Boolean): TBuilder;
begin
  Result := Insert(FLength, Value);
end;

function TBuilder.Append(Value: Int64): TBuilder;
begin
  Result := Insert(FLength, Value);
end;

function TBuilder.Append(Value: QWord): TBuilder;
begin
  Result := Insert(FLength, Value);
end;

function TBuilder.Append(Value: Double): TBuilder;
begin
  Result := Insert(FLength, Value);
end;

function TBuilder.Append(Value: Currency): TBuilder;
begin
  Result := Insert(FLength, Value);
end;

function TBuilder.Append(Value: TObject): TBuilder;
begin
  Result := Insert(FLength, Value);
end;

function TBuilder.Append(const Fmt: TText; const Args: array of const): TBuilder;
begin
  Result := AppendFormat(Fmt, Args);
end;

function TBuilder.AppendFormat(const Fmt: TText; const Args: array of const): TBuilder;
begin
  Result := Append(TText(Format(AnsiString(Fmt), Args)));
end;

function TBuilder.AppendLine(const Value: TText): TBuilder;
begin
  Result := Append(Value).Append(TText(LineEnding));
end;

function TBuilder.Insert(Index: LongInt; const Value: TText; Count: LongInt): TBuilder;
var
  Repeated: TText;
  I: LongInt;
begin
  Repeated := '';
  for I := 1 to Count do
    Repeated := Repeated + Value;
  Result := Splice(Index, 0, Repeated);
end;

function TBuilder.Insert(Index: LongInt; Value: Boolean): TBuilder;
begin
  Result := Splice(Index, 0, TText(BoolToStr(Value, True)));
end;

function TBuilder.Insert(Index: LongInt; Value: Int64): TBuilder;
begin
  Result := Splice(Index, 0, TText(IntToStr(Value)));
end;

function TBuilder.Insert(Index: LongInt; Value: QWord): TBuilder;
begin
  Result := Splice(Index, 0, TText(IntToStr(Value)));
end;

function TBuilder.Insert(Index: LongInt; Value: Double): TBuilder;
begin
  Result := Splice(Index, 0, TText(FloatToStr(Value)));
end;

function TBuilder.Insert(Index: LongInt; Value: Currency): TBuilder;
begin
  Result := Splice(Index, 0, TText(CurrToStr(Value)));
end;

function TBuilder.Insert(Index: LongInt; Value: TObject): TBuilder;
begin
  Result := Splice(Index, 0, TText(Value.ToString));
end;

function TBuilder.Remove(Start, Count: LongInt): TBuilder;
begin
  Result := Splice(Start, Count, '');
end;

function TBuilder.Replace(const OldValue, NewValue: TText): TBuilder;
begin
  Result := Replace(OldValue, NewValue, 0, FLength);
end;

function TBuilder.Replace(const OldValue, NewValue: TText; Start, Count: LongInt): TBuilder;
begin
  Result := Splice(Start, Count, TText(StringReplace(AnsiString(ToString(Start, Count)),
    AnsiString(OldValue), AnsiString(NewValue), [rfReplaceAll])));
end;

procedure TBuilder.CopyTo(SourceIndex: LongInt; var Destination: array of TCharacter;
  DestinationIndex, Count: LongInt);
var
  I: LongInt;
begin
  CheckRange(SourceIndex, Count, FLength);
  CheckRange(DestinationIndex, Count, System.Length(Destination));
  for I := 0 to Count - 1 do
    Destination[DestinationIndex + I] := FData[SourceIndex + I];
end;

function TBuilder.Equals(Other: TBuilder): Boolean;
begin
  Result := (Other <> nil) and (ToString(0, FLength) = Other.ToString(0, Other.FLength));
end;

function TBuilder.ToString: TText;
begin
  Result := ToString(0, FLength);
end;

function TBuilder.ToString(Start, Count: LongInt): TText;
var
  I: LongInt;
begin
  CheckRange(Start, Count, FLength);
  SetLength(Result, Count);
  for I := 1 to Count do
    Result[I] := FData[Start + I - 1];
end;
