{ Objects that hear of the changes in others. }

const
  SGUIDObserved = '{663C603C-3F3C-4CC5-823C-AC8079F979E5}';
  SGUIDObserver = '{BC7376EA-199C-4C2A-8684-F4805F0691CA}';

type
  TFPObservedOperation = (ooChange, ooFree, ooAddItem, ooDeleteItem, ooCustom);
  EObserver = class(Exception);

  {$push}{$interfaces corba}
  IFPObserved = interface
    [SGUIDObserved]
    procedure FPOAttachObserver(Observer: TObject);
    procedure FPODetachObserver(Observer: TObject);
    procedure FPONotifyObservers(Sender: TObject; Operation: TFPObservedOperation; Data: Pointer);
  end;

  IFPObserver = interface
    [SGUIDObserver]
    procedure FPOObservedChanged(Sender: TObject; Operation: TFPObservedOperation; Data: Pointer);
  end;
  {$pop}
