{ Which pointer a literal becomes, and what an "array of const" makes of characters. }
program CharacterPointers;

{$mode delphiunicode}

procedure Take(Text: PAnsiChar); overload;
begin
  WriteLn('PAnsiChar');
end;

procedure Take(Text: PWideChar); overload;
begin
  WriteLn('PWideChar');
end;

procedure Narrow(Text: PAnsiChar); overload;
begin
  WriteLn('PAnsiChar');
end;

procedure Narrow(const Text: AnsiString); overload;
begin
  WriteLn('AnsiString');
end;

procedure Show(const Items: array of const);
begin
  WriteLn(Items[0].VType = vtPChar, ' ', Items[0].VPChar, ' ', Items[1].VType = vtPWideChar, ' ',
    Items[2].VType = vtUnicodeString);
end;

var
  Bytes: array[0..7] of AnsiChar = 'text';
  Wides: array[0..7] of WideChar;
  Wide: WideString;

begin
  Take('ab');
  Take('a');
  Narrow('ab');
  Show([Bytes, Wides, Wide]);
end.
