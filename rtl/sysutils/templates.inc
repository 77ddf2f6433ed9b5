{ Instantiates the parts that are written once for several types. It is included in both sections
  of the unit, with InInterface defined in the first. }

{$define TCharacter := AnsiChar}{$define PCharacter := PAnsiChar}{$define TText := AnsiString}
{$define TBuilder := TAnsiStringBuilder}{$define ToStringDirective := override}
{$ifdef InInterface}{$I pchars.intf.inc}{$else}{$I pchars.inc}{$endif}
{$ifdef InInterface}{$I builder.intf.inc}{$else}{$I builder.inc}{$endif}

{$define TCharacter := WideChar}{$define PCharacter := PWideChar}{$define TText := UnicodeString}
{$define TBuilder := TUnicodeStringBuilder}{$define ToStringDirective := reintroduce}
{$ifdef InInterface}{$I pchars.intf.inc}{$else}{$I pchars.inc}{$endif}
{$ifdef InInterface}{$I builder.intf.inc}{$else}{$I builder.inc}{$endif}

{$define THelper := TByteHelper}{$define TSubject := Byte}
{$ifdef InInterface}{$I integerhelper.intf.inc}{$else}{$I integerhelper.inc}{$endif}
{$define THelper := TShortIntHelper}{$define TSubject := ShortInt}
{$ifdef InInterface}{$I integerhelper.intf.inc}{$else}{$I integerhelper.inc}{$endif}
{$define THelper := TWordHelper}{$define TSubject := Word}
{$ifdef InInterface}{$I integerhelper.intf.inc}{$else}{$I integerhelper.inc}{$endif}
{$define THelper := TSmallIntHelper}{$define TSubject := SmallInt}
{$ifdef InInterface}{$I integerhelper.intf.inc}{$else}{$I integerhelper.inc}{$endif}
{$define THelper := TCardinalHelper}{$define TSubject := LongWord}
{$ifdef InInterface}{$I integerhelper.intf.inc}{$else}{$I integerhelper.inc}{$endif}
{$define THelper := TIntegerHelper}{$define TSubject := LongInt}
{$ifdef InInterface}{$I integerhelper.intf.inc}{$else}{$I integerhelper.inc}{$endif}
{$define THelper := TQWordHelper}{$define TSubject := QWord}
{$ifdef InInterface}{$I integerhelper.intf.inc}{$else}{$I integerhelper.inc}{$endif}
{$define THelper := TInt64Helper}{$define TSubject := Int64}
{$ifdef InInterface}{$I integerhelper.intf.inc}{$else}{$I integerhelper.inc}{$endif}

{$define THelper := TSingleHelper}{$define TSubject := Single}{$define TParts := TSingleRec}
{$define SmallestSubject := 1.4012984643248171E-45}
{$define LargestSubject := 3.4028234663852886E38}
{$ifdef InInterface}{$I realhelper.intf.inc}{$else}{$I realhelper.inc}{$endif}

{$define THelper := TDoubleHelper}{$define TSubject := Double}{$define TParts := TDoubleRec}
{$define SmallestSubject := 4.9406564584124654E-324}
{$define LargestSubject := 1.7976931348623157E308}
{$ifdef InInterface}{$I realhelper.intf.inc}{$else}{$I realhelper.inc}{$endif}

{$define THelper := TBooleanHelper}{$define TSubject := Boolean}
{$ifdef InInterface}{$I booleanhelper.intf.inc}{$else}{$I booleanhelper.inc}{$endif}
{$define THelper := TByteBoolHelper}{$define TSubject := ByteBool}
{$ifdef InInterface}{$I booleanhelper.intf.inc}{$else}{$I booleanhelper.inc}{$endif}
{$define THelper := TWordBoolHelper}{$define TSubject := WordBool}
{$ifdef InInterface}{$I booleanhelper.intf.inc}{$else}{$I booleanhelper.inc}{$endif}
{$define THelper := TLongBoolHelper}{$define TSubject := LongBool}
{$ifdef InInterface}{$I booleanhelper.intf.inc}{$else}{$I booleanhelper.inc}{$endif}
