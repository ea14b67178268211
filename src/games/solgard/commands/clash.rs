//! `/solgard clash`

use std::collections::HashMap;

use itertools::Itertools;

use super::read::{LONGEST_NAME, Reader};
use super::{ranking, saved, words};
use crate::bot::prelude::*;
use crate::games::solgard::engine::{
    Attack, Basis, Buff, Player, Rules, SMALLEST_TEAM_POWER, TeamPower, assign,
    estimate_later_teams,
};
use crate::guild::roster::commands::access;
use crate::guild::roster::commands::complete::rosters;
use crate::util::numbers;

/// A clash has had 54.
const MOST_DEFENCES: usize = 150;
/// Even, as an attack takes two rows.
const PAGE: usize = 24;
const OUTLIER_RATIO: u64 = 5;
const UPHILL: &str = "!";

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum View {
    Enemy,
    Member,
}
choices!(View { Enemy = "enemy", Member = "member" });

command! { solgard_clash(guild_only) => clash, SolgardClash {
    #[max_length = 4000] defences: Option<String>,
    #[max_length = 1000] skip: Option<String>,
    #[min = 1] #[max = 20] attacks: Option<u8>,
    estimate: Option<bool>,
    view: Option<View>,
    roster: Option<String> => rosters,
}}

struct Defence {
    /// Empty if the powers were pasted without names.
    enemy: String,
    /// Its place among that enemy's defences, from 1.
    number: usize,
    power: u64,
}

struct Attacker {
    member: String,
    /// Its place among the member's teams, from 1.
    number: usize,
    team: TeamPower,
}

struct Plan {
    attackers: Vec<Attacker>,
    defences: Vec<Defence>,
    attacks: Vec<Attack>,
    without_team: usize,
}

async fn clash(call: &Call, options: SolgardClash) -> Result<Reply, Error> {
    let rules = call.pack::<Rules>()?;
    let Some(defences) =
        Reader::new(call, &rules, "defences").given(&options.defences, read_defences)?
    else {
        let field = Field::new("defences", t!(call, "solgard-field-defences"))
            .example("Ragnar 41,200 39,850 36,100")
            .long();
        return Ok(Reply::form(Form::new(
            t!(call, "solgard-clash-form"),
            &options,
            [field],
        )));
    };
    let members = saved::members(call, options.roster.as_deref()).await?;
    let skipped = options
        .skip
        .iter()
        .flat_map(|names| names.split([',', ';']))
        .map(str::trim)
        .filter(|name| !name.is_empty());
    let skipped: Vec<_> = skipped
        .map(|name| access::pick(call, &members, name).map(|member| member.id))
        .try_collect()?;
    let playing = members
        .iter()
        .filter(|member| !skipped.contains(&member.id));
    let players: Vec<_> = playing
        .map(|member| saved::player(member).map(|player| (member.name.clone(), player)))
        .try_collect()?;
    let guild_buffs = saved::guild_buffs(call).await?;
    let most = options.attacks.map_or(rules.clash.attacks, usize::from);
    let estimates = options.estimate == Some(true);
    let plan = call
        .compute(move || plan(&rules, &guild_buffs, &players, most, estimates, defences))
        .await?;
    if plan.attackers.is_empty() {
        return Err(refusal!(call, "solgard-no-teams"));
    }
    Ok(present(call, &plan, options).data(call, || data(&plan)))
}

