// jvm only
{ Data modules that load their form files, and are stored against an ancestor. }
{$mode objfpc}{$H+}
uses
  SysUtils, Classes;

{$R tools.lfm}
{$R more_tools.lfm}

type
  TGadget = class(TComponent)
  private
    FSize: LongInt;
    FNote: string;
    FExtra: Variant;
    FPartner: TGadget;
    FOnUse: TNotifyEvent;
  protected
    procedure Loaded; override;
  published
    property Size: LongInt read FSize write FSize default 0;
    property Note: string read FNote write FNote nodefault;
    property Extra: Variant read FExtra write FExtra;
    property Partner: TGadget read FPartner write FPartner;
    property OnUse: TNotifyEvent read FOnUse write FOnUse;
  end;

  TTools = class(TDataModule)
    First, Second: TGadget;
    procedure Created(Sender: TObject);
    procedure Used(Sender: TObject);
  end;

  TMoreTools = class(TTools)
    Third: TGadget;
  end;

  TFormless = class(TDataModule)
  end;

procedure TGadget.Loaded;
begin
  inherited Loaded;
  WriteLn('loaded ', Name, ' ', Size);
end;

procedure TTools.Created(Sender: TObject);
begin
  WriteLn('created ', Name);
end;

procedure TTools.Used(Sender: TObject);
begin
  WriteLn('used ', TGadget(Sender).Partner.Name, ' ', TGadget(Sender).Extra);
end;

procedure Show(Instance, Ancestor: TComponent);
var
  Binary, Text: TStringStream;
begin
  Binary := TStringStream.Create('');
  Text := TStringStream.Create('');
  Binary.WriteDescendent(Instance, Ancestor);
  Binary.Position := 0;
  ObjectBinaryToText(Binary, Text);
  Write(Text.DataString);
end;

procedure Load(const Form: string);
var
  Binary: TMemoryStream;
begin
  Binary := TMemoryStream.Create;
  ObjectTextToBinary(TStringStream.Create(Form), Binary);
  Binary.Position := 0;
  try
    Binary.ReadComponent(TTools.CreateNew(nil));
  except
    on E: Exception do
      WriteLn(E.ClassName, ': ', E.Message);
  end;
end;

var
  Tools: TTools;
  More: TMoreTools;
begin
  Tools := TTools.Create(nil);
  Tools.First.OnUse(Tools.First);
  Show(Tools, nil);
  More := TMoreTools.Create(nil);
  More.First.Partner := nil;
  More.First.OnUse := nil;
  Show(More, Tools);
  More.Third.Free;
  WriteLn(More.Third = nil);
  Load('object A: TTools object B: TGadget Weight = 1 end end');
  Load('object A: TTools object B: TGadget Size = ''big'' end end');
  Load('object A: TTools object B: TUnknown end end');
  Load('object A: TTools inherited B: TGadget end end');
  try
    TFormless.Create(nil);
  except
    on E: Exception do
      WriteLn(E.ClassName, ': ', E.Message);
  end;
end.
