{ A class's TVmt, which is built when a class reference first becomes a typed pointer. }

function MethodTableOf(AClass: TClass): Pointer;
var
  Methods: TFpcPublished;
  Table: PPointer;
  Name: PShortString;
  First, I: LongInt;
begin
  Methods := fpcPublished(AClass);
  First := 0;
  if AClass.ClassParent <> nil then
    First := Length(fpcPublished(AClass.ClassParent).Methods);
  if First = Length(Methods.Methods) then
    Exit(nil);
  GetMem(Table, PointerSize * (1 + 2 * (Length(Methods.Methods) - First)));
  Table[0] := Pointer(Length(Methods.Methods) - First);
  for I := First to High(Methods.Methods) do
  begin
    New(Name);
    Name^ := Methods.Methods[I].Name;
    Table[1 + 2 * (I - First)] := Name;
    Table[2 + 2 * (I - First)] := Methods.Methods[I].Code;
  end;
  Result := Table;
end;

function fpcVmtOf(AClass: TClass): PVmt;
begin
  if AClass = nil then
    Exit(nil);
  Result := PVmt(FpcClass(AClass).Vmt);
  if Result <> nil then
    Exit;
  New(Result);
  FpcClass(AClass).Vmt := JLObject(Result);
  Result^.fpcClass := AClass;
  Result^.vInstanceSize := AClass.InstanceSize;
  Result^.vInstanceSize2 := -AClass.InstanceSize;
  Result^.vParent := fpcVmtOf(AClass.ClassParent);
  if Result^.vParent <> nil then
    Result^.vParentRef := @Result^.vParent;
  New(Result^.vClassName);
  Result^.vClassName^ := AClass.ClassName;
  Result^.vMethodTable := MethodTableOf(AClass);
  Result^.vTypeInfo := AClass.ClassInfo;
end;

function fpcClassOfVmt(Vmt: PVmt): TClass;
begin
  if Vmt = nil then
    Result := nil
  else
    Result := Vmt^.fpcClass;
end;
