//! `theorycrab translations`: what a language lacks.

use crate::bot::batch;
use crate::bot::error::Error;
use crate::bot::i18n::{Lang, t};

pub fn list_gaps(language: Lang, lang: Lang, json: bool) -> Result<(), Error> {
    let gaps = language.gaps();
    if json {
        return batch::print_json(&gaps);
    }
    for gap in &gaps {
        batch::print(&if gap.whole {
            t!(
                lang,
                "cli-lacks-file",
                file = &gap.file,
                count = gap.keys.len()
            )
        } else {
            t!(
                lang,
                "cli-lacks-keys",
                file = &gap.file,
                keys = gap.keys.join(" ")
            )
        })?;
    }
    let count: usize = gaps.iter().map(|gap| gap.keys.len()).sum();
    batch::print(&t!(
        lang,
        "cli-lacks",
        language = language.name(),
        count = count
    ))
}
