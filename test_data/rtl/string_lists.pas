{$mode objfpc}{$H+}
uses
  SysUtils, Classes;
var
  List: TStringList;
  Stream: TStringStream;
  Index: LongInt;

procedure Show;
var
  S: string;
begin
  for S in List do
    Write('[', S, ']');
  WriteLn(' ', List.CommaText);
end;

function ByLength(List: TStringList; A, B: LongInt): LongInt;
begin
  Result := Length(List[A]) - Length(List[B]);
end;

begin
  List := TStringList.Create;
  List.CommaText := 'pear,Fig apple,"d e",,"f""g",kiwi';
  Show;
  List.CustomSort(@ByLength);
  Show;
  List.Sorted := True;
  List.Add('FIG');
  List.Add('grape');
  Show;
  WriteLn(List.Find('KIWI', Index), Index, List.IndexOf('none'));
  try
    List.Insert(0, 'x');
  except
    on E: EStringListError do
      WriteLn(E.Message);
  end;
  List.Sorted := False;
  List.Text := 'a=1'#13#10'b'#13'c=3'#10;
  List.Values['C'] := '4';
  List.Move(0, 2);
  Show;
  WriteLn(List.Values['a'], List.Names[1], List.ValueFromIndex[1]);

  Stream := TStringStream.Create(#$EF#$BB#$BF'one'#13#10'two');
  List.LoadFromStream(Stream);
  Show;
  List.SaveToFile('list.txt');
  Stream.LoadFromFile('list.txt');
  WriteLn(Stream.Size, ' ', DeleteFile('list.txt'), FileExists('list.txt'));
  Stream.Free;
  List.Free;
end.
