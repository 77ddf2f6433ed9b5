//! JVM names, descriptors and frames of Pascal declarations.
