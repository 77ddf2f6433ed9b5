//! C's types, literals and identifiers.

use std::fmt::{self, Display, Formatter};

use crate::{
    descriptor::{Kind, Storage},
    ir::Condition,
};

pub(super) fn kind_type(kind: Kind) -> &'static str {
    match kind {
        Kind::Int => "i32",
        Kind::Long => "i64",
        Kind::Float => "f32",
        Kind::Double => "f64",
        Kind::Reference => "ref",
    }
}

pub(super) fn storage_type(storage: Storage) -> &'static str {
    match storage {
        Storage::Boolean | Storage::Byte => "i8",
        Storage::Char => "u16",
        Storage::Short => "i16",
        _ => kind_type(storage.kind()),
    }
}

pub(super) fn comparison(condition: Condition) -> &'static str {
    match condition {
        Condition::Equal => "==",
        Condition::NotEqual => "!=",
        Condition::Less => "<",
        Condition::AtMost => "<=",
        Condition::Greater => ">",
        Condition::AtLeast => ">=",
    }
}

/// What of a name may be part of an identifier.
pub(super) fn identifier(name: &str) -> String {
    name.chars().filter(char::is_ascii_alphanumeric).take(40).collect()
}

pub(super) fn bytes_literal(bytes: &[u8]) -> String {
    format!("\"{}\"", bytes.iter().map(|&byte| escaped(byte.into())).collect::<String>())
}

pub(super) fn chars_literal(units: &[u16]) -> String {
    format!("u\"{}\"", units.iter().map(|&unit| escaped(unit)).collect::<String>())
}

fn escaped(unit: u16) -> String {
    match u8::try_from(unit) {
        // A question mark can start a trigraph.
        Ok(byte @ b' '..=b'~') if !b"\"\\?".contains(&byte) => char::from(byte).to_string(),
        Ok(byte) => format!("\\{byte:03o}"),
        // A hexadecimal escape would take in the digits after it, so the literal starts anew.
        Err(_) => format!("\\x{unit:x}\"\""),
    }
}

pub(super) fn int(value: i32) -> String {
    match value {
        i32::MIN => "INT32_MIN".to_owned(),
        _ => value.to_string(),
    }
}

pub(super) fn long(value: i64) -> String {
    match value {
        i64::MIN => "INT64_MIN".to_owned(),
        _ => format!("(i64){value}"),
    }
}

pub(super) fn float(bits: u32) -> String {
    let value = f32::from_bits(bits);
    let digits = value.is_finite().then(|| format!("{:e}", value.abs()));
    real(value.is_sign_negative(), digits, bits.into(), f32::MANTISSA_DIGITS - 1, "f")
}

pub(super) fn double(bits: u64) -> String {
    let value = f64::from_bits(bits);
    let digits = value.is_finite().then(|| format!("{:e}", value.abs()));
    real(value.is_sign_negative(), digits, bits, f64::MANTISSA_DIGITS - 1, "")
}

/// A NaN keeps its bits.
fn real(negative: bool, digits: Option<String>, bits: u64, fraction: u32, suffix: &str) -> String {
    let sign = if negative { "-" } else { "" };
    let quiet = 1 << (fraction - 1);
    match (digits, bits & quiet, bits & (quiet - 1)) {
        (Some(digits), ..) => format!("{sign}{digits}{suffix}"),
        (None, 0, 0) => format!("{sign}__builtin_inf{suffix}()"),
        (None, 0, payload) => format!("{sign}__builtin_nans{suffix}(\"{payload}\")"),
        (None, _, payload) => format!("{sign}__builtin_nan{suffix}(\"{payload}\")"),
    }
}

pub(super) fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

/// A constant array. `declaration` is its type and its name.
pub(super) fn array(
    f: &mut Formatter<'_>,
    declaration: &str,
    items: impl Iterator<Item = impl Display>,
) -> fmt::Result {
    writeln!(f, "static const {declaration}[] = {{{}}};", list(items))
}

/// A constant array of the smallest type that holds the numbers.
pub(super) fn table(f: &mut Formatter<'_>, name: &str, numbers: Vec<i64>) -> fmt::Result {
    let element = if numbers.iter().all(|&it| u8::try_from(it).is_ok()) {
        "u8"
    } else if numbers.iter().all(|&it| i16::try_from(it).is_ok()) {
        "i16"
    } else {
        "i32"
    };
    array(f, &format!("{element} {name}"), numbers.into_iter())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_stays_inside_its_literal() {
        let units: Vec<u16> = "\"\\??/\n\u{e9}\u{20ac}1*/".encode_utf16().chain([0xD800]).collect();
        assert_eq!(chars_literal(&units), r#"u"\042\134\077\077/\012\351\x20ac""1*/\xd800""""#);
        assert_eq!(identifier("a*/ b();\n#é"), "ab");
    }
}
