{ Common array types, points, rectangles and COM's streams. }
unit Types;

{$mode objfpc}{$H+}{$modeswitch advancedrecords}

interface

const
  E_FAIL = HResult($80004005);
  E_INVALIDARG = HResult($80070057);

type
  DWord = System.DWord;
  LargeInt = Int64;
  LargeUInt = QWord;
  TDirection = (FromBeginning, FromEnd);
  TDuplicates = (dupIgnore, dupAccept, dupError);
  TValueRelationship = -1..1;
  TListCallback = procedure(Data, Argument: Pointer) of object;
  TListStaticCallback = procedure(Data, Argument: Pointer);

  TBooleanDynArray = array of Boolean;
  TByteDynArray = array of Byte;
  TCardinalDynArray = array of Cardinal;
  TCompDynArray = array of Comp;
  TCurrencyArray = array of Currency;
  TDoubleDynArray = array of Double;
  TExtendedDynArray = array of Extended;
  TInt64DynArray = array of Int64;
  TIntegerDynArray = array of LongInt;
  TLongWordDynArray = array of LongWord;
  TObjectDynArray = array of TObject;
  TPointerDynArray = array of Pointer;
  TQWordDynArray = array of QWord;
  TShortIntDynArray = array of ShortInt;
  TSingleDynArray = array of Single;
  TSmallIntDynArray = array of SmallInt;
  TStringDynArray = array of AnsiString;
  TWideStringDynArray = array of WideString;
  TWordDynArray = array of Word;
  PByte = System.PByte;
  PSmallInt = System.PSmallInt;
  PLongInt = System.PLongInt;
  PDWord = System.PDWord;
  PDouble = System.PDouble;
  PLargeInt = ^LargeInt;
  PLargeUInt = ^LargeUInt;
  LARGE_INT = LargeInt;
  LARGE_UINT = LargeUInt;

{$I geometry.intf.inc}
{$I comstreams.intf.inc}
{$I bitconverter.intf.inc}

implementation

{$I geometry.inc}
{$I bitconverter.inc}

end.
