// packages: fcl-json
{ Parses 10 MB of JSON with fcl-json. }
program ParseBench;

{$mode objfpc}{$H+}

uses
  SysUtils, fpjson, jsonparser;

{$I measure.inc}

var
  Document: string;

function RandomOrder(Id: Integer): string;
begin
  Result := '{"id": ' + IntToStr(Id) + ', "customer": "' + RandomWord;
  Result := Result + '", "paid": ' + BoolToStr(Odd(Id), 'true', 'false');
  Result := Result + ', "price": ' + IntToStr(Next(1000)) + '.25, "tags": ["';
  Result := Result + RandomWord + '", null], "note": "to be left\nat the door"}';
end;

procedure MakeDocument(Size: Integer);
var
  Id: Integer;
begin
  Id := 0;
  Document := '[' + RandomOrder(Id);
  while Length(Document) < Size do
  begin
    Inc(Id);
    Document := Document + ','#10 + RandomOrder(Id);
  end;
  Document := Document + ']';
end;

function Parse: string;
var
  Orders: TJSONData;
  Order: TJSONObject;
  Sum: Int64;
  I: Integer;
begin
  Orders := GetJSON(Document);
  Sum := 0;
  for I := 0 to Orders.Count - 1 do
  begin
    Order := TJSONObject(Orders.Items[I]);
    Inc(Sum, Order.Integers['id'] + Length(Order.Strings['customer']));
  end;
  Orders.Free;
  Result := IntToStr(Sum);
end;

begin
  MakeDocument(10 * Megabyte);
  Measure('JSON', @Parse);
end.
