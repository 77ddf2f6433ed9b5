//! What the program can reach, by rapid type analysis: a virtual call reaches the methods of the
//! classes that reachable code instantiates.

use std::{collections::VecDeque, iter};

use cranelift_entity::{EntitySet, SecondaryMap};
use rustc_hash::FxHashSet;

use crate::{
    Caller, Error, Progress, Unavailable,
    error::Failure,
    ir::{Bodies, Body, Op, postorder},
    lower::{lower, take_code},
    program::{ClassId, MethodId, Program, SelectorId},
    support::{self, Support},
};

/// What is true of the whole program.
pub(crate) struct World {
    pub(crate) support: Support,
    /// The instantiated classes that have each class among their ancestors.
    pub(crate) instances: SecondaryMap<ClassId, Vec<ClassId>>,
    /// The classes that may receive each virtual call, and the method that each runs.
    pub(crate) receivers: SecondaryMap<SelectorId, Vec<(ClassId, MethodId)>>,
    /// Those methods, each once.
    pub(crate) targets: SecondaryMap<SelectorId, Vec<MethodId>>,
    initializers: SecondaryMap<ClassId, Option<MethodId>>,
}

impl World {
    /// The methods that an instruction may run.
    pub(crate) fn callees<'a>(&'a self, op: &'a Op) -> &'a [MethodId] {
        match op {
            Op::Call(method) => std::slice::from_ref(method),
            Op::Dispatch(selector) => &self.targets[*selector],
            Op::Initialize(class) => self.initializers[*class].as_slice(),
            _ => &[],
        }
    }

    pub(crate) fn all_callees<'a>(&'a self, body: &'a Body) -> impl Iterator<Item = &'a MethodId> {
        body.insts().flat_map(|inst| self.callees(&inst.op))
    }

    /// The methods that the bodies still reach. Each comes after its callees, cycles aside.
    pub(crate) fn bottom_up(&self, bodies: &Bodies) -> Vec<MethodId> {
        postorder(self.support.roots.iter().copied(), |method| {
            self.all_callees(&bodies[method]).copied().collect()
        })
    }
}

pub(crate) fn explore(
    program: &mut Program<'_>,
    main_class: &str,
    progress: &mut dyn FnMut(Progress),
) -> Result<(World, Bodies), Error> {
    let support = Support::load(program, main_class).map_err(|failure| match failure {
        Failure::Missing(what) => Error::Unavailable(vec![unavailable(&what, Vec::new())]),
        Failure::Fatal(error) => error,
    })?;
    let mut search = Search::new(program, support);
    let mut bodies = Bodies::new();
    let mut methods = 0;
    while let Some(method) = search.next() {
        bodies[method] = search.visit(method)?;
        methods += 1;
        progress(Progress::Reading { methods });
    }
    if !search.unavailable.is_empty() {
        return Err(Error::Unavailable(search.unavailable));
    }
    for (selector, receivers) in search.world.receivers.iter() {
        let targets = &mut search.world.targets[selector];
        targets.extend(receivers.iter().map(|&(_, method)| method));
        targets.sort_unstable();
        targets.dedup();
    }
    Ok((search.world, bodies))
}

/// A method and a line in it.
type Site = (MethodId, u16);

/// It goes breadth first, so the first way to a method is a shortest one.
struct Search<'a, 'p> {
    program: &'a mut Program<'p>,
    world: World,
    queue: VecDeque<MethodId>,
    reached: EntitySet<MethodId>,
    first_caller: SecondaryMap<MethodId, Option<Site>>,
    instantiated: EntitySet<ClassId>,
    called: EntitySet<SelectorId>,
    /// The virtual calls that name each class.
    calls_on: SecondaryMap<ClassId, Vec<(SelectorId, Site)>>,
    /// How many classes were loaded when the list of enums was made.
    classes_at_enum_values: usize,
    reported: FxHashSet<String>,
    unavailable: Vec<Unavailable>,
}

