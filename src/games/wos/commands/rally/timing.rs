//! `/rally time`, `incoming` and `marches`: when each march must leave.

use std::collections::HashMap;

use itertools::Itertools;
use serde::Serialize;

use crate::bot::prelude::*;
use crate::bot::sheets::{clean_name, name_key, same_name};
use crate::games::wos::commands::marches;
use crate::games::wos::engine::rally::{Launch, MarchTime, Timetable, USUAL_GAP, USUAL_GATHERING};
use crate::games::wos::format::rally::{length, some_of, time_of_day};
use crate::games::wos::input::rally::NOBODY;
use crate::games::wos::input::times::{self, MINUTES, SECONDS};
use crate::games::wos::store::rally::{MAX_TARGETS, SavedTime};
use crate::guild::roster::commands::access;
use crate::guild::roster::store::Member;
use crate::util::clock;
use crate::util::names::fold;

const TIMES_A_PAGE: usize = 20;
const NAMED_LATE: usize = 5;

command! { rally_time() => time, TimeRallies {
    marches: String,
    arrive: String,
    gather: Option<String>,
    gap: Option<String>,
    #[max_length = 32] target: Option<String> => complete_target,
}}

command! { rally_incoming() => incoming, TimeReinforcements {
    lands: String,
    marches: String,
    after: Option<String>,
    #[max_length = 32] target: Option<String> => complete_target,
}}

command! { rally_marches(guild_only) => save, SaveMarches {
    times: Option<String>,
    #[max_length = 32] target: Option<String> => complete_target,
}}

async fn complete_target(call: &Call, typed: &str) -> Result<Vec<Suggestion>, Error> {
    let (times, typed) = (call.store().march_times(call.guild()?).await?, fold(typed));
    let targets = times.into_iter().map(|time| time.target).unique();
    let fitting = targets.filter(|target| !target.is_empty() && fold(target).contains(&typed));
    Ok(fitting.sorted().map(Suggestion::of).collect())
}

/// A guild's members, and their saved times to one target. Empty outside a guild.
#[derive(Default)]
struct SavedTimes {
    members: Vec<Member>,
    times: Vec<SavedTime>,
}

impl SavedTimes {
    async fn load(call: &Call, target: Option<&str>) -> Result<Self, Error> {
        let Some(guild) = call.caller.guild else {
            return Ok(Self::default());
        };
        let (mut times, target) = (
            call.store().march_times(guild).await?,
            clean_name(target.unwrap_or_default()),
        );
        times.retain(|time| same_name(&time.target, &target));
        let members = call.store().directory(guild).await?;
        Ok(Self { members, times })
    }

    fn listed(&self) -> Vec<MarchTime> {
        let names: HashMap<_, _> = self
            .members
            .iter()
            .map(|member| (member.id, &member.name))
            .collect();
        let march = |time: &SavedTime| {
            Some(MarchTime {
                name: names.get(&time.member)?.to_string(),
                seconds: time.seconds,
            })
        };
        self.times.iter().filter_map(march).collect()
    }

    /// The names in a list, each with the time typed after it.
    fn read(&self, lang: Lang, typed: &str) -> Result<Vec<(String, Option<i64>)>, Error> {
        let names: std::collections::HashSet<_> = self
            .members
            .iter()
            .map(|member| name_key(&member.name))
            .collect();
        times::marches(typed, |text| names.contains(&name_key(&clean_name(text))))
            .map_err(|error| error.refusal(lang))
    }

    /// A name with no time after it takes its saved one.
    fn marches(&self, lang: Lang, typed: &str) -> Result<Vec<MarchTime>, Error> {
        let listed = self.listed().into_iter();
        let saved: HashMap<_, _> = listed.map(|march| (name_key(&march.name), march)).collect();
        let march = |(name, seconds): (String, Option<i64>)| {
            let name = clean_name(&name);
            match seconds {
                Some(seconds) => Ok(MarchTime { name, seconds }),
                None => {
                    let own = saved.get(&name_key(&name)).cloned();
                    own.ok_or_else(|| refusal!(lang, "rally-no-march-time", name = quote(&name)))
                }
            }
        };
        self.read(lang, typed)?.into_iter().map(march).collect()
    }
}

fn read_length(call: &Call, typed: Option<&str>, unit: i64, usual: i64) -> Result<i64, Error> {
    typed
        .map_or(Ok(usual), |typed| times::length(typed, unit))
        .map_err(|error| error.refusal(call.lang))
}

/// The marches in the order that they leave, each after its figure.
fn chat(lang: Lang, timetable: &Timetable, figure: impl Fn(&Launch) -> String) -> String {
    let launches = timetable.in_launch_order().into_iter();
    lang.list(
        launches.map(|launch| format!("{} {}", marches::short(&launch.march.name), figure(launch))),
    )
}

