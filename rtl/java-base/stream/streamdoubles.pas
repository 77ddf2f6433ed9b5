unit StreamDoubles;

{$I settings.inc}
{$define TOptional := JOptionalDouble}{$define TValue := Double}{$define TBox := JDouble}
{$define TConsumer := IDoubleConsumer}{$define TNumbers := IDoubleStream}
{$define TPredicate := IDoublePredicate}{$define TFunction := IDoubleFunction}
{$define TOperator := IDoubleUnaryOperator}{$define TCombination := IDoubleBinaryOperator}
{$define TMeasure := IToDoubleFunction}{$define Applied := applyAsDouble}
{$define NumberValue := doubleValue}
{$I numberstream.inc}
