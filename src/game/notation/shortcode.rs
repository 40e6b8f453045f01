//! Emoji by name, as in `:regional_indicator_b::seven:`, which is how Discord copies them.

const DIGITS: [&str; 10] =
    ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];

/// The letter or number whose emoji the text starts with, and how many bytes its name takes.
pub(super) fn shortcode(text: &str) -> Option<(char, usize)> {
    let name = text.strip_prefix(':')?.split_once(':')?.0.to_ascii_lowercase();
    let meant = match name.as_str() {
        "keycap_ten" => '🔟',
        "information_source" => 'i',
        "a" | "b" | "m" => name.parse().ok()?,
        name => match name.strip_prefix("regional_indicator_") {
            Some(letter) => letter.parse().ok().filter(char::is_ascii_lowercase)?,
            None => ('0'..).zip(DIGITS).find(|&(_, digit)| digit == name)?.0,
        },
    };
    Some((meant, name.len() + 2))
}
