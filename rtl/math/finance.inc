{ What a payment of 1 in every period grows to. }
function AnnuityFactor(Rate: Float; Periods: LongInt; Time: TPaymentTime): Float;
begin
  if Rate = 0 then
    Exit(Periods);
  Result := (IntPower(1 + Rate, Periods) - 1) / Rate * (1 + Rate * Ord(Time));
end;

function FutureValue(Rate: Float; Periods: LongInt; Paid, Present: Float;
  Time: TPaymentTime): Float;
begin
  Result := -Present * IntPower(1 + Rate, Periods) - Paid * AnnuityFactor(Rate, Periods, Time);
end;

function PresentValue(Rate: Float; Periods: LongInt; Paid, Future: Float;
  Time: TPaymentTime): Float;
begin
  Result := -(Future + Paid * AnnuityFactor(Rate, Periods, Time)) / IntPower(1 + Rate, Periods);
end;

function Payment(Rate: Float; Periods: LongInt; Present, Future: Float; Time: TPaymentTime): Float;
begin
  Result := -(Future + Present * IntPower(1 + Rate, Periods)) / AnnuityFactor(Rate, Periods, Time);
end;

function NumberOfPeriods(Rate, Paid, Present, Future: Float; Time: TPaymentTime): Float;
var
  Growth: Float;
begin
  if Rate = 0 then
    Exit(-(Present + Future) / Paid);
  Paid := Paid * (1 + Rate * Ord(Time));
  Growth := (Paid - Future * Rate) / (Paid + Present * Rate);
  if Growth <= 0 then
    Exit(Infinity);
  Result := LogN(1 + Rate, Growth);
end;

function InterestRate(Periods: LongInt; Paid, Present, Future: Float; Time: TPaymentTime): Float;
const
  Nudge = 1E-6;
var
  Reached, Correction: Float;
  Attempt: LongInt;
begin
  Result := 0.05;
  for Attempt := 1 to 100 do
  begin
    Reached := FutureValue(Result, Periods, Paid, Present, Time);
    Correction := (Future - Reached) * Nudge /
      (FutureValue(Result + Nudge, Periods, Paid, Present, Time) - Reached);
    Result := Result + Correction;
    if Abs(Correction) < DoubleResolution then
      Exit;
  end;
end;
