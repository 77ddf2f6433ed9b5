{$mode objfpc}{$H+}
uses
  Variants, Classes, TypInfo;
type
  TSide = (Port, Starboard);
  TSides = set of TSide;

  TBoat = class(TComponent)
  private
    FCrew: SmallInt;
    FCallSign: string;
    FPrice: Currency;
    FDraught: Double;
    FOars: TSides;
    FTender: TComponent;
    FOnSink: TNotifyEvent;
  protected
    procedure GetChildren(Proc: TGetChildProc; Root: TComponent); override;
  published
    procedure Sink(Sender: TObject);
    property Crew: SmallInt read FCrew write FCrew default 0;
    property CallSign: string read FCallSign write FCallSign;
    property Price: Currency read FPrice write FPrice stored False;
    property Draught: Double read FDraught write FDraught;
    property Oars: TSides read FOars write FOars;
    property Tender: TComponent read FTender write FTender;
    property OnSink: TNotifyEvent read FOnSink write FOnSink;
  end;

procedure TBoat.GetChildren(Proc: TGetChildProc; Root: TComponent);
var
  Child: TComponent;
begin
  for Child in Self do
    Proc(Child);
end;

procedure TBoat.Sink(Sender: TObject);
begin
  WriteLn(Name, ' sinks');
end;

var
  Boat, Loaded: TBoat;
  Binary, Source: TStringStream;
begin
  RegisterClass(TBoat);
  Boat := TBoat.Create(nil);
  Boat.Name := 'Ark';
  Boat.Tender := TBoat.Create(Boat);
  Boat.Tender.Name := 'Dinghy';
  Boat.OnSink := @Boat.Sink;
  SetOrdProp(Boat, 'Crew', -8);
  SetPropValue(Boat, 'CallSign', 'N0AH');
  SetFloatProp(Boat, 'Price', 2.5);
  SetSetProp(Boat, 'Oars', '[Starboard]');
  WriteLn(Boat.Price:0:2, ' ', GetPropValue(Boat, 'Crew'), ' ', IsPublishedProp(Boat, 'Mast'));

  Binary := TStringStream.Create('');
  Source := TStringStream.Create('');
  Binary.WriteComponent(Boat);
  Binary.Position := 0;
  ObjectBinaryToText(Binary, Source);
  Write(Source.DataString);
  Source.Position := 0;
  Binary.Clear;
  ObjectTextToBinary(Source, Binary);
  Binary.Position := 0;
  Loaded := Binary.ReadComponent(nil) as TBoat;
  WriteLn(Loaded.Crew, Loaded.CallSign, Starboard in Loaded.Oars, Loaded.Tender.Name);
  Loaded.OnSink(nil);
end.
