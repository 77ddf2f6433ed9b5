{ What the run-time library asks of Java: files, the clock, the environment, locks and failures. }
program RunTimeLibrary;

{$mode objfpc}{$H+}{$R+}

uses SysUtils;

var
  Lines: Text;
  Line: string;
  Found: TSearchRec;
  Section: TRTLCriticalSection;
  Numbers: array of Integer;
  Guid: TGuid;
begin
  ForceDirectories('a/b');
  Assign(Lines, 'a/b/lines.txt');
  Rewrite(Lines);
  WriteLn(Lines, Pi:0:5, ' ', Format('%5s|%.2f', ['ab', 2.5]));
  Close(Lines);
  Reset(Lines);
  ReadLn(Lines, Line);
  Close(Lines);
  WriteLn(Line);
  WriteLn(FindFirst('a/b/*.txt', faAnyFile, Found), ' ', Found.Name, ' ', Found.Size);
  FindClose(Found);
  WriteLn(RenameFile('a/b/lines.txt', 'a/c'), ' ', RemoveDir('a'), ' ', DeleteFile('a/c'));

  WriteLn(GetEnvironmentVariable('TZ'), ' ', Now > EncodeDate(2020, 1, 1), ' ', CreateGUID(Guid));
  InitCriticalSection(Section);
  EnterCriticalSection(Section);
  LeaveCriticalSection(Section);
  DoneCriticalSection(Section);

  SetLength(Numbers, 1);
  try
    WriteLn(1 div Numbers[0]);
  except
    on Failure: Exception do WriteLn(Failure.ClassName);
  end;
  try
    WriteLn(Numbers[Length(Numbers)]);
  except
    on Failure: Exception do WriteLn(Failure.ClassName);
  end;
end.
