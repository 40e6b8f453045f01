//! Every phrase that a player reads, from the Fluent files in `locales/`. A new language is a new
//! file there, named by its tag.

#[cfg(test)]
mod tests;
mod vocabulary;

use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use include_dir::{Dir, include_dir};

use crate::game::notation::Vocabulary;
use crate::game::{Cell, Class};

/// `say!(language, "phrase", name = value, …)`, where `name` alone is short for `name = name`.
/// People's own text must be escaped before it gets here.
macro_rules! say {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($language:expr, $phrase:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        #[allow(unused_mut)]
        let mut arguments = fluent_bundle::FluentArgs::new();
        $(arguments.set(stringify!($name), $crate::phrases::say!(@value $name $($value)?));)*
        $language.phrase($phrase, &arguments)
    }};
}
pub(crate) use say;

const ENGLISH: &str = "en";

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/locales");

/// English first.
static TRANSLATIONS: LazyLock<Vec<Translation>> = LazyLock::new(|| {
    let read = |file: &'static include_dir::File| {
        let (tag, source) = (file.path().to_str()?.strip_suffix(".ftl")?, file.contents_utf8()?);
        Some(Translation { tag, source, phrases: OnceLock::new(), vocabulary: OnceLock::new() })
    };
    let mut languages: Vec<_> = FILES.files().filter_map(read).collect();
    languages.sort_by_key(|language| (language.tag != ENGLISH, language.tag));
    languages
});

/// It takes memory only once somebody speaks it.
struct Translation {
    tag: &'static str,
    source: &'static str,
    phrases: OnceLock<Phrases>,
    vocabulary: OnceLock<Vocabulary>,
}

pub struct Phrases(FluentBundle<FluentResource>);

impl Phrases {
    pub fn get(&self, name: &str, arguments: Option<&FluentArgs>) -> Option<String> {
        let mut errors = Vec::new();
        let text =
            self.0.format_pattern(self.0.get_message(name)?.value()?, arguments, &mut errors);
        debug_assert!(errors.is_empty(), "phrase {name}: {errors:?}");
        Some(text.into_owned())
    }
}

/// A language to speak in.
#[derive(Clone, Copy)]
pub struct Language(&'static Translation);

impl Language {
    pub fn all() -> impl Iterator<Item = Self> {
        TRANSLATIONS.iter().map(Self)
    }

    pub fn english() -> Self {
        Self(&TRANSLATIONS[0])
    }

    /// The first of these tags or Discord locales that the bot has, or else English.
    pub fn first_of<'a>(wishes: impl IntoIterator<Item = Option<&'a str>>) -> Self {
        wishes.into_iter().flatten().find_map(Self::for_locale).unwrap_or_else(Self::english)
    }

    /// `es` serves `es-ES` and `es-419`, unless one of them has a file of its own.
    pub fn for_locale(locale: &str) -> Option<Self> {
        let base = locale.split('-').next();
        Self::all()
            .find(|language| language.tag() == locale)
            .or_else(|| Self::all().find(|language| Some(language.tag()) == base))
    }

    pub fn tag(self) -> &'static str {
        self.0.tag
    }

    /// What the language calls itself. It is found without parsing the file.
    pub fn name(self) -> &'static str {
        let name = self.0.source.lines().find_map(|line| line.strip_prefix("language-name = "));
        name.unwrap_or(self.tag())
    }

    pub fn phrase(self, name: &str, arguments: &FluentArgs) -> String {
        let own = |language: Self| {
            language.0.phrases.get_or_init(|| language.parse()).get(name, Some(arguments))
        };
        let text = own(self).or_else(|| own(Self::english()));
        debug_assert!(text.is_some(), "no phrase {name}");
        text.unwrap_or_else(|| name.to_owned())
    }

    /// The words that typed text is read with: English, and this language's.
    pub fn vocabulary(self) -> &'static Vocabulary {
        self.0.vocabulary.get_or_init(|| vocabulary::of(self))
    }

    /// The phrases for one use, which are not kept.
    pub fn parse(self) -> Phrases {
        let mut bundle = FluentBundle::new_concurrent(vec![self.tag().parse().unwrap_or_default()]);
        // Discord would show the isolation marks inside mentions and markdown.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(self.0.source.to_owned());
        bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
        Phrases(bundle)
    }
}

impl From<Cell> for FluentValue<'_> {
    fn from(cell: Cell) -> Self {
        cell.to_string().into()
    }
}

pub fn class_name(language: Language, class: Class) -> String {
    let phrase = match class {
        Class::Carrier => "ship-carrier",
        Class::Battleship => "ship-battleship",
        Class::Cruiser => "ship-cruiser",
        Class::Submarine => "ship-submarine",
        Class::Destroyer => "ship-destroyer",
        Class::PatrolBoat => "ship-patrol-boat",
    };
    say!(language, phrase)
}
