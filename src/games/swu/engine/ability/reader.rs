//! Builds a card's abilities from the steps of its sentences, and settles what pronouns mean.

use super::effect::{Ability, Count, Effect, Link, Noun, Side, Target, Verb};
use super::frame::Frame;
use super::sentence::Step;

/// The power and HP of the usual token unit, for a pronoun that points at one.
const TOKEN_SIZE: u8 = 2;

#[derive(Default)]
pub struct Reader {
    abilities: Vec<Ability>,
    /// Everything named so far, the latest last.
    named: Vec<Target>,
    /// What covers the rest of the line: Coordinate, or the terms of a grant.
    frame: Frame,
    granted_to: Option<Target>,
    /// The lines that follow are the options of a choice.
    listing: bool,
    /// Where the effects of the sentence before begin.
    previous: usize,
}

impl Reader {
    pub fn start_line(&mut self) {
        (self.frame, self.granted_to) = (Frame::default(), None);
        if !self.listing {
            self.open(Ability::default());
        }
    }

    pub fn finish(mut self) -> Vec<Ability> {
        self.abilities.retain(|ability| !ability.effects.is_empty());
        self.abilities
    }

    fn open(&mut self, ability: Ability) {
        self.abilities.push(ability);
        (self.listing, self.previous) = (false, 0);
    }

    fn effects(&mut self) -> &mut Vec<Effect> {
        if self.abilities.is_empty() {
            self.abilities.push(Ability::default());
        }
        let last = self.abilities.len() - 1;
        &mut self.abilities[last].effects
    }

    pub fn read(&mut self, steps: Vec<Step>) {
        let (mut start, mut inherited) = (self.effects().len(), false);
        for step in steps {
            match step {
                Step::Open(triggers) => {
                    self.open(Ability {
                        triggers,
                        granted_to: self.granted_to.clone(),
                        effects: Vec::new(),
                    });
                    self.named = vec![Target::new(Noun::This, Side::Friendly)];
                    start = 0;
                }
                Step::Grant(receiver, frame) => {
                    self.granted_to = Some(self.resolve(receiver));
                    self.frame = frame;
                    self.open(Ability {
                        granted_to: self.granted_to.clone(),
                        ..Ability::default()
                    });
                    start = 0;
                }
                Step::Mention(named) if !named.refers_back => self.remember(&named),
                Step::Mention(_) => {}
                Step::Coordinate => self.frame.conditional = true,
                Step::Paid => {
                    let previous = self.previous;
                    for price in self.effects().iter_mut().skip(previous) {
                        price.payment = true;
                        inherited |= price.conditional;
                    }
                }
                Step::Do(effect) => {
                    for target in self.all_meant(&effect.target) {
                        self.add(
                            Effect {
                                target,
                                ..effect.clone()
                            },
                            inherited,
                        );
                    }
                }
            }
        }
        self.previous = start;
    }

    /// "Those units", after a choice of several different ones, is each of them.
    fn all_meant(&mut self, target: &Target) -> Vec<Target> {
        let chosen = self
            .effects()
            .iter()
            .filter(|effect| effect.verb == Verb::Choose && effect.target.noun == target.noun);
        let chosen: Vec<Target> = chosen.map(|effect| effect.target.clone()).collect();
        if target.refers_back && target.count == Count::Each && chosen.len() > 1 {
            chosen
        } else {
            vec![target.clone()]
        }
    }