impl<'a, 'p> Search<'a, 'p> {
    fn new(program: &'a mut Program<'p>, support: Support) -> Self {
        let (roots, instantiated) = (support.roots.clone(), support.instantiated());
        let world = World {
            support,
            instances: SecondaryMap::new(),
            receivers: SecondaryMap::new(),
            targets: SecondaryMap::new(),
            initializers: SecondaryMap::new(),
        };
        let mut search = Search {
            program,
            world,
            queue: VecDeque::new(),
            reached: EntitySet::new(),
            first_caller: SecondaryMap::new(),
            instantiated: EntitySet::new(),
            called: EntitySet::new(),
            calls_on: SecondaryMap::new(),
            classes_at_enum_values: 0,
            reported: FxHashSet::default(),
            unavailable: Vec::new(),
        };
        roots.into_iter().for_each(|root| search.reach(root, None));
        instantiated.into_iter().for_each(|class| search.instantiate(class));
        search
    }

    /// The list of enums is made again whenever it may have grown.
    fn next(&mut self) -> Option<MethodId> {
        let enum_values = self.world.support.enum_values;
        let is_stale = self.classes_at_enum_values < self.program.classes.len();
        let again = (is_stale && self.reached.contains(enum_values)).then_some(enum_values);
        self.queue.pop_front().or(again)
    }

    fn visit(&mut self, method: MethodId) -> Result<Body, Error> {
        let code = if method == self.world.support.enum_values {
            self.classes_at_enum_values = self.program.classes.len();
            support::enum_values(self.program)
        } else {
            take_code(self.program, method)
        };
        let mut lowered = lower(self.program, method, code)?;
        lowered.missing.sort_by_key(|&(_, line)| line);
        for (what, line) in lowered.missing {
            if self.reported.insert(what.clone()) {
                self.unavailable.push(unavailable(&what, self.chain((method, line))));
            }
        }
        for inst in lowered.body.insts() {
            let site = (method, inst.line);
            match inst.op {
                Op::Call(callee) => self.reach(callee, Some(site)),
                Op::Dispatch(selector) => self.dispatch(selector, site),
                Op::Initialize(class) => {
                    let initializer = self.program.classes[class].initializer;
                    self.world.initializers[class] = initializer;
                    initializer.into_iter().for_each(|it| self.reach(it, Some(site)));
                }
                Op::New(class) => {
                    let levels =
                        iter::successors(Some(class), |&it| self.program.classes[it].component);
                    let levels: Vec<_> = levels.take(inst.args.len().max(1)).collect();
                    levels.into_iter().for_each(|class| self.instantiate(class));
                }
                _ => {}
            }
        }
        Ok(lowered.body)
    }

    fn reach(&mut self, method: MethodId, from: Option<Site>) {
        if self.reached.insert(method) {
            self.first_caller[method] = from;
            self.queue.push_back(method);
        }
    }

    fn instantiate(&mut self, class: ClassId) {
        if !self.instantiated.insert(class) {
            return;
        }
        for ancestor in self.program.classes[class].ancestors.clone() {
            self.world.instances[ancestor].push(class);
            for (selector, site) in self.calls_on[ancestor].clone() {
                self.receive(class, selector, site);
            }
        }
    }

    fn dispatch(&mut self, selector: SelectorId, site: Site) {
        if !self.called.insert(selector) {
            return;
        }
        let mut named = self.program.selectors[selector].receiver;
        if self.program.classes[named].element.is_some() {
            // Arrays are covariant beyond their ancestors, and have only the methods of `Object`.
            named = self.world.support.object;
        }
        self.calls_on[named].push((selector, site));
        for class in self.world.instances[named].clone() {
            self.receive(class, selector, site);
        }
    }

    fn receive(&mut self, class: ClassId, selector: SelectorId, site: Site) {
        let target = self.program.select(class, self.program.selectors[selector].method);
        self.world.receivers[selector].push((class, target));
        self.reach(target, Some(site));
    }

    /// Generated methods, which have a dot in their own name or their class's, are left out.
    fn chain(&self, site: Site) -> Vec<Caller> {
        let sites = iter::successors(Some(site), |&(method, _)| self.first_caller[method]);
        let caller = |(method, line): Site| {
            let method = &self.program.methods[method];
            let class = &self.program.classes[method.class];
            (!class.name.contains('.') && !method.name.contains('.')).then(|| Caller {
                method: format!("{}.{}", class.name.replace('/', "."), method.name),
                file: class.source_file.as_ref().map(ToString::to_string),
                line: (line != 0).then_some(line.into()),
            })
        };
        sites.filter_map(caller).collect()
    }
}

fn unavailable(what: &str, chain: Vec<Caller>) -> Unavailable {
    Unavailable { message: format!("{what} is not available in native executables"), chain }
}
