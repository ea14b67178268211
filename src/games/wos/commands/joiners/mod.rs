//! `/joiners`: who should join a rally or a garrison.

mod case;
mod details;
mod leaders;
mod report;
mod sheet;
mod slots;
mod summary;

use itertools::Itertools;
use poise::ChoiceParameter;
use serde::{Deserialize, Serialize};

use self::case::{Case, Roster};
use self::summary::Answer;
use crate::bot::prelude::*;
use crate::bot::request::Request;
use crate::games::wos::advice::{advise, best_held};
use crate::games::wos::commands::battle::BattleJoiners;
use crate::games::wos::commands::marches;
use crate::games::wos::engine::advice::{
    Advice, Formula, Joiner, Method, Offer, Scope, sheet_ratios, usual_ratio,
};
use crate::games::wos::engine::battle::TroopPack;
use crate::games::wos::engine::rally::{Holders, March};
use crate::games::wos::engine::{Formation, Mode, Pack, Procs, Ratio, SEATS, SheetMatch};
use crate::games::wos::format;
use crate::games::wos::input::{self, complete};
use crate::games::wos::pack::Wos;
use crate::guild::roster::commands as roster;
use crate::guild::roster::commands::access;

/// The sheet's other ratios that get a button.
const MAX_RATIO_BUTTONS: usize = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum View {
    #[default]
    Summary,
    Ranking,
    Slots,
    Leaders,
    Sheet,
    Assumptions,
    Chart,
    Simulation,
}
choices!(View {
    Summary = "summary", Ranking = "ranking", Slots = "slots", Leaders = "leaders", Sheet = "sheet",
    Assumptions = "assumptions", Chart = "chart", Simulation = "simulation",
});

command! { joiners() => answer, Joiners {
    leaders: String => complete::leaders,
    ratio: Option<String>,
    mode: Option<Mode>,
    widgets: Option<String>,
    #[min = 0] #[max = 99] r#gen: Option<u8>,
    enemy: Option<String>,
    model: Option<Method>,
    procs: Option<Procs>,
    repeats: Option<bool>,
    roster: Option<String> => roster::complete::rosters,
    captain: Option<String> => roster::complete::members,
    view: Option<View>,
}}

impl Joiners {
    pub fn led_by(leaders: String) -> Self {
        Self {
            leaders,
            ratio: None,
            mode: None,
            widgets: None,
            r#gen: None,
            enemy: None,
            model: None,
            procs: None,
            repeats: None,
            roster: None,
            captain: None,
            view: None,
        }
    }

    /// The same question for a button: with names settled, and short, as a long one has to be stored.
    fn settled(&self, formation: &Formation) -> Self {
        Self {
            leaders: format::ids(formation.heroes()),
            ratio: (self.ratio.is_some() || formation.ratio != Ratio::default())
                .then(|| formation.ratio.percent().iter().join("/")),
            widgets: self.widgets.as_ref().map(|_| {
                formation
                    .leaders
                    .iter()
                    .map(|leader| leader.widget)
                    .join(",")
            }),
            mode: self.mode.filter(|&mode| mode != Mode::default()),
            view: None,
            ..self.clone()
        }
    }
}

