//! `theorycrab doctor`: checks the set-up, and says how to mend what fails.

use std::path::Path;
use std::time::Duration;

use itertools::Itertools;
use serde::Serialize;

use super::arguments::{Arguments, Run};
use crate::bot::app::game::Game;
use crate::bot::database::Store;
use crate::bot::discord::installation::{self, Installation};
use crate::bot::discord::registration;
use crate::bot::error::{Error, refusal};
use crate::bot::fetch::{FetchError, Fetcher, Limits, Publisher};
use crate::bot::i18n::{Lang, t};
use crate::bot::{batch, chart};
use crate::util::clock;
use crate::{games, guild};

/// A publisher's first bytes are proof enough that it answers.
const PROBE: Limits = Limits {
    bytes: 1,
    time: Duration::from_secs(10),
};
/// Every game here changes at least this often.
const OLD_AFTER_DAYS: i64 = 120;
const FEW_LOGINS: u32 = 100;
/// A letter each of Chinese, Arabic and Thai, and an emoji.
const SAMPLE_LETTERS: [&str; 4] = ["冰", "م", "ร", "🔥"];

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
enum Status {
    Ok,
    /// The bot runs, but not at its best.
    Warning,
    Failed,
}

#[derive(Serialize)]
struct Finding {
    check: &'static str,
    status: Status,
    detail: String,
}

struct Report {
    lang: Lang,
    findings: Vec<Finding>,
}

pub async fn doctor(arguments: &Arguments, settings: &Run, fetcher: &Fetcher) -> Result<(), Error> {
    let lang = arguments.lang.unwrap_or_default();
    let mut report = Report {
        lang,
        findings: Vec::new(),
    };
    match async { installation::read(&settings.connection(lang)?).await }.await {
        Ok(installation) => report.installation(&installation),
        Err(Error::User(fix)) => report.add("token", Status::Failed, fix),
        Err(error) => report.add(
            "token",
            Status::Failed,
            t!(lang, "doctor-unreachable", cause = error.to_string()),
        ),
    }
    match Store::check(&arguments.database()).await {
        Ok(state) => report.add("database", Status::Ok, state),
        Err(error) => report.add(
            "database",
            Status::Failed,
            t!(lang, "doctor-database-failed", cause = format!("{error:#}")),
        ),
    }
    let folder = arguments.data_folder();
    report.data_folder(&folder);
    report.fonts();
    for game in games::ALL {
        report.packs(game, &folder);
    }
    let publishers = games::ALL.iter().flat_map(|game| game.publishers);
    let probes = publishers.map(|publisher| probe(lang, fetcher, publisher, settings.sync));
    report
        .findings
        .extend(futures::future::join_all(probes).await);
    report.print(arguments.json)
}

impl Report {
    fn add(&mut self, check: &'static str, status: Status, detail: String) {
        self.findings.push(Finding {
            check,
            status,
            detail,
        });
    }

    fn installation(&mut self, found: &Installation) {
        let lang = self.lang;
        self.add(
            "token",
            Status::Ok,
            t!(
                lang,
                "doctor-token-ok",
                name = &found.name,
                invite = &found.invite
            ),
        );
        if found.logins_left < FEW_LOGINS {
            self.add(
                "token",
                Status::Warning,
                t!(lang, "doctor-few-logins", count = found.logins_left),
            );
        }
        let (status, key) = match found.installs {
            _ if found.has_endpoint => (Status::Failed, "doctor-install-endpoint"),
            _ if found.needs_code_grant => (Status::Failed, "doctor-install-code-grant"),
            Some((true, true)) => (Status::Ok, "doctor-install-ok"),
            Some(_) => (Status::Failed, "doctor-install-missing"),
            None => (Status::Warning, "doctor-install-unknown"),
        };
        self.add("install", status, t!(lang, key));

        let definitions =
            registration::definitions(guild::commands(games::ALL), &guild::catalog(games::ALL));
        let definitions = definitions.and_then(serde_json::to_value);
        let wanted = installation::command_names(&definitions.unwrap_or_default());
        let missing = wanted.iter().filter(|name| !found.commands.contains(name));
        let different = missing
            .chain(found.commands.iter().filter(|name| !wanted.contains(name)))
            .collect_vec();
        let (status, detail) = match different[..] {
            [] => (Status::Ok, t!(lang, "doctor-commands-ok")),
            _ if found.commands.is_empty() => (Status::Warning, t!(lang, "doctor-commands-none")),
            _ => (
                Status::Warning,
                t!(lang, "doctor-commands-differ", names = lang.list(different)),
            ),
        };
        self.add("commands", status, detail);
    }

