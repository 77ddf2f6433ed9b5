//! The values of number and string literals.

pub(crate) fn radix(first_byte: u8) -> u32 {
    match first_byte {
        b'$' => 16,
        b'&' => 8,
        b'%' => 2,
        _ => 10,
    }
}

/// The value of an integer literal, or `None` if it needs more than 64 bits.
///
/// With a radix prefix the 64 bits are signed, so `$FFFFFFFFFFFFFFFF` is -1.
pub fn integer(text: &str) -> Option<i128> {
    let radix = radix(*text.as_bytes().first()?);
    let mut digits = text.chars().filter_map(|digit| digit.to_digit(radix));
    let value = digits.try_fold(0_u64, |value, digit| {
        value.checked_mul(radix.into())?.checked_add(digit.into())
    })?;
    Some(if radix == 10 { value.into() } else { value.cast_signed().into() })
}

/// The value of a real literal, or of a decimal integer literal of any size.
pub fn real(text: &str) -> Option<f64> {
    text.replace('_', "").parse().ok()
}

/// A part of a string literal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StringPiece<'a> {
    /// Characters between quotes.
    Text(&'a str),
    /// `#10` or `^J`. A code is `wide` when it is over 255, or is written with more digits than a byte has.
    Code { value: u32, wide: bool },
}

/// The parts of a string literal, in order.
pub fn string_pieces(mut text: &str) -> impl Iterator<Item = StringPiece<'_>> {
    std::iter::from_fn(move || {
        let rest = text.get(1..)?;
        let (piece, len) = match text.as_bytes()[0] {
            b'\'' => {
                let end = rest.find('\'').unwrap_or(rest.len());
                // Of a doubled quote, the first is kept and the second opens the next piece.
                let doubled = rest[end..].starts_with("''");
                (StringPiece::Text(&rest[..end + usize::from(doubled)]), end + 1)
            }
            b'^' => {
                let letter = rest.bytes().next()?.to_ascii_uppercase();
                (StringPiece::Code { value: u32::from(letter ^ 0x40), wide: false }, 1)
            }
            _ => {
                let digits = &rest[..rest.find(['\'', '#', '^']).unwrap_or(rest.len())];
                let value =
                    integer(digits).and_then(|value| u32::try_from(value).ok()).unwrap_or(u32::MAX);
                let wide = value > 255 || (digits.starts_with('$') && digits.len() > 3);
                (StringPiece::Code { value, wide }, digits.len())
            }
        };
        text = rest.get(len..).unwrap_or_default();
        Some(piece)
    })
}

/// A string literal as Rust text, each character code taken as a code point.
pub fn string(text: &str) -> String {
    let mut value = String::new();
    for piece in string_pieces(text) {
        match piece {
            StringPiece::Text(text) => value.push_str(text),
            StringPiece::Code { value: code, .. } => {
                value.push(char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER));
            }
        }
    }
    value
}

/// The literal that denotes `text`.
pub(crate) fn quote(text: &str) -> String {
    format!("'{}'", text.replace('\'', "''").replace('\r', "'#13'").replace('\n', "'#10'"))
}
