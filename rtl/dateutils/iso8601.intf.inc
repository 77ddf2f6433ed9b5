{ The notation of ISO 8601, with or without its separators. }

{ Parses a date such as 2001-02-03. }
function TryISOStrToDate(const S: AnsiString; out Value: TDateTime): Boolean;
{ Parses a zone such as Z or +01:00, giving the minutes to add to get UTC. }
function TryISOTZStrToTZOffset(const S: AnsiString; out Offset: LongInt): Boolean;
{ Parses a time such as 04:05:06.789. A zone after it turns it into UTC. }
function TryISOStrToTime(const S: AnsiString; out Value: TDateTime): Boolean;
{ Parses a date and a time, which a T or a space separates. }
function TryISOStrToDateTime(const S: AnsiString; out Value: TDateTime): Boolean;
function TryISO8601ToDate(const S: AnsiString; out Value: TDateTime;
  ReturnUTC: Boolean = True): Boolean;
{ Raises EConvertError if it cannot. }
function ISO8601ToDate(const S: AnsiString; ReturnUTC: Boolean = True): TDateTime;
function ISO8601ToDateDef(const S: AnsiString; Default: TDateTime;
  ReturnUTC: Boolean = True): TDateTime;
{ A moment with its milliseconds and zone. }
function DateToISO8601(Value: TDateTime; IsUTC: Boolean = True): AnsiString;
