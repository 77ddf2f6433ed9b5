unit AtomicLongs;

{$I settings.inc}
{$define TAtomic := JAtomicLong}{$define TValue := Int64}{$define TParent := JNumber}
{$define TChange := ILongUnaryOperator}{$define TCombination := ILongBinaryOperator}
{$define Updated := applyAsLong}{$define IsNumber}
{$I atomic.inc}
