    { What the boxes of all numbers have. }
    Held: TValue;
    constructor Create(Value: TValue);
    class function valueOf(Value: TValue): TBox; static;
    class function valueOf(Text: JLString): TBox; static;
    class function Parse(Text: JLString): TValue; static;
    class function compare(A, B: TValue): Integer; static;
    class function hashCode(Value: TValue): Integer; static; overload;
    class function toString(Value: TValue): JLString; static; overload;
    function intValue: Integer; override;
    function longValue: Int64; override;
    function floatValue: Single; override;
    function doubleValue: Double; override;
    function compareTo(Other: TBox): Integer; virtual;
    function compareTo(Other: JLObject): Integer; virtual;
    function equals(Other: JLObject): Boolean; override;
    function hashCode: Integer; override; overload;
    function toString: JLString; override; overload;
{$if Width >= 32}
    class function sum(A, B: TValue): TValue; static;
    class function min(A, B: TValue): TValue; static;
    class function max(A, B: TValue): TValue; static;
{$endif}
