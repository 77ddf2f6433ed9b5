//! Random functions with tangled control flow, which always end.

use pasjvm_db::Db;
use pasjvm_mir::{class::Method, ir::*};

use super::{CLASS, binary, class, compare, local, method, method_ref, when};

/// Every loop and jump spends some of this parameter, and stops when it is gone.
const FUEL: Local = Local(0);
/// A hash of the path taken, and the result.
const TRACE: Local = Local(1);
const EXCEPTION: Local = Local(2);
const FIRST_NUMBER: u32 = 3;
const NUMBERS: u32 = 6;

struct Generator<'db> {
    db: &'db dyn Db,
    random: fastrand::Rng,
    locals: Vec<Type>,
    label_count: u32,
    /// The labels that a jump may go to.
    visible: Vec<Label>,
    /// Those of the innermost closed region that are yet to be placed.
    unplaced: Vec<Label>,
    may_return: bool,
    in_expression: bool,
}

/// A function from fuel to a `long`, of about `size` statements.
pub(super) fn function(db: &dyn Db, seed: u64, size: usize) -> Method {
    let mut locals = vec![Type::INT, Type::LONG, class(db, "java/lang/Throwable")];
    locals.extend((0..NUMBERS).map(|it| if it % 2 == 0 { Type::INT } else { Type::LONG }));
    let mut generator = Generator {
        db,
        random: fastrand::Rng::with_seed(seed),
        locals,
        label_count: 0,
        visible: Vec::new(),
        unplaced: Vec::new(),
        may_return: true,
        in_expression: false,
    };
    let mut statements = vec![generator.catching(size, 0)];
    statements.push(Stmt::Return(Some(Expr::Local(TRACE))));
    let name = method_ref(db, CLASS, &format!("f{seed}"), &[Type::INT], Type::LONG);
    method(db, name, &generator.locals[1..], statements)
}

