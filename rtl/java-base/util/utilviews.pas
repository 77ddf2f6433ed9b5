{ Collections that show another, or an array. }
unit UtilViews;

{$I settings.inc}{$namespace java.util}

interface

uses UtilIteration, UtilCollections, UtilLists, UtilMaps;

function ListOver(Items: TJObjectArray): IList;
function ListOf(const Items: array of JLObject): IList;
function Backwards(List: IList): IIterator;
function ReadOnlyCollection(Items: ICollection): ICollection;
function ReadOnlyList(Items: IList): IList;
function ReadOnlySet(Items: ICollection): ISet;
function ReadOnlyMap(Map: IMap): IMap;

implementation

uses Markers, Basics, LangThrowables;

type
  TArrayView = class(JAbstractList, AlsoRandomAccess)
    Items: TJObjectArray;
    constructor Create(Shown: TJObjectArray);
    function size: Integer; override;
    function get(Index: Integer): JLObject; override;
    function &set(Index: Integer; Item: JLObject): JLObject; override;
  end;

  TBackwardCursor = class(IIterator)
    Cursor: IListIterator;
    constructor Create(List: IList);
    function hasNext: Boolean; override;
    function next: JLObject; override;
    procedure remove; override;
  end;

  TReadOnlyCursor = class(IIterator)
    Cursor: IIterator;
    constructor Create(Shown: IIterator);
    function hasNext: Boolean; override;
    function next: JLObject; override;
  end;

  TReadOnlyEntryCursor = class(TReadOnlyCursor)
    function next: JLObject; override;
  end;

  TReadOnlyCollection = class(JAbstractCollection)
    Items: ICollection;
    constructor Create(Shown: ICollection);
    function size: Integer; override;
    function iterator: IIterator; override;
  end;

  TReadOnlyList = class(JAbstractList)
    Items: IList;
    constructor Create(Shown: IList);
    function size: Integer; override;
    function get(Index: Integer): JLObject; override;
    function iterator: IIterator; override;
  end;

  TReadOnlySet = class(JAbstractSet)
    Items: ICollection;
    constructor Create(Shown: ICollection);
    function size: Integer; override;
    function contains(Item: JLObject): Boolean; override;
    function iterator: IIterator; override;
  end;

  TReadOnlyMap = class(JAbstractMap)
    Map: IMap;
    constructor Create(Shown: IMap);
    function Entries: IIterator; override;
    function size: Integer; override;
    function containsKey(Key: JLObject): Boolean; override;
    function get(Key: JLObject): JLObject; override;
  end;

function ListOver(Items: TJObjectArray): IList;
begin
  Result := TArrayView.Create(Items);
end;

function ListOf(const Items: array of JLObject): IList;
var
  I: Integer;
begin
  Result := ListOver(NewObjects(Length(Items)));
  for I := 0 to High(Items) do
    Result.&set(I, Items[I]);
end;

function Backwards(List: IList): IIterator;
begin
  Result := TBackwardCursor.Create(List);
end;

function ReadOnlyCollection(Items: ICollection): ICollection;
begin
  Result := TReadOnlyCollection.Create(Items);
end;

function ReadOnlyList(Items: IList): IList;
begin
  Result := TReadOnlyList.Create(Items);
end;

function ReadOnlySet(Items: ICollection): ISet;
begin
  Result := TReadOnlySet.Create(Items);
end;

function ReadOnlyMap(Map: IMap): IMap;
begin
  Result := TReadOnlyMap.Create(Map);
end;

constructor TArrayView.Create(Shown: TJObjectArray);
begin
  Require(JLObject(Shown));
  Items := Shown;
end;

function TArrayView.size: Integer;
begin
  Result := Length(Items);
end;

function TArrayView.get(Index: Integer): JLObject;
begin
  Result := Items[Index];
end;

function TArrayView.&set(Index: Integer; Item: JLObject): JLObject;
begin
  Result := Items[Index];
  Items[Index] := Item;
end;

constructor TBackwardCursor.Create(List: IList);
begin
  Cursor := List.listIterator(List.size);
end;

function TBackwardCursor.hasNext: Boolean;
begin
  Result := Cursor.hasPrevious;
end;

function TBackwardCursor.next: JLObject;
begin
  Result := Cursor.previous;
end;

procedure TBackwardCursor.remove;
begin
  Cursor.remove;
end;

constructor TReadOnlyCursor.Create(Shown: IIterator);
begin
  Cursor := Shown;
end;

function TReadOnlyCursor.hasNext: Boolean;
begin
  Result := Cursor.hasNext;
end;

function TReadOnlyCursor.next: JLObject;
begin
  Result := Cursor.next;
end;

function TReadOnlyEntryCursor.next: JLObject;
begin
  Result := JAbstractMap_SimpleImmutableEntry.Create(IMap_Entry(Cursor.next));
end;

constructor TReadOnlyCollection.Create(Shown: ICollection);
begin
  Items := Shown;
end;

function TReadOnlyCollection.size: Integer;
begin
  Result := Items.size;
end;

function TReadOnlyCollection.iterator: IIterator;
begin
  Result := TReadOnlyCursor.Create(Items.iterator);
end;

constructor TReadOnlyList.Create(Shown: IList);
begin
  Items := Shown;
end;

function TReadOnlyList.size: Integer;
begin
  Result := Items.size;
end;

function TReadOnlyList.get(Index: Integer): JLObject;
begin
  Result := Items.get(Index);
end;

function TReadOnlyList.iterator: IIterator;
begin
  Result := TReadOnlyCursor.Create(Items.iterator);
end;

constructor TReadOnlySet.Create(Shown: ICollection);
begin
  Items := Shown;
end;

function TReadOnlySet.size: Integer;
begin
  Result := Items.size;
end;

function TReadOnlySet.contains(Item: JLObject): Boolean;
begin
  Result := Items.contains(Item);
end;

function TReadOnlySet.iterator: IIterator;
begin
  Result := TReadOnlyCursor.Create(Items.iterator);
end;

constructor TReadOnlyMap.Create(Shown: IMap);
begin
  Map := Shown;
end;

function TReadOnlyMap.Entries: IIterator;
begin
  Result := TReadOnlyEntryCursor.Create(Map.entrySet.iterator);
end;

function TReadOnlyMap.size: Integer;
begin
  Result := Map.size;
end;

function TReadOnlyMap.containsKey(Key: JLObject): Boolean;
begin
  Result := Map.containsKey(Key);
end;

function TReadOnlyMap.get(Key: JLObject): JLObject;
begin
  Result := Map.get(Key);
end;

end.
