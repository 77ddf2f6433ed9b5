{ What Str expands to. }

const
  { A width or a number of decimals that the caller left out. }
  fpcAbsent = Low(LongInt);

function fpcStrInteger(V: Int64; Width: LongInt): AnsiString;
function fpcStrUnsigned(V: QWord; Width: LongInt): AnsiString;
function fpcStrBoolean(V: Boolean; Width: LongInt): AnsiString;
function fpcStrEnum(const Name: AnsiString; Width: LongInt): AnsiString;
{ 'Nan', '+Inf' or '-Inf'. }
function fpcNonFiniteText(V: Double): AnsiString;
function fpcStrReal(V: Double; Width, Decimals: LongInt; IsSingle: Boolean): AnsiString;
function fpcStrCurrency(V: Currency; Width, Decimals: LongInt): AnsiString;
