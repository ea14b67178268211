//! How the game's things are named and shown, in the caller's language.

use itertools::Itertools;
use serde::Serialize;

use crate::bot::prelude::*;
use crate::games::spam::engine::card::{Card, CardAction, Cost, Element};
use crate::games::spam::engine::deck::{Deck, Pick};
use crate::games::spam::engine::estimate::{Basis, Record};
use crate::games::spam::engine::ranking::Tier;
use crate::games::spam::engine::search::Ranked;
use crate::games::spam::pack::{PUBLISHER, SpamPack};

const CHANGED: &str = "†";
const NO_RESULTS: &str = "°";

#[derive(Clone, Copy)]
pub struct Words<'a> {
    lang: Lang,
    pub pack: &'a SpamPack,
}

impl<'a> Words<'a> {
    pub fn new(call: &Call, pack: &'a SpamPack) -> Self {
        Self {
            lang: call.lang,
            pack,
        }
    }

    pub fn lang(self) -> Lang {
        self.lang
    }

    /// The game is in French and English, so other languages get its English names.
    fn pick<'n>(self, french: &'n str, english: Option<&'n str>) -> &'n str {
        english
            .filter(|_| self.lang.code() != "fr")
            .unwrap_or(french)
    }

    pub fn name(self, card: &Card) -> String {
        self.pick(&card.name, Some(self.pack.english_name(card)))
            .to_owned()
    }

    pub fn name_of(self, number: u16) -> String {
        self.pack
            .library
            .card(number)
            .map_or_else(|| format!("#{number}"), |card| self.name(card))
    }

    pub fn talent(self, id: &str, name: &str) -> String {
        self.pick(
            name,
            self.pack.rules.talents.get(id).map(|rule| rule.en.as_str()),
        )
        .to_owned()
    }

    pub fn talent_of(self, pick: Pick) -> Option<String> {
        let talent = self.pack.library.card(pick.number)?.talent(pick.talent?)?;
        Some(self.talent(&talent.id, &talent.name))
    }

    /// A Tox, with its value if it has one.
    pub fn tox(self, id: &str, name: &str, value: f64) -> String {
        let name = self
            .pack
            .rules
            .family(id)
            .map_or(name, |family| self.pick(&family.fr, Some(&family.en)));
        if value == 0.0 {
            name.to_owned()
        } else {
            format!("{name} {}", self.figure(value))
        }
    }

    /// The wording `spam-KIND-VARIANT` of one of the engine's enums.
    pub fn term(self, kind: &str, variant: impl Serialize) -> String {
        t!(self, term_key(kind, variant))
    }

    pub fn whole(self, value: f64) -> String {
        self.lang.decimal(value, 0)
    }

    /// A printed figure, which is seldom a fraction.
    pub fn figure(self, value: f64) -> String {
        self.lang.decimal(value, usize::from(value.fract() != 0.0))
    }

    pub fn gain(self, share: f64) -> String {
        self.lang.signed(100.0 * share, 1) + "%"
    }

    pub fn range(self, action: &CardAction) -> String {
        [action.min, action.max]
            .into_iter()
            .dedup()
            .map(|end| self.figure(end))
            .join("~")
    }

    pub fn action(self, action: &CardAction, amount: &str) -> String {
        let element = action
            .element
            .map(|element| self.term("element", element))
            .or_else(|| action.random.then(|| t!(self, "spam-element-random")));
        let notes = [
            action.on.map(|target| self.term("target", target)),
            action.on_crit.then(|| t!(self, "spam-on-crit")),
            (action.option > 0).then(|| t!(self, "spam-option", option = action.option)),
        ];
        let notes = self.lang.list(notes.into_iter().flatten());
        let effect = t!(self, term_key("effect", action.effect), amount = amount);
        [
            Some(effect),
            element,
            (!notes.is_empty()).then(|| format!("({notes})")),
        ]
        .into_iter()
        .flatten()
        .join(" ")
    }

    pub fn cost(self, cost: &Cost) -> String {
        let points = Element::SIX
            .into_iter()
            .zip(cost.points)
            .filter(|&(_, points)| points > 0)
            .map(|(element, points)| format!("{points} {}", self.term("element", element)));
        let parts = (cost.hp > 0)
            .then(|| t!(self, "spam-hp", hp = cost.hp))
            .into_iter()
            .chain(points);
        let parts = self.lang.list(parts);
        if parts.is_empty() { "0".into() } else { parts }
    }

    /// Such as "74% of 163 games".
    pub fn record(self, real: Record) -> String {
        let games = self.lang.integer(real.games);
        match real.win {
            Some(win) => t!(
                self,
                "spam-record",
                win = self.lang.percent(win, 0),
                games = games
            ),
            None => t!(self, "spam-record-few", games = games),
        }
    }

    pub fn win_rate(self, real: Option<Record>) -> Option<String> {
        let results = &self.pack.results;
        Some(t!(
            self,
            "spam-real",
            record = self.record(real?),
            source = &results.source,
            version = &results.version
        ))
    }

    /// What results say of a deck: its record, or else its estimate.
    pub fn verdict(self, deck: &Deck) -> String {
        let rated = self.pack.estimates.deck(deck.numbers());
        match rated.real {
            Some(real) if rated.proven => {
                t!(self, "spam-verdict-proven", record = self.record(real))
            }
            Some(real) => t!(self, "spam-verdict-played", record = self.record(real)),
            None => t!(
                self,
                "spam-verdict-estimate",
                estimate = self.lang.percent(rated.estimate, 0)
            ),
        }
    }

