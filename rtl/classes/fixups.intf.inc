{ References between roots that wait for their target to exist. }

{ Sets the waiting references whose root FindGlobalComponent now finds. }
procedure GlobalFixupReferences;
{ Adds the names of the roots that Root's components wait for. }
procedure GetFixupReferenceNames(Root: TComponent; Names: TStrings);
{ Adds the paths that Root's components wait for within another root. }
procedure GetFixupInstanceNames(Root: TComponent; const RootName: AnsiString; Names: TStrings);
{ Makes waiting references look in a root of another name. }
procedure RedirectFixupReferences(Root: TComponent; const OldName, NewName: AnsiString);
{ Drops the references from Root that wait for a root of this name, or for any if it is ''. }
procedure RemoveFixupReferences(Root: TComponent; const RootName: AnsiString);
{ Drops the waiting references of one object. }
procedure RemoveFixups(Instance: TPersistent);
