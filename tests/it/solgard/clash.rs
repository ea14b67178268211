//! The safest plan against brute force, and a clash played through.

use itertools::Itertools;
use proptest::collection::vec;
use proptest::prelude::*;
use serde_json::{Value, json};
use theorycrab::internals::games::solgard::engine::{Defence, safest};

use super::rules;
use crate::events::channel::Channel;
use crate::harness::{TestApp, language, seeded};
use crate::limits::items;

const CLASH: &str = "/solgard clash defences:Ragnar 40000 36000, Sif 30000";

/// Pairs of a team's power and a defence's position.
type Pairs = Vec<(u64, usize)>;

/// Nine parts for each defence beaten, and a tenth once all of its defender's are.
fn points(defences: &[Defence], beaten: &[usize]) -> u64 {
    let is_cleared = |enemy: &str| {
        (0..defences.len()).all(|at| defences[at].enemy != enemy || beaten.contains(&at))
    };
    (beaten.iter())
        .map(|&at| defences[at].power * (9 + u64::from(is_cleared(&defences[at].enemy))))
        .sum()
}

/// The defences beaten, and the leads over them up to 10%, smallest first.
fn leads(defences: &[Defence], pairs: &Pairs) -> (Vec<usize>, Vec<u64>) {
    let won = pairs
        .iter()
        .filter(|&&(team, at)| team >= defences[at].power);
    let leads = won
        .clone()
        .map(|&(team, at)| (team * 1_000_000 / defences[at].power).min(1_100_000));
    (
        won.map(|&(_, at)| at).sorted().collect(),
        leads.sorted().collect(),
    )
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn the_safest_plan_equals_brute_force(teams in vec(100..135_u64, 1..7), defences in vec((0..3_u8, 100..130_u64), 1..7)) {
        let defences = defences.into_iter().map(|(enemy, power)| Defence { enemy: enemy.to_string(), number: 1, power }).collect_vec();
        let count = teams.len().min(defences.len());
        let plans = teams.iter().copied().combinations(count)
            .cartesian_product((0..defences.len()).permutations(count).collect_vec())
            .map(|(teams, targets)| leads(&defences, &teams.into_iter().zip(targets).collect()))
            .collect_vec();

        let (plan, exhaustive) = safest(&rules().clash, &teams, &defences);
        prop_assert!(exhaustive && plan.len() == count);
        prop_assert!(plan.iter().map(|attack| attack.team).all_unique() && plan.iter().map(|attack| attack.defence).all_unique());
        let (beaten, own) = leads(&defences, &plan.iter().map(|attack| (teams[attack.team], attack.defence)).collect());
        prop_assert_eq!(Some(points(&defences, &beaten)), plans.iter().map(|(beaten, _)| points(&defences, beaten)).max());
        prop_assert_eq!(Some(&own), plans.iter().filter(|plan| plan.0 == beaten).map(|plan| &plan.1).max());
    }
}

/// An officer, and members 2 and 3.
fn guild() -> [TestApp; 3] {
    let officer = TestApp::new();
    let (ann, bob) = (officer.as_member(2), officer.as_member(3));
    ann.ask("/solgard teams powers:42000/40100/33500");
    bob.ask("/solgard teams powers:38000/30100");
    [officer, ann, bob]
}

fn pairs(list: &Value) -> Vec<(u64, u64)> {
    let power = |side: &Value| side["power"].as_u64().unwrap();
    (items(list).iter())
        .map(|attack| (power(&attack["team"]), power(&attack["defence"])))
        .collect()
}

#[test]
fn the_best_teams_lead_and_spare_ones_back_up_the_closest_fights() {
    let [officer, ..] = guild();
    let plan = officer.json(CLASH);
    assert_eq!(
        pairs(&plan["attacks"]),
        [(42_000, 40_000), (40_100, 36_000), (33_500, 30_000)]
    );
    assert_eq!(
        pairs(&plan["backups"]),
        [(38_000, 40_000), (30_100, 36_000)]
    );
    assert_eq!(plan["smallest_lead"], 0.05);
    let closest = officer.json(&format!("{CLASH} goal:closest"));
    assert_eq!(
        pairs(&closest["attacks"]),
        [(40_100, 40_000), (38_000, 36_000), (30_100, 30_000)]
    );
}

