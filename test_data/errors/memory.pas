{ What cannot be emulated is refused by name. }
program Memory;

{$mode objfpc}

var
  Manager: TMemoryManager; // error: not-on-jvm
  Storage, Info: Pointer;

begin
  TObject.InitInstance(Storage); // error: not-on-jvm
  SetMemoryManager(Manager); // error: not-on-jvm
  InitializeArray(Storage, Info, 1); // error: not-on-jvm
end.
