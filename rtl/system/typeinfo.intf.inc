{ What TypeInfo tells about a type. }

type
  PFpcTypeInfo = ^TFpcTypeInfo;

  TFpcTypeInfo = record
    Kind: TTypeKind;
    Name: ShortString;
    UnitName: AnsiString;
    Size: LongInt;
    { The bounds of an ordinal type. Of the reals, Currency has a Most of 1. }
    Least, Most: Int64;
    { The names of an enumeration's values, or of a set's elements, with commas between. }
    EnumNames: AnsiString;
    { For a class: the class, and its TFpcPublished once that is asked for. }
    ClassType: TClass;
    Members: TObject;
    { Where the unit TypInfo keeps what it derives from this. }
    Details: Pointer;
    Next: PFpcTypeInfo;
  end;
