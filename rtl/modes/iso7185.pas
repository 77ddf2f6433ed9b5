{ Used implicitly in the modes iso and extendedpascal. }
unit Iso7185;

{$mode objfpc}{$H+}{$I-}

interface

const
  MaxInt = MaxLongInt;

type
  Integer = LongInt;

{ Opens a file for writing. One without a name is a scratch file. }
procedure Rewrite(var F: Text); overload; iocheck;
procedure Rewrite(var F: TypedFile; Size: LongInt); overload; iocheck;
procedure Rewrite(var F: Text; const Name: AnsiString); overload; iocheck;
procedure Rewrite(var F: TypedFile; const Name: AnsiString; Size: LongInt); overload; iocheck;
{ Opens the file with a name for reading. }
procedure Reset(var F: Text; const Name: AnsiString); overload; iocheck;
procedure Reset(var F: TypedFile; const Name: AnsiString; Size: LongInt); overload; iocheck;
{ Starts a new page. }
procedure Page(var F: Text); overload; iocheck;
procedure Page; overload; iocheck;
{ Moves to the next item. }
procedure Get(var F: Text); overload; iocheck;
procedure Get; overload; iocheck;
procedure Get(var F: TypedFile); overload; iocheck;
{ Writes the buffer variable. }
procedure Put(var F: Text); overload; iocheck;
procedure Put; overload; iocheck;
procedure Put(var F: TypedFile); overload; iocheck;
{ The nearest integer, a half going away from zero. }
function Round(X: Double): Int64;

implementation

var
  { Files that the program did not name. They are deleted when it ends. }
  ScratchNames: array of AnsiString;

function ScratchName: AnsiString;
begin
  repeat
    Result := AnsiString(UnicodeString(JLSystem.getProperty('java.io.tmpdir'))) + '/pasjvm-' +
      HexStr(JLSystem.nanoTime, 16) + '.tmp';
  until not fpcResolvePath(Result).exists;
  SetLength(ScratchNames, Length(ScratchNames) + 1);
  ScratchNames[High(ScratchNames)] := Result;
end;

procedure Rewrite(var F: Text);
begin
  if TextRec(F).Mode = 0 then
    Assign(F, ScratchName);
  System.Rewrite(F);
end;

procedure Rewrite(var F: TypedFile; Size: LongInt);
begin
  if FileRec(F).Mode = 0 then
    Assign(F, ScratchName);
  System.Rewrite(F, Size);
end;

procedure Rewrite(var F: Text; const Name: AnsiString);
begin
  Assign(F, Name);
  System.Rewrite(F);
end;

procedure Reset(var F: Text; const Name: AnsiString);
begin
  Assign(F, Name);
  System.Reset(F);
end;

procedure Page(var F: Text);
begin
  Write(F, #12);
end;

procedure Page;
begin
  Page(Output);
end;

procedure Get(var F: Text);
begin
  fpcReadIsoChar(F);
end;

procedure Get;
begin
  Get(Input);
end;

procedure Get(var F: TypedFile);
begin
  Seek(F, FilePos(F) + 1);
end;

procedure Put(var F: Text);
begin
  Write(F, TextRec(F).Window);
end;

procedure Put;
begin
  Put(Output);
end;

procedure Put(var F: TypedFile);
begin
  fpcWriteTyped(F, fpcTypedBuffer(F)^);
end;

procedure Reset(var F: TypedFile; const Name: AnsiString; Size: LongInt);
begin
  Assign(F, Name);
  System.Reset(F, Size);
end;

procedure Rewrite(var F: TypedFile; const Name: AnsiString; Size: LongInt);
begin
  Assign(F, Name);
  System.Rewrite(F, Size);
end;

function Round(X: Double): Int64;
begin
  if X < 0 then
    Exit(Trunc(X - 0.5));
  Result := Trunc(X + 0.5);
end;

procedure DeleteScratchFiles;
var
  I: LongInt;
begin
  for I := 0 to High(ScratchNames) do
    fpcDeleteFile(ScratchNames[I]);
end;

finalization
  DeleteScratchFiles;
end.
