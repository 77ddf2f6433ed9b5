unit Pong;
interface
uses Ping; // error: circular-units
{$if declared(Forth)} const Back = 1; {$endif}
implementation
end.
