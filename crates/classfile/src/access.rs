//! Access and property flags (JVMS 4.1, 4.5, 4.6).

bitflags::bitflags! {
    /// The flags of a class, field or method. Some bits mean different things on each.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Access: u16 {
        const PUBLIC = 0x0001;
        const PRIVATE = 0x0002;
        const PROTECTED = 0x0004;
        const STATIC = 0x0008;
        const FINAL = 0x0010;
        /// Of a method.
        const SYNCHRONIZED = 0x0020;
        /// Of a class.
        const SUPER = 0x0020;
        /// Of a method.
        const BRIDGE = 0x0040;
        /// Of a field.
        const VOLATILE = 0x0040;
        /// Of a method.
        const VARARGS = 0x0080;
        /// Of a field.
        const TRANSIENT = 0x0080;
        const NATIVE = 0x0100;
        const INTERFACE = 0x0200;
        const ABSTRACT = 0x0400;
        const STRICT = 0x0800;
        const SYNTHETIC = 0x1000;
        const ANNOTATION = 0x2000;
        const ENUM = 0x4000;
    }
}
