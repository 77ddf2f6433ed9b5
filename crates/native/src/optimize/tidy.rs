//! Removes what is unreachable or unused, and joins blocks that follow each other.

use std::{iter, mem};

use cranelift_entity::{EntitySet, PrimaryMap, SecondaryMap};

use crate::ir::{BlockId, Body, ENTRY, ExitKind, Op, Value, Var, postorder};

pub(super) fn tidy(body: &mut Body) {
    for block in body.blocks.values_mut() {
        block.handler = block.handler.filter(|_| block.may_throw());
    }
    drop_unreachable(body);
    replace_trivial_params(body);
    drop_unused(body);
    skip_empty_blocks(body);
    drop_unreachable(body);
    join_blocks(body);
    drop_unreachable(body);
}

/// Numbers the remaining blocks in reverse postorder.
fn drop_unreachable(body: &mut Body) {
    let order = postorder([ENTRY], |block| body.blocks[block].targets().collect());
    let (mut blocks, mut renamed) = (PrimaryMap::new(), SecondaryMap::with_default(ENTRY));
    for &block in order.iter().rev() {
        renamed[block] = blocks.push(mem::take(&mut body.blocks[block]));
    }
    body.blocks = blocks;
    let targets = body.blocks.values_mut().flat_map(|block| block.targets_mut());
    targets.for_each(|target| *target = renamed[*target]);
}

/// The values that edges pass for each parameter.
fn sources(body: &Body) -> SecondaryMap<Var, Vec<Value>> {
    let mut sources = SecondaryMap::<Var, Vec<Value>>::new();
    for edge in body.blocks.values().flat_map(|block| &block.exit.edges) {
        let params = &body.blocks[edge.target].params;
        iter::zip(params, &edge.args).for_each(|(&param, &arg)| sources[param].push(arg));
    }
    sources
}

/// A parameter is trivial if all that flows into it, through other parameters too, is one value.
/// Loops make such parameters refer to each other, so each is taken to be trivial until it fails.
fn replace_trivial_params(body: &mut Body) {
    let sources = sources(body);
    let params = body.blocks.values().skip(1).flat_map(|block| &block.params);
    let mut values = SecondaryMap::<Var, Option<Value>>::new();
    let resolve = |values: &SecondaryMap<Var, Option<Value>>, value| match value {
        Value::Var(var) if !sources[var].is_empty() => values[var],
        _ => Some(value),
    };
    let mut changed = true;
    while mem::take(&mut changed) {
        for &param in params.clone() {
            let own = Value::Var(param);
            let mut inputs = sources[param].iter().filter_map(|&it| resolve(&values, it));
            let value =
                inputs.next().map(|it| if inputs.all(|other| other == it) { it } else { own });
            if values[param] != Some(own) && values[param] != value {
                values[param] = value;
                changed = true;
            }
        }
    }
    for operand in body.blocks.values_mut().flat_map(|block| block.operands_mut()) {
        *operand = resolve(&values, *operand).unwrap_or(*operand);
    }
}

fn has_effect(op: Op) -> bool {
    !op.is_pure() && !matches!(op, Op::Load(_))
}

fn drop_unused(body: &mut Body) {
    let (sources, definitions) = (sources(body), body.definitions());
    let effects = body.insts().filter(|inst| has_effect(inst.op)).flat_map(|inst| &inst.args);
    let exits = body.blocks.values().flat_map(|block| &block.exit.args);
    let mut pending: Vec<Var> = effects.chain(exits).filter_map(|it| it.var()).collect();
    pending.extend(&body.blocks[ENTRY].params);
    let mut used = EntitySet::new();
    while let Some(var) = pending.pop() {
        if used.insert(var) {
            let inputs = definitions[var].map_or(&sources[var][..], |inst| &inst.args);
            pending.extend(inputs.iter().filter_map(|it| it.var()));
        }
    }
    let mut kept = SecondaryMap::<BlockId, Vec<bool>>::new();
    for (id, block) in &mut body.blocks {
        kept[id] = block.params.iter().map(|&param| used.contains(param)).collect();
        block.params.retain(|&param| used.contains(param));
        block.insts.retain(|it| has_effect(it.op) || it.result.is_some_and(|it| used.contains(it)));
    }
    for edge in body.blocks.values_mut().flat_map(|block| &mut block.exit.edges) {
        let mut kept = kept[edge.target].iter();
        edge.args.retain(|_| kept.next() == Some(&true));
    }
}

fn skip_empty_blocks(body: &mut Body) {
    for id in body.blocks.keys().rev() {
        for index in 0..body.blocks[id].exit.edges.len() {
            let next = &body.blocks[body.blocks[id].exit.edges[index].target];
            if next.exit.kind == ExitKind::Jump && next.insts.is_empty() && next.params.is_empty() {
                body.blocks[id].exit.edges[index] = next.exit.edges[0].clone();
            }
        }
    }
}

fn join_blocks(body: &mut Body) {
    let mut entries = SecondaryMap::<BlockId, usize>::new();
    body.blocks.values().flat_map(|block| block.targets()).for_each(|target| entries[target] += 1);
    for id in body.blocks.keys() {
        while body.blocks[id].exit.kind == ExitKind::Jump {
            let target = body.blocks[id].exit.edges[0].target;
            let next = &body.blocks[target];
            let fails_alike = next.handler == body.blocks[id].handler || !next.may_throw();
            if entries[target] != 1 || !next.params.is_empty() || !fails_alike {
                break;
            }
            let mut next = mem::take(&mut body.blocks[target]);
            body.blocks[id].insts.append(&mut next.insts);
            body.blocks[id].exit = next.exit;
        }
    }
}
