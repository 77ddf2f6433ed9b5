{ The details of types. }

type
  TTypeKind = System.TTypeKind;
  TTypeKinds = set of TTypeKind;
  TTypeInfo = TFpcTypeInfo;
  PTypeInfo = PFpcTypeInfo;
  PPTypeInfo = ^PTypeInfo;
  TOrdType = (otSByte, otUByte, otSWord, otUWord, otSLong, otULong, otSQWord, otUQWord);
  TFloatType = (ftSingle, ftDouble, ftExtended, ftComp, ftCurr);
  TMethodKind = (mkProcedure, mkFunction, mkConstructor, mkDestructor, mkClassProcedure,
    mkClassFunction, mkClassConstructor, mkClassDestructor, mkOperatorOverload);
  TCallConv = (ccReg, ccCdecl, ccPascal, ccStdCall, ccSafeCall, ccCppdecl, ccFar16, ccOldFPCCall,
    ccInternProc, ccSysCall, ccSoftFloat, ccMWPascal);
  TParamFlag = (pfVar, pfConst, pfArray, pfAddress, pfReference, pfOut, pfConstRef, pfHidden,
    pfHigh, pfSelf, pfVmt, pfResult);
  {$push}{$packset 1}
  TParamFlags = set of TParamFlag;
  {$pop}
  TIntfFlag = (ifHasGuid, ifDispInterface, ifDispatch, ifHasStrGUID);
  TIntfFlags = set of TIntfFlag;
  TIntfFlagsBase = TIntfFlags;
  ShortStringBase = ShortString;
  EPropertyError = class(Exception);
  EPropertyConvertError = class(Exception);

  TArrayTypeData = record
    Size, ElCount: SizeInt;
    ElType: PTypeInfo;
    DimCount: Byte;
    { The index types. }
    Dims: array of PTypeInfo;
  end;

  { Only the fields for the kind of the type are set. }
  PTypeData = ^TTypeData;
  TTypeData = record
    { Ordinals and sets. NameList is the first name only. }
    OrdType: TOrdType;
    MinValue, MaxValue: LongInt;
    MinInt64Value, MaxInt64Value: Int64;
    MinQWordValue, MaxQWordValue: QWord;
    BaseType, CompType: PTypeInfo;
    NameList: ShortString;
    SetSize: SizeInt;
    fpcNames: TStringArray;
    { Reals and strings. }
    FloatType: TFloatType;
    MaxLength: Byte;
    CodePage: Word;
    { Classes. }
    ClassType: TClass;
    ParentInfo: PTypeInfo;
    PropCount: SmallInt;
    UnitName: ShortString;
    { Interfaces: COM's, then CORBA's. }
    IntfParent, RawIntfParent: PTypeInfo;
    IntfFlags, RawIntfFlags: TIntfFlagsBase;
    GUID, IID: TGUID;
    IntfUnit, RawIntfUnit: ShortString;
    { Records and helpers. }
    RecSize, TotalFieldCount: LongInt;
    ExtendedInfo, HelperParent: PTypeInfo;
    HelperUnit: ShortString;
    { Arrays. ElType is nil unless the elements are counted. }
    ArrayData: TArrayTypeData;
    ElSize: PtrUInt;
    ElType, ElType2: PTypeInfo;
    DynUnitName: ShortString;
    { Class references and pointers. }
    InstanceType, RefType: PTypeInfo;
    { Method pointers. }
    MethodKind: TMethodKind;
    ParamCount: Byte;
    ParamList: array[0..1023] of AnsiChar;
  end;

const
  tkUnknown = System.tkUnknown;
  tkInteger = System.tkInteger;
  tkChar = System.tkChar;
  tkEnumeration = System.tkEnumeration;
  tkFloat = System.tkFloat;
  tkSet = System.tkSet;
  tkMethod = System.tkMethod;
  tkSString = System.tkSString;
  tkLString = System.tkLString;
  tkAString = System.tkAString;
  tkWString = System.tkWString;
  tkVariant = System.tkVariant;
  tkArray = System.tkArray;
  tkRecord = System.tkRecord;
  tkInterface = System.tkInterface;
  tkClass = System.tkClass;
  tkObject = System.tkObject;
  tkWChar = System.tkWChar;
  tkBool = System.tkBool;
  tkInt64 = System.tkInt64;
  tkQWord = System.tkQWord;
  tkDynArray = System.tkDynArray;
  tkInterfaceRaw = System.tkInterfaceRaw;
  tkProcVar = System.tkProcVar;
  tkUString = System.tkUString;
  tkUChar = System.tkUChar;
  tkHelper = System.tkHelper;
  tkFile = System.tkFile;
  tkClassRef = System.tkClassRef;
  tkPointer = System.tkPointer;
  tkString = tkSString;
  tkProcedure = tkProcVar;
  tkAny = [Low(TTypeKind)..High(TTypeKind)];
  tkMethods = [tkMethod];
  tkProperties = tkAny - tkMethods - [tkUnknown];
  BooleanIdents: array[Boolean] of AnsiString = ('False', 'True');
  DotSep: AnsiString = '.';

{ The details of a type. }
function GetTypeData(Info: PTypeInfo): PTypeData;
{ What a pointer to type information leads to, or nil. }
function DerefTypeInfoPtr(Info: PPTypeInfo): PTypeInfo;
{ The parts of ParamList need no alignment, so these return the address as it is. }
function AlignTypeData(Address: Pointer): Pointer;
function AlignTParamFlags(Address: Pointer): Pointer;
function AlignPTypeInfo(Address: Pointer): Pointer;
