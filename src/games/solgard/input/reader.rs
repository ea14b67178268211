//! Typed numbers, with errors that name their field.

use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;
use unicode_normalization::UnicodeNormalization;

use crate::bot::i18n::{is_typed_word, typed_words};
use crate::bot::prelude::*;
use crate::games::solgard::engine::{
    Ability, Breakdown, Buff, Change, Colour, Creature, CreatureError, CreatureStat, CreatureStats,
    Embla, HUNDRED, HeroStat, HeroStats, MAX_BUFF_PERCENT, MAX_CHANCE, MAX_FACTOR, MAX_POWER,
    MAX_STAT, MIN_TEAM_POWER, Rules, Stat, same_name,
};
use crate::games::solgard::format::{self, CONTRIBUTION_EXAMPLE, CREATURE_EXAMPLE};
use crate::util::names::Index;
use crate::util::numbers;
use crate::util::numbers::NumberError;
use crate::util::pattern;

const MAX_BUFFS: usize = 18;
pub const MAX_NAME_CHARS: usize = 40;
const HERO_STATS: usize = HeroStat::ALL.len();
const CREATURE_STATS: usize = CreatureStat::ALL.len();

/// Every language's words are understood, whichever the reply is in.
pub static STATS: LazyLock<Index<Stat>> =
    LazyLock::new(|| index(Stat::all().map(|stat| (stat, stat.id()))));
pub static COLOURS: LazyLock<Index<Colour>> =
    LazyLock::new(|| index(Colour::ALL.map(|colour| (colour, colour.id()))));

fn index<T: Copy + PartialEq>(things: impl IntoIterator<Item = (T, &'static str)>) -> Index<T> {
    Index::new(things.into_iter().flat_map(|(thing, id)| {
        let words = typed_words(&format!("typed-solgard-{}", id.replace('_', "-")));
        words.iter().map(move |word| (thing, word))
    }))
}

pub fn is_none(typed: &str) -> bool {
    names::fold(typed) == "0" || is_typed_word("typed-solgard-none", typed)
}

/// A stat with its amount, as typed.
struct Amount {
    stat: Stat,
    amount: String,
    /// As in `guild crit 1%`.
    of_guild: bool,
}

/// Reads the text of one option.
#[derive(Clone, Copy)]
pub struct Reader<'a> {
    pub call: &'a Call,
    pub rules: &'a Rules,
    pub field: &'a str,
}

impl<'a> Reader<'a> {
    pub fn new(call: &'a Call, rules: &'a Rules, field: &'a str) -> Self {
        Self { call, rules, field }
    }

    /// Reads the option if it was given.
    pub fn given<T>(
        self,
        text: &Option<String>,
        read: impl FnOnce(Self, &str) -> Result<T, Error>,
    ) -> Result<Option<T>, Error> {
        text.as_deref().map(|text| read(self, text)).transpose()
    }

    pub fn refuse(self, problem: String) -> Error {
        refusal!(
            self.call,
            "solgard-field",
            field = self.field,
            problem = problem
        )
    }

    /// `shape` is the key of the wording that says what a list should hold.
    fn refuse_number(self, error: NumberError, shape: &str) -> Error {
        let call = self.call;
        self.refuse(match error {
            NumberError::NotANumber(typed) => {
                t!(call, "solgard-not-a-number", typed = quote(&typed))
            }
            NumberError::Negative => t!(call, "solgard-negative"),
            NumberError::Fraction => t!(call, "solgard-fraction"),
            NumberError::TooLarge => t!(
                call,
                "solgard-too-large",
                limit = call.lang.integer(MAX_POWER)
            ),
            NumberError::Ambiguous => t!(call, "solgard-ambiguous"),
            NumberError::Count(found) => {
                let shape = t!(
                    call,
                    shape,
                    hero = CONTRIBUTION_EXAMPLE,
                    creature = CREATURE_EXAMPLE
                );
                t!(call, "solgard-count", found = found, shape = shape)
            }
        })
    }

