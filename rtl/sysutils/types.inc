{ Types and settings that the rest of SysUtils shares. }

type
  TBytes = array of Byte;
  TStringArray = array of AnsiString;
  TCharArray = array of AnsiChar;
  TUnicodeCharArray = array of WideChar;
  TSysCharSet = set of AnsiChar;
  PSysCharSet = ^TSysCharSet;
  TIntegerSet = set of 0..31;
  TFileName = type AnsiString;
  TByteArray = array[0..32767] of Byte;
  PByteArray = ^TByteArray;
  TWordArray = array[0..16383] of Word;
  PWordArray = ^TWordArray;
  PString = PAnsiString;
  TFileRec = FileRec;
  TTextRec = TextRec;
  TProcedure = System.TProcedure;
  TEndian = ObjPas.TEndian;
  TCompareOption = System.TCompareOption;
  TCompareOptions = System.TCompareOptions;
  TByteBitIndex = 0..7;
  TShortIntBitIndex = 0..7;
  TWordBitIndex = 0..15;
  TSmallIntBitIndex = 0..15;
  TCardinalBitIndex = 0..31;
  TIntegerBitIndex = 0..31;
  TLongIntBitIndex = TIntegerBitIndex;
  TNativeIntBitIndex = TIntegerBitIndex;
  TNativeUIntBitIndex = TCardinalBitIndex;
  TQWordBitIndex = 0..63;
  TInt64BitIndex = 0..63;

  WordRec = packed record
    Lo, Hi: Byte;
  end;

  LongRec = packed record
    case Byte of
      0: (Lo, Hi: Word);
      1: (Bytes: array[0..3] of Byte);
  end;

  Int64Rec = packed record
    case Byte of
      0: (Lo, Hi: LongWord);
      1: (Words: array[0..3] of Word);
      2: (Bytes: array[0..7] of Byte);
  end;

  Int128Rec = packed record
    case Byte of
      0: (Lo, Hi: QWord);
      1: (DWords: array[0..3] of LongWord);
      2: (Words: array[0..7] of Word);
      3: (Bytes: array[0..15] of Byte);
  end;

  OWordRec = Int128Rec;

  TSysLocale = record
    DefaultLCID, PriLangID, SubLangID: LongInt;
    FarEast, MiddleEast: Boolean;
  end;

  TMonthNameArray = array[1..12] of AnsiString;
  TWeekNameArray = array[1..7] of AnsiString;

  { How numbers, money, dates and times are written. }
  TFormatSettings = record
    CurrencyFormat, NegCurrFormat: Byte;
    ThousandSeparator, DecimalSeparator: AnsiChar;
    CurrencyDecimals: Byte;
    DateSeparator, TimeSeparator, ListSeparator: AnsiChar;
    CurrencyString, ShortDateFormat, LongDateFormat: AnsiString;
    TimeAMString, TimePMString, ShortTimeFormat, LongTimeFormat: AnsiString;
    ShortMonthNames, LongMonthNames: TMonthNameArray;
    ShortDayNames, LongDayNames: TWeekNameArray;
    TwoDigitYearCenturyWindow: Word;
  end;

const
  CPUEndian = TEndian.Little;
  EmptyStr: AnsiString = '';
  EmptyWideStr: WideString = '';
  HexDisplayPrefix: AnsiString = '$';

var
  SysLocale: TSysLocale;
  { The settings of every routine that is not given others. }
  DefaultFormatSettings: TFormatSettings = (
    CurrencyFormat: 1; NegCurrFormat: 5;
    ThousandSeparator: ','; DecimalSeparator: '.';
    CurrencyDecimals: 2;
    DateSeparator: '-'; TimeSeparator: ':'; ListSeparator: ',';
    CurrencyString: '$'; ShortDateFormat: 'd/m/y'; LongDateFormat: 'dd" "mmmm" "yyyy';
    TimeAMString: 'AM'; TimePMString: 'PM'; ShortTimeFormat: 'hh:nn'; LongTimeFormat: 'hh:nn:ss';
    ShortMonthNames: ('Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov',
      'Dec');
    LongMonthNames: ('January', 'February', 'March', 'April', 'May', 'June', 'July', 'August',
      'September', 'October', 'November', 'December');
    ShortDayNames: ('Sun', 'Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat');
    LongDayNames: ('Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday');
    TwoDigitYearCenturyWindow: 50);

  FormatSettings: TFormatSettings absolute DefaultFormatSettings;
  CurrencyFormat: Byte absolute DefaultFormatSettings.CurrencyFormat;
  NegCurrFormat: Byte absolute DefaultFormatSettings.NegCurrFormat;
  ThousandSeparator: AnsiChar absolute DefaultFormatSettings.ThousandSeparator;
  DecimalSeparator: AnsiChar absolute DefaultFormatSettings.DecimalSeparator;
  CurrencyDecimals: Byte absolute DefaultFormatSettings.CurrencyDecimals;
  DateSeparator: AnsiChar absolute DefaultFormatSettings.DateSeparator;
  TimeSeparator: AnsiChar absolute DefaultFormatSettings.TimeSeparator;
  ListSeparator: AnsiChar absolute DefaultFormatSettings.ListSeparator;
  CurrencyString: AnsiString absolute DefaultFormatSettings.CurrencyString;
  ShortDateFormat: AnsiString absolute DefaultFormatSettings.ShortDateFormat;
  LongDateFormat: AnsiString absolute DefaultFormatSettings.LongDateFormat;
  TimeAMString: AnsiString absolute DefaultFormatSettings.TimeAMString;
  TimePMString: AnsiString absolute DefaultFormatSettings.TimePMString;
  ShortTimeFormat: AnsiString absolute DefaultFormatSettings.ShortTimeFormat;
  LongTimeFormat: AnsiString absolute DefaultFormatSettings.LongTimeFormat;
  ShortMonthNames: TMonthNameArray absolute DefaultFormatSettings.ShortMonthNames;
  LongMonthNames: TMonthNameArray absolute DefaultFormatSettings.LongMonthNames;
  ShortDayNames: TWeekNameArray absolute DefaultFormatSettings.ShortDayNames;
  LongDayNames: TWeekNameArray absolute DefaultFormatSettings.LongDayNames;
  TwoDigitYearCenturyWindow: Word absolute DefaultFormatSettings.TwoDigitYearCenturyWindow;
