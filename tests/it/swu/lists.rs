//! The deck list reader's one rule, and the lists that people really paste.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use itertools::Itertools;
use proptest::prelude::*;
use proptest::sample::Index;
use theorycrab::internals::games::swu::engine::list::{ListError, Reading, Reason};
use theorycrab::internals::games::swu::engine::{Card, CardId, Deck};
use theorycrab::internals::games::swu::input::deck::parse;
use theorycrab::internals::games::swu::pack::Swu;

use super::BOT;
use crate::harness::{corpus, seeded};

static PACK: LazyLock<Arc<Swu>> = LazyLock::new(|| BOT.app.packs.get().unwrap());

#[track_caller]
fn read(list: &str) -> Reading {
    parse(&PACK, list).unwrap_or_else(|error| panic!("{error:?}:\n{list}"))
}

fn id(id: &str) -> CardId {
    CardId::parse(id).unwrap()
}

/// The main deck, the sideboard and the unread lines, parted by slashes.
fn summary(reading: &Reading) -> String {
    let cards = |cards: &BTreeMap<CardId, u32>| {
        let name = |id| &PACK.catalog.get(id).unwrap().name;
        let mut cards = cards
            .iter()
            .map(|(&id, copies)| format!("{copies} {}", name(id)));
        cards.join(", ")
    };
    let unread = reading.unread.iter().map(|line| &line.text).join(", ");
    [cards(&reading.deck.main), cards(&reading.deck.side), unread].join(" / ")
}

/// What follows a leader, a base and `3 Takedown`, and how the whole is read.
#[track_caller]
fn assert_read(rest: &str, expected: &str, separator: &str) {
    let list = format!("1 JTL_009\n1 JTL_019\n3 Takedown\n{rest}").replace('\n', separator);
    let reading = read(&list);
    assert_eq!(summary(&reading).trim(), expected, "{list:?}");
    assert_eq!(
        (reading.deck.leaders.len(), reading.deck.bases.len()),
        (1, 1),
        "{list:?}"
    );
    let again = read(&reading.to_list());
    assert_eq!(summary(&again), summary(&reading), "{list:?} in a button");
}

