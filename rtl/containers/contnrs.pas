{ Lists of objects, stacks, queues and hash tables. }
unit Contnrs;

{$mode objfpc}{$H+}

interface

uses
  SysUtils, Classes, Generics.Collections;

type
  EDuplicate = class(Exception);

  { A list that frees its objects. }
  TObjectList = class(Classes.TList)
  private
    FOwnsObjects: Boolean;
  protected
    procedure Notify(Item: Pointer; Action: TListNotification); override;
    function GetItem(Index: LongInt): TObject;
    procedure SetItem(Index: LongInt; Item: TObject);
  public
    constructor Create(FreeObjects: Boolean = True);
    { Removes an object without freeing it. }
    function Extract(Item: TObject): TObject;
    function First: TObject;
    function Last: TObject;
    function FindInstanceOf(AClass: TClass; Exact: Boolean = True; Start: LongInt = 0): LongInt;
    property OwnsObjects: Boolean read FOwnsObjects write FOwnsObjects;
    property Items[Index: LongInt]: TObject read GetItem write SetItem; default;
  end;

  TFPObjectList = class(TObjectList)
  end;

  TClassList = class(Classes.TList)
  private
    function GetItem(Index: LongInt): TClass;
    procedure SetItem(Index: LongInt; Item: TClass);
  public
    property Items[Index: LongInt]: TClass read GetItem write SetItem; default;
  end;

  { First in, first out. }
  TQueue = class
  private
    { The first FHead items have been taken. }
    FList: Classes.TList;
    FHead: LongInt;
  protected
    function NextIndex: LongInt; virtual;
    procedure DropNext; virtual;
  public
    constructor Create;
    destructor Destroy; override;
    function Count: LongInt;
    function AtLeast(Wanted: LongInt): Boolean;
    function Push(Item: Pointer): Pointer;
    { Nil if there is no item. }
    function Peek: Pointer;
    function Pop: Pointer;
  end;

  { Last in, first out. }
  TStack = class(TQueue)
  protected
    function NextIndex: LongInt; override;
    procedure DropNext; override;
  end;

  TObjectQueue = class(TQueue)
  public
    function Peek: TObject;
    function Pop: TObject;
  end;

  TObjectStack = class(TStack)
  public
    function Peek: TObject;
    function Pop: TObject;
  end;

  TFpcNameIndex = specialize TDictionary<AnsiString, LongInt>;

  { Pointers with names, in the order in which they were added. }
  TFPHashList = class
  private
    FNames: array of AnsiString;
    FItems: array of Pointer;
    FCount: LongInt;
    { Only a long list has one, from a search until a deletion shifts the positions. }
    FIndex: TFpcNameIndex;
    FOwnsObjects: Boolean;
    procedure CheckIndex(Index: LongInt);
    procedure Drop(Item: Pointer);
    function Get(Index: LongInt): Pointer;
    procedure Put(Index: LongInt; Item: Pointer);
  public
    destructor Destroy; override;
    function Add(const Name: AnsiString; Item: Pointer): LongInt;
    procedure Clear;
    procedure Delete(Index: LongInt);
    function NameOfIndex(Index: LongInt): AnsiString;
    function IndexOf(Item: Pointer): LongInt;
    function Remove(Item: Pointer): LongInt;
    function FindIndexOf(const Name: AnsiString): LongInt;
    function Find(const Name: AnsiString): Pointer;
    { Removes an item without freeing it. }
    function Extract(Item: Pointer): Pointer;
    function Rename(const OldName, NewName: AnsiString): LongInt;
    property Count: LongInt read FCount;
    property Items[Index: LongInt]: Pointer read Get write Put; default;
  end;

  { Objects with names, which it frees. }
  TFPHashObjectList = class(TFPHashList)
  private
    function GetObject(Index: LongInt): TObject;
    procedure SetObject(Index: LongInt; Item: TObject);
  public
    constructor Create(FreeObjects: Boolean = True);
    function Find(const Name: AnsiString): TObject;
    function Extract(Item: TObject): TObject;
    property Items[Index: LongInt]: TObject read GetObject write SetObject; default;
  end;

  { Values by key. A key that is not there has the empty value. }
  generic TFpcHashTable<T> = class
  private type
    TEntries = specialize TObjectDictionary<AnsiString, T>;
  public type
    TIterator = procedure(Item: T; const Key: AnsiString; var Continue: Boolean) of object;
  private
    FEntries: TEntries;
    function GetCount: LongWord;
    function GetItem(const Key: AnsiString): T;
    procedure SetItem(const Key: AnsiString; const Value: T);
  public
    constructor Create;
    destructor Destroy; override;
    procedure Add(const Key: AnsiString; const Value: T);
    procedure Delete(const Key: AnsiString);
    procedure Clear;
    function IsEmpty: Boolean;
    { Visits the entries until the method clears Continue. }
    procedure Iterate(Visit: TIterator);
    property Count: LongWord read GetCount;
    property Items[const Key: AnsiString]: T read GetItem write SetItem; default;
  end;

  TFPDataHashTable = class(specialize TFpcHashTable<Pointer>)
  end;

  TFPStringHashTable = class(specialize TFpcHashTable<AnsiString>)
  end;

  TFPObjectHashTable = class(specialize TFpcHashTable<TObject>)
  public
    constructor Create(OwnsObjects: Boolean = True);
  end;

