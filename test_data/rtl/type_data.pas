{$mode objfpc}{$H+}
uses
  SysUtils, Classes, TypInfo;

type
  TColor = (Red, Green, Blue, Black);
  TDark = Blue..Black;
  TColors = set of TColor;
  TMany = (M0, M1, M2, M3, M4, M5, M6, M7, M8, M9, M10, M11, M12, M13, M14, M15, M16, M17, M18,
    M19, M20, M21, M22, M23, M24, M25, M26, M27, M28, M29, M30, M31, M32, M33);
  TLarge = set of TMany;
  TPair = record
    Key: string;
    Value: Double;
  end;
  PPair = ^TPair;
  TPairs = array of TPair;
  TGrid = array[1..2, TColor] of Word;
  TTree = array of array of string;
  TShort = string[7];
  TEvent = function(Sender: TObject; var Count: LongInt; const Rest: array of Byte): Boolean of object;
  INamed = interface
    ['{12345678-1111-2222-3333-444455556666}']
  end;
  TNumbers = array of LongInt;

  THolder = class(TPersistent)
  private
    FColors: TColors;
    FNumbers: TNumbers;
    function GetSize(Index: LongInt): LongInt; virtual;
    procedure SetColors(Value: TColors);
  published
    List: TStringList;
    property Colors: TColors read FColors write SetColors;
    property Size: LongInt index 3 read GetSize;
    property Numbers: TNumbers read FNumbers write FNumbers;
  end;

function THolder.GetSize(Index: LongInt): LongInt;
begin
  Result := Index;
end;

procedure THolder.SetColors(Value: TColors);
begin
  FColors := Value;
end;

procedure ShowParams(Data: PTypeData);
var
  Next: PByte;
  I: LongInt;

  procedure ShowName;
  begin
    Write(PShortString(Next)^, ' ');
    Inc(Next, Next^ + 1);
  end;

begin
  Next := @Data^.ParamList;
  for I := 1 to Data^.ParamCount do
  begin
    Next := AlignTParamFlags(Next);
    Write(SetToString(PTypeInfo(TypeInfo(TParamFlags)), Next, True));
    Inc(Next, SizeOf(TParamFlags));
    ShowName;
    ShowName;
  end;
  ShowName;
  WriteLn(Data^.MethodKind);
end;

var
  Holder: THolder;
  Large: TLarge = [M3, M33];
  Numbers: TNumbers;
begin
  WriteLn(GetTypeData(TypeInfo(TDark))^.BaseType^.Name, ' ', GetTypeData(TypeInfo(TDark))^.NameList);
  with GetTypeData(TypeInfo(TColors))^ do
    WriteLn(CompType = TypeInfo(TColor), ' ', SetSize, ' ', OrdType);
  with GetTypeData(GetTypeData(TypeInfo(PPair))^.RefType)^ do
    WriteLn(RecSize, ' ', TotalFieldCount);
  with GetTypeData(TypeInfo(TPairs))^ do
    WriteLn(ElType2^.Name, ' ', ElSize);
  WriteLn(GetTypeData(GetTypeData(TypeInfo(TTree))^.ElType)^.ElType^.Name);
  with GetTypeData(TypeInfo(TGrid))^.ArrayData do
    WriteLn(Size, ' ', ElCount, ' ', DimCount, ' ', ElType^.Name, ' ', Dims[1]^.Name);
  WriteLn(GetTypeData(TypeInfo(TShort))^.MaxLength, ' ', GetTypeData(TypeInfo(UTF8String))^.CodePage);
  with GetTypeData(TypeInfo(INamed))^ do
    WriteLn(GUIDToString(GUID), ' ', IntfParent^.Name, ' ', ifHasGuid in IntfFlags);
  WriteLn(GetTypeData(TypeInfo(TComponentClass))^.InstanceType^.Name);
  ShowParams(GetTypeData(TypeInfo(TEvent)));
  WriteLn(SetToString(PTypeInfo(TypeInfo(TLarge)), @Large, True));
  AddEnumElementAliases(TypeInfo(TColor), ['vert', 'bleu'], 1);
  WriteLn(GetEnumValue(TypeInfo(TColor), 'Bleu'));

  Holder := THolder.Create;
  SetSetProp(Holder, 'Colors', '[Red,vert]');
  WriteLn(GetSetProp(Holder, 'Colors', True), ' ', GetPropInfo(Holder, 'Colors')^.PropProcs, ' ',
    GetPropInfo(Holder, 'Size')^.PropProcs and 3, ' ', IsWriteableProp(Holder, 'Size'));
  Numbers := [4, 5];
  SetDynArrayProp(Holder, 'Numbers', Pointer(Numbers));
  WriteLn(Holder.Numbers[1], ' ', Length(TNumbers(GetDynArrayProp(Holder, 'Numbers'))));
  TObject(Holder.FieldAddress('list')^) := TStringList.Create;
  WriteLn(Holder.List.Count, ' ', Holder.FieldAddress('Colors') = nil);
end.
