{ Arrays in Variants. }

{ An array with the lowest and the highest index of each dimension in Bounds. }
function fpcMakeVariantArray(const Bounds: array of LongInt; ItemType: TVarType): Variant;
{ The bounds that an array was made with. }
function fpcVariantBounds(const V: Variant): TBoundArray;
{ An item of an array. }
function VarArrayGet(const V: Variant; const Indices: array of LongInt): Variant;
{ Sets an item of an array. }
procedure VarArrayPut(var V: Variant; const Value: Variant; const Indices: array of LongInt);
{ Changes the highest index of the last dimension. }
procedure VarArrayRedim(var V: Variant; HighBound: SizeInt);
