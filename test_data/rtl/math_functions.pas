{$mode objfpc}
uses
  Math;
const
  Data: array[1..4] of Double = (1, 2, 4, 9);
var
  Mantissa: Double;
  Exponent, Quotient, Remainder: LongInt;
begin
  WriteLn(Min(2, 3), Max(2.5, 1):4:1, ' ', EnsureRange(12, 0, 9), Sign(-3), CompareValue(1, 2));
  WriteLn(Floor(-1.5), Ceil(-1.5), ' ', RoundTo(1234.567, -1):0:2, ' ', SimpleRoundTo(-1.255, -1):0:2);
  WriteLn(Power(2, 0.5):0:12, ' ', IntPower(1.1, -7):0:12, ' ', 2 ** 10, ' ', Log2(10):0:12);
  WriteLn(RadToDeg(ArcTan2(1, -1)):0:6, ' ', Tan(1):0:9, ' ', ArcSinH(-2):0:9, ' ', Hypot(3, 4):0:1);
  WriteLn(Mean(Data):0:2, ' ', StdDev(Data):0:6, ' ', MaxValue(Data):0:0);
  WriteLn(IsNan(NaN), IsInfinite(NegInfinity), SameValue(Data[1], 1.05, 0.1), IsZero(Data[1]));
  Frexp(48, Mantissa, Exponent);
  DivMod(-9, 5, Quotient, Remainder);
  WriteLn(Mantissa:0:2, ' ', Exponent, ' ', Quotient, ' ', Remainder);
  WriteLn(Payment(0.01, 12, 1000, 0, ptEndOfPeriod):0:4, ' ',
    InterestRate(12, -88.8488, 1000, 0, ptEndOfPeriod):0:4);
end.
