{ A number that is too large gives High(Word), which no part of a date can be. }
function TryDigitsToWord(const Digits: AnsiString; out Value: Word): Boolean;
begin
  Result := (Digits <> '') and (TrimmedEnds(Digits, ['0'..'9'], True, False) = '');
  if Result then
    Value := Clamp(StrToIntDef(Digits, MaxInt), 0, High(Word));
end;

{ Removes and returns what precedes the first Separator, which is removed too. }
function TakeUntil(var S: AnsiString; Separator: AnsiChar): AnsiString;
var
  Stop: LongInt;
begin
  Stop := Pos(Separator, S + Separator);
  Result := Copy(S, 1, Stop - 1);
  Delete(S, 1, Stop);
end;

{ The letters D, M and Y in the order in which a picture has them. }
function FieldOrder(const Picture: AnsiString): AnsiString;
var
  C: AnsiChar;
begin
  Result := '';
  for C in UpCase(Picture) + 'DMY' do
    if (C in ['D', 'M', 'Y']) and (Pos(C, Result) = 0) then
      Result := Result + C;
end;

function FullYear(TwoDigits, Window: LongInt): LongInt;
var
  Earliest: LongInt;
begin
  Earliest := CurrentYear - Window;
  Result := Earliest div 100 * 100 + TwoDigits;
  if (Window > 0) and (Result < Earliest) then
    Inc(Result, 100);
end;

{ The parsers return what is wrong, which is empty if nothing is. }
function ParseDate(const S: AnsiString; const Settings: TFormatSettings;
  out Date: TDateTime): AnsiString;
var
  Rest, Order: AnsiString;
  Fields: array[1..3] of AnsiString;
  Count, I: LongInt;
  Year, Month, Day, Value: Word;
begin
  Result := '"' + S + '" is not a valid date format';
  Rest := Trim(S);
  if Settings.DateSeparator <> ' ' then
    Rest := StringReplace(Rest, ' ', '', [rfReplaceAll]);
  Count := 0;
  repeat
    Inc(Count);
    Fields[Count] := TakeUntil(Rest, Settings.DateSeparator);
  until (Rest = '') or (Count = High(Fields));
  if Rest <> '' then
    Exit;
  Order := FieldOrder(Settings.ShortDateFormat);
  if Count < 3 then
  begin
    DecodeDate(Now, Year, Month, Day);
    Delete(Order, Pos('Y', Order), 1);
  end;
  if Count = 1 then
    Order := 'D';
  for I := 1 to Count do
  begin
    if not TryDigitsToWord(Fields[I], Value) then
      Exit;
    if Order[I] = 'D' then
      Day := Value
    else if Order[I] = 'M' then
      Month := Value
    else if Length(Fields[I]) > 2 then
      Year := Value
    else
      Year := FullYear(Value, Settings.TwoDigitYearCenturyWindow);
  end;
  Result := BoolToStr(TryEncodeDate(Year, Month, Day, Date), '', 'Invalid date');
end;

function RemoveMarker(var S: AnsiString; const Marker: AnsiString): Boolean;
var
  Found: LongInt;
begin
  Found := Pos(UpCase(Marker), UpCase(S));
  Result := (Found = 1) or ((Found > 0) and (Found + Length(Marker) > Length(S)));
  if Result then
    Delete(S, Found, Length(Marker));
end;

function ParseTime(const S: AnsiString; const Settings: TFormatSettings;
  out Time: TDateTime): AnsiString;
var
  Rest: AnsiString;
  Fields: array[0..3] of Word;
  Count: LongInt;
  IsMorning, IsAfternoon: Boolean;
  Separator: AnsiChar;
begin
  Result := '"' + S + '" is not a valid time';
  Rest := Trim(S);
  IsMorning := RemoveMarker(Rest, Settings.TimeAMString) or RemoveMarker(Rest, 'AM');
  IsAfternoon := not IsMorning and
    (RemoveMarker(Rest, Settings.TimePMString) or RemoveMarker(Rest, 'PM'));
  Rest := Trim(Rest);
  if not IsDelimiter('0123456789', Rest, Length(Rest)) then
    Exit;
  for Count := 0 to High(Fields) do
  begin
    Separator := Settings.TimeSeparator;
    if Count = 2 then
      Separator := Settings.DecimalSeparator;
    Fields[Count] := 0;
    if (Rest <> '') and not TryDigitsToWord(Trim(TakeUntil(Rest, Separator)), Fields[Count]) then
      Exit;
  end;
  if IsMorning or IsAfternoon then
  begin
    if not (Fields[0] in [1..12]) then
      Exit;
    Fields[0] := Fields[0] mod 12 + 12 * Ord(IsAfternoon);
  end;
  if (Rest = '') and TryEncodeTime(Fields[0], Fields[1], Fields[2], Fields[3], Time) then
    Result := '';
end;

{ Split is the position of the space between a date and a time, or 0 if there is just one of them. }
function ParseDateTime(const S: AnsiString; Split: LongInt; const Settings: TFormatSettings;
  out DateTime: TDateTime): AnsiString;
var
  Time: TDateTime;
