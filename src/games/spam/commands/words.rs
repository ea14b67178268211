//! How the game's things are named and shown, in the caller's language.

use itertools::Itertools;
use serde::Serialize;
use serde_json::Value;

use super::deck::SpamDeck;
use crate::bot::prelude::*;
use crate::games::spam::engine::card::{Action, Card, Cost, Element};
use crate::games::spam::engine::deck::{Deck, Pick};
use crate::games::spam::engine::ranking::Tier;
use crate::games::spam::engine::search::Ranked;
use crate::games::spam::pack::{PUBLISHER, SpamPack, WinRate};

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

    pub fn range(self, action: &Action) -> String {
        [action.min, action.max]
            .into_iter()
            .dedup()
            .map(|end| self.figure(end))
            .join("~")
    }

    pub fn action(self, action: &Action, amount: &str) -> String {
        let element = action
            .element
            .map(|element| self.term("element", element))
            .or_else(|| action.random.then(|| t!(self, "spam-element-random")));
        let notes = [
            action.on.map(|target| self.term("target", target)),
            action.on_crit.then(|| t!(self, "spam-on-crit")),
            (action.option > 0).then(|| t!(self, "spam-option", option = action.option)),
        ];
        let notes = notes.into_iter().flatten().join(", ");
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
            .chain(points)
            .join(", ");
        if parts.is_empty() { "0".into() } else { parts }
    }

    pub fn win_rate(self, rate: Option<WinRate>) -> Option<String> {
        let (rate, version) = (rate?, &self.pack.win_rates.version);
        let games = self.lang.integer(rate.games);
        Some(match rate.win {
            Some(win) => t!(
                self,
                "spam-real",
                win = self.lang.percent(win, 0),
                games = games,
                version = version
            ),
            None => t!(self, "spam-real-few", games = games, version = version),
        })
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
                    parts = parts.join(", ")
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

    /// One entry in a list of decks.
    pub fn ranked(self, rank: usize, ranked: &Ranked) -> String {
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
        let cards = ranked
            .deck
            .0
            .iter()
            .map(|&pick| self.pick_name(pick))
            .join(" · ");
        let lines = [
            Some(head),
            Some(cards),
            Some(markup::code(&ranked.deck.to_string())),
            self.win_rate(self.pack.win_rates.of_deck(&ranked.deck)),
        ];
        lines.into_iter().flatten().join("\n")
    }

    pub fn ranked_json(self, ranked: &Ranked) -> Value {
        let index = self.index(ranked.strength);
        json!({
            "code": ranked.deck,
            "cards": ranked.deck.0.map(|pick| pick.number),
            "talents": ranked.deck.0.map(|pick| pick.talent),
            "plan": ranked.plan,
            "strength": ranked.strength,
            "index": index,
            "tier": Tier::of_deck(index),
            "real": self.pack.win_rates.of_deck(&ranked.deck),
        })
    }

    /// Adds a picker that opens one of the decks, with its talents as they are.
    pub fn with_picker(self, reply: Reply, decks: impl IntoIterator<Item = Deck>) -> Reply {
        let choice = |(index, deck): (usize, Deck)| {
            let names = deck
                .0
                .iter()
                .map(|pick| self.name_of(pick.number))
                .join(" · ");
            Suggestion::new(format!("{}. {names}", index + 1), deck.to_string())
        };
        let choices: Vec<Suggestion> = decks.into_iter().enumerate().map(choice).collect();
        if choices.is_empty() {
            return reply;
        }
        let open = SpamDeck {
            cards: String::new(),
            plan: None,
            talents: Some(false),
            view: None,
        };
        reply.select(Select::new(
            t!(self, "spam-open-deck"),
            &open,
            "cards",
            choices,
        ))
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

fn term_key(kind: &str, variant: impl Serialize) -> String {
    format!(
        "spam-{kind}-{}",
        json!(variant)
            .as_str()
            .unwrap_or_default()
            .replace('_', "-")
    )
}
