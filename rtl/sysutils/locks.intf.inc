{ Locks for readers and writers. }

type
  IReadWriteSync = interface
    ['{7B108C52-1D8F-4CDB-9CDF-57E071193D3F}']
    procedure BeginRead;
    procedure EndRead;
    function BeginWrite: Boolean;
    procedure EndWrite;
  end;

  { Admits one thread at a time, whether it reads or writes. }
  TSimpleRWSync = class(TInterfacedObject, IReadWriteSync)
  private
    FSection: TRTLCriticalSection;
  public
    constructor Create; virtual;
    procedure BeginRead;
    procedure EndRead;
    function BeginWrite: Boolean;
    procedure EndWrite;
  end;

  TMultiReadExclusiveWriteSynchronizer = class(TSimpleRWSync)
  end;

  TMREWException = class(Exception);
