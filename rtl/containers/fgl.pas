{ Generic lists and maps. }
unit Fgl;

{$mode delphi}{$H+}

interface

uses
  SysUtils, Types, FpcVectors;

const
  MaxListSize = MaxInt div 16;
  MaxGListSize = MaxInt div 1024;

type
  EListError = class(Exception);

  { A list of values that have the operator =. }
  TFPGList<T> = class(TFpcVector<T>)
  public type
    TCompareFunc = function(const Item1, Item2: T): LongInt;
    PT = ^T;
    TTypeList = array[0..MaxGListSize] of T;
    PTypeList = ^TTypeList;
    TFPGListEnumeratorSpec = TFpcVectorEnumerator<T>;
  protected
    FOnCompare: TCompareFunc;
    procedure IndexError(Index: SizeInt); override;
    function CompareAt(A, B: SizeInt): LongInt; override;
    function GetFirst: T;
    procedure SetFirst(const Item: T);
    function GetLast: T;
    procedure SetLast(const Item: T);
    function GetList: PTypeList;
  public
    function Add(const Item: T): LongInt;
    procedure AddList(Source: TFPGList<T>);
    procedure Assign(Source: TFPGList<T>);
    procedure Insert(Index: LongInt; const Item: T);
    procedure DeleteRange(FirstIndex, LastIndex: LongInt);
    { Removes an item without freeing it. }
    function Extract(const Item: T): T;
    function GetEnumerator: TFpcVectorEnumerator<T>;
    function IndexOf(const Item: T): LongInt;
    function Remove(const Item: T): LongInt;
    procedure Sort(Compare: TCompareFunc);
    { Removes the items that are zero, nil or empty. }
    procedure Pack;
    { The items, until the list grows. }
    property List: PTypeList read GetList;
    property First: T read GetFirst write SetFirst;
    property Last: T read GetLast write SetLast;
    property Items[Index: SizeInt]: T read GetItem write SetItem; default;
  end;

  { A list that frees its objects. }
  TFPGObjectList<T: TObject> = class(TFPGList<T>)
  protected
    FFreeObjects: Boolean;
    procedure Notify(constref Item: T; Action: TCollectionNotification); override;
  public
    constructor Create(AFreeObjects: Boolean = True);
    property FreeObjects: Boolean read FFreeObjects write FFreeObjects;
  end;

  TFPGInterfacedObjectList<T> = class(TFPGList<T>)
  end;

  TFPGEntry<TKey, TData> = record
    Key: TKey;
    Data: TData;
  end;

  { Pairs in a list, which is searched by halves if it is Sorted. }
  TFPGMap<TKey, TData> = class(TFpcVector<TFPGEntry<TKey, TData>>)
  public type
    TEntry = TFPGEntry<TKey, TData>;
    TKeyCompareFunc = function(const Key1, Key2: TKey): LongInt;
    TDataCompareFunc = function(const Data1, Data2: TData): LongInt;
  protected
    FOnKeyCompare: TKeyCompareFunc;
    FOnDataCompare: TDataCompareFunc;
    FDuplicates: TDuplicates;
    FSorted: Boolean;
    procedure IndexError(Index: SizeInt); override;
    function CompareKeys(const A, B: TKey): LongInt;
    function CompareData(const A, B: TData): LongInt;
    function CompareAt(A, B: SizeInt): LongInt; override;
    function EntryOf(const Key: TKey; const Value: TData): TEntry;
    procedure CheckUnsorted;
    procedure SetSorted(Value: Boolean);
    function GetKey(Index: LongInt): TKey;
    procedure PutKey(Index: LongInt; const Key: TKey);
    function GetData(Index: LongInt): TData;
    procedure PutData(Index: LongInt; const Value: TData);
    function GetKeyData(const Key: TKey): TData;
  public
    function Add(const Key: TKey): LongInt; overload;
    { In a sorted map, Duplicates says what becomes of a key that is there already. }
    function Add(const Key: TKey; const Value: TData): LongInt; overload;
    procedure AddOrSetData(const Key: TKey; const Value: TData);
    function TryGetData(const Key: TKey; out Value: TData): Boolean;
    { Searches a sorted map. Index becomes where the key is or belongs. }
    function Find(const Key: TKey; out Index: LongInt): Boolean;
    function IndexOf(const Key: TKey): LongInt;
    function IndexOfData(const Value: TData): LongInt;
    procedure InsertKey(Index: LongInt; const Key: TKey);
    procedure InsertKeyData(Index: LongInt; const Key: TKey; const Value: TData);
    function Remove(const Key: TKey): LongInt;
    procedure Sort;
    property Data[Index: LongInt]: TData read GetData write PutData;
    property Duplicates: TDuplicates read FDuplicates write FDuplicates;
    property KeyData[const Key: TKey]: TData read GetKeyData write AddOrSetData; default;
    property Keys[Index: LongInt]: TKey read GetKey write PutKey;
    property OnCompare: TKeyCompareFunc read FOnKeyCompare write FOnKeyCompare;
    property OnDataCompare: TDataCompareFunc read FOnDataCompare write FOnDataCompare;
    property OnKeyCompare: TKeyCompareFunc read FOnKeyCompare write FOnKeyCompare;
    property Sorted: Boolean read FSorted write SetSorted;
  end;

  { A map that frees its objects. }
  TFPGMapObject<TKey; TData: TObject> = class(TFPGMap<TKey, TData>)
  protected
    FFreeObjects: Boolean;
    procedure Notify(constref Item: TFPGEntry<TKey, TData>; Action: TCollectionNotification);
      override;
  public
    constructor Create(AFreeObjects: Boolean = True);
  end;

  TFPGMapInterfacedObjectData<TKey, TData> = class(TFPGMap<TKey, TData>)
  end;

