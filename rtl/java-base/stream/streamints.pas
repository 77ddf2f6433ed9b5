unit StreamInts;

{$I settings.inc}
{$define TOptional := JOptionalInt}{$define TValue := Integer}{$define TBox := JInteger}
{$define TConsumer := IIntConsumer}{$define TNumbers := IIntStream}
{$define TPredicate := IIntPredicate}{$define TFunction := IIntFunction}
{$define TOperator := IIntUnaryOperator}{$define TCombination := IIntBinaryOperator}
{$define TMeasure := IToIntFunction}{$define Applied := applyAsInt}
{$define NumberValue := intValue}
{$define TToDouble := IIntToDoubleFunction}{$define IsWhole}{$define IsInt}
{$I numberstream.inc}
