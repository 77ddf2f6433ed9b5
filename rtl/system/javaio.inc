{ The parts of java.io that files stand on. }

type
  JIFileDescriptor = class external 'java.io' name 'FileDescriptor' (JLObject)
    procedure sync;
  end;

  JIInputStream = class external 'java.io' name 'InputStream' (JLObject)
    function read(bytes: TJByteArray; start, count: LongInt): LongInt;
    procedure close;
  end;

  JIOutputStream = class external 'java.io' name 'OutputStream' (JLObject)
    procedure write(bytes: TJByteArray; start, count: LongInt);
    procedure close;
  end;

  JIPrintStream = class external 'java.io' name 'PrintStream' (JIOutputStream)
    function checkError: Boolean;
  end;

  JIFileInputStream = class external 'java.io' name 'FileInputStream' (JIInputStream)
    constructor Create(path: JIFile);
  end;

  JIFileOutputStream = class external 'java.io' name 'FileOutputStream' (JIOutputStream)
    constructor Create(path: JIFile; append: Boolean);
  end;

  JIRandomAccessFile = class external 'java.io' name 'RandomAccessFile' (JLObject)
    constructor Create(path: JIFile; mode: UnicodeString);
    function read(bytes: TJByteArray; start, count: LongInt): LongInt;
    procedure write(bytes: TJByteArray; start, count: LongInt);
    function getFilePointer: Int64;
    procedure seek(position: Int64);
    function length: Int64;
    procedure setLength(size: Int64);
    function getFD: JIFileDescriptor;
    procedure close;
  end;

  JIConsole = class external 'java.io' name 'Console' (JLObject)
  end;

  JIIOException = class external 'java.io' name 'IOException' (JLException)
  end;

  JLStandardStreams = class external 'java.lang' name 'System' (JLObject)
    class var input: JIInputStream; external name 'in';
    class var output: JIPrintStream; external name 'out';
    class var error: JIPrintStream; external name 'err';
    class function console: JIConsole; static;
  end;
