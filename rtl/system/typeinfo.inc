var
  KnownTypes: PFpcTypeInfo;

function fpcTypeInfo(Kind: LongInt; const Name, UnitName: AnsiString; Size: LongInt;
  Least, Most: Int64; const EnumNames: AnsiString): Pointer;
var
  Info: PFpcTypeInfo;
begin
  Info := KnownTypes;
  while (Info <> nil) and ((Ord(Info^.Kind) <> Kind) or (Info^.Least <> Least) or
    (Info^.Most <> Most) or (Info^.Name <> Name) or (Info^.UnitName <> UnitName) or
    (Info^.EnumNames <> EnumNames)) do
    Info := Info^.Next;
  if Info = nil then
  begin
    New(Info);
    Info^.Kind := TTypeKind(Kind);
    Info^.Name := Name;
    Info^.UnitName := UnitName;
    Info^.Size := Size;
    Info^.Least := Least;
    Info^.Most := Most;
    Info^.EnumNames := EnumNames;
    Info^.Next := KnownTypes;
    KnownTypes := Info;
  end;
  Result := Info;
end;
