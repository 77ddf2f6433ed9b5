{ Comparing and hashing values of any type. }
unit Generics.Defaults;

{$mode delphi}{$H+}

interface

type
  IComparer<T> = interface
    function Compare(constref Left, Right: T): LongInt;
  end;

  IEqualityComparer<T> = interface
    function Equals(constref Left, Right: T): Boolean;
    function GetHashCode(constref Value: T): UInt32;
  end;

  TOnComparison<T> = function(constref Left, Right: T): LongInt of object;
  TComparisonFunc<T> = function(constref Left, Right: T): LongInt;
  TEqualityComparisonFunc<T> = function(constref Left, Right: T): Boolean;
  THasherFunc<T> = function(constref Value: T): UInt32;
  TOnEqualityComparison<T> = function(constref Left, Right: T): Boolean of object;
  TOnHasher<T> = function(constref Value: T): UInt32 of object;

  { Compares by a function, by a method, or else in the type's natural order. }
  TComparer<T> = class(TInterfacedObject, IComparer<T>)
  private
    FFunction: TComparisonFunc<T>;
    FMethod: TOnComparison<T>;
  public
    class function Default: IComparer<T>; static;
    class function Construct(const Comparison: TComparisonFunc<T>): IComparer<T>; overload; static;
    class function Construct(const Comparison: TOnComparison<T>): IComparer<T>; overload; static;
    function Compare(constref Left, Right: T): LongInt; virtual;
  end;

  { Tests and hashes by two functions or methods, or else by the type's natural equality. }
  TEqualityComparer<T> = class(TInterfacedObject, IEqualityComparer<T>)
  private
    FEquals: TEqualityComparisonFunc<T>;
    FHasher: THasherFunc<T>;
    FOnEquals: TOnEqualityComparison<T>;
    FOnHash: TOnHasher<T>;
  public
    class function Default: IEqualityComparer<T>; static;
    class function Construct(const AreEqual: TEqualityComparisonFunc<T>;
      const Hasher: THasherFunc<T>): IEqualityComparer<T>; overload; static;
    class function Construct(const AreEqual: TOnEqualityComparison<T>;
      const Hasher: TOnHasher<T>): IEqualityComparer<T>; overload; static;
    function Equals(constref Left, Right: T): Boolean; reintroduce; virtual;
    function GetHashCode(constref Value: T): UInt32; reintroduce; virtual;
  end;

  { The base of a comparer that both orders and hashes. Its interfaces are not counted. }
  TCustomComparer<T> = class abstract(TObject, IInterface, IComparer<T>, IEqualityComparer<T>)
  protected
    function QueryInterface(constref IID: TGUID; out Obj): HResult;
    function _AddRef: LongInt;
    function _Release: LongInt;
  public
    function Compare(constref Left, Right: T): LongInt; virtual; abstract;
    function Equals(constref Left, Right: T): Boolean; reintroduce; virtual;
    function GetHashCode(constref Value: T): UInt32; reintroduce; virtual; abstract;
  end;

  { Compares strings by their bytes. }
  TStringComparer = class(TCustomComparer<AnsiString>)
  public
    class function Ordinal: TCustomComparer<AnsiString>;
    function Compare(constref Left, Right: AnsiString): LongInt; override;
    function GetHashCode(constref Value: AnsiString): UInt32; override;
  end;

  { Compares strings in any case. }
  TIStringComparer = class(TStringComparer)
  public
    function Compare(constref Left, Right: AnsiString): LongInt; override;
    function GetHashCode(constref Value: AnsiString): UInt32; override;
  end;

{ A specialisation picks the overload for its type. Other types are compared by their bytes. }
function fpcDefaultCompare(const Left, Right; Size: SizeInt): LongInt; overload;
function fpcDefaultCompare(Left, Right: Int64; Size: SizeInt): LongInt; overload;
function fpcDefaultCompare(Left, Right: QWord; Size: SizeInt): LongInt; overload;
function fpcDefaultCompare(Left, Right: Double; Size: SizeInt): LongInt; overload;
function fpcDefaultCompare(Left, Right: AnsiChar; Size: SizeInt): LongInt; overload;
function fpcDefaultCompare(const Left, Right: AnsiString; Size: SizeInt): LongInt; overload;
function fpcDefaultCompare(const Left, Right: UnicodeString; Size: SizeInt): LongInt; overload;
function fpcDefaultCompare(Left, Right: TObject; Size: SizeInt): LongInt; overload;
function fpcDefaultHash(const Value; Size: SizeInt): LongInt; overload;
function fpcDefaultHash(Value: Int64; Size: SizeInt): LongInt; overload;
function fpcDefaultHash(Value: QWord; Size: SizeInt): LongInt; overload;
function fpcDefaultHash(Value: Double; Size: SizeInt): LongInt; overload;
function fpcDefaultHash(Value: AnsiChar; Size: SizeInt): LongInt; overload;
function fpcDefaultHash(const Value: AnsiString; Size: SizeInt): LongInt; overload;
function fpcDefaultHash(const Value: UnicodeString; Size: SizeInt): LongInt; overload;
function fpcDefaultHash(Value: TObject; Size: SizeInt): LongInt; overload;

implementation

uses
  SysUtils;

const
  FnvBasis = -2128831035;
  FnvPrime = 16777619;

function fpcDefaultCompare(const Left, Right; Size: SizeInt): LongInt;
var
  I: SizeInt;
begin
  if not (Size in [2, 4]) then
    Exit(CompareByte(Left, Right, Size));
  Result := 0;
  for I := Size - 1 downto 0 do
    if Result = 0 then
      Result := PByte(@Left)[I] - PByte(@Right)[I];
end;

function fpcDefaultCompare(Left, Right: Int64; Size: SizeInt): LongInt;
begin
  Result := Ord(Left > Right) - Ord(Left < Right);
end;

function fpcDefaultCompare(Left, Right: QWord; Size: SizeInt): LongInt;
begin
  Result := Ord(Left > Right) - Ord(Left < Right);
end;

function fpcDefaultCompare(Left, Right: Double; Size: SizeInt): LongInt;
begin
  Result := Ord(Left > Right) - Ord(Left < Right);
end;

function fpcDefaultCompare(Left, Right: AnsiChar; Size: SizeInt): LongInt;
begin
  Result := Ord(Left) - Ord(Right);
end;

function fpcDefaultCompare(const Left, Right: AnsiString; Size: SizeInt): LongInt;
begin
  Result := CompareStr(Left, Right);
end;

function fpcDefaultCompare(const Left, Right: UnicodeString; Size: SizeInt): LongInt;
begin
  Result := UnicodeCompareStr(Left, Right);
end;

function fpcDefaultCompare(Left, Right: TObject; Size: SizeInt): LongInt;
begin
  if (Left = Right) or ((Left <> nil) and Left.Equals(Right)) then
    Exit(0);
  Result := fpcDefaultCompare(Int64(PtrUInt(Left)), Int64(PtrUInt(Right)), Size);
end;

function fpcDefaultHash(const Value; Size: SizeInt): LongInt;
var
  I: SizeInt;
begin
  Result := FnvBasis;
  for I := 0 to Size - 1 do
    Result := (Result xor PByte(@Value)[I]) * FnvPrime;
end;

function fpcDefaultHash(Value: Int64; Size: SizeInt): LongInt;
begin
  Result := LongInt(Value) + LongInt(Value shr 32) * FnvPrime;
end;

function fpcDefaultHash(Value: QWord; Size: SizeInt): LongInt;
begin
  Result := fpcDefaultHash(Int64(Value), Size);
end;

function fpcDefaultHash(Value: Double; Size: SizeInt): LongInt;
begin
  Result := Ord(Value <> 0) * fpcDefaultHash(JLDouble.doubleToRawLongBits(Value), Size);
end;

function fpcDefaultHash(Value: AnsiChar; Size: SizeInt): LongInt;
begin
  Result := Ord(Value);
end;

function fpcDefaultHash(const Value: AnsiString; Size: SizeInt): LongInt;
var
  I: SizeInt;
begin
  Result := FnvBasis;
  for I := 1 to Length(Value) do
    Result := (Result xor Ord(Value[I])) * FnvPrime;
end;

function fpcDefaultHash(const Value: UnicodeString; Size: SizeInt): LongInt;
begin
  if Value = '' then
    Exit(0);
  Result := JLString(Value).hashCode;
end;

function fpcDefaultHash(Value: TObject; Size: SizeInt): LongInt;
begin
  if Value = nil then
    Exit(0);
  Result := Value.GetHashCode;
end;

class function TComparer<T>.Default: IComparer<T>;
begin
  Result := TComparer<T>.Create;
end;

class function TComparer<T>.Construct(const Comparison: TComparisonFunc<T>): IComparer<T>;
var
  Comparer: TComparer<T>;
begin
  Comparer := TComparer<T>.Create;
  Comparer.FFunction := Comparison;
  Result := Comparer;
end;

class function TComparer<T>.Construct(const Comparison: TOnComparison<T>): IComparer<T>;
var
  Comparer: TComparer<T>;
begin
  Comparer := TComparer<T>.Create;
  Comparer.FMethod := Comparison;
  Result := Comparer;
end;

function TComparer<T>.Compare(constref Left, Right: T): LongInt;
begin
  if Assigned(FFunction) then
    Exit(FFunction(Left, Right));
  if Assigned(FMethod) then
    Exit(FMethod(Left, Right));
  Result := fpcDefaultCompare(Left, Right, SizeOf(T));
end;

class function TEqualityComparer<T>.Default: IEqualityComparer<T>;
begin
  Result := TEqualityComparer<T>.Create;
end;

class function TEqualityComparer<T>.Construct(const AreEqual: TEqualityComparisonFunc<T>;
  const Hasher: THasherFunc<T>): IEqualityComparer<T>;
var
  Comparer: TEqualityComparer<T>;
begin
  Comparer := TEqualityComparer<T>.Create;
  Comparer.FEquals := AreEqual;
  Comparer.FHasher := Hasher;
  Result := Comparer;
end;

function TEqualityComparer<T>.Equals(constref Left, Right: T): Boolean;
begin
  if Assigned(FEquals) then
    Exit(FEquals(Left, Right));
  if Assigned(FOnEquals) then
    Exit(FOnEquals(Left, Right));
  Result := fpcDefaultCompare(Left, Right, SizeOf(T)) = 0;
end;

function TEqualityComparer<T>.GetHashCode(constref Value: T): UInt32;
begin
  if Assigned(FHasher) then
    Exit(FHasher(Value));
  if Assigned(FOnHash) then
    Exit(FOnHash(Value));
  Result := UInt32(fpcDefaultHash(Value, SizeOf(T)));
end;

class function TEqualityComparer<T>.Construct(const AreEqual: TOnEqualityComparison<T>;
  const Hasher: TOnHasher<T>): IEqualityComparer<T>;
var
  Comparer: TEqualityComparer<T>;
begin
  Comparer := TEqualityComparer<T>.Create;
  Comparer.FOnEquals := AreEqual;
  Comparer.FOnHash := Hasher;
  Result := Comparer;
end;

function TCustomComparer<T>.QueryInterface(constref IID: TGUID; out Obj): HResult;
begin
  if GetInterface(IID, Obj) then
    Exit(S_OK);
  Result := E_NOINTERFACE;
end;

function TCustomComparer<T>._AddRef: LongInt;
begin
  Result := -1;
end;

function TCustomComparer<T>._Release: LongInt;
begin
  Result := -1;
end;

function TCustomComparer<T>.Equals(constref Left, Right: T): Boolean;
begin
  Result := Compare(Left, Right) = 0;
end;

class function TStringComparer.Ordinal: TCustomComparer<AnsiString>;
begin
  Result := Create;
end;

function TStringComparer.Compare(constref Left, Right: AnsiString): LongInt;
begin
  Result := CompareStr(Left, Right);
end;

function TStringComparer.GetHashCode(constref Value: AnsiString): UInt32;
begin
  Result := UInt32(fpcDefaultHash(Value, 0));
end;

function TIStringComparer.Compare(constref Left, Right: AnsiString): LongInt;
begin
  Result := AnsiCompareText(Left, Right);
end;

function TIStringComparer.GetHashCode(constref Value: AnsiString): UInt32;
begin
  Result := inherited GetHashCode(AnsiUpperCase(Value));
end;

end.