    fn at_most(self, value: u64, limit: u64) -> Result<u64, Error> {
        if value > limit {
            return Err(self.refuse(t!(
                self.call,
                "solgard-too-large",
                limit = self.call.lang.integer(limit)
            )));
        }
        Ok(value)
    }

    pub fn refuse_range(self, stat: Stat, limit: u64) -> Error {
        let (stat, limit) = (
            format::word(self.call, stat.id()),
            self.call.lang.integer(limit),
        );
        self.refuse(t!(
            self.call,
            "solgard-stat-range",
            stat = stat,
            limit = limit
        ))
    }

    fn list<const N: usize>(self, text: &str, shape: &str) -> Result<[u64; N], Error> {
        numbers::exactly(text).map_err(|error| self.refuse_number(error, shape))
    }

    pub fn power(self, text: &str) -> Result<u64, Error> {
        let [power] = self.list(text, "solgard-shape-power")?;
        self.at_most(power, MAX_POWER)
    }

    pub fn team_power(self, text: &str) -> Result<u64, Error> {
        match self.power(text)? {
            ..MIN_TEAM_POWER => Err(self.refuse(t!(
                self.call,
                "solgard-too-small",
                typed = quote(text),
                limit = MIN_TEAM_POWER
            ))),
            power => Ok(power),
        }
    }

    pub fn hero_stats(self, text: &str) -> Result<HeroStats, Error> {
        let stats = HeroStats(self.list(text, "solgard-shape-hero")?);
        match HeroStat::ALL
            .into_iter()
            .find(|&stat| stats[stat] > MAX_STAT)
        {
            Some(stat) => Err(self.refuse_range(Stat::Hero(stat), MAX_STAT)),
            None => Ok(stats),
        }
    }

    pub fn creature_stats(self, text: &str) -> Result<CreatureStats, Error> {
        let stats = CreatureStats(self.list(text, "solgard-shape-creature")?);
        match self.rules.creature.over_limit(&stats) {
            Some(stat) => {
                Err(self.refuse_range(Stat::Creature(stat), self.rules.creature.limit(stat)))
            }
            None => Ok(stats),
        }
    }

    /// Her six stats, or her power with an empty lineup.
    pub fn embla(self, text: &str) -> Result<Embla, Error> {
        if numbers::exactly::<HERO_STATS>(text).is_err() && numbers::whole(text).is_ok() {
            return self.team_power(text).map(Embla::Power);
        }
        self.hero_stats(text).map(Embla::Stats)
    }

    /// A total; four values, if the creature's factors are known; or four of `value x factor`.
    pub fn ability(self, text: &str, known: Option<[u64; 4]>) -> Result<Ability, Error> {
        const TIMES: [char; 4] = ['x', 'X', '×', '*'];
        const SHAPE: &str = "solgard-shape-ability";
        static TERM: LazyLock<Regex> = LazyLock::new(|| {
            pattern(r"([^\s/;,+xX×*]+)\s*[xX×*]\s*(-?[0-9]*[.,]?[0-9]+)(?:$|[\s/;,+]+)")
        });

        if !text.contains(TIMES) {
            if numbers::exactly::<4>(text).is_err() && numbers::words(text).count() == 1 {
                return self.power(text).map(Ability::Total);
            }
            let values = self.ability_values(text)?;
            let factors =
                known.ok_or_else(|| self.refuse(t!(self.call, "solgard-factors-unknown")))?;
            return Ok(Ability::new(values, factors));
        }
        let (values, factors): (Vec<_>, Vec<_>) = TERM
            .captures_iter(text)
            .map(|term| term.extract().1.into())
            .unzip::<&str, &str, _, _>();
        if !TERM.replace_all(text, "").trim().is_empty() {
            return Err(self.refuse(t!(self.call, SHAPE)));
        }
        let values = self.ability_values(&values.join("/"))?;
        let mut parsed = [0; 4];
        for (factor, typed) in parsed.iter_mut().zip(factors) {
            *factor = self.hundredths(typed, MAX_FACTOR / HUNDRED)?;
        }
        Ok(Ability::new(values, parsed))
    }

