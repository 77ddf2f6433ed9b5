//! JVM class files and jars. This crate knows neither Pascal nor salsa.
//!
//! | To | Use |
//! |---|---|
//! | build a method's code, with its stack maps | [`Assembler`] |
//! | write a class | [`ClassWriter`] |
//! | write a jar | [`write_jar`] |
//! | see what a class declares | [`ClassInfo::read`] |
//! | find a class in jars, folders or the JDK | [`ClassPath`], [`Jdk`] |
//! | show a class to a person | [`disassemble`] |

mod access;
mod assembler;
mod bytes;
mod class_path;
mod code;
mod disassemble;
mod jar;
mod limits;
pub mod opcode;
mod pool;
mod read;
mod write;

pub use crate::{
    access::Access,
    assembler::{Assembler, AssemblyError, Jumps, Label, Region, ValueType, Variable},
    class_path::{ClassPath, ClassPathError, Jdk, Manifest, Stream, open_jar},
    code::{Code, Operand, Resolver},
    disassemble::disassemble,
    jar::write_jar,
    limits::{Limit, MAX_CODE_BYTES, MAX_PARAMETER_WORDS},
    pool::{ConstantPool, MemberKind, PoolIndex},
    read::{ClassInfo, ConstantValue, InnerClass, MemberInfo},
    write::{ClassWriter, MemberHeader},
};
