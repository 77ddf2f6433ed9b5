var
  { Chains of the types whose names have one hash. }
  KnownTypes: array of PFpcTypeInfo;

function fpcTypeInfo(Kind: LongInt; const Name, UnitName: AnsiString; Size: LongInt;
  Least, Most: Int64; const Words: AnsiString; Related, Second: Pointer): Pointer;
const
  ChainCount = 251;
var
  Info: PFpcTypeInfo;
  Chain: LongInt;
  C: AnsiChar;
begin
  if KnownTypes = nil then
    SetLength(KnownTypes, ChainCount);
  Chain := 0;
  for C in Name do
    Chain := (Chain * 31 + Ord(C)) mod ChainCount;
  Info := KnownTypes[Chain];
  while (Info <> nil) and ((Ord(Info^.Kind) <> Kind) or (Info^.Least <> Least) or
    (Info^.Most <> Most) or (Info^.Size <> Size) or (Info^.FullName <> Name) or
    (Info^.UnitName <> UnitName) or (Info^.Words <> Words)) do
    Info := Info^.Next;
  if Info = nil then
  begin
    New(Info);
    Info^.Kind := TTypeKind(Kind);
    Info^.Name := Name;
    Info^.FullName := Name;
    Info^.UnitName := UnitName;
    Info^.Size := Size;
    Info^.Least := Least;
    Info^.Most := Most;
    Info^.Words := Words;
    Info^.Next := KnownTypes[Chain];
    KnownTypes[Chain] := Info;
  end;
  { A type that leads back to itself is first given without these. }
  if Related <> nil then
  begin
    Info^.Related := Related;
    Info^.Second := Second;
  end;
  Result := Info;
end;
