{ What a Variant holds, in the layout of Free Pascal. }

const
  varEmpty = 0;
  varNull = 1;
  varSmallInt = 2;
  varInteger = 3;
  varSingle = 4;
  varDouble = 5;
  varCurrency = 6;
  varDate = 7;
  varOleStr = 8;
  varDispatch = 9;
  varError = 10;
  varBoolean = 11;
  varVariant = 12;
  varUnknown = 13;
  varDecimal = 14;
  varShortInt = 16;
  varByte = 17;
  varWord = 18;
  varLongWord = 19;
  varInt64 = 20;
  varQWord = 21;
  varWord64 = varQWord;
  varUInt64 = varQWord;
  varRecord = 36;
  varStrArg = $48;
  varUStrArg = $49;
  varString = $100;
  varAny = $101;
  varUString = $102;
  varTypeMask = $FFF;
  varArray = $2000;
  varByRef = $4000;

type
  TVarType = Word;
  TVarOp = (opAdd, opSubtract, opMultiply, opDivide, opIntDivide, opModulus, opShiftLeft,
    opShiftRight, opAnd, opOr, opXor, opCompare, opNegate, opNot, opCmpEq, opCmpNe, opCmpLt,
    opCmpLe, opCmpGt, opCmpGe, opPower);

  PVarArrayBound = ^TVarArrayBound;
  TVarArrayBound = record
    ElementCount, LowBound: LongInt;
  end;
  PVarArrayBoundArray = ^TVarArrayBoundArray;
  TVarArrayBoundArray = array[0..63] of TVarArrayBound;

  PVarArray = ^TVarArray;
  TVarArray = record
    DimCount, Flags: Word;
    ElementSize, LockCount: LongInt;
    { The last index runs fastest. }
    Data: Pointer;
    Bounds: array of TVarArrayBound;
  end;

  PVarData = ^TVarData;
  TVarData = record
    VType: TVarType;
    Res1, Res2, Res3: Word;
    case TVarType of
      varSmallInt: (VSmallInt: SmallInt);
      varInteger: (VInteger: LongInt);
      varSingle: (VSingle: Single);
      varDouble: (VDouble: Double);
      varCurrency: (VCurrency: Currency);
      varDate: (VDate: TDateTime);
      varOleStr: (VOleStr: PWideChar);
      varDispatch: (VDispatch: Pointer);
      varError: (VError: HResult);
      varBoolean: (VBoolean: WordBool);
      varUnknown: (VUnknown: Pointer);
      varShortInt: (VShortInt: ShortInt);
      varByte: (VByte: Byte);
      varWord: (VWord: Word);
      varLongWord: (VLongWord: LongWord);
      varInt64: (VInt64: Int64);
      varQWord: (VQWord: QWord);
      varString: (VString: Pointer);
      varAny: (VAny: Pointer);
      varUString: (VUString: Pointer);
      varArray: (VArray: PVarArray);
      varByRef: (VPointer: Pointer);
      varRecord: (VRecord, PRecInfo: Pointer);
  end;

  { Describes a late-bound call. The member's name follows the types of the arguments. }
  PCallDesc = ^TCallDesc;
  TCallDesc = packed record
    CallType, ArgCount, NamedArgCount: Byte;
    ArgTypes: array[0..255] of Byte;
  end;

{ The name of a type. }
function fpcVarTypeText(VType: TVarType): AnsiString;
{ What a reference leads to, or else V itself. The result owns nothing. }
function fpcVarTarget(const V: TVarData): TVarData;
