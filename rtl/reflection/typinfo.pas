{ Run-time information about types and published properties. }
unit TypInfo;

{$mode objfpc}{$H+}

interface

uses
  SysUtils;

type
  TTypeKind = System.TTypeKind;
  TTypeKinds = set of TTypeKind;
  TTypeInfo = TFpcTypeInfo;
  PTypeInfo = PFpcTypeInfo;
  PPTypeInfo = ^PTypeInfo;
  TOrdType = (otSByte, otUByte, otSWord, otUWord, otSLong, otULong, otSQWord, otUQWord);
  TFloatType = (ftSingle, ftDouble, ftExtended, ftComp, ftCurr);
  EPropertyError = class(Exception);

  PTypeData = ^TTypeData;
  TTypeData = record
    OrdType: TOrdType;
    MinValue, MaxValue: LongInt;
    MinInt64Value, MaxInt64Value: Int64;
    MinQWordValue, MaxQWordValue: QWord;
    FloatType: TFloatType;
    ClassType: TClass;
    ParentInfo: PTypeInfo;
    PropCount: SmallInt;
    UnitName: ShortString;
    fpcNames: TStringArray;
  end;

const
  tkString = tkSString;
  tkAny = [Low(TTypeKind)..High(TTypeKind)];
  tkMethods = [tkMethod];
  tkProperties = tkAny - tkMethods - [tkUnknown];
  BooleanIdents: array[Boolean] of AnsiString = ('False', 'True');

{ The details of a type. }
function GetTypeData(Info: PTypeInfo): PTypeData;
{ The number of names in an enumeration. }
function GetEnumNameCount(Info: PTypeInfo): SizeInt;
{ The name of an enumeration's value. That of any other ordinal is its number. }
function GetEnumName(Info: PTypeInfo; Value: LongInt): AnsiString;
{ The value with a name in any case, or -1. }
function GetEnumValue(Info: PTypeInfo; const Name: AnsiString): LongInt;
{ The elements of a set of up to 32, with commas between. }
function SetToString(Info: PTypeInfo; Value: LongInt; Brackets: Boolean = False): AnsiString;
{ Undoes SetToString. }
function StringToSet(Info: PTypeInfo; const S: AnsiString): LongInt;

{$I properties.intf.inc}

implementation

procedure DescribeClass(AClass: TClass; var Data: TTypeData);
begin
  Data.ClassType := AClass;
  Data.PropCount := Length(fpcPublished(AClass).Properties);
  if AClass.ClassParent <> nil then
    Data.ParentInfo := AClass.ClassParent.ClassInfo;
end;

function GetTypeData(Info: PTypeInfo): PTypeData;
begin
  Result := Info^.Details;
  if Result <> nil then
    Exit;
  New(Result);
  Result^.OrdType := TOrdType(2 * (BsrDWord(Info^.Size or 1) and 3) + Ord(Info^.Least >= 0));
  Result^.MinValue := LongInt(Info^.Least);
  Result^.MaxValue := LongInt(Info^.Most);
  Result^.MinInt64Value := Info^.Least;
  Result^.MaxInt64Value := Info^.Most;
  Result^.MinQWordValue := QWord(Info^.Least);
  Result^.MaxQWordValue := QWord(Info^.Most);
  Result^.UnitName := Info^.UnitName;
  Result^.fpcNames := Info^.EnumNames.Split([','], TStringSplitOptions.ExcludeEmpty);
  if Info^.Kind = tkBool then
    Result^.fpcNames := [BooleanIdents[False], BooleanIdents[True]];
  Result^.FloatType := TFloatType(Ord(Info^.Size > SizeOf(Single)));
  if Info^.Most = 1 then
    Result^.FloatType := ftCurr;
  if Info^.ClassType <> nil then
    DescribeClass(Info^.ClassType, Result^);
  Info^.Details := Result;
end;

function GetEnumNameCount(Info: PTypeInfo): SizeInt;
begin
  Result := Length(GetTypeData(Info)^.fpcNames);
end;

function GetEnumName(Info: PTypeInfo; Value: LongInt): AnsiString;
begin
  if GetEnumNameCount(Info) = 0 then
    Exit(IntToStr(Value));
  if Info^.Kind = tkBool then
    Exit(BooleanIdents[Value <> 0]);
  Dec(Value, Info^.Least);
  if (Value < 0) or (Value >= GetEnumNameCount(Info)) then
    Exit('');
  Result := GetTypeData(Info)^.fpcNames[Value];
end;

function GetEnumValue(Info: PTypeInfo; const Name: AnsiString): LongInt;
var
  I: LongInt;
begin
  for I := 0 to GetEnumNameCount(Info) - 1 do
    if SameText(GetTypeData(Info)^.fpcNames[I], Name) then
      Exit(I + Info^.Least * Ord(Info^.Kind <> tkBool));
  Result := -1;
end;

function KnownEnumValue(Info: PTypeInfo; const Name: AnsiString): LongInt;
begin
  Result := GetEnumValue(Info, Name);
  if (Result < 0) and not TryStrToInt(Name, Result) then
    raise EPropertyError.CreateFmt('Unknown enumeration value: "%s"', [Name]);
end;

function SetToString(Info: PTypeInfo; Value: LongInt; Brackets: Boolean): AnsiString;
var
  Element: LongInt;
begin
  Result := '';
  for Element := 0 to 31 do
    if Odd(Value shr Element) then
      Result := Result + BoolToStr(Result = '', '', ',') + GetEnumName(Info, Element);
  if Brackets then
    Result := '[' + Result + ']';
end;

function StringToSet(Info: PTypeInfo; const S: AnsiString): LongInt;
var
  Name: AnsiString;
begin
  Result := 0;
  for Name in S.Split(['[', ']', ',', ' '], TStringSplitOptions.ExcludeEmpty) do
    Result := Result or (1 shl KnownEnumValue(Info, Name));
end;

{$I properties.inc}

end.
