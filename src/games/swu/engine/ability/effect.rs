//! What the grammar yields: typed effects, with no rules text left in them.

use serde::{Deserialize, Serialize};

use super::waiver::Waiver;

pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// One face of a card, parsed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Rules {
    /// The keywords that the card always has, each with its number (1 if it has none).
    #[serde(skip_serializing_if = "is_default")]
    pub keywords: Vec<(Keyword, u8)>,
    #[serde(skip_serializing_if = "is_default")]
    pub abilities: Vec<Ability>,
    /// The traits, aspects and names that the text speaks of, conditions included, in lower case.
    #[serde(skip_serializing_if = "is_default")]
    pub mentions: Vec<String>,
    /// Sentences that the grammar read to their last word.
    #[serde(skip_serializing_if = "is_default")]
    pub read: usize,
    #[serde(skip_serializing_if = "is_default")]
    pub unread: usize,
    /// The places of the unread ones among all the sentences, from 1.
    #[serde(skip_serializing_if = "is_default")]
    pub unread_at: Box<[usize]>,
    /// The aspect penalties that it lets other cards ignore.
    #[serde(skip_serializing_if = "is_default")]
    pub waiver: Option<Box<Waiver>>,
}

impl Rules {
    pub fn sentences(&self) -> usize {
        self.read + self.unread
    }

    pub fn sentences_parsed(&self) -> usize {
        self.read
    }

    pub fn is_empty(&self) -> bool {
        is_default(self)
    }

