{ The examples of RFC 2152. Free Pascal leaves this encoding to the C library. }
{$mode objfpc}{$H+}
uses
  SysUtils;

procedure Show(const S: UnicodeString);
begin
  WriteLn(StringOf(TEncoding.UTF7.GetBytes(S)), ' ',
    TEncoding.UTF7.GetString(TEncoding.UTF7.GetBytes(S + '+')) = S + '+');
end;

begin
  Show('A'#$2262#$391'.');
  Show('-'#$263A'-');
  Show(#$65E5#$672C#$8A9E);
end.
