{ GUIDs and asking for interfaces. }

type
  TCreateGUIDFunc = function(out Guid: TGuid): LongInt;

var
  OnCreateGUID: TCreateGUIDFunc;

const
  GUID_NULL: TGuid = '{00000000-0000-0000-0000-000000000000}';

{ A GUID in braces. }
function GUIDToString(const Guid: TGuid): AnsiString;
{ Parses a GUID in braces, and tells whether it could. }
function TryStringToGUID(const S: AnsiString; out Guid: TGuid): Boolean;
{ Parses a GUID in braces, or raises EConvertError. }
function StringToGUID(const S: AnsiString): TGuid;
{ Makes a random GUID and returns 0. }
function CreateGUID(out Guid: TGuid): LongInt;
{ Whether two GUIDs are the same. }
function IsEqualGUID(const A, B: TGuid): Boolean;
{ The last position of a GUID in a list, or -1. }
function GuidCase(const Guid: TGuid; const List: array of TGuid): LongInt;
{ Whether something has an interface, which is then stored in Intf. }
function Supports(const Instance: IUnknown; const IID: TGuid; out Intf): Boolean; overload;
function Supports(Instance: TObject; const IID: TGuid; out Intf): Boolean; overload;
function Supports(const Instance: IUnknown; const IID: TGuid): Boolean; overload;
function Supports(Instance: TObject; const IID: TGuid): Boolean; overload;