begin
  if (Split = 0) and (Pos(Settings.TimeSeparator, S) > 0) then
    Exit(ParseTime(S, Settings, DateTime));
  if Split = 0 then
    Exit(ParseDate(S, Settings, DateTime));
  Result := ParseTime(Trim(Copy(S, Split, MaxInt)), Settings, Time);
  if Result = '' then
    Result := ParseDate(Copy(S, 1, Split - 1), Settings, DateTime);
  if Result = '' then
    DateTime := ComposeDateTime(DateTime, Time);
end;

function SpaceBeforeTime(const S: AnsiString; const Settings: TFormatSettings): LongInt;
begin
  Result := LastDelimiter(' ', Copy(S, 1, Pos(Settings.TimeSeparator, S)));
end;

procedure RaiseProblem(const Problem: AnsiString);
begin
  if Problem <> '' then
    raise EConvertError.Create(Problem);
end;

{ The default settings with another date picture, and another separator unless that is #0. }
function SettingsWith(const DatePicture: AnsiString; Separator: AnsiChar): TFormatSettings;
begin
  Result := DefaultFormatSettings;
  Result.ShortDateFormat := DatePicture;
  if Separator = #0 then
    Exit;
  Result.DateSeparator := Separator;
  Result.TimeSeparator := Separator;
end;

function TryStrToDate(const S: AnsiString; out Value: TDateTime;
  const Settings: TFormatSettings): Boolean;
begin
  Result := ParseDate(S, Settings, Value) = '';
end;

function TryStrToDate(const S: AnsiString; out Value: TDateTime; Separator: AnsiChar): Boolean;
begin
  Result := TryStrToDate(S, Value, ShortDateFormat, Separator);
end;

function TryStrToDate(const S: AnsiString; out Value: TDateTime; const Picture: AnsiString;
  Separator: AnsiChar): Boolean;
begin
  Result := TryStrToDate(S, Value, SettingsWith(Picture, Separator));
end;

function StrToDate(const S: AnsiString; const Settings: TFormatSettings): TDateTime;
begin
  RaiseProblem(ParseDate(S, Settings, Result));
end;

function StrToDate(const S: AnsiString; Separator: AnsiChar): TDateTime;
begin
  Result := StrToDate(S, ShortDateFormat, Separator);
end;

function StrToDate(const S, Picture: AnsiString; Separator: AnsiChar): TDateTime;
begin
  Result := StrToDate(S, SettingsWith(Picture, Separator));
end;

function StrToDateDef(const S: AnsiString; Default: TDateTime; Separator: AnsiChar): TDateTime;
begin
  if not TryStrToDate(S, Result, Separator) then
    Result := Default;
end;

function TryStrToTime(const S: AnsiString; out Value: TDateTime;
  const Settings: TFormatSettings): Boolean;
begin
  Result := ParseTime(S, Settings, Value) = '';
end;

function TryStrToTime(const S: AnsiString; out Value: TDateTime; Separator: AnsiChar): Boolean;
begin
  Result := TryStrToTime(S, Value, SettingsWith('', Separator));
end;

function StrToTime(const S: AnsiString; const Settings: TFormatSettings): TDateTime;
begin
  RaiseProblem(ParseTime(S, Settings, Result));
end;

function StrToTime(const S: AnsiString; Separator: AnsiChar): TDateTime;
begin
  Result := StrToTime(S, SettingsWith('', Separator));
end;

function StrToTimeDef(const S: AnsiString; Default: TDateTime; Separator: AnsiChar): TDateTime;
begin
  if not TryStrToTime(S, Result, Separator) then
    Result := Default;
end;

function TryStrToDateTime(const S: AnsiString; out Value: TDateTime;
  const Settings: TFormatSettings): Boolean;
begin
  Result := ParseDateTime(S, SpaceBeforeTime(S, Settings), Settings, Value) = '';
end;

function TryStrToDateTime(const S: AnsiString; out Value: TDateTime): Boolean;
begin
  Result := TryStrToDateTime(S, Value, DefaultFormatSettings);
end;

function StrToDateTime(const S: AnsiString; const Settings: TFormatSettings): TDateTime;
var
  Trimmed: AnsiString;
  Split: LongInt;
begin
  { Unlike TryStrToDateTime, this takes what follows the first space for the time. }
  Trimmed := Trim(S);
  Split := Pos(' ', Trimmed);
  if Settings.DateSeparator = ' ' then
    Split := SpaceBeforeTime(Trimmed, Settings);
  RaiseProblem(ParseDateTime(Trimmed, Split, Settings, Result));
end;

function StrToDateTime(const S: AnsiString): TDateTime;
begin
  Result := StrToDateTime(S, DefaultFormatSettings);
end;

function StrToDateTimeDef(const S: AnsiString; Default: TDateTime;
  const Settings: TFormatSettings): TDateTime;
begin
  if not TryStrToDateTime(S, Result, Settings) then
    Result := Default;
end;

function StrToDateTimeDef(const S: AnsiString; Default: TDateTime): TDateTime;
begin
  Result := StrToDateTimeDef(S, Default, DefaultFormatSettings);
end;
