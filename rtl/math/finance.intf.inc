{ Annuities. Each function solves, for one of its terms,
  PresentValue * (1 + Rate)^Periods + Payment * AnnuityFactor + FutureValue = 0. }

type
  TPaymentTime = (ptEndOfPeriod, ptStartOfPeriod);

{ The value after the last period. }
function FutureValue(Rate: Float; Periods: LongInt; Paid, Present: Float;
  Time: TPaymentTime): Float;
{ The value before the first period. }
function PresentValue(Rate: Float; Periods: LongInt; Paid, Future: Float;
  Time: TPaymentTime): Float;
{ The payment in each period. }
function Payment(Rate: Float; Periods: LongInt; Present, Future: Float; Time: TPaymentTime): Float;
{ The number of periods, which is infinite if the payments never suffice. }
function NumberOfPeriods(Rate, Paid, Present, Future: Float; Time: TPaymentTime): Float;
{ The interest in each period, found by Newton's method. }
function InterestRate(Periods: LongInt; Paid, Present, Future: Float; Time: TPaymentTime): Float;
