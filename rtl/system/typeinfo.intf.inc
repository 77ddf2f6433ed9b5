{ What TypeInfo tells about a type. }

type
  PFpcTypeInfo = ^TFpcTypeInfo;

  TFpcTypeInfo = record
    Kind: TTypeKind;
    Name: ShortString;
    UnitName: AnsiString;
    Size: LongInt;
    { The bounds of an ordinal type. }
    Least, Most: Int64;
    { The names of an enumeration's values, or of a set's elements, with commas between. }
    EnumNames: AnsiString;
    { Where the unit TypInfo keeps what it derives from this. }
    Details: Pointer;
    Next: PFpcTypeInfo;
  end;
