//! Languages. Each is a folder of Fluent files in `data/locales`, loaded when it is first used.

mod format;
mod missing;
mod typed;
mod wording;

use std::sync::{LazyLock, OnceLock};

pub use fluent_bundle::FluentValue;
use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use include_dir::{Dir, File, include_dir};
use itertools::Itertools;
use unic_langid::LanguageIdentifier;

use crate::util::embedded::Embedded;
use format::Conventions;
pub use typed::{is_typed_word, typed_words};
pub use wording::Wording;

static FOLDERS: Dir = include_dir!("$OUT_DIR/data/locales");
/// Discord sends a choice of language as its position, so the released ones keep theirs.
const FIRST: [&str; 3] = ["en", "ko", "fr"];

struct Language {
    code: &'static str,
    id: LanguageIdentifier,
    folder: &'static Dir<'static>,
    conventions: OnceLock<Conventions>,
    wording: OnceLock<Wording>,
}

static LANGUAGES: LazyLock<Vec<Language>> = LazyLock::new(|| {
    let read = |folder: &'static Dir<'static>| {
        let code = folder.path().to_str()?;
        Some(Language {
            code,
            id: code.parse().ok()?,
            folder,
            conventions: OnceLock::new(),
            wording: OnceLock::new(),
        })
    };
    let order = |code: &str| FIRST.iter().take_while(|&&first| first != code).count();
    let languages = FOLDERS.dirs().filter_map(read);
    languages
        .sorted_by_key(|language| (order(language.code), language.code))
        .collect()
});

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Lang(u8);

impl Lang {
    pub const EN: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..LANGUAGES.len() as u8).map(Self)
    }

    /// The folder's name, such as `ko` or `zh-TW`.
    pub fn code(self) -> &'static str {
        self.language().code
    }

    /// What its speakers call it.
    pub fn name(self) -> &'static str {
        &self.conventions().name
    }

    /// The closest language to a locale such as `ko`, `es-419` or `fr_FR`.
    pub fn from_locale(locale: &str) -> Option<Self> {
        let asked: LanguageIdentifier = locale.parse().ok()?;
        let related = Self::all().filter(|lang| lang.language().id.language == asked.language);
        let related = related.collect_vec();
        let closest = negotiate_languages(&[asked], &related, None, NegotiationStrategy::Lookup);
        closest.first().map(|&&lang| lang)
    }

    /// Whether the language has its own wording of a message.
    pub fn has(self, message: &str) -> bool {
        self.wording().has(message)
    }

    /// The wording of a key that takes no arguments and need not exist.
    pub fn optional(self, key: &str) -> Option<String> {
        self.find(key, &[])
    }

    /// Use [`t!`]. Wording that even English lacks stops a debug build, so that tests notice it.
    pub fn text(self, key: &str, arguments: &[(&str, FluentValue<'_>)]) -> String {
        self.find(key, arguments).unwrap_or_else(|| {
            debug_assert!(false, "no wording for {key} with {arguments:?}");
            tracing::error!(key, "missing wording");
            key.to_owned()
        })
    }

    /// The messages, for one use that should not keep them in memory.
    pub fn load(self) -> Wording {
        Wording::load(
            self.as_ref(),
            self.files().filter(|file| !typed::is_typed(file)),
        )
    }

    /// Lets [`t!`] take a language or anything that has one.
    pub fn lang(self) -> Self {
        self
    }

    fn find(self, key: &str, arguments: &[(&str, FluentValue<'_>)]) -> Option<String> {
        let own = self.wording().get(key, arguments);
        own.or_else(|| Self::EN.wording().get(key, arguments))
    }

    fn language(self) -> &'static Language {
        &LANGUAGES[usize::from(self.0)]
    }

    fn files(self) -> impl Iterator<Item = &'static File<'static>> {
        self.language().folder.files()
    }

    fn wording(self) -> &'static Wording {
        self.language().wording.get_or_init(|| self.load())
    }

    fn conventions(self) -> &'static Conventions {
        self.language().conventions.get_or_init(|| {
            let file = self
                .files()
                .filter(|file| file.path().ends_with("language.ftl"));
            Conventions::read(&Wording::load(self.as_ref(), file))
        })
    }
}

fn source(file: &'static File<'static>) -> String {
    Embedded::Compressed(file.contents()).text().into_owned()
}

impl AsRef<LanguageIdentifier> for Lang {
    fn as_ref(&self) -> &LanguageIdentifier {
        &self.language().id
    }
}

impl std::fmt::Debug for Lang {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.code())
    }
}

/// Wording in the language of a `Call` or a `Lang`: `t!(call, "key", count = 3, name = &name)`.
macro_rules! t {
    ($speaker:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $speaker.lang().text(
            ::std::convert::AsRef::<str>::as_ref(&$key),
            &[$((stringify!($name), $crate::bot::i18n::FluentValue::from($value))),*],
        )
    };
}
pub(crate) use t;
