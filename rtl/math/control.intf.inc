{ The modes of the floating-point unit. The JVM always rounds to the nearest Double. }

type
  TFPURoundingMode = System.TFPURoundingMode;
  TFPUPrecisionMode = System.TFPUPrecisionMode;
  TFPUException = System.TFPUException;
  TFPUExceptionMask = System.TFPUExceptionMask;

{ The mask is only remembered: every error gives NaN or infinity. }
function GetExceptionMask: TFPUExceptionMask;
{ Returns the earlier mask. }
function SetExceptionMask(const Mask: TFPUExceptionMask): TFPUExceptionMask;
{ Has nothing to do: no error is ever pending. }
procedure ClearExceptions(RaisePending: Boolean = True);
{ Always rmNearest. }
function GetRoundMode: TFPURoundingMode;
{ Raises ENotSupportedException for any mode but rmNearest. }
function SetRoundMode(Mode: TFPURoundingMode): TFPURoundingMode;
{ Always pmDouble, as on other targets without an x87. }
function GetPrecisionMode: TFPUPrecisionMode;
function SetPrecisionMode(Mode: TFPUPrecisionMode): TFPUPrecisionMode;
