// flags: --java-api --strict-java
unit Collisions;
{$mode objfpc}
interface

type
  TBase = class
    procedure Take(N: LongInt); virtual; abstract;
  end;

  TChild = class(TBase)
    procedure Take(N: Cardinal); reintroduce; virtual; abstract; // error: signature-collision
    procedure notify; virtual; abstract; // error: signature-collision
  end;

  ISink = interface
    procedure Put(var B: Byte); overload;
    procedure Put(const B: array of ShortInt); overload; // error: signature-collision
    procedure Put(B: Byte); overload;
  end;

implementation

end.
