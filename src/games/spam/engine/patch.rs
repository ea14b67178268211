//! What changed in the cards between two versions.

use std::collections::BTreeSet;

use itertools::{EitherOrBoth, Itertools};
use serde::Serialize;

use super::card::{Ability, Card, CardAction, Cost, Element, Rarity, Talent, Target};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct CardChanges {
    pub id: String,
    /// In the newer version, unless it was removed.
    pub number: u16,
    pub changes: Vec<Change>,
}

/// How many cards a patch touches.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Counts {
    pub new: usize,
    pub changed: usize,
    pub removed: usize,
}

impl Counts {
    pub fn of(cards: &[CardChanges]) -> Self {
        let count = |change: Change| {
            cards
                .iter()
                .filter(|card| card.changes.contains(&change))
                .count()
        };
        let (new, removed) = (count(Change::Added), count(Change::Removed));
        Self {
            new,
            changed: cards.len() - new - removed,
            removed,
        }
    }
}

impl CardChanges {
    pub fn goes_beyond_talents(&self) -> bool {
        let is_talent = |change: &Change| {
            matches!(
                change,
                Change::Talent { .. } | Change::TalentReworked { .. }
            )
        };
        !self.changes.iter().all(is_talent)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "what", rename_all = "snake_case")]
pub enum Change {
    Added,
    Removed,
    Name {
        from: String,
        to: String,
    },
    Element {
        from: Element,
        to: Element,
    },
    Rarity {
        from: Rarity,
        to: Rarity,
    },
    Hp {
        from: u16,
        to: u16,
    },
    Income {
        from: i16,
        to: i16,
    },
    Resistance {
        element: Element,
        from: i16,
        to: i16,
    },
    AbilityAdded {
        name: String,
    },
    AbilityRemoved {
        name: String,
    },
    Ability {
        name: String,
        change: PartChange,
    },
    ToxAdded {
        id: String,
        name: String,
        value: f64,
    },
    ToxRemoved {
        id: String,
        name: String,
        value: f64,
    },
    ToxText {
        id: String,
        name: String,
    },
    /// The same talent, with other numbers or text.
    TalentReworked {
        talent: Named,
        change: PartChange,
    },
    /// Another talent in a slot.
    Talent {
        slot: u8,
        from: Option<Named>,
        to: Option<Named>,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Named {
    pub id: String,
    pub name: String,
}

impl Named {
    fn of(talent: &Talent) -> Self {
        Self {
            id: talent.id.clone(),
            name: talent.name.clone(),
        }
    }
}

/// A change to an ability or a talent.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "what", rename_all = "snake_case")]
pub enum PartChange {
    Figure {
        figure: Figure,
        from: f64,
        to: f64,
    },
    Cost {
        from: Cost,
        to: Cost,
    },
    Target {
        from: Target,
        to: Target,
    },
    /// Whether it is now a choice between its actions.
    Choice {
        to: bool,
    },
    /// A Tox that applies to this cast alone.
    ActsAs {
        id: String,
        gained: bool,
    },
    /// An action that came, went or has other numbers.
    Action {
        from: Option<CardAction>,
        to: Option<CardAction>,
    },
    /// Nothing that we read from it changed, but its name or wording did.
    Text,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Figure {
    Cooldown,
    Accuracy,
    CritChance,
    CritMultiplier,
    Uses,
    Echo,
}

/// By rising number. Cards are told apart by id, and neither a new number nor new art is a change.
pub fn diff(old: &[Card], new: &[Card]) -> Vec<CardChanges> {
    let changed = pair_up(old, new, |old, new| old.id == new.id)
        .into_iter()
        .map(|pair| {
            let (card, changes) = match pair {
                EitherOrBoth::Left(old) => (old, vec![Change::Removed]),
                EitherOrBoth::Right(new) => (new, vec![Change::Added]),
                EitherOrBoth::Both(old, new) => (new, card_changes(old, new)),
            };
            CardChanges {
                id: card.id.clone(),
                number: card.number,
                changes,
            }
        });
    changed
        .filter(|card| !card.changes.is_empty())
        .sorted_by_key(|card| card.number)
        .collect()
}

fn differ<T: PartialEq + Clone>(from: &T, to: &T) -> Option<(T, T)> {
    (from != to).then(|| (from.clone(), to.clone()))
}

/// Pairs each old item with a new one that is `same`. The rest stand alone.
fn pair_up<T: Copy>(
    old: impl IntoIterator<Item = T>,
    new: impl IntoIterator<Item = T>,
    same: impl Fn(T, T) -> bool,
) -> Vec<EitherOrBoth<T>> {
    let mut unpaired: Vec<T> = new.into_iter().collect();
    let pair = |old: T| match unpaired.iter().position(|&new| same(old, new)) {
        Some(index) => EitherOrBoth::Both(old, unpaired.remove(index)),
        None => EitherOrBoth::Left(old),
    };
    let mut pairs: Vec<_> = old.into_iter().map(pair).collect();
    pairs.extend(unpaired.into_iter().map(EitherOrBoth::Right));
    pairs
}

fn card_changes(old: &Card, new: &Card) -> Vec<Change> {
    let mut changes = Vec::new();
    changes.extend(differ(&old.name, &new.name).map(|(from, to)| Change::Name { from, to }));
    changes
        .extend(differ(&old.element, &new.element).map(|(from, to)| Change::Element { from, to }));
    changes.extend(differ(&old.rarity, &new.rarity).map(|(from, to)| Change::Rarity { from, to }));
    changes.extend(differ(&old.hp, &new.hp).map(|(from, to)| Change::Hp { from, to }));
    changes.extend(differ(&old.income, &new.income).map(|(from, to)| Change::Income { from, to }));
    for (index, element) in Element::SIX.into_iter().enumerate() {
        changes.extend(
            differ(&old.resistances[index], &new.resistances[index])
                .map(|(from, to)| Change::Resistance { element, from, to }),
        );
    }
    for pair in pair_up(&old.abilities, &new.abilities, |old, new| old.id == new.id) {
        match pair {
            EitherOrBoth::Left(old) => changes.push(Change::AbilityRemoved {
                name: old.name.clone(),
            }),
            EitherOrBoth::Right(new) => changes.push(Change::AbilityAdded {
                name: new.name.clone(),
            }),
            EitherOrBoth::Both(old, new) => {
                changes.extend(ability_changes(old, new).into_iter().map(|change| {
                    Change::Ability {
                        name: new.name.clone(),
                        change,
                    }
                }))
            }
        }
    }
    for pair in pair_up(&old.tox, &new.tox, |old, new| {
        old.id == new.id && old.value == new.value
    }) {
        changes.extend(match pair {
            EitherOrBoth::Left(old) => Some(Change::ToxRemoved {
                id: old.id.clone(),
                name: old.name.clone(),
                value: old.value,
            }),
            EitherOrBoth::Right(new) => Some(Change::ToxAdded {
                id: new.id.clone(),
                name: new.name.clone(),
                value: new.value,
            }),
            EitherOrBoth::Both(old, new) => (old != new).then(|| Change::ToxText {
                id: new.id.clone(),
                name: new.name.clone(),
            }),
        });
    }
    let slots: BTreeSet<u8> = old
        .talents
        .iter()
        .chain(&new.talents)
        .map(|talent| talent.slot)
        .collect();
    for slot in slots
        .into_iter()
        .filter(|&slot| old.talent(slot) != new.talent(slot))
    {
        match (old.talent(slot), new.talent(slot)) {
            (Some(old), Some(new)) if old.id == new.id => {
                let mut reworked = action_changes(&old.actions, &new.actions);
                if reworked.is_empty() {
                    reworked.push(PartChange::Text);
                }
                changes.extend(reworked.into_iter().map(|change| Change::TalentReworked {
                    talent: Named::of(new),
                    change,
                }));
            }
            (old, new) => changes.push(Change::Talent {
                slot,
                from: old.map(Named::of),
                to: new.map(Named::of),
            }),
        }
    }
    changes
}

fn ability_changes(old: &Ability, new: &Ability) -> Vec<PartChange> {
    let figures = |ability: &Ability| {
        [
            (Figure::Cooldown, ability.cooldown.into()),
            (Figure::Accuracy, ability.accuracy),
            (Figure::CritChance, ability.crit_chance),
            (Figure::CritMultiplier, ability.crit_multiplier),
            (Figure::Uses, ability.uses.into()),
            (Figure::Echo, ability.echo),
        ]
    };
    let changed = figures(old)
        .into_iter()
        .zip(figures(new))
        .filter(|(old, new)| old != new);
    let mut changes: Vec<_> = changed
        .map(|((figure, from), (_, to))| PartChange::Figure { figure, from, to })
        .collect();
    changes.extend(differ(&old.cost, &new.cost).map(|(from, to)| PartChange::Cost { from, to }));
    changes
        .extend(differ(&old.target, &new.target).map(|(from, to)| PartChange::Target { from, to }));

    let is_choice = |ability: &Ability| ability.actions.iter().any(|action| action.option > 0);
    changes
        .extend(differ(&is_choice(old), &is_choice(new)).map(|(_, to)| PartChange::Choice { to }));
    for (one, other, gained) in [(old, new, false), (new, old, true)] {
        let own = one.acts_as.iter().filter(|id| !other.acts_as.contains(id));
        changes.extend(own.map(|id| PartChange::ActsAs {
            id: id.clone(),
            gained,
        }));
    }
    changes.extend(action_changes(&old.actions, &new.actions));
    if changes.is_empty() && (old.text_hash, &old.name) != (new.text_hash, &new.name) {
        changes.push(PartChange::Text);
    }
    changes
}

fn action_changes(old: &[CardAction], new: &[CardAction]) -> Vec<PartChange> {
    let alike = |old: CardAction, new: CardAction| {
        CardAction {
            option: new.option,
            ..old
        } == new
    };
    let unmatched = pair_up(old.iter().copied(), new.iter().copied(), alike)
        .into_iter()
        .filter(|pair| !pair.is_both());
    let (gone, come): (Vec<_>, Vec<_>) = unmatched.map(EitherOrBoth::left_and_right).unzip();
    let but_for_numbers = |old: CardAction, new: CardAction| {
        alike(
            CardAction {
                min: new.min,
                max: new.max,
                ..old
            },
            new,
        )
    };
    let pairs = pair_up(
        gone.into_iter().flatten(),
        come.into_iter().flatten(),
        but_for_numbers,
    );
    pairs
        .into_iter()
        .map(EitherOrBoth::left_and_right)
        .map(|(from, to)| PartChange::Action { from, to })
        .collect()
}
