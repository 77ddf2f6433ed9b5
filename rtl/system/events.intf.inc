{ Signals that threads wait for. }

type
  PEventState = Pointer;
  PRTLEvent = PEventState;

{ Makes an event. Unless it is ManualReset, it wakes one thread and resets itself. }
function BasicEventCreate(Attributes: Pointer; ManualReset, InitialState: Boolean;
  const Name: AnsiString): PEventState;
procedure BasicEventDestroy(Event: PEventState);
procedure BasicEventSetEvent(Event: PEventState);
procedure BasicEventResetEvent(Event: PEventState);
{ Waits up to Timeout milliseconds. Returns 0 if the event was set, else 1. }
function BasicEventWaitFor(Timeout: LongWord; Event: PEventState): LongInt;
{ The same for an event that resets itself. }
function RTLEventCreate: PRTLEvent;
procedure RTLEventDestroy(Event: PRTLEvent);
procedure RTLEventSetEvent(Event: PRTLEvent);
procedure RTLEventResetEvent(Event: PRTLEvent);
procedure RTLEventWaitFor(Event: PRTLEvent); overload;
procedure RTLEventWaitFor(Event: PRTLEvent; Timeout: LongInt); overload;
