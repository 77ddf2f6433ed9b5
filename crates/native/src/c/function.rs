//! A method as a C function: a variable for each value, and a label for each block.

use std::{
    collections::BTreeSet,
    fmt::{self, Formatter},
    iter,
};

use cranelift_entity::EntitySet;

use super::{
    Source,
    roots::arrays_to_keep,
    syntax::{self, kind_type, list, storage_type},
};
use crate::{
    ir::{Block, BlockId, Body, Check, ENTRY, Edge, ExitKind, Graph, Op, Value},
    program::MethodId,
};

pub(super) struct Function<'a> {
    pub(super) source: &'a Source<'a>,
    pub(super) body: &'a Body,
    doomed: EntitySet<BlockId>,
}

/// Where a failure in a block goes. Without a handler, that is the method's way out.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Landing(pub(super) Option<BlockId>);

impl fmt::Display for Landing {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(handler) => write!(f, "{handler}"),
            None => f.write_str("out"),
        }
    }
}

impl Source<'_> {
    pub(super) fn function_name(&self, id: MethodId) -> String {
        let method = &self.program.methods[id];
        let class = self.program.classes[method.class].name.rsplit('/').next().unwrap_or_default();
        format!("{id}_{}_{}", syntax::identifier(class), syntax::identifier(&method.name))
    }

    pub(super) fn signature(&self, method: MethodId) -> String {
        let body = &self.bodies[method];
        let params = body.blocks[ENTRY].params.iter();
        let params = list(params.map(|&var| format!("{} {var}", kind_type(body.vars[var]))));
        format!(
            "static {} {}({})",
            self.program.methods[method].result().map_or("void", kind_type),
            self.function_name(method),
            if params.is_empty() { "void" } else { &params },
        )
    }

    pub(super) fn function(&self, f: &mut Formatter<'_>, method: MethodId) -> fmt::Result {
        let body = &self.bodies[method];
        let graph = Graph::new(body);
        let function = Function { source: self, body, doomed: body.doomed_blocks(&graph) };
        writeln!(f, "\n{} {{", self.signature(method))?;
        function.declarations(f)?;
        if self.calls.recursive.contains(method) {
            writeln!(f, "  if (STACK_IS_FULL()) {{ throw_stack_overflow(); goto out; }}")?;
        }
        let mut null_landings = BTreeSet::new();
        let kept = arrays_to_keep(body, &graph);
        let heat = self.frequencies.of_blocks(method, body);
        for (position, &id) in graph.order.iter().enumerate() {
            let block = &body.blocks[id];
            writeln!(f, "{id}:")?;
            kept[id].iter().try_for_each(|array| writeln!(f, "  KEEP({array});"))?;
            for inst in &block.insts {
                let statement = function.statement(inst, Landing(block.handler), heat[id]);
                writeln!(f, "  {statement}")?;
                if inst.op == Op::Check(Check::NotNull) {
                    null_landings.insert(Landing(block.handler));
                }
            }
            function.exit(f, block, graph.order.get(position + 1).copied())?;
        }
        for landing in null_landings {
            writeln!(f, "null_{landing}: throw_null(); goto {landing};")?;
        }
        let result = if self.program.methods[method].result().is_some() { " 0" } else { "" };
        writeln!(f, "out: return{result};\n}}")
    }

    pub(super) fn value(&self, value: Value) -> String {
        match value {
            Value::Var(var) => var.to_string(),
            Value::Int(value) => syntax::int(value),
            Value::Long(value) => syntax::long(value),
            Value::Float(bits) => syntax::float(bits),
            Value::Double(bits) => syntax::double(bits),
            Value::Null => "((ref)0)".to_owned(),
            Value::Text(text) => format!("((ref)&{text})"),
            Value::Class(class) => format!("native_classObject({})", self.numbering.id(class)),
        }
    }
}

impl Function<'_> {
    fn declarations(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let body = self.body;
        let params = body.blocks[ENTRY].params.len();
        let vars = body.blocks.values().flat_map(Block::defined).skip(params);
        let vars =
            Vec::from_iter(BTreeSet::from_iter(vars.map(|it| (kind_type(body.vars[it]), it))));
        for group in vars.chunk_by(|a, b| a.0 == b.0) {
            writeln!(f, "  {} {};", group[0].0, list(group.iter().map(|it| it.1)))?;
        }
        let objects = body.insts().filter_map(|inst| match inst.op {
            Op::NewLocal(class) => Some((inst.result?, class, inst.args.first())),
            _ => None,
        });
        let objects = objects.map(|(var, class, length)| {
            let layout = match (self.source.program.classes[class].element, length) {
                // One element more stands for the byte that follows an array in the heap.
                (Some(element), Some(&Value::Int(length))) => {
                    format!("ARRAY_OF({}, {})", storage_type(element), length + 1)
                }
                _ => class.to_string(),
            };
            format!("struct {layout} {var}_storage;")
        });
        BTreeSet::from_iter(objects).into_iter().try_for_each(|it| writeln!(f, "  {it}"))
    }

    fn exit(&self, f: &mut Formatter<'_>, block: &Block, next: Option<BlockId>) -> fmt::Result {
        let exit = &block.exit;
        let args: Vec<_> = exit.args.iter().map(|&arg| self.source.value(arg)).collect();
        match &exit.kind {
            ExitKind::Jump => {}
            ExitKind::Branch(condition) | ExitKind::Guard(condition) => {
                let test = args.join(&format!(" {} ", syntax::comparison(*condition)));
                let hint = match [0, 1].map(|edge| self.doomed.contains(exit.edges[edge].target)) {
                    _ if matches!(exit.kind, ExitKind::Guard(_)) => "USUAL",
                    [false, true] => "USUAL",
                    [true, false] => "RARE",
                    _ => "",
                };
                writeln!(f, "  if ({hint}({test})) {}", self.jump(&exit.edges[0]))?;
            }
            ExitKind::Switch(keys) => {
                writeln!(f, "  switch ({}) {{", args[0])?;
                for (&key, edge) in iter::zip(keys, &exit.edges) {
                    writeln!(f, "    case {}: {}", syntax::int(key), self.jump(edge))?;
                }
                writeln!(f, "  }}")?;
            }
            ExitKind::Return => writeln!(f, "  return {};", list(args))?,
            ExitKind::Throw => {
                writeln!(f, "  pending = {}; goto {};", args[0], Landing(block.handler))?;
            }
            ExitKind::Unreachable => writeln!(f, "  __builtin_trap();")?,
        }
        let otherwise =
            exit.edges.last().filter(|it| Some(it.target) != next || !it.args.is_empty());
        otherwise.map_or(Ok(()), |edge| writeln!(f, "  {}", self.jump(edge)))
    }

    /// The parameters take their values all at once.
    fn jump(&self, edge: &Edge) -> String {
        let params = &self.body.blocks[edge.target].params;
        let moves = iter::zip(params, &edge.args).filter(|&(&to, &from)| from != Value::Var(to));
        let (mut saves, mut assignments, mut assigned) = (Vec::new(), Vec::new(), BTreeSet::new());
        for (&to, &from) in moves {
            let mut value = self.source.value(from);
            if from.var().is_some_and(|from| assigned.contains(&from)) {
                saves.push(format!("{} next_{to} = {value}; ", kind_type(self.body.vars[to])));
                value = format!("next_{to}");
            }
            assigned.insert(to);
            assignments.push(format!("{to} = {value}; "));
        }
        if assignments.is_empty() {
            return format!("goto {};", edge.target);
        }
        format!("{{ {}{}goto {}; }}", saves.concat(), assignments.concat(), edge.target)
    }
}
