{ Lists of strings in general. }

type
  TStrings = class;
  TStringsClass = class of TStrings;
  TStringsFilterMethod = function(const S: AnsiString): Boolean of object;
  TStringsMapMethod = function(const S: AnsiString): AnsiString of object;
  TStringsReduceMethod = function(const S1, S2: AnsiString): AnsiString of object;
  TStringsForEachMethod = procedure(const Current: AnsiString) of object;
  TStringsForEachMethodEx = procedure(const Current: AnsiString; const Index: LongInt) of object;
  TMissingNameValueSeparatorAction = (mnvaValue, mnvaName, mnvaEmpty, mnvaError);
  TMissingNameValueSeparatorActions = set of TMissingNameValueSeparatorAction;
  TStringsForEachMethodExObj = procedure(const Current: AnsiString; const Index: LongInt;
    Obj: TObject) of object;
  TStringsOption = (soStrictDelimiter, soWriteBOM, soTrailingLineBreak, soUseLocale, soPreserveBOM);
  TStringsOptions = set of TStringsOption;

  TStringsEnumerator = class
  private
    FStrings: TStrings;
    FPosition: LongInt;
  public
    constructor Create(AStrings: TStrings);
    function GetCurrent: AnsiString;
    function MoveNext: Boolean;
    property Current: AnsiString read GetCurrent;
  end;

  { Strings, each with an object. A descendant stores them. }
  TStrings = class(TPersistent)
  private
    FDelimiter, FQuoteChar, FNameValueSeparator: AnsiChar;
    FLineBreak: AnsiString;
    FLineBreakStyle: TTextLineBreakStyle;
    FOptions: TStringsOptions;
    FAlwaysQuote: Boolean;
    FMissingSeparator: TMissingNameValueSeparatorAction;
    FEncoding, FDefaultEncoding: TEncoding;
    FUpdateCount: LongInt;
    function HasOption(Option: TStringsOption): Boolean;
    procedure SetOption(Option: TStringsOption; Value: Boolean);
    function GetSkipLastLineBreak: Boolean;
    procedure SetSkipLastLineBreak(Value: Boolean);
    function GetDefaultEncoding: TEncoding;
    function GetName(Index: LongInt): AnsiString;
    function GetValue(const Name: AnsiString): AnsiString;
    procedure SetValue(const Name, Value: AnsiString);
    function JoinFields(Separator, Quote: AnsiChar; IsStrict: Boolean): AnsiString;
    function GetCommaText: AnsiString;
    procedure SetCommaText(const Value: AnsiString);
    procedure ReadData(Reader: TReader);
    procedure WriteData(Writer: TWriter);
  protected
    procedure DefineProperties(Filer: TFiler); override;
    function Get(Index: LongInt): AnsiString; virtual; abstract;
    function GetCount: LongInt; virtual; abstract;
    procedure Error(const Msg: AnsiString; Data: LongInt);
    function DoCompareText(const S1, S2: AnsiString): PtrInt; virtual;
    function CompareStrings(const S1, S2: AnsiString): LongInt; virtual;
    function GetCapacity: LongInt; virtual;
    function GetObject(Index: LongInt): TObject; virtual;
    procedure Put(Index: LongInt; const S: AnsiString); virtual;
    { These three do nothing unless a descendant has a use for them. }
    procedure PutObject(Index: LongInt; AObject: TObject); virtual;
    procedure SetCapacity(NewCapacity: LongInt); virtual;
    procedure SetUpdateState(Updating: Boolean); virtual;
    function GetValueFromIndex(Index: LongInt): AnsiString;
    procedure SetValueFromIndex(Index: LongInt; const Value: AnsiString);
    function GetTextStr: AnsiString; virtual;
    procedure SetTextStr(const Value: AnsiString); virtual;
    function GetDelimitedText: AnsiString;
    procedure SetDelimitedText(const Value: AnsiString);
    property UpdateCount: LongInt read FUpdateCount;
  public
    procedure Clear; virtual; abstract;
    procedure Delete(Index: LongInt); virtual; abstract;
    procedure Insert(Index: LongInt; const S: AnsiString); virtual; abstract;
    { Sets the defaults here, since a descendant's constructor need not call the inherited one. }
    class function NewInstance: TObject; override;
    { Holds back notifications until EndUpdate. }
    procedure BeginUpdate;
    procedure EndUpdate;
    function Add(const S: AnsiString): LongInt; overload; virtual;
    function Add(const Fmt: AnsiString; const Args: array of const): LongInt; overload;
    function AddObject(const S: AnsiString; AObject: TObject): LongInt; virtual;
    function AddPair(const Name, Value: AnsiString; AObject: TObject = nil): TStrings;
    procedure Append(const S: AnsiString);
    procedure InsertObject(Index: LongInt; const S: AnsiString; AObject: TObject);
    procedure AddStrings(Source: TStrings); overload; virtual;
    procedure AddStrings(Source: TStrings; ClearFirst: Boolean); overload;
    procedure AddStrings(const Source: array of AnsiString); overload; virtual;
    procedure AddStrings(const Source: array of AnsiString; ClearFirst: Boolean); overload;
    procedure SetStrings(Source: TStrings); overload; virtual;
    procedure SetStrings(const Source: array of AnsiString); overload; virtual;
    procedure Assign(Source: TPersistent); override;
    function Equals(Obj: TObject): Boolean; override;
    procedure Exchange(Index1, Index2: LongInt); virtual;
    procedure Move(CurIndex, NewIndex: LongInt); virtual;
    function GetEnumerator: TStringsEnumerator;
    function IndexOf(const S: AnsiString): LongInt; overload; virtual;
    { A negative Start counts from the end. }
    function IndexOf(const S: AnsiString; Start: LongInt): LongInt; overload; virtual;
    function LastIndexOf(const S: AnsiString; Start: LongInt = -1): LongInt; virtual;
    function IndexOfObject(AObject: TObject): LongInt; virtual;
    { Removes the last string and returns it. }
    function Pop: AnsiString;
    { Removes the first string and returns it. }
    function Shift: AnsiString;
    function ToStringArray: TStringDynArray; overload;
    function ToStringArray(First, Last: LongInt): TStringDynArray; overload;
    procedure ForEach(Callback: TStringsForEachMethod); overload;
    { These add their outcome to Target, or return it as a new list. }
    procedure Filter(Keep: TStringsFilterMethod; Target: TStrings); overload;
    function Filter(Keep: TStringsFilterMethod): TStrings; overload;
    procedure Map(Change: TStringsMapMethod; Target: TStrings); overload;
    function Map(Change: TStringsMapMethod): TStrings; overload;
    procedure Reverse(Target: TStrings); overload;
    function Reverse: TStrings; overload;
    procedure Slice(First: LongInt; Target: TStrings); overload;
    function Slice(First: LongInt): TStrings; overload;
    function Reduce(Combine: TStringsReduceMethod; const Start: AnsiString): AnsiString;
    { What precedes the NameValueSeparator. }
    function ExtractName(const S: AnsiString): AnsiString;
    procedure GetNameValue(Index: LongInt; out Name, Value: AnsiString);
    function IndexOfName(const Name: AnsiString): LongInt; virtual;
    procedure AddText(const S: AnsiString); virtual;
    { The text in a new buffer, for StrDispose. }
    function GetText: PAnsiChar; virtual;
    procedure SetText(Value: PAnsiChar); virtual;
    procedure AddCommaText(const S: AnsiString);
    procedure AddDelimitedText(const S: AnsiString; ADelimiter: AnsiChar; IsStrict: Boolean);
      overload;
    procedure AddDelimitedText(const S: AnsiString); overload;
    { Without an encoding, a byte order mark chooses one. }
    procedure LoadFromStream(Stream: TStream); overload; virtual;
    procedure LoadFromStream(Stream: TStream; IgnoreEncoding: Boolean); overload;
    procedure LoadFromStream(Stream: TStream; AEncoding: TEncoding); overload; virtual;
    procedure LoadFromFile(const FileName: AnsiString); overload; virtual;
    procedure LoadFromFile(const FileName: AnsiString; IgnoreEncoding: Boolean); overload;
    procedure LoadFromFile(const FileName: AnsiString; AEncoding: TEncoding); overload; virtual;
    { Without an encoding, the text is saved as it was loaded. }
    procedure SaveToStream(Stream: TStream); overload; virtual;
    procedure SaveToStream(Stream: TStream; IgnoreEncoding: Boolean); overload;
    procedure SaveToStream(Stream: TStream; AEncoding: TEncoding); overload; virtual;
    procedure SaveToFile(const FileName: AnsiString); overload; virtual;
    procedure SaveToFile(const FileName: AnsiString; IgnoreEncoding: Boolean); overload;
    procedure SaveToFile(const FileName: AnsiString; AEncoding: TEncoding); overload; virtual;
    procedure ForEach(Callback: TStringsForEachMethodEx); overload;
    procedure ForEach(Callback: TStringsForEachMethodExObj); overload;
    { A negative position counts from the end. }
    procedure Fill(const Value: AnsiString; First, Last: LongInt);
    function ToObjectArray: TObjectDynArray;
    property AlwaysQuote: Boolean read FAlwaysQuote write FAlwaysQuote;
    property Capacity: LongInt read GetCapacity write SetCapacity;
    property CommaText: AnsiString read GetCommaText write SetCommaText;
    property Count: LongInt read GetCount;
    property DefaultEncoding: TEncoding read GetDefaultEncoding write FDefaultEncoding;
    property DelimitedText: AnsiString read GetDelimitedText write SetDelimitedText;
    property Delimiter: AnsiChar read FDelimiter write FDelimiter;
    property Encoding: TEncoding read FEncoding;
    property LineBreak: AnsiString read FLineBreak write FLineBreak;
    property MissingNameValueSeparatorAction: TMissingNameValueSeparatorAction
      read FMissingSeparator write FMissingSeparator;
    property Names[Index: LongInt]: AnsiString read GetName;
    property NameValueSeparator: AnsiChar read FNameValueSeparator write FNameValueSeparator;
    property Objects[Index: LongInt]: TObject read GetObject write PutObject;
    property Options: TStringsOptions read FOptions write FOptions;
    property QuoteChar: AnsiChar read FQuoteChar write FQuoteChar;
    property SkipLastLineBreak: Boolean read GetSkipLastLineBreak write SetSkipLastLineBreak;
    property StrictDelimiter: Boolean index soStrictDelimiter read HasOption write SetOption;
    property Strings[Index: LongInt]: AnsiString read Get write Put; default;
    property Text: AnsiString read GetTextStr write SetTextStr;
    property TextLineBreakStyle: TTextLineBreakStyle read FLineBreakStyle write FLineBreakStyle;
    property TrailingLineBreak: Boolean index soTrailingLineBreak read HasOption write SetOption;
    property UseLocale: Boolean index soUseLocale read HasOption write SetOption;
    property ValueFromIndex[Index: LongInt]: AnsiString read GetValueFromIndex
      write SetValueFromIndex;
    property Values[const Name: AnsiString]: AnsiString read GetValue write SetValue;
    property WriteBOM: Boolean index soWriteBOM read HasOption write SetOption;
  end;