implementation

uses
  RtlConsts, Generics.Defaults;

procedure TFPGList<T>.IndexError(Index: SizeInt);
begin
  raise EListError.CreateFmt(SListIndexError, [Index]);
end;

function TFPGList<T>.CompareAt(A, B: SizeInt): LongInt;
begin
  Result := FOnCompare(FItems[A], FItems[B]);
end;

function TFPGList<T>.GetFirst: T;
begin
  if FCount = 0 then
    Exit(Default(T));
  Result := FItems[0];
end;

procedure TFPGList<T>.SetFirst(const Item: T);
begin
  SetItem(0, Item);
end;

function TFPGList<T>.GetLast: T;
begin
  if FCount = 0 then
    Exit(Default(T));
  Result := FItems[FCount - 1];
end;

procedure TFPGList<T>.SetLast(const Item: T);
begin
  SetItem(FCount - 1, Item);
end;

function TFPGList<T>.Add(const Item: T): LongInt;
begin
  Result := Append(Item);
end;

procedure TFPGList<T>.AddList(Source: TFPGList<T>);
var
  I: LongInt;
begin
  for I := 0 to Source.Count - 1 do
    Add(Source[I]);
end;

procedure TFPGList<T>.Assign(Source: TFPGList<T>);
begin
  Clear;
  AddList(Source);
end;

procedure TFPGList<T>.Insert(Index: LongInt; const Item: T);
begin
  InsertAt(Index, Item);
end;

procedure TFPGList<T>.DeleteRange(FirstIndex, LastIndex: LongInt);
begin
  RemoveRange(FirstIndex, LastIndex - FirstIndex + 1);
end;

function TFPGList<T>.Extract(const Item: T): T;
begin
  if IndexOf(Item) < 0 then
    Exit(Default(T));
  Result := RemoveAt(IndexOf(Item), cnExtracted);
end;

function TFPGList<T>.GetEnumerator: TFpcVectorEnumerator<T>;
begin
  Result := TFpcVectorEnumerator<T>.Create(Self);
end;

function TFPGList<T>.IndexOf(const Item: T): LongInt;
begin
  for Result := 0 to FCount - 1 do
    if FItems[Result] = Item then
      Exit;
  Result := -1;
end;

function TFPGList<T>.Remove(const Item: T): LongInt;
begin
  Result := IndexOf(Item);
  if Result >= 0 then
    Delete(Result);
end;

procedure TFPGList<T>.Sort(Compare: TCompareFunc);
begin
  FOnCompare := Compare;
  SortItems;
end;

procedure TFPGObjectList<T>.Notify(constref Item: T; Action: TCollectionNotification);
begin
  if FFreeObjects and (Action = cnRemoved) then
    Item.Free;
end;

constructor TFPGObjectList<T>.Create(AFreeObjects: Boolean);
begin
  FFreeObjects := AFreeObjects;
end;

procedure TFPGMap<TKey, TData>.IndexError(Index: SizeInt);
begin
  raise EListError.CreateFmt(SListIndexError, [Index]);
end;

function TFPGMap<TKey, TData>.CompareKeys(const A, B: TKey): LongInt;
begin
  if Assigned(FOnKeyCompare) then
    Exit(FOnKeyCompare(A, B));
  Result := Ord(A > B) - Ord(A < B);
end;

function TFPGMap<TKey, TData>.CompareData(const A, B: TData): LongInt;
begin
  if Assigned(FOnDataCompare) then
    Exit(FOnDataCompare(A, B));
  Result := fpcDefaultCompare(A, B, SizeOf(TData));
end;

function TFPGMap<TKey, TData>.CompareAt(A, B: SizeInt): LongInt;
begin
  Result := CompareKeys(FItems[A].Key, FItems[B].Key);
end;

function TFPGMap<TKey, TData>.EntryOf(const Key: TKey; const Value: TData): TEntry;
begin
  Result.Key := Key;
  Result.Data := Value;
end;

procedure TFPGMap<TKey, TData>.CheckUnsorted;
begin
  if FSorted then
    raise EListError.Create(SSortedListError);
end;