    pub fn effects(&self) -> impl Iterator<Item = &Effect> {
        self.abilities.iter().flat_map(|ability| &ability.effects)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Ability {
    /// Empty for an event's own text and for a constant ability.
    #[serde(skip_serializing_if = "is_default")]
    pub triggers: Vec<Trigger>,
    /// Who receives the ability, when the card gives it away.
    #[serde(skip_serializing_if = "is_default")]
    pub granted_to: Option<Target>,
    pub effects: Vec<Effect>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Trigger {
    Played,
    /// When played as an upgrade.
    Piloted,
    Attack,
    AttackEnds,
    Defense,
    Defeated,
    Deployed,
    Action,
    Bounty,
    Regroup,
    /// When you play some other card.
    YouPlay,
    /// Any other event.
    Reaction,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Keyword {
    Ambush,
    Bounty,
    Coordinate,
    Exploit,
    Fortify,
    Grit,
    Hidden,
    Overwhelm,
    Piloting,
    Plot,
    Raid,
    Restore,
    Saboteur,
    Sentinel,
    Shielded,
    Smuggle,
    Support,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Token {
    Advantage,
    BattleDroid,
    Beast,
    CloneTrooper,
    Credit,
    Experience,
    Force,
    Mandalorian,
    Shield,
    Spy,
    TieFighter,
    Weakness,
    XWing,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Effect {
    pub verb: Verb,
    /// The printed number, or the factor on `per`.
    #[serde(default = "one", skip_serializing_if = "is_one")]
    pub amount: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub per: Option<Measure>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub target: Target,
    /// Who carries it out, and so who makes its choices. `Any` is every player.
    #[serde(default = "you", skip_serializing_if = "is_you")]
    pub actor: Side,
    #[serde(default, skip_serializing_if = "is_default")]
    pub conditional: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub optional: bool,
    /// It is what the rest of the ability costs.
    #[serde(default, skip_serializing_if = "is_default")]
    pub payment: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub lasts: Option<Span>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub link: Option<Link>,
}

fn one() -> u8 {
    1
}

fn is_one(amount: &u8) -> bool {
    *amount == 1
}

fn you() -> Side {
    Side::Friendly
}

fn is_you(side: &Side) -> bool {
    *side == Side::Friendly
}

impl Effect {
    pub fn new(verb: Verb, amount: u8, target: Target) -> Self {
        Self {
            verb,
            amount,
            per: None,
            target,
            actor: you(),
            conditional: false,
            optional: false,
            payment: false,
            lasts: None,
            link: None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verb {
    Damage,
    IndirectDamage,
    /// Damage or tokens shared out are one amount, however many units take a part.
    DividedDamage,
    Heal,
    Prevent,
    Defeat,
    Capture,
    Rescue,
    ReturnToHand,
    ReturnToDeck,
    TakeControl,
    Exhaust,
    Ready,
    Attack,
    Give(Token),
    Create(Token),
    /// Power and HP, added.
    Stats(i8, i8),
    SetStat,
    Double,
    Gain(Keyword),
    GainTrait,
    CopyAbilities,
    LoseAbilities,
    StrikeFirst,
    /// Attacks in a way that the rules do not otherwise allow.
    Reach,
    Unpreventable,
    ExtraDamage,
    /// Cannot be attacked, defeated, captured and so on.
    Protect,
    /// Cannot attack, ready, be played and so on.
    Forbid,
    ForbidBaseAttack,
    Draw,
    Discard,
    Mill,
    Search,
    Look,
    Reveal,
    Shuffle,
    Play,
    Discount,
    Free,
    Tax,
    IgnoreAspects,
    Resource,
    Pay,
    UseForce,
    Disclose,
    Attach,
    Move,
    Deploy,
    Repeat,
    ExtraAction,
    Win,
    Lose,
    Choose,
    /// Picks `amount` of the options that follow.
    ChooseOption,
    /// Says where an upgrade may go.
    AttachOnly,
    /// Says when, how often or by whom it may be used.
    Limit,
}

/// What an amount grows with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Measure {
    Power,
    Hp,
    Cost,
    Damage,
    Resources,
    Cards,
    Count,
    /// All there is.
    All,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Span {
    Attack,
    Phase,
    /// It happens later: at the regroup phase, or when some card leaves play.
    Delayed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Link {
    /// Replaces the effect before it.
    Instead,
    /// One of the options of a `ChooseOption`.
    Option,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Target {
    #[serde(skip_serializing_if = "is_default")]
    pub noun: Noun,
    #[serde(skip_serializing_if = "is_default")]
    pub side: Side,
    #[serde(skip_serializing_if = "is_default")]
    pub count: Count,
    /// Where it is, if not in play.
    #[serde(skip_serializing_if = "is_default")]
    pub zone: Option<Noun>,
    /// The most cost, power or HP that it may have.
    #[serde(skip_serializing_if = "is_default")]
    pub at_most: Option<u8>,
    /// Traits, aspects or a name that it must have, in lower case.
    #[serde(skip_serializing_if = "is_default")]
    pub traits: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub keyword: Option<Keyword>,
    /// It must be in one arena.
    #[serde(skip_serializing_if = "is_default")]
    pub one_arena: bool,
    /// It must meet some other test: damaged, exhausted, sharing a trait.
    #[serde(skip_serializing_if = "is_default")]
    pub narrowed: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub opponent_picks: bool,
    /// It is an upgrade that must be a token.
    #[serde(skip_serializing_if = "is_default")]
    pub token: bool,
    /// It points back at something named before. Gone once the card is parsed.
    #[serde(skip)]
    pub(super) refers_back: bool,
}

impl Target {
    pub fn new(noun: Noun, side: Side) -> Self {
        Self {
            noun,
            side,
            ..Self::default()
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Noun {
    /// The card itself.
    #[default]
    This,
    /// What the upgrade is attached to.
    Attached,
    Unit,
    UnitOrBase,
    Base,
    Leader,
    Player,
    Upgrade,
    Event,
    Card,
    Resource,
    Token(Token),
    Hand,
    Deck,
    DiscardPile,
    Arena,
    Ability,
    Power,
    Hp,
    Cost,
    Damage,
    /// A name, trait, aspect or number.
    Property,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Side {
    #[default]
    Any,
    Friendly,
    Enemy,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Count {
    #[default]
    One,
    Several(u8),
    /// As many as the player likes.
    AnyNumber,
    Each,
}

impl Count {
    pub(super) fn of(number: u8) -> Self {
        if number == 1 {
            Self::One
        } else {
            Self::Several(number)
        }
    }
}