    /// Where the results come from, and what the marks on these cards mean.
    pub fn results_notes(self, numbers: impl IntoIterator<Item = u16>) -> Vec<String> {
        let results = &self.pack.results;
        let marks = numbers
            .into_iter()
            .map(|number| self.mark(number))
            .collect_vec();
        let notes = [
            (marks.contains(&CHANGED)).then(|| {
                t!(
                    self,
                    "spam-mark-changed",
                    mark = CHANGED,
                    version = &results.version
                )
            }),
            (marks.contains(&NO_RESULTS))
                .then(|| t!(self, "spam-mark-no-results", mark = NO_RESULTS)),
            Some(t!(
                self,
                "spam-results-note",
                source = &results.source,
                version = &results.version,
                date = &results.date
            )),
        ];
        notes.into_iter().flatten().collect()
    }

    pub fn mark(self, number: u16) -> &'static str {
        let card = self.pack.estimates.card(number);
        match card.basis {
            Basis::Model => NO_RESULTS,
            Basis::Results if card.changed_since_results => CHANGED,
            Basis::Results => "",
        }
    }

    /// Each element's share, where it shows as more than nothing.
    pub fn by_element(self, shares: &[f64]) -> String {
        let elements = Element::SIX.into_iter().chain([Element::Ether]).zip(shares);
        let shown = elements
            .filter(|(_, share)| share.abs() >= 0.005)
            .sorted_by(|a, b| b.1.total_cmp(a.1));
        let text = shown
            .map(|(element, &share)| {
                format!(
                    "{} {}",
                    self.term("element", element),
                    self.lang.percent(share, 0)
                )
            })
            .join(" · ");
        if text.is_empty() { "–".into() } else { text }
    }

    /// Card numbers for a button, which must mean the same cards after the publisher renumbers them.
    pub fn versioned(self, numbers: impl std::fmt::Display) -> String {
        format!("{numbers}@{}", self.pack.library.version)
    }

    /// The illustration's address and the credit that must go with it. Art with no known artist is not shown.
    pub fn art(self, card: &Card) -> Option<(String, String)> {
        (!card.art.is_empty() && !card.artist.is_empty()).then(|| {
            (
                format!("{PUBLISHER}/{}", card.art),
                t!(self, "spam-art-by", artist = artist(card)),
            )
        })
    }

    /// Says which of these cards have parts that the model does not know.
    pub fn partly_modelled(self, numbers: impl IntoIterator<Item = u16>) -> Vec<String> {
        let cards = numbers
            .into_iter()
            .unique()
            .filter_map(|number| self.pack.library.card(number));
        let note = |card: &Card| {
            let parts = self.pack.rules.unknown_parts(card);
            (!parts.is_empty()).then(|| {
                t!(
                    self,
                    "spam-partly",
                    name = self.name(card),
                    parts = self.lang.list(parts)
                )
            })
        };
        cards.filter_map(note).collect()
    }

    pub fn footer(self) -> String {
        t!(self, "spam-footer", version = &self.pack.library.version)
    }

    pub fn index(self, strength: f64) -> f64 {
        self.pack.library.ranking.summary.index(strength)
    }

    /// A card, with its talent if it has one.
    pub fn pick_name(self, pick: Pick) -> String {
        let name = self.name_of(pick.number);
        self.talent_of(pick)
            .map_or_else(|| name.clone(), |talent| format!("{name} ({talent})"))
    }

    /// As [`Self::pick_name`], with the mark that [`Self::results_notes`] explains.
    pub fn marked_name(self, pick: Pick) -> String {
        self.pick_name(pick) + self.mark(pick.number)
    }

    /// One entry in a list of decks, under a line of its own.
    pub fn entry(self, head: &str, deck: &Deck) -> String {
        let cards = deck.0.map(|pick| self.marked_name(pick)).join(" · ");
        format!("{head}\n{cards}\n{}", markup::code(&deck.to_string()))
    }

    /// An entry by results. `label` is its rank, or the card that it needs.
    pub fn by_results(self, label: &str, ranked: &Ranked) -> String {
        let tier = self.pack.estimates.deck(ranked.deck.numbers()).results_tier;
        let head = t!(
            self,
            "spam-rated",
            label = label,
            verdict = self.verdict(&ranked.deck),
            tier = letter(tier),
            plan = self.term("plan", ranked.plan)
        );
        self.entry(&head, &ranked.deck)
    }

    pub fn by_model(self, rank: usize, ranked: &Ranked) -> String {
        let index = self.index(ranked.strength);
        let head = t!(
            self,
            "spam-ranked",
            rank = rank,
            strength = self.whole(ranked.strength),
            index = self.whole(index),
            tier = letter(Tier::of_deck(index)),
            plan = self.term("plan", ranked.plan)
        );
        let cards = ranked.deck.0.map(|pick| self.pick_name(pick)).join(" · ");
        let real = self.win_rate(self.pack.estimates.deck(ranked.deck.numbers()).real);
        ([head, cards, markup::code(&ranked.deck.to_string())]
            .into_iter()
            .chain(real))
        .join("\n")
    }
}

pub fn letter(tier: Tier) -> String {
    format!("{tier:?}")
}

/// The artist's name, linked if they have a page.
pub fn artist(card: &Card) -> String {
    card.artist_link.as_ref().map_or_else(
        || card.artist.clone(),
        |link| markup::link(&card.artist, link),
    )
}

/// The name that an enum's variant has in JSON.
pub fn variant_name(variant: impl Serialize) -> String {
    let value = serde_json::to_value(variant).unwrap_or_default();
    value.as_str().unwrap_or_default().to_owned()
}

fn term_key(kind: &str, variant: impl Serialize) -> String {
    format!("spam-{kind}-{}", variant_name(variant).replace('_', "-"))
}
