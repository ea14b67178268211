//! `sync swu` against a mock of both sources.

use std::time::{Duration, Instant};

use itertools::Itertools;
use jiff::Timestamp;
use jiff::civil::date;
use md5::{Digest, Md5};
use serde_json::json;
use theorycrab::internals::games::swu::pack::today;

use super::column;
use super::fixtures::{DRONES, SyncedBot, changed, row, rows, set};
use super::mock::{Answer, Mock};

const PATIENT: Duration = Duration::from_secs(20);
const LISTING: &str = "/git/trees/main:database/events";

fn list_url(list: u32) -> String {
    format!("https://lists.invalid/Decklist/View/{list}")
}

fn list_path(list: u32) -> String {
    let hash = Md5::digest(list_url(list).replace(".invalid/", ".invalid:80/"));
    let hash: String = hash.iter().map(|byte| format!("{byte:02x}")).collect();
    format!("/cache/decks/{}/{}/{hash}.yaml", &hash[..1], &hash[..2])
}

/// Its own format and record are wrong, as the source's often are. The first drone goes by its variant's number.
fn list(leader: &str, copies: u32, rounds: &[(u32, &str)]) -> String {
    let main = DRONES.map(|number| {
        format!(
            "- card: \"LAW-{}\"\n  count: {copies}\n",
            if number == 101 { 601 } else { number }
        )
    });
    let rounds = rounds.iter().map(|(opponent, result)| {
        format!("- opponentPlayer: \"Rival Secretname\"\n  opponentDeck: \"{}\"\n  result: \"{result}\"\n", list_url(*opponent))
    });
    format!(
        "---\nplayer: \"Pilot Secretname\"\nformat: \"premier\"\nmatchRecord: \"9-9-9\"\nnovelty: 1\n\
         leader: \"{leader}\"\nbase: \"LAW-020\"\nmain:\n{}matches:\n{}",
        main.format(""),
        rounds.format("")
    )
}

impl SyncedBot {
    /// Both sources, with one set and no event.
    fn online() -> Self {
        Self::online_with(&[])
    }

    fn online_with(settings: &[(&str, &str)]) -> Self {
        let synced = Self::with_settings(settings);
        synced.mock.serve(
            "/sets",
            json!([{ "setId": "LAW", "numberCards": 21, "isBaseSet": true }]),
        );
        synced.mock.serve("/cards/law", set(&rows()));
        synced.list_events(&[]);
        synced
    }

    fn list_events(&self, ids: &[&str]) {
        let tree = ids
            .iter()
            .map(|id| json!({ "path": format!("{id}.yaml"), "type": "blob" }));
        self.mock.serve(
            LISTING,
            json!({ "tree": tree.collect_vec(), "truncated": false }),
        );
    }

    fn event(&self, id: &str, extra: &str, lists: &[u32]) {
        let decks = lists
            .iter()
            .map(|&list| format!("- rank: 1\n  url: \"{}\"\n", list_url(list)))
            .join("");
        let date = format!("{}-{}-{}", &id[..4], &id[4..6], &id[6..8]);
        let text = format!(
            "---\ndate: \"{date}\"\ncontributors:\n- \"Helper Secretname\"\n{extra}decks:\n{decks}- rank: 9\n"
        );
        self.mock
            .serve(&format!("/database/events/{id}.yaml"), text);
    }

    /// Amber beats Jade, and has a bye.
    fn duel(&self, id: &str, extra: &str, first: u32) {
        self.event(id, extra, &[first, first + 1]);
        self.mock.serve(
            &list_path(first),
            list("LAW-001", 3, &[(first + 1, "win"), (0, "bye")]),
        );
        self.mock.serve(
            &list_path(first + 1),
            list("LAW-002", 3, &[(first, "loss")]),
        );
    }

    fn decks(&self) -> u32 {
        self.pack()
            .periods
            .iter()
            .map(|period| period.totals.decks)
            .sum()
    }
}

