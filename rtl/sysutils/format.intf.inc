{ Format and its relatives. A specifier is %[index:][-][width][.precision]letter. }

{ Replaces each specifier, such as %d, %8.2f or %-10s, with an argument. }
function Format(const Fmt: AnsiString; const Args: array of const;
  const Settings: TFormatSettings): AnsiString; overload;
function Format(const Fmt: AnsiString; const Args: array of const): AnsiString; overload;
function UnicodeFormat(const Fmt: UnicodeString; const Args: array of const;
  const Settings: TFormatSettings): UnicodeString; overload;
function UnicodeFormat(const Fmt: UnicodeString; const Args: array of const): UnicodeString;
  overload;
function WideFormat(const Fmt: WideString; const Args: array of const;
  const Settings: TFormatSettings): WideString; overload;
function WideFormat(const Fmt: WideString; const Args: array of const): WideString; overload;
{ Stores what Format returns. }
procedure FmtStr(var Dest: AnsiString; const Fmt: AnsiString; const Args: array of const); overload;
procedure FmtStr(var Dest: AnsiString; const Fmt: AnsiString; const Args: array of const;
  const Settings: TFormatSettings); overload;
procedure UnicodeFmtStr(var Dest: UnicodeString; const Fmt: UnicodeString;
  const Args: array of const); overload;
procedure UnicodeFmtStr(var Dest: UnicodeString; const Fmt: UnicodeString;
  const Args: array of const; const Settings: TFormatSettings); overload;
procedure WideFmtStr(var Dest: WideString; const Fmt: WideString; const Args: array of const);
  overload;
procedure WideFmtStr(var Dest: WideString; const Fmt: WideString; const Args: array of const;
  const Settings: TFormatSettings); overload;
function StrFmt(Buffer, Fmt: PAnsiChar; const Args: array of const): PAnsiChar; overload;
function StrFmt(Buffer, Fmt: PAnsiChar; const Args: array of const;
  const Settings: TFormatSettings): PAnsiChar; overload;
function StrLFmt(Buffer: PAnsiChar; MaxLen: LongWord; Fmt: PAnsiChar;
  const Args: array of const): PAnsiChar; overload;
function StrLFmt(Buffer: PAnsiChar; MaxLen: LongWord; Fmt: PAnsiChar; const Args: array of const;
  const Settings: TFormatSettings): PAnsiChar; overload;
{ Stores at most BufLen bytes of what Format returns, and returns their number. }
function FormatBuf(var Buffer; BufLen: LongWord; const Fmt; FmtLen: LongWord;
  const Args: array of const): LongWord; overload;
function FormatBuf(var Buffer; BufLen: LongWord; const Fmt; FmtLen: LongWord;
  const Args: array of const; const Settings: TFormatSettings): LongWord; overload;
{ The same in wide characters. }
function UnicodeFormatBuf(var Buffer; BufLen: LongWord; const Fmt; FmtLen: LongWord;
  const Args: array of const; const Settings: TFormatSettings): LongWord; overload;
function UnicodeFormatBuf(var Buffer; BufLen: LongWord; const Fmt; FmtLen: LongWord;
  const Args: array of const): LongWord; overload;
function WideFormatBuf(var Buffer; BufLen: LongWord; const Fmt; FmtLen: LongWord;
  const Args: array of const; const Settings: TFormatSettings): LongWord; overload;
function WideFormatBuf(var Buffer; BufLen: LongWord; const Fmt; FmtLen: LongWord;
  const Args: array of const): LongWord; overload;
