{ The modes of the floating-point unit. The JVM always rounds to the nearest Double. }

type
  TFPURoundingMode = System.TFPURoundingMode;
  TFPUPrecisionMode = System.TFPUPrecisionMode;
  TFPUException = System.TFPUException;
  TFPUExceptionMask = System.TFPUExceptionMask;

{ The errors that give NaN or infinity instead of an exception. }
function GetExceptionMask: TFPUExceptionMask;
{ Returns the earlier mask. }
function SetExceptionMask(const Mask: TFPUExceptionMask): TFPUExceptionMask;
{ Has nothing to do: an error is raised at once or never. }
procedure ClearExceptions(RaisePending: Boolean = True);
{ Always rmNearest. }
function GetRoundMode: TFPURoundingMode;
{ Raises ENotSupportedException for any mode but rmNearest. }
function SetRoundMode(Mode: TFPURoundingMode): TFPURoundingMode;
{ Always pmDouble, as on other targets without an x87. }
function GetPrecisionMode: TFPUPrecisionMode;
function SetPrecisionMode(Mode: TFPUPrecisionMode): TFPUPrecisionMode;