async fn time(call: &Call, options: TimeRallies) -> Result<Reply, Error> {
    let (lang, now) = (call.lang, clock::now());
    let marches = SavedTimes::load(call, options.target.as_deref())
        .await?
        .marches(lang, &options.marches)?;
    let arrival = times::arrival(&options.arrive, now).map_err(|error| error.refusal(lang))?;
    let gathering = read_length(call, options.gather.as_deref(), MINUTES, USUAL_GATHERING)?;
    let gap = read_length(call, options.gap.as_deref(), SECONDS, USUAL_GAP)?;
    let timetable = Timetable::new(&marches, arrival, gathering, gap);

    let line = |launch: &Launch| {
        t!(
            call,
            "rally-time-launch",
            time = time_of_day(launch.launch_at),
            name = marches::short(&launch.march.name),
            lands = time_of_day(launch.arrive_at)
        )
    };
    let lateness = timetable.lateness(now);
    let late = t!(
        call,
        "rally-time-late",
        late = length(lateness),
        earliest = time_of_day(arrival + lateness)
    );
    let launches = chat(lang, &timetable, |launch| time_of_day(launch.launch_at));
    Ok(Reply::new(t!(call, "rally-time-title"))
        .lines((lateness > 0).then_some(late))
        .lines(timetable.in_launch_order().into_iter().map(line))
        .paste(&t!(call, "rally-time-chat", launches = launches))
        .note(t!(
            call,
            "rally-time-note",
            moment = markup::moment(arrival),
            gather = length(gathering),
            gap = length(gap)
        ))
        .data(call, || &timetable))
}

async fn incoming(call: &Call, options: TimeReinforcements) -> Result<Reply, Error> {
    let (lang, now) = (call.lang, clock::now());
    let marches = SavedTimes::load(call, options.target.as_deref())
        .await?
        .marches(lang, &options.marches)?;
    let hit = times::landing(&options.lands, now).map_err(|error| error.refusal(lang))?;
    let after = read_length(call, options.after.as_deref(), SECONDS, USUAL_GAP)?;
    let timetable = Timetable::new(&marches, hit + after, 0, 0);

    // The enemy's own countdown is exact, however long the command took to type.
    let countdown = |launch: &Launch| match hit - launch.launch_at {
        left @ 0.. => length(left),
        left => format!("+{}", length(-left)),
    };
    let line = |launch: &Launch| {
        t!(
            call,
            "rally-incoming-send",
            countdown = countdown(launch),
            name = marches::short(&launch.march.name),
            time = time_of_day(launch.launch_at)
        )
    };
    let late = timetable
        .launches
        .iter()
        .filter(|launch| launch.launch_at < now);
    let late = late
        .map(|launch| marches::short(&launch.march.name))
        .collect_vec();
    Ok(Reply::new(t!(call, "rally-incoming-title"))
        .lines(timetable.in_launch_order().into_iter().map(line))
        .lines((!late.is_empty()).then(|| {
            t!(
                call,
                "rally-incoming-late",
                names = some_of(lang, late.into_iter(), NAMED_LATE)
            )
        }))
        .paste(&t!(
            call,
            "rally-incoming-chat",
            launches = chat(lang, &timetable, countdown)
        ))
        .note(t!(
            call,
            "rally-incoming-note",
            hit = time_of_day(hit),
            after = length(after)
        ))
        .data(call, || &timetable))
}

async fn save(call: &Call, options: SaveMarches) -> Result<Reply, Error> {
    #[derive(Serialize)]
    struct Listed<'a> {
        target: Option<&'a str>,
        marches: &'a [MarchTime],
    }
    let target = clean_name(options.target.as_deref().unwrap_or_default());
    if let Some(typed) = &options.times {
        let mut times = Vec::new();
        for (name, seconds) in SavedTimes::load(call, None).await?.read(call.lang, typed)? {
            let name = match (seconds, name.strip_suffix(NOBODY)) {
                (Some(_), _) => name.as_str(),
                (None, Some(cleared)) => cleared.trim_end_matches([' ', '=']),
                (None, None) => return Err(times::TimeError::March(name).refusal(call.lang)),
            };
            let member = access::member(call, None, name).await?;
            if member.user != Some(call.caller.user) {
                call.require_officer()?;
            }
            times.push((member.id, seconds));
        }
        if !call
            .store()
            .save_march_times(call.guild()?, &target, &times)
            .await?
        {
            return Err(refusal!(call, "rally-targets-full", limit = MAX_TARGETS));
        }
    }
    let listed = SavedTimes::load(call, Some(&target)).await?.listed();
    let target = Some(target.as_str()).filter(|target| !target.is_empty());
    let title = match target {
        Some(target) => t!(call, "rally-marches-title-to", target = target),
        None => t!(call, "rally-marches-title"),
    };
    let reply = Reply::new(title).data(call, || Listed {
        target,
        marches: &listed,
    });
    if listed.is_empty() {
        return Ok(reply.text(t!(call, "rally-marches-none")));
    }
    let rows = listed
        .iter()
        .map(|march| [length(march.seconds), marches::short(&march.name)]);
    let table = Table::new([Column::right(""), Column::left("")]).rows(rows);
    let list = SaveMarches {
        times: None,
        target: options.target.clone(),
    };
    Ok(reply
        .table(table.paged_by(TIMES_A_PAGE, &list))
        .note(t!(call, "rally-marches-note")))
}
