unit AtomicReferences;

{$I settings.inc}
{$define TAtomic := JAtomicReference}{$define TValue := JLObject}{$define TParent := JLObject}
{$define TChange := IUnaryOperator}{$define TCombination := IBinaryOperator}
{$define Updated := apply}
{$I atomic.inc}