#[test]
fn headings_labels_and_tags_read_alike_on_one_line_and_on_many() {
    for (rest, expected) in [
        (
            "SB: 2 Vanquish\nSB: 1 Waylay",
            "3 Takedown / 2 Vanquish, 1 Waylay /",
        ),
        ("Sidebaord\n2 Vanquish", "3 Takedown / 2 Vanquish /"),
        (
            "2 Vanquish Foil $0.25\n(1) Waylay",
            "3 Takedown, 2 Vanquish, 1 Waylay /  /",
        ),
        (
            "2 Vanq\n1 Initiative token",
            "3 Takedown /  / 2 Vanq, 1 Initiative token",
        ),
        ("SB\n2 Vanquish", "3 Takedown / 2 Vanquish /"),
        ("Side 2 Waylay", "3 Takedown / 2 Waylay /"),
        ("Sideboards\n2 Vanquish", "3 Takedown / 2 Vanquish /"),
        ("sideboard 10\n2 Vanquish", "3 Takedown / 2 Vanquish /"),
        (
            "## Réserve (2 cartes)\n2 Vanquish",
            "3 Takedown / 2 Vanquish /",
        ),
        ("사이드보드 2장\n2 Vanquish", "3 Takedown / 2 Vanquish /"),
        ("[Sideboard]\n2 Vanquish", "3 Takedown / 2 Vanquish /"),
        (
            "Sideboard: 2 Vanquish, 1 Waylay",
            "3 Takedown / 2 Vanquish, 1 Waylay /",
        ),
        (
            "2 Vanquish (SB)\n1 Waylay",
            "3 Takedown, 1 Waylay / 2 Vanquish /",
        ),
        (
            "Sideboard\nUnits\n2 Wing Leader\nEvents\n1 Vanquish",
            "3 Takedown / 1 Vanquish, 2 Wing Leader /",
        ),
        (
            "Sideboard (2)\nSpace Units (2)\n2 Wing Leader\nDeck\n1 Waylay",
            "3 Takedown, 1 Waylay / 2 Wing Leader /",
        ),
        ("// Maybeboard\n2 Vanquish", "3 Takedown /  / 2 Vanquish"),
        (
            "Considering:\nEvents\n2 Vanquish",
            "3 Takedown /  / 2 Vanquish",
        ),
        (
            "// 2 Vanquish\n1 Waylay",
            "3 Takedown, 1 Waylay /  / // 2 Vanquish",
        ),
        ("// tempo\n1 Waylay", "3 Takedown, 1 Waylay /  /"),
        ("Flex: 2 Waylay", "3 Takedown, 2 Waylay /  / Flex:"),
        ("The Force", "3 Takedown /  /"),
        (
            "2 Battle Droid\nTotal: 50 cards",
            "3 Takedown /  / 2 Battle Droid",
        ),
        (
            "2 System Shock (JTL) 175 *F* #removal\n1 Waylay",
            "2 System Shock, 3 Takedown, 1 Waylay /  /",
        ),
        (
            "2 Vanquish (SOR) 78\n1 Waylay (SOR)\n2 Wing Leader",
            "3 Takedown, 2 Vanquish, 1 Waylay, 2 Wing Leader /  /",
        ),
        ("2 JTL_175 System Shock", "2 System Shock, 3 Takedown /  /"),
        (
            "2 The Ghost, Spectre Home Base\n1 Waylay",
            "2 The Ghost, 3 Takedown, 1 Waylay /  /",
        ),
        (
            "3 | Zeb Orellios | Spectre Four\n2 | Waylay",
            "3 Zeb Orrelios, 3 Takedown, 2 Waylay /  /",
        ),
        (
            "2 Powr of the Dark Side\n1 Waylay",
            "2 Power of the Dark Side, 3 Takedown, 1 Waylay /  /",
        ),
        (
            "2 Qqqq Zzzz\nSideboard\n1 Xxxx\n1 Waylay",
            "3 Takedown / 1 Waylay / 2 Qqqq Zzzz, 1 Xxxx",
        ),
        (
            "2 Vanquish, Qqqq Zzzz\n1 Waylay",
            "3 Takedown, 1 Waylay /  / 2 Vanquish, Qqqq Zzzz",
        ),
        ("２ Vanquish", "3 Takedown, 2 Vanquish /  /"),
    ] {
        assert_read(rest, expected, "\n");
        assert_read(rest, expected, " ");
    }
}

#[test]
fn a_line_break_ends_what_only_it_can() {
    for (rest, expected) in [
        (
            "SB: 2 Vanquish\n1 Waylay",
            "3 Takedown, 1 Waylay / 2 Vanquish /",
        ),
        (
            "2 Vanquish [Sideboard]\n1 Waylay",
            "3 Takedown, 1 Waylay / 2 Vanquish /",
        ),
        (
            "2 Vanquish // side in against aggro\n1 Waylay",
            "3 Takedown, 2 Vanquish, 1 Waylay /  /",
        ),
        (
            "2 Vanquish (1 in the side)",
            "3 Takedown, 2 Vanquish /  / (1 in the side)",
        ),
        (
            "2 Vanquish Specialist",
            "3 Takedown /  / 2 Vanquish Specialist",
        ),
        (
            "2 Qqqq of the Dark Side\n1 Waylay",
            "3 Takedown, 1 Waylay /  / 2 Qqqq of the Dark Side",
        ),
        (
            "Vanquish,2\nWaylay: 1\nAuthor: Kim",
            "3 Takedown, 2 Vanquish, 1 Waylay /  /",
        ),
    ] {
        assert_read(rest, expected, "\n");
    }
}

#[test]
fn a_heading_tells_which_card_a_nickname_means() {
    let list = "Dark Side Aggro\nLeader: Boba3\nBase: ECL\nDeck 3 Mastery 2 Takedown";
    for list in [list.to_owned(), list.replace('\n', " ")] {
        let reading = read(&list);
        assert_eq!(
            (&reading.deck.leaders[..], &reading.deck.bases[..]),
            (&[id("JTL_009")][..], &[id("SOR_022")][..])
        );
        assert_eq!(summary(&reading).trim(), "3 Mastery, 2 Takedown /  /");
    }
    let titled = read("Vanquish\n1 JTL_009\n3 Takedown");
    assert_eq!(titled.unread[0].reason, Reason::NoCount);
    assert_eq!(read(&titled.to_list()), titled);
}

