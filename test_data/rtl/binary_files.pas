{$mode objfpc}{$I-}
type
  TEntry = record
    Id: LongInt;
    Name: string[7];
    Weight: Double;
  end;
var
  Entries: file of TEntry;
  Raw: file;
  Entry: TEntry;
  Bytes: array[0..99] of Byte;
  I, Done: LongInt;
begin
  Assign(Entries, 'entries.bin');
  Rewrite(Entries);
  for I := 1 to 3 do
  begin
    Entry.Id := I * 257;
    Entry.Name := 'entry' + Chr(Ord('0') + I);
    Entry.Weight := I / 4;
    Write(Entries, Entry);
  end;
  Seek(Entries, 1);
  Read(Entries, Entry);
  WriteLn(Entry.Id, ' ', Entry.Name, Entry.Weight:5:2, ' ', FilePos(Entries), FileSize(Entries));
  Truncate(Entries);
  WriteLn(Eof(Entries));
  Read(Entries, Entry);
  I := IOResult;
  WriteLn(I);
  Close(Entries);

  FileMode := 0;
  Assign(Raw, 'entries.bin');
  Reset(Raw, 1);
  BlockRead(Raw, Bytes, SizeOf(Bytes), Done);
  WriteLn(Done, ' ', Bytes[0], ' ', Bytes[1], ' ', Chr(Bytes[5]));
  BlockWrite(Raw, Bytes, 1);
  I := IOResult;
  WriteLn(I);
  Close(Raw);
  Erase(Raw);
end.
