{ Dates and times from text. }

{ Parses a date whose fields are ordered as in ShortDateFormat, and tells whether it could. }
function TryStrToDate(const S: AnsiString; out Value: TDateTime;
  const Settings: TFormatSettings): Boolean; overload;
function TryStrToDate(const S: AnsiString; out Value: TDateTime; Separator: AnsiChar = #0): Boolean;
  overload;
function TryStrToDate(const S: AnsiString; out Value: TDateTime; const Picture: AnsiString;
  Separator: AnsiChar = #0): Boolean; overload;
{ Parses a date, or raises EConvertError. }
function StrToDate(const S: AnsiString; const Settings: TFormatSettings): TDateTime; overload;
function StrToDate(const S: AnsiString; Separator: AnsiChar = #0): TDateTime; overload;
function StrToDate(const S, Picture: AnsiString; Separator: AnsiChar = #0): TDateTime; overload;
{ Parses a date, or returns Default. }
function StrToDateDef(const S: AnsiString; Default: TDateTime; Separator: AnsiChar = #0): TDateTime;
{ Parses a time of day, and tells whether it could. }
function TryStrToTime(const S: AnsiString; out Value: TDateTime;
  const Settings: TFormatSettings): Boolean; overload;
function TryStrToTime(const S: AnsiString; out Value: TDateTime; Separator: AnsiChar = #0): Boolean;
  overload;
{ Parses a time of day, or raises EConvertError. }
function StrToTime(const S: AnsiString; const Settings: TFormatSettings): TDateTime; overload;
function StrToTime(const S: AnsiString; Separator: AnsiChar = #0): TDateTime; overload;
{ Parses a time of day, or returns Default. }
function StrToTimeDef(const S: AnsiString; Default: TDateTime; Separator: AnsiChar = #0): TDateTime;
{ Parses a date, a time or both, and tells whether it could. }
function TryStrToDateTime(const S: AnsiString; out Value: TDateTime;
  const Settings: TFormatSettings): Boolean; overload;
function TryStrToDateTime(const S: AnsiString; out Value: TDateTime): Boolean; overload;
{ Parses a date, a time or both, or raises EConvertError. }
function StrToDateTime(const S: AnsiString; const Settings: TFormatSettings): TDateTime; overload;
function StrToDateTime(const S: AnsiString): TDateTime; overload;
{ Parses a date, a time or both, or returns Default. }
function StrToDateTimeDef(const S: AnsiString; Default: TDateTime;
  const Settings: TFormatSettings): TDateTime; overload;
function StrToDateTimeDef(const S: AnsiString; Default: TDateTime): TDateTime; overload;
