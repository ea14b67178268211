//! `/joiners`: who should join a rally or a garrison.

mod case;
mod details;
mod leaders;
mod sheet;
mod summary;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use self::case::Case;
use crate::bot::prelude::*;
use crate::games::wos::advice::advise;
use crate::games::wos::commands::battle;
use crate::games::wos::engine::advice::{Method, Scope};
use crate::games::wos::engine::{Formation, Mode, Procs};
use crate::games::wos::format;
use crate::games::wos::input;
use crate::games::wos::input::complete;
use crate::games::wos::pack::Wos;
use crate::guild::roster::commands as roster;
use crate::guild::roster::commands::access;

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
    let pack = call.pack::<Wos>()?;
    let (ratio, widgets) = (options.ratio.as_deref(), options.widgets.as_deref());
    let formation = input::formation(call, &pack, &options.leaders, ratio, options.mode, widgets)?;
    let roster = match &options.roster {
        Some(name) => {
            let roster = access::roster(call, Some(name)).await?;
            let mut members = access::members(call, &roster).await?;
            // A captain cannot join their own rally.
            if let Some(typed) = &options.captain {
                let captain = access::member(call, None, typed).await?;
                members
                    .retain(|member| member.id != captain.id && !member.is_same_player(&captain));
            }
            Some((members, roster.name))
        }
        None => None,
    };
    let scope = Scope {
        repeats: options.repeats,
        procs: options.procs,
        ..input::scope(call, &formation, options.model, options.r#gen)
    };
    let advice = advise(call, &pack, &formation, scope).await?;
    let formation = Formation {
        ratio: ratio.map(|_| formation.ratio).unwrap_or_default(),
        ..formation
    };
    let case = Case::new(call, &pack, formation, &options, roster)?;

    let view = options.view.unwrap_or_default();
    let leaders = format::names(call.lang, case.formation.heroes());
    let reply = Reply::new(t!(call, "wos-joiners-title", leaders = leaders)).note(case.inputs());
    let reply = match view {
        View::Summary => summary::summary(&case, reply),
        View::Ranking => details::ranking(&case, reply),
        View::Slots => details::slots(&case, reply),
        View::Leaders => leaders::leaders(&case, reply),
        View::Sheet => sheet::all_rows(&case, reply),
        View::Assumptions => details::assumptions(&case, reply),
        View::Chart => details::chart(&case, reply),
        View::Simulation => return simulate(call, &case, options.settled(&case.formation)).await,
    };
    Ok(reply
        .buttons(buttons(&case, &options.settled(&case.formation), view))
        .footer(format::data_dates(call.lang, &pack))
        .data(call, || {
            let mut data = case.json();
            data["recommended"] = json!(advice);
            data
        }))
}

/// Hands the four to `/battle joiners`. A button that did so itself would be too long to go unstored,
/// and cost every answer a write to the database.
async fn simulate(call: &Call, case: &Case<'_>, options: Joiners) -> Result<Reply, Error> {
    let check = battle::check_joiners(
        String::new(),
        options.leaders.clone(),
        case.formation.ratio.to_string(),
        case.formation.mode,
        options.widgets.clone(),
        Some(case.generation.max(1)),
        options.enemy.clone(),
        format::ids(case.fielded().heroes.iter().copied()),
    );
    match call.answer(&check.request).await {
        Ok(reply) => Ok(reply.button(Button::new(t!(call, "wos-view-summary"), &options))),
        Err(failure) if failure.users_mistake => Err(Error::User(failure.message)),
        Err(_) => Err(anyhow::anyhow!("the simulation failed").into()),
    }
}

fn buttons(case: &Case, options: &Joiners, shown: View) -> Vec<Button> {
    let views = [
        (View::Summary, "wos-view-summary"),
        (View::Ranking, "wos-view-ranking"),
        (View::Slots, "wos-view-slots"),
        (View::Leaders, "wos-view-leaders"),
        (View::Sheet, "wos-view-sheet"),
        (View::Chart, "wos-view-chart"),
        (View::Assumptions, "wos-view-assumptions"),
        (View::Simulation, "wos-view-simulate"),
    ];
    let offered = |view| match view {
        _ if view == shown => false,
        View::Sheet => !case.sheet.rows.is_empty(),
        View::Simulation => !case.fielded().heroes.is_empty(),
        _ => true,
    };
    let button = |(view, label)| match view {
        View::Summary => Button::new(t!(case.lang, label), options).primary(),
        _ => Button::new(
            t!(case.lang, label),
            &Joiners {
                view: Some(view),
                ..options.clone()
            },
        ),
    };
    let mut buttons = views
        .into_iter()
        .filter(|&(view, _)| offered(view))
        .map(button)
        .collect_vec();
    if case.rival.is_some() && matches!(shown, View::Summary | View::Assumptions) {
        let model = case.model.profile.other();
        let label = t!(
            case.lang,
            "wos-view-model",
            model = poise::ChoiceParameter::name(&model)
        );
        buttons.push(Button::new(
            label,
            &Joiners {
                model: Some(model.into()),
                ..options.clone()
            },
        ));
    }
    buttons
}
