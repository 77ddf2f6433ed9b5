{ The names of enumerations' values and of sets' elements. }

{ The number of names in an enumeration. }
function GetEnumNameCount(Info: PTypeInfo): SizeInt;
{ The name of an enumeration's value. That of any other ordinal is its number. }
function GetEnumName(Info: PTypeInfo; Value: LongInt): AnsiString;
{ The value with a name or an alias in any case, or -1. }
function GetEnumValue(Info: PTypeInfo; const Name: AnsiString): LongInt;
{ Gives further names to the values from First on. }
procedure AddEnumElementAliases(Info: PTypeInfo; const Names: array of AnsiString;
  First: LongInt = 0);
{ Takes back all the aliases of an enumeration. }
procedure RemoveEnumElementAliases(Info: PTypeInfo);
{ The value with an alias, or -1. }
function GetEnumeratedAliasValue(Info: PTypeInfo; const Name: AnsiString): LongInt;
{ The elements of a set, with commas between. It is given by its address, or as up to 32 bits. }
function SetToString(Info: PTypeInfo; Value: Pointer; Brackets: Boolean = False): AnsiString;
  overload;
function SetToString(Info: PTypeInfo; Value: LongInt; Brackets: Boolean = False): AnsiString;
  overload;
function SetToString(Prop: PPropInfo; Value: Pointer; Brackets: Boolean = False): AnsiString;
  overload;
function SetToString(Prop: PPropInfo; Value: LongInt; Brackets: Boolean = False): AnsiString;
  overload;
{ Undoes SetToString. }
procedure StringToSet(Info: PTypeInfo; const S: AnsiString; Value: Pointer); overload;
function StringToSet(Info: PTypeInfo; const S: AnsiString): LongInt; overload;
procedure StringToSet(Prop: PPropInfo; const S: AnsiString; Value: Pointer); overload;
function StringToSet(Prop: PPropInfo; const S: AnsiString): LongInt; overload;
