{ Casts give Java its own forms of Pascal's values. }
program Casts;
{$mode delphi}
uses jdk15;

type
  TThing = class end;
  TThingClass = class of TThing;
  TColor = (Red, Green);

var
  List: JUArrayList;
  Colors: set of TColor = [Green];
  Name: string[7] = 'short';
  Numbers: array of LongInt = [1, 2, 3];
begin
  List := JUArrayList.Create;
  List.add(JLObject(TThing));
  List.add(JLObject(Green));
  WriteLn(TThingClass(List.get(0)).ClassName, ' ', TColor(List.get(1)));
  WriteLn(UnicodeString(JUEnumSet(@Colors).toString), ' ', Length(ShortstringClass(@Name).fdata));
  JLSystem.arraycopy(JLObject(Numbers), 0, JLObject(Numbers), 1, 2);
  WriteLn(Numbers[2]);
end.
// jvm only
