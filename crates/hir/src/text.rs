//! Converting constant text between code pages.

use encoding_rs::{EncoderResult, Encoding, UTF_8};
use oem_cp::code_table::DECODING_TABLE_CP_MAP;

use crate::code_page;

fn encoding(page: u16) -> Option<&'static Encoding> {
    match page {
        code_page::DEFAULT | code_page::NONE => Some(UTF_8),
        _ => codepage::to_encoding_no_replacement(page),
    }
}

/// Bytes that are not valid in their code page are taken as Latin-1, as FPC takes them all.
pub(crate) fn decode(bytes: &[u8], page: u16) -> Option<Vec<u16>> {
    if let Some(dos) = DECODING_TABLE_CP_MAP.get(&page) {
        return Some(dos.decode_string_lossy(bytes).encode_utf16().collect());
    }
    let encoding = if bytes.is_ascii() { UTF_8 } else { encoding(page)? };
    Some(match encoding.decode_without_bom_handling_and_without_replacement(bytes) {
        Some(text) => text.encode_utf16().collect(),
        None => bytes.iter().map(|&byte| byte.into()).collect(),
    })
}

/// `None` leaves the work to run time, which knows more code pages and what to substitute.
pub(crate) fn encode(units: &[u16], page: u16) -> Option<Vec<u8>> {
    let mut encoder = encoding(page)?.new_encoder();
    let mut bytes = vec![0; encoder.max_buffer_length_from_utf16_without_replacement(units.len())?];
    let (result, _, length) =
        encoder.encode_from_utf16_without_replacement(units, &mut bytes, true);
    bytes.truncate(length);
    (result == EncoderResult::InputEmpty).then_some(bytes)
}
