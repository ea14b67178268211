//! Each reminder is sent once and on time, whatever goes wrong.

use std::collections::HashSet;
use std::sync::Arc;

use itertools::Itertools;
use theorycrab::internals::bot::app::App;
use theorycrab::internals::bot::app::game::{EventHooks, Game};
use theorycrab::internals::guild;

use super::channel::{Channel, Fault, Posted, create, in_channel};
use crate::harness::GUILD;

const SECOND: i64 = 1_000;
const MINUTE: i64 = 60 * SECOND;
const HOUR: i64 = 60 * MINUTE;

fn reminders(posted: Vec<Posted>) -> Vec<Posted> {
    posted.into_iter().filter(Posted::is_reminder).collect()
}

/// Two processes serve two guilds. For a while after each reminder falls due, any step may fail: reading the schedule,
/// claiming, drawing, sending, hearing the answer, recording it, or moving on to the next occurrence.
#[test]
fn with_faults_at_every_step_each_reminder_is_sent_exactly_once() {
    const FAULTS: [Fault; 5] = [
        Fault::KilledBefore,
        Fault::KilledAfter,
        Fault::LostAnswer,
        Fault::ServerError,
        Fault::RateLimited,
    ];
    const TABLES: [&str; 3] = ["event_posts", "event_occurrences", "events"];
    const OCCURRENCES: i64 = 3;
    let (mut met, mut outages) = (HashSet::new(), 0);
    for seed in 1..=3 {
        let mut random = fastrand::Rng::with_seed(seed);
        let (bot, channel) = in_channel();
        let (twin, options) = (
            bot.restarted(),
            "name:Trap every:1h remind:30m,5m,0 role:55",
        );
        let first = create(&bot, &format!("{options} when:in 1h"));
        let other = bot
            .in_guild(GUILD + 1)
            .with(|caller| caller.channel = Some(8));
        create(&other, &format!("{options} when:<t:{}>", first / 1000));
        channel.deliver();

        let starts = (0..OCCURRENCES).map(|number| first + number * HOUR);
        let times = starts.flat_map(|start| [30, 5, 0].map(|before| start - before * MINUTE));
        for (earlier, due) in times.enumerate() {
            assert_eq!(reminders(channel.deliver_at(due - 1)).len(), 2 * earlier);
            let mut now = due;
            while now < due + 58 * SECOND {
                let is_faulty = now < due + 20 * SECOND;
                let count = if is_faulty { random.usize(0..4) } else { 0 };
                let faults = (0..count).map(|_| FAULTS[random.usize(..FAULTS.len())]);
                let faults = faults.collect_vec();
                let table = TABLES.get(random.usize(..15)).filter(|_| is_faulty);
                channel.discord().faults = faults.iter().copied().collect();
                if let Some(table) = table {
                    bot.sql(&format!("ALTER TABLE {table} RENAME TO broken"));
                }
                let is_ok = channel.run_at(now, &[&bot, &twin]);
                if let Some(table) = table {
                    bot.sql(&format!("ALTER TABLE broken RENAME TO {table}"));
                }
                assert!(is_ok || table.is_some(), "seed {seed}");
                outages += usize::from(!is_ok);
                met.extend(&faults[..count - channel.discord().faults.len()]);
                now += random.i64(2 * SECOND..6 * SECOND);
            }
            let sent = reminders(channel.posted()).split_off(2 * earlier);
            let channels = sent.iter().map(|post| post.channel).sorted().collect_vec();
            assert_eq!(channels, [7, 8], "seed {seed}, reminder {earlier}");
            assert!(
                sent.iter()
                    .all(|post| post.at_ms >= due && post.roles == [55])
            );
        }
        let posted = channel.deliver();
        let signups = posted.iter().filter(|post| !post.is_reminder());
        assert_eq!(signups.count() as i64, 2 * (OCCURRENCES + 1), "seed {seed}");
    }
    assert_eq!(met, HashSet::<Fault>::from(FAULTS));
    assert!(outages > 0);
}

#[test]
fn after_an_outage_a_reminder_is_sent_late_unless_its_event_has_started() {
    let (bot, channel) = in_channel();
    let start = create(&bot, "name:Trap when:in 1h every:2h remind:30m,5m,0");
    channel.deliver();
    assert_eq!(reminders(channel.deliver_at(start - 10 * MINUTE)).len(), 1);
    assert_eq!(reminders(channel.deliver_at(start + MINUTE)).len(), 1);

    let fourth = start + 6 * HOUR;
    let sent = reminders(channel.deliver_at(fourth - 20 * MINUTE));
    assert_eq!(sent.len(), 2);
    assert!(
        sent[1]
            .answer
            .text
            .contains(&format!("<t:{}:", fourth / 1000))
    );
}

