{ ConcurrentHashMap, for the one thread. }
unit ConcurrentMaps;

{$I settings.inc}{$namespace java.util.concurrent}

interface

uses Markers, UtilIteration, UtilMaps, UtilHashMaps;

type
  IConcurrentMap = class(IMap) end;

  JConcurrentHashMap = class(JHashMap, AlsoConcurrentMap)
    function HashFor(Key: JLObject): Integer; override;
    function put(Key, Value: JLObject): JLObject; override;
    { Goes through a copy, since the map may change meanwhile. }
    function Entries: IIterator; override;
  end;

implementation

uses Basics, UtilArrayLists;

type
  TCopyCursor = class(IIterator)
    Map: IMap;
    Items: IIterator;
    Current: IMap_Entry;
    constructor Create(Owner: IMap; Entries: IIterator);
    function hasNext: Boolean; override;
    function next: JLObject; override;
    procedure remove; override;
  end;

function JConcurrentHashMap.HashFor(Key: JLObject): Integer;
begin
  Require(Key);
  Result := inherited HashFor(Key);
end;

function JConcurrentHashMap.put(Key, Value: JLObject): JLObject;
begin
  Require(Value);
  Result := inherited put(Key, Value);
end;

function JConcurrentHashMap.Entries: IIterator;
begin
  Result := TCopyCursor.Create(Self, inherited Entries);
end;

constructor TCopyCursor.Create(Owner: IMap; Entries: IIterator);
var
  Copied: JArrayList;
begin
  Map := Owner;
  Copied := JArrayList.Create;
  while Entries.hasNext do
    Copied.add(Entries.next);
  Items := Copied.iterator;
end;

function TCopyCursor.hasNext: Boolean;
begin
  Result := Items.hasNext;
end;

function TCopyCursor.next: JLObject;
begin
  Current := IMap_Entry(Items.next);
  Result := Current;
end;

procedure TCopyCursor.remove;
begin
  CheckCurrent(Current <> nil);
  Map.remove(Current.getKey);
  Current := nil;
end;

end.
