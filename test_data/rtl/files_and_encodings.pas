{$mode objfpc}{$H+}
uses
  CWString, SysUtils, Classes, IniFiles, Character;
var
  Handle: THandle;
  Found: TSearchRec;
  Names: TStringList;
  Ini: TIniFile;
  Bytes: TBytes;
  Content: string;
  B: Byte;
begin
  WriteLn(ForceDirectories('tree/inner'), DirectoryExists('tree/inner'), FileExists('tree'));
  Content := 'abcdef';
  Handle := FileCreate('tree/a.txt');
  WriteLn(FileWrite(Handle, Content[1], 6), FileSeek(Handle, -2, fsFromEnd), FileRead(Handle, B, 1), Chr(B));
  FileClose(Handle);

  Ini := TIniFile.Create('tree/b.ini');
  Ini.WriteInteger('Window', 'Width', 80);
  Ini.WriteString('User', 'Name', 'Ada');
  Ini.WriteBool('window', 'Open', True);
  Ini.Free;
  Write(GetFileAsString('tree/b.ini'));
  Ini := TIniFile.Create('tree/b.ini');
  WriteLn(Ini.ReadInteger('WINDOW', 'width', 0), Ini.ReadString('User', 'Age', 'unknown'));
  Ini.Free;

  Names := TStringList.Create;
  if FindFirst('tree/*', faAnyFile and not faDirectory, Found) = 0 then
    repeat
      Names.Add(Found.Name + ':' + IntToStr(Found.Size));
    until FindNext(Found) <> 0;
  FindClose(Found);
  Names.Sort;
  WriteLn(Names.CommaText);
  Names.Free;
  WriteLn(RemoveDir('tree'), DeleteFile('tree/a.txt'), FileOpen('tree/a.txt', fmOpenRead));

  Bytes := TEncoding.UTF8.GetBytes(UnicodeString('a') + WideChar($20AC) + ConvertFromUtf32($1F600));
  for B in TEncoding.Convert(TEncoding.UTF8, TEncoding.BigEndianUnicode, Bytes) do
    Write(IntToHex(B));
  WriteLn(' ', Length(Bytes), IsLetter(WideChar($3A9)), IsDigit('x'), Ord(ToLower(WideChar($3A9))));
end.
