{ The storage of the generic lists. }
unit FpcVectors;

{$mode delphi}{$H+}{$modeswitch nestedprocvars}

interface

type
  TCollectionNotification = (cnAdded, cnRemoved, cnExtracted);

  TFpcVector<T> = class
  protected
    { Items from FCount on are empty. }
    FItems: array of T;
    FCount: SizeInt;
    procedure IndexError(Index: SizeInt); virtual; abstract;
    function CompareAt(A, B: SizeInt): LongInt; virtual; abstract;
    { Called when an item has come or gone. }
    procedure Notify(constref Item: T; Action: TCollectionNotification); virtual;
    procedure CheckIndex(Index: SizeInt);
    function GetItem(Index: SizeInt): T;
    procedure SetItem(Index: SizeInt; const Item: T);
    function GetCapacity: SizeInt;
    procedure SetCapacity(NewCapacity: SizeInt);
    procedure SetCount(NewCount: SizeInt);
    function Append(const Item: T): SizeInt;
    procedure InsertAt(Index: SizeInt; const Item: T);
    function RemoveAt(Index: SizeInt; Action: TCollectionNotification): T;
    procedure RemoveRange(Index, Number: SizeInt);
    { Sorts by CompareAt. }
    procedure SortItems;
  public
    destructor Destroy; override;
    procedure Clear;
    procedure Delete(Index: SizeInt);
    procedure Exchange(Index1, Index2: SizeInt);
    procedure Move(CurIndex, NewIndex: SizeInt);
    property Capacity: SizeInt read GetCapacity write SetCapacity;
    property Count: SizeInt read FCount write SetCount;
  end;

  TFpcVectorEnumerator<T> = class
  private
    FVector: TFpcVector<T>;
    FPosition: SizeInt;
  public
    constructor Create(Vector: TFpcVector<T>);
    function GetCurrent: T;
    function MoveNext: Boolean;
    property Current: T read GetCurrent;
  end;

implementation

uses
  FpcSorting;

procedure TFpcVector<T>.Notify(constref Item: T; Action: TCollectionNotification);
begin
end;

procedure TFpcVector<T>.CheckIndex(Index: SizeInt);
begin
  if (Index < 0) or (Index >= FCount) then
    IndexError(Index);
end;

function TFpcVector<T>.GetItem(Index: SizeInt): T;
begin
  CheckIndex(Index);
  Result := FItems[Index];
end;

procedure TFpcVector<T>.SetItem(Index: SizeInt; const Item: T);
var
  Old: T;
begin
  Old := GetItem(Index);
  FItems[Index] := Item;
  Notify(Old, cnRemoved);
  Notify(FItems[Index], cnAdded);
end;

function TFpcVector<T>.GetCapacity: SizeInt;
begin
  Result := Length(FItems);
end;

procedure TFpcVector<T>.SetCapacity(NewCapacity: SizeInt);
begin
  if NewCapacity < FCount then
    Count := NewCapacity;
  SetLength(FItems, NewCapacity);
end;

procedure TFpcVector<T>.SetCount(NewCount: SizeInt);
begin
  if NewCount < 0 then
    IndexError(NewCount);
  if NewCount > Capacity then
    Capacity := NewCount;
  RemoveRange(NewCount, FCount - NewCount);
  FCount := NewCount;
end;

function TFpcVector<T>.Append(const Item: T): SizeInt;
begin
  Result := FCount;
  InsertAt(Result, Item);
end;

procedure TFpcVector<T>.InsertAt(Index: SizeInt; const Item: T);
var
  Added: T;
begin
  if Index <> FCount then
    CheckIndex(Index);
  Added := Item;
  if FCount = Length(FItems) then
    SetLength(FItems, FCount + FCount div 2 + 4);
  FItems[FCount] := Added;
  Inc(FCount);
  if Index < FCount - 1 then
    Move(FCount - 1, Index);
  Notify(FItems[Index], cnAdded);
end;

function TFpcVector<T>.RemoveAt(Index: SizeInt; Action: TCollectionNotification): T;
begin
  Result := GetItem(Index);
  Move(Index, FCount - 1);
  Dec(FCount);
  FItems[FCount] := Default(T);
  Notify(Result, Action);
end;

procedure TFpcVector<T>.RemoveRange(Index, Number: SizeInt);
var
  Removed: array of T;
  I: SizeInt;
begin
  if Number <= 0 then
    Exit;
  CheckIndex(Index);
  CheckIndex(Index + Number - 1);
  Removed := Copy(FItems, Index, Number);
  System.Delete(FItems, Index, Number);
  Dec(FCount, Number);
  for I := 0 to Number - 1 do
    Notify(Removed[I], cnRemoved);
end;

procedure TFpcVector<T>.SortItems;

  function Compare(A, B: SizeInt): LongInt;
  begin
    Result := CompareAt(A, B);
  end;

  procedure Swap(A, B: SizeInt);
  begin
    Exchange(A, B);
  end;

begin
  SortRange(0, FCount - 1, Compare, Swap);
end;

destructor TFpcVector<T>.Destroy;
begin
  Clear;
  inherited Destroy;
end;

procedure TFpcVector<T>.Clear;
begin
  Capacity := 0;
end;

procedure TFpcVector<T>.Delete(Index: SizeInt);
begin
  RemoveAt(Index, cnRemoved);
end;

procedure TFpcVector<T>.Exchange(Index1, Index2: SizeInt);
var
  Item: T;
begin
  Item := GetItem(Index1);
  FItems[Index1] := GetItem(Index2);
  FItems[Index2] := Item;
end;

procedure TFpcVector<T>.Move(CurIndex, NewIndex: SizeInt);
var
  Item: T;
  I: SizeInt;
begin
  Item := GetItem(CurIndex);
  CheckIndex(NewIndex);
  for I := CurIndex to NewIndex - 1 do
    FItems[I] := FItems[I + 1];
  for I := CurIndex downto NewIndex + 1 do
    FItems[I] := FItems[I - 1];
  FItems[NewIndex] := Item;
end;

constructor TFpcVectorEnumerator<T>.Create(Vector: TFpcVector<T>);
begin
  FVector := Vector;
  FPosition := -1;
end;

function TFpcVectorEnumerator<T>.GetCurrent: T;
begin
  Result := FVector.FItems[FPosition];
end;

function TFpcVectorEnumerator<T>.MoveNext: Boolean;
begin
  Inc(FPosition);
  Result := FPosition < FVector.Count;
end;

end.
