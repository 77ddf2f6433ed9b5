{ Dates and times to text. }

type
  TFormatDateTimeOption = (fdoInterval);
  TFormatDateTimeOptions = set of TFormatDateTimeOption;

{ Lays a moment out by a picture such as 'yyyy-mm-dd hh:nn:ss'. }
function FormatDateTime(const Picture: AnsiString; DateTime: TDateTime;
  const Settings: TFormatSettings; Options: TFormatDateTimeOptions = []): AnsiString; overload;
function FormatDateTime(const Picture: AnsiString; DateTime: TDateTime;
  Options: TFormatDateTimeOptions = []): AnsiString; overload;
{ Stores what FormatDateTime returns. }
procedure DateTimeToString(out Result: AnsiString; const Picture: AnsiString; DateTime: TDateTime;
  const Settings: TFormatSettings; Options: TFormatDateTimeOptions = []); overload;
procedure DateTimeToString(out Result: AnsiString; const Picture: AnsiString; DateTime: TDateTime;
  Options: TFormatDateTimeOptions = []); overload;
{ A date in ShortDateFormat. }
function DateToStr(Date: TDateTime; const Settings: TFormatSettings): AnsiString; overload;
function DateToStr(Date: TDateTime): AnsiString; overload;
{ A time in LongTimeFormat. }
function TimeToStr(Time: TDateTime; const Settings: TFormatSettings): AnsiString; overload;
function TimeToStr(Time: TDateTime): AnsiString; overload;
{ A date, followed by the time unless that is midnight. }
function DateTimeToStr(DateTime: TDateTime; const Settings: TFormatSettings;
  ForceTimeIfZero: Boolean = False): AnsiString; overload;
function DateTimeToStr(DateTime: TDateTime; ForceTimeIfZero: Boolean = False): AnsiString; overload;
