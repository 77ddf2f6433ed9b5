{ Making and measuring arrays in Variants. }

{ Whether arrays can have items of a type. }
function VarTypeIsValidArrayType(VType: TVarType): Boolean;
{ Whether an array of Variants can hold a value of a type. }
function VarTypeIsValidElementType(VType: TVarType): Boolean;
{ An array with the lowest and the highest index of each dimension in Bounds. }
function VarArrayCreate(const Bounds: array of SizeInt; ItemType: TVarType): Variant; overload;
function VarArrayCreate(Bounds: PVarArrayBoundArray; Count: SizeInt; ItemType: TVarType): Variant;
  overload;
{ An array of the values, from index 0. }
function VarArrayOf(const Values: array of Variant): Variant;
{ Whether a Variant holds an array, or unless told otherwise leads to one. }
function VarIsArray(const V: Variant; FollowsReferences: Boolean = True): Boolean;
{ The description of an array. }
function VarArrayAsPSafeArray(const V: Variant): PVarArray;
{ A Variant that refers to the array of another. }
function VarArrayRef(const V: Variant): Variant;
{ The number of dimensions, which is 0 unless it is an array. }
function VarArrayDimCount(const V: Variant): LongInt;
{ The bounds of a dimension, counted from 1. }
function VarArrayLowBound(const V: Variant; Dimension: LongInt): LongInt;
function VarArrayHighBound(const V: Variant; Dimension: LongInt): LongInt;
{ The address of the items, which must be numbers or Variants. }
function VarArrayLock(const V: Variant): Pointer;
{ Undoes one VarArrayLock. }
procedure VarArrayUnlock(const V: Variant);
