{ Interfaces by their names alone. A class names its first as its parent, and any further ones with
  Also. Any serves where the unit that declares one depends on the unit that needs it. }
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
  AlsoAppendable = interface external 'java.lang' name 'Appendable' end;

  AnyStream = interface external 'java.util.stream' name 'Stream' end;
  AnyIntStream = interface external 'java.util.stream' name 'IntStream' end;
  AnyLongStream = interface external 'java.util.stream' name 'LongStream' end;
  AnyDoubleStream = interface external 'java.util.stream' name 'DoubleStream' end;

implementation

end.
