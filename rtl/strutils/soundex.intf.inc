{ Comparing English names by their sound. }

type
  TSoundexLength = 1..MaxInt;
  TSoundexIntLength = 1..8;
  TCompareTextProc = function(const S, Other: AnsiString): Boolean;

{ The first letter, and digits for the consonants that follow. }
function Soundex(const S: AnsiString; Size: TSoundexLength = 4): AnsiString;
{ Compares the Soundex codes. }
function SoundexCompare(const S, Other: AnsiString; Size: TSoundexLength = 4): LongInt;
{ Whether two names have the same Soundex code. }
function SoundexSimilar(const S, Other: AnsiString; Size: TSoundexLength = 4): Boolean;
function SoundexProc(const S, Other: AnsiString): Boolean;
{ Whether AnsiResemblesProc finds two names alike. }
function AnsiResemblesText(const S, Other: AnsiString): Boolean;
function ResemblesText(const S, Other: AnsiString): Boolean;
{ The Soundex code and its length as one number. }
function SoundexInt(const S: AnsiString; Size: TSoundexIntLength = 4): LongInt;
function DecodeSoundexInt(Value: LongInt): AnsiString;
{ The Soundex code of four characters as one number. }
function SoundexWord(const S: AnsiString): Word;
function DecodeSoundexWord(Value: Word): AnsiString;

const
  AnsiResemblesProc: TCompareTextProc = @SoundexProc;
  ResemblesProc: TCompareTextProc = @SoundexProc;
