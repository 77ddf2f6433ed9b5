{ The values of published properties. }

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
function GetObjectProp(Instance: TObject; Prop: PPropInfo; MinClass: TClass): TObject; overload;
function GetObjectProp(Instance: TObject; const Name: AnsiString; MinClass: TClass): TObject;
  overload;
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
{ Reads or writes a property of a rarer kind. }
function GetRawByteStrProp(Instance: TObject; Prop: PPropInfo): RawByteString; overload;
function GetRawByteStrProp(Instance: TObject; const Name: AnsiString): RawByteString; overload;
procedure SetRawByteStrProp(Instance: TObject; Prop: PPropInfo; Value: RawByteString); overload;
procedure SetRawByteStrProp(Instance: TObject; const Name: AnsiString; Value: RawByteString);
  overload;
function GetPointerProp(Instance: TObject; Prop: PPropInfo): Pointer; overload;
function GetPointerProp(Instance: TObject; const Name: AnsiString): Pointer; overload;
procedure SetPointerProp(Instance: TObject; Prop: PPropInfo; Value: Pointer); overload;
procedure SetPointerProp(Instance: TObject; const Name: AnsiString; Value: Pointer); overload;
function GetRawInterfaceProp(Instance: TObject; Prop: PPropInfo): Pointer; overload;
function GetRawInterfaceProp(Instance: TObject; const Name: AnsiString): Pointer; overload;
procedure SetRawInterfaceProp(Instance: TObject; Prop: PPropInfo; Value: Pointer); overload;
procedure SetRawInterfaceProp(Instance: TObject; const Name: AnsiString; Value: Pointer); overload;
function GetDynArrayProp(Instance: TObject; Prop: PPropInfo): Pointer; overload;
function GetDynArrayProp(Instance: TObject; const Name: AnsiString): Pointer; overload;
procedure SetDynArrayProp(Instance: TObject; Prop: PPropInfo; Value: Pointer); overload;
procedure SetDynArrayProp(Instance: TObject; const Name: AnsiString; Value: Pointer); overload;
