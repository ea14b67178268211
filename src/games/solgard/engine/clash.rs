//! A Guild Clash, from its orders to the last attack.

use std::cmp::Reverse;
use std::collections::HashSet;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{
    Basis, Buff, ClashRules, Defence, Goal, HUNDRED, Player, Rules, TeamPower, closest, safest,
};

/// A member who takes part.
pub struct Entrant {
    pub id: i64,
    pub name: String,
    pub player: Player,
}

/// Which of each member's teams attack.
#[derive(Clone, Copy)]
pub struct Selection {
    pub attacks: usize,
    pub estimate_later_teams: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AttackTeam {
    pub member: i64,
    /// Its place among the member's teams, from 1.
    pub number: usize,
    pub strength: TeamPower,
    /// Never stored, so that erasing a member erases it. None for someone who has left.
    #[serde(skip)]
    pub name: Option<String>,
}

/// Teams and defences are given by their positions in the clash.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fight {
    pub team: usize,
    pub defence: usize,
    pub won: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Order {
    attacker: Option<usize>,
    backup: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clash {
    pub goal: Goal,
    pub teams: Vec<AttackTeam>,
    pub defences: Vec<Defence>,
    /// One for each defence. A beaten defence's is empty.
    orders: Vec<Order>,
    /// Oldest first.
    pub fights: Vec<Fight>,
    pub members_without_team: usize,
    /// No other choice of defences scores more.
    pub exhaustive: bool,
}

impl Clash {
    pub fn plan(
        rules: &Rules,
        guild_buffs: &[Buff],
        entrants: &[Entrant],
        selection: Selection,
        goal: Goal,
        defences: Vec<Defence>,
    ) -> Self {
        let by_member = (entrants.iter())
            .map(|entrant| entrant.teams(rules, guild_buffs, selection))
            .collect_vec();
        let teams = by_member.concat();
        let powers = teams.iter().map(|team| team.strength.power).collect_vec();
        let (attacks, exhaustive) = match goal {
            Goal::Safest => safest(&rules.clash, &powers, &defences),
            Goal::Closest => {
                let defences = defences.iter().map(|defence| defence.power).collect_vec();
                (closest(&powers, &defences), true)
            }
        };
        let mut orders = vec![Order::default(); defences.len()];
        for attack in attacks {
            orders[attack.defence].attacker = Some(attack.team);
        }
        let mut clash = Self {
            goal,
            teams,
            defences,
            orders,
            fights: Vec::new(),
            members_without_team: by_member.iter().filter(|teams| teams.is_empty()).count(),
            exhaustive,
        };
        clash.use_spare_teams();
        clash
    }

    /// Gives the teams their members' names. The orders of a member who has left go to others.
    pub fn name_members(&mut self, name: impl Fn(i64) -> Option<String>) {
        for team in &mut self.teams {
            team.name = name(team.member);
        }
        let is_present = |&team: &usize| self.teams[team].name.is_some();
        for order in &mut self.orders {
            order.backup = order.backup.filter(is_present);
            order.attacker = order.attacker.filter(is_present);
        }
        self.use_spare_teams();
    }

    /// Each attack still to make, as a team and a defence, in the order of the defences.
    pub fn attacks(&self) -> impl Iterator<Item = (usize, usize)> {
        (self.orders.iter().enumerate())
            .filter_map(|(defence, order)| Some((order.attacker?, defence)))
    }

    /// Each back-up, as a team and a defence, the closest fight first.
    pub fn backups(&self) -> impl Iterator<Item = (usize, usize)> {
        (self.closest_fights().into_iter())
            .filter_map(|defence| Some((self.orders[defence].backup?, defence)))
    }

    pub fn attacker(&self, defence: usize) -> Option<usize> {
        self.orders.get(defence)?.attacker
    }

    pub fn unattacked(&self) -> impl Iterator<Item = usize> {
        (0..self.defences.len())
            .filter(|&defence| self.attacker(defence).is_none() && !self.is_beaten(defence))
    }

    /// The team's power less the defence's, as it was before any damage.
    pub fn gap(&self, team: usize, defence: usize) -> i64 {
        self.teams[team].strength.power.cast_signed() - self.defences[defence].power.cast_signed()
    }

    /// The gap as a share of the defence.
    pub fn lead(&self, team: usize, defence: usize) -> f64 {
        self.gap(team, defence) as f64 / self.defences[defence].power as f64
    }

    /// Among the attacks that are not uphill.
    pub fn smallest_lead(&self) -> Option<f64> {
        let leads = self
            .attacks()
            .map(|(team, defence)| self.lead(team, defence));
        leads.filter(|&lead| lead >= 0.0).min_by(f64::total_cmp)
    }

    pub fn uphill(&self) -> usize {
        self.attacks()
            .filter(|&(team, defence)| self.gap(team, defence) < 0)
            .count()
    }

    pub fn is_beaten(&self, defence: usize) -> bool {
        self.fights
            .iter()
            .any(|fight| fight.defence == defence && fight.won)
    }

    pub fn is_damaged(&self, defence: usize) -> bool {
        self.fights
            .iter()
            .any(|fight| fight.defence == defence && !fight.won)
    }

    pub fn beaten(&self) -> usize {
        self.fights.iter().filter(|fight| fight.won).count()
    }

    pub fn fight_of(&self, team: usize) -> Option<Fight> {
        self.fights.iter().copied().find(|fight| fight.team == team)
    }

    /// Spends the team. False, with nothing changed, unless this attack is among the orders.
    ///
    /// A defence that survives goes to the best team left: its back-up if that is as strong as it, else the strongest.
    pub fn record(&mut self, fight: Fight) -> bool {
        if self.attacker(fight.defence) != Some(fight.team) {
            return false;
        }
        self.fights.push(fight);
        let backup = std::mem::take(&mut self.orders[fight.defence]).backup;
        if !fight.won {
            self.orders[fight.defence].attacker =
                backup.filter(|&team| self.gap(team, fight.defence) >= 0);
        }
        self.use_spare_teams();
        true
    }

    /// Takes back a result. False, with nothing changed, unless it is the last on its defence.
    pub fn take_back(&mut self, team: usize, defence: usize) -> bool {
        let last = self
            .fights
            .iter()
            .rposition(|fight| fight.defence == defence);
        let Some(last) = last.filter(|&last| self.fights[last].team == team) else {
            return false;
        };
        self.fights.remove(last);
        let order = &mut self.orders[defence];
        order.backup = order.attacker.replace(team);
        self.use_spare_teams();
        true
    }

    /// Each member who is still there, with those who have most to do first.
    pub fn attacks_left(&self) -> Vec<AttacksLeft<'_>> {
        let spent: HashSet<usize> = self.fights.iter().map(|fight| fight.team).collect();
        let ordered: HashSet<usize> = self.attacks().map(|(team, _)| team).collect();
        let members = (0..self.teams.len()).into_group_map_by(|&team| self.teams[team].member);
        let rows = members.into_values().filter_map(|teams| {
            Some(AttacksLeft {
                member: self.teams[teams[0]].name.as_deref()?,
                attacks_left: teams.iter().filter(|team| !spent.contains(team)).count(),
                ordered: teams.iter().filter(|team| ordered.contains(team)).count(),
            })
        });
        rows.sorted_by_key(|row| (Reverse((row.ordered, row.attacks_left)), row.member))
            .collect()
    }

    /// The defences under attack, the smallest lead first.
    fn closest_fights(&self) -> Vec<usize> {
        let leads = self
            .attacks()
            .map(|(team, defence)| (self.lead(team, defence), defence));
        leads
            .sorted_by(|a, b| a.0.total_cmp(&b.0))
            .map(|(_, defence)| defence)
            .collect()
    }

    /// The strongest teams with no attack take the defences that have no attacker, then back up the closest fights.
    fn use_spare_teams(&mut self) {
        let busy: HashSet<usize> = (self.fights.iter().map(|fight| fight.team))
            .chain(self.attacks().map(|(team, _)| team))
            .collect();
        let mut spare = (0..self.teams.len())
            .filter(|team| !busy.contains(team) && self.teams[*team].name.is_some())
            .sorted_by_key(|&team| Reverse(self.teams[team].strength.power));
        for defence in self.unattacked().collect_vec() {
            let Some(team) = spare.next() else { break };
            for order in &mut self.orders {
                order.backup.take_if(|backup| *backup == team);
            }
            self.orders[defence].attacker = Some(team);
        }
        let named: HashSet<usize> = self
            .orders
            .iter()
            .filter_map(|order| order.backup)
            .collect();
        let mut unnamed = spare.filter(|team| !named.contains(team));
        for defence in self.closest_fights() {
            let order = &mut self.orders[defence];
            order.backup = order.backup.or_else(|| unnamed.next());
        }
    }

    /// The orders and results that concern the teams chosen.
    pub fn report(&self, is_chosen: impl Fn(&AttackTeam) -> bool) -> ClashReport<'_> {
        let pairing = |(team, defence): (usize, usize), won: Option<bool>| {
            let own = &self.teams[team];
            is_chosen(own).then(|| Pairing {
                team: NamedTeam {
                    member: own.name.as_deref(),
                    number: own.number,
                    strength: own.strength,
                },
                defence: &self.defences[defence],
                gap: self.gap(team, defence),
                lead: self.lead(team, defence),
                uphill: self.gap(team, defence) < 0,
                won,
            })
        };
        let attacks = self
            .attacks()
            .filter_map(|attack| pairing(attack, None))
            .collect_vec();
        let uphill = attacks.iter().filter(|attack| attack.uphill).count();
        ClashReport {
            goal: self.goal,
            backups: self
                .backups()
                .filter_map(|backup| pairing(backup, None))
                .collect(),
            fights: (self.fights.iter())
                .filter_map(|fight| pairing((fight.team, fight.defence), Some(fight.won)))
                .collect(),
            unattacked: self
                .unattacked()
                .map(|defence| &self.defences[defence])
                .collect(),
            matched: attacks.len() - uphill,
            uphill,
            total_gap: attacks.iter().map(|attack| attack.gap.abs()).sum(),
            smallest_lead: self.smallest_lead(),
            beaten: self.beaten(),
            attacks,
        }
    }
}

