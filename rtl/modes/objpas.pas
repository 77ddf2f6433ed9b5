{ Used implicitly in the modes objfpc and delphi. }
unit ObjPas;

{$mode objfpc}{$H+}

interface

const
  MaxInt = MaxLongInt;

type
  Integer = LongInt;
  PInteger = ^Integer;
  PString = PAnsiString;
  FixedInt = LongInt;
  FixedUInt = LongWord;
  IntegerArray = array[0..$EFFFFFF] of Integer;
  TIntegerArray = IntegerArray;
  PIntegerArray = ^IntegerArray;
  TPointerArray = PointerArray;
  TResStringRec = AnsiString;
  PResStringRec = ^AnsiString;
  {$push}{$scopedenums on}
  TEndian = (Little, Big);
  {$pop}

  generic TArray<T> = array of T;

  generic IEnumerator<T> = interface
    function GetCurrent: T;
    function MoveNext: Boolean;
    procedure Reset;
    property Current: T read GetCurrent;
  end;

  generic IEnumerable<T> = interface
    function GetEnumerator: specialize IEnumerator<T>;
  end;

{ The same as Assign. }
procedure AssignFile(out F: Text; const Name: RawByteString); overload;
procedure AssignFile(out F: Text; const Name: RawByteString; CodePage: TSystemCodePage); overload;
procedure AssignFile(out F: file; const Name: RawByteString); overload;
{ The same as Close. }
procedure CloseFile(var F: Text); overload;
procedure CloseFile(var F: file); overload;
{ The text of a resource string. }
function LoadResString(Resource: PResStringRec): AnsiString;

implementation

procedure AssignFile(out F: Text; const Name: RawByteString);
begin
  Assign(F, Name);
end;

procedure AssignFile(out F: Text; const Name: RawByteString; CodePage: TSystemCodePage);
begin
  Assign(F, Name);
  SetTextCodePage(F, CodePage);
end;

procedure AssignFile(out F: file; const Name: RawByteString);
begin
  Assign(F, Name);
end;

procedure CloseFile(var F: Text);
begin
  Close(F);
end;

procedure CloseFile(var F: file);
begin
  Close(F);
end;

function LoadResString(Resource: PResStringRec): AnsiString;
begin
  Result := Resource^;
end;

end.
