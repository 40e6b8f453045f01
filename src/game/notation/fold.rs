//! Normalises a character to letters, digits or punctuation, whichever keyboard, font or emoji it
//! came from.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Folded {
    /// In lower case, without its accent.
    Letter(char),
    Accent,
    /// In ASCII.
    Digit(char),
    /// A superscript or subscript, which must not lengthen the number before it.
    SmallDigit(char),
    /// A space, punctuation or decoration, as its nearest ASCII where it has one.
    Mark(char),
}

/// Makes its word match nothing, so that the text is refused.
const AMBIGUOUS: Folded = Folded::Letter(char::REPLACEMENT_CHARACTER);

/// The zero of each script whose ten digits follow it.
const ZEROS: [u32; 37] = [
    0x30, 0x660, 0x6F0, 0x7C0, 0x966, 0x9E6, 0xA66, 0xAE6, 0xB66, 0xBE6, 0xC66, 0xCE6, 0xD66,
    0xDE6, 0xE50, 0xED0, 0xF20, 0x1040, 0x1090, 0x17E0, 0x1810, 0x1946, 0x19D0, 0x1A80, 0x1A90,
    0x1B50, 0x1BB0, 0x1C40, 0x1C50, 0xA620, 0xA8D0, 0xA900, 0xA9D0, 0xA9F0, 0xAA50, 0xABF0,
    0x1E950,
];

/// Whether two texts have the same letters and digits, whatever their case, accents and punctuation.
pub fn is_same_word(one: &str, other: &str) -> bool {
    let is_kept = |folded: &Folded| !matches!(folded, Folded::Accent | Folded::Mark(_));
    let [one, other] = [one, other].map(|text| text.chars().flat_map(fold).filter(is_kept));
    one.eq(other)
}

/// Empty for an invisible character, and several items for one such as `⑩`.
pub(super) fn fold(c: char) -> Vec<Folded> {
    let after = |first: char| (u32::from(c) - u32::from(first)) as u8;
    let letter = |first| vec![Folded::Letter(char::from(b'a' + after(first)))];
    let digits = |number: u8| number.to_string().chars().map(Folded::Digit).collect();
    let small = |value: u8| vec![Folded::SmallDigit(char::from(b'0' + value))];
    match c {
        '🅐'..='🅩' => letter('🅐'),
        '🅰'..='🆉' => letter('🅰'),
        '🇦'..='🇿' => letter('🇦'),
        '🔟' => digits(10),
        '⓿' => digits(0),
        '❶'..='➓' => digits(after('❶') % 10 + 1),
        '⓵'..='⓾' => digits(after('⓵') + 1),
        '⓫'..='⓴' => digits(after('⓫') + 11),
        '¹' => small(1),
        '²'..='³' => small(after('²') + 2),
        '⁰' | '⁴'..='⁹' => small(after('⁰')),
        '₀'..='₉' => small(after('₀')),
        // Fractions, Roman numerals and ordinals would decompose into other cells' digits and
        // letters, and a right-to-left override shows 12 as 21.
        '¼'..='¾' | '⅐'..='↉' | 'ª' | 'º' | '\u{202E}' => vec![AMBIGUOUS],
        '💯' | '⭕' | '🆊'..='🆚' | char::REPLACEMENT_CHARACTER => vec![AMBIGUOUS],
        // So would units: ㎡ is not the cell M2.
        '℃' | '℉' | '㍱'..='㏿' => vec![AMBIGUOUS],
        // These quotes would decompose into a space and an accent.
        '´' | '¨' => vec![Folded::Mark('\'')],
        'ß' | 'ẞ' => vec![Folded::Letter('s'); 2],
        _ => c.nfkd().flat_map(char::to_lowercase).flat_map(fold_decomposed).collect(),
    }
}

fn fold_decomposed(c: char) -> Vec<Folded> {
    let stroked = |letter| vec![Folded::Letter(letter), Folded::Accent];
    match c {
        'ı' => vec![Folded::Letter('i')],
        'ς' => vec![Folded::Letter('σ')],
        'ł' => stroked('l'),
        'ø' => stroked('o'),
        'đ' => stroked('d'),
        '\u{300}'..='\u{331}' => vec![Folded::Accent],
        _ if is_invisible(c) => Vec::new(),
        _ if let Some(letter) = small_capital(c) => vec![Folded::Letter(letter)],
        _ if let Some(mark) = mark(c) => vec![Folded::Mark(mark)],
        _ if let Some(digit) = digit(c) => vec![Folded::Digit(digit)],
        _ if c.is_numeric() => vec![AMBIGUOUS],
        _ if c.is_alphabetic() => vec![Folded::Letter(c)],
        _ => vec![Folded::Mark(c)],
    }
}

fn small_capital(c: char) -> Option<char> {
    let mut pairs = "ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘꞯʀꜱᴛᴜᴠᴡʏᴢ".chars().zip("abcdefghijklmnopqrstuvwyz".chars());
    pairs.find(|&(small, _)| small == c).map(|(_, letter)| letter)
}

fn digit(c: char) -> Option<char> {
    let value = ZEROS.iter().rev().find_map(|&zero| u32::from(c).checked_sub(zero))?;
    char::from_digit(value, 10)
}

/// Joiners, direction marks, variation selectors, keycaps and underlines.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{AD}' | '\u{61C}' | '\u{180E}' | '\u{FEFF}')
        || matches!(c, '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202D}' | '\u{2060}'..='\u{206F}')
        || matches!(c, '\u{E0000}'..='\u{E007F}')
        || (is_combining_mark(c) && !c.is_alphabetic())
}

fn mark(c: char) -> Option<char> {
    Some(match c {
        '\n' | '\r' | '\u{B}' | '\u{C}' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '\u{115F}' | '\u{1160}' | '\u{2800}' => ' ',
        _ if c.is_whitespace() => ' ',
        '‐'..='―' | '−' | '⁃' | '─' | '━' | '➖' | '⸺' | '⸻' => '-',
        'ー' | 'ـ' | '־' | '֊' => '-',
        '→' | '↔' | '⇒' | '⟶' | '➔' | '➜' | '➡' => '-',
        '〜' | '∼' => '~',
        '、' | '،' | '٫' => ',',
        '؛' => ';',
        '。' => '.',
        '•' | '・' | '∙' => '·',
        'ʹ'..='ʿ' | '‘'..='‟' => '\'',
        _ => return None,
    })
}
