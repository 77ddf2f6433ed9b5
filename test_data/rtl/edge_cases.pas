{$mode objfpc}{$H+}
uses SysUtils, Classes, DateUtils, StrUtils;

procedure Show(const Fields: TStringArray);
var
  Field: string;
begin
  for Field in Fields do
    Write('[', Field, ']');
  WriteLn;
end;

var
  S: string;
  Count, Number: Integer;
  Stream: TMemoryStream;
  Small: SmallInt = -300;
  Ratio: Single = -1.5;
  Wide: Double = 2.25;
  Pair: array[0..1] of Integer = (-2, $01020304);
begin
  S := 'a,"b,c",';
  Show(S.Split([','], '"', '"', TStringSplitOptions.None));
  Show(S.Split([',']));
  WriteLn(HoursBetween(-1.25, 1.25), ' ', HoursBetween(-1.25, -3.75), ' ', HoursBetween(-0.25, 1));
  WriteLn(DateTimeToUnix(-1.25), ' ', DayOfTheYear(-6687.875), ' ', CompareTime(-1.25, -5.75));
  WriteLn(Numb2USA('-145065'));
  WriteLn(StringReplace('aaaaa', 'aa', 'b', [rfReplaceAll], Count), Count);
  WriteLn(StringReplace('aAa', 'a', '', [rfReplaceAll, rfIgnoreCase]), '|');
  WriteLn(StringReplace('abab', 'ab', 'xyz', []));
  WriteLn(StringReplace(DupeString('a-', 40), '-', '+=', [rfReplaceAll]));
  Stream := TMemoryStream.Create;
  Stream.WriteByte(7);
  Stream.WriteBuffer(Pair[1], 4);
  Stream.WriteBuffer(Pair, 8);
  Stream.Position := 1;
  Stream.ReadBuffer(Number, 4);
  WriteLn(Number, ' ', Stream.ReadWord, ' ', Stream.ReadDWord);
  Stream.Clear;
  Stream.WriteBuffer(Small, SizeOf(Small));
  Stream.WriteBuffer(Ratio, SizeOf(Ratio));
  Stream.WriteBuffer(Wide, SizeOf(Wide));
  Stream.WriteDWord($FFFFFFFE);
  Stream.WriteByte(200);
  Small := 0;
  Ratio := 0;
  Wide := 0;
  Stream.Position := 0;
  Stream.ReadBuffer(Small, SizeOf(Small));
  Stream.ReadBuffer(Ratio, SizeOf(Ratio));
  Stream.ReadBuffer(Wide, SizeOf(Wide));
  WriteLn(Small, Ratio:5:1, Wide:5:2, ' ', Stream.ReadDWord, ' ', Stream.ReadByte);
  Stream.Free;
end.