    /// A folder that is not there yet only needs a parent that can be written.
    fn data_folder(&mut self, folder: &Path) {
        let existing = folder
            .ancestors()
            .find(|folder| folder.exists())
            .unwrap_or(Path::new("."));
        let path = folder.display().to_string();
        match tempfile::tempfile_in(existing) {
            Ok(_) => self.add("data", Status::Ok, path),
            Err(error) => self.add(
                "data",
                Status::Failed,
                t!(
                    self.lang,
                    "doctor-data-failed",
                    path = path,
                    cause = error.to_string()
                ),
            ),
        }
    }

    fn fonts(&mut self) {
        let missing = SAMPLE_LETTERS
            .into_iter()
            .filter(|letter| !chart::can_draw(letter))
            .join(" ");
        if missing.is_empty() {
            self.add("fonts", Status::Ok, t!(self.lang, "doctor-fonts-ok"));
        } else {
            self.add(
                "fonts",
                Status::Warning,
                t!(self.lang, "doctor-fonts-missing", letters = missing),
            );
        }
    }

    fn packs(&mut self, game: &Game, folder: &Path) {
        let lang = self.lang;
        for inspect in game.packs {
            let (file, written) = match inspect(folder) {
                Ok(found) => found,
                Err(error) => {
                    self.add(
                        "pack",
                        Status::Failed,
                        t!(lang, "doctor-pack-bad", cause = format!("{error:#}")),
                    );
                    continue;
                }
            };
            let days = clock::days_since(written);
            let age = t!(
                lang,
                "doctor-pack-age",
                file = file,
                date = written.to_string(),
                days = days
            );
            let key = if game.sync.is_some() {
                "doctor-pack-sync"
            } else {
                "doctor-pack-upgrade"
            };
            if days > OLD_AFTER_DAYS {
                self.add(
                    "pack",
                    Status::Warning,
                    format!("{age} {}", t!(lang, key, game = game.id)),
                );
            } else {
                self.add("pack", Status::Ok, age);
            }
        }
    }

    fn print(&self, json: bool) -> Result<(), Error> {
        let lang = self.lang;
        if json {
            batch::print_json(&self.findings)?;
        }
        for Finding {
            check,
            status,
            detail,
        } in self.findings.iter().filter(|_| !json)
        {
            let status = match status {
                Status::Ok => "doctor-ok",
                Status::Warning => "doctor-warning",
                Status::Failed => "doctor-failed",
            };
            let check = t!(lang, format!("doctor-check.{check}"));
            batch::print(&t!(lang, status, check = check, detail = detail))?;
        }
        match self
            .findings
            .iter()
            .filter(|finding| finding.status == Status::Failed)
            .count()
        {
            0 => Ok(()),
            count => Err(refusal!(lang, "doctor-summary", count = count)),
        }
    }
}

/// The built-in packs answer without any publisher, so one that is down is only a warning.
async fn probe(lang: Lang, fetcher: &Fetcher, publisher: &Publisher, syncs: bool) -> Finding {
    let (setting, base) = (
        publisher.setting,
        fetcher.base(publisher.setting, publisher.usual),
    );
    let (status, detail) = if !syncs && base == publisher.usual {
        (
            Status::Ok,
            t!(lang, "doctor-publisher-skipped", address = base),
        )
    } else {
        match fetcher
            .get(&format!("{base}/{}", publisher.probe), PROBE)
            .await
        {
            Ok(_) | Err(FetchError::TooLarge(_)) => (Status::Ok, base.to_owned()),
            Err(error) => (
                Status::Warning,
                t!(
                    lang,
                    "doctor-publisher-failed",
                    address = base,
                    cause = error.to_string(),
                    setting = setting
                ),
            ),
        }
    };
    Finding {
        check: "publisher",
        status,
        detail,
    }
}