#[test]
fn a_sync_brings_cards_and_results_once_and_keeps_no_name() {
    let synced = SyncedBot::online();
    synced.list_events(&["20260404-spring"]);
    synced.duel("20260404-spring", "locked: true\n", 1);
    // A list that is too small, one that is missing, and one given twice.
    synced.event("20260404-spring", "locked: true\n", &[1, 2, 3, 4, 1]);
    synced
        .mock
        .serve(&list_path(3), list("LAW-001", 2, &[(9, "win")]));
    let summary = synced.sync(None, PATIENT).unwrap();
    assert!(
        summary.contains("new cards 21, new tournaments 1"),
        "{summary}"
    );

    let drone = &synced.bot.json("/card LAW 601")["results"];
    assert_eq!(
        (&drone["decks"], &drone["wins"], &drone["losses"]),
        (&json!(2), &json!(1), &json!(1))
    );
    let amber = synced.bot.json("/swu leader name:Amber");
    assert_eq!(column(&amber["matchups"], "wins"), [1]);
    assert_eq!(column(&amber["matchups"], "matches"), [1]);
    assert!(
        synced
            .bot
            .ask("/card Spare Gunner view:details")
            .text
            .contains("Deal 2 damage to a ground unit")
    );
    assert!(!synced.stored().contains("Secretname") && !synced.stored().contains("lists.invalid"));

    // The second event repeats a list of the first.
    synced.mock.requests();
    synced.list_events(&["20260404-spring", "20260411-eternal"]);
    synced.duel("20260411-eternal", "locked: true\nformat: \"eternal\"\n", 5);
    synced.event(
        "20260411-eternal",
        "locked: true\nformat: \"eternal\"\n",
        &[5, 6, 1],
    );
    synced.sync(None, PATIENT).unwrap();
    let asked = synced.mock.requests();
    for old in [
        "/cards/law",
        "/database/events/20260404-spring.yaml",
        &list_path(1),
    ] {
        assert!(
            !asked.iter().any(|path| path == old),
            "{old} was fetched again"
        );
    }
    let eternal = &synced.bot.json("/swu meta format:eternal")["period"];
    assert_eq!(
        (&eternal["format"], &eternal["decks"]),
        (&json!("eternal"), &json!(2))
    );
    assert_eq!(synced.bot.json("/swu meta")["period"]["decks"], 2);
}

#[test]
fn a_set_that_nobody_listed_arrives_with_its_reprints_and_unknown_fields() {
    let synced = SyncedBot::online();
    let sets = json!([
        { "setId": "ZZZ", "fullName": "Far Future", "releaseDate": "11/27/26", "isBaseSet": true, "colour": 3 },
        { "setId": "P99", "fullName": "Promos", "releaseDate": "11/27/26" },
    ]);
    let upgrade = changed(
        row(8, "Shiny Hat", "Upgrade"),
        json!({ "Power": null, "HP": null, "cid": { "new": [1] } }),
    );
    synced.mock.serve("/sets", sets);
    synced.mock.serve(
        "/cards/zzz",
        set(&[
            row(7, "DR0NE 101", "Unit"),
            upgrade,
            row(9, "Spark", "Token Unit"),
        ]),
    );
    synced.sync(None, PATIENT).unwrap();

    assert!(!synced.mock.requests().contains(&"/cards/p99".to_owned()));
    assert_eq!(synced.bot.json("/card ZZZ 7")["id"], "LAW_101");
    let hat = synced.bot.ask("/card Shiny Hat view:score");
    assert_eq!(
        (&hat.json["stats_unknown"], &hat.json["legal"]["premier"]),
        (&json!(true), &json!(true))
    );
    assert!(hat.text.contains("does not give this card's stats"));
}

