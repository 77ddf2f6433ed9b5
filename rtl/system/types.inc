{ Types that do not depend on how values are represented. }

type
  THandle = LongInt;
  TDateTime = type Double;
  TDate = type TDateTime;
  TTime = type TDateTime;
  PDateTime = ^TDateTime;
  PDate = ^TDate;
  TError = type LongInt;
  ALUSInt = LongInt;
  ALUUInt = LongWord;
  TAnsiChar = AnsiChar;
  UTF8Char = AnsiChar;
  PUTF8Char = PAnsiChar;
  WChar = WideChar;
  UCS4Char = type LongWord;
  PUCS4Char = ^UCS4Char;
  UCS4String = array of UCS4Char;
  TUCS4CharArray = array[0..$EFFFFFF] of UCS4Char;
  PUCS4CharArray = ^TUCS4CharArray;
  PUCS2Char = PWideChar;
  PPPWideChar = ^PPWideChar;
  PPPAnsiChar = PPPChar;
  PPCodePointer = ^PCodePointer;
  PPUnknown = ^PUnknown;
  PIntPtr = PPtrInt;
  PUIntPtr = PPtrUInt;
  PError = ^TError;
  PBoolean8 = ^Boolean8;
  PBoolean16 = ^Boolean16;
  PBoolean32 = ^Boolean32;
  PBoolean64 = ^Boolean64;
  PQWordBool = ^QWordBool;
  MarshaledString = PWideChar;
  MarshaledAString = PAnsiChar;
  PMarshaledString = ^MarshaledString;
  PMarshaledAString = ^MarshaledAString;
  TLineEndStr = string[3];
  TOpaqueData = record end;
  POpaqueData = ^TOpaqueData;
  OpaquePointer = type POpaqueData;
  TCompareOption = (coIgnoreCase);
  TCompareOptions = set of TCompareOption;
  TBoundArray = array of SizeInt;
  IntegerArray = array[0..$EFFFFFF] of Integer;
  PIntegerArray = ^IntegerArray;
  PointerArray = array[0..$1FFFFFFE] of Pointer;
  PPointerArray = ^PointerArray;
  TPCharArray = array[0..$1FFFFFFE] of PAnsiChar;
  PPCharArray = ^TPCharArray;

  TTypeKind = (tkUnknown, tkInteger, tkChar, tkEnumeration, tkFloat, tkSet, tkMethod, tkSString,
    tkLString, tkAString, tkWString, tkVariant, tkArray, tkRecord, tkInterface, tkClass, tkObject,
    tkWChar, tkBool, tkInt64, tkQWord, tkDynArray, tkInterfaceRaw, tkProcVar, tkUString, tkUChar,
    tkHelper, tkFile, tkClassRef, tkPointer);

const
  tkAnsiChar = tkChar;
  tkWideChar = tkWChar;
  tkShortString = tkSString;
  tkAnsiString = tkAString;
  tkWideString = tkWString;
  tkUnicodeString = tkUString;
