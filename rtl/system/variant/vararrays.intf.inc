{ Arrays in Variants. }

{ An item of an array. }
function VarArrayGet(const V: Variant; const Indices: array of LongInt): Variant;
{ Sets an item of an array. }
procedure VarArrayPut(var V: Variant; const Value: Variant; const Indices: array of LongInt);
{ Changes the highest index of the last dimension. }
procedure VarArrayRedim(var V: Variant; HighBound: SizeInt);
{ An array with items that are zero or empty. }
function fpcMakeVariantArray(const Bounds: array of TVarArrayBound; ItemType: TVarType): Variant;
{ The array that a Variant holds or refers to. }
function fpcVariantArray(const V: Variant): PVarArray;

{ What the compiler converts between Variants and Pascal's arrays with. }

{ An array for items of the same Pascal type as Sample. }
function fpcVariantArrayFor(const Sample: Variant; First, Last: LongInt): Variant;
{ Makes an array of equally long arrays into one with a dimension more. }
function fpcJoinRows(const Rows: Variant): Variant;
{ The length of the first dimension. }
function fpcRowCount(const V: Variant): LongInt;
{ An item, or an array with a dimension less, counted from 0. }
function fpcVariantRow(const V: Variant; Row: LongInt): Variant;
