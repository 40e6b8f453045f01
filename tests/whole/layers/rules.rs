//! What each module may import.

/// A module, and the siblings that it may import.
pub type Layer = (&'static str, &'static [&'static str]);

pub const TOP_LEVEL: &[Layer] = &[
    ("cli", &["config", "discord", "ops", "store", "render", "ai", "model", "game"]),
    (
        "discord",
        &[
            "app", "ops", "config", "phrases", "referee", "store", "render", "ai", "league",
            "model", "game", "sync",
        ],
    ),
    ("app", &["referee", "ops", "store", "model", "game", "sync"]),
    ("ops", &["store", "model", "sync"]),
    ("referee", &["store", "ai", "league", "model", "game", "sync"]),
    ("store", &["league", "model", "game", "sync"]),
    ("config", &["model"]),
    ("sync", &["model"]),
    ("ai", &["model", "game"]),
    ("league", &["model", "game"]),
    ("render", &["game"]),
    ("model", &["game"]),
    ("phrases", &["game"]),
    ("game", &[]),
];

pub const INSIDE_DISCORD: &[Layer] = &[
    ("start", &["gateway", "handlers", "tasks", "operator", "delivery", "rest", "application"]),
    ("operator", &["delivery", "caller", "pages", "rest", "ids"]),
    ("gateway", &["handlers", "delivery", "caller", "rest", "application", "ids"]),
    (
        "handlers",
        &[
            "delivery",
            "members",
            "caller",
            "pages",
            "rest",
            "control",
            "application",
            "audience",
            "ids",
        ],
    ),
    ("tasks", &["delivery", "members", "pages", "rest", "ids"]),
    ("delivery", &["members", "caller", "pages", "rest", "control", "audience", "ids"]),
    ("members", &["rest", "ids"]),
    ("caller", &["audience", "ids"]),
    ("pages", &["control", "application", "audience", "ids"]),
    ("rest", &[]),
    ("control", &[]),
    ("application", &[]),
    ("audience", &[]),
    ("ids", &[]),
];

/// A library or a type, and the one module that may use it.
pub const OWNERS: &[(&str, &str)] = &[
    ("clap", "cli"),
    ("serenity", "discord"),
    ("poise", "discord"),
    ("metrics", "ops"),
    ("metrics_exporter_prometheus", "ops"),
    ("axum", "ops"),
    ("sqlx", "store"),
    ("skillratings", "league"),
    ("tiny_skia", "render"),
    ("SystemTime", "model"),
    ("fluent_bundle", "phrases"),
];

/// Pieces of those libraries' log targets, which a string can match without naming the library.
pub const LOG_TARGET_OWNERS: &[(&str, &str)] =
    &[("::gateway::", "discord"), ("::http::", "discord"), ("_postgres::", "store")];

/// Some modules, and what none of them may name.
pub struct Ban {
    pub modules: &'static [&'static str],
    pub names: &'static [&'static str],
    pub reason: &'static str,
}

pub const BANS: &[Ban] = &[
    Ban {
        modules: &["game", "ai", "league", "render"],
        names: &["async", "tokio", "tokio_util", "Instant", "rand::rng", "std::fs", "std::env"],
        reason: "this module is pure",
    },
    Ban {
        modules: &["discord::pages"],
        names: &[
            "crate::model::Game",
            "crate::model::GameRecord",
            "crate::model::Draft",
            "crate::model::Subject",
            "crate::game::GameState",
            "crate::game::Fleet",
            "crate::game::Layout",
            "crate::game::puzzle::Puzzle",
            "crate::store::Store",
        ],
        reason: "pages get only views",
    },
    Ban {
        modules: &["discord::delivery", "discord::pages", "discord::rest"],
        names: &["crate::referee::Referee"],
        reason: "showing a game must not change it",
    },
];
