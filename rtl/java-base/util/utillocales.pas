{ Locale and TimeZone. Only the locales that treat text and numbers alike exist. }
unit UtilLocales;

{$I settings.inc}{$namespace java.util}

interface

type
  JLocale = class(JLObject)
    Tag: JLString;
    class var ROOT, ENGLISH, US: JLocale;
    class constructor Create;
    class function getDefault: JLocale; static;
    function toString: JLString; override;
  end;

  JTimeZone = class(JLObject)
    class function getDefault: JTimeZone; static;
    function getOffset(Time: Int64): Integer; virtual;
  end;

implementation

uses Natives;

function Tagged(Tag: JLString): JLocale;
begin
  Result := JLocale.Create;
  Result.Tag := Tag;
end;

class constructor JLocale.Create;
begin
  ROOT := Tagged('');
  ENGLISH := Tagged('en');
  US := Tagged('en_US');
end;

class function JLocale.getDefault: JLocale;
begin
  Result := ENGLISH;
end;

function JLocale.toString: JLString;
begin
  Result := Tag;
end;

class function JTimeZone.getDefault: JTimeZone;
begin
  Result := JTimeZone.Create;
end;

function JTimeZone.getOffset(Time: Int64): Integer;
begin
  Result := 1000 * Native.utcOffset(Time);
end;

end.
