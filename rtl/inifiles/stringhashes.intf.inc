{ Finding strings quickly. }

type
  TFpcStringIndex = specialize TDictionary<AnsiString, LongInt>;

  { Numbers by name. }
  TStringHash = class
  private
    FValues: TFpcStringIndex;
    FAddReplacesExisting: Boolean;
  public
    constructor Create(Capacity: LongWord = 256);
    procedure Add(const Key: AnsiString; Value: LongInt);
    procedure Clear;
    { Tells whether the key was there to be changed. }
    function Modify(const Key: AnsiString; Value: LongInt): Boolean;
    procedure Remove(const Key: AnsiString);
    { -1 if the key is not there. }
    function ValueOf(const Key: AnsiString): LongInt;
    property AddReplacesExisting: Boolean read FAddReplacesExisting write FAddReplacesExisting;
  end;

  { A list whose searches take constant time until it changes. }
  THashedStringList = class(TStringList)
  private
    { For the whole strings, and for their names. }
    FIndexes: array[Boolean] of TFpcStringIndex;
    FIndexedCase: Boolean;
    function Folded(const S: AnsiString): AnsiString;
    function Search(const S: AnsiString; ByName: Boolean): LongInt;
    procedure DropIndexes;
  protected
    procedure Changed; override;
  public
    function IndexOf(const S: AnsiString): LongInt; override;
    function IndexOfName(const Name: AnsiString): LongInt; override;
  end;
