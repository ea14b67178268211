//! An event's plan: made from its sign-ups, posted, and mended when someone drops out.

use itertools::Itertools;
use serde_json::{Value, json};

use super::{alliance, each, seats};
use crate::events::channel::{Channel, Posted};
use crate::harness::TestApp;

/// User 100 + N is Chief N. Of twenty chiefs the first `coming` are In for the Castle.
fn castle(coming: u64) -> TestApp {
    let bot = alliance(20).with(|caller| caller.channel = Some(7));
    bot.ask("/event create name:Castle when:in 3d every:4w");
    for number in 1..=20 {
        bot.ask(&format!(
            "/roster link member:Chief {number} user:{}",
            100 + number
        ));
    }
    (101..=100 + coming).for_each(|user| answer(&bot, user, "in"));
    bot
}

fn answer(bot: &TestApp, user: u64, answer: &str) {
    bot.as_member(user)
        .ask(&format!("/event answer name:Castle answer:{answer}"));
}

fn user(member: &str) -> u64 {
    100 + member.trim_start_matches("Chief ").parse::<u64>().unwrap()
}

fn shown(bot: &TestApp) -> Value {
    bot.json("/rally show event:Castle")
}

fn titled<'a>(posts: &'a [Posted], title: &str) -> &'a Posted {
    let found = posts.iter().rfind(|post| post.title() == title);
    found.unwrap_or_else(|| panic!("no post is titled {title}"))
}

#[test]
fn each_event_keeps_its_own_plan_of_those_who_are_in() {
    let bot = castle(9);
    answer(&bot, 110, "maybe");
    answer(&bot, 500, "in");
    let own = bot.json("/rally plan");
    let plan = bot.ask("/event plan name:Castle");
    assert!(
        seats(&plan.json)
            .iter()
            .map(|[_, member, _]| user(member))
            .sorted()
            .eq(103..=109)
    );
    assert!(plan.text.contains("so left out: 1"), "{}", plan.text);

    bot.ask("/event create name:Fort when:in 4d rallies:east wall");
    assert!(
        bot.refusal("/event plan name:Fort")
            .contains("Nobody on the roster is In")
    );
    assert!(
        bot.refusal("/event publish name:Fort")
            .contains("/event plan")
    );
    bot.as_member(115).ask("/event answer name:Fort answer:in");
    assert_eq!(
        seats(&bot.json("/event plan name:Fort"))[0][..2],
        ["East Wall", "Chief 15"]
    );
    assert_eq!(seats(&shown(&bot)), seats(&plan.json));
    assert_eq!(seats(&bot.json("/rally show")), seats(&own));

    answer(&bot, 120, "in");
    let filled = seats(&shown(&bot));
    assert!(filled.len() == 8 && seats(&plan.json).iter().all(|seat| filled.contains(seat)));
    for line in [
        "/event plan name:Castle",
        "/event publish name:Castle",
        "/rally captain rally:Main member:Chief 3",
    ] {
        assert!(
            bot.as_member(103).refusal(line).contains("officer"),
            "{line}"
        );
    }
}

#[test]
fn a_drop_out_seats_and_tells_the_reserve_and_edits_only_their_post() {
    let bot = castle(20);
    let channel = Channel::new(&bot);
    let plan = bot.ask("/event plan name:Castle");
    bot.press(&plan, "Publish").unwrap();
    let (posts, main) = (channel.deliver(), &plan.json["rallies"][0]);
    let named = [
        each(&main["joiners"], "member"),
        each(&main["reserves"], "member"),
        vec!["Chief 1"],
    ]
    .concat();
    let post = titled(&posts, "Castle · Main");
    assert!(
        post.users
            .iter()
            .copied()
            .sorted()
            .eq(named.iter().map(|member| user(member)).sorted())
    );
    assert!(
        post.answer.description().contains("`Main 48/4/48: Chief")
            && post.answer.description().contains("<@101>")
    );

    assert!(
        bot.press(&plan, "Publish")
            .unwrap()
            .text
            .contains("has changed since")
    );
    answer(&bot, user(named[0]), "out");
    let (before, after) = (seats(&plan.json), seats(&shown(&bot)));
    let [_, reserve, _] = after
        .iter()
        .filter(|seat| !before.contains(seat))
        .exactly_one()
        .unwrap();
    assert!(after.len() == 8 && each(&main["reserves"], "member").contains(&reserve.as_str()));

    let now = channel.deliver();
    assert_eq!(now.len(), posts.len() + 1);
    assert_eq!(
        titled(&now, "New orders · Castle · Main").users,
        [user(reserve)]
    );
    let edited = titled(&now, "Castle · Main");
    assert!(
        edited.edits > 0
            && !edited
                .answer
                .description()
                .contains(&format!("<@{}>", user(named[0])))
    );
    assert_eq!(titled(&now, "Castle · East Wall").edits, 0);

    let mine = bot
        .as_member(user(reserve))
        .press(&edited.answer, "What do I send")
        .unwrap();
    assert_eq!(mine.json["accounts"][0]["marches"][0]["role"], "joiner");
    answer(&bot, user(named[0]), "in");
    bot.ask("/event publish name:Castle");
    assert_eq!(
        (seats(&shown(&bot)), channel.deliver().len()),
        (after, now.len())
    );
}