pub async fn answer(call: &Call, options: Joiners) -> Result<Reply, Error> {
    let (lang, pack) = (call.lang, call.pack::<Wos>()?);
    let (ratio, widgets) = (options.ratio.as_deref(), options.widgets.as_deref());
    let mut formation =
        input::formation(call, &pack, &options.leaders, ratio, options.mode, widgets)?;
    let enemy = options
        .enemy
        .as_deref()
        .map(|typed| input::ratio(call, typed));
    let enemy = enemy.transpose()?;
    let scope = Scope {
        repeats: options.repeats,
        procs: options.procs,
        ..input::scope(call, &formation, options.model, options.r#gen)
    };
    let by_slots = scope.method.profile().is_some();
    // The slot model's published figures are at 50/20/30.
    let mut published = formation.clone();
    if ratio.is_none() {
        published.ratio = Ratio::default();
        formation.ratio = match by_slots {
            true => published.ratio,
            false => usual_ratio(&pack, &formation, scope.generation),
        };
    }
    let roster = read_roster(call, &pack, &options).await?;
    let view = options.view.unwrap_or_default();
    let needs_case = by_slots || view != View::Summary || widgets.is_some() || call.caller.local;
    let case = needs_case.then(|| Case::new(lang, &pack, published, scope, roster.as_ref()));
    let mut answer = Answer {
        lang,
        pack: &pack,
        advice: advise(call, &pack, &formation, scope).await?,
        formation,
        scope,
        enemy,
        roster: roster.as_ref(),
        senders: Vec::new(),
        missing: Vec::new(),
    };
    if let Some(roster) = &roster {
        keep_to(
            call,
            roster,
            case.as_ref().filter(|_| by_slots),
            &mut answer,
        )
        .await?;
    }

    let leaders = format::names(lang, answer.formation.heroes());
    let reply = Reply::new(t!(call, "wos-joiners-title", leaders = leaders));
    let reply = match (view, &case) {
        (View::Simulation, _) => return simulate(call, &answer, &options).await,
        (View::Summary, _) | (_, None) => summary::summary(&answer, case.as_ref(), reply),
        (View::Ranking, Some(case)) => details::ranking(case, slot_view(case, reply)),
        (View::Slots, Some(case)) => details::slots(case, slot_view(case, reply)),
        (View::Chart, Some(case)) => details::chart(case, slot_view(case, reply)),
        (View::Leaders, Some(case)) => leaders::leaders(case, reply.note(case.inputs())),
        (View::Sheet, Some(case)) => {
            let formation = answer.formation.clone();
            sheet::all_rows(
                &Case::new(lang, &pack, formation, scope, case.roster),
                reply,
            )
        }
        (View::Assumptions, Some(case)) => details::assumptions(case, &answer.advice.heroes, reply),
    };
    Ok(reply
        .buttons(buttons(&answer, &options, view))
        .footer(format::data_dates(lang, &pack))
        .data(call, || {
            let json = case.as_ref().map(|case| report::json(&answer, case));
            json.unwrap_or_default()
        }))
}

async fn read_roster<'a>(
    call: &Call,
    pack: &'a Pack,
    options: &Joiners,
) -> Result<Option<Roster<'a>>, Error> {
    let Some(name) = &options.roster else {
        return Ok(None);
    };
    let roster = access::roster(call, Some(name)).await?;
    let mut members = access::members(call, &roster).await?;
    marches::drop_captains(call, &mut members).await?;
    // The captain of a rally that is not saved.
    if let Some(typed) = &options.captain {
        let captain = access::member(call, None, typed).await?;
        members.retain(|member| member.id != captain.id && !member.is_same_player(&captain));
    }
    let holders = Holders::new(pack, &marches::players(pack, &members));
    // A hero that a member holds has been released, whatever the leaders' generation.
    let newest = options.r#gen.unwrap_or(u8::MAX);
    let held = holders
        .levels()
        .filter(|(hero, _)| hero.generation <= newest)
        .collect();
    Ok(Some(Roster {
        name: roster.name,
        members,
        holders,
        held,
    }))
}

/// Turns the answer into the four that a roster can send. A slot model picks them in its own way.
async fn keep_to<'a>(
    call: &Call,
    roster: &Roster<'a>,
    by_slots: Option<&Case<'a>>,
    answer: &mut Answer<'a>,
) -> Result<(), Error> {
    let joiner = |march: &March<'a>| Joiner {
        hero: march.held.hero,
        level: march.held.level,
    };
    let (formation, scope) = (&answer.formation, answer.scope);
    answer.senders = match by_slots {
        Some(case) => roster.holders.senders(&case.fielded().picks),
        None => {
            let mut marches = Vec::new();
            for &(hero, level) in &roster.held {
                if scope.allows_repeats() || !formation.is_led_by(hero) {
                    marches.extend(roster.holders.at(hero, level).take(SEATS));
                }
            }
            let offer = |march: &March<'a>| Offer {
                player: march.player,
                joiner: joiner(march),
            };
            let offers = marches.iter().map(offer).collect_vec();
            let chosen = best_held(call, formation, scope, &answer.advice, &offers).await?;
            chosen.into_iter().map(|index| marches[index]).collect()
        }
    };
    let joiners = answer.senders.iter().map(joiner).collect_vec();
    let formula = Formula::new(&*call.pack::<TroopPack>()?, formation);
    let held = answer.advice.as_held(&formula, &joiners);
    if by_slots.is_some() {
        let basis = answer.advice.basis;
        answer.advice = Advice { basis, ..held };
    } else {
        answer.missing = answer.advice.missing(&joiners);
        answer.advice = held;
    }
    Ok(())
}

