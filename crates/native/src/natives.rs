//! The functions that the class library can call as static methods of [`CLASS`], which has no
//! class file. Each is defined in `runtime/` as `native_` and its name, unless it is libm's.

use crate::descriptor::{self, Storage};

pub(crate) const CLASS: &str = "pasjvm/Native";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Native(&'static Entry);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Effect {
    Pure,
    /// Reads or writes memory or the world outside, but keeps no argument.
    Acts,
    /// Acts, and can leave an exception pending.
    Throws,
    /// Throws, and depends on where its argument lives, so that must be the heap.
    Pins,
}

/// A name, a descriptor in which `O` is any reference but a primitive array, and an effect.
type Entry = (&'static str, &'static str, Effect);

use Effect::{Acts, Pins, Pure, Throws};

const LIBM: &[Entry] = &[
    ("acos", "(D)D", Pure),
    ("asin", "(D)D", Pure),
    ("atan", "(D)D", Pure),
    ("atan2", "(DD)D", Pure),
    ("cbrt", "(D)D", Pure),
    ("ceil", "(D)D", Pure),
    ("cos", "(D)D", Pure),
    ("cosh", "(D)D", Pure),
    ("exp", "(D)D", Pure),
    ("expm1", "(D)D", Pure),
    ("fabs", "(D)D", Pure),
    ("floor", "(D)D", Pure),
    ("fma", "(DDD)D", Pure),
    ("hypot", "(DD)D", Pure),
    ("log", "(D)D", Pure),
    ("log10", "(D)D", Pure),
    ("log1p", "(D)D", Pure),
    ("pow", "(DD)D", Pure),
    ("remainder", "(DD)D", Pure),
    ("rint", "(D)D", Pure),
    ("sin", "(D)D", Pure),
    ("sinh", "(D)D", Pure),
    ("sqrt", "(D)D", Pure),
    ("tan", "(D)D", Pure),
    ("tanh", "(D)D", Pure),
];

const RUNTIME: &[Entry] = &[
    // numbers.c
    ("doubleBits", "(D)J", Pure),
    ("bitsDouble", "(J)D", Pure),
    ("floatBits", "(F)I", Pure),
    ("bitsFloat", "(I)F", Pure),
    ("bitCount", "(J)I", Pure),
    ("leadingZeros", "(J)I", Pure),
    ("trailingZeros", "(J)I", Pure),
    ("scalb", "(DI)D", Pure),
    ("formatReal", "(DI)[B", Throws),
    ("parseDouble", "([B)D", Acts),
    ("parseFloat", "([B)F", Acts),
    // objects.c
    ("arraycopy", "(OIOII)Z", Acts),
    ("arrayLength", "(O)I", Pure),
    ("newArrayLike", "(OI)O", Throws),
    ("clone", "(O)O", Throws),
    ("identityHash", "(O)I", Pins),
    ("classId", "(O)I", Pure),
    ("classObject", "(I)O", Pure),
    ("className", "(I)[B", Throws),
    ("simpleName", "(I)[B", Throws),
    ("superclassId", "(I)I", Pure),
    ("componentId", "(I)I", Pure),
    ("isInterface", "(I)Z", Pure),
    ("isSubtype", "(II)Z", Pure),
    // heap.c
    ("weakNew", "(O)O", Pins),
    ("weakGet", "(O)O", Acts),
    ("collect", "()V", Acts),
    ("heapSize", "()J", Acts),
    ("freeMemory", "()J", Acts),
    // files.c
    ("read", "(I[BII)I", Acts),
    ("write", "(I[BII)I", Acts),
    ("open", "([BI)I", Acts),
    ("close", "(I)I", Acts),
    ("seek", "(IJI)J", Acts),
    ("truncate", "(IJ)I", Acts),
    ("sync", "(I)I", Acts),
    ("available", "(I)I", Acts),
    ("isTerminal", "(I)Z", Acts),
    ("stat", "([B[J)I", Acts),
    ("fstat", "(I[J)I", Acts),
    ("access", "([BI)I", Acts),
    ("chmod", "([BI)I", Acts),
    ("setModified", "([BJ)I", Acts),
    ("remove", "([B)I", Acts),
    ("rename", "([B[B)I", Acts),
    ("makeDirectory", "([B)I", Acts),
    ("diskSpace", "([BZ)J", Acts),
    ("listDirectory", "([B)[B", Throws),
    ("realPath", "([B)[B", Throws),
    ("currentDirectory", "()[B", Throws),
    ("errorText", "(I)[B", Throws),
    // process.c
    ("argument", "(I)[B", Throws),
    ("environment", "(I)[B", Throws),
    ("exit", "(I)V", Acts),
    ("processId", "()I", Acts),
    // clock.c
    ("currentMillis", "()J", Acts),
    ("nanoTime", "()J", Acts),
    ("sleep", "(J)V", Acts),
    ("utcOffset", "(J)I", Acts),
];

impl Native {
    pub(crate) fn find(name: &str, descriptor: &str) -> Option<Native> {
        let parameters: String = descriptor::parameters(descriptor).map(erased).collect();
        let descriptor = format!("({parameters}){}", erased(descriptor::result(descriptor)));
        LIBM.iter().chain(RUNTIME).find(|it| it.0 == name && it.1 == descriptor).map(Native)
    }

    pub(crate) fn effect(self) -> Effect {
        self.0.2
    }

    pub(crate) fn c_name(self) -> String {
        let prefix = if LIBM.contains(self.0) { "" } else { "native_" };
        format!("{prefix}{}", self.0.0)
    }
}

fn erased(descriptor: &str) -> &str {
    let element = descriptor.strip_prefix('[').unwrap_or(descriptor);
    if element != "V" && Storage::of(element) == Storage::Reference { "O" } else { descriptor }
}