#[test]
fn with_too_few_teams_a_whole_defender_is_worth_a_little_power() {
    let bot = TestApp::new();
    bot.ask("/solgard teams powers:41000/41000/41000");
    let enemies = |sif: u64| {
        let plan = bot.json(&format!(
            "/solgard clash defences:Ragnar 40000 40000 50000, Sif {sif} {sif} {sif}"
        ));
        (items(&plan["attacks"]).iter())
            .filter(|attack| attack["defence"]["enemy"] == "Sif")
            .count()
    };
    assert_eq!((enemies(38_000), enemies(30_000)), (3, 1));
}

#[test]
fn a_clash_is_played_from_orders_to_the_last_attack_across_a_restart() {
    let [officer, ann, bob] = guild();
    assert!(
        ann.refusal("/solgard targets")
            .contains("No Guild Clash plan")
    );
    let plan = officer.ask(CLASH);
    let first = ann.press(&plan, "My targets").unwrap();
    assert!(first.reply.private && first.json["members"].is_null());
    assert_eq!(items(&first.json["attacks"]).len(), 3);
    assert_eq!(bob.json("/solgard targets")["attacks"], json!([]));

    assert!(
        bob.press(&first, "Won: Sif")
            .unwrap_err()
            .contains("Only user2")
    );
    ann.press(&first, "Won: Sif").unwrap();
    assert!(
        ann.press(&first, "Lost: Sif")
            .unwrap_err()
            .contains("user2 #3 beat Sif #1")
    );
    let lost = ann.press(&first, "Lost: Ragnar #2").unwrap();
    assert!(lost.text.contains("now goes to user3 #1"), "{}", lost.text);

    let [officer, ann, bob] = [officer, ann, bob].map(|user| user.restarted());
    let second = bob.ask("/solgard targets");
    assert_eq!(pairs(&second.json["attacks"]), [(38_000, 36_000)]);
    assert_eq!(
        officer.json("/solgard targets")["members"],
        json!([{ "member": "user3", "attacks_left": 2, "ordered": 1 }, { "member": "user2", "attacks_left": 1, "ordered": 1 }])
    );
    bob.press(&second, "Won: Ragnar #2").unwrap();
    assert!(
        ann.press(&lost, "Undo")
            .unwrap_err()
            .contains("another team has attacked")
    );
    ann.press(&first, "Lost: Ragnar #1").unwrap();
    let for_bob = officer.ask("/solgard targets member:user3");
    let last = officer.press(&for_bob, "Won: Ragnar #1").unwrap();

    let end = officer.press(&last, "Whole plan").unwrap();
    assert!(end.text.contains("3 of 3 defences beaten"));
    let spent = pairs(&end.json["fights"])
        .into_iter()
        .map(|(team, _)| team)
        .collect_vec();
    assert_eq!(spent, [33_500, 40_100, 38_000, 42_000, 30_100]);
    assert!(
        items(&last.json["members"])
            .iter()
            .all(|member| member["attacks_left"] == 0)
    );
}

#[test]
fn a_result_pressed_by_mistake_can_be_taken_back() {
    let [officer, ann, _] = guild();
    officer.ask(CLASH);
    let before = ann.ask("/solgard targets");
    for label in ["Won: Ragnar #1", "Lost: Ragnar #1"] {
        let after = ann
            .press(&ann.press(&before, label).unwrap(), "Undo")
            .unwrap();
        assert_eq!(after.json, before.json);
    }
}

