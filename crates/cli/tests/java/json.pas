program Json;
{$mode objfpc}{$modeswitch unicodestrings}
uses com.google.gson;

type
  TSpot = class(JLObject)
    X: LongInt;
    Tag: string;
  end;

var
  Person: JsonObject;
  Years: JsonArray;
  Spot: TSpot;
begin
  Years := JsonArray.Create;
  Years.add(JLInteger.valueOf(1815));
  Years.add(JLInteger.valueOf(1852));
  Person := JsonObject.Create;
  Person.addProperty('name', JLString('Ada'));
  Person.add('years', Years);
  WriteLn(string(Person.toString));
  WriteLn(JsonParser.parseString(Person.toString).getAsJsonObject.getAsJsonArray('years').get(1).getAsInt);

  Spot := TSpot.Create;
  Spot.X := 3;
  Spot.Tag := 'p';
  WriteLn(string(Gson.Create.toJson(Spot)));
  WriteLn(TSpot(Gson.Create.fromJson(JLString('{"X":4}'), JLClass(TSpot))).X);
  try
    JsonParser.parseString('{]');
  except
    on JsonSyntaxException do
      WriteLn('malformed');
  end;
end.