    fn add(&mut self, mut effect: Effect, inherited: bool) {
        let pointed_back = effect.target.refers_back;
        let before = self.effects().last().cloned();
        effect.target = match &before {
            Some(before) if pointed_back && effect.target.noun == Noun::This => {
                before.target.clone()
            }
            _ => self.resolve(effect.target),
        };
        // A card that has been played is no longer where it was found.
        let played = |other: &Effect| other.verb == Verb::Play && other.target == effect.target;
        let leaves_play = effect.verb == Verb::ReturnToHand && effect.link.is_none();
        if pointed_back && leaves_play && self.effects().iter().any(played) {
            effect.target.zone = None;
        }
        // What is done to "it" happens only if the effect that chose it does.
        let depends = |before: &Effect| {
            before.conditional && before.target == effect.target && before.target.noun != Noun::This
        };
        effect.conditional |= self.frame.conditional
            || inherited
            || (pointed_back && before.as_ref().is_some_and(depends));
        let picked_player = |before: &Effect| {
            before.verb == Verb::Choose
                && before.target.noun == Noun::Player
                && before.target.side == Side::Any
        };
        if effect.verb == Verb::Draw && before.as_ref().is_some_and(picked_player) {
            // Told to choose a player to draw, you choose yourself.
            effect.actor = Side::Friendly;
        }
        if effect.actor != Side::Friendly && !pointed_back && effect.target.noun != Noun::This {
            effect.target.opponent_picks = effect.target.noun != Noun::Player;
            if effect.actor == Side::Any && effect.target.side == Side::Enemy {
                effect.target.side = Side::Any;
            }
        }
        if effect.actor == Side::Enemy && effect.verb == Verb::Choose && pointed_back {
            (effect.target.opponent_picks, effect.target.count) = (true, Count::One);
        }
        if self.listing {
            effect.link = Some(Link::Option);
        }
        self.listing |= effect.verb == Verb::ChooseOption;
        match effect.verb {
            Verb::Create(_) => {
                let count = Count::of(effect.amount);
                self.remember(&Target {
                    count,
                    at_most: Some(TOKEN_SIZE),
                    ..Target::new(Noun::Unit, effect.actor)
                });
            }
            // What attacks for you or is played by you is yours, though the card does not say so.
            Verb::Attack | Verb::Play
                if effect.actor == Side::Friendly && effect.target.side == Side::Any =>
            {
                effect.target.side = Side::Friendly;
                self.remember(&effect.target);
            }
            Verb::UseForce | Verb::Limit => {}
            _ => self.remember(&effect.target),
        }
        self.effects().push(effect);
    }

    fn remember(&mut self, named: &Target) {
        let is_card = !matches!(
            named.noun,
            Noun::Arena
                | Noun::Property
                | Noun::Power
                | Noun::Hp
                | Noun::Cost
                | Noun::Damage
                | Noun::Ability
        );
        if is_card {
            self.named.push(named.clone());
        }
    }

    /// "It" is the latest card named; "that unit" is the latest unit that is not this card.
    fn resolve(&self, mut target: Target) -> Target {
        if !std::mem::take(&mut target.refers_back) {
            return target;
        }
        let fits = |named: &&Target| {
            let same_side = target.side == Side::Any || named.side == target.side;
            let same_place = target.zone != Some(Noun::Deck) || named.zone.is_some();
            same_side
                && same_place
                && match target.noun {
                    Noun::Card => !matches!(named.noun, Noun::Player | Noun::Hand | Noun::Deck),
                    Noun::Unit | Noun::Upgrade => {
                        named.noun == target.noun
                            || matches!(named.noun, Noun::Attached | Noun::UnitOrBase | Noun::Card)
                    }
                    noun => named.noun == noun,
                }
        };
        let latest = || self.named.iter().rev().filter(fits);
        let same_noun =
            latest().find(|named| named.noun == target.noun && target.noun != Noun::Card);
        let hand = self
            .named
            .last()
            .filter(|named| named.noun == Noun::Hand && target.noun == Noun::Card);
        let in_hand = hand.map(|hand| Target {
            zone: Some(Noun::Hand),
            ..Target::new(Noun::Card, hand.side)
        });
        let mut meant = match in_hand.as_ref().or(same_noun).or_else(|| latest().next()) {
            Some(named) => named.clone(),
            None if target.noun == Noun::Card && target.zone != Some(Noun::Deck) => {
                Target::new(Noun::This, Side::Friendly)
            }
            None => target.clone(),
        };
        meant.zone = target.zone.or(meant.zone);
        match target.count {
            Count::Several(number) => meant.count = Count::of(number),
            Count::AnyNumber => meant.count = Count::AnyNumber,
            Count::One | Count::Each => {}
        }
        meant
    }
}