#[test]
fn a_plan_under_way_is_replaced_only_on_purpose() {
    let [officer, ann, bob] = guild();
    officer.ask(CLASH);
    let other = "/solgard clash defences:Loki 20000";
    assert_eq!(bob.json(other)["saved"], false);
    bob.refusal(&format!("{other} save:true"));
    let released = json!({ "custom_id": "1|0||||solgard_clash|defences=Loki 20000|view=member" });
    assert_eq!(
        officer.use_control(&released, None, &[]).unwrap().json["saved"],
        false
    );

    let targets = ann.ask("/solgard targets");
    ann.press(&targets, "Won: Sif").unwrap();
    let offer = officer.ask(other);
    assert_eq!(offer.json["saved"], false);
    bob.press(&offer, "Replace").unwrap_err();
    ann.press(&targets, "Won: Ragnar #1").unwrap();
    let again = officer.press(&offer, "Replace").unwrap();
    assert!(again.json["saved"] == false && again.text.contains("got new results"));
    assert_eq!(
        officer.press(&again, "Replace").unwrap().json["saved"],
        true
    );
    assert!(
        ann.press(&targets, "Won: Ragnar #2")
            .unwrap_err()
            .contains("a new plan")
    );
    assert!(
        ann.in_guild(7)
            .press(&targets, "Won: Ragnar #2")
            .unwrap_err()
            .contains("No Guild Clash plan")
    );
}

#[test]
fn the_attacks_of_a_member_who_leaves_go_to_others_and_no_name_is_kept() {
    let [officer, ann, bob] = guild();
    officer.ask(CLASH);
    ann.ask("/me forget confirm:true");
    let targets = bob.json("/solgard targets");
    assert_eq!(
        (
            items(&targets["attacks"]).len(),
            items(&targets["unattacked"]).len()
        ),
        (2, 1)
    );
    assert!(!officer.sql("SELECT clash FROM solgard_clashes")[0].contains("user"));
}

#[test]
fn seven_attacks_with_long_names_fit_a_message_in_every_language() {
    let bot = TestApp::new();
    bot.ask("/solgard teams powers:47000/46000/45000/44000/43000/42000/41000");
    let defences = (0..7)
        .map(|enemy| format!("{}{enemy} 40000", "적".repeat(39)))
        .join(", ");
    bot.ask(&format!("/solgard clash defences:{defences}"));
    for (done, code) in ["en", "ko", "fr"].into_iter().enumerate() {
        let bot = bot.speaking(language(code));
        let targets = bot.ask("/solgard targets");
        assert_eq!(targets.json["attacks_left"], 7 - done);
        bot.use_control(targets.controls().next().unwrap(), None, &[])
            .unwrap();
    }
}

#[test]
fn published_orders_ping_the_attackers_and_then_whoever_takes_over() {
    let [officer, ann, _] = guild();
    let officer = officer.with(|caller| caller.channel = Some(7));
    let channel = Channel::new(&officer);
    officer.ask("/event create name:Clash when:in 3d");
    assert!(
        officer
            .refusal("/solgard publish event:Clash")
            .contains("No Guild Clash plan")
    );
    officer.ask(CLASH);
    ann.refusal("/solgard publish event:Clash");
    for _ in 0..2 {
        officer.ask("/solgard publish event:Clash");
    }
    let posts = channel.deliver();
    let orders = posts
        .iter()
        .filter(|post| post.title().starts_with("Guild Clash"))
        .exactly_one()
        .ok()
        .unwrap();
    assert_eq!(orders.users, [2]);

    let targets = ann.press(&orders.answer, "My targets").unwrap();
    ann.press(&targets, "Lost: Ragnar #2").unwrap();
    let posts = channel.deliver();
    let again = posts.last().unwrap();
    assert!(
        again.title().contains("Ragnar") && again.users == [3],
        "{again:?}"
    );
    assert!(
        posts
            .iter()
            .any(|post| post.title().contains("0 of 3 defences beaten"))
    );

    officer.ask("/solgard clash defences:Loki 20000 save:true");
    assert!(
        channel
            .deliver()
            .iter()
            .any(|post| post.title().contains("replaced"))
    );
}
