{ Components in streams, files and resources. }

type
  HRSRC = TFPResourceHandle;
  HModule = TFPResourceHMODULE;

  { Reads a resource of the program. }
  TResourceStream = class(TCustomMemoryStream)
  public
    { Raises EResNotFound if there is none of that name and type. }
    constructor Create(Instance: TFPResourceHMODULE; const Name: AnsiString; Kind: PAnsiChar);
    constructor CreateFromID(Instance: TFPResourceHMODULE; ID: LongInt; Kind: PAnsiChar);
  end;

{ Stores a component in a file, with the header of a resource. }
procedure WriteComponentResFile(const FileName: AnsiString; Instance: TComponent);
{ Loads what WriteComponentResFile stored. }
function ReadComponentResFile(const FileName: AnsiString; Instance: TComponent): TComponent;
{ ObjectBinaryToText and ObjectTextToBinary for a component with the header of a resource. }
procedure ObjectResourceToText(Source, Target: TStream);
procedure ObjectTextToResource(Source, Target: TStream);
{ Loads a component from a resource, and tells whether there is one of that name. }
function InitComponentRes(const Name: AnsiString; Instance: TComponent): Boolean;
{ Loads a resource into a component, or if that is nil into a new one of a registered class. }
function ReadComponentRes(const Name: AnsiString; Instance: TComponent): TComponent;
function ReadComponentResEx(Module: TFPResourceHMODULE; const Name: AnsiString): TComponent;
