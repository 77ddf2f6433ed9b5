uses Ping;
begin
end.