/// Says that a view is the slot model's, which may not be what chose the four.
fn slot_view(case: &Case, reply: Reply) -> Reply {
    let apart = case.scope.method.profile().is_none();
    reply
        .note(case.inputs())
        .notes(apart.then(|| t!(case.lang, "wos-slot-view")))
}

/// Hands the four to `/battle joiners`. A button that did so itself would be too long to go unstored,
/// and cost every answer a write to the database.
async fn simulate(call: &Call, answer: &Answer<'_>, options: &Joiners) -> Result<Reply, Error> {
    let options = options.settled(&answer.formation);
    let four = answer.advice.heroes.iter().map(|hero| &hero.id);
    let battle = BattleJoiners {
        army: options.leaders.clone(),
        ratio: Some(answer.formation.ratio.percent().iter().join("/")),
        joiners: Some(input::army::write_joiners(four)),
        enemy_ratio: options.enemy.clone(),
        mode: options.mode,
        widgets: options.widgets.clone(),
        r#gen: options.r#gen.map(|generation| generation.max(1)),
        repeats: options.repeats,
        ..BattleJoiners::default()
    };
    match call.answer(&Request::of(&battle)).await {
        Ok(reply) => Ok(reply.button(Button::new(t!(call, "wos-view-summary"), &options))),
        Err(failure) if failure.users_mistake => Err(Error::User(failure.message)),
        Err(_) => Err(anyhow::anyhow!("the simulation failed").into()),
    }
}

fn buttons(answer: &Answer, options: &Joiners, shown: View) -> Vec<Button> {
    let (lang, formation, scope) = (answer.lang, &answer.formation, answer.scope);
    let options = options.settled(formation);
    let mut buttons = Vec::new();
    if shown == View::Summary {
        let others = sheet_ratios(answer.pack, formation, scope.generation).into_iter();
        let others = others.filter(|&ratio| ratio != formation.ratio);
        buttons.extend(others.take(MAX_RATIO_BUTTONS).map(|ratio| {
            let options = Joiners {
                ratio: Some(ratio.to_string()),
                ..options.clone()
            };
            Button::new(ratio.to_string(), &options)
        }));
    } else {
        buttons.push(Button::new(t!(lang, "wos-view-summary"), &options).primary());
    }
    let views = [
        (View::Sheet, "wos-view-sheet"),
        (View::Simulation, "wos-view-simulate"),
        (View::Leaders, "wos-view-leaders"),
        (View::Assumptions, "wos-view-assumptions"),
        (View::Ranking, "wos-view-ranking"),
        (View::Slots, "wos-view-slots"),
        (View::Chart, "wos-view-chart"),
    ];
    let profile = scope.method.profile();
    let offered = |view| match view {
        _ if view == shown => false,
        View::Sheet => {
            !(SheetMatch::find(&answer.pack.sheet, formation, scope.generation).rows).is_empty()
        }
        View::Simulation => !answer.advice.heroes.is_empty(),
        View::Slots | View::Chart => profile.is_some() || shown != View::Summary,
        _ => true,
    };
    for (view, label) in views.into_iter().filter(|&(view, _)| offered(view)) {
        let options = Joiners {
            view: Some(view),
            ..options.clone()
        };
        buttons.push(Button::new(t!(lang, label), &options));
    }
    let other = match (profile, shown) {
        (Some(profile), View::Summary | View::Assumptions) => Some(profile.other().into()),
        (None, View::Assumptions) if scope.method != Method::Simulated => Some(Method::Simulated),
        (None, View::Ranking | View::Slots) => Some(Method::Classic),
        _ => None,
    };
    buttons.extend(other.map(|method: Method| {
        let options = Joiners {
            model: Some(method),
            ..options.clone()
        };
        Button::new(t!(lang, "wos-view-model", model = method.name()), &options)
    }));
    buttons
}
