    { What Arrays does for each kind of TItems. }
    class function copyOf(Items: TItems; Count: Integer): TItems; static;
    class function copyOfRange(Items: TItems; Start, Stop: Integer): TItems; static;
    class procedure fill(Items: TItems; Value: TItem); static;
    class procedure fill(Items: TItems; Start, Stop: Integer; Value: TItem); static;
    class function equals(One, Other: TItems): Boolean; static; overload;
    class function hashCode(Items: TItems): Integer; static; overload;
    class function toString(Items: TItems): JLString; static; overload;
{$ifndef AreObjects}
    class function compare(One, Other: TItems): Integer; static;
{$endif}
{$ifndef AreBooleans}
    class procedure sort(Items: TItems); static;
    class procedure sort(Items: TItems; Start, Stop: Integer); static;
    class function binarySearch(Items: TItems; Key: TItem): Integer; static;
    class function binarySearch(Items: TItems; Start, Stop: Integer; Key: TItem): Integer; static;
{$endif}