    fn ability_values(self, text: &str) -> Result<[u64; 4], Error> {
        let values: [u64; 4] = self.list(text, "solgard-shape-ability")?;
        self.at_most(values.into_iter().max().unwrap_or(0), MAX_STAT)?;
        Ok(values)
    }

    /// A number of at most two decimal places, in hundredths.
    fn hundredths(self, text: &str, limit: u64) -> Result<u64, Error> {
        if text
            .split_once(['.', ','])
            .is_some_and(|(_, places)| places.len() > 2)
        {
            return Err(self.refuse(t!(self.call, "solgard-two-places", typed = quote(text))));
        }
        let number = numbers::decimal(text)
            .map_err(|error| self.refuse_number(error, "solgard-shape-power"))?;
        self.at_most(number.ceil() as u64, limit)?;
        Ok((number * HUNDRED as f64).round() as u64)
    }

    /// `hp 9%, spell power 3%`, or a word for none.
    pub fn buffs(self, text: &str) -> Result<Vec<Buff>, Error> {
        if is_none(text) {
            return Ok(Vec::new());
        }
        let amounts = self.amounts(text, "solgard-shape-buffs")?;
        if amounts.len() > MAX_BUFFS {
            return Err(self.refuse(t!(self.call, "solgard-too-many", limit = MAX_BUFFS)));
        }
        amounts
            .iter()
            .map(|typed| self.buff(typed.stat, &typed.amount))
            .collect()
    }

    fn buff(self, stat: Stat, amount: &str) -> Result<Buff, Error> {
        let limit = match stat {
            Stat::Hero(_) => MAX_BUFF_PERCENT,
            _ if stat.is_chance() => MAX_CHANCE,
            _ => {
                let stat = format::word(self.call, stat.id());
                return Err(self.refuse(t!(self.call, "solgard-creature-buff", stat = stat)));
            }
        };
        let rate = self.hundredths(amount.trim_end_matches('%'), limit)?;
        Ok(Buff { stat, rate })
    }

    /// `strength +3, hp +12, mana 5%`. A percentage on one of Embla's stats is a buff.
    /// On crit or block it is the guild's buff, unless the change is for a named creature.
    pub fn change(self, text: &str, names_creature: bool) -> Result<Change, Error> {
        let mut change = Change::default();
        for Amount {
            stat,
            amount,
            of_guild,
        } in self.amounts(text, "solgard-shape-change")?
        {
            let is_percentage = amount.ends_with('%');
            if is_percentage && !stat.is_chance() {
                change.buffs.push(self.buff(stat, &amount)?);
                continue;
            }
            let size = self.at_most(self.power(amount.trim_start_matches('-'))?, MAX_STAT)?;
            let points = size.cast_signed() * if amount.starts_with('-') { -1 } else { 1 };
            match stat {
                Stat::Creature(chance)
                    if stat.is_chance() && (of_guild || (is_percentage && !names_creature)) =>
                {
                    self.at_most(size, MAX_CHANCE)?;
                    change.chances.push((chance, points));
                }
                _ => change.points.push((stat, points)),
            }
        }
        Ok(change)
    }

    /// Stats, each with the amount before or after it.
    fn amounts(self, text: &str, shape: &str) -> Result<Vec<Amount>, Error> {
        static AMOUNT: LazyLock<Regex> =
            LazyLock::new(|| pattern(r"(?:[-+] ?)?[0-9]*\.?[0-9]+(?:,[0-9]+)?(?: ?%)?"));

        let text = text.nfkc().collect::<String>().replace(['−', '–'], "-");
        let amounts = AMOUNT
            .find_iter(&text)
            .map(|amount| amount.as_str().replace(' ', ""))
            .collect_vec();
        let between = AMOUNT
            .split(&text)
            .map(|name| name.trim_matches(|letter: char| !letter.is_alphanumeric()));
        let names = between.filter(|name| !name.is_empty()).collect_vec();
        if names.is_empty() || names.len() != amounts.len() {
            return Err(self.refuse(t!(self.call, shape)));
        }
        let stat = |name: &str| {
            let found = self
                .call
                .resolve(&STATS, name, "solgard-unknown-stat", None, |stat| {
                    format::word(self.call, stat.id())
                });
            found
                .map(|stats| stats[0])
                .map_err(|error| self.refuse(error.to_string()))
        };
        let read = |(name, amount): (&str, String)| {
            let (guild, rest): (Vec<&str>, Vec<&str>) = name
                .split_whitespace()
                .partition(|word| is_typed_word("typed-solgard-guild", word));
            Ok(Amount {
                stat: stat(&rest.join(" "))?,
                amount,
                of_guild: !guild.is_empty(),
            })
        };
        names.into_iter().zip(amounts).map(read).collect()
    }