impl Generator<'_> {
    /// Statements that jumps may leave but not enter.
    fn region(&mut self, size: usize) -> Vec<Stmt> {
        let first = self.label_count;
        self.label_count += self.random.u32(0..=(size as u32).isqrt());
        let own: Vec<_> = (first..self.label_count).map(Label).collect();
        let outer = self.visible.len();
        self.visible.extend(&own);
        let unplaced = std::mem::replace(&mut self.unplaced, own);
        let mut statements = self.list(size);
        statements
            .extend(std::mem::replace(&mut self.unplaced, unplaced).into_iter().map(Stmt::Label));
        self.visible.truncate(outer);
        statements
    }

    /// Statements that no jump leaves either.
    fn closed(&mut self, size: usize, in_expression: bool) -> Vec<Stmt> {
        let outer = (std::mem::take(&mut self.visible), self.may_return, self.in_expression);
        (self.may_return, self.in_expression) = (false, in_expression);
        let statements = self.region(size);
        (self.visible, self.may_return, self.in_expression) = outer;
        statements
    }

    fn list(&mut self, mut size: usize) -> Vec<Stmt> {
        let mut statements = Vec::new();
        while size > 0 {
            let part = if self.random.bool() { 1 } else { self.random.usize(1..=size.div_ceil(2)) };
            size -= part;
            if self.random.u8(..5) == 0 {
                statements.extend(self.unplaced.pop().map(Stmt::Label));
            }
            statements.push(if part == 1 { self.simple() } else { self.compound(part - 1) });
        }
        statements
    }

    fn simple(&mut self) -> Stmt {
        let condition = self.condition(1);
        match self.random.u8(..40) {
            0..=3 if !self.visible.is_empty() => {
                let target = self.visible[self.random.usize(..self.visible.len())];
                when(Expr::And(Box::new(condition), Box::new(has_fuel())), vec![Stmt::Goto(target)])
            }
            4 if !self.unplaced.is_empty() => Stmt::Goto(self.unplaced[self.unplaced.len() - 1]),
            5 if self.may_return => {
                when(self.rarely(), vec![Stmt::Return(Some(Expr::Local(TRACE)))])
            }
            6 => {
                let exception = "java/lang/ArithmeticException";
                let new = method_ref(self.db, exception, "<init>", &[], Type::VOID);
                when(self.rarely(), vec![Stmt::Throw(Expr::New(new, Vec::new()))])
            }
            7..=24 => {
                let (target, ty) = self.number();
                Stmt::SetLocal(target, self.value(ty, 2))
            }
            _ => {
                let mixed = binary(BinaryOp::Mul, Expr::Local(TRACE), Expr::Long(31));
                Stmt::SetLocal(TRACE, binary(BinaryOp::Add, mixed, self.value(Type::LONG, 2)))
            }
        }
    }

    fn compound(&mut self, size: usize) -> Stmt {
        let first = self.random.usize(..=size);
        match self.random.u8(..if self.in_expression { 5 } else { 8 }) {
            0 | 1 => Stmt::If {
                condition: self.condition(2),
                then: self.list(first),
                otherwise: self.list(size - first),
            },
            2 => {
                let condition = Expr::And(Box::new(self.condition(1)), Box::new(has_fuel()));
                Stmt::While { condition, body: self.list(size) }
            }
            3 => {
                let (count, step) = (self.random.usize(1..=size.min(40)), self.random.i32(1..8));
                let number =
                    binary(BinaryOp::Rem, self.value(Type::INT, 1), Expr::Int(count as i32 + 1));
                let arm = |it| SwitchArm {
                    values: vec![it as i32 * step],
                    body: self.list(size / count),
                };
                let arms = (0..count).map(arm).collect();
                let value = binary(BinaryOp::Mul, number, Expr::Int(step));
                Stmt::Switch { value, arms, default: self.list(size % count) }
            }
            4 => {
                // A temporary, whose slot can be shared unless a jump skips its store.
                let temporary = Local(self.locals.len() as u32);
                let (target, ty) = self.number();
                self.locals.push(ty);
                let mut then = vec![Stmt::SetLocal(temporary, self.value(ty, 1))];
                then.extend(self.list(size));
                then.push(Stmt::SetLocal(target, Expr::Local(temporary)));
                when(Expr::Int(self.random.i32(0..8)), then)
            }
            5 => self.catching(size - first / 2, first / 2),
            6 => Stmt::TryFinally {
                body: self.region(first),
                finally: self.closed(size - first, false),
            },
            _ => {
                let monitor = Expr::Class(class(self.db, CLASS));
                Stmt::Synchronized { monitor, body: self.region(size) }
            }
        }
    }

    fn catching(&mut self, size: usize, handler_size: usize) -> Stmt {
        let (body, class) =
            (self.region(size), ClassRef::external(self.db, "java/lang/ArithmeticException"));
        Stmt::TryCatch {
            body,
            catches: vec![Catch { class, local: EXCEPTION, body: self.region(handler_size) }],
        }
    }

    fn number(&mut self) -> (Local, Type) {
        let index = FIRST_NUMBER + self.random.u32(..NUMBERS);
        (Local(index), self.locals[index as usize])
    }

    fn value(&mut self, ty: Type, depth: u32) -> Expr {
        let number = match self.random.u8(..if depth == 0 { 30 } else { 60 }) {
            0..10 => Expr::Int(self.random.i32(-200..200) << (8 * self.random.u32(..3))),
            10..30 => local(self.number().0.0),
            30..50 => {
                let op = [BinaryOp::Add, BinaryOp::Sub, BinaryOp::Xor][self.random.usize(..3)];
                binary(op, self.value(ty, depth - 1), self.value(ty, depth - 1))
            }
            50..54 => self.condition(depth - 1),
            54..59 => Expr::Conditional(Box::new(Conditional {
                ty,
                condition: self.condition(depth - 1),
                then: self.value(ty, depth - 1),
                otherwise: self.value(ty, depth - 1),
            })),
            _ => Expr::Block(self.closed(3, true), Box::new(self.value(ty, depth - 1))),
        };
        Expr::Convert(ty, Box::new(number))
    }

    fn condition(&mut self, depth: u32) -> Expr {
        let mut inner = || Box::new(self.condition(depth - 1));
        if depth > 0 {
            let operands = (inner(), inner());
            return match self.random.u8(..4) {
                0 => Expr::And(operands.0, operands.1),
                1 => Expr::Or(operands.0, operands.1),
                2 => Expr::Not(operands.0),
                _ => *operands.0,
            };
        }
        use CompareOp::*;
        let (op, ty) = ([Eq, Ne, Lt, Le, Gt, Ge][self.random.usize(..6)], self.number().1);
        match self.random.u8(..12) {
            0 => Expr::Int(self.random.i32(0..2)),
            _ => compare(op, self.value(ty, 0), self.value(ty, 0)),
        }
    }

    fn rarely(&mut self) -> Expr {
        let bits = binary(BinaryOp::Rem, Expr::Local(TRACE), Expr::Long(11));
        compare(CompareOp::Eq, bits, Expr::Long(self.random.i64(1..11)))
    }
}

fn has_fuel() -> Expr {
    let spend = Stmt::SetLocal(FUEL, binary(BinaryOp::Sub, Expr::Local(FUEL), Expr::Int(1)));
    Expr::Block(vec![spend], Box::new(compare(CompareOp::Gt, Expr::Local(FUEL), Expr::Int(0))))
}
