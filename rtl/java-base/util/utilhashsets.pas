{ The sets that are the keys of a hash table. }
unit UtilHashSets;

{$I settings.inc}{$namespace java.util}

interface

uses Markers, UtilCollections, UtilMaps, UtilHashMaps;

type
  { The keys of a map whose values only say that they are there. }
  TMapSet = class(TKeySet)
    function add(Item: JLObject): Boolean; override;
  end;

  JHashSet = class(TMapSet, AlsoCloneable)
    constructor Create;
    constructor Create(Room: Integer);
    constructor Create(Room: Integer; LoadFactor: Single);
    constructor Create(Source: ICollection);
    function NewMap(Room: Integer; LoadFactor: Single): JHashMap; virtual;
    function clone: JLObject; virtual;
  end;

  JLinkedHashSet = class(JHashSet)
    function NewMap(Room: Integer; LoadFactor: Single): JHashMap; override;
  end;

implementation

uses Natives, Basics;

function TMapSet.add(Item: JLObject): Boolean;
begin
  Result := Map.put(Item, Map) = nil;
end;

constructor JHashSet.Create;
begin
  Create(16);
end;

constructor JHashSet.Create(Room: Integer);
begin
  Create(Room, 0.75);
end;

constructor JHashSet.Create(Room: Integer; LoadFactor: Single);
begin
  inherited Create(nil);
  Map := NewMap(Room, LoadFactor);
end;

constructor JHashSet.Create(Source: ICollection);
begin
  Create(Larger(16, Source.size + Source.size div 3 + 1));
  addAll(Source);
end;

function JHashSet.NewMap(Room: Integer; LoadFactor: Single): JHashMap;
begin
  Result := JHashMap.Create(Room, LoadFactor);
end;

function JHashSet.clone: JLObject;
begin
  Result := Native.clone(Self);
  JHashSet(Result).Map := JHashMap(JHashMap(Map).clone);
end;

function JLinkedHashSet.NewMap(Room: Integer; LoadFactor: Single): JHashMap;
begin
  Result := JLinkedHashMap.Create(Room, LoadFactor);
end;

end.
