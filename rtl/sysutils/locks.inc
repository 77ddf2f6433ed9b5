constructor TSimpleRWSync.Create;
begin
  InitCriticalSection(FSection);
end;

procedure TSimpleRWSync.BeginRead;
begin
  EnterCriticalSection(FSection);
end;

procedure TSimpleRWSync.EndRead;
begin
  LeaveCriticalSection(FSection);
end;

function TSimpleRWSync.BeginWrite: Boolean;
begin
  BeginRead;
  Result := True;
end;

procedure TSimpleRWSync.EndWrite;
begin
  EndRead;
end;