procedure TFPGMap<TKey, TData>.SetSorted(Value: Boolean);
begin
  if Value and not FSorted then
    SortItems;
  FSorted := Value;
end;

function TFPGMap<TKey, TData>.GetKey(Index: LongInt): TKey;
begin
  CheckIndex(Index);
  Result := FItems[Index].Key;
end;

procedure TFPGMap<TKey, TData>.PutKey(Index: LongInt; const Key: TKey);
begin
  CheckUnsorted;
  CheckIndex(Index);
  FItems[Index].Key := Key;
end;

function TFPGMap<TKey, TData>.GetData(Index: LongInt): TData;
begin
  CheckIndex(Index);
  Result := FItems[Index].Data;
end;

procedure TFPGMap<TKey, TData>.PutData(Index: LongInt; const Value: TData);
begin
  SetItem(Index, EntryOf(GetKey(Index), Value));
end;

function TFPGMap<TKey, TData>.GetKeyData(const Key: TKey): TData;
begin
  if not TryGetData(Key, Result) then
    raise EListError.Create('Map key does not exist');
end;

function TFPGMap<TKey, TData>.Add(const Key: TKey): LongInt;
begin
  Result := Add(Key, Default(TData));
end;

function TFPGMap<TKey, TData>.Add(const Key: TKey; const Value: TData): LongInt;
begin
  Result := FCount;
  if not FSorted or not Find(Key, Result) or (FDuplicates = dupAccept) then
    InsertAt(Result, EntryOf(Key, Value))
  else if FDuplicates = dupIgnore then
    PutData(Result, Value)
  else
    raise EListError.CreateFmt(SDuplicateItem, [0]);
end;

procedure TFPGMap<TKey, TData>.AddOrSetData(const Key: TKey; const Value: TData);
var
  Index: LongInt;
begin
  Index := IndexOf(Key);
  if Index < 0 then
    Add(Key, Value)
  else
    PutData(Index, Value);
end;

function TFPGMap<TKey, TData>.TryGetData(const Key: TKey; out Value: TData): Boolean;
var
  Index: LongInt;
begin
  Index := IndexOf(Key);
  Result := Index >= 0;
  if Result then
    Value := FItems[Index].Data
  else
    Value := Default(TData);
end;

function TFPGMap<TKey, TData>.Find(const Key: TKey; out Index: LongInt): Boolean;
var
  Stop, Middle: LongInt;
begin
  if not FSorted then
    raise EListError.Create(SErrFindNeedsSortedList);
  Index := 0;
  Stop := FCount;
  while Index < Stop do
  begin
    Middle := (Index + Stop) shr 1;
    if CompareKeys(FItems[Middle].Key, Key) < 0 then
      Index := Middle + 1
    else
      Stop := Middle;
  end;
  Result := (Index < FCount) and (CompareKeys(FItems[Index].Key, Key) = 0);
end;

function TFPGMap<TKey, TData>.IndexOf(const Key: TKey): LongInt;
begin
  if FSorted and Find(Key, Result) then
    Exit;
  if not FSorted then
    for Result := 0 to FCount - 1 do
      if CompareKeys(FItems[Result].Key, Key) = 0 then
        Exit;
  Result := -1;
end;

function TFPGMap<TKey, TData>.IndexOfData(const Value: TData): LongInt;
begin
  for Result := 0 to FCount - 1 do
    if CompareData(FItems[Result].Data, Value) = 0 then
      Exit;
  Result := -1;
end;

procedure TFPGMap<TKey, TData>.InsertKey(Index: LongInt; const Key: TKey);
begin
  InsertKeyData(Index, Key, Default(TData));
end;

procedure TFPGMap<TKey, TData>.InsertKeyData(Index: LongInt; const Key: TKey; const Value: TData);
begin
  CheckUnsorted;
  InsertAt(Index, EntryOf(Key, Value));
end;

function TFPGMap<TKey, TData>.Remove(const Key: TKey): LongInt;
begin
  Result := IndexOf(Key);
  if Result >= 0 then
    Delete(Result);
end;

procedure TFPGMap<TKey, TData>.Sort;
begin
  SortItems;
end;

procedure TFPGMapObject<TKey, TData>.Notify(constref Item: TFPGEntry<TKey, TData>;
  Action: TCollectionNotification);
begin
  if FFreeObjects and (Action = cnRemoved) then
    Item.Data.Free;
end;

constructor TFPGMapObject<TKey, TData>.Create(AFreeObjects: Boolean);
begin
  FFreeObjects := AFreeObjects;
end;

function TFPGList<T>.GetList: PTypeList;
begin
  Result := Pointer(FItems);
end;

procedure TFPGList<T>.Pack;
var
  Kept, I: LongInt;
  Empty: T;
begin
  Empty := Default(T);
  Kept := 0;
  for I := 0 to Count - 1 do
    if not (FItems[I] = Empty) then
    begin
      Exchange(I, Kept);
      Inc(Kept);
    end;
  Count := Kept;
end;

end.
