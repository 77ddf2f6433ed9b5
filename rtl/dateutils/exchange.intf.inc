{ Other time scales and notations. }

{ Converts between local time and UTC. Offset is in minutes east of Greenwich. }
function UniversalTimeToLocal(Value: TDateTime; Offset: LongInt): TDateTime; overload;
function UniversalTimeToLocal(Value: TDateTime): TDateTime; overload;
function LocalTimeToUniversal(Value: TDateTime; Offset: LongInt): TDateTime; overload;
function LocalTimeToUniversal(Value: TDateTime): TDateTime; overload;
{ Converts to and from Julian days. }
function DateTimeToJulianDate(Value: TDateTime): Double;
function TryJulianDateToDateTime(Julian: Double; out Value: TDateTime): Boolean;
function JulianDateToDateTime(Julian: Double): TDateTime;
function DateTimeToModifiedJulianDate(Value: TDateTime): Double;
function TryModifiedJulianDateToDateTime(Julian: Double; out Value: TDateTime): Boolean;
function ModifiedJulianDateToDateTime(Julian: Double): TDateTime;
{ Converts to and from seconds since 1970. }
function DateTimeToUnix(Value: TDateTime; IsUTC: Boolean = True): Int64;
function UnixToDateTime(Seconds: Int64; ReturnUTC: Boolean = True): TDateTime;
{ Converts to and from seconds since 1904. }
function UnixTimeStampToMac(Seconds: Int64): Int64;
function MacTimeStampToUnix(Seconds: Int64): Int64;
function DateTimeToMac(Value: TDateTime): Int64;
function MacToDateTime(Seconds: Int64): TDateTime;
{ Converts to and from the packed form of MS-DOS. }
function DateTimeToDosDateTime(Value: TDateTime): LongInt;
function DosDateTimeToDateTime(Value: LongInt): TDateTime;
{ Parses a moment by a picture of the kind that FormatDateTime takes; ? stands for any character. }
function ScanDateTime(const Picture, S: AnsiString; const Settings: TFormatSettings;
  Start: LongInt = 1): TDateTime; overload;
function ScanDateTime(const Picture, S: AnsiString; Start: LongInt = 1): TDateTime; overload;
