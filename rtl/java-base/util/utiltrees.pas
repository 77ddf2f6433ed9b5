{ The search tree behind the sorted collections: a treap whose nodes are also chained in order. }
unit UtilTrees;

{$I settings.inc}{$namespace java.util}

interface

uses UtilComparators, UtilMaps;

type
  TTreeNode = class(JAbstractMap_SimpleEntry)
    Left, Right, Before, After: TTreeNode;
    { Random, and no less than the children's, which keeps the tree shallow. }
    Priority: Integer;
  end;

  TTree = class(JLObject)
    Order: IComparator;
    Root: TTreeNode;
    Count, Changes: Integer;
    Seed: Int64;
    constructor Create(KeyOrder: IComparator);
    function Find(Key: JLObject): TTreeNode;
    { The last node in a direction, or nil. }
    function Outermost(IsUp: Boolean): TTreeNode;
    { The first node from Key in a direction, or nil. }
    function Nearest(Key: JLObject; IsUp, MayEqual: Boolean): TTreeNode;
    function Inserted(Top, Node: TTreeNode): TTreeNode;
    function Removed(Top, Node: TTreeNode): TTreeNode;
    { The key must be new. }
    procedure Insert(Key, Value: JLObject);
    procedure Remove(Node: TTreeNode);
  end;

implementation

uses Basics, UtilRandom;

procedure Chain(Earlier, Later: TTreeNode);
begin
  if Earlier <> nil then
    Earlier.After := Later;
  if Later <> nil then
    Later.Before := Earlier;
end;

{ Rotates a child above its parent if it ranks higher. Gives whichever is then on top. }
function Lifted(Child, Parent: TTreeNode): TTreeNode;
begin
  if Child.Priority <= Parent.Priority then
    Exit(Parent);
  if Child = Parent.Left then
  begin
    Parent.Left := Child.Right;
    Child.Right := Parent;
  end
  else
  begin
    Parent.Right := Child.Left;
    Child.Left := Parent;
  end;
  Result := Child;
end;

function Merged(Lower, Upper: TTreeNode): TTreeNode;
begin
  if (Upper = nil) or (Lower <> nil) and (Lower.Priority > Upper.Priority) then
  begin
    Result := Lower;
    if Upper <> nil then
      Lower.Right := Merged(Lower.Right, Upper);
  end
  else
  begin
    Result := Upper;
    Upper.Left := Merged(Lower, Upper.Left);
  end;
end;

constructor TTree.Create(KeyOrder: IComparator);
begin
  Order := KeyOrder;
end;

function TTree.Find(Key: JLObject): TTreeNode;
var
  Side: Integer;
begin
  if Order = nil then
    Require(Key);
  Result := Root;
  while Result <> nil do
  begin
    Side := Compared(Key, Result.Key, Order);
    if Side = 0 then
      Exit;
    if Side < 0 then Result := Result.Left else Result := Result.Right;
  end;
end;

function TTree.Outermost(IsUp: Boolean): TTreeNode;
var
  Node: TTreeNode;
begin
  Result := nil;
  Node := Root;
  while Node <> nil do
  begin
    Result := Node;
    if IsUp then Node := Node.Right else Node := Node.Left;
  end;
end;

function TTree.Nearest(Key: JLObject; IsUp, MayEqual: Boolean): TTreeNode;
var
  Node: TTreeNode;
  Side: Integer;
begin
  Result := nil;
  Node := Root;
  while Node <> nil do
  begin
    Side := Compared(Key, Node.Key, Order);
    if (Side = 0) and MayEqual then
      Exit(Node);
    if (Side <> 0) and ((Side < 0) = IsUp) then
      Result := Node;
    if (Side < 0) or (Side = 0) and not IsUp then Node := Node.Left else Node := Node.Right;
  end;
end;

function TTree.Inserted(Top, Node: TTreeNode): TTreeNode;
begin
  if Top = nil then
    Exit(Node);
  if Compared(Node.Key, Top.Key, Order) < 0 then
  begin
    Node.After := Top;
    Top.Left := Inserted(Top.Left, Node);
    Result := Lifted(Top.Left, Top);
  end
  else
  begin
    Node.Before := Top;
    Top.Right := Inserted(Top.Right, Node);
    Result := Lifted(Top.Right, Top);
  end;
end;

function TTree.Removed(Top, Node: TTreeNode): TTreeNode;
begin
  if Top = Node then
    Exit(Merged(Top.Left, Top.Right));
  if Compared(Node.Key, Top.Key, Order) < 0 then
    Top.Left := Removed(Top.Left, Node)
  else
    Top.Right := Removed(Top.Right, Node);
  Result := Top;
end;

procedure TTree.Insert(Key, Value: JLObject);
var
  Node: TTreeNode;
begin
  if Root = nil then
    Compared(Key, Key, Order);
  Node := TTreeNode.Create(Key, Value);
  Seed := Advanced(Seed);
  Node.Priority := Integer(Seed shr 16);
  Root := Inserted(Root, Node);
  Chain(Node.Before, Node);
  Chain(Node, Node.After);
  Inc(Count);
  Inc(Changes);
end;

procedure TTree.Remove(Node: TTreeNode);
begin
  Root := Removed(Root, Node);
  Chain(Node.Before, Node.After);
  Dec(Count);
  Inc(Changes);
end;

end.
