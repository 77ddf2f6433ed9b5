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
  { The modes of TextMode. }
  BW40 = 0;
  CO40 = 1;
  BW80 = 2;
  CO80 = 3;
  Mono = 7;
  Font8x8 = 256;
  C40 = CO40;
  C80 = CO80;

type
  TCrtCoord = 1..255;

var
  TextAttr: Byte = LightGray;
  CheckBreak, CheckEOF, CheckSnow, DirectVideo: Boolean;
  ScreenWidth: LongInt = 80;
  ScreenHeight: LongInt = 25;
  LastMode: Word = CO80;
  { The corners of the window, from 1. WindMin and WindMax hold them from 0, the row on top. }
  WindMinX: LongWord = 1;
  WindMinY: LongWord = 1;
  WindMaxX: LongWord = 80;
  WindMaxY: LongWord = 25;
  WindMin: Word = 0;
  WindMax: Word = $184F;

{ Confines what follows to a part of the screen, and moves to its top left. }
procedure Window(X1, Y1, X2, Y2: Byte);
{ Resets the window and the colours, and clears the screen. The terminal keeps its size. }
procedure TextMode(Mode: Word);
{ Clears the window and moves to its top left. }
procedure ClrScr;
{ Clears the rest of the line. }
procedure ClrEol;
{ Inserts or deletes the line that the cursor is in. }
procedure InsLine;
procedure DelLine;
{ Moves the cursor. The window's top left is (1, 1). }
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

function IsWholeScreen: Boolean;
begin
  Result := (WindMin = 0) and (WindMaxX >= ScreenWidth) and (WindMaxY >= ScreenHeight);
end;

procedure Send(const Command: AnsiString);
begin
  Write(StdOut, #27'[', Command);
  Flush(StdOut);
end;

procedure PlaceCursor;
begin
  Send(IntToStr(WindMinY + CursorY - 1) + ';' + IntToStr(WindMinX + CursorX - 1) + 'H');
end;

{ Tells whether a byte takes the cursor to the start of a line. }
function Advance(C: AnsiChar): Boolean;
begin
  case C of
    #8: Dec(CursorX, Ord(CursorX > 1));
    ' '..#$7E, #$C0..#$FF: Inc(CursorX);
  end;
  Result := (C in [#10, #13]) or (WindMinX + CursorX - 1 > WindMaxX);
  if Result then
    CursorX := 1;
end;

function TScreen.Write(Bytes: TJByteArray; Start, Count: LongInt): Boolean;
var
  Stop, I: LongInt;
  IsAtBottom: Boolean;
begin
  Stop := Start + Count;
  for I := Start to Stop - 1 do
    if Advance(Chr(Bytes[I])) then
    begin
      IsAtBottom := (Bytes[I] <> 13) and (WindMinY + CursorY > WindMaxY);
      Inc(CursorY, Ord((Bytes[I] <> 13) and not IsAtBottom));
      { The terminal breaks lines only at the edges of the screen. }
      if IsWholeScreen then
        Continue;
      fpcDevice(StdOutputHandle).Write(Bytes, Start, I - Start + Ord(Bytes[I] >= 32));
      Start := I + 1;
      if IsAtBottom then
        Send('S');
      PlaceCursor;
    end;
  Result := fpcDevice(StdOutputHandle).Write(Bytes, Start, Stop - Start);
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

procedure Window(X1, Y1, X2, Y2: Byte);
begin
  if (X1 < 1) or (Y1 < 1) or (X1 > X2) or (Y1 > Y2) or (X2 > ScreenWidth) or
    (Y2 > ScreenHeight) then
    Exit;
  WindMinX := X1;
  WindMinY := Y1;
  WindMaxX := X2;
  WindMaxY := Y2;
  WindMin := (Y1 - 1) shl 8 + X1 - 1;
  WindMax := (Y2 - 1) shl 8 + X2 - 1;
  if IsWholeScreen then
    Send('r')
  else
    Send(IntToStr(Y1) + ';' + IntToStr(Y2) + 'r');
  GotoXY(1, 1);
end;

procedure TextMode(Mode: Word);
begin
  LastMode := Mode;
  Window(1, 1, ScreenWidth, ScreenHeight);
  NormVideo;
  ClrScr;
end;

procedure ClrScr;
var
  Row: LongInt;
begin
  if IsWholeScreen then
    Send('2J')
  else
    for Row := 1 to WindMaxY - WindMinY + 1 do
    begin
      GotoXY(1, Row);
      ClrEol;
    end;
  GotoXY(1, 1);
end;

procedure ClrEol;
begin
  if IsWholeScreen then
    Send('K')
  else
    Send(IntToStr(WindMaxX - WindMinX + 2 - CursorX) + 'X');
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
  PlaceCursor;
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
  if not IsWholeScreen then
    Send('s'#27'[r'#27'[u');
  if ColoursChanged then
    Send('0m');
end.
