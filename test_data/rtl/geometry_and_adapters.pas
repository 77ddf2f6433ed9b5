{$mode objfpc}{$H+}
uses
  CWString, SysUtils, Classes, Types, Math;

procedure Show(const R: TRect);
begin
  WriteLn(R.Left, ' ', R.Top, ' ', R.Right, ' ', R.Vector[3]);
end;

var
  R: TRect;
  F: TRectF;
  Bytes: array[0..5] of Byte = (0, 0, 0, 0, 0, 0);
  Source, Target: IStream;
  Copied: TStringStream;
  Done, Written: LargeUInt;
  Amount: Currency;
  Buffer: array[0..20] of Char;
  Samples: array[0..2] of Double = (1, 2, 6);
  Average, Deviation: Float;
begin
  R := TRect.Create(0, 0, 10, 20);
  Show(R.SplitRect(srRight, 3));
  Show(R.SplitRect(srTop, 0.25));
  R.Inflate(1, 2, 3, 4);
  Show(TRect.Intersect(R, Rect(5, 5, 50, 50)));
  F.TopLeft := TPointF.Create(-1.5, 0.5);
  F.Width := 4;
  F.Height := 1;
  F.Offset(0, 1);
  Show(TRect.Create(F.TopLeft.Floor, F.BottomRight.Ceiling));
  TBitConverter.specialize From<Word>($1234, Bytes, 1);
  WriteLn(TBitConverter.specialize InTo<LongInt>(Bytes, 1));

  Source := TStreamAdapter.Create(TStringStream.Create('abcdef'), soOwned);
  Copied := TStringStream.Create('');
  Target := TStreamAdapter.Create(Copied);
  Source.Seek(2, STREAM_SEEK_SET, Done);
  Source.CopyTo(Target, 10, Done, Written);
  WriteLn(Done, Written, Copied.DataString);

  WriteLn(TextToFloat('1.25', Amount, fvCurrency), Amount:0:2);
  DecimalSeparator := ',';
  WriteLn(StrToFloatDef('1.5', 0) = 0, StrToFloatDef('1,5', 0) = 1.5);
  DecimalSeparator := '.';
  WriteLn(Utf8CodePointLen('e'#$CC#$80, 2, True), Utf8CodePointLen('e'#$CC#$80, 3, True));
  WriteLn(StrLFmt(Buffer, 4, '%.3f', [0.5], DefaultFormatSettings));
  MeanAndStdDev(PDouble(@Samples), 3, Average, Deviation);
  WriteLn(Average:0:3, ' ', Deviation:0:3);
end.
