{$macro on}{$define Twice := 2 *}{$define Size := (Twice 4)}
{$push}{$R+}{$I a}{$pop}
{$if declared(Most) and (SizeOf(TRow) > Size) or defined(X)}{$I b}{$elseif Most in [1, 2]}
{$error no}{$else}{$ifopt R+}{$I+}{$endif}{$ifend}
begin WriteLn(Size, {$I %LINE%}, {$I c}) end.
const Most = Twice 9; type TRow = array[1..Most] of Word;
(*$ifndef Guard*){$define Guard}{$I b}var Row: TRow;{$endif}
High(Row)
