WriteLn('included');
