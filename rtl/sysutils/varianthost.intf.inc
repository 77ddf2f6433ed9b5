{ Gives Variants exceptions and the format settings. }

type
  TFpcSysUtilsHost = class(TFpcVariantHost)
    procedure Refuse(Fault: TFpcVariantFault; const Message: AnsiString); override;
    function DecimalSeparator: AnsiChar; override;
    function DateText(Value: TDateTime): AnsiString; override;
    function TryDate(const S: AnsiString; out Value: TDateTime): Boolean; override;
  end;
