{ StringJoiner. }
unit UtilJoiners;

{$I settings.inc}{$namespace java.util}

interface

uses LangInterfaces, LangBuilders;

type
  JStringJoiner = class(JLObject)
    Text: JStringBuilder;
    Between, Closing, WhenEmpty: JLString;
    HasParts: Boolean;
    constructor Create(Separator: ICharSequence);
    constructor Create(Separator, Prefix, Suffix: ICharSequence);
    procedure AddText(Part: JLString);
    function add(Part: ICharSequence): JStringJoiner; virtual;
    function setEmptyValue(Value: ICharSequence): JStringJoiner; virtual;
    function length: Integer; virtual;
    function toString: JLString; override;
  end;

{ For the items of a collection. }
function Bracketed(Prefix, Suffix: JLString): JStringJoiner;

implementation

uses Basics;

constructor JStringJoiner.Create(Separator: ICharSequence);
begin
  Create(Separator, AsSequence(''), AsSequence(''));
end;

constructor JStringJoiner.Create(Separator, Prefix, Suffix: ICharSequence);
begin
  Between := Separator.toString;
  Text := JStringBuilder.Create(Prefix.toString);
  Closing := Suffix.toString;
end;

procedure JStringJoiner.AddText(Part: JLString);
begin
  if HasParts then
    Text.Add(Between);
  HasParts := True;
  Text.Add(Part);
end;

function JStringJoiner.add(Part: ICharSequence): JStringJoiner;
begin
  AddText(TextOf(Part));
  Result := Self;
end;

function JStringJoiner.setEmptyValue(Value: ICharSequence): JStringJoiner;
begin
  WhenEmpty := Value.toString;
  Result := Self;
end;

function JStringJoiner.length: Integer;
begin
  Result := toString.length;
end;

function JStringJoiner.toString: JLString;
begin
  if not HasParts and (WhenEmpty <> nil) then
    Exit(WhenEmpty);
  Result := Text.toString.concat(Closing);
end;

function Bracketed(Prefix, Suffix: JLString): JStringJoiner;
begin
  Result := JStringJoiner.Create(AsSequence(', '), AsSequence(Prefix), AsSequence(Suffix));
end;

end.
