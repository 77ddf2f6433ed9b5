{ Code has no addresses on the JVM, so back traces made of them are empty. }

type
  TBacktraceStrFunc = function(Address: CodePointer): ShortString;

const
  Max_Frame_Dump: Word = 8;

{ These return nil. }
function get_frame: Pointer;
function get_pc_addr: CodePointer;
function get_caller_frame(Frame: Pointer; Address: CodePointer = nil): Pointer;
function get_caller_addr(Frame: Pointer; Address: CodePointer = nil): CodePointer;
procedure get_caller_stackinfo(var Frame: Pointer; var Address: CodePointer);
{ Returns 0, the number of addresses stored. }
function CaptureBacktrace(Skipped, Count: SizeInt; Frames: PCodePointer): SizeInt;
{ An address as a line of a back trace. }
function SysBacktraceStr(Address: CodePointer): ShortString;
{ Writes the routines that are running, by name. }
procedure Dump_Stack(var F: Text; Frame: Pointer; Address: CodePointer = nil);
{ Writes where the exception being handled was raised, if it kept that. }
procedure DumpExceptionBacktrace(var F: Text);

const
  BacktraceStrFunc: TBacktraceStrFunc = @SysBacktraceStr;
