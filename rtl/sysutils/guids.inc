type
  JUUUID = class external 'java.util' name 'UUID' (JLObject)
    class function randomUUID: JUUUID; static;
  end;

function GUIDToString(const Guid: TGuid): AnsiString;
var
  I: LongInt;
begin
  Result := '{' + IntToHex(Guid.D1) + '-' + IntToHex(Guid.D2) + '-' + IntToHex(Guid.D3);
  for I := 0 to High(Guid.D4) do
    Result := Result + BoolToStr(I in [0, 2], '-', '') + IntToHex(Guid.D4[I]);
  Result := Result + '}';
end;

function TryStringToGUID(const S: AnsiString; out Guid: TGuid): Boolean;
var
  I: LongInt;
  Tail: QWord;
begin
  Guid.D1 := StrToDWordDef('$' + Copy(S, 2, 8), 0);
  Guid.D2 := StrToIntDef('$' + Copy(S, 11, 4), 0);
  Guid.D3 := StrToIntDef('$' + Copy(S, 16, 4), 0);
  Tail := StrToQWordDef('$' + Copy(S, 21, 4) + Copy(S, 26, 12), 0);
  for I := 0 to High(Guid.D4) do
    Guid.D4[I] := Byte(Tail shr (56 - 8 * I));
  Result := SameText(GUIDToString(Guid), S);
end;

function StringToGUID(const S: AnsiString): TGuid;
begin
  if not TryStringToGUID(S, Result) then
    ConvertError(SInvalidGUID, [S]);
end;

function CreateGUID(out Guid: TGuid): LongInt;
begin
  if Assigned(OnCreateGUID) then
    Exit(OnCreateGUID(Guid));
  Guid := StringToGUID('{' + JavaText(JUUUID.randomUUID.toString) + '}');
  Result := 0;
end;

function IsEqualGUID(const A, B: TGuid): Boolean;
begin
  Result := (A.D1 = B.D1) and (A.D2 = B.D2) and (A.D3 = B.D3) and (Int64(A.D4) = Int64(B.D4));
end;

function GuidCase(const Guid: TGuid; const List: array of TGuid): LongInt;
begin
  Result := High(List);
  while (Result >= 0) and not IsEqualGUID(Guid, List[Result]) do
    Dec(Result);
end;

function Supports(const Instance: IUnknown; const IID: TGuid; out Intf): Boolean;
begin
  Result := (Instance <> nil) and (Instance.QueryInterface(IID, Intf) = S_OK);
end;

function Supports(Instance: TObject; const IID: TGuid; out Intf): Boolean;
var
  Unknown: Pointer;
begin
  { Its own QueryInterface comes first, since that may hand out another object's interface. }
  Result := (Instance <> nil) and (Instance.GetInterfaceWeak(IUnknown, Unknown) and
    Supports(IUnknown(Unknown), IID, Intf) or Instance.GetInterface(IID, Intf));
end;

function Supports(const Instance: IUnknown; const IID: TGuid): Boolean;
var
  Intf: IUnknown;
begin
  Result := Supports(Instance, IID, Intf);
end;

function Supports(Instance: TObject; const IID: TGuid): Boolean;
var
  Intf: Pointer;
begin
  Result := (Instance <> nil) and Instance.GetInterfaceWeak(IID, Intf);
end;
