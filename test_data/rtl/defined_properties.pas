{$mode objfpc}{$H+}
uses
  Classes;
type
  TNote = class(TComponent)
  protected
    procedure DefineProperties(Filer: TFiler); override;
    procedure ReadValues(Reader: TReader);
    procedure WriteValues(Writer: TWriter);
  end;

procedure TNote.DefineProperties(Filer: TFiler);
begin
  Filer.DefineProperty('Values', @ReadValues, @WriteValues, True);
end;

procedure TNote.WriteValues(Writer: TWriter);
begin
  Writer.WriteListBegin;
  Writer.WriteInteger(-70000);
  Writer.WriteFloat(-0.1);
  Writer.WriteString('it''s'#10);
  Writer.WriteBoolean(True);
  Writer.WriteListEnd;
end;

procedure TNote.ReadValues(Reader: TReader);
begin
  Reader.ReadListBegin;
  WriteLn(Reader.ReadInteger);
  WriteLn(Reader.ReadFloat:0:3);
  Write(Reader.ReadString);
  WriteLn(Reader.ReadBoolean);
  Reader.ReadListEnd;
end;

var
  Note: TNote;
  Binary, Source: TStringStream;
begin
  Note := TNote.Create(nil);
  Note.Name := 'Memo';
  Binary := TStringStream.Create('');
  Source := TStringStream.Create('');
  Binary.WriteComponent(Note);
  Binary.Position := 0;
  ObjectBinaryToText(Binary, Source);
  Write(Source.DataString);
  Source.Position := 0;
  Binary.Clear;
  ObjectTextToBinary(Source, Binary);
  Binary.Position := 0;
  Binary.ReadComponent(Note);
  Note.Free;
end.
