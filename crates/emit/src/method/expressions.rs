//! Expressions, each of which leaves its value on the operand stack.

use pasjvm_classfile::{ConstantValue, ValueType, Variable, opcode::*};
use pasjvm_mir::ir::{BinaryOp, Dispatch, Expr, MethodRef, Stmt, Type};

use super::{Emitter, statements::may_loop};
use crate::symbol::{Member, Operand, value_type};

/// For each primitive element type: its code for `newarray`, and its load.
const PRIMITIVE_ELEMENTS: [(Type, u8, u8); 8] = [
    (Type::INT, 10, IALOAD),
    (Type::BYTE, 8, BALOAD),
    (Type::DOUBLE, 7, DALOAD),
    (Type::LONG, 11, LALOAD),
    (Type::SHORT, 9, SALOAD),
    (Type::CHAR, 5, CALOAD),
    (Type::FLOAT, 6, FALOAD),
    (Type::BOOLEAN, 4, BALOAD),
];

/// From the row's kind to the column's, in the order `int`, `long`, `float`, `double`.
const CONVERSIONS: [[Option<u8>; 4]; 4] = [
    [None, Some(I2L), Some(I2F), Some(I2D)],
    [Some(L2I), None, Some(L2F), Some(L2D)],
    [Some(F2I), Some(F2L), None, Some(F2D)],
    [Some(D2I), Some(D2L), Some(D2F), None],
];

