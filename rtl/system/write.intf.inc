{ What Write and WriteLn expand to. }

procedure fpcWriteString(var F: Text; const S: RawByteString; Width: LongInt);
procedure fpcWriteUnicode(var F: Text; const S: UnicodeString; Width: LongInt);
procedure fpcWriteChar(var F: Text; C: AnsiChar; Width: LongInt);
procedure fpcWriteWideChar(var F: Text; C: WideChar; Width: LongInt);
procedure fpcWriteInteger(var F: Text; V: Int64; Width: LongInt);
procedure fpcWriteUnsigned(var F: Text; V: QWord; Width: LongInt);
procedure fpcWriteBoolean(var F: Text; V: Boolean; Width: LongInt);
procedure fpcWriteEnum(var F: Text; const Name: AnsiString; Width: LongInt);
procedure fpcWriteReal(var F: Text; V: Double; Width, Decimals: LongInt; IsSingle: Boolean);
procedure fpcWriteCurrency(var F: Text; V: Currency; Width, Decimals: LongInt);
procedure fpcWriteEnd(var F: Text);
procedure fpcWriteLine(var F: Text);
procedure fpcWriteIsoInteger(var F: Text; V: Int64; Width: LongInt);
procedure fpcWriteIsoUnsigned(var F: Text; V: QWord; Width: LongInt);
procedure fpcWriteIsoString(var F: Text; const S: RawByteString; Width: LongInt);
procedure fpcWriteIsoBoolean(var F: Text; V: Boolean; Width: LongInt);
procedure fpcWriteIsoReal(var F: Text; V: Double; Width, Decimals: LongInt; IsSingle: Boolean);
