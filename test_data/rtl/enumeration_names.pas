{$mode objfpc}{$H+}
uses
  TypInfo;
type
  TSuit = (Clubs, Diamonds, Hearts, Spades);
  TRed = Diamonds..Hearts;
  TSuits = set of TSuit;
begin
  WriteLn(GetEnumName(TypeInfo(TSuit), 2), ' ', GetEnumName(TypeInfo(TRed), 1));
  WriteLn(GetEnumValue(TypeInfo(TSuit), 'spades'), GetEnumValue(TypeInfo(TSuit), 'none'));
  WriteLn(GetTypeData(TypeInfo(TRed))^.MaxValue, PTypeInfo(TypeInfo(TSuit))^.Name);
  WriteLn(SetToString(PTypeInfo(TypeInfo(TSuits)), 9, True), StringToSet(PTypeInfo(TypeInfo(TSuits)), '[Hearts]'));
end.
