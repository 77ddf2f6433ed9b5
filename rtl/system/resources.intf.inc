{ The files that the directive $R puts in the jar. }

type
  TFPResourceHandle = PtrUInt;
  TFPResourceHMODULE = PtrUInt;
  TFPResourceHGLOBAL = PtrUInt;
  TResourceHandle = TFPResourceHandle;
  HMODULE = TFPResourceHMODULE;
  HGLOBAL = TFPResourceHGLOBAL;
  MakeIntResource = PAnsiChar;
  EnumResTypeProc = function(Module: HMODULE; Kind: PAnsiChar; Param: PtrInt): LongBool; stdcall;
  EnumResNameProc = function(Module: HMODULE; Kind, Name: PAnsiChar;
    Param: PtrInt): LongBool; stdcall;
  EnumResLangProc = function(Module: HMODULE; Kind, Name: PAnsiChar; Language: Word;
    Param: PtrInt): LongBool; stdcall;

  TFpcResource = record
    Kind, Name: AnsiString;
    Language: Word;
    Content: RawByteString;
    { It is a form file as it was saved, which may be text. }
    IsForm: Boolean;
  end;

const
  RT_CURSOR = MakeIntResource(1);
  RT_BITMAP = MakeIntResource(2);
  RT_ICON = MakeIntResource(3);
  RT_MENU = MakeIntResource(4);
  RT_DIALOG = MakeIntResource(5);
  RT_STRING = MakeIntResource(6);
  RT_FONTDIR = MakeIntResource(7);
  RT_FONT = MakeIntResource(8);
  RT_ACCELERATOR = MakeIntResource(9);
  RT_RCDATA = MakeIntResource(10);
  RT_MESSAGETABLE = MakeIntResource(11);
  RT_GROUP_CURSOR = MakeIntResource(12);
  RT_GROUP_ICON = MakeIntResource(14);
  RT_VERSION = MakeIntResource(16);
  RT_ANICURSOR = MakeIntResource(21);
  RT_ANIICON = MakeIntResource(22);
  RT_HTML = MakeIntResource(23);
  RT_MANIFEST = MakeIntResource(24);

{ The module that holds the program's resources. }
function HInstance: TFPResourceHMODULE;
{ Whether the name or the type of a resource is a number. }
function Is_IntResource(Name: PAnsiChar): Boolean;
{ A name or a type as text, in which a number follows a #. }
function fpcResourceName(Name: PAnsiChar): AnsiString;
{ The number of a language and its regional form. }
function MakeLangID(Primary, Sub: Word): Word;
{ The handle of a resource, if possible in a language, or 0. Names are in any case. }
function FindResourceEx(Module: TFPResourceHMODULE; const Kind, Name: AnsiString;
  Language: Word): TFPResourceHandle; overload;
function FindResourceEx(Module: TFPResourceHMODULE; Kind, Name: PAnsiChar;
  Language: Word): TFPResourceHandle; overload;
function FindResourceEx(Module: TFPResourceHMODULE; Kind: PAnsiChar; const Name: AnsiString;
  Language: Word): TFPResourceHandle; overload;
function FindResource(Module: TFPResourceHMODULE; const Name, Kind: AnsiString): TFPResourceHandle;
  overload;
function FindResource(Module: TFPResourceHMODULE; Name, Kind: PAnsiChar): TFPResourceHandle;
  overload;
function FindResource(Module: TFPResourceHMODULE; const Name: AnsiString;
  Kind: PAnsiChar): TFPResourceHandle; overload;
{ The resource behind a handle. }
function fpcResource(Handle: TFPResourceHandle): TFpcResource;
{ The size of a resource in bytes. }
function SizeofResource(Module: TFPResourceHMODULE; Handle: TFPResourceHandle): LongWord;
{ What LockResource takes. }
function LoadResource(Module: TFPResourceHMODULE; Handle: TFPResourceHandle): TFPResourceHGLOBAL;
{ The address of a resource's bytes. }
function LockResource(Data: TFPResourceHGLOBAL): Pointer;
{ Resources stay in memory, so these only tell whether there is one. }
function UnlockResource(Data: TFPResourceHGLOBAL): LongBool;
function FreeResource(Data: TFPResourceHGLOBAL): LongBool;
{ Calls Visit for each type, name or language until it returns False. }
function EnumResourceTypes(Module: TFPResourceHMODULE; Visit: EnumResTypeProc;
  Param: PtrInt): LongBool;
function EnumResourceNames(Module: TFPResourceHMODULE; Kind: PAnsiChar; Visit: EnumResNameProc;
  Param: PtrInt): LongBool;
function EnumResourceLanguages(Module: TFPResourceHMODULE; Kind, Name: PAnsiChar;
  Visit: EnumResLangProc; Param: PtrInt): LongBool;
