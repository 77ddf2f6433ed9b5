{ A class names its first interface as its parent, and any further ones by these. }
unit Markers;

{$I settings.inc}{$namespace pasjvm}

interface

type
  AlsoCharSequence = interface external 'java.lang' name 'CharSequence' end;
  AlsoCloneable = interface external 'java.lang' name 'Cloneable' end;
  AlsoComparable = interface external 'java.lang' name 'Comparable' end;
  AlsoSerializable = interface external 'java.io' name 'Serializable' end;
  AlsoCloseable = interface external 'java.io' name 'Closeable' end;
  AlsoFlushable = interface external 'java.io' name 'Flushable' end;
  AlsoDeque = interface external 'java.util' name 'Deque' end;
  AlsoRandomAccess = interface external 'java.util' name 'RandomAccess' end;
  AlsoNavigableMap = interface external 'java.util' name 'NavigableMap' end;
  AlsoNavigableSet = interface external 'java.util' name 'NavigableSet' end;
  AlsoConcurrentMap = interface external 'java.util.concurrent' name 'ConcurrentMap' end;

implementation

end.
