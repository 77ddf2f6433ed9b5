function fpcTextBuffer(var F: Text): Pointer;
begin
  if (TextRec(F).Mode = fmInput) and Eoln(F) then
    TextRec(F).Window := ' '
  else if TextRec(F).Mode = fmInput then
    TextRec(F).Window := Chr(Peek(TextRec(F).Buffer));
  Result := @TextRec(F).Window;
end;

function fpcTypedBuffer(var F: TypedFile): Pointer;
var
  Position: Int64;
begin
  Position := FilePos(F);
  if FileRec(F).Window = nil then
    FileRec(F).Window := AllocMem(FileRec(F).RecSize)
  else if FileRec(F).WindowPosition = Position then
    Exit(FileRec(F).Window);
  Result := FileRec(F).Window;
  FileRec(F).WindowPosition := Position;
  if ReadRecords(FileRec(F), Result^, 1) > 0 then
    Seek(F, Position);
end;
