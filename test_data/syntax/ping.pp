unit Ping;
interface
uses Pong; // error: circular-units
{$if declared(Back)} const Forth = 1; {$endif}
implementation
end.
