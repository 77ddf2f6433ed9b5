//! Signature collisions and frames as plain data.

use std::fmt;

use pasjvm_abi as abi;
use pasjvm_db::{Db, File};
use pasjvm_hir::{self as hir, Container, Def, DefKind};
use serde::Serialize;

use crate::{Location, diagnostic::Locator};

/// Two members that Pascal tells apart, but that would share a JVM name and descriptor.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Collision {
    /// The descriptor that they share.
    pub descriptor: String,
    /// The member that keeps the name.
    pub kept: CollisionMember,
    /// The member that gets another.
    pub renamed: CollisionMember,
}

/// One side of a [`Collision`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct CollisionMember {
    /// Its Pascal name, after those of the types around it.
    pub name: String,
    /// Its declaration.
    pub location: Location,
    /// The name that it ends up with.
    pub jvm_name: String,
}

impl fmt::Display for Collision {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Collision { descriptor, kept, renamed } = self;
        write!(f, "{}: {} becomes {}, ", renamed.location, renamed.name, renamed.jvm_name)?;
        write!(f, "as {} at {} is {}{descriptor}", kept.name, kept.location, kept.jvm_name)
    }
}

/// The class that holds those variables of a routine that its nested routines use. FPC calls it a
/// parentfpstruct.
///
/// ```
/// # let mut workspace = pasjvm::Workspace::new(pasjvm::Options::default());
/// let text = "procedure Outer; var Shared, Own: Integer;
///               procedure Inner; begin Shared := 1 end;
///             begin Own := 2; Inner end;
///             begin end.";
/// let file = workspace.set_file("a.pas", text);
/// assert_eq!(workspace.snapshot().frames(file)?[0].captures, ["Shared"]);
/// # Ok::<(), pasjvm::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Frame {
    /// The routine's name, after those of the types and routines around it.
    pub routine: String,
    /// The routine's declaration.
    pub location: Location,
    /// The JVM name of the frame's class.
    pub class: String,
    /// The class of the next frame outwards, which this one links to.
    pub parent: Option<String>,
    /// The names of the variables and parameters in it.
    pub captures: Vec<String>,
}

impl fmt::Display for Frame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Frame { routine, location, class, parent, captures } = self;
        write!(f, "{location}: {routine} keeps [{}] in {class}", captures.join(", "))?;
        parent.iter().try_for_each(|parent| write!(f, ", which links to {parent}"))
    }
}

pub(crate) fn collisions(db: &dyn Db, file: File) -> Vec<Collision> {
    let mut locator = Locator::new(db);
    let mut member = |def: Def, jvm_name: &str| CollisionMember {
        name: qualified_name(db, def),
        location: locator.site(def.site(db)),
        jvm_name: jvm_name.to_owned(),
    };
    let collisions = abi::collisions(db, file).iter().map(|collision| Collision {
        descriptor: collision.descriptor.clone(),
        kept: member(collision.kept, &collision.name),
        renamed: member(collision.renamed, &collision.new_name),
    });
    collisions.collect()
}

pub(crate) fn frames(db: &dyn Db, file: File) -> Vec<Frame> {
    let mut frames = Vec::new();
    collect_frames(db, &mut Locator::new(db), &hir::module(db, file).defs, &mut frames);
    frames
}

fn collect_frames(db: &dyn Db, locator: &mut Locator<'_>, defs: &[Def], out: &mut Vec<Frame>) {
    for &def in defs {
        match def.kind(db) {
            DefKind::Struct(_) => collect_frames(db, locator, def.children(db), out),
            DefKind::Routine => {
                let Some(body) = hir::body(db, def) else { continue };
                let frames = abi::frames(db, def);
                let class = |frame: &abi::Frame| frame.class.name(db).to_string();
                out.extend(frames.frames.iter().map(|frame| {
                    let names = frame.locals.iter().map(|(local, _)| &body.locals[*local].name);
                    Frame {
                        routine: qualified_name(db, frame.routine),
                        location: locator.site(frame.routine.site(db)),
                        class: class(frame),
                        parent: frames.around(db, frame.routine).map(class),
                        captures: names
                            .filter(|it| !it.is_empty())
                            .map(|it| it.to_string())
                            .collect(),
                    }
                }));
            }
            _ => {}
        }
    }
}

fn qualified_name(db: &dyn Db, def: Def) -> String {
    match def.container(db) {
        Container::Type(outer) | Container::Routine(outer) => {
            format!("{}.{}", qualified_name(db, outer), def.spelling(db))
        }
        Container::Interface(_) | Container::Implementation(_) => def.spelling(db).to_string(),
    }
}
