function Sum(const Data: array of TSample): Float;
var
  X: TSample;
begin
  Result := 0;
  for X in Data do
    Result := Result + X;
end;

function SumOfSquares(const Data: array of TSample): Float;
var
  X: TSample;
begin
  Result := 0;
  for X in Data do
    Result := Result + Sqr(Float(X));
end;

function MinValue(const Data: array of TSample): TSample;
var
  X: TSample;
begin
  Result := Data[0];
  for X in Data do
    Result := Min(Result, X);
end;

function MaxValue(const Data: array of TSample): TSample;
var
  X: TSample;
begin
  Result := Data[0];
  for X in Data do
    Result := Max(Result, X);
end;

{ The sum of the deviations from the mean, each to a power. }
function SumOfDeviations(const Data: array of TSample; Exponent: LongInt): Float; overload;
var
  X: TSample;
  Centre: Float;
begin
  Centre := Mean(Data);
  Result := 0;
  for X in Data do
    Result := Result + IntPower(X - Centre, Exponent);
end;

function Mean(const Data: array of TSample): Float;
begin
  Result := Sum(Data) / Length(Data);
end;

function Norm(const Data: array of TSample): Float;
begin
  Result := Sqrt(SumOfSquares(Data));
end;

function TotalVariance(const Data: array of TSample): Float;
begin
  Result := SumOfDeviations(Data, 2);
end;

function Variance(const Data: array of TSample): Float;
begin
  Result := TotalVariance(Data) / Max(Length(Data) - 1, 1);
end;

function PopnVariance(const Data: array of TSample): Float;
begin
  Result := TotalVariance(Data) / Length(Data);
end;

function StdDev(const Data: array of TSample): Float;
begin
  Result := Sqrt(Variance(Data));
end;

function PopnStdDev(const Data: array of TSample): Float;
begin
  Result := Sqrt(PopnVariance(Data));
end;

procedure MeanAndStdDev(const Data: array of TSample; var Average, Deviation: Float);
begin
  Average := Mean(Data);
  Deviation := StdDev(Data);
end;

procedure SumsAndSquares(const Data: array of TSample; var Total, Squares: Float);
begin
  Total := Sum(Data);
  Squares := SumOfSquares(Data);
end;

procedure MomentSkewKurtosis(const Data: array of TSample;
  out M1, M2, M3, M4, Skew, Kurtosis: Float);
begin
  M1 := Mean(Data);
  M2 := PopnVariance(Data);
  M3 := SumOfDeviations(Data, 3) / Length(Data);
  M4 := SumOfDeviations(Data, 4) / Length(Data);
  Skew := M3 / (Sqrt(M2) * M2);
  Kurtosis := M4 / Sqr(M2);
end;

function Sum(Data: PSample; Count: LongInt): Float;
begin
  Result := Sum(Data[0..Count - 1]);
end;

function SumOfSquares(Data: PSample; Count: LongInt): Float;
begin
  Result := SumOfSquares(Data[0..Count - 1]);
end;

function MinValue(Data: PSample; Count: LongInt): TSample;
begin
  Result := MinValue(Data[0..Count - 1]);
end;

function MaxValue(Data: PSample; Count: LongInt): TSample;
begin
  Result := MaxValue(Data[0..Count - 1]);
end;

function Mean(Data: PSample; Count: LongInt): Float;
begin
  Result := Mean(Data[0..Count - 1]);
end;

function Norm(Data: PSample; Count: LongInt): Float;
begin
  Result := Norm(Data[0..Count - 1]);
end;

function TotalVariance(Data: PSample; Count: LongInt): Float;
begin
  Result := TotalVariance(Data[0..Count - 1]);
end;

function Variance(Data: PSample; Count: LongInt): Float;
begin
  Result := Variance(Data[0..Count - 1]);
end;

function PopnVariance(Data: PSample; Count: LongInt): Float;
begin
  Result := PopnVariance(Data[0..Count - 1]);
end;

function StdDev(Data: PSample; Count: LongInt): Float;
begin
  Result := StdDev(Data[0..Count - 1]);
end;

function PopnStdDev(Data: PSample; Count: LongInt): Float;
begin
  Result := PopnStdDev(Data[0..Count - 1]);
end;

procedure MeanAndStdDev(Data: PSample; Count: LongInt; var Average, Deviation: Float);
begin
  MeanAndStdDev(Data[0..Count - 1], Average, Deviation);
end;

procedure SumsAndSquares(Data: PSample; Count: LongInt; var Total, Squares: Float);
begin
  SumsAndSquares(Data[0..Count - 1], Total, Squares);
end;

procedure MomentSkewKurtosis(Data: PSample; Count: LongInt;
  out M1, M2, M3, M4, Skew, Kurtosis: Float);
begin
  MomentSkewKurtosis(Data[0..Count - 1], M1, M2, M3, M4, Skew, Kurtosis);
end;
