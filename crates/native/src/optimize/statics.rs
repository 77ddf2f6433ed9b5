//! Static fields that never change, or only once, in their class's initialiser.

use cranelift_entity::{EntitySet, SecondaryMap};

use super::facts::Fact;
use crate::{
    ir::{Bodies, Op, Place, Value},
    program::{FieldId, MethodId, Program},
    reach::World,
};

/// Many initialisers that each reach the whole program would take quadratic time.
const MOST_REACHED: usize = 500;

pub(super) struct Statics {
    fields: SecondaryMap<FieldId, State>,
    /// The methods that may run while each initialiser does.
    during: SecondaryMap<MethodId, EntitySet<MethodId>>,
}

#[derive(Clone, Copy, Default)]
enum State {
    #[default]
    Variable,
    Constant(Value),
    /// The fact is known once the initialiser has been optimised.
    SetOnce {
        initializer: MethodId,
        fact: Option<Fact>,
    },
}

impl Statics {
    pub(super) fn new(
        program: &Program<'_>,
        world: &World,
        bodies: &Bodies,
        methods: &[MethodId],
    ) -> Statics {
        let mut fields = SecondaryMap::new();
        let mut during = SecondaryMap::<_, EntitySet<_>>::new();
        for (id, field) in program.fields.iter().filter(|it| it.1.is_static) {
            fields[id] =
                State::Constant(field.initial.unwrap_or(Value::zero(field.storage.kind())));
        }
        for &method in methods {
            let mut is_followed = None;
            for inst in bodies[method].insts() {
                let Op::Store(Place::Static(field)) = inst.op else { continue };
                let initializer = program.classes[program.fields[field].class].initializer;
                let is_once = matches!(fields[field], State::Constant(_))
                    && initializer == Some(method)
                    && *is_followed
                        .get_or_insert_with(|| follow(world, bodies, method, &mut during[method]));
                let once = State::SetOnce { initializer: method, fact: None };
                fields[field] = if is_once { once } else { State::Variable };
            }
        }
        Statics { fields, during }
    }

    pub(super) fn learn(&mut self, method: MethodId, stored: Vec<(FieldId, Fact)>) {
        for (field, found) in stored {
            match &mut self.fields[field] {
                State::SetOnce { initializer, fact } if *initializer == method => {
                    *fact = Some(found)
                }
                _ => {}
            }
        }
    }

    pub(super) fn constant(&self, field: FieldId) -> Option<Value> {
        match self.fields[field] {
            State::Constant(value) => Some(value),
            _ => None,
        }
    }

    /// What a field holds, if it has its last value whenever the method reads it.
    pub(super) fn settled(&self, field: FieldId, reader: MethodId) -> Option<Fact> {
        match self.fields[field] {
            State::SetOnce { initializer, fact } if !self.during[initializer].contains(reader) => {
                Some(fact.unwrap_or_default())
            }
            _ => None,
        }
    }
}

/// Collects the methods that an initialiser reaches. False if they are too many.
fn follow(
    world: &World,
    bodies: &Bodies,
    initializer: MethodId,
    reached: &mut EntitySet<MethodId>,
) -> bool {
    reached.insert(initializer);
    let mut pending = vec![initializer];
    for _ in 0..MOST_REACHED {
        let Some(method) = pending.pop() else { return true };
        pending.extend(world.all_callees(&bodies[method]).filter(|&&it| reached.insert(it)));
        if pending.len() > MOST_REACHED {
            break;
        }
    }
    false
}
