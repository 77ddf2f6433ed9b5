{ A routine that passes a field to itself changes that very field. }
{$mode objfpc}
type
  PNode = ^TNode;
  TNode = record key: LongInt; left, right: PNode; end;

procedure Add(key: LongInt; var tree: PNode);
begin
  if tree = nil then
  begin
    New(tree); tree^.key := key; tree^.left := nil; tree^.right := nil;
  end
  else if key < tree^.key then
    Add(key, tree^.left)
  else if key > tree^.key then
    Add(key, tree^.right)
  else
    Write('has a left child: ', tree^.left <> nil, ' ');
end;

procedure Show(tree: PNode);
begin
  if tree = nil then Exit;
  Show(tree^.left); Write(tree^.key, ' '); Show(tree^.right);
end;

var
  root: PNode;
begin
  Add(5, root);
  Add(2, root); Add(8, root); Add(3, root); Add(7, root); Add(5, root);
  Show(root); WriteLn;
end.
