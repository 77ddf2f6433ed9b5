unit shop;
{$mode objfpc}{$H+}{$modeswitch unicodestrings}
{$namespace demo}
interface

type
  TSize = (Small = 1, Large = 5);
  TSizes = set of TSize;
  TGrid = array of array of LongInt;
  TNotify = procedure(const Text: string; var Count: LongInt) of object;

  TLabel = record
    Size: TSize;
    Code: string[4];
    case Boolean of
      False: (Whole: LongInt);
      True: (Low, High: Word);
  end;

  IPriced = interface
    function Price(Size: TSize): LongInt;
  end;

  TItem = class(TInterfacedObject, IPriced)
  private
    FName: string;
  protected
    Stock: array of LongInt;
    function Price(Size: TSize): LongInt; virtual;
  public
    constructor Create(const AName: string); virtual;
    constructor Named(const AName: string);
    class function Kind: string; virtual;
    function Stocked: LongInt;
    property Name: string read FName write FName;
  end;
  TItemClass = class of TItem;

const
  Limit = 200;

var
  Offered: TSizes = [Large];
  Letters: set of AnsiChar = ['a'];
  Current: TLabel;
  OnSale: TNotify;

function Total(Priced: IPriced): LongInt;
function Make(Kind: TItemClass): string;
function Sell: LongInt;
procedure Enlarge(var Sizes: array of TSize; var Text: ShortString);
function Transposed(const Grid: TGrid): TGrid;
function Describe: string;

implementation

uses SysUtils;

constructor TItem.Create(const AName: string);
begin
  FName := AName;
end;

constructor TItem.Named(const AName: string);
begin
  FName := AName + '!';
end;

class function TItem.Kind: string;
begin
  Result := 'item';
end;

function TItem.Price(Size: TSize): LongInt;
begin
  Result := Ord(Size);
end;

function TItem.Stocked: LongInt;
begin
  SetLength(Stock, Length(Stock) + 1);
  Stock[High(Stock)] := 7;
  Result := Length(Stock);
end;

function Total(Priced: IPriced): LongInt;
begin
  Result := Priced.Price(Small) + Priced.Price(Large);
end;

function Make(Kind: TItemClass): string;
var
  Item: TItem;
begin
  Item := Kind.Create('made');
  Result := Item.Name + ' ' + Item.Kind;
end;

function Sell: LongInt;
begin
  Result := 1;
  if Assigned(OnSale) then
    OnSale('', Result);
end;

procedure Enlarge(var Sizes: array of TSize; var Text: ShortString);
begin
  Sizes[0] := Large;
  Text := Text + 'er';
end;

function Transposed(const Grid: TGrid): TGrid;
var
  Row, Column: LongInt;
begin
  Result := nil;
  SetLength(Result, Length(Grid[0]), Length(Grid));
  for Row := 0 to High(Grid) do
    for Column := 0 to High(Grid[0]) do
      Result[Column, Row] := Grid[Row, Column];
end;

function Describe: string;
var
  Copied: TLabel;
begin
  Move(Current, Copied, SizeOf(TLabel));
  Include(Offered, Small);
  Current.Code := Current.Code + '-xyz';
  Result := Format('%d %s %d', [Ord(Copied.Size), Copied.Code, Copied.High]);
end;

initialization
  WriteLn('open');
finalization
  WriteLn('closed');
end.
