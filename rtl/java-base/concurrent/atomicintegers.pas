unit AtomicIntegers;

{$I settings.inc}
{$define TAtomic := JAtomicInteger}{$define TValue := Integer}{$define TParent := JNumber}
{$define TChange := IIntUnaryOperator}{$define TCombination := IIntBinaryOperator}
{$define Updated := applyAsInt}{$define IsNumber}
{$I atomic.inc}
