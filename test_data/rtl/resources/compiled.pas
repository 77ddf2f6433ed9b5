// jvm only
{ texts.res holds the raw data GREETING and 7, and a GREETING of the type NOTE. }
{$mode objfpc}{$H+}
uses
  SysUtils, Classes;

{$R texts.res}

procedure Show(Source: TResourceStream);
var
  Lines: TStringList;
begin
  Lines := TStringList.Create;
  Lines.LoadFromStream(Source);
  WriteLn(Source.Size, ' ', Lines[0]);
  Source.Free;
end;

function ShowName(Module: HMODULE; Kind, Name: PChar; Param: PtrInt): LongBool; stdcall;
begin
  if Is_IntResource(Name) then
    Inc(PLongInt(Param)^, PtrUInt(Name))
  else
    WriteLn(Name);
  Result := True;
end;

var
  Handle: TFPResourceHandle;
  Numbers: LongInt = 0;
begin
  Show(TResourceStream.Create(HInstance, 'Greeting', RT_RCDATA));
  Show(TResourceStream.Create(HInstance, 'GREETING', 'NOTE'));
  Show(TResourceStream.CreateFromID(HInstance, 7, RT_RCDATA));
  Handle := FindResource(HInstance, 'GREETING', RT_RCDATA);
  WriteLn(SizeofResource(HInstance, Handle), PChar(LockResource(LoadResource(HInstance, Handle)))^);
  EnumResourceNames(HInstance, RT_RCDATA, @ShowName, PtrInt(@Numbers));
  WriteLn(Numbers, ' ', FindResource(HInstance, 'OTHER', RT_RCDATA));
  try
    TResourceStream.Create(HInstance, 'Other', RT_RCDATA);
  except
    on E: EResNotFound do
      WriteLn(E.Message);
  end;
end.
