{ Values of several types, on top of a store of strings. }

type
  TIniFileOption = (ifoStripComments, ifoStripInvalid, ifoEscapeLineFeeds, ifoCaseSensitive,
    ifoStripQuotes, ifoFormatSettingsActive, ifoWriteStringBoolean);
  TIniFileOptions = set of TIniFileOption;
  TSectionValuesOption = (svoIncludeComments, svoIncludeInvalid, svoIncludeQuotes);
  TSectionValuesOptions = set of TSectionValuesOption;

  TCustomIniFile = class
  private
    FFileName: AnsiString;
    FOptions: TIniFileOptions;
    FEncoding: TEncoding;
    FOwnsEncoding: Boolean;
    FBoolStrings: array[Boolean] of TStringArray;
    function HasOption(Option: TIniFileOption): Boolean;
    procedure SetOption(Option: TIniFileOption; IsOn: Boolean);
    function ActiveSettings: TFormatSettings;
    function SameName(const A, B: AnsiString): Boolean;
  protected
    procedure SetEncoding(const NewEncoding: TEncoding); virtual;
  public
    { What reals and dates are written with if FormatSettingsActive. }
    FormatSettings: TFormatSettings;
  public
    constructor Create(const AFileName: AnsiString; AOptions: TIniFileOptions = []); overload;
      virtual;
    constructor Create(const AFileName: AnsiString; AEscapeLineFeeds: Boolean); overload; virtual;
    constructor Create(const AFileName: AnsiString; AEncoding: TEncoding;
      AOptions: TIniFileOptions = []); overload;
    constructor Create(const AFileName: AnsiString; AEncoding: TEncoding; AOwnsEncoding: Boolean;
      AOptions: TIniFileOptions = []); overload;
    destructor Destroy; override;
    function ReadString(const Section, Name, Default: AnsiString): AnsiString; virtual; abstract;
    procedure WriteString(const Section, Name, Value: AnsiString); virtual; abstract;
    { Gives the names of the sections. }
    procedure ReadSections(Target: TStrings); virtual; abstract;
    { Gives the names in a section. }
    procedure ReadSection(const Section: AnsiString; Target: TStrings); virtual; abstract;
    procedure DeleteKey(const Section, Name: AnsiString); virtual; abstract;
    procedure EraseSection(const Section: AnsiString); virtual; abstract;
    procedure UpdateFile; virtual; abstract;
    { Gives the name=value pairs of a section. }
    procedure ReadSectionValues(const Section: AnsiString; Target: TStrings;
      AOptions: TSectionValuesOptions); overload; virtual;
    procedure ReadSectionValues(const Section: AnsiString; Target: TStrings); overload; virtual;
    { Whether a section has anything but comments. }
    function SectionExists(const Section: AnsiString): Boolean; virtual;
    function ValueExists(const Section, Name: AnsiString): Boolean; virtual;
    { Sets the words that are read as a truth value. The first is also written. }
    procedure SetBoolStringValues(Truth: Boolean; Words: array of AnsiString);
    function ReadBool(const Section, Name: AnsiString; Default: Boolean): Boolean; virtual;
    procedure WriteBool(const Section, Name: AnsiString; Value: Boolean); virtual;
    function ReadInteger(const Section, Name: AnsiString; Default: LongInt): LongInt; virtual;
    procedure WriteInteger(const Section, Name: AnsiString; Value: LongInt); virtual;
    function ReadInt64(const Section, Name: AnsiString; Default: Int64): Int64; virtual;
    procedure WriteInt64(const Section, Name: AnsiString; Value: Int64); virtual;
    function ReadFloat(const Section, Name: AnsiString; Default: Double): Double; virtual;
    procedure WriteFloat(const Section, Name: AnsiString; Value: Double); virtual;
    function ReadDate(const Section, Name: AnsiString; Default: TDateTime): TDateTime; virtual;
    procedure WriteDate(const Section, Name: AnsiString; Value: TDateTime); virtual;
    function ReadTime(const Section, Name: AnsiString; Default: TDateTime): TDateTime; virtual;
    procedure WriteTime(const Section, Name: AnsiString; Value: TDateTime); virtual;
    function ReadDateTime(const Section, Name: AnsiString; Default: TDateTime): TDateTime; virtual;
    procedure WriteDateTime(const Section, Name: AnsiString; Value: TDateTime); virtual;
    { Bytes are stored as hexadecimal digits. This returns their number. }
    function ReadBinaryStream(const Section, Name: AnsiString; Value: TStream): LongInt; virtual;
    procedure WriteBinaryStream(const Section, Name: AnsiString; Value: TStream); virtual;
    property FileName: AnsiString read FFileName;
    property Encoding: TEncoding read FEncoding write SetEncoding;
    property OwnsEncoding: Boolean read FOwnsEncoding;
    property Options: TIniFileOptions read FOptions write FOptions;
    property EscapeLineFeeds: Boolean index ifoEscapeLineFeeds read HasOption write SetOption;
    property CaseSensitive: Boolean index ifoCaseSensitive read HasOption write SetOption;
    property StripQuotes: Boolean index ifoStripQuotes read HasOption write SetOption;
    property FormatSettingsActive: Boolean index ifoFormatSettingsActive read HasOption
      write SetOption;
    property BoolTrueStrings: TStringArray read FBoolStrings[True] write FBoolStrings[True];
    property BoolFalseStrings: TStringArray read FBoolStrings[False] write FBoolStrings[False];
  end;
