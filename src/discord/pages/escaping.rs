//! People's own text, made to stay text.

use unicode_bidi::{BidiClass, bidi_class};

/// What means something to Discord anywhere in a line. `:` would make links and emoji.
const MARKUP: &str = "\\*_~`|<>[]()@#:";

/// For a message: no markdown, link or mention, one line, and no effect on the text around it.
pub fn escape(text: &str) -> String {
    let text = bare(text);
    let mut escaped = String::with_capacity(text.len());
    for (index, character) in text.chars().enumerate() {
        if MARKUP.contains(character) || (index == 0 && character == '-') {
            escaped.push('\\');
        }
        escaped.push(character);
    }
    let right_to_left = text.chars().any(|c| matches!(bidi_class(c), BidiClass::R | BidiClass::AL));
    if right_to_left { format!("\u{2068}{escaped}\u{2069}") } else { escaped }
}

/// Undoes [`escape`], but for what [`bare`] took out.
pub fn unescape(text: &str) -> String {
    let text = bare(text);
    let mut characters = text.chars();
    std::iter::from_fn(|| {
        characters.next().and_then(|c| if c == '\\' { characters.next() } else { Some(c) })
    })
    .collect()
}

/// For where Discord reads no markdown: one line, without the marks that change the direction of text.
pub fn bare(text: &str) -> String {
    let turns_text = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let breaks_line = |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}');
    let kept =
        text.chars().filter(|&c| !turns_text(c)).map(|c| if breaks_line(c) { ' ' } else { c });
    kept.collect::<String>().trim().to_owned()
}

/// At most `limit` UTF-16 units.
pub fn cut(text: &str, limit: usize) -> String {
    if text.encode_utf16().count() <= limit {
        return text.to_owned();
    }
    let mut room = limit.saturating_sub(1);
    let fits = |c: &char| room.checked_sub(c.len_utf16()).map(|left| room = left).is_some();
    text.chars().take_while(fits).chain(['…']).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markdown_links_and_mentions_stay_text() {
        assert_eq!(escape("**a**"), r"\*\*a\*\*");
        assert_eq!(escape("@everyone"), r"\@everyone");
        assert_eq!(escape("<@1>"), r"\<\@1\>");
        assert_eq!(escape("[x](https://example.com)"), r"\[x\]\(https\://example.com\)");
        assert_eq!(escape("-# a\n# b"), r"\-\# a \# b");
    }

    #[test]
    fn right_to_left_text_cannot_turn_its_neighbours_around() {
        assert_eq!(escape("\u{202e}שלום"), "\u{2068}שלום\u{2069}");
    }

    #[test]
    fn escaped_text_can_be_read_back() {
        let typed = r"**B7**, \a1 (c3) <שלום>";
        assert_eq!(unescape(&escape(typed)), typed);
    }

    #[test]
    fn a_cut_counts_an_emoji_twice() {
        assert_eq!(cut("🚢🚢🚢", 6), "🚢🚢🚢");
        assert_eq!(cut("🚢🚢🚢", 5), "🚢🚢…");
    }
}