    /// A name, then any of: displayed power, six contribution stats, nine stats. The name may be empty.
    pub fn creature(self, text: &str) -> Result<Creature, Error> {
        static FIGURES: LazyLock<Regex> =
            LazyLock::new(|| pattern(r"(?:^|[\s:,;/])[-−+]?[0-9][0-9.,]*(?:$|[\s/;%])"));
        // Only the displayed power is large enough for a space or a comma to group its thousands.
        static GROUPED: LazyLock<Regex> =
            LazyLock::new(|| pattern(r"^([1-9][0-9]?)[ ,]([0-9]{3})(?-u:\b)"));

        let text: String = text.nfkc().collect();
        let (name, figures) = text.split_at(
            FIGURES
                .find(&text)
                .map_or(text.len(), |figures| figures.start()),
        );
        let name = self.name(name.trim_end_matches([':', ',', ' ']))?;
        let figures = GROUPED
            .replace(
                figures.trim_start_matches([':', ',', ';', '/', ' ']),
                "${1}${2}",
            )
            .replace([' ', ',', '%'], "/");
        let figures = numbers::words(&figures).collect_vec();
        let (displayed, rest) = figures.split_at(figures.len().min(1));
        let (contribution, stats) = rest.split_at(rest.len().min(HERO_STATS));
        if ![0, HERO_STATS, HERO_STATS + CREATURE_STATS].contains(&rest.len()) {
            let wrong = figures
                .iter()
                .find_map(|figure| numbers::whole(figure).err());
            return Err(self.refuse_number(
                wrong.unwrap_or(NumberError::Count(figures.len())),
                "solgard-shape-slot",
            ));
        }
        let packed = |part: &[&str]| (!part.is_empty()).then(|| part.join("/"));
        Ok(Creature {
            name,
            displayed: self.given(&packed(displayed), Self::power)?,
            contribution: self.given(&packed(contribution), Self::hero_stats)?,
            stats: self.given(&packed(stats), Self::creature_stats)?,
            ..Creature::default()
        })
    }

    /// A known creature gets its usual spelling.
    pub fn name(self, text: &str) -> Result<String, Error> {
        let name = text.split_whitespace().join(" ");
        if name.chars().count() > MAX_NAME_CHARS {
            return Err(self.refuse(t!(
                self.call,
                "solgard-name-too-long",
                limit = MAX_NAME_CHARS
            )));
        }
        let known = self
            .rules
            .creatures
            .iter()
            .find(|known| same_name(&known.name, &name));
        Ok(known.map_or(name, |known| known.name.clone()))
    }

    pub fn breakdown(self, creature: &Creature) -> Result<Breakdown, Error> {
        creature.breakdown(self.rules).map_err(|error| {
            let (key, displayed, parts) = match error {
                CreatureError::BelowContribution {
                    displayed,
                    contribution,
                } => ("solgard-below-contribution", displayed, contribution),
                CreatureError::BelowParts { displayed, parts } => {
                    ("solgard-below-parts", displayed, parts)
                }
            };
            let lang = self.call.lang;
            self.refuse(t!(
                lang,
                key,
                displayed = lang.integer(displayed),
                parts = lang.integer(parts)
            ))
        })
    }
}
