{$mode objfpc}{$H+}
uses TypInfo;
type
  TSize = (Small, Large);
  generic TBox<T> = class end;
  TIntBox = specialize TBox<LongInt>;
{$M+}
  TItem = class
  private
    FName: string; FSize: TSize; FCounts: array[1..2] of LongInt;
    function GetCount(which: LongInt): LongInt;
    procedure SetCount(which, value: LongInt);
  published
    procedure Ring;
    property Name: string read FName write FName stored False;
    property Size: TSize read FSize write FSize default Large;
    property Second: LongInt index 2 read GetCount write SetCount;
  end;

function TItem.GetCount(which: LongInt): LongInt; begin Result := FCounts[which]; end;
procedure TItem.SetCount(which, value: LongInt); begin FCounts[which] := value + 1; end;
procedure TItem.Ring; begin end;

var
  item: TItem;
begin
  item := TItem.Create;
  SetStrProp(item, 'Name', 'tea'); SetEnumProp(item, 'Size', 'Large'); SetOrdProp(item, 'Second', 4);
  WriteLn(item.Name, ' ', item.Size, ' ', GetOrdProp(item, 'Second'), ' ', IsStoredProp(item, 'Name'));
  WriteLn(GetPropInfo(item, 'Size')^.Default, ' ', item.MethodAddress('ring') = Pointer(@TItem.Ring));
  WriteLn(TIntBox.ClassName);
end.
