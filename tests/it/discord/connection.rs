//! An operator can tell from the log why the bot is silent.

use serde_json::json;

use super::fake::Fake;
use super::payloads::{self, Actor, GUILD, MEMBER, NEXT_SHARD, OFFICER};

#[test]
fn a_close_code_that_forbids_reconnecting_is_named_and_ends_the_bot() {
    let mut discord = Fake::new();
    for (before, code) in [4010, 4011, 4012, 4014].into_iter().enumerate() {
        discord.restart();
        discord.gateway().connections[&0]
            .send(json!({ "close": code }))
            .unwrap();
        assert!(!discord.bot.take().unwrap().wait().unwrap().success());
        assert!(discord.log().contains(&format!("code {code}")));
        assert_eq!(discord.gateway().identifies, before + 1);
    }
}

#[test]
fn a_gateway_that_is_down_is_logged_and_tried_with_a_growing_pause() {
    let mut discord = Fake::started();
    discord.slash(MEMBER, "/about");
    discord.gateway().is_down = true;
    discord.gateway().connections.clear();
    discord.until("pause for longer", || {
        discord.log().contains("pause_ms=200")
    });
    assert!(discord.log().contains("pause_ms=100"));
    assert_eq!(discord.monitor("/health").0, 503);
    discord.gateway().is_down = false;
    discord.until("come back", || discord.monitor("/health").0 == 200);
    assert!(
        discord
            .slash(MEMBER, "/about")
            .text()
            .contains("theorycrab")
    );
}

#[test]
fn a_deferral_that_arrived_though_its_answer_was_lost_is_followed_by_the_reply() {
    let mut discord = Fake::started();
    discord
        .rest()
        .files
        .insert("roster.csv".into(), "Name,Jessie\nFrostbite,5\n".into());
    discord.rest().hold_files = true;
    discord
        .rest()
        .faults
        .extend([(502, json!({})), (400, json!({ "code": 40060 }))]);
    discord.send(OFFICER, "/roster import file:roster.csv");
    discord.until("defer twice", || discord.rest().faults.is_empty());
    discord.rest().hold_files = false;
    assert!(discord.answer().text().contains("Frostbite"));
}

#[test]
fn an_odd_profile_is_answered_and_an_unreadable_interaction_is_logged_without_its_text() {
    let discord = Fake::started();
    let data = payloads::command(&discord.rest().registered, "/about", false);
    let mut interaction = payloads::interaction(1, 2, data, MEMBER);
    interaction["member"]["user"]["collectibles"] = json!({ "nameplate": { "sku_id": null } });
    discord.dispatch(MEMBER.guild, "INTERACTION_CREATE", interaction.clone());
    assert!(discord.answer().text().contains("theorycrab"));

    interaction["data"]["options"] = "Frostbite".into();
    discord.dispatch(MEMBER.guild, "INTERACTION_CREATE", interaction);
    discord.until("log it", || discord.log().contains("an event was dropped"));
    assert!(!discord.log().contains("Frostbite"));
    assert!(
        discord
            .monitor("/metrics")
            .1
            .contains("theorycrab_unreadable_events_total 1")
    );
}

#[test]
fn a_refused_autocomplete_is_logged_with_where_it_was_wrong() {
    let mut discord = Fake::started();
    let fault = json!({ "code": "BASE_TYPE_BAD_LENGTH", "message": "Frostbite" });
    let errors = json!({ "data": { "choices": { "0": { "_errors": [fault] } } } });
    discord
        .rest()
        .faults
        .push_back((400, json!({ "code": 50035, "errors": errors })));
    let data = payloads::command(&discord.rest().registered, "/help command:jo", true);
    discord.interact(MEMBER, 4, data, None);
    discord.until("log it", || {
        discord
            .log()
            .contains("/data/choices/0: BASE_TYPE_BAD_LENGTH")
    });
    assert!(!discord.log().contains("Frostbite"));
}

#[test]
fn a_form_sent_where_only_the_user_installed_the_app_stores_nothing() {
    let mut discord = Fake::started();
    let form = discord.slash(MEMBER, "/solgard embla");
    let field = json!({ "type": 1, "components": [{ "type": 4, "custom_id": "stats", "value": "53/17/44/6/5/42" }] });
    let data = json!({ "custom_id": form.message["custom_id"], "components": [field] });
    discord.interact(
        Actor {
            user_install: true,
            ..MEMBER
        },
        5,
        data,
        None,
    );
    assert!(discord.answer().text().contains("only in a server"));
    assert!(
        discord
            .local
            .sql("SELECT CAST(id AS TEXT) FROM guilds")
            .is_empty()
    );
}

#[test]
fn two_processes_each_serve_their_own_shards_and_register_once() {
    let mut discord = Fake::new();
    let serving = |discord: &Fake, range: &str| {
        let mut command = discord.command();
        command
            .env("THEORYCRAB_SHARDS", "2")
            .env("THEORYCRAB_SHARD_RANGE", range);
        command
    };
    let refused = serving(&discord, "1-2").output().unwrap();
    assert!(String::from_utf8_lossy(&refused.stderr).contains("Shards count from 0"));

    discord.start(serving(&discord, "0-0"));
    let mut first = discord.bot.take().unwrap();
    discord.start(serving(&discord, "1"));
    let elsewhere = Actor {
        guild: Some(GUILD + NEXT_SHARD),
        ..MEMBER
    };
    let answers = [MEMBER, elsewhere].map(|actor| discord.slash(actor, "/settings show").text());
    first.kill().unwrap();
    first.wait().unwrap();
    assert!(answers.iter().all(|text| text.contains("Server settings")));
    assert_eq!(
        (discord.rest().registrations, discord.gateway().identifies),
        (1, 2)
    );
}

#[test]
fn a_dotenv_is_read_whatever_its_line_ends_and_encoding() {
    let discord = Fake::new();
    let text = "# The bot\rRUST_LOG=info\rDISCORD_TOKEN=wrong\r";
    let utf16 = format!("\u{feff}{text}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for bytes in [text.into(), text.replace('\r', "\r\n").into_bytes(), utf16] {
        std::fs::write(discord.local.folder().join(".env"), bytes).unwrap();
        let output = discord
            .command()
            .env_remove("DISCORD_TOKEN")
            .output()
            .unwrap();
        assert!(String::from_utf8_lossy(&output.stderr).contains("Discord refused"));
    }
}
