//! Reads `.env`, in the forms that people and their editors save it.
//!
//! Values are literal. The usual libraries expand `$` and `\`, which silently changes a password or
//! a Windows path, and quote the line in their errors, which prints the token.

use std::io::ErrorKind;
use std::path::Path;

use anyhow::{Context, ensure};

/// Each opening quote with its closing one. Word processors curl them.
pub(super) const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];
/// What DOS tools end a file with.
const END_OF_FILE: char = '\u{1a}';

/// A missing file has no settings. Nor has a folder: Python's virtual environments are often
/// `.env`.
pub(super) fn read(path: &Path) -> anyhow::Result<Vec<(String, String)>> {
    match std::fs::read(path) {
        Ok(bytes) => parse(&bytes),
        Err(error) if error.kind() == ErrorKind::NotFound || path.is_dir() => Ok(Vec::new()),
        Err(error) => Err(error.into()),
    }
}

/// A file in the folder that was probably meant to be `.env`: Notepad's `.env.txt`, or any with
/// `env` in its name that sets a token.
pub(super) fn find_misnamed(folder: &Path) -> Option<String> {
    const LARGEST: u64 = 64 * 1024;
    let sets_token = |path: &Path| {
        let is_token =
            |(name, value): &(String, String)| name == "DISCORD_TOKEN" && !value.is_empty();
        path.metadata().is_ok_and(|file| file.is_file() && file.len() <= LARGEST)
            && read(path).is_ok_and(|settings| settings.iter().any(is_token))
    };
    let names =
        folder.read_dir().ok()?.filter_map(|entry| entry.ok()?.file_name().into_string().ok());
    names
        .filter(|name| name != ".env" && name.to_lowercase().contains("env"))
        .filter(|name| name.eq_ignore_ascii_case(".env.txt") || sets_token(&folder.join(name)))
        .min()
}

pub(super) fn parse(bytes: &[u8]) -> anyhow::Result<Vec<(String, String)>> {
    // Decoding is lossy, so a comment may be in any code page. A damaged value is refused later.
    let text = encoding_rs::UTF_8.decode(bytes).0.replace("\r\n", "\n");
    let lines = text.trim_end_matches(END_OF_FILE).split(['\n', '\r']).map(trim).zip(1..);
    lines
        .filter(|(line, _)| !line.is_empty() && !line.starts_with('#'))
        .map(|(line, number)| setting(line).with_context(|| format!("line {number}")))
        .collect()
}

/// Trims whitespace, byte-order marks, and the zero-width spaces that get copied from web pages.
fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}'))
}

fn setting(line: &str) -> anyhow::Result<(String, String)> {
    ensure!(
        !line.contains('\0'),
        "it is UTF-16 without a byte-order mark, or the file mixes two encodings: save the file \
         again as UTF-8"
    );
    let exported = line.strip_prefix("export").filter(|rest| rest.starts_with(char::is_whitespace));
    let is_name_byte = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'_';
    let is_name = |name: &str| !name.is_empty() && name.bytes().all(is_name_byte);
    let parts = exported.unwrap_or(line).split_once('=').filter(|(name, _)| is_name(trim(name)));
    let (name, rest) =
        parts.context("write it as NAME=value, or start it with # if it is a comment")?;
    Ok((trim(name).to_ascii_uppercase(), value(rest)?.to_owned()))
}

fn value(text: &str) -> anyhow::Result<&str> {
    let quoted =
        QUOTES.iter().find_map(|&(open, close)| Some((trim(text).strip_prefix(open)?, close)));
    if let Some((inside, close)) = quoted {
        let (value, rest) = inside.split_once(close).context("its quote is never closed")?;
        ensure!(trim(rest).chars().next().is_none_or(|c| c == '#'), "it goes on after its quotes");
        return Ok(value);
    }
    let comment =
        text.match_indices('#').find(|&(at, _)| text[..at].ends_with(char::is_whitespace));
    Ok(trim(comment.map_or(text, |(at, _)| &text[..at])))
}
