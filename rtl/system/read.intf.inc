{ What Read and ReadLn expand to, and the tests for the end of a line or a file. }

{ Whether a text file has been read to its end. }
function Eof(var F: Text): Boolean; overload; iocheck;
function Eof: Boolean; overload; iocheck;
{ Whether the current line has been read to its end. }
function Eoln(var F: Text): Boolean; overload; iocheck;
function Eoln: Boolean; overload; iocheck;
{ Skips white space and tells whether the file ends there. }
function SeekEof(var F: Text): Boolean; overload; iocheck;
function SeekEof: Boolean; overload; iocheck;
{ Skips spaces and tabs and tells whether the line ends there. }
function SeekEoln(var F: Text): Boolean; overload; iocheck;
function SeekEoln: Boolean; overload; iocheck;
function fpcReadChar(var F: Text): AnsiChar;
{ Reads the bytes of one character. }
function fpcReadWideChar(var F: Text): WideChar;
function fpcReadString(var F: Text; Limit: LongInt): AnsiString;
procedure fpcReadLine(var F: Text);
{ A Read statement leaves nothing to finish. }
procedure fpcReadEnd(var F: Text);
{ The end of a line reads as a space. }
function fpcReadIsoChar(var F: Text): AnsiChar;
function fpcReadInteger(var F: Text): Int64;
function fpcReadUnsigned(var F: Text): QWord;
function fpcReadReal(var F: Text): Double;
{ A number ends at the first character that cannot continue it. }
function fpcReadIsoInteger(var F: Text): Int64;
function fpcReadIsoReal(var F: Text): Double;
{ The position in Names of the name that is read. }
function fpcReadEnum(var F: Text; const Names: array of AnsiString): LongInt;
{ The number of bytes that can be read without asking the device. }
function fpcBufferedCount(var F: Text): LongInt;
