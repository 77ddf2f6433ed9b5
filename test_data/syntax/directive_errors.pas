{$codealign proc=3} // error: invalid-directive
{$codealign proc=16, loop=4}
{$inline sometimes} // error: invalid-directive
{$calling} // error: invalid-directive
{$setpeflags True} // error: invalid-directive
begin
end.
