//! Makes a program smaller while it keeps some property.

use std::io;

use crate::program::{Edit, Program};

/// A small program that `keeps` still accepts, and whose behaviour is still defined.
pub fn shrink(
    program: Program,
    keeps: impl FnMut(&Program) -> io::Result<bool>,
) -> io::Result<Program> {
    let mut shrinker = Shrinker { program, keeps, needed: Vec::new() };
    while shrinker.sweep()? {}
    Ok(shrinker.program)
}

struct Shrinker<F> {
    program: Program,
    keeps: F,
    /// Edits that failed alone. They seldom succeed later, and each attempt runs two compilers.
    needed: Vec<Edit>,
}

impl<F: FnMut(&Program) -> io::Result<bool>> Shrinker<F> {
    /// Goes from whole statements down to operands. Tells whether anything went.
    fn sweep(&mut self) -> io::Result<bool> {
        let (mut depth, mut shrank) = (0, false);
        self.needed.retain(|edit| !matches!(edit, Edit::Undeclare(_)));
        while !self.program.reductions(depth).is_empty() {
            shrank |= self.attempt(self.program.reductions(depth))?;
            while self.attempt(self.program.unused_declarations())? {
                shrank = true;
            }
            if self.attempt(self.program.hoists(depth))? {
                shrank = true;
            } else {
                depth += 1;
            }
        }
        Ok(shrank)
    }

    fn attempt(&mut self, mut edits: Vec<Edit>) -> io::Result<bool> {
        edits.retain(|edit| !self.needed.contains(edit));
        self.bisect(&edits)
    }

    fn bisect(&mut self, edits: &[Edit]) -> io::Result<bool> {
        let Some(smaller) = self.program.edited(edits) else { return Ok(false) };
        if (self.keeps)(&smaller)? {
            self.program = smaller;
            return Ok(true);
        }
        if let [edit] = edits {
            self.needed.push(edit.clone());
            return Ok(false);
        }
        // Later text uses earlier text, so it goes first.
        let (earlier, later) = edits.split_at(edits.len() / 2);
        Ok(self.bisect(later)? | self.bisect(earlier)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::markup::{file, named, optional, reducible, stand_in};

    #[test]
    fn only_what_the_property_needs_is_left() {
        let declarations = named("a", "var a; ") + &named("b", "var b; ") + &named("a", "a := 0; ");
        let culprit = optional(&format!("b := bug({});", reducible("a + 2", "1")));
        let body = optional("a := 1; ") + &optional(&format!("if a then {}", stand_in(&culprit)));
        let program = Program::parse(&file("main.pas", &(declarations + &body)));
        let small = shrink(program, |it| Ok(it.files()[0].1.contains("bug"))).unwrap();
        assert_eq!(small.files(), [("main.pas".into(), "var b; b := bug(1);\n".into())]);
    }
}
