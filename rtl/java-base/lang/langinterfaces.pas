{ The interfaces of java.lang, but for Iterable, which is with the collections. }
unit LangInterfaces;

{$I settings.inc}{$namespace java.lang}

interface

uses Markers;

type
  ICloneable = class(JLObject) end;

  IRunnable = class(JLObject)
    procedure run; virtual; abstract;
  end;

  IAutoCloseable = class(JLObject)
    procedure close; virtual; abstract;
  end;

  IComparable = class(JLObject)
    function compareTo(Other: JLObject): Integer; virtual; abstract;
  end;

  ICharSequence = class(JLObject)
    function length: Integer; virtual; abstract;
    function charAt(Index: Integer): Char; virtual; abstract;
    function subSequence(Start, Stop: Integer): ICharSequence; virtual; abstract;
    function isEmpty: Boolean; virtual;
    function chars: AnyIntStream; virtual;
  end;

  IAppendable = class(JLObject)
    function append(Item: Char): IAppendable; virtual; abstract;
    function append(Item: ICharSequence): IAppendable; virtual; abstract;
  end;

function AsSequence(Text: JLString): ICharSequence;

implementation

uses StreamInts;

function ICharSequence.isEmpty: Boolean;
begin
  Result := length = 0;
end;

function AsSequence(Text: JLString): ICharSequence;
begin
  Result := ICharSequence(JLObject(Text));
end;

function ICharSequence.chars: AnyIntStream;
var
  Codes: TValues;
  I: Integer;
begin
  SetLength(Codes, length);
  for I := 0 to High(Codes) do
    Codes[I] := Ord(charAt(I));
  Result := AnyIntStream(JLObject(IIntStream.&of(Codes)));
end;

end.
