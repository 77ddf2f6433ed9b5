{ Opening and closing text files, and their buffers. }

const
  LineEnding = #10;
  sLineBreak = LineEnding;
  TextRecBufSize = 256;
  fmClosed = $D7B0;
  fmInput = $D7B1;
  fmOutput = $D7B2;
  fmInOut = $D7B3;
  fmAppend = $D7B4;

type
  TTextLineBreakStyle = (tlbsLF, tlbsCRLF, tlbsCR);

  { The bytes between a text file and its device. }
  TFpcTextBuffer = class
  private
    { Nil for the text of a string, which Bytes holds whole. }
    Device: TFpcDevice;
    Bytes: TJByteArray;
    Position, Limit: LongInt;
    { Whether every Write statement is passed on at once. }
    Eager: Boolean;
    { The list of buffers that are flushed when the program ends. }
    Previous, Next: TFpcTextBuffer;
  end;

  { What a variable of type Text holds. }
  TextRec = record
    Handle: THandle;
    Mode: LongInt;
    Name: RawByteString;
    LineEnd: AnsiString;
    CodePage: TSystemCodePage;
    Buffer: TFpcTextBuffer;
    { The buffer variable of ISO Pascal. }
    Window: AnsiChar;
  end;

  TextBuf = array[0..TextRecBufSize - 1] of AnsiChar;
  TTextBuf = TextBuf;
  TextFile = Text;
  PText = ^Text;

const
  { Whether #26 ends a text file. }
  CtrlZMarksEOF: Boolean = False;
  DefaultTextLineBreakStyle: TTextLineBreakStyle = tlbsLF;

var
  Input, Output, ErrOutput, StdOut, StdErr: Text;

{ Writes out what Output and StdErr hold. }
procedure SysFlushStdIO;
{ Names a text file. An empty name stands for the console. }
procedure Assign(out F: Text; const Name: RawByteString); overload;
{ Flushes and closes a text file. }
procedure Close(var F: Text); iocheck;
{ Opens an assigned text file on a handle. Mode is fmInput or fmOutput; Eager flushes each Write. }
procedure fpcAttachText(var F: Text; Handle: THandle; Mode: LongInt; Eager: Boolean = False);
{ Opens a text file for reading. }
procedure Reset(var F: Text); iocheck;
{ Creates or empties a text file, and opens it for writing. }
procedure Rewrite(var F: Text); iocheck;
{ Opens a text file for writing at its end. }
procedure Append(var F: Text); iocheck;
{ Writes out what a text file has buffered. }
procedure Flush(var F: Text); iocheck;
{ Deletes a closed file. }
procedure Erase(var F: Text); iocheck;
{ Renames a closed file. }
procedure Rename(var F: Text; const Name: RawByteString); overload; iocheck;
{ Has no effect: every text file has a large buffer of its own. }
procedure SetTextBuf(var F: Text; var Buffer; Size: SizeInt = 0);
{ Sets what WriteLn ends a line with. }
procedure SetTextLineEnding(var F: Text; const Ending: AnsiString);
{ The code page of a file's text. }
function GetTextCodePage(var F: Text): TSystemCodePage;
{ Sets the code page to which written strings are converted. }
procedure SetTextCodePage(var F: Text; CodePage: TSystemCodePage);
{ Opens a file whose text fpcTakeString returns. }
procedure fpcOpenStringOutput(var F: Text);
function fpcTakeString(var F: Text): AnsiString;
{ Opens a file that reads the text of S. }
procedure fpcOpenStringInput(var F: Text; const S: AnsiString);
