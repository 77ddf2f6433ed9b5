{ What PrintStream and PrintWriter, as TPrinter, do alike on top of Emit. }

procedure TPrinter.flush;
begin
  try
    &out.flush;
  except
    on JIOException do HasFailed := True;
  end;
end;

procedure TPrinter.close;
begin
  try
    &out.close;
  except
    on JIOException do HasFailed := True;
  end;
end;

function TPrinter.checkError: Boolean;
begin
  flush;
  Result := HasFailed;
end;

procedure TPrinter.println;
begin
  println(JLString(''));
end;

procedure TPrinter.print(Item: JLString);
begin
  Emit(TextOf(Item));
end;

procedure TPrinter.println(Item: JLString);
begin
  Emit(TextOf(Item).concat(#10));
  if FlushesLines then
    flush;
end;

procedure TPrinter.print(Item: Boolean);
begin
  print(JString.valueOf(Item));
end;

procedure TPrinter.print(Item: Char);
begin
  print(JString.valueOf(Item));
end;

procedure TPrinter.print(Item: Integer);
begin
  print(JString.valueOf(Item));
end;

procedure TPrinter.print(Item: Int64);
begin
  print(JString.valueOf(Item));
end;

procedure TPrinter.print(Item: Single);
begin
  print(JString.valueOf(Item));
end;

procedure TPrinter.print(Item: Double);
begin
  print(JString.valueOf(Item));
end;

procedure TPrinter.print(Item: TJCharArray);
begin
  print(JString.valueOf(Item));
end;

procedure TPrinter.print(Item: JLObject);
begin
  print(JString.valueOf(Item));
end;

procedure TPrinter.println(Item: Boolean);
begin
  println(JString.valueOf(Item));
end;

procedure TPrinter.println(Item: Char);
begin
  println(JString.valueOf(Item));
end;

procedure TPrinter.println(Item: Integer);
begin
  println(JString.valueOf(Item));
end;

procedure TPrinter.println(Item: Int64);
begin
  println(JString.valueOf(Item));
end;

procedure TPrinter.println(Item: Single);
begin
  println(JString.valueOf(Item));
end;

procedure TPrinter.println(Item: Double);
begin
  println(JString.valueOf(Item));
end;

procedure TPrinter.println(Item: TJCharArray);
begin
  println(JString.valueOf(Item));
end;

procedure TPrinter.println(Item: JLObject);
begin
  println(JString.valueOf(Item));
end;

function TPrinter.format(Pattern: JLString; Arguments: TJObjectArray): TPrinter;
begin
  Emit(FormattedText(Pattern, Arguments));
  if FlushesLines then
    flush;
  Result := Self;
end;

function TPrinter.format(Locale: JLocale; Pattern: JLString; Arguments: TJObjectArray): TPrinter;
begin
  Result := format(Pattern, Arguments);
end;

function TPrinter.printf(Pattern: JLString; Arguments: TJObjectArray): TPrinter;
begin
  Result := format(Pattern, Arguments);
end;

function TPrinter.printf(Locale: JLocale; Pattern: JLString; Arguments: TJObjectArray): TPrinter;
begin
  Result := format(Pattern, Arguments);
end;

function TPrinter.append(Item: Char): TPrinter;
begin
  print(Item);
  Result := Self;
end;

function TPrinter.append(Item: ICharSequence): TPrinter;
begin
  print(TextOf(Item));
  Result := Self;
end;
