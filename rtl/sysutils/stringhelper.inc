function CharSetOf(const Chars: array of AnsiChar): TSysCharSet;
var
  I: LongInt;
begin
  Result := [];
  for I := 0 to High(Chars) do
    Include(Result, Chars[I]);
end;

function StringsOf(const Chars: array of AnsiChar): TStringArray;
var
  I: LongInt;
begin
  Result := nil;
  SetLength(Result, Length(Chars));
  for I := 0 to High(Chars) do
    Result[I] := Chars[I];
end;

{ The first position from Start to Stop, outside quotes, where one of Parts stands, or 0.
  Opening is #0 if nothing quotes. }
function FindAny(const S: AnsiString; const Parts: array of AnsiString; Start, Stop: SizeInt;
  Opening, Closing: AnsiChar; out Match: SizeInt): SizeInt;
var
  Depth, I: LongInt;
begin
  Depth := 0;
  for Result := Clamp(Start, 1, MaxInt) to Clamp(Stop, 0, Length(S)) do
    if (Depth > 0) and (S[Result] = Closing) then
      Dec(Depth)
    else if (Opening <> #0) and (S[Result] = Opening) then
      Inc(Depth)
    else if Depth = 0 then
      for I := 0 to High(Parts) do
        if (Length(Parts[I]) > 0) and (Parts[I][1] = S[Result]) and
          OccursAt(Parts[I], S, Result) then
        begin
          Match := I;
          Exit;
        end;
  Match := -1;
  Result := 0;
end;

{ The position, counted from 1, of the last of Count characters from the index Start. }
function StopOf(const S: AnsiString; Start, Count: SizeInt): SizeInt;
begin
  Result := Start + Clamp(Count, 0, Length(S) - Start);
end;

function ArgumentText(const Argument: TVarRec): AnsiString;
begin
  if TryTextArgument(Argument, Result) then
    Exit;
  case Argument.VType of
    vtBoolean: Result := BoolToStr(Argument.VBoolean, True);
    vtExtended: Result := FloatToStr(Argument.VExtended^);
    vtCurrency: Result := CurrToStr(Argument.VCurrency^);
    vtObject: Result := Argument.VObject.ToString;
    vtClass: Result := Argument.VClass.ClassName;
    vtPointer: Result := HexStr(Argument.VPointer);
    vtQWord: Result := IntToStr(Argument.VQWord^);
    vtInt64: Result := IntToStr(Argument.VInt64^);
  else
    Result := IntToStr(Argument.VInteger);
  end;
end;

function TStringHelper.GetChar(Index: SizeInt): AnsiChar;
begin
  Result := Self[Index + 1];
end;

function TStringHelper.GetLength: SizeInt;
begin
  Result := System.Length(Self);
end;

class function TStringHelper.Compare(const A, B: AnsiString; IgnoreCase: Boolean): LongInt;
begin
  if IgnoreCase then
    Exit(AnsiCompareText(A, B));
  Result := AnsiCompareStr(A, B);
end;

class function TStringHelper.Compare(const A: AnsiString; IndexA: SizeInt; const B: AnsiString;
  IndexB, Count: SizeInt; IgnoreCase: Boolean): LongInt;
begin
  Result := Compare(A.Substring(IndexA, Count), B.Substring(IndexB, Count), IgnoreCase);
end;

class function TStringHelper.CompareOrdinal(const A, B: AnsiString): LongInt;
begin
  Result := AnsiCompareStr(A, B);
end;

class function TStringHelper.CompareText(const A, B: AnsiString): LongInt;
begin
  Result := SysUtils.CompareText(A, B);
end;

class function TStringHelper.Copy(const S: AnsiString): AnsiString;
begin
  Result := S;
end;

class function TStringHelper.Create(C: AnsiChar; Count: SizeInt): AnsiString;
begin
  Result := StringOfChar(C, Count);
end;

class function TStringHelper.Create(const Value: array of AnsiChar): AnsiString;
begin
  Result := Join('', StringsOf(Value));
end;

class function TStringHelper.Create(const Value: array of AnsiChar;
  Start, Count: SizeInt): AnsiString;
begin
  Result := Join('', StringsOf(Value), Start, Count);
end;

class function TStringHelper.EndsText(const Part, S: AnsiString): Boolean;
begin
  Result := (Part <> '') and S.EndsWith(Part, True);
end;

class function TStringHelper.Equals(const A, B: AnsiString): Boolean;
begin
  Result := A = B;
end;

class function TStringHelper.Format(const Fmt: AnsiString; const Args: array of const): AnsiString;
begin
  Result := SysUtils.Format(Fmt, Args);
end;

class function TStringHelper.IsNullOrEmpty(const S: AnsiString): Boolean;
begin
  Result := S = '';
end;

class function TStringHelper.IsNullOrWhiteSpace(const S: AnsiString): Boolean;
begin
  Result := SysUtils.Trim(S) = '';
end;

class function TStringHelper.Join(const Separator: AnsiString;
  const Values: array of const): AnsiString;
var
  I: SizeInt;
begin
  Result := '';
  for I := 0 to High(Values) do
    Result := Result + BoolToStr(I > 0, Separator, '') + ArgumentText(Values[I]);
end;

class function TStringHelper.Join(const Separator: AnsiString;
  const Values: array of AnsiString): AnsiString;
begin
  Result := Join(Separator, Values, 0, System.Length(Values));
end;

class function TStringHelper.Join(const Separator: AnsiString; const Values: array of AnsiString;
  Start, Count: SizeInt): AnsiString;
var
  I: SizeInt;
begin
  if (Start < 0) or (Count < 0) or (Start > System.Length(Values)) then
    raise ERangeError.Create(SRangeError);
  Result := '';
  for I := Start to Start + Clamp(Count, 0, System.Length(Values) - Start) - 1 do
    Result := Result + BoolToStr(I > Start, Separator, '') + Values[I];
end;

class function TStringHelper.LowerCase(const S: AnsiString): AnsiString;
begin
  Result := S.ToLower;
end;

class function TStringHelper.UpperCase(const S: AnsiString): AnsiString;
begin
  Result := S.ToUpper;
end;

class function TStringHelper.Parse(Value: Boolean): AnsiString;
begin
  Result := BoolToStr(Value);
end;

class function TStringHelper.Parse(Value: Double): AnsiString;
begin
  Result := FloatToStr(Value);
end;

class function TStringHelper.Parse(Value: Int64): AnsiString;
begin
  Result := IntToStr(Value);
end;

class function TStringHelper.ToBoolean(const S: AnsiString): Boolean;
begin
  Result := StrToBool(S);
end;

class function TStringHelper.ToDouble(const S: AnsiString): Double;
begin
  Result := StrToFloat(S);
end;

class function TStringHelper.ToInt64(const S: AnsiString): Int64;
begin
  Result := StrToInt64(S);
end;

class function TStringHelper.ToInteger(const S: AnsiString): LongInt;
begin
  Result := StrToInt(S);
end;

function TStringHelper.CompareTo(const Other: AnsiString): LongInt;
begin
  Result := AnsiCompareStr(Self, Other);
end;

function TStringHelper.Contains(const Part: AnsiString): Boolean;
begin
  Result := Pos(Part, Self) > 0;
end;

procedure TStringHelper.CopyTo(SourceIndex: SizeInt; var Destination: array of AnsiChar;
  DestinationIndex, Count: SizeInt);
var
  I: SizeInt;
begin
  for I := 0 to Count - 1 do
    Destination[DestinationIndex + I] := Chars[SourceIndex + I];
end;

function TStringHelper.CountChar(C: AnsiChar): SizeInt;
var
  I: SizeInt;
begin
  Result := 0;
  for I := 1 to Length do
    Inc(Result, Ord(Self[I] = C));
end;

function TStringHelper.DeQuotedString(Quote: AnsiChar): AnsiString;
var
  Position: SizeInt;
begin
  if (Length < 2) or (Self[1] <> Quote) or (Self[Length] <> Quote) then
    Exit(Self);
  Result := '';
  Position := 2;
  while Position < Length do
  begin
    Inc(Position, Ord(Self[Position] = Quote));
    if Position < Length then
      Result := Result + Self[Position];
    Inc(Position);
  end;
end;

function TStringHelper.QuotedString(Quote: AnsiChar): AnsiString;
begin
  Result := AnsiQuotedStr(Self, Quote);
end;

function TStringHelper.StartsWith(const Part: AnsiString; IgnoreCase: Boolean): Boolean;
begin
  if IgnoreCase then
    Exit(SameText(LeftStr(Self, Part.Length), Part));
  Result := OccursAt(Part, Self, 1);
end;

function TStringHelper.EndsWith(const Part: AnsiString; IgnoreCase: Boolean): Boolean;
begin
  Result := RightStr(Self, Part.Length).StartsWith(Part, IgnoreCase);
end;

function TStringHelper.Equals(const Other: AnsiString): Boolean;
begin
  Result := Self = Other;
end;

function TStringHelper.Format(const Args: array of const): AnsiString;
begin
  Result := SysUtils.Format(Self, Args);
end;

function TStringHelper.GetHashCode: LongInt;
var
  I: SizeInt;
begin
  Result := 0;
  for I := 1 to Length do
    Result := LongInt(Result * 31) xor Ord(Self[I]);
end;

function TStringHelper.IndexOf(const Part: AnsiString; Start: SizeInt): SizeInt;
begin
  Result := Pos(Part, Self, Start + 1) - 1;
end;

function TStringHelper.IndexOf(const Part: AnsiString; Start, Count: SizeInt): SizeInt;
begin
  Result := LeftStr(Self, StopOf(Self, Start, Count)).IndexOf(Part, Start);
end;

function TStringHelper.IndexOfAny(const AnyOf: array of AnsiChar; Start: SizeInt;
  Count: SizeInt): SizeInt;
begin
  Result := IndexOfAnyUnquoted(AnyOf, #0, #0, Start, Count);
end;

function TStringHelper.IndexOfAny(const AnyOf: array of AnsiString; Start: SizeInt;
  Count: SizeInt): SizeInt;
var
  Match: SizeInt;
begin
  Result := IndexOfAny(AnyOf, Start, Count, Match);
end;

function TStringHelper.IndexOfAny(const AnyOf: array of AnsiString; Start, Count: SizeInt;
  out Match: SizeInt): SizeInt;
begin
  Result := FindAny(Self, AnyOf, Start + 1, StopOf(Self, Start, Count), #0, #0, Match) - 1;
end;

function TStringHelper.IndexOfAnyUnquoted(const AnyOf: array of AnsiChar;
  Opening, Closing: AnsiChar; Start: SizeInt; Count: SizeInt): SizeInt;
var
  Match: SizeInt;
begin
  Result := FindAny(Self, StringsOf(AnyOf), Start + 1, StopOf(Self, Start, Count), Opening, Closing,
    Match) - 1;
end;

function TStringHelper.IndexOfUnQuoted(const Part: AnsiString; Opening, Closing: AnsiChar;
  Start: SizeInt): SizeInt;
var
  Match: SizeInt;
begin
  Result := FindAny(Self, [Part], Start + 1, Length, Opening, Closing, Match) - 1;
end;

function TStringHelper.LastIndexOf(const Part: AnsiString; Last: SizeInt; Count: SizeInt): SizeInt;
begin
  Last := Clamp(Last, -1, Length - 1);
  if Part <> '' then
    for Result := Last - Part.Length + 1 downto Last - Clamp(Count, 0, Last + 1) + 1 do
      if OccursAt(Part, Self, Result + 1) then
        Exit;
  Result := -1;
end;

function TStringHelper.LastIndexOfAny(const AnyOf: array of AnsiChar; Last: SizeInt;
  Count: SizeInt): SizeInt;
var
  C: AnsiChar;
begin
  Result := -1;
  for C in AnyOf do
    Result := Clamp(LastIndexOf(C, Last, Count), Result, MaxInt);
end;

function TStringHelper.Insert(Start: SizeInt; const Value: AnsiString): AnsiString;
begin
  System.Insert(Value, Self, Start + 1);
  Result := Self;
end;

function TStringHelper.IsDelimiter(const Delimiters: AnsiString; Index: SizeInt): Boolean;
begin
  Result := SysUtils.IsDelimiter(Delimiters, Self, Index + 1);
end;

function TStringHelper.IsEmpty: Boolean;
begin
  Result := Self = '';
end;

function TStringHelper.LastDelimiter(const Delimiters: AnsiString): SizeInt;
begin
  Result := SysUtils.LastDelimiter(Delimiters, Self) - 1;
end;

function TStringHelper.PadLeft(Width: SizeInt; Padding: AnsiChar): AnsiString;
begin
  Result := StringOfChar(Padding, Width - Length) + Self;
end;

function TStringHelper.PadRight(Width: SizeInt; Padding: AnsiChar): AnsiString;
begin
  Result := Self + StringOfChar(Padding, Width - Length);
end;

function TStringHelper.Remove(Start: SizeInt; Count: SizeInt): AnsiString;
begin
  Result := Self;
  Delete(Result, Start + 1, Count);
end;

function TStringHelper.Replace(const OldValue, NewValue: AnsiString;
  Flags: TReplaceFlags): AnsiString;
begin
  Result := StringReplace(Self, OldValue, NewValue, Flags);
end;

{ Splits S at its separators, of which the first must start no later than Last. }
function Fields(const S: AnsiString; const Separators: array of AnsiString; Last: SizeInt;
  Opening, Closing: AnsiChar; Count: SizeInt; Options: TStringSplitOptions): TStringArray;
var
  Start, Stop, Match, Found: SizeInt;
begin
  Result := nil;
  Found := 0;
  Start := 1;
  repeat
    Stop := FindAny(S, Separators, Start, Last, Opening, Closing, Match);
    Last := Length(S);
    if Stop = 0 then
      Stop := Last + 1;
    if (Stop > Start) or (Options <> TStringSplitOptions.ExcludeEmpty) then
    begin
      Inc(Found);
      SetLength(Result, Found);
      Result[Found - 1] := Copy(S, Start, Stop - Start);
    end;
    if Match >= 0 then
      Start := Stop + Length(Separators[Match]);
  until (Match < 0) or ((Count > 0) and (Found = Count));
  if (Options = TStringSplitOptions.ExcludeLastEmpty) and (Result[Found - 1] = '') then
    SetLength(Result, Found - 1);
end;

function TStringHelper.Split(const Separators: array of AnsiString; Opening, Closing: AnsiChar;
  Count: SizeInt; Options: TStringSplitOptions): TStringArray;
begin
  Result := Fields(Self, Separators, Length, Opening, Closing, Count, Options);
end;

function TStringHelper.Split(const Separators: array of AnsiString; Count: SizeInt;
  Options: TStringSplitOptions): TStringArray;
begin
  Result := Split(Separators, #0, #0, Count, Options);
end;

function TStringHelper.Split(const Separators: array of AnsiString;
  Options: TStringSplitOptions): TStringArray;
begin
  Result := Split(Separators, #0, #0, 0, Options);
end;

function TStringHelper.Split(const Separators: array of AnsiString; Quote: AnsiChar): TStringArray;
begin
  Result := Split(Separators, Quote, Quote);
end;

function TStringHelper.Split(const Separators: array of AnsiString; Opening, Closing: AnsiChar;
  Options: TStringSplitOptions): TStringArray;
begin
  Result := Split(Separators, Opening, Closing, 0, Options);
end;

function TStringHelper.Split(const Separators: array of AnsiChar; Opening, Closing: AnsiChar;
  Count: SizeInt; Options: TStringSplitOptions): TStringArray;
begin
  { With quotes, Free Pascal never takes the last character for the first separator. }
  Result := Fields(Self, StringsOf(Separators), Length - Ord(Opening <> #0), Opening, Closing,
    Count, Options);
end;

function TStringHelper.Split(const Separators: array of AnsiChar; Count: SizeInt;
  Options: TStringSplitOptions): TStringArray;
begin
  Result := Split(Separators, #0, #0, Count, Options);
end;

function TStringHelper.Split(const Separators: array of AnsiChar;
  Options: TStringSplitOptions): TStringArray;
begin
  Result := Split(Separators, #0, #0, 0, Options);
end;

function TStringHelper.Split(const Separators: array of AnsiChar; Quote: AnsiChar): TStringArray;
begin
  Result := Split(Separators, Quote, Quote);
end;

function TStringHelper.Split(const Separators: array of AnsiChar; Opening, Closing: AnsiChar;
  Options: TStringSplitOptions): TStringArray;
begin
  Result := Split(Separators, Opening, Closing, 0, Options);
end;

function TStringHelper.Substring(Start: SizeInt; Count: SizeInt): AnsiString;
begin
  Result := System.Copy(Self, Start + 1, Count);
end;

function TStringHelper.ToBoolean: Boolean;
begin
  Result := StrToBool(Self);
end;

function TStringHelper.ToInteger: LongInt;
begin
  Result := StrToInt(Self);
end;

function TStringHelper.ToInt64: Int64;
begin
  Result := StrToInt64(Self);
end;

function TStringHelper.ToSingle: Single;
begin
  Result := StrToFloat(Self);
end;

function TStringHelper.ToDouble: Double;
begin
  Result := StrToFloat(Self);
end;

function TStringHelper.ToExtended: Extended;
begin
  Result := StrToFloat(Self);
end;

function TStringHelper.ToCharArray(Start: SizeInt; Count: SizeInt): TCharArray;
begin
  Result := nil;
  SetLength(Result, StopOf(Self, Start, Count) - Start);
  CopyTo(Start, Result, 0, System.Length(Result));
end;

function TStringHelper.ToLower: AnsiString;
begin
  Result := System.LowerCase(Self);
end;

function TStringHelper.ToLowerInvariant: AnsiString;
begin
  Result := ToLower;
end;

function TStringHelper.ToUpper: AnsiString;
begin
  Result := UpCase(Self);
end;

function TStringHelper.ToUpperInvariant: AnsiString;
begin
  Result := ToUpper;
end;

function TStringHelper.Trim: AnsiString;
begin
  Result := SysUtils.Trim(Self);
end;

function TStringHelper.TrimLeft: AnsiString;
begin
  Result := SysUtils.TrimLeft(Self);
end;

function TStringHelper.TrimRight: AnsiString;
begin
  Result := SysUtils.TrimRight(Self);
end;

function TStringHelper.Trim(const Unwanted: array of AnsiChar): AnsiString;
begin
  Result := TrimmedEnds(Self, CharSetOf(Unwanted), True, True);
end;

function TStringHelper.TrimLeft(const Unwanted: array of AnsiChar): AnsiString;
begin
  Result := TrimmedEnds(Self, CharSetOf(Unwanted), True, False);
end;

function TStringHelper.TrimRight(const Unwanted: array of AnsiChar): AnsiString;
begin
  Result := TrimmedEnds(Self, CharSetOf(Unwanted), False, True);
end;

function TStringHelper.TrimStart(const Unwanted: array of AnsiChar): AnsiString;
begin
  Result := TrimLeft(Unwanted);
end;

function TStringHelper.TrimEnd(const Unwanted: array of AnsiChar): AnsiString;
begin
  Result := TrimRight(Unwanted);
end;

class function TStringHelper.Compare(const A, B: AnsiString; Options: TCompareOptions): LongInt;
begin
  Result := Compare(A, B, coIgnoreCase in Options);
end;
