//! `/event attendance`: who said what over the last occurrences.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;
use serde::Serialize;

use crate::bot::prelude::*;
use crate::bot::sheets::{self, Cell, Format};
use crate::guild::events::store::{Answer, Event, Signup};
use crate::guild::events::turnout::turnout;
use crate::guild::events::{access, format};
use crate::guild::roster::store::Member;

const USUAL_OCCURRENCES: u8 = 8;
const PAGE_ROWS: usize = 25;

command! { event_attendance(guild_only) => attendance, EventAttendance {
    name: Option<String> => access::complete,
    #[min = 1] #[max = 30] last: Option<u8>,
    format: Option<Format>,
}}

#[derive(Serialize)]
struct Attendance {
    /// The oldest first.
    occurrences: Vec<Held>,
    /// Those who were In most often first.
    rows: Vec<Row>,
}

#[derive(Serialize)]
struct Held {
    name: String,
    starts_at: i64,
    #[serde(skip)]
    signups: Vec<Signup>,
}

#[derive(Serialize)]
struct Row {
    user: Option<String>,
    member: Option<String>,
    /// The member's, or else the user's on Discord.
    name: String,
    answers: Vec<Option<Answer>>,
}

impl Row {
    fn count(&self, answer: Answer) -> usize {
        let given = self.answers.iter().flatten();
        given.filter(|&&own| own == answer).count()
    }
}

impl Attendance {
    /// A row for each member, and for each user who answered without being linked to one.
    fn of(occurrences: Vec<Held>, members: &[Member]) -> Self {
        let mut given: HashMap<u64, (&str, Vec<Option<Answer>>)> = HashMap::new();
        let blank = vec![None; occurrences.len()];
        for (at, held) in occurrences.iter().enumerate() {
            for signup in &held.signups {
                let entry = given.entry(signup.user);
                let entry = entry.or_insert_with(|| ("", blank.clone()));
                (entry.0, entry.1[at]) = (signup.name.as_str(), Some(signup.answer));
            }
        }
        let linked: HashSet<u64> = members.iter().filter_map(|member| member.user).collect();
        let of_member = |member: &Member| Row {
            user: member.user.map(|user| user.to_string()),
            member: Some(member.name.clone()),
            name: member.name.clone(),
            answers: (member.user.and_then(|user| given.get(&user)))
                .map_or_else(|| blank.clone(), |own| own.1.clone()),
        };
        let others = given.iter().filter(|own| !linked.contains(own.0));
        let others = others.map(|(user, (name, answers))| Row {
            user: Some(user.to_string()),
            member: None,
            name: (*name).to_owned(),
            answers: answers.clone(),
        });
        let mut rows = members.iter().map(of_member).chain(others).collect_vec();
        rows.sort_by_cached_key(|row| {
            let counts = Answer::ALL.map(|answer| row.count(answer));
            let name = row.name.to_lowercase();
            (std::cmp::Reverse(counts), name, row.user.clone())
        });
        Self { occurrences, rows }
    }

    fn table(&self, lang: Lang) -> Table {
        let mark = |answer: &Option<Answer>| match answer {
            Some(Answer::In) => '+',
            Some(Answer::Maybe) => '?',
            Some(Answer::Out) => '-',
            None => '.',
        };
        let cells = |row: &Row| {
            let marks: String = row.answers.iter().map(mark).collect();
            [row.count(Answer::In).to_string(), marks, row.name.clone()]
        };
        let columns = [
            Column::right(format::answer(lang, Answer::In)),
            Column::left(""),
            Column::left(t!(lang, "event-column-name")),
        ];
        Table::new(columns).rows(self.rows.iter().map(cells))
    }

