{$mode objfpc}{$H+}
uses {$ifdef unix}CThreads,{$endif} SysUtils, Classes;

type
  THandlers = class
    procedure Executed(Sender: TObject);
    procedure Forgive(Reader: TReader; const Message: string; var Handled: Boolean);
  end;

  TPart = class(TComponent)
    procedure Loaded; override;
  end;

var
  Done: Boolean;

procedure THandlers.Executed(Sender: TObject);
begin
  WriteLn('executed ', Sender.ClassName);
end;

procedure THandlers.Forgive(Reader: TReader; const Message: string; var Handled: Boolean);
begin
  WriteLn('forgiven');
  Handled := True;
end;

procedure TPart.Loaded;
begin
  WriteLn('loaded ', Name);
end;

procedure Scan(const Source: string);
var
  Parser: TParser;
begin
  try
    Parser := TParser.Create(TStringStream.Create(Source));
    while Parser.Token <> toEOF do
    begin
      Write(Ord(Parser.Token), '<', Parser.TokenString, '>', Parser.SourceLine, ' ');
      Parser.NextToken;
    end;
    Parser.CheckToken(toSymbol);
  except
    on E: EParserError do
      WriteLn(Copy(E.Message, 1, Pos('(', E.Message)));
  end;
end;

procedure Work(Data: Pointer; Report: TThreadReportStatus);
begin
  Report('half');
end;

procedure ShowStatus(Sender: TThread; Data: Pointer; const Status: string);
begin
  WriteLn(Status);
end;

procedure Finished(Sender: TObject; Data: Pointer);
begin
  Done := True;
end;

var
  Handlers: THandlers;
  Action: TBasicAction;
  Link: TBasicActionLink;
  Binary: TMemoryStream;
  Reader: TReader;
  Part: TComponent;
  Lines: TStringStream;
begin
  Scan('a.b _c1 = -12 $1F 1.5 1e3 2s 3.5c -x'#10' ''it''''s''#65''z'' (+)');
  Scan('''ab');
  Scan('$');

  Handlers := THandlers.Create;
  Action := TBasicAction.Create(nil);
  Link := TBasicActionLink.Create(nil);
  Link.Action := Action;
  WriteLn(Link.Execute);
  Action.OnExecute := @Handlers.Executed;
  Done := Link.Execute;
  WriteLn((Action as IInterfaceComponentReference).GetComponent = Action);
  Action.Free;
  WriteLn(Done, Link.Action = nil);

  RegisterClass(TPart);
  Binary := TMemoryStream.Create;
  ObjectTextToBinary(TStringStream.Create('object A: TPart Gone = (1 2) end'), Binary);
  Binary.Position := 0;
  Reader := TReader.Create(Binary, 256);
  Reader.OnError := @Handlers.Forgive;
  BeginGlobalLoading;
  Reader.ReadRootComponent(nil);
  WriteLn('read');
  NotifyGlobalLoading;
  EndGlobalLoading;

  Part := TPart.Create(nil);
  TComponent.Create(Part).Name := 'Child';
  Binary.Clear;
  ObjectTextToBinary(TStringStream.Create(
    'inherited B: TPart inherited Child: TComponent [2] Tag = 5 end end'), Binary);
  Binary.Position := 0;
  Binary.ReadComponent(Part);
  WriteLn(Part.ComponentCount);
  Binary.Position := 0;
  Lines := TStringStream.Create('');
  ObjectBinaryToText(Binary, Lines);
  Write(Lines.DataString);

  Done := False;
  TThread.ExecuteInThread(@Work, @ShowStatus, nil, @Finished);
  while not Done do
    CheckSynchronize(10);
end.
// jvm only
