//! Each instruction as a C statement.

use super::{
    function::{Function, Landing},
    syntax::{kind_type, list, storage_type},
};
use crate::{
    descriptor::{Kind, Storage},
    frequency::Heat,
    ir::{Binary, Check, Inst, Op, Place},
    program::{ClassId, SelectorId},
};

impl Function<'_> {
    pub(super) fn statement(&self, inst: &Inst, landing: Landing, heat: Heat) -> String {
        let source = self.source;
        let args: Vec<_> = inst.args.iter().map(|&arg| source.value(arg)).collect();
        let kind = inst.args.first().map_or(Kind::Int, |&arg| self.body.kind(arg));
        let result = inst.result.map(|var| var.to_string()).unwrap_or_default();
        let expression = match inst.op {
            Op::Check(check) => return self.check(check, &args, landing),
            Op::Initialize(class) => return self.initialize(class, landing),
            Op::Binary(operator) => binary(operator, kind, &args[0], &args[1]),
            Op::Exact(operator) => format!("{} {} {}", args[0], symbol(operator), args[1]),
            Op::Negate if kind.is_real() => format!("-({})", args[0]),
            Op::Negate => binary(Binary::Subtract, kind, "0", &args[0]),
            Op::Convert(to) => convert(kind, to, &args[0]),
            Op::Compare { unordered } => format!("COMPARE({}, {unordered})", list(&args)),
            Op::InstanceOf(class) => {
                format!("{} && {}", args[0], source.numbering.test(&args[0], class))
            }
            Op::IsInitialized(class) => format!("{class}_state == STARTED"),
            Op::Length => format!("LENGTH({})", args[0]),
            Op::Load(place) => self.place(place, &args),
            Op::Store(place) => format!("{} = {}", self.place(place, &args), args[args.len() - 1]),
            Op::New(class) => self.allocation(class, &args, heat),
            Op::NewLocal(class) => {
                let id = source.numbering.id(class);
                let object = format!("in_frame(&{result}_storage, sizeof {result}_storage, {id})");
                match args.first() {
                    Some(length) => format!("{object}; LENGTH({result}) = {length}"),
                    None => object,
                }
            }
            Op::Call(method) => format!("{}({})", source.function_name(method), list(&args)),
            Op::Dispatch(selector) => self.dispatch(selector, inst, &args),
            Op::Native(native) => format!("{}({})", native.c_name(), list(&args)),
            Op::Caught => "take_pending()".to_owned(),
        };
        let failure = match inst.op {
            Op::New(_) => Some(format!("!{result}")),
            Op::Call(_) | Op::Dispatch(_) => {
                source.calls.may_throw(source.world.callees(&inst.op)).then(|| "pending".into())
            }
            op => op.may_throw().then(|| "pending".into()),
        };
        let test =
            failure.map(|it| format!(" if (RARE({it})) goto {landing};")).unwrap_or_default();
        match inst.result {
            Some(_) => format!("{result} = {expression};{test}"),
            None => format!("{expression};{test}"),
        }
    }

    fn check(&self, check: Check, args: &[String], landing: Landing) -> String {
        let (a, all) = (&args[0], list(args));
        let (failure, throw) = match check {
            Check::NotNull => return format!("if (!{a}) goto null_{landing};"),
            Check::Index => (format!("(u32){a} >= (u32){}", args[1]), format!("index({all})")),
            Check::Divisor => (format!("!{a}"), "divisor()".to_owned()),
            Check::Element => (format!("!can_hold({all})"), format!("element({})", args[1])),
            Check::Cast(class) => {
                let numbering = &self.source.numbering;
                let failure = format!("{a} && !{}", numbering.test(a, class));
                (failure, format!("cast({a}, {})", numbering.id(class)))
            }
        };
        format!("if ({failure}) {{ throw_{throw}; goto {landing}; }}")
    }

    fn initialize(&self, class: ClassId, landing: Landing) -> String {
        let source = self.source;
        let initializer = source.program.classes[class].initializer;
        let initializer = list(initializer.map(|method| source.function_name(method)));
        let id = source.numbering.id(class);
        format!(
            "if ({class}_state != STARTED) {{ initialize(&{class}_state, {initializer}, {id}); \
             if (pending) goto {landing}; }}"
        )
    }

    fn place(&self, place: Place, args: &[String]) -> String {
        match place {
            Place::Static(field) => field.to_string(),
            Place::Field(field) => {
                format!(
                    "((struct {} *){})->{field}",
                    self.source.program.fields[field].class, args[0]
                )
            }
            Place::Element(it) => format!("AT({}, {})[{}]", storage_type(it), args[0], args[1]),
        }
    }

    fn allocation(&self, class: ClassId, lengths: &[String], heat: Heat) -> String {
        let source = self.source;
        let (id, size) = (source.numbering.id(class), source.size_of(class));
        let scanned = u8::from(source.holds_references(class));
        match lengths {
            [] if heat == Heat::Cold => format!("new_object({id}, {size}, {scanned})"),
            [] => format!("allocate({id}, {size}, {scanned})"),
            [length] => format!("new_array({id}, {length}, {size}, {scanned})"),
            _ => format!("new_arrays({id}, {}, (i32[]){{{}}})", lengths.len(), list(lengths)),
        }
    }

    fn dispatch(&self, selector: SelectorId, inst: &Inst, args: &[String]) -> String {
        let program = self.source.program;
        let result = program.methods[program.selectors[selector].method].result();
        format!(
            "(({} (*)({}))dispatch_table[(intptr_t){}->id + {}])({})",
            result.map_or("void", kind_type),
            list(inst.args.iter().map(|&arg| kind_type(self.body.kind(arg)))),
            args[0],
            self.source.dispatch.offsets[selector],
            list(args),
        )
    }
}

