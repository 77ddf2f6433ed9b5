{$mode objfpc}
uses A, B;
var Box: specialize TBox<TItem>;
begin Box := specialize TBox<TItem>.Create; Box.Put(Make(Most)); WriteLn(Box.Value.N) end.
unit A; {$mode objfpc} interface
const Most = 3;
type generic TBox<T> = class Value: T; procedure Put(const It: T); virtual; end;
implementation uses B;
procedure TBox.Put(const It: T); begin Value := It; Inc(Count) end;
initialization Count := Most end.
unit B; {$mode objfpc} interface uses A;
type TItem = record N: 0..Most; Next: ^TItem end;
var Count: Integer;
function Make(N: Integer = Most): TItem; inline;
implementation
function Make(N: Integer): TItem; begin Result.N := N; Result.Next := nil end;
end.