impl Emitter<'_> {
    pub(super) fn expr(&mut self, expr: &Expr) {
        let db = self.db;
        match expr {
            Expr::Int(value) => self.asm.int(*value),
            Expr::Long(value) => self.asm.number(ConstantValue::Long(*value)),
            Expr::Float(bits) => self.asm.number(ConstantValue::Float(*bits)),
            Expr::Double(bits) => self.asm.number(ConstantValue::Double(*bits)),
            Expr::String(units) => {
                let ty = ValueType::Object(self.java_class("java/lang/String"));
                self.asm.constant(Operand::Constant(ConstantValue::String(units.clone())), ty);
            }
            Expr::Class(class) => {
                let ty = ValueType::Object(self.java_class("java/lang/Class"));
                self.asm.constant(Operand::Class(*class), ty);
            }
            Expr::Null(ty) => self.asm.plain(ACONST_NULL, 0, Some(ValueType::Object(*ty))),
            Expr::Local(local) => self.asm.load(self.variable(*local)),
            Expr::Static(field) => {
                self.member(GETSTATIC, Member::Field(*field), 0, value_type(field.ty(db)));
            }
            Expr::Field(object, field) => {
                self.expr(object);
                self.member(GETFIELD, Member::Field(*field), 1, value_type(field.ty(db)));
            }
            Expr::Element(array, index) => {
                let element = self.array(array);
                self.expr(index);
                self.asm.plain(element_load(element), 2, value_type(element));
            }
            Expr::Length(array) => {
                self.expr(array);
                self.asm.plain(ARRAYLENGTH, 1, Some(ValueType::Int));
            }
            Expr::Call(dispatch, method, arguments) => self.call(*dispatch, *method, arguments),
            Expr::New(constructor, arguments) => self.new_object(*constructor, arguments),
            Expr::NewArray(ty, lengths) => {
                self.exprs(lengths);
                self.new_array(*ty, lengths.len());
            }
            Expr::ArrayOf(ty, elements) => self.array_of(*ty, elements),
            Expr::Negate(operand) => {
                self.expr(operand);
                let ty = self.asm.top();
                self.asm.plain(ty.variant_of(INEG), 1, Some(ty));
            }
            Expr::Binary(op, left, right) => {
                self.expr(left);
                let ty = self.asm.top();
                self.expr(right);
                self.asm.plain(ty.variant_of(int_opcode(*op)), 2, Some(ty));
            }
            Expr::Compare(..) | Expr::Not(_) | Expr::And(..) | Expr::Or(..) => {
                self.truth_value(expr)
            }
            Expr::Convert(ty, operand) => {
                self.expr(operand);
                self.convert(*ty);
            }
            Expr::Cast(ty, operand) => {
                self.expr(operand);
                if self.asm.top() != ValueType::Object(*ty) {
                    self.asm.pooled(CHECKCAST, Operand::Class(*ty), 1, value_type(*ty));
                }
            }
            Expr::InstanceOf(ty, operand) => {
                self.expr(operand);
                self.asm.pooled(INSTANCEOF, Operand::Class(*ty), 1, Some(ValueType::Int));
            }
            Expr::Conditional(conditional) => self.conditional(conditional),
            Expr::Block(statements, value) => {
                self.block(statements);
                self.expr(value);
            }
        }
    }

    /// The statements of an [`Expr::Block`], which no jump enters.
    pub(super) fn block(&mut self, statements: &[Stmt]) {
        if self.asm.is_reachable() {
            self.statements(statements);
        }
    }

    pub(super) fn member(
        &mut self,
        opcode: u8,
        member: Member,
        pops: usize,
        result: Option<ValueType<Type>>,
    ) {
        self.asm.pooled(opcode, Operand::Member(member), pops, result);
    }

    /// Pushes an array, and gives the type of its elements.
    pub(super) fn array(&mut self, array: &Expr) -> Type {
        self.expr(array);
        let element = match self.asm.top() {
            ValueType::Object(ty) => ty.element(),
            _ => None,
        };
        element.expect("MIR indexes only arrays")
    }

    pub(super) fn store_element(&mut self, element: Type) {
        self.asm.plain(element_load(element) + (IASTORE - IALOAD), 3, None);
    }

    /// Moves the value on top of the stack to a new variable.
    pub(super) fn spill(&mut self) -> Variable {
        let variable = self.asm.variable(self.asm.top());
        self.asm.store(variable);
        variable
    }

    fn exprs(&mut self, exprs: &[Expr]) {
        exprs.iter().for_each(|expr| self.expr(expr));
    }

    fn call(&mut self, dispatch: Dispatch, method: MethodRef, arguments: &[Expr]) {
        let (member, selector) = (Member::Call(dispatch, method), method.selector(self.db));
        let opcode = match dispatch {
            Dispatch::Static | Dispatch::InterfaceStatic => INVOKESTATIC,
            Dispatch::Virtual => INVOKEVIRTUAL,
            Dispatch::Interface => INVOKEINTERFACE,
            Dispatch::Special => INVOKESPECIAL,
        };
        self.exprs(arguments);
        if dispatch == Dispatch::Special && selector.name(self.db) == "<init>" {
            self.asm.initialize(Type::class(method.class(self.db)), member, arguments.len() - 1);
        } else {
            self.member(opcode, member, arguments.len(), value_type(selector.result(self.db)));
        }
    }

    fn new_object(&mut self, constructor: MethodRef, arguments: &[Expr]) {
        let class = Type::class(constructor.class(self.db));
        // HotSpot refuses a jump back while an object waits for its constructor.
        let evaluated = arguments.iter().any(may_loop).then(|| {
            let evaluate = |argument| {
                self.expr(argument);
                self.spill()
            };
            arguments.iter().map(evaluate).collect::<Vec<_>>()
        });
        self.asm.allocate(class);
        self.asm.duplicate();
        match evaluated {
            Some(variables) => variables.into_iter().for_each(|variable| self.asm.load(variable)),
            None => self.exprs(arguments),
        }
        self.asm.initialize(class, Member::New(constructor), arguments.len());
    }

    /// Takes the lengths of so many dimensions from the stack.
    fn new_array(&mut self, ty: Type, dimensions: usize) {
        let element = ty.element().expect("MIR creates arrays of array types");
        match PRIMITIVE_ELEMENTS.iter().find(|it| it.0 == element) {
            Some(&(_, code, _)) => self.asm.new_primitive_array(code, ty),
            None if dimensions == 1 => {
                self.asm.pooled(ANEWARRAY, Operand::Class(element), 1, value_type(ty));
            }
            None => self.asm.pooled(MULTIANEWARRAY, Operand::Class(ty), dimensions, value_type(ty)),
        }
    }

    fn array_of(&mut self, ty: Type, elements: &[Expr]) {
        self.asm.int(elements.len() as i32);
        self.new_array(ty, 1);
        let is_zero = |value: &Expr| {
            matches!(
                value,
                Expr::Int(0) | Expr::Long(0) | Expr::Float(0) | Expr::Double(0) | Expr::Null(_)
            )
        };
        for (value, index) in elements.iter().zip(0..).filter(|(value, _)| !is_zero(value)) {
            self.asm.duplicate();
            self.asm.int(index);
            self.expr(value);
            self.store_element(ty.element().unwrap_or(ty));
        }
    }

    fn convert(&mut self, ty: Type) {
        let to = value_type(ty).expect("MIR converts between numbers");
        let [row, column] = [self.asm.top(), to].map(|ty| usize::from(ty.variant_of(0)));
        let narrowing = match ty {
            Type::BYTE => Some(I2B),
            Type::SHORT => Some(I2S),
            Type::CHAR => Some(I2C),
            _ => None,
        };
        for opcode in CONVERSIONS[row][column].into_iter().chain(narrowing) {
            self.asm.plain(opcode, 1, Some(to));
        }
    }
}

fn element_load(element: Type) -> u8 {
    PRIMITIVE_ELEMENTS.iter().find(|it| it.0 == element).map_or(AALOAD, |it| it.2)
}

fn int_opcode(op: BinaryOp) -> u8 {
    match op {
        BinaryOp::Add => IADD,
        BinaryOp::Sub => ISUB,
        BinaryOp::Mul => IMUL,
        BinaryOp::Div => IDIV,
        BinaryOp::Rem => IREM,
        BinaryOp::And => IAND,
        BinaryOp::Or => IOR,
        BinaryOp::Xor => IXOR,
        BinaryOp::Shl => ISHL,
        BinaryOp::Shr => ISHR,
        BinaryOp::UnsignedShr => IUSHR,
    }
}
