program containers;
{$mode objfpc}{$H+}{$modeswitch advancedrecords}
type
  generic TPair<T> = record
    First: T;
    Second: T;
    function Swapped: TPair;
  end;
  generic TStack<T> = class
  public type
    TItems = array of T;
  private
    FItems: TItems;
    class var FMade: Integer;
  public
    constructor Create;
    procedure Push(const Item: T);
    function Pop: T;
    class property Made: Integer read FMade;
  end;
  generic TRows<T> = array[0..1] of record Cell: T end;
  TNumbers = specialize TStack<Integer>;
  TWords = specialize TStack<string>;

function TPair.Swapped: TPair;
begin
  Result.First := Second;
  Result.Second := First;
end;

constructor TStack.Create;
begin
  Inc(FMade);
end;

procedure TStack.Push(const Item: T);
begin
  Insert(Item, FItems, Length(FItems));
end;

function TStack.Pop: T;
begin
  Result := FItems[High(FItems)];
  SetLength(FItems, High(FItems));
end;

generic function Larger<T>(a, b: T): T;
begin
  if a > b then Result := a else Result := b;
end;

var
  Numbers: TNumbers;
  Words: TWords;
  Pair: specialize TPair<Integer>;
  Rows: specialize TRows<Char>;
begin
  TNumbers.Create.Free;
  Numbers := TNumbers.Create;
  Words := TWords.Create;
  Numbers.Push(1);
  Numbers.Push(2);
  Words.Push('one');
  WriteLn(Numbers.Pop, ' ', Words.Pop, ' ', TNumbers.Made, ' ', TWords.Made);
  WriteLn(specialize Larger<Integer>(3, 9), ' ', specialize Larger<string>('pear', 'apple'));
  Pair.First := 1;
  Pair.Second := 2;
  WriteLn(Pair.Swapped.First);
  Rows[1].Cell := 'x';
  WriteLn(Rows[1].Cell, SizeOf(Rows));
end.
