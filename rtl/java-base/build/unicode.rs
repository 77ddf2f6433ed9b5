//! Unicode's categories and case mappings as Pascal strings, which `unicodedata.pas` searches.

use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

/// No letter above this has a case.
const LAST_CASED: char = '\u{1FFFF}';

pub(crate) fn tables() -> String {
    let tables = [
        ("Categories", categories()),
        ("UpperCases", case_runs(simple_upper_case)),
        ("LowerCases", case_runs(|c| c.to_lowercase().next().unwrap_or(c))),
        ("LongUpperCases", long_upper_cases()),
    ];
    tables.iter().map(|(name, numbers)| format!("{name} = {};\n", literal(numbers))).collect()
}

/// Each number takes two characters of 13 bits, offset so that the string is a wide one.
fn literal(numbers: &[u32]) -> String {
    let halves = numbers.iter().flat_map(|number| [number >> 13, number & 0x1FFF]);
    halves.map(|half| format!("#${:04X}", half + 0x100)).collect()
}

/// For each run of one category, its first code point above five bits for the category.
fn categories() -> Vec<u32> {
    let category = |code| char::from_u32(code).map(UnicodeGeneralCategory::general_category);
    let entry =
        |code| code << 5 | java_number(category(code).unwrap_or(GeneralCategory::Surrogate));
    let mut runs: Vec<_> = (0..=u32::from(char::MAX)).map(entry).collect();
    runs.dedup_by_key(|entry| *entry & 31);
    runs
}

/// The value of the category's constant in `java.lang.Character`.
fn java_number(category: GeneralCategory) -> u32 {
    use GeneralCategory::*;
    match category {
        Unassigned => 0,
        UppercaseLetter => 1,
        LowercaseLetter => 2,
        TitlecaseLetter => 3,
        ModifierLetter => 4,
        OtherLetter => 5,
        NonspacingMark => 6,
        EnclosingMark => 7,
        SpacingMark => 8,
        DecimalNumber => 9,
        LetterNumber => 10,
        OtherNumber => 11,
        SpaceSeparator => 12,
        LineSeparator => 13,
        ParagraphSeparator => 14,
        Control => 15,
        Format => 16,
        PrivateUse => 18,
        Surrogate => 19,
        DashPunctuation => 20,
        OpenPunctuation => 21,
        ClosePunctuation => 22,
        ConnectorPunctuation => 23,
        OtherPunctuation => 24,
        MathSymbol => 25,
        CurrencySymbol => 26,
        ModifierSymbol => 27,
        OtherSymbol => 28,
        InitialPunctuation => 29,
        FinalPunctuation => 30,
    }
}

/// Where the upper case takes several characters, the single one is the title case, if any.
fn simple_upper_case(c: char) -> char {
    let mut upper = c.to_uppercase();
    if upper.len() == 1 {
        return upper.next().unwrap_or(c);
    }
    (c..='\u{1FFF}').find(|other| *other != c && other.to_lowercase().eq([c])).unwrap_or(c)
}

/// Four numbers for each run: its first and last code point, its step, and what the first maps to.
fn case_runs(map: fn(char) -> char) -> Vec<u32> {
    let mut runs = Vec::<[u32; 4]>::new();
    for c in ('\0'..=LAST_CASED).filter(|&c| map(c) != c) {
        let (code, mapped) = (u32::from(c), u32::from(map(c)));
        match runs.last_mut() {
            Some([first, last, step, target])
                if mapped + *first == *target + code
                    && (code - *last == *step || first == last && code - *last == 2) =>
            {
                (*step, *last) = (code - *last, code);
            }
            _ => runs.push([code, code, 1, mapped]),
        }
    }
    runs.concat()
}

/// Four numbers for each letter whose upper case is longer: itself and that, padded with zeros.
fn long_upper_cases() -> Vec<u32> {
    let letters = ('\0'..=LAST_CASED).filter(|c| c.to_uppercase().len() > 1);
    let padded = |c: char| [c].into_iter().chain(c.to_uppercase()).chain(['\0']).take(4);
    letters.flat_map(padded).map(u32::from).collect()
}
