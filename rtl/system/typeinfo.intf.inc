{ What TypeInfo tells about a type. }

type
  PFpcTypeInfo = ^TFpcTypeInfo;

  TFpcTypeInfo = record
    Kind: TTypeKind;
    Name: ShortString;
    FullName, UnitName: AnsiString;
    Size: LongInt;
    { The bounds of an ordinal, of a set's elements or of an array's index. Else Most is the code
      page of a string, the number of fields of a record, or 1 for Currency. }
    Least, Most: Int64;
    { With commas between: the names of an enumeration's values, the bytes of an interface's GUID,
      or the mode, form, name and type of each parameter of a procedure type. }
    Words: AnsiString;
    { What the type is made from: its base, element, target, parent, extended or result type. }
    Related: PFpcTypeInfo;
    { The index type of an array, or the parent of a helper. }
    Second: PFpcTypeInfo;
    { For a class: the class, and its TFpcPublished once that is asked for. }
    ClassType: TClass;
    Members: TObject;
    { Where the unit TypInfo keeps what it derives from this. }
    Details: Pointer;
    Next: PFpcTypeInfo;
  end;
