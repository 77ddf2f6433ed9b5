unit StreamLongs;

{$I settings.inc}
{$define TOptional := JOptionalLong}{$define TValue := Int64}{$define TBox := JLong}
{$define TConsumer := ILongConsumer}{$define TNumbers := ILongStream}
{$define TPredicate := ILongPredicate}{$define TFunction := ILongFunction}
{$define TOperator := ILongUnaryOperator}{$define TCombination := ILongBinaryOperator}
{$define TMeasure := IToLongFunction}{$define Applied := applyAsLong}
{$define NumberValue := longValue}
{$define TToDouble := ILongToDoubleFunction}{$define IsWhole}
{$I numberstream.inc}