    fn grid(&self, lang: Lang) -> Vec<Vec<Cell>> {
        let words = Answer::ALL.map(|answer| format::answer(lang, answer));
        let held = self.occurrences.iter().map(|held| {
            let time = markup::plain(&markup::moment(held.starts_at));
            format!("{} {time}", held.name)
        });
        let header = [t!(lang, "event-column-name"), t!(lang, "event-column-user")];
        let header = header.into_iter().chain(words.clone()).chain(held);
        let cells = |row: &Row| -> Vec<Cell> {
            let user = row.user.clone().map_or(Cell::Empty, Cell::Text);
            let counts = Answer::ALL.map(|answer| Cell::Number(row.count(answer) as u64));
            let answers = row.answers.iter().map(|answer| {
                answer.map_or(Cell::Empty, |own| Cell::Text(words[own as usize].clone()))
            });
            let person = [Cell::Text(row.name.clone()), user];
            person.into_iter().chain(counts).chain(answers).collect()
        };
        let header: Vec<Cell> = header.map(Cell::Text).collect();
        let rows = self.rows.iter().map(cells);
        [header].into_iter().chain(rows).collect()
    }
}

/// The latest occurrences of the events, the coming ones included, and the members of their rosters.
async fn read(
    call: &Call,
    events: &[Event],
    last: usize,
) -> Result<(Vec<Held>, Vec<Member>), Error> {
    let (store, guild) = (call.store(), call.guild()?);
    let mut all = Vec::new();
    for (at, event) in events.iter().enumerate() {
        for own in store.occurrences(guild, event.id).await? {
            all.extend((!own.cancelled).then_some((own.starts_at, at, own.number)));
        }
    }
    all.sort_unstable();
    let (mut held, mut members, mut rosters) = (Vec::new(), Vec::<Member>::new(), HashSet::new());
    for (starts_at, at, number) in all.split_off(all.len().saturating_sub(last)) {
        let event = &events[at];
        held.push(Held {
            name: event.name.clone(),
            starts_at,
            signups: store.signups(guild, event.id, number).await?,
        });
        if rosters.insert(event.roster) {
            members.extend(turnout(call, event).await?.members);
        }
    }
    Ok((held, members.into_iter().unique_by(|own| own.id).collect()))
}

async fn attendance(call: &Call, options: EventAttendance) -> Result<Reply, Error> {
    let (events, title) = match &options.name {
        Some(name) => {
            let event = access::find(call, name).await?;
            let title = t!(call, "event-attendance-of", name = &event.name);
            (vec![event], title)
        }
        None => (access::all(call).await?, t!(call, "event-attendance")),
    };
    let last = usize::from(options.last.unwrap_or(USUAL_OCCURRENCES));
    let (held, members) = read(call, &events, last).await?;
    let attendance = Attendance::of(held, &members);
    let (lang, held) = (call.lang, &attendance.occurrences);
    let reply = Reply::new(title).data(call, || &attendance);
    let (Some(first), Some(latest)) = (held.first(), held.last()) else {
        return Ok(reply.text(t!(call, "event-attendance-none")));
    };
    let reply = reply.text(t!(
        call,
        "event-attendance-span",
        count = held.len(),
        first = markup::moment_with_utc(first.starts_at),
        last = markup::moment_with_utc(latest.starts_at)
    ));
    if let Some(format) = options.format {
        let tab = t!(call, "event-attendance");
        let write = move || sheets::write(format, &tab, &attendance.grid(lang));
        let bytes = call.compute(write).await??;
        return Ok(reply.file(&format!("attendance.{}", format.extension()), bytes));
    }
    let export = |format: Format| {
        let options = EventAttendance {
            name: options.name.as_ref().map(|_| events[0].reference()),
            last: options.last,
            format: Some(format),
        };
        let label = t!(call, "event-button-export", format = format.extension());
        Button::new(label, &options)
    };
    Ok(reply
        .table(attendance.table(lang).paged(PAGE_ROWS))
        .note(t!(call, "event-attendance-key"))
        .buttons([Format::Xlsx, Format::Csv].map(export)))
}
