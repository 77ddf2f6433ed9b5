var
  { Each Target is the name of a root, and perhaps a dot and a path within it. }
  Unresolved: array of TFpcReference;

function RootNameOf(const Path: AnsiString): AnsiString;
begin
  Result := Copy(Path, 1, Pos('.', Path + '.') - 1);
end;

function PathInRoot(const Path: AnsiString): AnsiString;
begin
  Result := Copy(Path, Length(RootNameOf(Path)) + 2, MaxInt);
end;

{ Nil stands for any root, and '' for any name. }
function Concerns(const Reference: TFpcReference; Root: TComponent;
  const RootName: AnsiString): Boolean;
begin
  Result := ((Root = nil) or (Reference.Root = Root)) and
    ((RootName = '') or SameText(RootNameOf(Reference.Target), RootName));
end;

procedure Resolve(const Reference: TFpcReference; Found: TComponent);
var
  Wanted: IInterface;
begin
  with Reference do
    if Prop^.PropType^.Kind = tkClass then
      SetObjectProp(Instance, Prop, Found)
    else if (Found = nil) or Found.GetInterface(GetTypeData(Prop^.PropType)^.GUID, Wanted) then
      SetInterfaceProp(Instance, Prop, Wanted)
    else
      WrongValue;
end;

procedure GlobalFixupReferences;
var
  Found: TComponent;
  Waiting: array of TFpcReference;
  Reference: TFpcReference;
begin
  Waiting := Unresolved;
  Unresolved := nil;
  for Reference in Waiting do
  begin
    Found := FindGlobalComponent(RootNameOf(Reference.Target));
    if PathInRoot(Reference.Target) <> '' then
      Found := FindNestedComponent(Found, PathInRoot(Reference.Target));
    if Found = nil then
      Insert(Reference, Unresolved, Length(Unresolved))
    else
      Resolve(Reference, Found);
  end;
end;

procedure GetFixupReferenceNames(Root: TComponent; Names: TStrings);
var
  Reference: TFpcReference;
begin
  for Reference in Unresolved do
    if Concerns(Reference, Root, '') and (Names.IndexOf(RootNameOf(Reference.Target)) < 0) then
      Names.Add(RootNameOf(Reference.Target));
end;

procedure GetFixupInstanceNames(Root: TComponent; const RootName: AnsiString; Names: TStrings);
var
  Reference: TFpcReference;
begin
  for Reference in Unresolved do
    if Concerns(Reference, Root, RootName) and
      (Names.IndexOf(PathInRoot(Reference.Target)) < 0) then
      Names.Add(PathInRoot(Reference.Target));
end;

procedure RedirectFixupReferences(Root: TComponent; const OldName, NewName: AnsiString);
var
  I: LongInt;
begin
  for I := 0 to High(Unresolved) do
    if Concerns(Unresolved[I], Root, OldName) then
      with Unresolved[I] do
        Target := NewName + Copy(Target, Length(RootNameOf(Target)) + 1, MaxInt);
  GlobalFixupReferences;
end;

procedure RemoveFixupReferences(Root: TComponent; const RootName: AnsiString);
var
  I: LongInt;
begin
  for I := High(Unresolved) downto 0 do
    if Concerns(Unresolved[I], Root, RootName) then
      Delete(Unresolved, I, 1);
end;

procedure RemoveFixups(Instance: TPersistent);
var
  I: LongInt;
begin
  for I := High(Unresolved) downto 0 do
    if Unresolved[I].Instance = Instance then
      Delete(Unresolved, I, 1);
end;
