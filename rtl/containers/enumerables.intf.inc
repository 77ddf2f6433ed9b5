{ What all the collections descend from. }

type
  TEnumerator<T> = class abstract
  protected
    function DoGetCurrent: T; virtual; abstract;
    function DoMoveNext: Boolean; virtual; abstract;
  public
    function MoveNext: Boolean;
    property Current: T read DoGetCurrent;
  end;

  TEnumerable<T> = class abstract
  protected
    function DoGetEnumerator: TEnumerator<T>; virtual; abstract;
  public
    function GetEnumerator: TEnumerator<T>;
    function ToArray: TArray<T>; virtual;
  end;

  TArrayEnumerator<T> = class(TEnumerator<T>)
  private
    FItems: TArray<T>;
    FPosition: SizeInt;
  protected
    function DoGetCurrent: T; override;
    function DoMoveNext: Boolean; override;
  public
    constructor Create(const Items: TArray<T>);
  end;

  { Enumerates what ToArray gives, so the collection may change meanwhile. }
  TFpcCopyingEnumerable<T> = class abstract(TEnumerable<T>)
  protected
    function DoGetEnumerator: TEnumerator<T>; override;
  end;
