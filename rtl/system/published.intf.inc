{ The published properties, fields and methods of classes. }

type
  PFpcPropInfo = ^TFpcPropInfo;

  TFpcPropInfo = record
    Name: ShortString;
    PropType: PFpcTypeInfo;
    Default, Index: LongInt;
    { The position among all the properties of the class. }
    NameIndex: SmallInt;
    { Nil if the property cannot be read, or written. }
    GetProc, SetProc: Pointer;
    { How it is read, written and stored, in two bits each, and whether it has an index. }
    PropProcs: Byte;
    { The class that declares it, and its position among that class's own. }
    fpcOwner: TClass;
    fpcNumber: LongInt;
  end;

  TFpcMethodInfo = record
    Name: AnsiString;
    Code: Pointer;
  end;

  { Inherited members come first. }
  TFpcPublished = class
    Described: TClass;
    OwnCount: LongInt;
    Properties: array of PFpcPropInfo;
    { Reading one gives its address. }
    Fields: array of PFpcPropInfo;
    Methods: array of TFpcMethodInfo;
  end;

  TFpcPropertyAction = (fpcReadProperty, fpcWriteProperty, fpcAskStored);

{ What a class and its ancestors publish. }
function fpcPublished(AClass: TClass): TFpcPublished;
{ Value is of the property's kind and size, or a Boolean for fpcAskStored. }
procedure fpcAccessProperty(Instance: TObject; Prop: PFpcPropInfo; Action: TFpcPropertyAction;
  var Value);