#[test]
fn a_captain_who_drops_out_is_replaced_without_a_reshuffle() {
    let bot = castle(20);
    let channel = Channel::new(&bot);
    let before = seats(&bot.json("/event plan name:Castle"));
    bot.ask("/event publish name:Castle");
    channel.deliver();
    answer(&bot, 101, "out");
    assert_eq!(shown(&bot)["off"], json!(["Main"]));
    assert!(
        titled(&channel.deliver(), "Castle · Main")
            .answer
            .description()
            .contains("Called off")
    );

    let [_, joiner, _] = &before[0];
    assert!(
        bot.refusal("/rally captain rally:East Wall member:Chief 1")
            .contains("absent too")
    );
    let replaced = bot.json(&format!("/rally captain rally:Main member:{joiner}"));
    assert_eq!(&replaced["rallies"][0]["captain"], joiner);
    assert!(
        before[1..]
            .iter()
            .all(|seat| seats(&replaced).contains(seat))
    );
    let stepped_in = user(each(&replaced["stepped_in"], "member")[0]);
    let posts = channel.deliver();
    let told = titled(&posts, "New orders · Castle · Main")
        .users
        .iter()
        .copied();
    assert!(
        told.sorted()
            .eq([user(joiner), stepped_in].into_iter().sorted())
    );
    assert_eq!(bot.json("/rally list")["rallies"][0]["captain"], "Chief 1");
}

#[test]
fn drop_outs_in_the_same_moment_leave_no_seat_empty_or_doubled() {
    let bot = castle(20);
    let before = seats(&bot.json("/event plan name:Castle"));
    let reserves = shown(&bot)["rallies"][0]["reserves"].clone();
    let leaving = [
        &before[0][1],
        &before[1][1],
        &before[5][1],
        each(&reserves, "member")[0],
    ];
    std::thread::scope(|scope| {
        for member in leaving {
            scope.spawn(|| answer(&bot, user(member), "out"));
        }
    });
    let after = seats(&shown(&bot));
    assert!(after.len() == 8 && after.iter().map(|[_, member, _]| member).all_unique());
    assert!(
        before
            .iter()
            .all(|seat| after.contains(seat) != leaving.contains(&seat[1].as_str()))
    );
}

#[test]
fn reminders_ping_the_members_with_a_seat() {
    let bot = castle(20);
    let plan = bot.json("/event plan name:Castle");
    let channel = Channel::new(&bot);
    channel.deliver();
    let starts_at = bot.json("/event show name:Castle")["starts_at"]
        .as_i64()
        .unwrap();
    let posts = channel.deliver_at((starts_at - 30 * 60) * 1000);
    let seated = seats(&plan)
        .into_iter()
        .map(|[_, member, _]| user(&member))
        .chain([101, 102]);
    assert!(
        posts
            .last()
            .unwrap()
            .users
            .iter()
            .copied()
            .sorted()
            .eq(seated.sorted())
    );
}

#[test]
fn the_games_usual_events_are_suggested() {
    let bot = alliance(3);
    assert!(
        bot.complete("/event create name:bea")
            .contains(&"Bear Trap".to_owned())
    );
    assert!(
        bot.refusal("/event create name:Fort when:in 4d rallies:Nowhere")
            .contains("Main, East Wall")
    );
}
