{$mode objfpc}{$H+}
uses
  SysUtils, Classes, IniFiles;

const
  Sample = '; head'#10'[One]'#10'; note'#10' a = "x y" '#10'B=2'#10#10'b=3'#10'[Empty]'#10;

var
  Lines: TStringList;

procedure ShowLines;
begin
  WriteLn(Lines.Text.Replace(#10, '|'));
  Lines.Clear;
end;

procedure Edit(Options: TIniFileOptions);
var
  Content: TStringStream;
  Ini: TIniFile;
begin
  Content := TStringStream.Create(Sample);
  Ini := TIniFile.Create(Content, Options);
  Ini.ReadSections(Lines);
  ShowLines;
  Ini.ReadSectionValues('One', Lines);
  ShowLines;
  WriteLn(Ini.ReadString('one', 'a', '?'), Ini.ReadInteger('One', 'b', 0),
    Ini.SectionExists('Empty'), Ini.ValueExists('One', 'A'));
  Ini.WriteBool('New', 'on', True);
  Ini.WriteDateTime('New', 'when', 36526.5);
  Ini.WriteBinaryStream('New', 'bytes', TStringStream.Create('az'));
  Ini.DeleteKey('One', 'b');
  Ini.EraseSection('Empty');
  WriteLn(Ini.ReadDateTime('New', 'when', 0):0:1);
  Lines.Text := Content.DataString;
  ShowLines;
  Ini.Free;
end;

var
  Memory: TMemIniFile;
  Hashed: THashedStringList;
begin
  Lines := TStringList.Create;
  Edit([]);
  Edit([Low(TIniFileOption)..High(TIniFileOption)]);

  Memory := TMemIniFile.Create('saved.ini');
  Memory.SetBoolStringValues(True, ['ja', 'yes']);
  Memory.WriteString('S', 'k', 'YES');
  WriteLn(Memory.ReadBool('S', 'k', False), FileExists('saved.ini'));
  Memory.Free;
  Lines.LoadFromFile('saved.ini');
  ShowLines;
  DeleteFile('saved.ini');

  Hashed := THashedStringList.Create;
  Hashed.CommaText := 'a=1,b=2,c';
  Write(Hashed.IndexOf('C'), Hashed.Values['B']);
  Hashed.Insert(0, 'z=0');
  WriteLn(Hashed.IndexOf('C'), Hashed.Values['B'], Hashed.IndexOfName('c'));
end.