/// Names, each followed by its powers. Line breaks are not needed, as a slash command's option cannot hold them.
fn read_defences(reader: Reader<'_>, text: &str) -> Result<Vec<Defence>, Error> {
    let mut defences: Vec<Defence> = Vec::new();
    let mut counts = HashMap::new();
    for line in text.split(['\n', ';']) {
        let (mut enemy, mut pending) = (String::new(), Vec::new());
        let first = defences.len();
        for word in numbers::words(&line.replace(':', ": ")) {
            let is_figure = word
                .trim_start_matches(['-', '+'])
                .starts_with(|first: char| first.is_ascii_digit())
                && word
                    .chars()
                    .all(|letter| !letter.is_alphabetic() && letter != ':');
            let is_list_number = word
                .strip_suffix(['.', ')'])
                .and_then(|number| numbers::whole(number).ok())
                .is_some_and(|number| number < SMALLEST_TEAM_POWER);
            // The 2 of "Viking 2" belongs to the name.
            let ends_name = !pending.is_empty()
                && numbers::whole(word).is_ok_and(|number| number < SMALLEST_TEAM_POWER);
            if is_list_number
                || word
                    .chars()
                    .all(|letter| letter.is_ascii_punctuation() || "–—•".contains(letter))
            {
                continue;
            }
            if !is_figure || ends_name {
                refuse_rounded(reader, word)?;
                pending.push(word.trim_end_matches(':').to_owned());
                continue;
            }
            if !pending.is_empty() {
                enemy = markup::shorten(&std::mem::take(&mut pending).join(" "), LONGEST_NAME);
            }
            let number = counts
                .entry(enemy.clone())
                .and_modify(|count| *count += 1)
                .or_insert(1);
            defences.push(Defence {
                enemy: enemy.clone(),
                number: *number,
                power: reader.team_power(word)?,
            });
        }
        if !pending.is_empty() {
            if defences
                .get(first)
                .is_some_and(|defence| defence.enemy.is_empty())
            {
                return Err(reader.refuse(t!(reader.call, "solgard-clash-name-first")));
            }
            reader.call.remark(t!(
                reader.call,
                "solgard-clash-no-power",
                typed = quote(&pending.join(" "))
            ));
        }
    }
    if !(1..=MOST_DEFENCES).contains(&defences.len()) {
        return Err(reader.refuse(t!(
            reader.call,
            "solgard-shape-defences",
            limit = MOST_DEFENCES
        )));
    }
    remark_outliers(reader.call, &defences);
    Ok(defences)
}

/// A lost digit, or a number that belongs to a name, would otherwise send a team to the wrong place unnoticed.
fn remark_outliers(call: &Call, defences: &[Defence]) {
    let powers = defences
        .iter()
        .map(|defence| defence.power)
        .sorted()
        .collect_vec();
    let median = powers[powers.len() / 2];
    let odd = powers
        .iter()
        .find(|&&power| power.max(median) > power.min(median) * OUTLIER_RATIO);
    if let Some(&power) = odd {
        call.remark(t!(
            call,
            "solgard-clash-outlier",
            power = call.lang.integer(power)
        ));
    }
}

/// `41.2k` would otherwise pass for a name.
fn refuse_rounded(reader: Reader<'_>, word: &str) -> Result<(), Error> {
    match word.strip_suffix(['k', 'K', '만']).map(numbers::decimal) {
        Some(Ok(_)) => {
            Err(reader.refuse(t!(reader.call, "solgard-not-a-number", typed = quote(word))))
        }
        _ => Ok(()),
    }
}

fn plan(
    rules: &Rules,
    guild_buffs: &[Buff],
    players: &[(String, Player)],
    most: usize,
    estimates: bool,
    defences: Vec<Defence>,
) -> Plan {
    let (mut attackers, mut without_team) = (Vec::new(), 0);
    for (member, player) in players {
        let mut teams = player.teams(rules, guild_buffs, most);
        if estimates {
            let later = estimate_later_teams(
                &rules.clash,
                &teams.iter().map(|team| team.power).collect_vec(),
            );
            teams.extend(later.into_iter().map(|power| TeamPower {
                power,
                basis: Basis::Estimated,
            }));
        }
        without_team += usize::from(teams.is_empty());
        attackers.extend(
            teams
                .into_iter()
                .zip(1..=most)
                .map(|(team, number)| Attacker {
                    member: member.clone(),
                    number,
                    team,
                }),
        );
    }
    let teams = attackers
        .iter()
        .map(|attacker| attacker.team.power)
        .collect_vec();
    let attacks = assign(
        &teams,
        &defences.iter().map(|defence| defence.power).collect_vec(),
    );
    Plan {
        attackers,
        defences,
        attacks,
        without_team,
    }
}

impl Plan {
    fn unattacked(&self) -> impl Iterator<Item = &Defence> {
        let is_open = |at: &usize| self.attacks.iter().all(|attack| attack.defence != *at);
        (0..self.defences.len())
            .filter(is_open)
            .map(|at| &self.defences[at])
    }

