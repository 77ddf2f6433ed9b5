// Generated from pascal.ungram by `cargo run -p pasjvm-xtask -- codegen`.

kinds_with_nodes! {
    SourceFile Header UsesClause InterfaceSection ImplementationSection Initialization Finalization
    Block Path Name Modifier UsedUnit PathSegment GenericArgs GenericParams GenericParamGroup
    Constraint AttributeList LabelSection ConstSection TypeSection VarSection Routine Property
    ExportsSection Visibility MethodResolution VariantPart ConstDecl TypeDecl VarDecl Export
    ParamList RoutineName Signature Param Variant NamedType StringType SubrangeType EnumType
    PointerType ArrayType SetType FileType ClassRefType RoutineType StructType MissingType
    EnumMember IndexTypes Parents EmptyStmt CompoundStmt AssignStmt ExprStmt LabeledStmt GotoStmt
    IfStmt CaseStmt WhileStmt RepeatStmt ForStmt WithStmt TryStmt RaiseStmt ReturnStmt AsmStmt
    InlineDecl SynchronizedStmt IfBranch CaseArm ElseClause FinallyClause ExceptClause Handler
    Literal NameExpr FieldExpr CallExpr IndexExpr DerefExpr UnaryExpr BinaryExpr ParenExpr SetExpr
    RangeExpr InheritedExpr TypeExpr FormattedExpr AnonymousRoutine ListInit RecordInit MissingExpr
    ArgList FieldInit
}