#[test]
fn json_keys_are_headings_and_an_unknown_one_is_reported() {
    let export = |rest: &str| {
        read(&format!(
            r#"{{"metadata": {{"name": "Waylay"}}, "leader": {{"id": "JTL_009"}}, "deck": [{{"id": "SOR_077", "count": 3}}], {rest}}}"#
        ))
    };
    for (rest, expected) in [
        (
            r#""sideBoard": [{"id": "SOR_078", "count": "2"}]"#,
            "3 Takedown / 2 Vanquish /",
        ),
        (r#""side": {"SOR_078": 2}"#, "3 Takedown / 2 Vanquish /"),
        (
            r#""side_deck": [{"name": "Vanquish", "qty": 2}]"#,
            "3 Takedown / 2 Vanquish /",
        ),
        (
            r#""maybeboard": [{"id": "SOR_078", "count": 2}]"#,
            "3 Takedown /  / 2 SOR_078",
        ),
        (
            r#""extras": {"box": [{"id": "SOR_078", "count": 2}]}"#,
            "3 Takedown /  / 2 box/SOR_078",
        ),
        (
            r#""sideboard": [{"id": "SOR_078", "count": -2}]"#,
            "3 Takedown /  / 1 SOR_078/-2",
        ),
    ] {
        let reading = export(rest);
        assert_eq!(summary(&reading).trim(), expected);
        assert_eq!(summary(&read(&reading.to_list())).trim(), expected);
    }
    let two = export(r#""leader2": {"id": "JTL_006", "count": 1}"#);
    assert_eq!(two.deck.leaders, [id("JTL_009"), id("JTL_006")]);
}

#[test]
fn a_list_past_a_limit_is_refused() {
    for list in [
        "1 JTL_133\n".repeat(601),
        "a ".repeat(5000),
        " ".repeat(70_000),
    ] {
        assert_eq!(parse(&PACK, &list), Err(ListError::TooLong));
    }
}

/// The cards whose title is theirs alone, and those among them that hold a number or a heading's word.
static CARDS: LazyLock<[Vec<&'static Card>; 2]> = LazyLock::new(|| {
    let cards = PACK.catalog.cards.iter();
    let titles = cards.clone().counts_by(|card| card.identity().0);
    let alone = cards.filter(|card| card.kind.is_playable() && titles[&card.identity().0] == 1);
    let tricky =
        regex::Regex::new(r"\d|\b(Leader|Base|Deck|Main|Side|Unit|Ground|Space|Force)\b|:|/")
            .unwrap();
    let (tricky, plain) = alone.partition(|card| tricky.is_match(&card.title()));
    [plain, tricky]
});

const STYLES: [fn(u32, &Card) -> String; 10] = [
    |count, card| format!("{count} {}", card.title()),
    |count, card| format!("{count}x {} ({})", card.title(), card.id.set()),
    |count, card| format!("{count}x{}", card.id),
    |count, card| format!("{count} {}", card.id.as_str().replace('_', " ")),
    |count, card| format!("{count} | {}", card.title().replacen(", ", " | ", 1)),
    |count, card| format!("{count} {} [{}]", card.name, card.id),
    |count, card| {
        format!(
            "{count} {} ({}",
            card.title(),
            card.id.as_str().replace('_', ") ")
        )
    },
    |count, card| format!("- {} x{count}", card.title().to_lowercase()),
    |count, card| format!("{count};\"{}\"", card.title()),
    |count, card| {
        format!(
            "{} {} {}",
            "[ ] ".repeat(count as usize),
            card.title(),
            card.id.as_str().replace('_', " ")
        )
    },
];

/// Every 40th real list, each in the next style.
#[test]
#[ignore = "needs THEORYCRAB_CORPUS"]
fn tournament_decks_read_back_whole_on_one_line_and_on_many() {
    let text = std::fs::read_to_string(corpus().join("swu/later/tournaments/decks.jsonl")).unwrap();
    let (mut tried, mut misread) = (0, Vec::new());
    for (line, style) in text.lines().step_by(40).zip(STYLES.iter().cycle()) {
        let real: serde_json::Value = serde_json::from_str(line).unwrap();
        let pile = |name: &str| serde_json::from_value(real[name].clone()).unwrap();
        let one = |name: &str| vec![id(real[name].as_str().unwrap())];
        let deck = Deck {
            leaders: one("leader"),
            bases: one("base"),
            main: pile("main"),
            side: pile("side"),
        };
        let written = |line: &str| match line.split_once(' ') {
            Some((count, card)) => {
                style(count.parse().unwrap(), PACK.catalog.get(id(card)).unwrap())
            }
            None => line.to_owned(),
        };
        let lines = deck.to_list().lines().map(written).collect_vec();
        for list in [lines.join("\n"), lines.join(" ")] {
            let reading = read(&list);
            tried += 1;
            if reading.deck != deck || !reading.unread.is_empty() {
                misread.push((reading.unread, list));
            }
        }
    }
    println!("{} of {tried} misread", misread.len());
    assert!(tried > 0 && misread.is_empty(), "{misread:#?}");
}

/// Headings for the deck, the sideboard and the cards left out.
const HEADINGS: [[&str; 4]; 3] = [
    ["Deck", "MainDeck", "**Main (50):**", "// mainboard"],
    ["Sideboard", "side:", "SIDEBOARD (10 cards)", "# Side deck"],
    ["Maybeboard", "// Maybe", "Considering:", "Cuts"],
];
const GROUPS: [&str; 3] = ["Units", "Space units (12)", "Events:"];

/// A count; which card, or none for an unknown name; and whether a group's heading comes first.
fn entry() -> impl Strategy<Value = (u32, Option<(bool, Index)>, Option<usize>)> {
    let card = prop::option::weighted(0.85, (any::<bool>(), any::<Index>()));
    (
        1..=3u32,
        card,
        prop::option::weighted(0.15, 0..GROUPS.len()),
    )
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn every_count_lands_in_its_section_or_is_unread_on_one_line_as_on_many(
        style in 0..STYLES.len(),
        sections in prop::collection::vec((0..3usize, 0..4usize, prop::collection::vec(entry(), 1..4)), 1..4),
    ) {
        let line = |count, card: &str| STYLES[style](count, PACK.catalog.get(id(card)).unwrap());
        let mut lines = vec![line(1, "JTL_009"), line(1, "JTL_019"), line(3, "SOR_077")];
        let mut deck = Deck { leaders: vec![id("JTL_009")], bases: vec![id("JTL_019")], ..Deck::default() };
        deck.main.insert(id("SOR_077"), 3);
        let mut left_out = Vec::new();
        for (section, heading, entries) in sections {
            lines.push(HEADINGS[section][heading].to_owned());
            for (count, card, group) in entries {
                lines.extend(group.map(|group| GROUPS[group].to_owned()));
                let card = card.map(|(tricky, at)| *at.get(&CARDS[usize::from(tricky)]));
                lines.push(card.map_or_else(|| format!("{count} Qqqq Zzzz"), |card| STYLES[style](count, card)));
                match (card, section) {
                    (Some(card), 0) => *deck.main.entry(card.id).or_default() += count,
                    (Some(card), 1) => *deck.side.entry(card.id).or_default() += count,
                    _ => left_out.push(Some(count)),
                }
            }
        }
        for list in [lines.join("\n"), lines.join(" ")] {
            let reading = read(&list);
            prop_assert_eq!(&reading.deck, &deck, "{}", list);
            prop_assert_eq!(&reading.unread.iter().map(|line| line.count).collect_vec(), &left_out, "{}", list);
        }
    }

    /// Whatever stands around a card and its count, those copies are somewhere in the answer.
    #[test]
    fn no_label_or_tag_makes_a_count_vanish(
        before in "(SB|Flex|Maybe|Leader|Tokens|Units|note|//|#|[-:*(\\[>~]| ){0,4}",
        after in "(SB|foil|cut|Base|side|//|#|[-:*()\\[\\]?]| ){0,4}",
    ) {
        let reading = read(&format!("1 JTL_009\n3 Takedown\n{before} 2 Waylay {after}"));
        let unread = reading.unread.iter().any(|line| line.text.contains("2 Waylay"));
        prop_assert!(unread != (reading.deck.copies(id("SOR_222")) == 2), "{:?}", reading);
    }
}
