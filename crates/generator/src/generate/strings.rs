//! Short, ANSI and Unicode strings. They hold ASCII, so no code page matters.

use super::{
    Generator,
    places::Access,
    types::{ANSI_STRING, CHAR, Kind, LONGINT, TypeId, UNICODE_STRING},
};
use crate::markup::{reducible, stand_in};

/// Stored strings are cut to this, or a loop could double them without end.
const MAX_LENGTH: i128 = 24;

impl Generator {
    pub(super) fn declare_short_string(&mut self) -> TypeId {
        let definition = format!("string[{}]", self.pick(&[7, 10, 20, 255]));
        self.declare_type(Kind::String { is_short: true }, &definition)
    }

    fn is_string(&self, ty: TypeId) -> bool {
        matches!(self.kind(ty), Kind::String { .. })
    }

    pub(super) fn string_constant(&self) -> String {
        let length = self.pick(&[0, 1, 2, 2, 3, 5, 7]);
        let letters: String = (0..length).map(|_| self.pick(b"aaabbcXY1 ") as char).collect();
        format!("'{letters}'")
    }

    pub(super) fn string_place(&self, depth: usize) -> Option<String> {
        Some(self.place(Access::Read, depth, |ty| self.is_string(ty))?.text)
    }

    /// A string of any of the three kinds, or a character.
    pub(super) fn text(&self, depth: usize) -> String {
        let inner = depth.saturating_sub(1);
        let text = match self.below(if depth == 0 { 4 } else { 11 }) {
            0 => None,
            1..4 => self.string_place(inner),
            4..7 => {
                let parts = (0..self.between(2, 3)).map(|_| stand_in(&self.text(inner)));
                Some(format!("({})", parts.collect::<Vec<_>>().join(" + ")))
            }
            7 => self.string_place(inner).map(|text| {
                let (start, count) = (self.ranged(-1, 6, inner), self.ranged(-1, 14, inner));
                format!("Copy({text}, {start}, {count})")
            }),
            8 => self.pure_call(depth, |ty| self.is_string(ty)).map(|(text, _)| text),
            9 => Some(format!("({} + {})", self.text(inner), self.value(CHAR, inner))),
            _ if self.one_in(2) => {
                self.string_place(inner).map(|it| format!("UpCase(AnsiString({it}))"))
            }
            _ => {
                Some(format!("StringOfChar({}, {})", self.value(CHAR, 0), self.ranged(0, 3, inner)))
            }
        };
        reducible(&text.unwrap_or_else(|| self.string_constant()), "'ab'")
    }

    pub(super) fn bounded_text(&self, depth: usize) -> String {
        match self.one_in(2) {
            true => self.text(0),
            false => format!("Copy({}, 1, {MAX_LENGTH})", self.text(depth)),
        }
    }

    pub(super) fn string_test(&self, depth: usize) -> Option<String> {
        let text = self.steady_place(Access::Read, |ty| self.is_string(ty))?.text;
        let (index, op) = (self.between(1, 4), self.relation());
        Some(match self.one_in(3) {
            true => format!("((Length({text}) >= {index}) and ({text}[{index}] {op} 'b'))"),
            false => format!("({text} {op} {})", self.text(depth)),
        })
    }

    pub(super) fn string_cases(&self) -> Option<(String, Vec<String>)> {
        let labels = ["''", "'1'..'Xb'", "'a', 'aa'", "'ab'..'b'", "'ba'..'cc'"];
        let labels = labels.chunks(2).map(|it| self.pick(it).into()).collect();
        Some((self.string_place(1)?, labels))
    }

    pub(super) fn string_statement(&mut self, _depth: usize) -> Option<String> {
        let place = self.steady_place(Access::Write, |ty| self.is_string(ty))?;
        let (target, index) = (place.text, self.between(1, 5));
        let cut =
            format!("\nif Length({target}) > {MAX_LENGTH} then SetLength({target}, {index});");
        Some(match self.below(8) {
            0 => format!("\n{target} := {target} + {};{cut}", self.text(1)),
            1 => format!("\n{target} := {} + {target} + {};{cut}", self.text(1), self.text(0)),
            2 => format!("\nInsert({}, {target}, {});{cut}", self.text(1), self.ranged(0, 7, 1)),
            3 => {
                format!("\nDelete({target}, {}, {});", self.ranged(0, 7, 1), self.ranged(-1, 2, 1))
            }
            4 => {
                // A managed target would be cleared at some point while the number is computed.
                let spare = match self.is_managed(place.ty) {
                    true => format!("Spare{}", self.name(place.ty)),
                    false => target.clone(),
                };
                format!("\nStr({}:{index}, {spare});\n{target} := {spare};", self.number(1).text)
            }
            5 if place.ty == ANSI_STRING => {
                let (pointer, letter) = (self.temporary("PChar"), self.temporary("Char"));
                let (step, value) = (index - 1, self.value(CHAR, 1));
                format!(
                    "\nif Length({target}) >= {index} then\nbegin\n  {letter} := {value};\
                     \n  UniqueString({target});\n  {pointer} := PChar({target});\
                     \n  Inc({pointer}, {step});\n  {pointer}^ := {letter};\nend;"
                )
            }
            6 if place.ty != UNICODE_STRING => {
                let (number, code) = (self.temporary_of(LONGINT), self.temporary_of(LONGINT));
                let result = self.place_of(Access::Write, 1, LONGINT)?;
                // What `Val` does past the range of its result depends on the target.
                format!(
                    "\nVal(Copy({target}, 1, 5), {number}, {code});\
                     \nif {code} = 0 then {result} := {number};"
                )
            }
            _ => {
                let letter = self.value(CHAR, 1);
                format!("\nif Length({target}) >= {index} then {target}[{index}] := {letter};")
            }
        })
    }
}
