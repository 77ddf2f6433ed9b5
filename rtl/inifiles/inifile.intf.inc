{ Settings that are held in memory, and saved to a file or a stream. }

type
  { A comment has only an Ident, and a line without = only a Value. }
  TIniFileKey = class
  private
    FIdent, FValue: AnsiString;
    function Line: AnsiString;
  public
    constructor Create(const AIdent, AValue: AnsiString);
    property Ident: AnsiString read FIdent write FIdent;
    property Value: AnsiString read FValue write FValue;
  end;
  TIniFileKeyList = specialize TObjectList<TIniFileKey>;

  { A comment before the first section counts as one, with the comment for its name. }
  TIniFileSection = class
  private
    FName: AnsiString;
    FKeyList: TIniFileKeyList;
  public
    constructor Create(const AName: AnsiString);
    { Whether it has nothing but comments. }
    function Empty: Boolean;
    property Name: AnsiString read FName;
    property KeyList: TIniFileKeyList read FKeyList;
  end;
  TIniFileSectionList = specialize TObjectList<TIniFileSection>;

  { Saves each change, unless CacheUpdates. }
  TIniFile = class(TCustomIniFile)
  private
    FSections: TIniFileSectionList;
    FStream: TStream;
    FCacheUpdates, FDirty, FWriteBOM: Boolean;
    procedure AddLine(const Line: AnsiString);
    procedure Parse(Lines: TStrings);
    procedure AddText(Target: TStrings);
    function FindSection(const Name: AnsiString): TIniFileSection;
    function KeysOf(const Section: AnsiString): TIniFileKeyList;
    function FindKey(const Section, Name: AnsiString): TIniFileKey;
    function Unquoted(const Value: AnsiString): AnsiString;
    procedure SetCacheUpdates(Value: Boolean);
  protected
    procedure ReadIniValues;
    procedure MaybeUpdateFile;
    property Dirty: Boolean read FDirty;
  public
    constructor Create(const AFileName: AnsiString; AOptions: TIniFileOptions = []); overload;
      override;
    constructor Create(AStream: TStream; AOptions: TIniFileOptions = []); overload;
    constructor Create(AStream: TStream; AEscapeLineFeeds: Boolean); overload;
    constructor Create(AStream: TStream; AEncoding: TEncoding; AOptions: TIniFileOptions = []);
      overload;
    constructor Create(AStream: TStream; AEncoding: TEncoding; AOwnsEncoding: Boolean;
      AOptions: TIniFileOptions = []); overload;
    destructor Destroy; override;
    function ReadString(const Section, Name, Default: AnsiString): AnsiString; override;
    procedure WriteString(const Section, Name, Value: AnsiString); override;
    procedure ReadSections(Target: TStrings); override;
    procedure ReadSection(const Section: AnsiString; Target: TStrings); override;
    { Gives all the lines of a section. }
    procedure ReadSectionRaw(const Section: AnsiString; Target: TStrings);
    procedure ReadSectionValues(const Section: AnsiString; Target: TStrings;
      AOptions: TSectionValuesOptions); overload; override;
    procedure DeleteKey(const Section, Name: AnsiString); override;
    procedure EraseSection(const Section: AnsiString); override;
    procedure UpdateFile; override;
    property CacheUpdates: Boolean read FCacheUpdates write SetCacheUpdates;
    property Stream: TStream read FStream;
    property WriteBOM: Boolean read FWriteBOM write FWriteBOM;
  end;

  { Saves its changes on UpdateFile, or when it is destroyed. }
  TMemIniFile = class(TIniFile)
  public
    constructor Create(const AFileName: AnsiString; AOptions: TIniFileOptions = []); overload;
      override;
    procedure Clear;
    { Adds the text of the file to Target. }
    procedure GetStrings(Target: TStrings);
    procedure SetStrings(Source: TStrings);
    { Moves to another file, and if told to takes over its content. }
    procedure Rename(const AFileName: AnsiString; Reload: Boolean);
  end;
