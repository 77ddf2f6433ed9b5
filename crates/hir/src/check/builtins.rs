//! The routines that no Pascal header could describe, by family.

mod arrays;
mod control;
mod input;
mod memory;
mod numbers;
mod output;
mod reflection;

use std::ops::RangeInclusive;

pub use self::reflection::type_kind;
use super::{
    Checker,
    names::{Meaning, Usage, plural},
    statements::Assignee,
};
use crate::{Loc, Ty, body::ExprId, builtin::Builtin, codes, tree};

fn arity(builtin: Builtin) -> RangeInclusive<usize> {
    use Builtin::*;
    match builtin {
        Break | Continue | Fail => 0..=0,
        Exit => 0..=1,
        Read | ReadLn | Write | WriteLn => 0..=usize::MAX,
        Assert | Dec | Finalize | Inc | Initialize => 1..=2,
        Copy => 1..=3,
        Concat | Dispose | New => 1..=usize::MAX,
        Exclude | Include | Slice | Str => 2..=2,
        Val => 2..=3,
        ReadStr | SetLength | WriteStr => 2..=usize::MAX,
        Delete | FinalizeArray | InitializeArray | Insert | Pack | Unpack => 3..=3,
        CopyArray => 4..=4,
        _ => 1..=1,
    }
}

impl<'db> Checker<'db> {
    pub(super) fn builtin(
        &mut self,
        builtin: Builtin,
        args: &'db [tree::Expr],
        loc: Loc,
    ) -> ExprId {
        use Builtin::*;
        let arity = arity(builtin);
        if !arity.contains(&args.len()) {
            let (bound, count) = match (arity.start(), arity.end()) {
                (least, most) if least == most => ("", least),
                (least, _) if args.len() < *least => ("at least ", least),
                (_, most) => ("at most ", most),
            };
            let message = format!(
                "`{}` takes {bound}{}, not {}",
                builtin.spelling(),
                plural(*count, "argument"),
                args.len()
            );
            return self.error(codes::WRONG_ARGUMENTS, loc, message);
        }
        match builtin {
            Abs | Chr | Odd | Ord | Pred | Round | Sqr | Sqrt | Succ | Trunc => {
                self.numeric_function(builtin, &args[0], loc)
            }
            Inc | Dec => self.increment(builtin == Inc, &args[0], args.get(1), loc),
            Include | Exclude => self.change_set(builtin == Include, &args[0], &args[1], loc),
            Low | High => self.bound(builtin == High, &args[0], loc),
            Length => self.length(&args[0], loc),
            SetLength => self.set_length(&args[0], &args[1..], loc),
            Copy => self.copy(&args[0], &args[1..], loc),
            Insert => self.insert(&args[0], &args[1], &args[2], loc),
            Delete => self.delete(&args[0], &args[1], &args[2], loc),
            Concat => self.concat(args, loc),
            Slice => self.prefix(&args[0], &args[1], loc),
            Pack => self.repack(&args[0], &args[1], &args[2], true, loc),
            Unpack => self.repack(&args[1], &args[2], &args[0], false, loc),
            SizeOf | BitSizeOf => self.size_of(builtin == BitSizeOf, &args[0], loc),
            Default | GetTypeKind | IsManagedType | TypeInfo | TypeOf => {
                self.about_type(builtin, &args[0], loc)
            }
            Addr => {
                let address = self.address_of(&args[0], loc);
                self.coerce(address, Ty::POINTER)
            }
            Aligned | Unaligned => self.value(&args[0]),
            Assigned => self.assigned(&args[0]),
            New | Dispose if args.len() > 2 && !self.switches.mode.is_iso() => self.error(
                codes::WRONG_ARGUMENTS,
                loc,
                "only ISO Pascal takes the labels of variants here",
            ),
            New => self.allocate(&args[0], &args[1..], loc),
            Dispose => self.dispose(&args[0], args.get(1), loc),
            Initialize | Finalize => self.manage(builtin == Initialize, &args[0], args.get(1), loc),
            CopyArray | FinalizeArray | InitializeArray => self.manage_array(builtin, args, loc),
            Break | Continue | Fail => self.jump(builtin, loc),
            Exit => self.exit(args.first(), loc),
            Assert => self.assert(&args[0], args.get(1), loc),
            Write | WriteLn => self.write(args, builtin == WriteLn, loc),
            WriteStr => self.write_string(&args[0], &args[1..], loc),
            Str => self.str(&args[0], &args[1], loc),
            Read | ReadLn => self.read(args, builtin == ReadLn, loc),
            ReadStr => self.read_string(&args[0], &args[1..], loc),
            Val => self.val(&args[0], &args[1], args.get(2), loc),
        }
    }

    /// An argument that is changed in place.
    fn variable_argument(&mut self, arg: &'db tree::Expr) -> ExprId {
        match self.assignee(arg) {
            Assignee::Place(place) => place,
            Assignee::Property(..) => {
                self.error(codes::NOT_ASSIGNABLE, arg.loc, "expected a variable, found a property")
            }
        }
    }

    /// An argument that may be a type. A value is not evaluated if its type gives the answer.
    fn type_or_value(&mut self, arg: &'db tree::Expr) -> (Ty, Option<ExprId>) {
        self.frame.unevaluated += 1;
        let result = match self.meaning(arg, Usage::TARGET) {
            Meaning::Type(ty) => (ty, None),
            Meaning::Property(def, ..) if self.routines.is_empty() => {
                (crate::signature(self.db, def).result, None)
            }
            meaning => {
                let value = self.value_of(meaning, arg.loc);
                (self.ty(value), Some(value))
            }
        };
        self.frame.unevaluated -= 1;
        result
    }
}
