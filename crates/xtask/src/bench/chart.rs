//! The ratios that have a target, as SVG: a bar from 1 to each, on a logarithmic scale.

use std::{
    fmt::{self, Display, Formatter},
    ops::RangeInclusive,
};

use super::report::{Row, Table, show_ratio};

/// The powers of two that the axis spans.
const OCTAVES: RangeInclusive<i32> = -5..=3;
const OCTAVE_WIDTH: f64 = 48.0;
const NAMES_WIDTH: f64 = 330.0;
const WIDTH: f64 = 790.0;
const LINE_HEIGHT: usize = 18;

pub(super) struct Chart<'a>(pub(super) &'a [Table]);

enum Line<'a> {
    Heading(&'a Table),
    Bar(&'a Row, f64),
}

impl Display for Chart<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let mut lines = Vec::new();
        for table in self.0.iter().filter(|table| table.rows.iter().any(|row| row.target.is_some()))
        {
            lines.push(Line::Heading(table));
            lines.extend(table.rows.iter().filter_map(|row| Some(Line::Bar(row, row.target?))));
        }
        let height = baseline(lines.len());
        write!(f, r#"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" "#)?;
        writeln!(f, r#"font-family="sans-serif" font-size="12">"#)?;
        writeln!(f, r#"<rect width="100%" height="100%" fill="white"/>"#)?;
        text(
            f,
            8.0,
            LINE_HEIGHT,
            "",
            "pasjvm / rival. Left is better; a black tick is the target.",
        )?;
        axis(f, height)?;
        for (index, line) in lines.iter().enumerate() {
            match *line {
                Line::Heading(Table { title, rival, .. }) => {
                    let heading = format!("{title}, against {rival}");
                    text(f, 8.0, baseline(index), r#" font-weight="bold""#, &heading)?;
                }
                Line::Bar(row, target) => bar(f, baseline(index), row, target)?,
            }
        }
        writeln!(f, "</svg>")
    }
}

fn axis(f: &mut Formatter, height: usize) -> fmt::Result {
    let top = 2 * LINE_HEIGHT;
    for octave in OCTAVES {
        let (x, power) = (position(2f64.powi(octave)), 1 << octave.abs());
        let label = if octave < 0 { format!("1/{power}") } else { power.to_string() };
        text(f, x, top, r#" text-anchor="middle""#, &label)?;
        writeln!(f, r#"<path d="M{x} {}V{height}" stroke="gainsboro"/>"#, top + 4)?;
    }
    Ok(())
}

fn bar(f: &mut Formatter, baseline: usize, row: &Row, target: f64) -> fmt::Result {
    let colour = if row.misses_target() { "darkorange" } else { "steelblue" };
    let (start, end, middle) = (position(1.0), position(row.ratio()), baseline - 4);
    text(f, 20.0, baseline, "", &row.name)?;
    writeln!(f, r#"<path d="M{start} {middle}H{end:.1}" stroke="{colour}" stroke-width="11"/>"#)?;
    writeln!(
        f,
        r#"<path d="M{:.1} {}v16" stroke="black" stroke-width="2"/>"#,
        position(target),
        middle - 8
    )?;
    text(f, WIDTH - 8.0, baseline, r#" text-anchor="end""#, &show_ratio(row.ratio()))
}

fn text(f: &mut Formatter, x: f64, y: usize, attributes: &str, words: &str) -> fmt::Result {
    let words = words.replace('&', "&amp;").replace('<', "&lt;");
    writeln!(f, r#"<text x="{x}" y="{y}"{attributes}>{words}</text>"#)
}

fn baseline(line: usize) -> usize {
    (line + 3) * LINE_HEIGHT
}

fn position(ratio: f64) -> f64 {
    let (first, last) = (f64::from(*OCTAVES.start()), f64::from(*OCTAVES.end()));
    NAMES_WIDTH + OCTAVE_WIDTH * (ratio.log2().clamp(first, last) - first)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_rows_with_a_target_are_drawn_and_names_stay_text() {
        let rows = vec![Row::seconds("a<b", 4.0, 1.0).at_most(2.0), Row::seconds("free", 1.0, 1.0)];
        let svg = Chart(&[Table::new("Run", "Java", rows)]).to_string();
        assert!(svg.contains(">a&lt;b</text>") && !svg.contains("free"), "{svg}");
        assert!(svg.contains(r#"<path d="M570 68H666.0" stroke="darkorange""#), "{svg}");
    }
}
