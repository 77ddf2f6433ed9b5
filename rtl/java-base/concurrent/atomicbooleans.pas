unit AtomicBooleans;

{$I settings.inc}
{$define TAtomic := JAtomicBoolean}{$define TValue := Boolean}{$define TParent := JLObject}
{$I atomic.inc}
