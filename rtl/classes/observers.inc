procedure TPersistent.FPOAttachObserver(Observer: TObject);
begin
  if not (Observer is IFPObserver) then
    raise EObserver.CreateFmt('%s is not an observer', [Observer.ClassName]);
  Ensured(FObservers).Add(Observer);
end;

procedure TPersistent.FPODetachObserver(Observer: TObject);
begin
  Ensured(FObservers).Remove(Observer);
end;

procedure TPersistent.FPONotifyObservers(Sender: TObject; Operation: TFPObservedOperation;
  Data: Pointer);
var
  I: LongInt;
begin
  if FObservers <> nil then
    for I := FObservers.Count - 1 downto 0 do
      (TObject(FObservers[I]) as IFPObserver).FPOObservedChanged(Sender, Operation, Data);
end;

destructor TPersistent.Destroy;
begin
  FPONotifyObservers(Self, ooFree, nil);
  inherited Destroy;
end;