#[test]
fn no_bad_reply_for_a_set_loses_a_card() {
    let synced = SyncedBot::online();
    synced.sync(None, PATIENT).unwrap();
    let before = synced.stored();
    synced
        .mock
        .serve("/sets", json!([{ "setId": "LAW", "numberCards": 99 }]));
    let whole = set(&rows());
    let faults = [
        (Answer::Status(429), "429"),
        (Answer::Status(503), "503"),
        (Answer::Cut(whole.clone()), "cards/law"),
        (
            Answer::Body(whole[..whole.len() / 2].to_owned()),
            "not a card list",
        ),
        (Answer::Body(set(&rows()[..10])), "but 21 are known"),
        (
            Answer::Body(json!({ "total_cards": 99, "data": rows() }).to_string()),
            "of its 99 rows",
        ),
        (Answer::Silence, "timed out"),
    ];
    for (fault, cause) in faults {
        let timeout = if matches!(fault, Answer::Silence) {
            Duration::from_millis(400)
        } else {
            PATIENT
        };
        synced.mock.script("/cards/law", [fault]);
        let error = synced.sync(None, timeout).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
        assert!(synced.stored() == before, "the pack changed after: {error}");
    }
    assert_eq!(synced.bot.json("/card Spare Gunner")["id"], "LAW_118");
}

#[test]
fn an_event_is_taken_whole_or_left_for_the_next_sync() {
    let synced = SyncedBot::online();
    synced.list_events(&["20260404-first", "20260411-second"]);
    synced.duel("20260404-first", "locked: true\n", 1);
    synced.duel("20260411-second", "locked: true\n", 3);
    let jade = Answer::Body(list("LAW-002", 3, &[(3, "loss")]));
    synced.mock.script(&list_path(4), [Answer::Status(500)]);
    assert!(
        synced
            .sync(None, PATIENT)
            .unwrap_err()
            .to_string()
            .contains("500")
    );
    assert_eq!(synced.decks(), 2);

    synced
        .mock
        .script(&list_path(4), [Answer::Status(429), jade]);
    synced.sync(None, PATIENT).unwrap();
    assert_eq!(synced.decks(), 4);

    synced.mock.serve(LISTING, "<html>");
    assert!(
        synced
            .sync(None, PATIENT)
            .unwrap_err()
            .to_string()
            .contains("list of events")
    );
    assert_eq!(synced.decks(), 4);
}

#[test]
fn an_event_waits_until_it_is_final_and_its_cards_are_known() {
    let synced = SyncedBot::online();
    let running = format!("{}-running", today().to_string().replace('-', ""));
    synced.list_events(&[&running, "20260404-strange"]);
    synced.duel(&running, "", 1);
    synced.event("20260404-strange", "", &[3, 4]);
    for number in [3, 4] {
        synced
            .mock
            .serve(&list_path(number), list("HMW-001", 3, &[(9, "win")]));
    }
    assert!(
        synced
            .sync(None, PATIENT)
            .unwrap_err()
            .to_string()
            .contains("unknown cards")
    );
    assert_eq!(synced.decks(), 0);

    synced.duel(&running, "locked: true\n", 1);
    synced
        .mock
        .serve("/cards/hmw", set(&[row(1, "Captain Ruby", "Leader")]));
    synced.sync(None, PATIENT).unwrap();
    assert_eq!(synced.decks(), 4);
}

