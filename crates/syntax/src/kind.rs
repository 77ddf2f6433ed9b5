//! The kinds of token and node, and the patterns from which logos builds the lexer.

mod keywords;

use logos::Logos;

macro_rules! define_kinds {
    (
        tokens { $($(#[$token_attr:meta])* $token:ident)* }
        punctuation { $($(#[$alias:meta])* $mark:ident $mark_text:tt)* }
        reserved { $($reserved:ident $reserved_text:tt)* }
        contextual { $($contextual:ident $contextual_text:tt)* }
        nodes { $($node:ident)* }
    ) => {
        /// What a token or node of the tree is.
        #[derive(Logos, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[logos(subpattern piece = r"'[^'\r\n]*'|#[0-9]+|#\$[0-9a-fA-F]+|#%[01]+|#&[0-7]+")]
        #[repr(u16)]
        pub enum SyntaxKind {
            $($(#[$token_attr])* $token,)*
            $($(#[$alias])* #[token($mark_text)] $mark,)*
            $($reserved,)*
            $($contextual,)*
            /// Tokens that the parser could not place.
            Error,
            $($node,)*
        }

        impl SyntaxKind {
            pub(crate) const ALL: &[SyntaxKind] = &[
                $(Self::$token,)* $(Self::$mark,)* $(Self::$reserved,)* $(Self::$contextual,)*
                Self::Error, $(Self::$node,)*
            ];

            /// The spelling of a keyword or punctuation mark.
            pub const fn text(self) -> Option<&'static str> {
                match self {
                    $(Self::$mark => Some($mark_text),)*
                    $(Self::$reserved => Some($reserved_text),)*
                    $(Self::$contextual => Some($contextual_text),)*
                    _ => None,
                }
            }

            pub const fn is_keyword(self) -> bool {
                matches!(self, $(Self::$reserved)|* | $(Self::$contextual)|*)
            }

            /// Whether this can be a name: an identifier, or a word that is a keyword only in some places.
            pub fn is_name(self) -> bool {
                matches!(self, Self::Ident | $(Self::$contextual)|*)
            }
        }
    };
}

macro_rules! kinds_with_nodes {
    ($($node:ident)*) => {
        define_kinds! {
            tokens {
                #[regex(r"[ \t\r\n\x00\x0b\x0c\x1a]+")] Whitespace
                #[token("\u{feff}")] ByteOrderMark
                #[token("{")] #[token("(*")] #[token("//")] Comment
                Directive
                /// Text that a conditional directive leaves out.
                InactiveText
                /// The name of a macro; its text follows.
                MacroUse
                /// Text after the final `end.`.
                TrailingText
                #[regex(r"&*[A-Za-z_][A-Za-z0-9_]*")] Ident
                #[regex(r"[0-9]+|\$[0-9a-fA-F]+|%[01]+|&[0-7]+")] IntLiteral
                RealLiteral
                #[regex(r"(?&piece)((?&piece)|\^[!-~])*")] StringLiteral
                /// What `{$I %CURRENTROUTINE%}` inserts.
                RoutineNameLiteral
                #[regex(r"'[^'\r\n]*")] UnterminatedString
                Unknown
                Eof
            }
            punctuation {
                Semicolon ";" Colon ":" Comma "," Dot "." DotDot ".." Ellipsis "..." LParen "(" RParen ")"
                #[token("(.")] LBracket "[" #[token(".)")] RBracket "]"
                Plus "+" Minus "-" Star "*" Slash "/" StarStar "**" Caret "^" At "@" Ampersand "&" Pipe "|"
                Eq "=" NotEq "<>" Lt "<" LtEq "<=" Gt ">" GtEq ">=" LtLt "<<" GtGt ">>" GtLt "><"
                Assign ":=" PlusAssign "+=" MinusAssign "-=" StarAssign "*=" SlashAssign "/="
            }
            reserved {
                AndKw "and" ArrayKw "array" AsKw "as" AsmKw "asm" BeginKw "begin" BitpackedKw "bitpacked"
                CaseKw "case" ClassKw "class" ConstKw "const" ConstructorKw "constructor"
                DestructorKw "destructor" DispinterfaceKw "dispinterface" DivKw "div" DoKw "do"
                DowntoKw "downto" ElseKw "else" EndKw "end" ExceptKw "except" ExportsKw "exports" FileKw "file"
                FinalizationKw "finalization" FinallyKw "finally" ForKw "for" FunctionKw "function"
                GotoKw "goto" IfKw "if" ImplementationKw "implementation" InKw "in" InheritedKw "inherited"
                InitializationKw "initialization" InterfaceKw "interface" IsKw "is" LabelKw "label"
                LibraryKw "library" ModKw "mod" NilKw "nil" NotKw "not" ObjectKw "object" OfKw "of"
                OperatorKw "operator" OrKw "or" OtherwiseKw "otherwise" PackedKw "packed"
                ProcedureKw "procedure" ProgramKw "program" PropertyKw "property" RaiseKw "raise"
                RecordKw "record" RepeatKw "repeat" ResourcestringKw "resourcestring" ReturnKw "return"
                SetKw "set" ShlKw "shl" ShrKw "shr" StringKw "string" ThenKw "then" ThreadvarKw "threadvar"
                ToKw "to" TryKw "try" TypeKw "type" UnitKw "unit" UnivKw "univ" UntilKw "until" UsesKw "uses"
                VarKw "var" WhileKw "while" WithKw "with" XorKw "xor"
            }
            contextual {
                AbsoluteKw "absolute" AbstractKw "abstract" AliasKw "alias" AssemblerKw "assembler" AtKw "at"
                AutomatedKw "automated" CKw "c" CblockKw "cblock" CdeclKw "cdecl" CompilerprocKw "compilerproc"
                ConstrefKw "constref" CppdeclKw "cppdecl" CvarKw "cvar" DefaultKw "default"
                DelayedKw "delayed" DeprecatedKw "deprecated" DispidKw "dispid" DynamicKw "dynamic"
                EnumeratorKw "enumerator" ExperimentalKw "experimental" ExportKw "export"
                ExternalKw "external" FarKw "far" Far16Kw "far16" FinalKw "final" ForwardKw "forward"
                GenericKw "generic" HardfloatKw "hardfloat" HelperKw "helper" ImplementsKw "implements"
                IndexKw "index" InlineKw "inline" InternconstKw "internconst" InternprocKw "internproc"
                InterruptKw "interrupt" IocheckKw "iocheck" LocalKw "local" MessageKw "message"
                MsAbiCdeclKw "ms_abi_cdecl" MsAbiDefaultKw "ms_abi_default" MwpascalKw "mwpascal"
                NameKw "name" NearKw "near" NestedKw "nested" NodefaultKw "nodefault" NoinlineKw "noinline"
                NoreturnKw "noreturn" NostackframeKw "nostackframe" OldfpccallKw "oldfpccall" OnKw "on"
                OutKw "out" OverloadKw "overload" OverrideKw "override" PascalKw "pascal"
                PlatformKw "platform" PrivateKw "private" ProtectedKw "protected" PublicKw "public"
                PublishedKw "published" ReadKw "read" ReadonlyKw "readonly" ReferenceKw "reference"
                RegisterKw "register" ReintroduceKw "reintroduce" ResidentKw "resident" RtlprocKw "rtlproc"
                SafecallKw "safecall" SealedKw "sealed" SectionKw "section" SoftfloatKw "softfloat"
                SpecializeKw "specialize" StaticKw "static" StdcallKw "stdcall" StoredKw "stored"
                StrictKw "strict" SynchronizedKw "synchronized" SyscallKw "syscall" SysvAbiCdeclKw "sysv_abi_cdecl"
                SysvAbiDefaultKw "sysv_abi_default" UnimplementedKw "unimplemented" VarargsKw "varargs"
                VectorcallKw "vectorcall" VirtualKw "virtual" WeakexternalKw "weakexternal"
                WinapiKw "winapi" WriteKw "write" WriteonlyKw "writeonly"
            }
            nodes { $($node)* }
        }
    };
}

include!("kind/generated.rs");

impl SyntaxKind {
    /// Whether the parser passes over this token.
    pub fn is_trivia(self) -> bool {
        self <= SyntaxKind::TrailingText
    }
}

/// Ties rowan's trees to [`SyntaxKind`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Pascal {}

impl rowan::Language for Pascal {
    type Kind = SyntaxKind;

    fn kind_from_raw(raw: rowan::SyntaxKind) -> SyntaxKind {
        SyntaxKind::ALL[usize::from(raw.0)]
    }

    fn kind_to_raw(kind: SyntaxKind) -> rowan::SyntaxKind {
        kind.into()
    }
}

impl From<SyntaxKind> for rowan::SyntaxKind {
    fn from(kind: SyntaxKind) -> Self {
        rowan::SyntaxKind(kind as u16)
    }
}