implementation

uses
  RTLConsts;

const
  { Up to this length, comparing the names is quicker than keeping a table of them. }
  ShortListLength = 8;

procedure TObjectList.Notify(Item: Pointer; Action: TListNotification);
begin
  if FOwnsObjects and (Action = lnDeleted) then
    TObject(Item).Free;
end;

function TObjectList.GetItem(Index: LongInt): TObject;
begin
  Result := TObject(Get(Index));
end;

procedure TObjectList.SetItem(Index: LongInt; Item: TObject);
begin
  Put(Index, Item);
end;

constructor TObjectList.Create(FreeObjects: Boolean);
begin
  inherited Create;
  FOwnsObjects := FreeObjects;
end;

function TObjectList.Extract(Item: TObject): TObject;
begin
  Result := TObject(inherited Extract(Item));
end;

function TObjectList.First: TObject;
begin
  Result := TObject(inherited First);
end;

function TObjectList.Last: TObject;
begin
  Result := TObject(inherited Last);
end;

function TObjectList.FindInstanceOf(AClass: TClass; Exact: Boolean; Start: LongInt): LongInt;
begin
  for Result := Start to Count - 1 do
    if (Items[Result].ClassType = AClass) or (not Exact and Items[Result].InheritsFrom(AClass)) then
      Exit;
  Result := -1;
end;

function TClassList.GetItem(Index: LongInt): TClass;
begin
  Result := TClass(Get(Index));
end;

procedure TClassList.SetItem(Index: LongInt; Item: TClass);
begin
  Put(Index, Item);
end;

function TQueue.NextIndex: LongInt;
begin
  Result := FHead;
end;

procedure TQueue.DropNext;
var
  I: LongInt;
begin
  Inc(FHead);
  { Closing the gap only when it is the larger part takes constant time for each item. }
  if FHead < Count then
    Exit;
  for I := 0 to Count - 1 do
    FList[I] := FList[FHead + I];
  FList.Count := Count;
  FHead := 0;
end;

constructor TQueue.Create;
begin
  FList := Classes.TList.Create;
end;

destructor TQueue.Destroy;
begin
  FList.Free;
  inherited Destroy;
end;

function TQueue.Count: LongInt;
begin
  Result := FList.Count - FHead;
end;

function TQueue.AtLeast(Wanted: LongInt): Boolean;
begin
  Result := Count >= Wanted;
end;

function TQueue.Push(Item: Pointer): Pointer;
begin
  FList.Add(Item);
  Result := Item;
end;

function TQueue.Peek: Pointer;
begin
  if Count = 0 then
    Exit(nil);
  Result := FList[NextIndex];
end;

function TQueue.Pop: Pointer;
begin
  Result := Peek;
  if Count > 0 then
    DropNext;
end;

function TStack.NextIndex: LongInt;
begin
  Result := Count - 1;
end;

procedure TStack.DropNext;
begin
  FList.Delete(NextIndex);
end;

function TObjectQueue.Peek: TObject;
begin
  Result := TObject(inherited Peek);
end;

function TObjectQueue.Pop: TObject;
begin
  Result := TObject(inherited Pop);
end;

function TObjectStack.Peek: TObject;
begin
  Result := TObject(inherited Peek);
end;

function TObjectStack.Pop: TObject;
begin
  Result := TObject(inherited Pop);
end;

procedure TFPHashList.CheckIndex(Index: LongInt);
begin
  if (Index < 0) or (Index >= FCount) then
    TFPList.Error(SListIndexError, Index);
end;

procedure TFPHashList.Drop(Item: Pointer);
begin
  if FOwnsObjects then
    TObject(Item).Free;
end;

function TFPHashList.Get(Index: LongInt): Pointer;
begin
  CheckIndex(Index);
  Result := FItems[Index];
end;

procedure TFPHashList.Put(Index: LongInt; Item: Pointer);
begin
  CheckIndex(Index);
  FItems[Index] := Item;
end;

destructor TFPHashList.Destroy;
begin
  Clear;
  inherited Destroy;
end;

function TFPHashList.Add(const Name: AnsiString; Item: Pointer): LongInt;
begin
  Result := FCount;
  if Result = Length(FItems) then
  begin
    SetLength(FNames, 2 * Result + ShortListLength);
    SetLength(FItems, Length(FNames));
  end;
  FNames[Result] := Name;
  FItems[Result] := Item;
  Inc(FCount);
  if FIndex <> nil then
    FIndex.AddOrSetValue(Name, Result);
