{ Types, exceptions and small routines that belong to no class. }

type
  THandle = System.THandle;
  TPoint = Types.TPoint;
  TRect = Types.TRect;
  TSmallPoint = Types.TSmallPoint;
  TDuplicates = Types.TDuplicates;
  TListCallback = Types.TListCallback;
  TListStaticCallback = Types.TListStaticCallback;
  TComponent = class;
  TFiler = class;
  TReader = class;
  TWriter = class;
  TBasicAction = class;
  TAlignment = (taLeftJustify, taRightJustify, taCenter);
  TLeftRight = taLeftJustify..taRightJustify;
  TVerticalAlignment = (taAlignTop, taAlignBottom, taVerticalCenter);
  TBiDiMode = (bdLeftToRight, bdRightToLeft, bdRightToLeftNoAlign, bdRightToLeftReadingOnly);
  TShiftStateEnum = (ssShift, ssAlt, ssCtrl, ssLeft, ssRight, ssMiddle, ssDouble, ssMeta, ssSuper,
    ssHyper, ssAltGr, ssCaps, ssNum, ssScroll, ssTriple, ssQuad, ssExtra1, ssExtra2);
  TShiftState = set of TShiftStateEnum;
  TTopBottom = taAlignTop..taAlignBottom;
  THelpType = (htKeyword, htContext);
  THelpEvent = function(Command: Word; Data: LongInt; var CallHelp: Boolean): Boolean of object;
  THelpContext = -MaxLongInt..MaxLongInt;
  TShortCut = Low(Word)..High(Word);
  TNotifyEvent = procedure(Sender: TObject) of object;
  TGetStrProc = procedure(const S: AnsiString) of object;
  TExceptionClass = class of Exception;

  TIdentMapEntry = record
    Value: LongInt;
    Name: AnsiString;
  end;

  EStreamError = class(Exception);
  EFCreateError = class(EStreamError);
  EFOpenError = class(EStreamError);
  EFilerError = class(EStreamError);
  EReadError = class(EFilerError);
  EWriteError = class(EFilerError);
  EClassNotFound = class(EFilerError);
  EMethodNotFound = class(EFilerError);
  EInvalidImage = class(EFilerError);
  EResNotFound = class(Exception);
  EListError = class(Exception);
  EBitsError = class(Exception);
  EStringListError = class(Exception);
  EComponentError = class(Exception);
  EParserError = class(Exception);
  EOutOfResources = class(EOutOfMemory);
  EInvalidOperation = class(Exception);
  EThread = class(Exception);
  EThreadExternalException = class(EThread);
  EThreadDestroyCalled = class(EThread);

const
  dupIgnore = Types.dupIgnore;
  dupAccept = Types.dupAccept;
  dupError = Types.dupError;
  scNone = 0;
  scShift = $2000;
  scCtrl = $4000;
  scAlt = $8000;
  MaxListSize = MaxInt div 16;

{ Makes a point. }
function Point(X, Y: LongInt): TPoint;
function SmallPoint(X, Y: SmallInt): TSmallPoint;
{ Whether two points are the same. }
function PointsEqual(const A, B: TPoint): Boolean;
{ Makes a rectangle from its edges. }
function Rect(Left, Top, Right, Bottom: LongInt): TRect;
{ Makes a rectangle from a corner and a size. }
function Bounds(Left, Top, Width, Height: LongInt): TRect;
{ Looks a name up in a table. }
function IdentToInt(const Ident: AnsiString; out Value: LongInt;
  const Map: array of TIdentMapEntry): Boolean;
{ Looks a value up in a table. }
function IntToIdent(Value: LongInt; var Ident: AnsiString;
  const Map: array of TIdentMapEntry): Boolean;
{ Stores two hexadecimal digits for each of Count bytes. }
procedure BinToHex(Bytes, Digits: PAnsiChar; Count: LongInt);
{ Undoes BinToHex, and returns the number of bytes. }
function HexToBin(Digits, Bytes: PAnsiChar; Count: LongInt): LongInt;
{ Whether a point is (-1, -1). }
function InvalidPoint(const At: TPoint): Boolean;
{ The start of the line that Position is in. }
function LineStart(Buffer, Position: PAnsiChar): PAnsiChar;
