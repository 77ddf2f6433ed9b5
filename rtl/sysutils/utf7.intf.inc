{ UTF-7, as RFC 2152 defines it. }

type
  TUTF7Encoding = class(TMBCSEncoding)
  protected
    function Encode(const S: UnicodeString): RawByteString; override;
    function Decode(Bytes: RawByteString): UnicodeString; override;
  public
    constructor Create;
    function GetMaxByteCount(CharCount: LongInt): LongInt; override;
    function GetMaxCharCount(ByteCount: LongInt): LongInt; override;
  end;
