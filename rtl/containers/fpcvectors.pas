{ The storage of Fgl's lists. }
unit FpcVectors;

{$mode delphi}{$H+}{$modeswitch nestedprocvars}

interface

{$I vector.intf.inc}

type
  TFpcVectorEnumerator<T> = class
  private
    FVector: TFpcVector<T>;
    FPosition: SizeInt;
  public
    constructor Create(Vector: TFpcVector<T>);
    function GetCurrent: T;
    function MoveNext: Boolean;
    property Current: T read GetCurrent;
  end;

implementation

uses
  FpcSorting;

{$I vector.inc}

constructor TFpcVectorEnumerator<T>.Create(Vector: TFpcVector<T>);
begin
  FVector := Vector;
  FPosition := -1;
end;

function TFpcVectorEnumerator<T>.GetCurrent: T;
begin
  Result := FVector.FItems[FPosition];
end;

function TFpcVectorEnumerator<T>.MoveNext: Boolean;
begin
  Inc(FPosition);
  Result := FPosition < FVector.Count;
end;

end.
