{$mode objfpc}{$R+}{$Q+}
uses SysUtils;
var
  b: Byte; i: LongInt; l: Int64; c: Cardinal; d: Double; n: LongInt;
  a: array[1..3] of LongInt; items: array of LongInt; s: AnsiString; p: PLongInt;
begin
  for n := 1 to 11 do
    try
      b := 255; i := High(LongInt); l := High(Int64); c := 0; d := 0; s := 'ab'; p := nil;
      SetLength(items, 2);
      case n of
        1: b := i;
        2: i := i + n;
        3: l := l * n;
        4: Dec(c);
        5: a[n] := 0;
        6: items[2] := 0;
        7: s[3] := 'c';
        8: i := i div LongInt(c);
        9: p^ := 1;
        10: l := Trunc(l * 4.0);
        11: a[3] := b;
      end;
      WriteLn(n, ' passes');
    except
      on E: Exception do WriteLn(n, ' ', E.ClassName);
    end;
end.
