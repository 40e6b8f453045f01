//! Every phrase that a player reads, from the Fluent files in `locales/`.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use crate::game::notation::Vocabulary;

/// `say!(voice, "phrase", name = value, …)`. People's own text must be escaped before it gets here.
macro_rules! say {
    ($voice:expr, $phrase:expr $(, $name:ident = $value:expr)* $(,)?) => {{
        #[allow(unused_mut)]
        let mut arguments = fluent_bundle::FluentArgs::new();
        $(arguments.set(stringify!($name), $value);)*
        $voice.phrase($phrase, &arguments)
    }};
}
pub(crate) use say;

struct Language {
    bundle: FluentBundle<FluentResource>,
    vocabulary: Vocabulary,
}

static ENGLISH: LazyLock<Language> = LazyLock::new(|| {
    let source = include_str!("../../locales/en.ftl").to_owned();
    let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().unwrap_or_default()]);
    // Discord would show the isolation marks inside mentions and markdown.
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(
        FluentResource::try_new(source).unwrap_or_else(|(partial, _)| partial),
    );
    Language { bundle, vocabulary: Vocabulary::english() }
});

/// A language to speak in.
#[derive(Clone, Copy)]
pub struct Voice(&'static Language);

impl Voice {
    pub fn english() -> Self {
        Self(&ENGLISH)
    }

    pub fn phrase(self, name: &str, arguments: &FluentArgs) -> String {
        let mut errors = Vec::new();
        let text =
            self.0.bundle.get_message(name).and_then(|message| message.value()).map(|pattern| {
                self.0.bundle.format_pattern(pattern, Some(arguments), &mut errors).into_owned()
            });
        debug_assert!(text.is_some() && errors.is_empty(), "phrase {name}: {errors:?}");
        text.unwrap_or_else(|| name.to_owned())
    }

    pub fn has(self, name: &str) -> bool {
        self.0.bundle.has_message(name)
    }

    /// The words that typed text is read with.
    pub fn vocabulary(self) -> &'static Vocabulary {
        &self.0.vocabulary
    }
}
