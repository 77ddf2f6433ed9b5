{ Finding published properties. }

type
  TPropInfo = TFpcPropInfo;
  PPropInfo = PFpcPropInfo;
  TPropList = array[0..65535] of PPropInfo;
  PPropList = ^TPropList;
  TProcInfoProc = procedure(Prop: PPropInfo) of object;

const
  { The kinds of accessor in PropProcs. }
  ptField = 0;
  ptStatic = 1;
  ptVirtual = 2;
  ptConst = 3;

{ The property with a name, if it is of one of Kinds, or nil. }
function GetPropInfo(AClass: TClass; const Name: AnsiString; Kinds: TTypeKinds = []): PPropInfo;
  overload;
function GetPropInfo(Instance: TObject; const Name: AnsiString; Kinds: TTypeKinds = []): PPropInfo;
  overload;
function GetPropInfo(Info: PTypeInfo; const Name: AnsiString; Kinds: TTypeKinds = []): PPropInfo;
  overload;
{ The property with a name. Raises EPropertyError if there is none. }
function FindPropInfo(AClass: TClass; const Name: AnsiString; Kinds: TTypeKinds = []): PPropInfo;
  overload;
function FindPropInfo(Instance: TObject; const Name: AnsiString; Kinds: TTypeKinds = []): PPropInfo;
  overload;
{ Stores the properties that are of one of Kinds, unless List is nil, and returns their number. }
function GetPropList(Info: PTypeInfo; Kinds: TTypeKinds; List: PPropList;
  Sorted: Boolean = True): LongInt; overload;
{ Gives all the properties in a new list, for FreeMem. }
function GetPropList(Info: PTypeInfo; out List: PPropList): SizeInt; overload;
function GetPropList(AClass: TClass; out List: PPropList): SizeInt; overload;
function GetPropList(Instance: TObject; out List: PPropList): SizeInt; overload;
{ Stores all the properties in the order of their declaration. }
procedure GetPropInfos(Info: PTypeInfo; List: PPropList);
{ Whether there is a property with a name. }
function IsPublishedProp(AClass: TClass; const Name: AnsiString): Boolean; overload;
function IsPublishedProp(Instance: TObject; const Name: AnsiString): Boolean; overload;
{ The kind of a property's type. }
function PropType(AClass: TClass; const Name: AnsiString): TTypeKind; overload;
function PropType(Instance: TObject; const Name: AnsiString): TTypeKind; overload;
function PropIsType(Instance: TObject; const Name: AnsiString; Kind: TTypeKind): Boolean; overload;
function PropIsType(AClass: TClass; const Name: AnsiString; Kind: TTypeKind): Boolean; overload;
{ The class that a property is declared with. }
function GetObjectPropClass(Instance: TObject; const Name: AnsiString): TClass; overload;
function GetObjectPropClass(AClass: TClass; const Name: AnsiString): TClass; overload;
{ Whether a property can be read, or written. }
function IsReadableProp(Prop: PPropInfo): Boolean; overload;
function IsReadableProp(AClass: TClass; const Name: AnsiString): Boolean; overload;
function IsReadableProp(Instance: TObject; const Name: AnsiString): Boolean; overload;
function IsWriteableProp(Prop: PPropInfo): Boolean; overload;
function IsWriteableProp(AClass: TClass; const Name: AnsiString): Boolean; overload;
function IsWriteableProp(Instance: TObject; const Name: AnsiString): Boolean; overload;
{ What a property's "stored" clause says. }
function IsStoredProp(Instance: TObject; Prop: PPropInfo): Boolean; overload;
function IsStoredProp(Instance: TObject; const Name: AnsiString): Boolean; overload;
