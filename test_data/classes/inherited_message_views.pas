{ A bare `inherited` passes the message on, whatever record the ancestor's handler takes it for. }
{$mode delphi}
type
  TMessage = record
    Id: Cardinal;
    First, Outcome: LongInt;
  end;
  TSizeMessage = record
    Id: Cardinal;
    Width, Height: Word;
    Outcome: LongInt;
  end;
  TControl = class
    procedure Changed(var Message: TMessage); message 5;
  end;
  TPanel = class(TControl)
    procedure Resized(var Message: TSizeMessage); message 5;
  end;

procedure TControl.Changed(var Message: TMessage);
begin
  WriteLn('control ', Message.First);
  Message.Outcome := 7;
end;

procedure TPanel.Resized(var Message: TSizeMessage);
begin
  Message.Height := 2;
  inherited;
  WriteLn('panel ', Message.Outcome);
end;

var
  Panel: TPanel;
  Size: TSizeMessage;
begin
  Panel := TPanel.Create;
  Size.Id := 5;
  Size.Width := 3;
  Panel.Dispatch(Size);
  Panel.Free;
end.