#[test]
fn a_sync_that_github_cuts_short_carries_on_where_it_stopped() {
    let synced = SyncedBot::online();
    let lists = [1, 2, 3, 4];
    synced.list_events(&["20260404-large"]);
    synced.event("20260404-large", "locked: true\n", &lists);
    let in_an_hour = Timestamp::now().as_second() + 3600;
    let limits = [
        Answer::Refusal(429, "retry-after: 3600".to_owned()),
        Answer::Refusal(429, "retry-after: Fri, 01 Jan 2100 00:00:00 GMT".to_owned()),
        Answer::Refusal(
            403,
            format!("x-ratelimit-remaining: 0\r\nx-ratelimit-reset: {in_an_hour}"),
        ),
    ];
    let body = |number| Answer::Body(list("LAW-001", 3, &[(number % 4 + 1, "win")]));
    synced.mock.script(&list_path(1), [body(1)]);
    for (number, limit) in (2..).zip(limits) {
        synced
            .mock
            .script(&list_path(number), [limit, body(number)]);
    }
    for _ in 0..3 {
        let error = synced.sync(None, PATIENT).unwrap_err().to_string();
        assert!(
            error.contains("next sync carries on") && error.contains("THEORYCRAB_GITHUB_TOKEN"),
            "{error}"
        );
        assert!(synced.decks() == 0 && !synced.stored().contains("Secretname"));
    }
    synced.sync(None, PATIENT).unwrap();
    assert_eq!(synced.decks(), 4);
    let asked = synced.mock.requests().into_iter().counts();
    assert_eq!(lists.map(|number| asked[&list_path(number)]), [1, 2, 2, 2]);
    assert_eq!(asked["/database/events/20260404-large.yaml"], 1);
    assert!(!synced.stored().contains("\"wanted\""));
}

#[test]
fn a_short_pause_is_waited_out() {
    let synced = SyncedBot::online();
    let empty = Answer::Body(json!({ "tree": [] }).to_string());
    synced.mock.script(
        LISTING,
        [Answer::Refusal(403, "retry-after: 2".to_owned()), empty],
    );
    let start = Instant::now();
    synced.sync(None, PATIENT).unwrap();
    assert!(start.elapsed() >= Duration::from_secs(2));
}

#[test]
fn the_token_goes_to_the_tournament_source_alone() {
    let (synced, elsewhere) = (
        SyncedBot::online_with(&[("THEORYCRAB_GITHUB_TOKEN", "made-up")]),
        Mock::start(),
    );
    synced.list_events(&["20260404-spring"]);
    synced.duel("20260404-spring", "locked: true\n", 1);
    synced
        .mock
        .script(&list_path(2), [Answer::Redirect(elsewhere.url.clone())]);
    let error = synced.sync(None, PATIENT).unwrap_err().to_string();
    assert!(!error.contains("made-up") && elsewhere.requests().is_empty());
    let paths = [
        LISTING,
        "/database/events/20260404-spring.yaml",
        &list_path(1),
        &list_path(2),
    ];
    assert_eq!(
        synced.mock.authorised(),
        paths.map(|path| (path.to_owned(), "Bearer made-up".to_owned()))
    );

    synced.mock.script(LISTING, [Answer::Status(401)]);
    assert!(
        synced
            .sync(None, PATIENT)
            .unwrap_err()
            .to_string()
            .contains("Replace the token")
    );
}

#[test]
fn only_a_main_set_opens_a_period_and_twin_suns_stays_out_of_premier() {
    let synced = SyncedBot::online();
    let listed = |code: &str, name: &str, cards: u32, day: u8| json!({ "setId": code, "fullName": name, "numberCards": cards, "releaseDate": format!("12/{day}/26"), "isBaseSet": true });
    let sets = [
        listed("ZZZ", "Far Future", 264, 10),
        listed("TS27", "Twin Suns 2027", 84, 11),
        listed("IC28", "Icons 2028", 210, 12),
        listed("IBE", "Intro Battle: Endor", 104, 13),
    ];
    synced.mock.serve("/sets", json!(sets));
    synced.sync(None, PATIENT).unwrap();
    let legality = &synced.pack().legality;
    let period = |day| legality.period(day).unwrap().code.as_str();
    assert_eq!(
        [period(date(2026, 12, 1)), period(date(2026, 12, 20))],
        ["HMW", "ZZZ"]
    );
    let premier = ["ZZZ", "TS27", "IC28", "IBE"].map(|code| legality.set(code).unwrap().premier);
    assert_eq!(premier, [true, false, true, true]);
}
