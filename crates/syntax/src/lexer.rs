//! Cuts one token at a time off a text. The switches decide how comments nest and which words are reserved.

use logos::Logos;

use crate::SyntaxKind::{self, *};
use crate::{Mode, ModeSwitches, Switches};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Lexeme<'a> {
    pub(crate) kind: SyntaxKind,
    pub(crate) text: &'a str,
    /// False for a comment or directive that the text ends in.
    pub(crate) terminated: bool,
}

/// The first token of `text`.
#[inline(always)]
pub(crate) fn first_token<'a>(text: &'a str, switches: &Switches) -> Option<Lexeme<'a>> {
    let mut lexer = SyntaxKind::lexer(text);
    let (kind, len) = match (lexer.next()?, lexer.span().end) {
        (Ok(Comment), _) => return Some(comment(text, switches)),
        (Ok(Ident | IntLiteral), _) if text.starts_with('&') && !has_escapes(switches.mode) => {
            (Ampersand, 1)
        }
        (Ok(Ident), len) => (word_kind(&text[..len], switches), len),
        (Ok(IntLiteral), len) => number(text.as_bytes(), len, switches),
        (Ok(kind), len) => (kind, len),
        (Err(()), _) => (Unknown, text.ceil_char_boundary(1)),
    };
    Some(Lexeme { kind, text: &text[..len], terminated: true })
}

/// The tokens of `text` that are not trivia.
pub(crate) fn significant_tokens(
    mut text: &str,
    switches: Switches,
) -> impl Iterator<Item = Lexeme<'_>> {
    std::iter::from_fn(move || {
        let lexeme = first_token(text, &switches)?;
        text = &text[lexeme.text.len()..];
        Some(lexeme)
    })
    .filter(|lexeme| !lexeme.kind.is_trivia())
}

/// Whether `&` may start a name or an octal number.
fn has_escapes(mode: Mode) -> bool {
    matches!(mode, Mode::Fpc | Mode::ObjFpc) || mode.is_delphi()
}

fn word_kind(word: &str, switches: &Switches) -> SyntaxKind {
    let keyword = SyntaxKind::from_keyword(word);
    keyword.filter(|&keyword| is_available(keyword, switches)).unwrap_or(Ident)
}

/// Whether the mode has this keyword; if not, the word is an ordinary identifier.
fn is_available(keyword: SyntaxKind, switches: &Switches) -> bool {
    match keyword {
        AsKw | ClassKw | DispinterfaceKw | IsKw => switches.allows(ModeSwitches::CLASS),
        ExceptKw | FinallyKw | RaiseKw | TryKw => switches.allows(ModeSwitches::EXCEPTIONS),
        FinalizationKw | InitializationKw => switches.allows(ModeSwitches::INIT_FINAL),
        PropertyKw => switches.allows(ModeSwitches::PROPERTIES),
        OutKw => switches.allows(ModeSwitches::OUT),
        OperatorKw => matches!(switches.mode, Mode::Fpc | Mode::ObjFpc),
        CKw | ReturnKw | UnivKw => switches.mode == Mode::MacPas,
        AsmKw | ConstructorKw | DestructorKw | ExportsKw | ImplementationKw | InheritedKw
        | InterfaceKw | LibraryKw | ObjectKw | OtherwiseKw | ResourcestringKw | ShlKw | ShrKw
        | StringKw | ThreadvarKw | UnitKw | UsesKw | BitpackedKw => switches.mode != Mode::Iso,
        _ => true,
    }
}

/// Extends the integer at the start of `text` by its fraction and exponent.
fn number(text: &[u8], mut len: usize, switches: &Switches) -> (SyntaxKind, usize) {
    let separators = switches.allows(ModeSwitches::UNDERSCORE_IS_SEPARATOR);
    let radix = crate::literal::radix(text[0]);
    let digits_end = |start: usize| {
        let is_digit = |byte: u8| char::from(byte).is_digit(radix) || (separators && byte == b'_');
        start + text[start..].iter().take_while(|&&byte| is_digit(byte)).count()
    };
    let exponent_end = |start: usize| match text[start..] {
        [b'e' | b'E', b'0'..=b'9', ..] | [b'e' | b'E', b'+' | b'-', b'0'..=b'9', ..] => {
            Some(digits_end(start + 2))
        }
        _ => None,
    };
    len = digits_end(len);
    if radix != 10 {
        return (IntLiteral, len);
    }
    let fraction_end = match text[len..] {
        [b'.', b'0'..=b'9', ..] => Some(digits_end(len + 1)),
        [b'.', ..] if exponent_end(len + 1).is_some() => Some(len + 1),
        // `1..2`, `(.1.)` and `1.ToString`.
        [b'.', b'.' | b')' | b'_' | b'&' | b'a'..=b'z' | b'A'..=b'Z', ..] => None,
        [b'.', ..] => Some(len + 1),
        _ => None,
    };
    match exponent_end(fraction_end.unwrap_or(len)).or(fraction_end) {
        Some(end) => (RealLiteral, end),
        None => (IntLiteral, len),
    }
}

pub(crate) fn line_len(text: &str) -> usize {
    text.bytes().position(|byte| matches!(byte, b'\r' | b'\n')).unwrap_or(text.len())
}

/// The comment or directive at the start of `text`.
pub(crate) fn comment<'a>(text: &'a str, switches: &Switches) -> Lexeme<'a> {
    let bytes = text.as_bytes();
    let (open, close): (&[u8], &[u8]) = match bytes {
        [b'/', ..] => {
            return Lexeme { kind: Comment, text: &text[..line_len(text)], terminated: true };
        }
        [b'{', ..] => (b"{", b"}"),
        _ => (b"(*", b"*)"),
    };
    let kind = if bytes.get(open.len()) == Some(&b'$') { Directive } else { Comment };
    // ISO 7185 lets either kind of bracket close a comment.
    let closers = if switches.mode.is_iso() { [b"}".as_slice(), b"*)"] } else { [close, close] };
    let nests = switches.allows(ModeSwitches::NESTED_COMMENTS);
    let (mut at, mut depth) = (open.len(), 1_usize);
    while let Some(skipped) =
        bytes[at..].iter().position(|byte| matches!(byte, b'{' | b'}' | b'(' | b'*'))
    {
        at += skipped;
        let rest = &bytes[at..];
        if let Some(closer) = closers.iter().find(|closer| rest.starts_with(closer)) {
            at += closer.len();
            depth -= 1;
            if depth == 0 {
                return Lexeme { kind, text: &text[..at], terminated: true };
            }
        } else if nests && rest.starts_with(open) && !rest.starts_with(b"(*)") {
            at += open.len();
            depth += 1;
        } else {
            at += 1;
        }
    }
    Lexeme { kind, text, terminated: false }
}
