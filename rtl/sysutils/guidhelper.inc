function InByteOrder(const Guid: TGuid; Order: TEndian): TGuid;
begin
  Result := Guid;
  if Order = CPUEndian then
    Exit;
  Result.D1 := SwapEndian(Guid.D1);
  Result.D2 := SwapEndian(Guid.D2);
  Result.D3 := SwapEndian(Guid.D3);
end;

class function TGuidHelper.Create(const S: AnsiString): TGuid;
begin
  Result := StringToGUID(S);
end;

class function TGuidHelper.Create(const Bytes: TBytes; Order: TEndian): TGuid;
begin
  if Length(Bytes) < SizeOf(TGuid) then
    raise EArgumentException.Create('A GUID has 16 bytes');
  Move(Bytes[0], Result, SizeOf(TGuid));
  Result := InByteOrder(Result, Order);
end;

class function TGuidHelper.NewGuid: TGuid;
begin
  CreateGUID(Result);
end;

function TGuidHelper.ToByteArray(Order: TEndian): TBytes;
var
  Ordered: TGuid;
begin
  Ordered := InByteOrder(Self, Order);
  Result := nil;
  SetLength(Result, SizeOf(TGuid));
  Move(Ordered, Result[0], SizeOf(TGuid));
end;

function TGuidHelper.ToString(SkipBrackets: Boolean): AnsiString;
begin
  Result := GUIDToString(Self);
  if SkipBrackets then
    Result := Copy(Result, 2, Length(Result) - 2);
end;
