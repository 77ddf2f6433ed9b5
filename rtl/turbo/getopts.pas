{ Reading options from the command line, as GNU's getopt does. }
unit GetOpts;

{$mode objfpc}{$H+}

interface

const
  No_Argument = 0;
  Required_Argument = 1;
  Optional_Argument = 2;
  EndOfOptions = #255;

type
  POption = ^TOption;
  { A table of these ends with an empty name. }
  TOption = record
    Name: ShortString;
    Has_Arg: LongInt;
    Flag: PAnsiChar;
    Value: AnsiChar;
  end;

var
  { The argument of the latest option. }
  OptArg: AnsiString;
  { The next argument to read. The first that is no option ends the options. }
  OptInd: LongInt = 1;
  { Whether mistakes are reported on Output. }
  OptErr: Boolean = True;
  OptOpt: AnsiChar = '?';

{ The next option, or EndOfOptions. Index becomes a long option's number, from 1. }
function GetLongOpts(const Letters: AnsiString; Options: POption; var Index: LongInt): AnsiChar;
{ The next option, or EndOfOptions. In Letters, a colon follows one that takes an argument. }
function GetOpt(const Letters: AnsiString): AnsiChar;

implementation

var
  { The short options that are left in the current argument. }
  Pending: AnsiString;

function Mistake(const Problem: AnsiString): AnsiChar;
begin
  if OptErr then
    WriteLn(ParamStr(0), ': ', Problem);
  Result := '?';
end;

function TakeNextArgument: Boolean;
begin
  Result := OptInd <= ParamCount;
  OptArg := ParamStr(OptInd);
  Inc(OptInd, Ord(Result));
end;

function ShortOption(const Letters: AnsiString): AnsiChar;
var
  At: LongInt;
begin
  Result := Pending[1];
  OptOpt := Result;
  Delete(Pending, 1, 1);
  At := Pos(Result, Letters);
  if (At = 0) or (Result = ':') then
    Exit(Mistake('illegal option -- ' + Result));
  if Copy(Letters, At + 1, 1) <> ':' then
    Exit;
  OptArg := Pending;
  Pending := '';
  if (OptArg = '') and (Copy(Letters, At + 2, 1) <> ':') and not TakeNextArgument then
    Result := Mistake('option requires an argument -- ' + Result);
end;

{ The option with a name, or the only one that starts with it, or -1. }
function FindLongOption(const Name: AnsiString; Options: POption): LongInt;
var
  I, Matches: LongInt;
begin
  Matches := 0;
  I := 0;
  while Options[I].Name <> '' do
  begin
    if Options[I].Name = Name then
      Exit(I);
    if Pos(Name, Options[I].Name) = 1 then
    begin
      Result := I;
      Inc(Matches);
    end;
    Inc(I);
  end;
  if Matches <> 1 then
    Result := -1;
end;

function LongOption(const Written: AnsiString; Options: POption; var Index: LongInt): AnsiChar;
var
  Name: AnsiString;
  Found: LongInt;
begin
  Name := Copy(Written, 1, Pos('=', Written + '=') - 1);
  OptArg := Copy(Written, Length(Name) + 2, MaxInt);
  Found := FindLongOption(Name, Options);
  if Found < 0 then
    Exit(Mistake('unrecognized option "--' + Name + '"'));
  Index := Found + 1;
  if (Options[Found].Has_Arg = No_Argument) and (Name <> Written) then
    Exit(Mistake('option "--' + Name + '" doesn''t allow an argument'));
  if (Options[Found].Has_Arg = Required_Argument) and (Name = Written) and not TakeNextArgument then
    Exit(Mistake('option ' + Name + ' requires an argument'));
  Result := Options[Found].Value;
  if Options[Found].Flag = nil then
    Exit;
  Options[Found].Flag^ := Result;
  Result := #0;
end;

function GetLongOpts(const Letters: AnsiString; Options: POption; var Index: LongInt): AnsiChar;
var
  Argument: AnsiString;
begin
  OptArg := '';
  if Pending = '' then
  begin
    Argument := ParamStr(OptInd);
    if (Length(Argument) < 2) or (Argument[1] <> '-') then
      Exit(EndOfOptions);
    Inc(OptInd);
    if Argument = '--' then
      Exit(EndOfOptions);
    if (Argument[2] = '-') and (Options <> nil) then
      Exit(LongOption(Copy(Argument, 3, MaxInt), Options, Index));
    Pending := Copy(Argument, 2, MaxInt);
  end;
  Result := ShortOption(Letters);
end;

function GetOpt(const Letters: AnsiString): AnsiChar;
var
  Index: LongInt;
begin
  Result := GetLongOpts(Letters, nil, Index);
end;

end.
