//! `goto`, `Break`, `Continue` and `Exit`.

use super::Generator;
use crate::markup::named;

impl Generator {
    pub(super) fn forbid_jumps(&mut self, is_forbidden: impl Fn(&str) -> bool) {
        self.scope.jumps.retain(|jump| !is_forbidden(jump));
    }

    pub(super) fn jump(&mut self, _depth: usize) -> Option<String> {
        let mut jump = self.choose(&self.scope.jumps)?.clone();
        if let Some(result) = self.scope.result.filter(|_| jump == "Exit" && self.one_in(2)) {
            jump += &format!("({})", self.value(result, 1));
        }
        Some(format!("\nif {} then {jump};", self.condition(1)))
    }

    fn label(&mut self) -> String {
        let label = self.fresh("L");
        self.locals += &named(&label, &format!("\nlabel {label};"));
        label
    }

    /// Two blocks, with jumps past the second, into it, and back to the first. Jumping both in and
    /// back makes a loop with two entries.
    pub(super) fn goto_block(&mut self, depth: usize) -> Option<String> {
        let (middle, end, loops) = (self.label(), self.label(), self.one_in(2));
        let [first, second] = [&middle, &end].map(|next| {
            self.scoped(|this| {
                if loops {
                    this.repeat(3);
                }
                this.scope.jumps.extend([next, &end].map(|label| format!("goto {label}")));
                this.block(depth)
            })
        });
        let entry = format!("\nif {} then goto {middle};", self.condition(1));
        if !loops {
            return Some(format!("{entry}{first}\n{middle}: ;{second}\n{end}: ;"));
        }
        let (start, counter) = (self.label(), self.temporary("Byte"));
        Some(format!(
            "\n{counter} := 0;{entry}\n{start}: ;{first}\n{middle}: ;{second}\
             \nInc({counter});\nif {counter} < 3 then goto {start};\n{end}: ;"
        ))
    }
}