    fn uphill(&self) -> usize {
        self.attacks
            .iter()
            .filter(|attack| attack.is_uphill())
            .count()
    }

    fn used(&self) -> impl Iterator<Item = TeamPower> {
        self.attacks
            .iter()
            .map(|attack| self.attackers[attack.team].team)
    }
}

fn present(call: &Call, plan: &Plan, options: SolgardClash) -> Reply {
    let lang = call.lang;
    let by_member = options.view == Some(View::Member);
    let target = |defence: &Defence| match defence.enemy.as_str() {
        "" => t!(call, "solgard-defence-number", number = defence.number),
        enemy => format!("{enemy} #{}", defence.number),
    };
    let attacks = plan.attacks.iter().sorted_by_key(|attack| {
        if by_member {
            attack.team
        } else {
            attack.defence
        }
    });
    let defence_row = |defence: &Defence, gap: String, arrow: &str| {
        [
            lang.integer(defence.power),
            gap,
            format!("{arrow}{}", target(defence)),
        ]
    };
    let rows = attacks.flat_map(|attack| {
        let (attacker, defence) = (&plan.attackers[attack.team], &plan.defences[attack.defence]);
        let team_row = |gap, arrow: &str| {
            [
                words::team_power(lang, attacker.team),
                gap,
                format!("{arrow}{} #{}", attacker.member, attacker.number),
            ]
        };
        let mark = if attack.is_uphill() { UPHILL } else { "" };
        let gap = format!("{mark}{}", words::signed(lang, attack.gap));
        if by_member {
            [team_row(String::new(), ""), defence_row(defence, gap, "→ ")]
        } else {
            [defence_row(defence, String::new(), ""), team_row(gap, "← ")]
        }
    });
    let open = plan
        .unattacked()
        .map(|defence| defence_row(defence, "–".to_owned(), ""));
    let columns = [
        Column::right(t!(call, "solgard-column-power")),
        Column::right(t!(call, "solgard-column-gap")),
        Column::left(""),
    ];
    let (uphill, unattacked) = (plan.uphill(), plan.unattacked().count());
    let (label, view) = if by_member {
        ("solgard-button-by-enemy", View::Enemy)
    } else {
        ("solgard-button-by-member", View::Member)
    };

    Reply::new(t!(
        call,
        "solgard-clash-title",
        matched = plan.attacks.len() - uphill,
        count = plan.defences.len()
    ))
    .lines((uphill > 0).then(|| t!(call, "solgard-clash-uphill", count = uphill)))
    .lines((unattacked > 0).then(|| t!(call, "solgard-clash-unattacked", count = unattacked)))
    .table(Table::new(columns).rows(rows.chain(open)).paged(PAGE))
    .note(t!(call, "solgard-clash-method"))
    .notes(ranking::legend(call, plan.used()))
    .notes(
        plan.used()
            .any(|team| team.basis == Basis::Estimated)
            .then(|| t!(call, "solgard-clash-estimated")),
    )
    .notes(
        (plan.without_team > 0)
            .then(|| t!(call, "solgard-without-team", count = plan.without_team)),
    )
    .button(Button::new(
        t!(call, label),
        &SolgardClash {
            view: Some(view),
            ..options
        },
    ))
}

fn data(plan: &Plan) -> serde_json::Value {
    let defence = |defence: &Defence| json!({ "enemy": defence.enemy, "number": defence.number, "power": defence.power });
    let attack = |attack: &Attack| {
        let Attacker {
            member,
            number,
            team,
        } = &plan.attackers[attack.team];
        json!({
            "team": { "member": member, "number": number, "power": team.power, "basis": team.basis },
            "defence": defence(&plan.defences[attack.defence]),
            "gap": attack.gap,
            "uphill": attack.is_uphill(),
        })
    };
    json!({
        "attacks": plan.attacks.iter().map(attack).collect_vec(),
        "unattacked": plan.unattacked().map(defence).collect_vec(),
        "matched": plan.attacks.len() - plan.uphill(),
        "uphill": plan.uphill(),
        "total_gap": plan.attacks.iter().map(|attack| attack.gap.abs()).sum::<i64>(),
    })
}
