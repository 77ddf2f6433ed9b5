program delegation_twice;
{$mode objfpc}{$interfaces corba}
type
  IGreeter = interface
    procedure Greet;
  end;
  TVoice = class(IGreeter)
    procedure Greet;
  end;
  TAgent = class(IGreeter)
    FVoice: TVoice;
    property Voice: TVoice read FVoice implements IGreeter;
  end;
  TOffice = class(IGreeter)
    FAgent: TAgent;
    property Agent: TAgent read FAgent implements IGreeter;
  end;

procedure TVoice.Greet;
begin
  WriteLn('hello');
end;

var
  Office: TOffice;
  Greeter: IGreeter;
begin
  Office := TOffice.Create;
  Office.FAgent := TAgent.Create;
  Office.FAgent.FVoice := TVoice.Create;
  Greeter := Office;
  Greeter.Greet;
end.
