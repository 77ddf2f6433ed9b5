{ Published properties, by their description or by their name. }

type
  TPropInfo = TFpcPropInfo;
  PPropInfo = PFpcPropInfo;
  TPropList = array[0..65535] of PPropInfo;
  PPropList = ^TPropList;

{ The property with a name, if it is of one of Kinds, or nil. }
function GetPropInfo(AClass: TClass; const Name: AnsiString; Kinds: TTypeKinds = []): PPropInfo;
  overload;
function GetPropInfo(Instance: TObject; const Name: AnsiString; Kinds: TTypeKinds = []): PPropInfo;
  overload;
function GetPropInfo(Info: PTypeInfo; const Name: AnsiString; Kinds: TTypeKinds = []): PPropInfo;
  overload;
{ The property with a name. Raises EPropertyError if there is none. }
function FindPropInfo(AClass: TClass; const Name: AnsiString): PPropInfo; overload;
function FindPropInfo(Instance: TObject; const Name: AnsiString): PPropInfo; overload;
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
function PropIsType(Instance: TObject; const Name: AnsiString; Kind: TTypeKind): Boolean;
{ The class that a property is declared with. }
function GetObjectPropClass(Instance: TObject; const Name: AnsiString): TClass;
{ Whether a property can be read, or written. }
function IsReadableProp(Prop: PPropInfo): Boolean;
function IsWriteableProp(Prop: PPropInfo): Boolean;
{ What a property's "stored" clause says. }
function IsStoredProp(Instance: TObject; Prop: PPropInfo): Boolean; overload;
function IsStoredProp(Instance: TObject; const Name: AnsiString): Boolean; overload;
{ Reads or writes an ordinal, a set of up to 32, or an object as its address. }
function GetOrdProp(Instance: TObject; Prop: PPropInfo): Int64; overload;
procedure SetOrdProp(Instance: TObject; Prop: PPropInfo; Value: Int64); overload;
{ Reads or writes a string of any kind. }
function GetStrProp(Instance: TObject; Prop: PPropInfo): AnsiString; overload;
procedure SetStrProp(Instance: TObject; Prop: PPropInfo; Value: AnsiString); overload;
function GetUnicodeStrProp(Instance: TObject; Prop: PPropInfo): UnicodeString; overload;
procedure SetUnicodeStrProp(Instance: TObject; Prop: PPropInfo; Value: UnicodeString); overload;
{ Reads or writes a real of any kind. }
function GetFloatProp(Instance: TObject; Prop: PPropInfo): Double; overload;
procedure SetFloatProp(Instance: TObject; Prop: PPropInfo; Value: Double); overload;
{ Reads or writes a property of any kind. An enumeration or a set may be given by name. }
function GetPropValue(Instance: TObject; Prop: PPropInfo; PreferStrings: Boolean = True): Variant;
  overload;
procedure SetPropValue(Instance: TObject; Prop: PPropInfo; const Value: Variant); overload;
{ Reads or writes a property of one kind. }
function GetEnumProp(Instance: TObject; Prop: PPropInfo): AnsiString; overload;
procedure SetEnumProp(Instance: TObject; Prop: PPropInfo; const Value: AnsiString); overload;
function GetSetProp(Instance: TObject; Prop: PPropInfo; Brackets: Boolean = False): AnsiString;
  overload;
procedure SetSetProp(Instance: TObject; Prop: PPropInfo; const Value: AnsiString); overload;
function GetInt64Prop(Instance: TObject; Prop: PPropInfo): Int64; overload;
procedure SetInt64Prop(Instance: TObject; Prop: PPropInfo; Value: Int64); overload;
function GetWideStrProp(Instance: TObject; Prop: PPropInfo): WideString; overload;
procedure SetWideStrProp(Instance: TObject; Prop: PPropInfo; Value: WideString); overload;
function GetObjectProp(Instance: TObject; Prop: PPropInfo): TObject; overload;
procedure SetObjectProp(Instance: TObject; Prop: PPropInfo; Value: TObject); overload;
function GetMethodProp(Instance: TObject; Prop: PPropInfo): TMethod; overload;
procedure SetMethodProp(Instance: TObject; Prop: PPropInfo; Value: TMethod); overload;
function GetInterfaceProp(Instance: TObject; Prop: PPropInfo): IInterface; overload;
procedure SetInterfaceProp(Instance: TObject; Prop: PPropInfo; Value: IInterface); overload;
function GetVariantProp(Instance: TObject; Prop: PPropInfo): Variant; overload;
procedure SetVariantProp(Instance: TObject; Prop: PPropInfo; Value: Variant); overload;
{ The same, by name. }
function GetOrdProp(Instance: TObject; const Name: AnsiString): Int64; overload;
procedure SetOrdProp(Instance: TObject; const Name: AnsiString; const Value: Int64); overload;
function GetInt64Prop(Instance: TObject; const Name: AnsiString): Int64; overload;
procedure SetInt64Prop(Instance: TObject; const Name: AnsiString; const Value: Int64); overload;
function GetStrProp(Instance: TObject; const Name: AnsiString): AnsiString; overload;
procedure SetStrProp(Instance: TObject; const Name: AnsiString; const Value: AnsiString); overload;
function GetUnicodeStrProp(Instance: TObject; const Name: AnsiString): UnicodeString; overload;
procedure SetUnicodeStrProp(Instance: TObject; const Name: AnsiString; const Value: UnicodeString);
  overload;
function GetWideStrProp(Instance: TObject; const Name: AnsiString): WideString; overload;
procedure SetWideStrProp(Instance: TObject; const Name: AnsiString; const Value: WideString);
  overload;
function GetFloatProp(Instance: TObject; const Name: AnsiString): Double; overload;
procedure SetFloatProp(Instance: TObject; const Name: AnsiString; const Value: Double); overload;
function GetEnumProp(Instance: TObject; const Name: AnsiString): AnsiString; overload;
procedure SetEnumProp(Instance: TObject; const Name: AnsiString; const Value: AnsiString); overload;
function GetSetProp(Instance: TObject; const Name: AnsiString;
  Brackets: Boolean = False): AnsiString; overload;
procedure SetSetProp(Instance: TObject; const Name: AnsiString; const Value: AnsiString); overload;
function GetObjectProp(Instance: TObject; const Name: AnsiString): TObject; overload;
procedure SetObjectProp(Instance: TObject; const Name: AnsiString; const Value: TObject); overload;
function GetMethodProp(Instance: TObject; const Name: AnsiString): TMethod; overload;
procedure SetMethodProp(Instance: TObject; const Name: AnsiString; const Value: TMethod); overload;
function GetInterfaceProp(Instance: TObject; const Name: AnsiString): IInterface; overload;
procedure SetInterfaceProp(Instance: TObject; const Name: AnsiString; const Value: IInterface);
  overload;
function GetVariantProp(Instance: TObject; const Name: AnsiString): Variant; overload;
procedure SetVariantProp(Instance: TObject; const Name: AnsiString; const Value: Variant); overload;
function GetPropValue(Instance: TObject; const Name: AnsiString;
  PreferStrings: Boolean = True): Variant; overload;
procedure SetPropValue(Instance: TObject; const Name: AnsiString; const Value: Variant); overload;
