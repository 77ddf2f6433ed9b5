{ Reference counting: of COM interfaces, and of the records and arrays that hold them. }

type
  { The interface that counted instances implement. A Java object without it goes uncounted. }
  JCounted = interface external 'org.freepascal.rtl' name 'IUnknown'
    function AddRef: LongInt; external name 'IUnknown$_AddRef';
    function Release: LongInt; external name 'IUnknown$_Release';
  end;

  { TInterfacedObject, whose methods are found faster than those of an interface. }
  JInterfaced = class external 'org.freepascal.rtl' name 'TInterfacedObject' (JLObject)
  public
    function AddRef: LongInt; external name 'IUnknown$_AddRef';
    function Release: LongInt; external name 'IUnknown$_Release';
  end;

  { What the compiler counts although it is no Pascal instance. }
  FpcCounted = class(JLObject)
  public
    References: LongInt;
    { Runs when the last reference goes. }
    procedure fpcReleaseParts; virtual; abstract;
  end;

  { The value of a "reference to" type. }
  FpcClosure = class(FpcCounted)
  public
    Code, Data: JLObject;
    OwnsData: Boolean;
    procedure fpcReleaseParts; override;
  end;

procedure fpcRetain(Value: JLObject); forward;
procedure fpcRelease(Value: JLObject); forward;
procedure fpcInitialize(Value: JLObject); forward;

function fpcNewClosure(Code, Data: JLObject; OwnsData: Boolean): FpcClosure;
begin
  if Code = nil then
    Exit(nil);
  Result := FpcClosure.Create;
  Result.Code := Code;
  Result.Data := Data;
  Result.OwnsData := OwnsData;
end;

procedure FpcClosure.fpcReleaseParts;
begin
  if OwnsData then
    fpcRelease(Data);
end;

procedure fpcRetainInterface(Value: JLObject);
begin
  if (Value is JInstance) and (TObject(Value) is TInterfacedObject) then
    JInterfaced(Value).AddRef
  else if Value is JCounted then
    JCounted(Value).AddRef;
end;

procedure fpcReleaseInterface(Value: JLObject);
begin
  if (Value is JInstance) and (TObject(Value) is TInterfacedObject) then
    JInterfaced(Value).Release
  else if Value is JCounted then
    JCounted(Value).Release;
end;

procedure fpcRetainElements(Data: JLObject; Start, Stop: LongInt);
var
  I: LongInt;
begin
  for I := Start to Stop - 1 do
    fpcRetain(TJObjectArray(Data)[I]);
end;

procedure fpcReleaseElements(Data: JLObject; Start, Stop: LongInt);
var
  I: LongInt;
begin
  for I := Start to Stop - 1 do
    fpcRelease(TJObjectArray(Data)[I]);
end;

procedure InitializeElements(Data: JLObject; Start, Stop: LongInt);
var
  I: LongInt;
begin
  for I := Start to Stop - 1 do
    fpcInitialize(TJObjectArray(Data)[I]);
end;

{ A dynamic array holds its elements, and a closure its data, while some variable holds it. }
procedure fpcRetain(Value: JLObject);
var
  Items: FpcDynArray;
begin
  if Value is FpcBaseRecordType then
    FpcBaseRecordType(Value).fpcRetain
  else if Value is FpcDynArray then
  begin
    Items := FpcDynArray(Value);
    Inc(Items.References);
    if Items.References = 1 then
      fpcRetainElements(Items.Data, 0, Items.Count);
  end
  else if Value is FpcCounted then
  begin
    Inc(FpcCounted(Value).References);
    if (Value is FpcClosure) and (FpcClosure(Value).References = 1) and
      FpcClosure(Value).OwnsData then
      fpcRetain(FpcClosure(Value).Data);
  end
  else if Value is JObjects then
    fpcRetainElements(Value, 0, Length(TJObjectArray(Value)))
  else
    fpcRetainInterface(Value);
end;

procedure fpcRelease(Value: JLObject);
var
  Items: FpcDynArray;
begin
  if Value is FpcBaseRecordType then
    FpcBaseRecordType(Value).fpcRelease
  else if Value is FpcDynArray then
  begin
    Items := FpcDynArray(Value);
    Dec(Items.References);
    if Items.References = 0 then
      fpcReleaseElements(Items.Data, 0, Items.Count);
  end
  else if Value is FpcCounted then
  begin
    Dec(FpcCounted(Value).References);
    if FpcCounted(Value).References = 0 then
      FpcCounted(Value).fpcReleaseParts;
  end
  else if Value is JObjects then
    fpcReleaseElements(Value, 0, Length(TJObjectArray(Value)))
  else
    fpcReleaseInterface(Value);
end;

{ Runs the Initialize operators within a record or a fixed array. }
procedure fpcInitialize(Value: JLObject);
begin
  if Value is FpcBaseRecordType then
    FpcBaseRecordType(Value).fpcInitialize
  else if Value is JObjects then
    InitializeElements(Value, 0, Length(TJObjectArray(Value)));
end;
