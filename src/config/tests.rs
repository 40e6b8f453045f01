use super::{Config, env_file};

const PLAIN: &str = "DISCORD_TOKEN=s3cret.token\nDATABASE_URL=postgres://bot:pa$word@db/games\n";

fn load(file: impl AsRef<[u8]>) -> Result<Config, String> {
    let config = env_file::parse(file.as_ref()).and_then(Config::from_settings);
    config.map_err(|error| format!("{error:#}"))
}

#[track_caller]
fn assert_reads_as_plain(file: impl AsRef<[u8]>) {
    let config = load(file).unwrap();
    assert_eq!(config.token().unwrap(), "s3cret.token");
    assert_eq!(config.database_url, "postgres://bot:pa$word@db/games");
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    for end in ["\n", "\r\n", "\r"] {
        let text = PLAIN.replace('\n', end);
        let marked = format!("\u{feff}{text}");
        assert_reads_as_plain(&text);
        assert_reads_as_plain(&marked);
        for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            assert_reads_as_plain(marked.encode_utf16().flat_map(bytes).collect::<Vec<_>>());
        }
    }
    assert_reads_as_plain([b"# caf\xe9\n", PLAIN.as_bytes(), b"\x1a"].concat());
}

#[test]
fn utf_16_without_a_byte_order_mark_is_refused_with_its_cause() {
    for text in [PLAIN.to_owned(), format!("# the bot\r\n{PLAIN}")] {
        for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            let file: Vec<_> = text.encode_utf16().flat_map(bytes).collect();
            let error = load(file).err().unwrap();
            assert!(error.contains("UTF-16 without a byte-order mark"), "{error}");
        }
    }
}

#[test]
fn a_line_reads_the_same_however_it_was_typed() {
    for line in [
        "export DISCORD_TOKEN=s3cret.token",
        "  DISCORD_TOKEN\t=  s3cret.token ",
        "DISCORD_TOKEN='s3cret.token'",
        "DISCORD_TOKEN = \"Bot s3cret.token \" # it's \"new\"",
        "DISCORD_TOKEN=“s3cret.token”",
        "DISCORD_TOKEN=Bot s3cret.token # new",
        "discord_token=s3cret.token\u{200b}",
        "DISCORD_TOKEN=s3cret.token\nDISCORD_TOKEN= # to do\nSHARDS=\"\"",
    ] {
        assert_reads_as_plain(format!("{PLAIN}\n# old:\nDISCORD_TOKEN=old\n{line}"));
    }
}

#[test]
fn nothing_in_a_value_is_expanded() {
    for value in ["a$HOME${PATH}$$", r"sqlite://C:\new\table.db", "a#b=c"] {
        for quote in ["", "'", "\""] {
            let config = load(format!("DATABASE_URL={quote}{value}{quote}")).unwrap();
            assert_eq!(config.database_url, value);
        }
    }
}

#[test]
fn a_mistake_is_named_by_its_line_or_setting_and_never_quoted() {
    for (line, start) in [
        (&b"s3cret.token"[..], "line 3"),
        (b"DISCORD_TOKEN: s3cret==", "line 3"),
        (b"DISCORD_TOKEN=\"s3cret", "line 3"),
        (b"DISCORD_TOKEN='s3cret' s3cret", "line 3"),
        (b"A\0=\0b\0", "line 3"),
        (b"DISCORD_TOKEN=s3cret token", "DISCORD_TOKEN"),
        (b"DATABASE_URL=postgres://bot:s3cret\xe9@db", "DATABASE_URL"),
        (b"DISCORD_API_URL=s3cret", "DISCORD_API_URL"),
        (b"DISCORD_RATE=0", "DISCORD_RATE"),
        (b"DISCORD_RATE=4294967295", "DISCORD_RATE"),
        (b"SHARDS=0-4294967294/4294967295", "SHARDS"),
        (b"SHARDS=8/8", "SHARDS"),
        (b"METRICS_ADDR=9100", "METRICS_ADDR"),
    ] {
        let error = load([PLAIN.as_bytes(), line].concat()).err().unwrap();
        assert!(error.starts_with(start) && !error.contains("s3cret"), "{error}");
    }
}

#[test]
fn a_token_is_read_without_the_quotes_or_brackets_that_it_was_pasted_in() {
    for pasted in [
        "\"s3cret.token\"",
        "'s3cret.token'",
        "<s3cret.token>",
        "[s3cret.token]",
        "{{ s3cret.token }}",
        "`s3cret.token`",
        "„s3cret.token“",
        "\"<s3cret.token>\"",
        "\"Bot <s3cret.token>\" ",
    ] {
        let from_environment = Config::from_settings([("DISCORD_TOKEN", pasted)]).unwrap();
        assert_eq!(from_environment.token().unwrap(), "s3cret.token", "{pasted}");
        assert_reads_as_plain(format!("{PLAIN}DISCORD_TOKEN={pasted}"));
    }
    assert!(Config::from_settings([("DISCORD_TOKEN", "<>")]).unwrap().token().is_err());
}

#[test]
fn quotes_that_the_environment_kept_are_dropped_from_any_setting() {
    let settings =
        [("DATABASE_URL", "\"sqlite://a.db\""), ("SHARDS", "'0/2'"), ("DISCORD_RATE", "\"\"")];
    let config = Config::from_settings(settings).unwrap();
    assert_eq!((&*config.database_url, config.shards.unwrap().total()), ("sqlite://a.db", 2));
    assert_eq!(config.rate, None);
}
