{ Typed and untyped files. They are not buffered. }

type
  { What a variable of a type file or file of T holds. }
  FileRec = record
    Handle: THandle;
    Mode: LongInt;
    RecSize: SizeInt;
    Name: RawByteString;
    { The buffer variable of ISO Pascal, and the record that it was filled from. }
    Window: Pointer;
    WindowPosition: Int64;
  end;

const
  { How Reset opens a file: 0 to read, 1 to write, 2 for both. }
  FileMode: Byte = 2;

{ Names a file. An empty name stands for the console. }
procedure Assign(out F: file; const Name: RawByteString); overload;
procedure Assign(out F: TypedFile; const Name: RawByteString); overload;
{ Opens an existing file as FileMode says, with records of Size bytes. }
procedure Reset(var F: file; Size: LongInt = 128); overload; iocheck;
procedure Reset(var F: TypedFile; Size: LongInt); overload; iocheck;
{ Creates or empties a file and opens it, with records of Size bytes. }
procedure Rewrite(var F: file; Size: LongInt = 128); overload; iocheck;
procedure Rewrite(var F: TypedFile; Size: LongInt); overload; iocheck;
{ Closes a file. }
procedure Close(var F: file); iocheck;
{ Deletes a closed file. }
procedure Erase(var F: file); iocheck;
{ Renames a closed file. }
procedure Rename(var F: file; const Name: RawByteString); overload; iocheck;
{ The number of the next record, counted from 0. }
function FilePos(var F: file): Int64; iocheck;
{ The number of records. }
function FileSize(var F: file): Int64; iocheck;
{ Whether no record is left to read. }
function Eof(var F: file): Boolean; iocheck;
{ Moves to a record, counted from 0. }
procedure Seek(var F: file; Position: Int64); iocheck;
{ Cuts a file off at the current position. }
procedure Truncate(var F: file); iocheck;
{ Reads Count records. Fewer is an error, unless Done is there to receive their number. }
procedure BlockRead(var F: file; var Buffer; Count: Int64); overload; iocheck;
procedure BlockRead(var F: file; var Buffer; Count: Int64; var Done: Int64); overload; iocheck;
procedure BlockRead(var F: file; var Buffer; Count: LongInt; var Done: LongInt); overload; iocheck;
procedure BlockRead(var F: file; var Buffer; Count: LongWord; var Done: LongWord);
  overload; iocheck;
procedure BlockRead(var F: file; var Buffer; Count: Word; var Done: Word); overload; iocheck;
procedure BlockRead(var F: file; var Buffer; Count: Word; var Done: SmallInt); overload; iocheck;
{ Writes Count records. }
procedure BlockWrite(var F: file; const Buffer; Count: Int64); overload; iocheck;
procedure BlockWrite(var F: file; const Buffer; Count: Int64; var Done: Int64); overload; iocheck;
procedure BlockWrite(var F: file; const Buffer; Count: LongInt; var Done: LongInt);
  overload; iocheck;
procedure BlockWrite(var F: file; const Buffer; Count: LongWord; var Done: LongWord);
  overload; iocheck;
procedure BlockWrite(var F: file; const Buffer; Count: Word; var Done: Word); overload; iocheck;
procedure BlockWrite(var F: file; const Buffer; Count: Word; var Done: SmallInt); overload; iocheck;
{ What Read expands to on a typed file. }
procedure fpcReadTyped(var F: TypedFile; out Value);
{ What Write expands to on a typed file. }
procedure fpcWriteTyped(var F: TypedFile; const Value);
