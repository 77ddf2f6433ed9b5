//! The codes of the checker's diagnostics.

pasjvm_db::declare_codes! {
    /// No declaration of a name is in scope.
    UNKNOWN_NAME: Error = "unknown-name",
    /// A type has no member of a name, or none that is visible from here.
    UNKNOWN_MEMBER: Error = "unknown-member",
    /// A used unit cannot be found, or its file declares another.
    UNKNOWN_UNIT: Error = "unknown-unit",
    /// A jar, a class file or the JDK cannot be read.
    DAMAGED_CLASS: Error = "damaged-class",
    /// Units use each other in their interfaces.
    CIRCULAR_UNITS: Error = "circular-units",
    /// A name, or a routine with the same parameters, is declared twice.
    DUPLICATE_NAME: Error = "duplicate-name",
    /// A declaration depends on itself.
    CIRCULAR_DECLARATION: Error = "circular-declaration",
    /// Something other than a type stands where a type must.
    NOT_A_TYPE: Error = "not-a-type",
    /// A type, a unit or a procedure stands where a value must.
    NOT_A_VALUE: Error = "not-a-value",
    /// A value must be known at compile time, and is not.
    NOT_CONSTANT: Error = "not-constant",
    /// Something that is no variable, or is read-only, would be changed or addressed.
    NOT_ASSIGNABLE: Error = "not-assignable",
    /// A value does not have the type that its place needs.
    TYPE_MISMATCH: Error = "type-mismatch",
    /// An operator does not apply to its operands.
    INVALID_OPERANDS: Error = "invalid-operands",
    /// A value cannot be cast to a type.
    INVALID_CAST: Error = "invalid-cast",
    /// No routine of a name takes the given arguments.
    WRONG_ARGUMENTS: Error = "wrong-arguments",
    /// Several overloads fit a call equally well.
    AMBIGUOUS_CALL: Error = "ambiguous-call",
    /// A member needs an instance, and has none.
    NO_INSTANCE: Error = "no-instance",
    /// A constant is outside the range that it must be in.
    OUT_OF_RANGE: Error = "out-of-range",
    /// A string is not valid in the code page of its file, or is too long for a constant.
    INVALID_LITERAL: Error = "invalid-literal",
    /// A constant is divided by zero.
    DIVISION_BY_ZERO: Error = "division-by-zero",
    /// A type is built from parts that do not make one.
    INVALID_TYPE: Error = "invalid-type",
    /// A declaration breaks a rule for its kind.
    INVALID_DECLARATION: Error = "invalid-declaration",
    /// A class or an interface cannot have an ancestor that it names.
    INVALID_ANCESTOR: Error = "invalid-ancestor",
    /// A method marked `override` has nothing to override.
    INVALID_OVERRIDE: Error = "invalid-override",
    /// A property does not fit what it reads or writes.
    INVALID_PROPERTY: Error = "invalid-property",
    /// An operator cannot be overloaded in this form.
    INVALID_OPERATOR: Error = "invalid-operator",
    /// A generic has type arguments that it does not accept.
    INVALID_SPECIALIZATION: Error = "invalid-specialization",
    /// A declared routine or a forward type is never completed.
    MISSING_BODY: Error = "missing-body",
    /// The header of a body matches no declaration.
    HEADER_MISMATCH: Error = "header-mismatch",
    /// A class lacks a method of an interface that it lists.
    UNIMPLEMENTED_INTERFACE: Error = "unimplemented-interface",
    /// A statement is not allowed where it stands.
    INVALID_STATEMENT: Error = "invalid-statement",
    /// A label is missing, repeated, or out of a `goto`'s reach.
    INVALID_LABEL: Error = "invalid-label",
    /// Two labels of a `case`, or two members of a set, have the same value.
    DUPLICATE_CASE: Error = "duplicate-case",
    /// A construct has no meaning on the JVM.
    NOT_ON_JVM: Error = "not-on-jvm",
    /// A constant does not fit its type, and is cut to size.
    CONSTANT_CUT: Warning = "constant-cut",
    /// A name is marked `deprecated`, `experimental` or `unimplemented`.
    DEPRECATED: Warning = "deprecated",
    /// A local variable is read before anything is assigned to it.
    UNINITIALIZED: Warning = "uninitialized",
    /// A function never assigns its result.
    UNSET_RESULT: Warning = "unset-result",
    /// A statement follows a jump, and has no label.
    UNREACHABLE_CODE: Warning = "unreachable-code",
    /// A local variable is never used.
    UNUSED_VARIABLE: Note = "unused-variable",
    /// A class with abstract methods is instantiated.
    ABSTRACT_INSTANCE: Warning = "abstract-instance",
}
