//! Results, and their form as Markdown. A ratio is pasjvm's figure over the rival's, so less is
//! better in every row.

use std::fmt::{self, Display};

pub(super) struct Table {
    pub(super) title: String,
    pub(super) rival: String,
    pub(super) rows: Vec<Row>,
}

pub(super) struct Row {
    pub(super) name: String,
    unit: Unit,
    ours: f64,
    rival: f64,
    /// The greatest ratio that is good enough.
    pub(super) target: Option<f64>,
}

#[derive(Clone, Copy)]
enum Unit {
    Seconds,
    Bytes,
}

impl Table {
    pub(super) fn new(title: impl Into<String>, rival: impl Into<String>, rows: Vec<Row>) -> Table {
        Table { title: title.into(), rival: rival.into(), rows }
    }
}

impl Row {
    pub(super) fn seconds(name: impl Into<String>, ours: f64, rival: f64) -> Row {
        Row { name: name.into(), unit: Unit::Seconds, ours, rival, target: None }
    }

    pub(super) fn bytes(name: impl Into<String>, ours: f64, rival: f64) -> Row {
        Row { unit: Unit::Bytes, ..Row::seconds(name, ours, rival) }
    }

    pub(super) fn mean(rows: &[Row]) -> Option<Row> {
        let mean = |figure: fn(&Row) -> f64| {
            (rows.iter().map(|row| figure(row).ln()).sum::<f64>() / rows.len() as f64).exp()
        };
        let row = Row::seconds("Geometric mean", mean(|row| row.ours), mean(|row| row.rival));
        Some(Row { unit: rows.first()?.unit, ..row })
    }

    pub(super) fn at_most(self, ratio: f64) -> Row {
        Row { target: Some(ratio), ..self }
    }

    pub(super) fn ratio(&self) -> f64 {
        self.ours / self.rival
    }

    pub(super) fn misses_target(&self) -> bool {
        self.target.is_some_and(|target| self.ratio() > target)
    }
}

impl Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "| {} | pasjvm | {} | Ratio | Target |", self.title, self.rival)?;
        writeln!(f, "|---|--:|--:|--:|---|")?;
        for row in &self.rows {
            let (ours, rival) = (row.unit.show(row.ours), row.unit.show(row.rival));
            let target = row.target.map(show_ratio).unwrap_or_default();
            let verdict = if row.misses_target() { ", missed" } else { "" };
            let ratio = show_ratio(row.ratio());
            writeln!(f, "| {} | {ours} | {rival} | {ratio} | {target}{verdict} |", row.name)?;
        }
        Ok(())
    }
}

impl Unit {
    fn show(self, figure: f64) -> String {
        match self {
            Unit::Seconds if figure < 0.01 => format!("{:.1} ms", figure * 1e3),
            Unit::Seconds if figure < 1.0 => format!("{:.0} ms", figure * 1e3),
            Unit::Seconds => format!("{figure:.2} s"),
            Unit::Bytes if figure < 1e6 => format!("{:.0} kB", figure / 1e3),
            Unit::Bytes => format!("{:.0} MB", figure / 1e6),
        }
    }
}

/// Small ratios read better as fractions: four times as fast is `1/4.0`.
pub(super) fn show_ratio(ratio: f64) -> String {
    if ratio <= 0.5 { format!("1/{:.1}", 1.0 / ratio) } else { format!("{ratio:.2}") }
}

pub(super) fn thousands(number: u32) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", thousands(number / 1000), number % 1000),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_table_shows_ratios_and_missed_targets() {
        let mut rows = vec![Row::seconds("a", 0.5, 2.0).at_most(0.25), Row::seconds("b", 8.0, 2.0)];
        rows.extend(Row::mean(&rows).map(|mean| mean.at_most(0.9)));
        rows.push(Row::bytes(thousands(1_020_003), 3e6, 2e6));
        let expected = "\
| Build | pasjvm | fpc | Ratio | Target |
|---|--:|--:|--:|---|
| a | 500 ms | 2.00 s | 1/4.0 | 1/4.0 |
| b | 8.00 s | 2.00 s | 4.00 |  |
| Geometric mean | 2.00 s | 2.00 s | 1.00 | 0.90, missed |
| 1,020,003 | 3 MB | 2 MB | 1.50 |  |
";
        assert_eq!(Table::new("Build", "fpc", rows).to_string(), expected);
    }
}
