{ Iterators, and how they fail. }
unit UtilIteration;

{$I settings.inc}{$namespace java.util}

interface

uses LangThrowables, UtilFunctions;

type
  JNoSuchElementException = class(JRuntimeException) end;
  JConcurrentModificationException = class(JRuntimeException) end;

  IIterator = class(JLObject)
    function hasNext: Boolean; virtual; abstract;
    function next: JLObject; virtual; abstract;
    procedure remove; virtual;
    procedure forEachRemaining(Action: IConsumer); virtual;
  end;

  IListIterator = class(IIterator)
    function hasPrevious: Boolean; virtual; abstract;
    function previous: JLObject; virtual; abstract;
    function nextIndex: Integer; virtual; abstract;
    function previousIndex: Integer; virtual;
    procedure &set(Item: JLObject); virtual; abstract;
    procedure add(Item: JLObject); virtual; abstract;
  end;

function IteratorOf(Items: JLObject): IIterator;
procedure CheckPresent(IsPresent: Boolean);
{ For a change through an iterator, which needs an item to apply to. }
procedure CheckCurrent(HasCurrent: Boolean);
{ Takes the counts of a collection's changes: those that an iterator knows of, and all. }
procedure CheckUnchanged(Known, Actual: Integer);

implementation

uses LangIterables;

procedure IIterator.remove;
begin
  raise JUnsupportedOperationException.Create('remove');
end;

procedure IIterator.forEachRemaining(Action: IConsumer);
begin
  while hasNext do
    Action.accept(next);
end;

function IListIterator.previousIndex: Integer;
begin
  Result := nextIndex - 1;
end;

function IteratorOf(Items: JLObject): IIterator;
begin
  Result := IIterable(Items).iterator;
end;

procedure CheckPresent(IsPresent: Boolean);
begin
  if not IsPresent then
    raise JNoSuchElementException.Create;
end;

procedure CheckCurrent(HasCurrent: Boolean);
begin
  if not HasCurrent then
    raise JIllegalStateException.Create;
end;

procedure CheckUnchanged(Known, Actual: Integer);
begin
  if Known <> Actual then
    raise JConcurrentModificationException.Create;
end;

end.
