{ System, Runtime and ProcessHandle: the process and its surroundings. }
unit LangSystem;

{$I settings.inc}{$namespace java.lang}

interface

uses IoStreams, IoFileStreams, IoPrintStreams, UtilMaps;

type
  JSystem = class(JLObject)
    class var &in: JInputStream;
    class var &out, err: JPrintStream;
    class constructor Create;
    class procedure setIn(Stream: JInputStream); static;
    class procedure setOut(Stream: JPrintStream); static;
    class procedure setErr(Stream: JPrintStream); static;
    class function console: JConsole; static;
    class procedure arraycopy(Source: JLObject; SourceStart: Integer; Target: JLObject; TargetStart,
      Count: Integer); static;
    class function identityHashCode(Value: JLObject): Integer; static;
    class function currentTimeMillis: Int64; static;
    class function nanoTime: Int64; static;
    class function getenv(Name: JLString): JLString; static;
    class function getenv: IMap; static;
    class function getProperty(Name: JLString): JLString; static;
    class function getProperty(Name, Fallback: JLString): JLString; static;
    class function lineSeparator: JLString; static;
    class procedure gc; static;
    class procedure exit(Status: Integer); static;
  end;

  JRuntime = class(JLObject)
    class function getRuntime: JRuntime; static;
    { There is one thread. }
    function availableProcessors: Integer; virtual;
    function totalMemory: Int64; virtual;
    function freeMemory: Int64; virtual;
    function maxMemory: Int64; virtual;
    procedure gc; virtual;
    procedure exit(Status: Integer); virtual;
    procedure halt(Status: Integer); virtual;
  end;

  IProcessHandle = class(JLObject)
    class function current: IProcessHandle; static;
    function pid: Int64; virtual; abstract;
  end;

implementation

uses Natives, Basics, Utf8, UtilHashMaps;

type
  TOwnProcess = class(IProcessHandle)
    function pid: Int64; override;
  end;

var
  OnlyRuntime: JRuntime;

function Variable(Index: Integer): JLString;
begin
  Result := Decoded(Native.environment(Index));
end;

function StandardProperty(Name: JLString): JLString;
const
  Fixed: array[0..9] of JLString = ('line.separator', #10, 'file.separator', '/',
    'path.separator', ':', 'file.encoding', 'UTF-8', 'java.io.tmpdir', '/tmp');
var
  I: Integer;
begin
  for I := 0 to High(Fixed) div 2 do
    if Name.equals(Fixed[2 * I]) then
      Exit(Fixed[2 * I + 1]);
  if Name.equals(JLString('user.dir')) then
    Result := Decoded(Native.currentDirectory)
  else if Name.equals(JLString('user.home')) then
    Result := JSystem.getenv('HOME')
  else if Name.equals(JLString('user.name')) then
    Result := JSystem.getenv('USER')
  else
    Result := nil;
end;

class constructor JSystem.Create;
begin
  &in := JBufferedInputStream.Create(JFileInputStream.Create(JFileDescriptor.Create(0)));
  &out := JPrintStream.Create(JFileOutputStream.Create(JFileDescriptor.Create(1)));
  err := JPrintStream.Create(JFileOutputStream.Create(JFileDescriptor.Create(2)));
end;

class procedure JSystem.setIn(Stream: JInputStream);
begin
  &in := Stream;
end;

class procedure JSystem.setOut(Stream: JPrintStream);
begin
  &out := Stream;
end;

class procedure JSystem.setErr(Stream: JPrintStream);
begin
  err := Stream;
end;

class function JSystem.console: JConsole;
begin
  Result := nil;
  if Native.isTerminal(0) and Native.isTerminal(1) then
    Result := JConsole.Create;
end;

class procedure JSystem.arraycopy(Source: JLObject; SourceStart: Integer; Target: JLObject;
  TargetStart, Count: Integer);
begin
  CopyItems(Source, SourceStart, Target, TargetStart, Count);
end;

class function JSystem.identityHashCode(Value: JLObject): Integer;
begin
  if Value = nil then Result := 0 else Result := Native.identityHash(Value);
end;

class function JSystem.currentTimeMillis: Int64;
begin
  Result := Native.currentMillis;
end;

class function JSystem.nanoTime: Int64;
begin
  Result := Native.nanoTime;
end;

class function JSystem.getenv(Name: JLString): JLString;
var
  Start: JLString;
  I: Integer;
begin
  Start := Name.concat('=');
  Result := nil;
  I := 0;
  while (Result = nil) and (Native.environment(I) <> nil) do
  begin
    if Variable(I).startsWith(Start) then
      Result := Variable(I).substring(Start.length);
    Inc(I);
  end;
end;

class function JSystem.getenv: IMap;
var
  Entry: JLString;
  I, Sign: Integer;
begin
  Result := JHashMap.Create;
  I := 0;
  while Native.environment(I) <> nil do
  begin
    Entry := Variable(I);
    Sign := Entry.indexOf(Ord('='), 0);
    if Sign >= 0 then
      Result.putIfAbsent(Entry.substring(0, Sign), Entry.substring(Sign + 1));
    Inc(I);
  end;
end;

class function JSystem.getProperty(Name: JLString): JLString;
begin
  Result := StandardProperty(Name);
end;

class function JSystem.getProperty(Name, Fallback: JLString): JLString;
begin
  Result := getProperty(Name);
  if Result = nil then
    Result := Fallback;
end;

class function JSystem.lineSeparator: JLString;
begin
  Result := #10;
end;

class procedure JSystem.gc;
begin
  Native.collect;
end;

class procedure JSystem.exit(Status: Integer);
begin
  Native.exit(Status);
end;

class function JRuntime.getRuntime: JRuntime;
begin
  if OnlyRuntime = nil then
    OnlyRuntime := JRuntime.Create;
  Result := OnlyRuntime;
end;

function JRuntime.availableProcessors: Integer;
begin
  Result := 1;
end;

function JRuntime.totalMemory: Int64;
begin
  Result := Native.heapSize;
end;

function JRuntime.freeMemory: Int64;
begin
  Result := Native.freeMemory;
end;

function JRuntime.maxMemory: Int64;
begin
  Result := High(Int64);
end;

procedure JRuntime.gc;
begin
  Native.collect;
end;

procedure JRuntime.exit(Status: Integer);
begin
  Native.exit(Status);
end;

procedure JRuntime.halt(Status: Integer);
begin
  Native.exit(Status);
end;

class function IProcessHandle.current: IProcessHandle;
begin
  Result := TOwnProcess.Create;
end;

function TOwnProcess.pid: Int64;
begin
  Result := Native.processId;
end;

end.
