{ Statistics of samples of the type TSample, in an array or as Count of them at a pointer. }

{ The sum. }
function Sum(const Data: array of TSample): Float; overload;
{ The sum of the squares. }
function SumOfSquares(const Data: array of TSample): Float; overload;
{ The smallest. }
function MinValue(const Data: array of TSample): TSample; overload;
{ The greatest. }
function MaxValue(const Data: array of TSample): TSample; overload;
{ The average. }
function Mean(const Data: array of TSample): Float; overload;
{ The Euclidean length. }
function Norm(const Data: array of TSample): Float; overload;
{ The sum of the squared deviations from the mean. }
function TotalVariance(const Data: array of TSample): Float; overload;
{ The variance of a sample. }
function Variance(const Data: array of TSample): Float; overload;
{ The variance of a population. }
function PopnVariance(const Data: array of TSample): Float; overload;
{ The standard deviation of a sample. }
function StdDev(const Data: array of TSample): Float; overload;
{ The standard deviation of a population. }
function PopnStdDev(const Data: array of TSample): Float; overload;
{ Gives Mean and StdDev. }
procedure MeanAndStdDev(const Data: array of TSample; var Average, Deviation: Float); overload;
{ Gives Sum and SumOfSquares. }
procedure SumsAndSquares(const Data: array of TSample; var Total, Squares: Float); overload;
{ Gives the mean, three central moments, the skewness and the kurtosis. }
procedure MomentSkewKurtosis(const Data: array of TSample;
  out M1, M2, M3, M4, Skew, Kurtosis: Float); overload;
{ The same for Count samples at a pointer. }
function Sum(Data: PSample; Count: LongInt): Float; overload;
function SumOfSquares(Data: PSample; Count: LongInt): Float; overload;
function MinValue(Data: PSample; Count: LongInt): TSample; overload;
function MaxValue(Data: PSample; Count: LongInt): TSample; overload;
function Mean(Data: PSample; Count: LongInt): Float; overload;
function Norm(Data: PSample; Count: LongInt): Float; overload;
function TotalVariance(Data: PSample; Count: LongInt): Float; overload;
function Variance(Data: PSample; Count: LongInt): Float; overload;
function PopnVariance(Data: PSample; Count: LongInt): Float; overload;
function StdDev(Data: PSample; Count: LongInt): Float; overload;
function PopnStdDev(Data: PSample; Count: LongInt): Float; overload;
procedure MeanAndStdDev(Data: PSample; Count: LongInt; var Average, Deviation: Float); overload;
procedure SumsAndSquares(Data: PSample; Count: LongInt; var Total, Squares: Float); overload;
procedure MomentSkewKurtosis(Data: PSample; Count: LongInt;
  out M1, M2, M3, M4, Skew, Kurtosis: Float); overload;
