{ Times common operations of the run-time library, and prints milliseconds for each.
  Run it with `pasjvm run bench/rtl.pas` and with `fpc -O2 bench/rtl.pas && bench/rtl`.
  The checksums of both must be the same. }
program RtlBench;

{$mode objfpc}{$H+}

uses
  SysUtils, Classes, Generics.Collections;

const
  Million = 1000000;

var
  Checksum: Int64;
  ScratchName, Numbers: string;
  Written: TMemoryStream;

procedure WriteLines;
var
  F: Text;
  I: Integer;
begin
  Assign(F, ScratchName);
  Rewrite(F);
  for I := 1 to Million do
    WriteLn(F, I, ' line of text');
  Close(F);
end;

procedure ReadLines;
var
  F: Text;
  Line: string;
begin
  Assign(F, ScratchName);
  Reset(F);
  while not Eof(F) do
  begin
    ReadLn(F, Line);
    Inc(Checksum, Length(Line));
  end;
  Close(F);
  Erase(F);
end;

procedure FormatValues;
var
  I: Integer;
begin
  for I := 1 to Million do
    Inc(Checksum, Length(Format('%d: %s %5d', [I, 'abc', I])));
end;

procedure ConvertIntegers;
var
  I: Integer;
begin
  for I := 1 to 10 * Million do
    Inc(Checksum, Length(IntToStr(I)));
end;

procedure Search;
var
  I: Integer;
begin
  for I := 1 to 40000 do
    Inc(Checksum, Pos('1999', Numbers));
end;

procedure Replace;
var
  I: Integer;
begin
  for I := 1 to 20000 do
    Inc(Checksum, Length(StringReplace(Numbers, ' 1', '---', [rfReplaceAll])));
end;

procedure SortStrings;
var
  List: TStringList;
  I: Integer;
begin
  List := TStringList.Create;
  for I := 1 to 500000 do
    List.Add(IntToStr(Random(Million)));
  List.Sort;
  Inc(Checksum, StrToInt(List[List.Count div 2]));
  List.Free;
end;

procedure FillDictionaries;
var
  ByName: specialize TDictionary<string, Integer>;
  ByNumber: specialize TDictionary<Integer, Integer>;
  I: Integer;
begin
  ByName := specialize TDictionary<string, Integer>.Create;
  for I := 1 to Million do
    ByName.AddOrSetValue(IntToStr(I mod 100000), I);
  ByNumber := specialize TDictionary<Integer, Integer>.Create;
  for I := 1 to 2 * Million do
    ByNumber.AddOrSetValue(I * 7 mod 500000, I);
  Inc(Checksum, ByName.Count + ByNumber.Count);
  ByName.Free;
  ByNumber.Free;
end;

procedure GrowArray;
var
  Items: array of Integer = nil;
  I: Integer;
begin
  for I := 1 to Million do
  begin
    SetLength(Items, I);
    Items[I - 1] := I;
  end;
  Inc(Checksum, Items[High(Items)]);
end;

procedure WriteSmallValues;
var
  Pass, I: Integer;
begin
  for Pass := 1 to 5 do
  begin
    Written.Position := 0;
    for I := 1 to 3 * Million do
      Written.WriteDWord(I);
  end;
end;

procedure CopyStreams;
var
  Target: TMemoryStream;
  I: Integer;
begin
  for I := 1 to 20 do
  begin
    Target := TMemoryStream.Create;
    Inc(Checksum, Target.CopyFrom(Written, 0));
    Target.Free;
  end;
end;

procedure Measure(const Name: string; Operation: TProcedure);
var
  Start: QWord;
begin
  Start := GetTickCount64;
  Operation();
  WriteLn(Format('%-20s %6d', [Name, GetTickCount64 - Start]));
end;

var
  I: Integer;
begin
  RandSeed := 1;
  ScratchName := GetTempFileName;
  Written := TMemoryStream.Create;
  for I := 1 to 2000 do
    Numbers := Numbers + IntToStr(I) + ' ';
  Measure('WriteLn', @WriteLines);
  Measure('ReadLn', @ReadLines);
  Measure('Format', @FormatValues);
  Measure('IntToStr', @ConvertIntegers);
  Measure('Pos', @Search);
  Measure('StringReplace', @Replace);
  Measure('TStringList.Sort', @SortStrings);
  Measure('TDictionary', @FillDictionaries);
  Measure('SetLength by one', @GrowArray);
  Measure('WriteDWord', @WriteSmallValues);
  Measure('CopyFrom', @CopyStreams);
  WriteLn('checksum ', Checksum);
  Written.Free;
end.
