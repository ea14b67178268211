//! Languages and rights.

use crate::harness::language;

use crate::harness::TestApp;

#[test]
fn ones_own_language_beats_the_guilds_which_beats_discords() {
    let officer = TestApp::new();
    let member = officer.as_member(2).speaking(language("fr"));
    let title = |user: &TestApp| user.ask("/settings show").reply.title;
    assert_eq!(title(&member), "Réglages du serveur");
    assert_eq!(
        officer.json("/settings language value:ko")["language"],
        "ko"
    );
    assert_eq!(title(&member), "서버 설정");
    assert_eq!(title(&member.in_guild(7)), "Réglages du serveur");
    member.ask("/language value:en");
    assert_eq!(
        (title(&member), title(&officer)),
        ("Server settings".into(), "서버 설정".into())
    );
    member.ask("/language value:auto");
    officer.ask("/settings language value:auto");
    assert_eq!(title(&member), "Réglages du serveur");
}

#[test]
fn every_officers_command_refuses_a_member_and_every_guild_command_a_direct_message() {
    let bot = TestApp::new();
    assert!(
        bot.app
            .catalog
            .specs
            .iter()
            .filter(|spec| spec.officers_only)
            .count()
            > 3
    );
    for spec in &bot.app.catalog.specs {
        let line = format!("/{}", spec.path);
        if spec.officers_only {
            assert!(
                bot.as_member(2).refusal(&line).starts_with("Only officers"),
                "{line}"
            );
        }
        if spec.officers_only || spec.guild_only {
            assert!(
                bot.in_direct_message()
                    .refusal(&line)
                    .contains("only in a server"),
                "{line}"
            );
        }
    }
}

#[test]
fn the_officer_role_gives_rights_in_its_own_guild_only() {
    let bot = TestApp::new();
    bot.ask("/settings officer-role role:<@&77>");
    let holder = bot.as_member(2).with(|caller| caller.roles = vec![77]);
    holder.ask("/settings language value:en");
    holder.in_guild(7).refusal("/settings language value:en");
    bot.ask("/settings officer-role");
    holder.refusal("/settings language value:en");
}
