{ What a class reference points to. It describes the class, and has no slots for virtual methods. }

const
  vmtInstanceSize = 0;
  vmtParent = 8;
  vmtClassName = 12;
  vmtDynamicTable = 16;
  vmtMethodTable = 20;
  vmtFieldTable = 24;
  vmtTypeInfo = 28;

type
  PVmt = ^TVmt;
  PPVmt = ^PVmt;
  TVmt = record
    vInstanceSize: SizeInt;
    { The size, negated. }
    vInstanceSize2: SizeInt;
    vParentRef: PPVmt;
    vClassName: PShortString;
    vDynamicTable: Pointer;
    { A count, then a PShortString and a code pointer for each method that the class publishes. }
    vMethodTable: Pointer;
    vFieldTable: Pointer;
    vTypeInfo: Pointer;
    vParent: PVmt;
    fpcClass: TClass;
  end;