/// Integers wrap by way of the unsigned types.
fn binary(operator: Binary, kind: Kind, a: &str, b: &str) -> String {
    let symbol = symbol(operator);
    let bits = if kind == Kind::Long { 64 } else { 32 };
    match (operator, kind) {
        (Binary::Remainder, Kind::Float) => format!("fmodf({a}, {b})"),
        (Binary::Remainder, Kind::Double) => format!("fmod({a}, {b})"),
        (Binary::And | Binary::Or | Binary::Xor, _) | (_, Kind::Float | Kind::Double) => {
            format!("{a} {symbol} {b}")
        }
        (Binary::Add | Binary::Subtract | Binary::Multiply, _) => {
            format!("(u{bits}){a} {symbol} {b}")
        }
        (Binary::Divide, _) => format!("divide_i{bits}({a}, {b})"),
        (Binary::Remainder, _) => format!("remainder_i{bits}({a}, {b})"),
        (Binary::ShiftRight, _) => format!("{a} >> ({b} & {})", bits - 1),
        (Binary::ShiftLeft | Binary::ShiftRightUnsigned, _) => {
            format!("(u{bits}){a} {symbol} ({b} & {})", bits - 1)
        }
    }
}

fn symbol(operator: Binary) -> &'static str {
    match operator {
        Binary::Add => "+",
        Binary::Subtract => "-",
        Binary::Multiply => "*",
        Binary::Divide => "/",
        Binary::Remainder => "%",
        Binary::ShiftLeft => "<<",
        Binary::ShiftRight | Binary::ShiftRightUnsigned => ">>",
        Binary::And => "&",
        Binary::Or => "|",
        Binary::Xor => "^",
    }
}

fn convert(from: Kind, to: Storage, value: &str) -> String {
    match to {
        Storage::Boolean => format!("{value} & 1"),
        Storage::Int | Storage::Long if from.is_real() => {
            format!("saturate_{}({value})", storage_type(to))
        }
        _ => format!("({}){value}", storage_type(to)),
    }
}
