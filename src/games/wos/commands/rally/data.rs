//! What `--json` gives for rallies and plans.

use serde::Serialize;

use super::orders::Orders;
use crate::games::wos::commands::marches::{self, NamedMarch};
use crate::games::wos::engine::advice::Method;
use crate::games::wos::engine::rally::{Held, March, Phase, Risk, Upgrade};
use crate::games::wos::engine::{Hero, Mode, Pack, Profile, Ratio, TroopLevel};
use crate::games::wos::store::rally::SavedRally;
use crate::games::wos::{format, input};

#[derive(Serialize)]
pub struct RallyData<'a> {
    name: &'a str,
    captain: Option<&'a str>,
    leaders: Vec<&'a str>,
    ratio: Option<Ratio>,
    widgets: Vec<u8>,
    mode: Mode,
    pinned_heroes: Vec<&'a Hero>,
    least_troops: Option<TroopLevel>,
}

impl<'a> RallyData<'a> {
    pub fn new(
        pack: &'a Pack,
        SavedRally {
            name,
            captain,
            setup,
            ..
        }: &'a SavedRally,
    ) -> Self {
        let formation = input::rally::read(pack, setup);
        let leaders = formation.iter().flat_map(|formation| &formation.leaders);
        Self {
            name,
            captain: captain.as_ref().map(|captain| captain.name.as_str()),
            leaders: setup.leaders.split(',').collect(),
            ratio: formation.as_ref().map(|formation| formation.ratio),
            widgets: leaders.map(|leader| leader.widget).collect(),
            mode: setup.mode,
            pinned_heroes: input::rally::pinned_heroes(pack, setup),
            least_troops: setup.least_troops,
        }
    }
}

/// What some joiners multiply a rally by, as planned and if they all sent the usual hero at the same levels.
#[derive(Clone, Copy)]
pub struct Worth {
    pub planned: f64,
    pub usual: f64,
}

impl Worth {
    /// By a slot model, or else by the formula.
    pub fn new<'a>(
        pack: &'a Pack,
        phase: &Phase<'a>,
        joiners: &[March<'a>],
        profile: Option<Profile>,
    ) -> Self {
        let multiplier = |instead: Option<&'a Hero>| {
            let held = joiners.iter().map(|march| Held {
                hero: instead.unwrap_or(march.held.hero),
                ..march.held
            });
            match profile {
                Some(profile) => phase.slot_multiplier(profile.into(), held),
                None => phase.strength(held),
            }
        };
        Self {
            planned: multiplier(None),
            usual: multiplier(pack.hero(format::USUAL_JOINER)),
        }
    }

    /// Of each marching rally's first phase.
    pub fn of_plan(orders: &Orders, profile: Option<Profile>) -> Vec<Self> {
        let worth = |index: usize| {
            Self::new(
                &orders.snapshot.pack,
                &orders.planner.rallies[index].first,
                &orders.teams[index].joiners,
                profile,
            )
        };
        orders.marching().into_iter().map(worth).collect()
    }

    /// The geometric mean over the rallies, where 0.2 is a fifth stronger than with the usual hero.
    pub fn gain(rallies: &[Self]) -> Option<f64> {
        let product: f64 = rallies
            .iter()
            .map(|worth| worth.planned / worth.usual)
            .product();
        (!rallies.is_empty()).then(|| product.powf(1.0 / rallies.len() as f64) - 1.0)
    }
}

#[derive(Serialize)]
struct PhaseData<'a> {
    #[serde(flatten)]
    rally: RallyData<'a>,
    /// These two are the slot model's, and `strength` is the formula's.
    multiplier: f64,
    all_jessie: f64,
    strength: f64,
    joiners: Vec<NamedMarch<'a>>,
    recommended: &'a [&'a Hero],
    missing: Vec<&'a Hero>,
}

#[derive(Serialize)]
struct TeamData<'a> {
    #[serde(flatten)]
    first: PhaseData<'a>,
    later: Vec<PhaseData<'a>>,
    reserves: Vec<NamedMarch<'a>>,
    pinned_members: Vec<&'a str>,
    risk: Option<RiskData<'a>>,
}

