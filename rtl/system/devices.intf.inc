{ What files are read from and written to, and the handles that name them. }

const
  UnusedHandle = -1;
  StdInputHandle = 0;
  StdOutputHandle = 1;
  StdErrorHandle = 2;

type
  { A source or sink of bytes. A failure gives -1 or False and sets fpcLastOSError. }
  TFpcDevice = class
  public
    { Returns the number of bytes read, which is 0 at the end. }
    function Read(Bytes: TJByteArray; Start, Count: LongInt): LongInt; virtual;
    function Write(Bytes: TJByteArray; Start, Count: LongInt): Boolean; virtual;
    function Close: Boolean; virtual;
    function Position: Int64; virtual;
    function Size: Int64; virtual;
    function Seek(NewPosition: Int64): Boolean; virtual;
    function Resize(NewSize: Int64): Boolean; virtual;
    { Waits until what was written is on the disk. }
    function Sync: Boolean; virtual;
    { The file that was opened for random access, or nil. }
    function Path: JIFile; virtual;
  end;

{ Gives a device the lowest free handle. }
function fpcAddDevice(Device: TFpcDevice): THandle;
{ The device behind a handle. One that is not open fails whatever it is asked. }
function fpcDevice(Handle: THandle): TFpcDevice;
{ Closes a device, unless it is the console. }
function fpcCloseHandle(Handle: THandle): Boolean;
{ Opens a file for random access, or returns UnusedHandle. Emptying it also creates it. }
function fpcOpenFile(const Name: RawByteString; Writable, Emptied: Boolean): THandle;
{ Reads up to Count bytes and returns their number, or -1. }
function fpcReadHandle(Handle: THandle; var Buffer; Count: LongInt): LongInt;
{ Writes Count bytes and returns their number, or -1. }
function fpcWriteHandle(Handle: THandle; const Buffer; Count: LongInt): LongInt;
