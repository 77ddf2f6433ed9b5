{ Small helpers that every other unit uses, and the running checksum. }
unit Support;

{$mode objfpc}{$H+}

interface

type
  TNumbers = array of Integer;
  TCombiner = function(a, b: Integer): Integer;

function Smaller(a, b: Integer): Integer;
function Larger(a, b: Integer): Integer;
function NumberText(Value: Integer): string;
function HashOf(const s: string): Integer;
procedure Note(Value: Integer); overload;
procedure Note(const s: string); overload;
procedure PrintChecksum;

implementation

{$ifdef cpujvm}
type
  TJavaPrintStream = class external 'java.io' name 'PrintStream' (JLObject)
    procedure println(n: Int64);
  end;

  TJavaSystem = class external 'java.lang' name 'System' (JLObject)
  public
    class var Output: TJavaPrintStream; external name 'out';
  end;
{$endif}

var
  Checksum: Int64;

function Smaller(a, b: Integer): Integer;
begin
  if a < b then Result := a else Result := b;
end;

function Larger(a, b: Integer): Integer;
begin
  if a > b then Result := a else Result := b;
end;

function NumberText(Value: Integer): string;
begin
  Result := '';
  repeat
    Result := Chr(Ord('0') + Value mod 10) + Result;
    Value := Value div 10;
  until Value = 0;
end;

function HashOf(const s: string): Integer;
var
  i: Integer;
begin
  Result := 0;
  for i := 1 to Length(s) do
    Result := (Result * 31 + Ord(s[i])) mod 9973;
end;

procedure Note(Value: Integer);
begin
  Checksum := (Checksum * 31 + Value) mod 1000000007;
end;

procedure Note(const s: string);
begin
  Note(HashOf(s));
end;

procedure PrintChecksum;
begin
{$ifdef cpujvm}
  TJavaSystem.Output.println(Checksum);
{$else}
  WriteLn(Checksum);
{$endif}
end;

end.
