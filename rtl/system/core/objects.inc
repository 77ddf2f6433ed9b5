{ TObject, class references and interface queries. }

function fpcDescribeClass(Made, Parent: FpcClass; Name, DeclaringUnit: JLString; Size: LongInt;
  JavaClass: JLClass): FpcClass;
begin
  Made.Parent := Parent;
  Made.Name := Name;
  Made.DeclaringUnit := DeclaringUnit;
  Made.Size := Size;
  Made.JavaClass := JavaClass;
  Result := Made;
end;

function fpcInheritsFrom(Child, Ancestor: FpcClass): Boolean;
begin
  while (Child <> nil) and (Child <> Ancestor) do
    Child := Child.Parent;
  Result := Child <> nil;
end;

function fpcIsInstance(Value: JLObject; Wanted: FpcClass): Boolean;
begin
  Result := (Wanted <> nil) and Wanted.JavaClass.isInstance(Value);
end;

function fpcAsInstance(Value: JLObject; Wanted: FpcClass): JLObject;
begin
  if (Value <> nil) and not fpcIsInstance(Value, Wanted) then
    fpcError(ErrorInvalidCast);
  Result := Value;
end;

procedure fpcAbstractError;
begin
  if Assigned(AbstractErrorProc) then
    AbstractErrorProc();
  fpcError(ErrorAbstract);
end;

constructor TObject.Create;
begin
end;

destructor TObject.Destroy;
begin
end;

procedure TObject.Free;
begin
  if Self <> nil then
    Destroy;
end;

class function TObject.NewInstance: TObject;
begin
  Result := TObject(FpcClass(Self).fpcNew);
end;

procedure TObject.FreeInstance;
begin
  fpcReleaseFields;
  fpcDispose(JLObject(Self));
end;

procedure TObject.CleanupInstance;
begin
  fpcReleaseFields;
end;

procedure TObject.fpcReleaseFields;
begin
end;

procedure TObject.AfterConstruction;
begin
end;

procedure TObject.BeforeDestruction;
begin
end;

class function TObject.ClassType: TClass;
begin
  Result := Self;
end;

class function TObject.ClassName: ShortString;
begin
  Result := UnicodeString(FpcClass(Self).Name);
end;

function UpperAscii(C: Char): LongInt;
begin
  Result := Ord(C);
  if C in ['a'..'z'] then
    Dec(Result, 32);
end;

class function TObject.ClassNameIs(const Name: AnsiString): Boolean;
var
  Own: AnsiString;
  I: LongInt;
begin
  Own := ClassName;
  Result := Length(Own) = Length(Name);
  for I := 1 to Length(Own) do
    Result := Result and (UpperAscii(Own[I]) = UpperAscii(Name[I]));
end;

class function TObject.ClassParent: TClass;
begin
  Result := TClass(FpcClass(Self).Parent);
end;

class function TObject.InstanceSize: SizeInt;
begin
  Result := FpcClass(Self).Size;
end;

class function TObject.InheritsFrom(Ancestor: TClass): Boolean;
begin
  Result := fpcInheritsFrom(FpcClass(Self), FpcClass(Ancestor));
end;

class function TObject.UnitName: AnsiString;
begin
  Result := AnsiString(UnicodeString(FpcClass(Self).DeclaringUnit));
end;

class function TObject.QualifiedClassName: AnsiString;
begin
  Result := UnitName + '.' + ClassName;
end;

function TObject.fpcHandleNumber(Id: LongInt; Content: Pointer): Boolean;
begin
  Result := False;
end;

function TObject.fpcHandleText(Id: JLString; Content: Pointer): Boolean;
begin
  Result := False;
end;

procedure TObject.Dispatch(var Message);
begin
  if not fpcHandleNumber(LongInt(Message), @Message) then
    DefaultHandler(Message);
end;

procedure TObject.DispatchStr(var Message);
begin
  if not fpcHandleText(JLString(UnicodeString(PShortString(@Message)^)), @Message) then
    DefaultHandlerStr(Message);
end;

procedure TObject.DefaultHandler(var Message);
begin
end;

procedure TObject.DefaultHandlerStr(var Message);
begin
end;

{ Takes back a reference without destroying an instance that nothing else has counted yet. }
procedure ReleaseGently(Value: JLObject);
begin
  if (Value is JInstance) and (TObject(Value) is TInterfacedObject) then
    Dec(TInterfacedObject(Value).FRefCount)
  else
    fpcRelease(Value);
end;

function TObject.fpcFindInterface(First, Second: Int64): JLObject;
begin
  Result := nil;
end;

