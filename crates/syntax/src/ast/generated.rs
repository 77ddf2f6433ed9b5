// Generated from pascal.ungram by `cargo run -p pasjvm-xtask -- codegen`.

alternatives! {
    Decl {
        LabelSection ConstSection TypeSection VarSection Routine Property ExportsSection Visibility
        MethodResolution VariantPart AttributeList
    }
    Stmt {
        EmptyStmt CompoundStmt AssignStmt ExprStmt LabeledStmt GotoStmt IfStmt CaseStmt WhileStmt
        RepeatStmt ForStmt WithStmt TryStmt RaiseStmt ReturnStmt AsmStmt InlineDecl SynchronizedStmt
    }
    Expr {
        Literal NameExpr FieldExpr CallExpr IndexExpr DerefExpr UnaryExpr BinaryExpr ParenExpr
        SetExpr RangeExpr InheritedExpr TypeExpr FormattedExpr AnonymousRoutine ListInit RecordInit
        MissingExpr
    }
    Type {
        NamedType StringType SubrangeType EnumType PointerType ArrayType SetType FileType
        ClassRefType RoutineType StructType MissingType
    }
}

nodes! {
    SourceFile {
        header: child Header, uses_clause: child UsesClause,
        interface_section: child InterfaceSection,
        implementation_section: child ImplementationSection, initialization: child Initialization,
        finalization: child Finalization, block: child Block
    }
    Header {
        program_token: token ProgramKw, library_token: token LibraryKw, unit_token: token UnitKw,
        path: child Path, parameters: children Name, modifiers: children Modifier
    }
    UsesClause { used_units: children UsedUnit }
    InterfaceSection { uses_clause: child UsesClause, decls: children Decl }
    ImplementationSection { uses_clause: child UsesClause, decls: children Decl }
    Initialization {
        initialization_token: token InitializationKw, begin_token: token BeginKw,
        stmts: children Stmt
    }
    Finalization { stmts: children Stmt }
    Block { decls: children Decl, body: child Stmt }
    Path { segments: children PathSegment }
    Name { ident: token Ident }
    Modifier { keyword: any_token, exprs: children Expr, parts: children Modifier }
    UsedUnit { path: child Path, in_token: token InKw, file: child Expr }
    PathSegment {
        specialize_token: token SpecializeKw, ident: token Ident, generic_args: child GenericArgs
    }
    GenericArgs { types: children Type }
    GenericParams { groups: children GenericParamGroup }
    GenericParamGroup { names: children Name, constraints: children Constraint }
    Constraint {
        class_token: token ClassKw, record_token: token RecordKw,
        constructor_token: token ConstructorKw, ty: child Type
    }
    AttributeList { exprs: children Expr }
    LabelSection { names: children Name }
    ConstSection {
        const_token: token ConstKw, resourcestring_token: token ResourcestringKw,
        const_decls: children ConstDecl
    }
    TypeSection { type_decls: children TypeDecl }
    VarSection {
        class_token: token ClassKw, final_token: token FinalKw, var_token: token VarKw,
        threadvar_token: token ThreadvarKw, var_decls: children VarDecl
    }
    Routine {
        generic_token: token GenericKw, class_token: token ClassKw,
        procedure_token: token ProcedureKw, function_token: token FunctionKw,
        constructor_token: token ConstructorKw, destructor_token: token DestructorKw,
        operator_token: token OperatorKw, names: children RoutineName, signature: child Signature,
        modifiers: children Modifier, block: child Block
    }
    Property {
        class_token: token ClassKw, name: child Name, param_list: child ParamList, ty: child Type,
        modifiers: children Modifier
    }
    ExportsSection { exports: children Export }
    Visibility {
        strict_token: token StrictKw, private_token: token PrivateKw,
        protected_token: token ProtectedKw, public_token: token PublicKw,
        published_token: token PublishedKw, automated_token: token AutomatedKw
    }
    MethodResolution {
        procedure_token: token ProcedureKw, function_token: token FunctionKw, path: child Path,
        name: child Name
    }
    VariantPart { tag: child Name, ty: child Type, variants: children Variant }
    ConstDecl {
        attribute_lists: children AttributeList, name: child Name, ty: child Type,
        value: child Expr, modifiers: children Modifier
    }
    TypeDecl {
        attribute_lists: children AttributeList, generic_token: token GenericKw, name: child Name,
        generic_params: child GenericParams, type_token: token TypeKw, ty: child Type,
        modifiers: children Modifier
    }
    VarDecl {
        attribute_lists: children AttributeList, names: children Name, ty: child Type,
        value: child Expr, modifiers: children Modifier
    }
    Export { path: child Path, param_list: child ParamList, modifiers: children Modifier }
    ParamList { params: children Param }
    RoutineName { name: child Name, generic_params: child GenericParams }
    Signature { param_list: child ParamList, result_name: child Name, result: child Type }
    Param {
        attribute_lists: children AttributeList, var_token: token VarKw, const_token: token ConstKw,
        constref_token: token ConstrefKw, out_token: token OutKw, names: children Name,
        univ_token: token UnivKw, ty: child Type, default: child Expr
    }
    Variant { labels: children Expr, decls: children Decl }
    NamedType { path: child Path, code_page: child Expr }
    StringType { length: child Expr }
    SubrangeType { low: child Expr, high: child Expr 1 }
    EnumType { enum_members: children EnumMember }
    PointerType { ty: child Type }
    ArrayType {
        packed_token: token PackedKw, bitpacked_token: token BitpackedKw,
        index_types: child IndexTypes, element: child Type, const_token: token ConstKw
    }
    SetType { packed_token: token PackedKw, bitpacked_token: token BitpackedKw, ty: child Type }
    FileType {
        packed_token: token PackedKw, bitpacked_token: token BitpackedKw, of_token: token OfKw,
        ty: child Type
    }
    ClassRefType { ty: child Type }
    RoutineType {
        reference_token: token ReferenceKw, to_token: token ToKw,
        procedure_token: token ProcedureKw, function_token: token FunctionKw,
        signature: child Signature, of_token: token OfKw, object_token: token ObjectKw,
        is_token: token IsKw, nested_token: token NestedKw, modifiers: children Modifier
    }
    StructType {
        packed_token: token PackedKw, bitpacked_token: token BitpackedKw,
        record_token: token RecordKw, object_token: token ObjectKw, class_token: token ClassKw,
        interface_token: token InterfaceKw, dispinterface_token: token DispinterfaceKw,
        type_token: token TypeKw, helper_token: token HelperKw, modifiers: children Modifier,
        parents: child Parents, for_token: token ForKw, extended: child Type, guid: child Expr,
        members: children Decl, end_token: token EndKw
    }
    MissingType {}
    EnumMember { name: child Name, value: child Expr }
    IndexTypes { types: children Type }
    Parents { types: children Type }
    EmptyStmt {}
    CompoundStmt { stmts: children Stmt }
    AssignStmt { target: child Expr, operator: any_token, value: child Expr 1 }
    ExprStmt { expr: child Expr }
    LabeledStmt { name: child Name, stmt: child Stmt }
    GotoStmt { name: child Name }
    IfStmt { branches: children IfBranch, else_token: token ElseKw, otherwise: child Stmt }
    CaseStmt { expr: child Expr, arms: children CaseArm, else_clause: child ElseClause }
    WhileStmt { condition: child Expr, stmt: child Stmt }
    RepeatStmt { stmts: children Stmt, condition: child Expr }
    ForStmt {
        var_token: token VarKw, variable: child Expr, ty: child Type, in_token: token InKw,
        start: child Expr 1, to_token: token ToKw, downto_token: token DowntoKw,
        limit: child Expr 2, stmt: child Stmt
    }
    WithStmt { exprs: children Expr, stmt: child Stmt }
    TryStmt {
        stmts: children Stmt, finally_clause: child FinallyClause, except_clause: child ExceptClause
    }
    RaiseStmt {
        exception: child Expr, at_token: token AtKw, address: child Expr 1, frame: child Expr 2
    }
    ReturnStmt { expr: child Expr }
    AsmStmt {}
    InlineDecl {
        var_token: token VarKw, const_token: token ConstKw, names: children Name, ty: child Type,
        value: child Expr
    }
    SynchronizedStmt { monitor: child Expr, stmt: child Stmt }
    IfBranch { condition: child Expr, stmt: child Stmt }
    CaseArm { labels: children Expr, stmt: child Stmt }
    ElseClause {
        else_token: token ElseKw, otherwise_token: token OtherwiseKw, stmts: children Stmt
    }
    FinallyClause { stmts: children Stmt }
    ExceptClause {
        stmts: children Stmt, handlers: children Handler, else_clause: child ElseClause
    }
    Handler { name: child Name, ty: child Type, stmt: child Stmt }
    Literal { literal: any_token }
    NameExpr {
        specialize_token: token SpecializeKw, ident: token Ident, generic_args: child GenericArgs
    }
    FieldExpr {
        base: child Expr, specialize_token: token SpecializeKw, ident: token Ident,
        generic_args: child GenericArgs
    }
    CallExpr { callee: child Expr, arg_list: child ArgList }
    IndexExpr { base: child Expr, arg_list: child ArgList }
    DerefExpr { expr: child Expr }
    UnaryExpr { operator: any_token, expr: child Expr }
    BinaryExpr { operands: children Expr, operators: any_tokens }
    ParenExpr { expr: child Expr }
    SetExpr { exprs: children Expr }
    RangeExpr { low: child Expr, high: child Expr 1 }
    InheritedExpr { name_expr: child NameExpr }
    TypeExpr { ty: child Type }
    FormattedExpr { value: child Expr, width: child Expr 1, decimals: child Expr 2 }
    AnonymousRoutine {
        procedure_token: token ProcedureKw, function_token: token FunctionKw,
        signature: child Signature, modifiers: children Modifier, block: child Block
    }
    ListInit { exprs: children Expr }
    RecordInit { field_inits: children FieldInit }
    MissingExpr {}
    ArgList { exprs: children Expr }
    FieldInit { name: child Name, expr: child Expr }
}
