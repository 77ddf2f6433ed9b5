{ Turbo Pascal's screen and keyboard, on a terminal that understands ANSI sequences. }
unit Crt;

{$mode objfpc}{$H+}{$I-}

interface

const
  Black = 0;
  Blue = 1;
  Green = 2;
  Cyan = 3;
  Red = 4;
  Magenta = 5;
  Brown = 6;
  LightGray = 7;
  DarkGray = 8;
  LightBlue = 9;
  LightGreen = 10;
  LightCyan = 11;
  LightRed = 12;
  LightMagenta = 13;
  Yellow = 14;
  White = 15;
  Blink = 128;

var
  TextAttr: Byte = LightGray;
  CheckBreak, CheckEOF, CheckSnow, DirectVideo: Boolean;
  ScreenWidth: LongInt = 80;
  ScreenHeight: LongInt = 25;

{ Clears the screen and moves to its top left. }
procedure ClrScr;
{ Clears the rest of the line. }
procedure ClrEol;
{ Inserts or deletes the line that the cursor is in. }
procedure InsLine;
procedure DelLine;
{ Moves the cursor. The top left is (1, 1). }
procedure GotoXY(X, Y: Byte);
{ Shows or hides the cursor. }
procedure CursorOn;
procedure CursorOff;
{ Sets the colour of what is written next. }
procedure TextColor(Colour: Byte);
procedure TextBackground(Colour: Byte);
procedure HighVideo;
procedure LowVideo;
procedure NormVideo;
{ Pauses. }
procedure Delay(Milliseconds: LongWord);
{ Makes a file stand for the screen and the keyboard. }
procedure AssignCrt(var F: Text);
{ Whether ReadKey has a key ready. The terminal passes keys on at the end of each line. }
function KeyPressed: Boolean;
{ The next key. Enter gives #13. }
function ReadKey: AnsiChar;
{ A terminal has no tone generator, so these are silent. }
procedure Sound(Hertz: Word);
procedure NoSound;
{ Where the cursor is. }
function WhereX: Byte;
function WhereY: Byte;

implementation

uses
  SysUtils;

type
  JIKeyboard = class external 'java.io' name 'InputStream' (JLObject)
    function available: LongInt;
  end;

  JLKeyboardOwner = class external 'java.lang' name 'System' (JLObject)
    class var keyboard: JIKeyboard; external name 'in';
  end;

  { Passes Output on, and follows the cursor. }
  TScreen = class(TFpcDevice)
    function Write(Bytes: TJByteArray; Start, Count: LongInt): Boolean; override;
  end;

var
  ColoursChanged: Boolean;
  CursorX: LongInt = 1;
  CursorY: LongInt = 1;

function TScreen.Write(Bytes: TJByteArray; Start, Count: LongInt): Boolean;
var
  I: LongInt;
begin
  for I := Start to Start + Count - 1 do
  begin
    case Chr(Bytes[I]) of
      #8: Dec(CursorX, Ord(CursorX > 1));
      #13: CursorX := 1;
      ' '..#$7E, #$C0..#$FF: Inc(CursorX);
    end;
    if (Bytes[I] = 10) or (CursorX > ScreenWidth) then
    begin
      CursorX := 1;
      Inc(CursorY, Ord(CursorY < ScreenHeight));
    end;
  end;
  Result := fpcDevice(StdOutputHandle).Write(Bytes, Start, Count);
end;

procedure Send(const Command: AnsiString);
begin
  Write(StdOut, #27'[', Command);
  Flush(StdOut);
end;

procedure SetAttribute(Value: Byte);
const
  { The terminal numbers its colours red, green, blue where the PC has blue, green, red. }
  Codes: array[0..7] of AnsiChar = '04261537';
begin
  TextAttr := Value;
  ColoursChanged := True;
  Send('0;' + BoolToStr(Value and Blink <> 0, '5;', '') + BoolToStr(Value and 8 <> 0, '9', '3') +
    Codes[Value and 7] + BoolToStr(Value and $70 <> 0, ';4' + Codes[Value shr 4 and 7], '') + 'm');
end;

procedure ClrScr;
begin
  Send('2J');
  GotoXY(1, 1);
end;

procedure ClrEol;
begin
  Send('K');
end;

procedure InsLine;
begin
  Send('L');
end;

procedure DelLine;
begin
  Send('M');
end;

procedure GotoXY(X, Y: Byte);
begin
  CursorX := X;
  CursorY := Y;
  Send(IntToStr(Y) + ';' + IntToStr(X) + 'H');
end;

procedure CursorOn;
begin
  Send('?25h');
end;

procedure CursorOff;
begin
  Send('?25l');
end;

procedure TextColor(Colour: Byte);
begin
  SetAttribute(TextAttr and $70 or Colour and $8F);
end;

procedure TextBackground(Colour: Byte);
begin
  SetAttribute(TextAttr and $8F or (Colour and 7) shl 4);
end;

procedure HighVideo;
begin
  SetAttribute(TextAttr or 8);
end;

procedure LowVideo;
begin
  SetAttribute(TextAttr and $F7);
end;

procedure NormVideo;
begin
  SetAttribute(LightGray);
end;

procedure Delay(Milliseconds: LongWord);
begin
  Sleep(Milliseconds);
end;

procedure AssignCrt(var F: Text);
begin
  Assign(F, '');
end;

function KeyPressed: Boolean;
begin
  Result := (fpcBufferedCount(Input) > 0) or (JLKeyboardOwner.keyboard.available > 0);
end;

function ReadKey: AnsiChar;
begin
  Read(Result);
  if Result = #10 then
    Result := #13;
end;

procedure Sound(Hertz: Word);
begin
end;

procedure NoSound;
begin
end;

function WhereX: Byte;
begin
  Result := CursorX;
end;

function WhereY: Byte;
begin
  Result := CursorY;
end;

initialization
  Flush(Output);
  fpcAttachText(Output, fpcAddDevice(TScreen.Create), fmOutput, True);
finalization
  if ColoursChanged then
    Send('0m');
end.
