{ Iterable. }
unit LangIterables;

{$I settings.inc}{$namespace java.lang}

interface

uses UtilFunctions, UtilIteration;

type
  IIterable = class(JLObject)
    function iterator: IIterator; virtual; abstract;
    procedure forEach(Action: IConsumer); virtual;
  end;

implementation

procedure IIterable.forEach(Action: IConsumer);
begin
  iterator.forEachRemaining(Action);
end;

end.