end;

procedure TFPHashList.Clear;
var
  I: LongInt;
begin
  for I := 0 to FCount - 1 do
    Drop(FItems[I]);
  FNames := nil;
  FItems := nil;
  FCount := 0;
  FIndex := nil;
end;

procedure TFPHashList.Delete(Index: LongInt);
var
  Item: Pointer;
  I: LongInt;
begin
  Item := Get(Index);
  Dec(FCount);
  for I := Index to FCount - 1 do
  begin
    FNames[I] := FNames[I + 1];
    FItems[I] := FItems[I + 1];
  end;
  FNames[FCount] := '';
  FItems[FCount] := nil;
  FIndex := nil;
  Drop(Item);
end;

function TFPHashList.NameOfIndex(Index: LongInt): AnsiString;
begin
  CheckIndex(Index);
  Result := FNames[Index];
end;

function TFPHashList.IndexOf(Item: Pointer): LongInt;
begin
  for Result := 0 to FCount - 1 do
    if FItems[Result] = Item then
      Exit;
  Result := -1;
end;

function TFPHashList.Remove(Item: Pointer): LongInt;
begin
  Result := IndexOf(Item);
  if Result >= 0 then
    Delete(Result);
end;

function TFPHashList.FindIndexOf(const Name: AnsiString): LongInt;
begin
  if FCount <= ShortListLength then
  begin
    Result := FCount - 1;
    while (Result >= 0) and (FNames[Result] <> Name) do
      Dec(Result);
    Exit;
  end;
  if FIndex = nil then
  begin
    FIndex := TFpcNameIndex.Create;
    for Result := 0 to Count - 1 do
      FIndex.AddOrSetValue(FNames[Result], Result);
  end;
  if not FIndex.TryGetValue(Name, Result) then
    Result := -1;
end;

function TFPHashList.Find(const Name: AnsiString): Pointer;
var
  Index: LongInt;
begin
  Index := FindIndexOf(Name);
  if Index < 0 then
    Exit(nil);
  Result := FItems[Index];
end;

function TFPHashObjectList.GetObject(Index: LongInt): TObject;
begin
  Result := TObject(Get(Index));
end;

procedure TFPHashObjectList.SetObject(Index: LongInt; Item: TObject);
begin
  Drop(Get(Index));
  Put(Index, Item);
end;

constructor TFPHashObjectList.Create(FreeObjects: Boolean);
begin
  inherited Create;
  FOwnsObjects := FreeObjects;
end;

function TFPHashObjectList.Find(const Name: AnsiString): TObject;
begin
  Result := TObject(inherited Find(Name));
end;

function TFpcHashTable.GetCount: LongWord;
begin
  Result := FEntries.Count;
end;

function TFpcHashTable.GetItem(const Key: AnsiString): T;
begin
  FEntries.TryGetValue(Key, Result);
end;

procedure TFpcHashTable.SetItem(const Key: AnsiString; const Value: T);
begin
  FEntries.AddOrSetValue(Key, Value);
end;

constructor TFpcHashTable.Create;
begin
  FEntries := TEntries.Create;
end;

destructor TFpcHashTable.Destroy;
begin
  FEntries.Free;
  inherited Destroy;
end;

procedure TFpcHashTable.Add(const Key: AnsiString; const Value: T);
begin
  if not FEntries.TryAdd(Key, Value) then
    raise EDuplicate.CreateFmt('An item with key %s already exists', [Key]);
end;

procedure TFpcHashTable.Delete(const Key: AnsiString);
begin
  FEntries.Remove(Key);
end;

procedure TFpcHashTable.Clear;
begin
  FEntries.Clear;
end;

constructor TFPObjectHashTable.Create(OwnsObjects: Boolean);
begin
  if OwnsObjects then
    FEntries := TEntries.Create([doOwnsValues])
  else
    inherited Create;
end;

function TFPHashList.Extract(Item: Pointer): Pointer;
var
  Index: LongInt;
begin
  Index := IndexOf(Item);
  if Index < 0 then
    Exit(nil);
  Put(Index, nil);
  Delete(Index);
  Result := Item;
end;

function TFPHashList.Rename(const OldName, NewName: AnsiString): LongInt;
begin
  Result := FindIndexOf(OldName);
  if Result >= 0 then
    FNames[Result] := NewName;
  FIndex := nil;
end;

function TFPHashObjectList.Extract(Item: TObject): TObject;
begin
  Result := TObject(inherited Extract(Item));
end;

function TFpcHashTable.IsEmpty: Boolean;
begin
  Result := Count = 0;
end;

procedure TFpcHashTable.Iterate(Visit: TIterator);
var
  Key: AnsiString;
  Continue: Boolean;
begin
  Continue := True;
  for Key in FEntries.Keys do
    if Continue then
      Visit(Items[Key], Key, Continue);
end;

end.