impl Entrant {
    fn teams(&self, rules: &Rules, guild_buffs: &[Buff], selection: Selection) -> Vec<AttackTeam> {
        let mut teams = self.player.teams(rules, guild_buffs, selection.attacks);
        if selection.estimate_later_teams {
            let known = teams.iter().map(|team| team.power).collect_vec();
            let later = estimate_later_teams(&rules.clash, &known).into_iter();
            teams.extend(later.map(|power| TeamPower {
                power,
                basis: Basis::Estimated,
            }));
        }
        let team = |(strength, number)| AttackTeam {
            member: self.id,
            number,
            strength,
            name: Some(self.name.clone()),
        };
        teams
            .into_iter()
            .zip(1..=selection.attacks)
            .map(team)
            .collect()
    }
}

#[derive(Serialize)]
pub struct AttacksLeft<'a> {
    pub member: &'a str,
    /// Teams not yet spent.
    pub attacks_left: usize,
    /// Those of them that have an attack to make.
    pub ordered: usize,
}

#[derive(Serialize)]
pub struct ClashReport<'a> {
    goal: Goal,
    attacks: Vec<Pairing<'a>>,
    backups: Vec<Pairing<'a>>,
    fights: Vec<Pairing<'a>>,
    unattacked: Vec<&'a Defence>,
    matched: usize,
    uphill: usize,
    total_gap: i64,
    smallest_lead: Option<f64>,
    beaten: usize,
}

#[derive(Serialize)]
struct Pairing<'a> {
    team: NamedTeam<'a>,
    defence: &'a Defence,
    gap: i64,
    lead: f64,
    uphill: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    won: Option<bool>,
}

#[derive(Serialize)]
struct NamedTeam<'a> {
    member: Option<&'a str>,
    number: usize,
    #[serde(flatten)]
    strength: TeamPower,
}

/// Typical powers of the teams after those known, which are given strongest first and must reach the third.
pub fn estimate_later_teams(rules: &ClashRules, known: &[u64]) -> Vec<u64> {
    let (Some(anchor), Some(&weakest)) =
        (known.get(rules.known_teams.wrapping_sub(1)), known.last())
    else {
        return Vec::new();
    };
    let later = rules
        .later_teams
        .iter()
        .skip(known.len() - rules.known_teams);
    later
        .map(|percent| (anchor * percent / HUNDRED).min(weakest))
        .collect()
}
