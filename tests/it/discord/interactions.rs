//! Commands, autocomplete, buttons and forms.

use axum::http::Method;
use serde_json::json;

use super::fake::Fake;
use super::payloads::{Actor, MEMBER, OFFICER};
use crate::harness::LONG_JOINERS;
use crate::limits::items;

const JOINERS: &str = "/joiners leaders:Jeronimo,Mia,Alonso";

#[test]
fn the_bot_registers_logs_its_invite_and_answers_commands_autocomplete_and_buttons() {
    let mut discord = Fake::started();
    let registered = discord.rest().registered.clone();
    let named = |name: &str| {
        items(&registered)
            .iter()
            .find(|command| command["name"] == name)
            .expect(name)
    };
    assert_eq!(named("joiners")["integration_types"], json!([0, 1]));
    assert_eq!(named("joiners")["contexts"], json!([0, 1, 2]));
    assert_eq!(named("settings")["contexts"], json!([0]));
    assert!(
        discord
            .log()
            .contains("oauth2/authorize?client_id=7000000000")
    );

    let answer = discord.slash(MEMBER, JOINERS);
    assert!(
        answer.text().contains("Patrick") && !answer.is_private(),
        "{answer:?}"
    );
    assert!(discord.autocomplete(MEMBER, "/joiners leaders:Jeronimo,Mi")[0].ends_with("Mia"));

    let ranking = discord.press(MEMBER, &answer, "Ranking");
    let chart = discord.press(MEMBER, &ranking, "Chart");
    assert_eq!(
        chart.message["embeds"][0]["image"]["url"],
        "attachment://chart.png"
    );
    assert!(chart.body.windows(4).any(|bytes| bytes == b"\x89PNG"));
}

#[test]
fn buttons_and_the_language_survive_a_restart_and_only_the_owner_edits_the_message() {
    let mut discord = Fake::started();
    let short = discord.slash(OFFICER, JOINERS);
    let long = discord.slash(OFFICER, LONG_JOINERS);
    assert_eq!(discord.local.sql("SELECT id FROM buttons").len(), 1);
    discord.slash(OFFICER, "/settings language value:ko");
    discord.restart();

    for answer in [short, long] {
        let own = discord.press(OFFICER, &answer, "Ranking");
        assert!(own.text().contains("패트릭"), "{own:?}");
        assert!(own.kind == 7 || own.method == Method::PATCH);
        let copy = discord.press(MEMBER, &answer, "Ranking");
        assert_eq!(
            (copy.kind, copy.is_private(), copy.text()),
            (4, true, own.text())
        );
    }
}

#[test]
fn errors_are_private_and_in_the_users_language() {
    let mut discord = Fake::started();
    let error = discord.slash(
        Actor {
            locale: "fr",
            ..MEMBER
        },
        "/settings language value:ko",
    );
    assert!(
        error.is_private() && error.text().contains("Réservé aux officiers"),
        "{error:?}"
    );

    discord.interact(
        MEMBER,
        2,
        json!({ "id": "8", "name": "retired", "type": 1 }),
        None,
    );
    assert!(discord.answer().text().contains("out of date"));
}

#[test]
fn the_officer_role_counts_and_a_button_runs_with_the_pressers_rights() {
    let mut discord = Fake::started();
    discord.local.ask("/settings officer-role role:77");
    let officer = Actor {
        user: 13,
        roles: &["77"],
        ..MEMBER
    };
    let question = discord.slash(officer, "/settings forget");
    assert!(
        discord
            .press(MEMBER, &question, "Erase")
            .text()
            .contains("Only officers")
    );
    assert_eq!(discord.local.json("/settings show")["officer_role"], "77");
    discord.press(officer, &question, "Erase");
    assert!(discord.local.json("/settings show")["officer_role"].is_null());
}

#[test]
fn calculators_work_in_direct_messages_and_where_only_the_user_installed_the_app() {
    let mut discord = Fake::started();
    for actor in [
        Actor {
            guild: None,
            ..MEMBER
        },
        Actor {
            user_install: true,
            ..OFFICER
        },
    ] {
        assert!(discord.slash(actor, JOINERS).text().contains("Patrick"));
        assert!(
            discord
                .slash(actor, "/settings language value:ko")
                .text()
                .contains("only in a server")
        );
    }
}

#[test]
fn a_form_is_answered_even_after_a_restart() {
    let mut discord = Fake::started();
    let form = discord.slash(MEMBER, "/solgard embla");
    assert_eq!(form.kind, 9);
    discord.restart();
    let field = json!({ "type": 1, "components": [{ "type": 4, "custom_id": "stats", "value": "53/17/44/6/5/42" }] });
    discord.interact(
        MEMBER,
        5,
        json!({ "custom_id": form.message["custom_id"], "components": [field] }),
        None,
    );
    assert!(discord.answer().text().contains("53"));
}

#[test]
fn a_slow_answer_is_deferred_and_a_slow_error_is_still_private() {
    let mut discord = Fake::started();
    discord
        .rest()
        .files
        .insert("roster.csv".into(), "Name,Jessie\nFrostbite,5\n".into());
    for (file, expected) in [
        ("roster.csv", "Frostbite"),
        ("gone.csv", "could not be opened"),
    ] {
        discord.rest().hold_files = true;
        discord.send(OFFICER, &format!("/roster import file:{file}"));
        let deferral = discord.next();
        assert_eq!(deferral.kind, 5);
        discord.rest().hold_files = false;
        let answer = discord.answer();
        assert!(answer.text().contains(expected), "{answer:?}");
        assert!(file == "roster.csv" || answer.is_private() || deferral.is_private());
    }
}