function TObject.GetInterface(const IID: TGUID; out Obj): Boolean;
var
  Found: JLObject;
begin
  Found := fpcFindInterface(IID.D1 or Int64(IID.D2) shl 32 or Int64(IID.D3) shl 48, Int64(IID.D4));
  Pointer(Obj) := Pointer(Found);
  Result := Found <> nil;
end;

function TObject.GetInterfaceWeak(const IID: TGUID; out Obj): Boolean;
begin
  Result := GetInterface(IID, Obj);
  ReleaseGently(JLObject(Pointer(Obj)));
end;

{ The counted reference that "Value as I" gives, or nil. An instance answers by its own class. }
function fpcQueryInterface(Value: JLObject; IsInterface: Boolean; First, Second: Int64): JLObject;
var
  IID: TGUID;
  Found: Pointer;
begin
  if IsInterface and (Value is JCounted) then
  begin
    IID.D1 := DWord(First);
    IID.D2 := Word(First shr 32);
    IID.D3 := Word(First shr 48);
    Int64(IID.D4) := Second;
    if IUnknown(Value).QueryInterface(IID, Found) <> S_OK then
      Exit(nil);
    Exit(JLObject(Found));
  end;
  Result := nil;
  if Value is JInstance then
    Result := TObject(Value).fpcFindInterface(First, Second);
end;

function fpcAsInterface(Value: JLObject; IsInterface: Boolean; First, Second: Int64): JLObject;
begin
  { Even an instance is asked through its QueryInterface first. }
  Result := fpcQueryInterface(Value, True, First, Second);
  if (Result = nil) and not IsInterface then
    Result := fpcQueryInterface(Value, False, First, Second);
  if (Result = nil) and (Value <> nil) then
    fpcError(ErrorInvalidCast);
end;

function fpcSupports(Value: JLObject; IsInterface: Boolean; First, Second: Int64): Boolean;
var
  Found: JLObject;
begin
  Found := fpcQueryInterface(Value, IsInterface, First, Second);
  Result := Found <> nil;
  ReleaseGently(Found);
end;

function TObject.SafeCallException(Raised: TObject; Address: CodePointer): HResult;
begin
  Result := E_UNEXPECTED;
end;

function TObject.Equals(Obj: TObject): Boolean;
begin
  Result := Obj = Self;
end;

function TObject.GetHashCode: PtrInt;
begin
  Result := JLSystem.identityHashCode(JLObject(Self));
end;

function TObject.ToString: AnsiString;
begin
  Result := ClassName;
end;

function QueryResult(Found: Boolean): LongInt;
begin
  if Found then
    Result := S_OK
  else
    Result := E_NOINTERFACE;
end;

{ The constructor runs with a count of 1, so that it can pass Self as an interface. }
function fpcCountedOnce(Blank: TInterfacedObject): TInterfacedObject;
begin
  Blank.FRefCount := 1;
  Result := Blank;
end;

class function TInterfacedObject.NewInstance: TObject;
begin
  Result := fpcCountedOnce(TInterfacedObject(inherited NewInstance));
end;

procedure TInterfacedObject.AfterConstruction;
begin
  Dec(FRefCount);
end;

procedure TInterfacedObject.BeforeDestruction;
begin
  if FRefCount <> 0 then
    fpcError(ErrorInvalidPointer);
end;

function TInterfacedObject.QueryInterface(constref IID: TGUID; out Obj): LongInt;
begin
  Result := QueryResult(GetInterface(IID, Obj));
end;

function TInterfacedObject._AddRef: LongInt;
begin
  Inc(FRefCount);
  Result := FRefCount;
end;

function TInterfacedObject._Release: LongInt;
begin
  Dec(FRefCount);
  Result := FRefCount;
  if (Result = 0) and (FDestroyCount = 0) then
  begin
    FDestroyCount := 1;
    Destroy;
  end;
end;

constructor TAggregatedObject.Create(const AController: IUnknown);
begin
  FController := Pointer(AController);
end;

function TAggregatedObject.GetController: IUnknown;
begin
  Result := IUnknown(FController);
end;

function TAggregatedObject.QueryInterface(constref IID: TGUID; out Obj): LongInt;
begin
  Result := IUnknown(FController).QueryInterface(IID, Obj);
end;

function TAggregatedObject._AddRef: LongInt;
begin
  Result := IUnknown(FController)._AddRef;
end;

function TAggregatedObject._Release: LongInt;
begin
  Result := IUnknown(FController)._Release;
end;

function TContainedObject.QueryInterface(constref IID: TGUID; out Obj): LongInt;
begin
  Result := QueryResult(GetInterface(IID, Obj));
end;