#[derive(Serialize)]
struct RiskData<'a> {
    joiner: NamedMarch<'a>,
    by: Vec<NamedMarch<'a>>,
}

#[derive(Serialize)]
struct UpgradeData<'a> {
    rally: &'a str,
    hero: &'a Hero,
    member: Option<&'a str>,
    level: Option<u8>,
    gain: f64,
}

#[derive(Serialize)]
pub struct PlanData<'a> {
    roster: &'a str,
    event: Option<&'a str>,
    published: bool,
    marches: u8,
    method: Method,
    /// The slot model behind `product`, `gain` and each rally's `multiplier`.
    model: Profile,
    stale: bool,
    product: f64,
    gain: Option<f64>,
    strength_gain: Option<f64>,
    rallies: Vec<TeamData<'a>>,
    upgrade: Option<UpgradeData<'a>>,
    absent: Vec<&'a str>,
    off: Vec<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub proven: Option<bool>,
}

impl<'a> PlanData<'a> {
    pub fn new(orders: &'a Orders<'a>) -> Self {
        let (snapshot, plan) = (orders.snapshot, orders.plan);
        let model = plan.method.profile().unwrap_or_default();
        let (worths, risks) = (
            Worth::of_plan(orders, Some(model)),
            orders.planner.risks(&orders.teams),
        );
        let upgrade = |upgrade: Upgrade<'a>| UpgradeData {
            rally: &orders.rally(upgrade.rally).name,
            hero: upgrade.hero,
            member: upgrade
                .holder
                .map(|march| orders.members[march.player].name.as_str()),
            level: upgrade.holder.map(|march| march.held.level),
            gain: upgrade.gain,
        };
        let team = |index: usize| team(orders, index, model, risks[index].as_ref());
        Self {
            roster: &snapshot.subject.roster.name,
            event: snapshot
                .subject
                .event
                .as_ref()
                .map(|event| event.name.as_str()),
            published: plan.published,
            marches: plan.marches,
            method: plan.method,
            model,
            stale: orders.is_stale(),
            product: worths.iter().map(|worth| worth.planned).product(),
            gain: Worth::gain(&worths),
            strength_gain: Worth::gain(&Worth::of_plan(orders, None)),
            rallies: orders.marching().into_iter().map(team).collect(),
            upgrade: orders.planner.best_upgrade(&orders.teams).map(upgrade),
            absent: orders
                .absent()
                .into_iter()
                .map(|member| member.name.as_str())
                .collect(),
            off: orders
                .off()
                .into_iter()
                .map(|rally| rally.name.as_str())
                .collect(),
            proven: None,
        }
    }
}

fn team<'a>(
    orders: &'a Orders<'a>,
    index: usize,
    model: Profile,
    risk: Option<&Risk<'a>>,
) -> TeamData<'a> {
    let (pack, members) = (&orders.snapshot.pack, orders.members);
    let (rally, team) = (&orders.planner.rallies[index], &orders.teams[index]);
    let name = |player: usize| members[player].name.as_str();
    let named = |list: &[March<'a>]| {
        list.iter()
            .map(|&march| marches::named(members, march))
            .collect::<Vec<_>>()
    };
    let phases = itertools::izip!(&orders.sources[index].phases, rally.phases(), team.phases());
    let mut later: Vec<_> = phases
        .map(|(source, phase, joiners)| {
            let worth = Worth::new(pack, phase, joiners, Some(model));
            PhaseData {
                rally: RallyData {
                    captain: source.captain.map(name),
                    ..RallyData::new(pack, source.rally)
                },
                multiplier: worth.planned,
                all_jessie: worth.usual,
                strength: phase.strength(joiners.iter().map(|march| march.held)),
                joiners: named(joiners),
                recommended: &phase.recommended,
                missing: phase.missing(joiners),
            }
        })
        .collect();
    TeamData {
        first: later.remove(0),
        later,
        reserves: named(&team.reserves),
        pinned_members: rally.pinned.iter().copied().map(name).collect(),
        risk: risk.map(|risk| RiskData {
            joiner: marches::named(members, risk.joiner),
            by: named(&risk.by),
        }),
    }
}
