//! JVM class files and jars.
