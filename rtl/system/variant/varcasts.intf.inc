{ Converting Variants. }

{ The value of a Variant that has not been given one. }
function Unassigned: Variant;
{ The unknown value, which operations pass on. }
function Null: Variant;
{ Converts a Variant to a type. }
procedure VarCast(var Dest: Variant; const Source: Variant; VType: LongInt);
{ An item of an "array of const". }
function fpcVarRecVariant(const Value: Variant): TVarRec;
