//! The aspect penalty, and the leaders and bases that waive it.

use serde::Serialize;

use super::ability::Waiver;
use super::{Aspect, Card};

/// What becomes of the icons on a card that its deck's leaders and base do not supply.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Penalty {
    pub paid: Vec<Aspect>,
    /// How many each leader or base waives.
    pub waived: Vec<(usize, WaivedBy)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum WaivedBy {
    Leader,
    /// The leader's action, which has its own cost.
    Action,
    /// Once a game.
    EpicAction,
}

impl Penalty {
    pub fn of<'a>(card: &Card, suppliers: impl IntoIterator<Item = &'a Card>) -> Self {
        let mut penalty = Self {
            paid: card.aspects.clone(),
            waived: Vec::new(),
        };
        let mut waivers = Vec::new();
        for supplier in suppliers {
            for icon in &supplier.aspects {
                if let Some(at) = penalty.paid.iter().position(|own| own == icon) {
                    penalty.paid.remove(at);
                }
            }
            waivers.extend(supplier.rules.waiver.as_deref());
        }
        for waiver in waivers.into_iter().filter(|waiver| covers(waiver, card)) {
            penalty.waive(waiver);
        }
        penalty
    }

    fn waive(&mut self, waiver: &Waiver) {
        let mut icons = 0;
        self.paid.retain(|&icon| {
            let named = waiver.icons.iter().any(|name| is_called(icon, name));
            let waived = (named || waiver.icons.is_empty())
                && waiver.at_most.is_none_or(|most| icons < usize::from(most));
            icons += usize::from(waived);
            !waived
        });
        let by = match (waiver.epic, waiver.action) {
            (true, _) => WaivedBy::EpicAction,
            (false, true) => WaivedBy::Action,
            (false, false) => WaivedBy::Leader,
        };
        self.waived.extend((icons > 0).then_some((icons, by)));
    }

    /// The icons left to pay on the base that suits the card. A base supplies one colour, never a side.
    pub fn on_best_base(&self) -> usize {
        let is_colour = |icon: &Aspect| !matches!(icon, Aspect::Heroism | Aspect::Villainy);
        self.paid.len() - usize::from(self.paid.iter().any(is_colour))
    }
}

/// Aspects and types are named in rules text as they are in the code.
fn is_called(thing: impl std::fmt::Debug, word: &str) -> bool {
    format!("{thing:?}").eq_ignore_ascii_case(word)
}

fn covers(waiver: &Waiver, card: &Card) -> bool {
    let is = |word: &String| {
        is_called(card.kind, word)
            || card.aspects.iter().any(|&icon| is_called(icon, word))
            || card.traits.iter().any(|own| own.eq_ignore_ascii_case(word))
    };
    let has = |keyword| card.rules.keywords.iter().any(|&(own, _)| own == keyword);
    waiver.needs.iter().all(is) && !waiver.bars.iter().any(is) && waiver.keyword.is_none_or(has)
}
