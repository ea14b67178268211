//! Bear Trap: the bear never strikes back, so only damage skills count.

use super::{Held, Player};
use crate::games::wos::engine::{Candidate, Formation, Model, Profile, Tally, settled};

/// What the common damage skills give at level 1. A skill worth less would only take a better one's seat.
const LEAST_WORTH: f64 = 1.05;

#[derive(Clone, Copy, Debug)]
pub struct BearPick<'a> {
    pub held: Held<'a>,
    /// On the rally's damage, as its first joiner.
    pub multiplier: f64,
}

/// The heroes that each player could send first, best first.
///
/// A player with none should send no hero: a useless skill of a high level would push out a useful one.
pub fn bear_picks<'a>(
    players: &[Player<'a>],
    formation: &Formation<'a>,
    profile: Profile,
) -> Vec<Vec<BearPick<'a>>> {
    let model = Model {
        profile,
        procs: None,
        damage_only: true,
    };
    let leaders = model.tally(formation);
    let rate = |&held: &Held<'a>| {
        let bonuses = Candidate::new(held.hero, held.level, model, formation.ratio).bonuses;
        BearPick {
            held,
            multiplier: leaders.multiplier(&bonuses),
        }
    };
    let alone = Tally::new(formation.ratio);
    let helps = |held: &&Held<'a>| {
        let bonuses = Candidate::new(held.hero, held.level, model, formation.ratio).bonuses;
        settled(alone.multiplier(&bonuses)) >= LEAST_WORTH
    };
    let picks = |player: &Player<'a>| {
        let mut picks: Vec<_> = player.heroes.iter().filter(helps).map(rate).collect();

        // Among equals the older hero goes, as the newer may be wanted as a leader.
        let doubt = |pick: &BearPick| (pick.held.estimated, pick.held.hero.generation);
        picks.sort_by(|a, b| {
            settled(b.multiplier)
                .total_cmp(&settled(a.multiplier))
                .then(doubt(a).cmp(&doubt(b)))
        });
        picks
    };
    players.iter().map(picks).collect()
}