#[test]
fn an_edit_neither_repeats_a_reminder_nor_sends_one_that_was_already_past() {
    let (bot, channel) = in_channel();
    let start = create(&bot, "name:Trap when:in 20m remind:30m,10m,5m");
    assert_eq!(reminders(channel.deliver_at(start - 10 * MINUTE)).len(), 1);
    bot.ask("/event edit name:Trap remind:10m,2m role:55");
    assert_eq!(reminders(channel.deliver_at(start - 3 * MINUTE)).len(), 1);
    let sent = reminders(channel.deliver_at(start - 2 * MINUTE));
    assert_eq!((sent.len(), &sent[1].roles[..]), (2, &[55][..]));
}

#[test]
fn a_change_made_while_an_answer_was_lost_still_reaches_the_post() {
    let (bot, channel) = in_channel();
    create(&bot, "name:Trap when:in 1h");
    channel.discord().faults.push_back(Fault::LostAnswer);
    let signup = channel.deliver().remove(0);
    bot.press(&signup.answer, "In").unwrap();
    let posted = channel.deliver();
    assert_eq!(posted.len(), 1);
    assert!(posted[0].answer.description().contains("user1"));
}

#[test]
fn names_ping_nobody_and_a_long_list_of_seats_is_split() {
    const FIRST: u64 = 18_000_000_000_000_000_000;
    static SEATING: [Game; 1] = [Game {
        events: EventHooks {
            seated: Some(|_, _, _| Box::pin(async { Ok((FIRST..FIRST + 200).collect()) })),
            ..EventHooks::NONE
        },
        ..Game::new("seating", Vec::new, |_| Ok(Vec::new()))
    }];
    let (mut bot, _) = in_channel();
    let app = &bot.app;
    let (packs, fetcher) = (Arc::clone(&app.packs), Arc::clone(&app.fetcher));
    bot.app = App::new(guild::catalog(&SEATING), app.store.clone(), packs, fetcher);
    let channel = Channel::new(&bot);
    let start = create(&bot, "name:@everyone <@&9> <@8> when:in 1h remind:20m,10m");
    let sent = reminders(channel.deliver_at(start - 20 * MINUTE));
    let users = sent
        .iter()
        .flat_map(|post| post.users.clone())
        .collect_vec();
    assert_eq!(users, (FIRST..FIRST + 200).collect_vec());
    assert!(sent.iter().all(|post| post.roles.is_empty()));

    bot.ask("/event edit name:#1 role:55");
    let later = reminders(channel.deliver_at(start - 10 * MINUTE)).split_off(sent.len());
    assert_eq!((later.len(), later[0].users.len()), (1, 0));
    assert_eq!(later[0].roles, [55]);
}

#[test]
fn a_closed_channel_pauses_its_events_and_tells_the_next_officer_once() {
    let (bot, channel) = in_channel();
    let start = create(&bot, "name:Trap when:in 1h every:1h");
    create(&bot, "name:Castle when:in 3d");
    let signup = channel.deliver().remove(0);
    channel.discord().closed.insert(7);
    channel.deliver_at(start - 30 * MINUTE);
    bot.as_member(2).press(&signup.answer, "In").unwrap();
    channel.deliver_at(start - 5 * MINUTE);
    channel.deliver_at(start + 10 * MINUTE);
    assert_eq!(channel.discord().requests, 3);

    assert!(!bot.as_member(2).ask("/about").text.contains("paused"));
    let told = bot.ask("/about").text;
    assert!(
        told.contains("paused") && told.contains("Trap, Castle"),
        "{told}"
    );
    assert!(!bot.ask("/about").text.contains("paused"));
    assert_eq!(bot.json("/event show Trap")["paused"], true);

    let elsewhere = bot.with(|caller| caller.channel = Some(8));
    elsewhere
        .press(&bot.ask("/event show Trap"), "Resume")
        .unwrap();
    let posted = channel.deliver_at(start + 30 * MINUTE).split_off(2);
    assert_eq!(posted.iter().map(|post| post.channel).collect_vec(), [8, 8]);
    assert_eq!(reminders(posted).len(), 1);

    channel.discord().closed.clear();
    bot.as_member(2).ask("/event answer name:Castle answer:in");
    assert_eq!(bot.json("/event edit name:Castle")["paused"], false);
    let posted = channel.deliver();
    assert_eq!(posted.len(), 4);
    assert!(posted[1].answer.description().contains("user2"));
}

#[test]
fn a_deleted_signup_is_posted_again_when_it_next_changes() {
    let (bot, channel) = in_channel();
    create(&bot, "name:Trap when:in 1h");
    channel.deliver();
    channel.discord().deleted.insert(0);
    bot.ask("/event answer name:Trap answer:in");
    assert!(channel.deliver()[1].answer.description().contains("user1"));
}

#[test]
fn a_guild_that_removed_the_bot_gets_no_request() {
    let (bot, channel) = in_channel();
    let start = create(&bot, "name:Trap when:in 1h");
    let left = bot.app.store.set_left(GUILD, Some(start / 1000));
    bot.runtime.block_on(left).unwrap();
    channel.deliver_at(start - MINUTE);
    assert_eq!(channel.discord().requests, 0);
}
