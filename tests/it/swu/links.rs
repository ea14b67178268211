//! Deck links, with a mock in place of every site.

use super::deck::export;
use super::mock::{Answer, Mock, settings};
use crate::harness::{TestApp, binary};

#[test]
fn each_site_is_asked_for_the_deck_at_its_own_address() {
    let mock = Mock::start();
    let bot = TestApp::with_settings(&settings(&mock.url));
    for (link, path) in [
        ("https://swudb.com/deck/aBc123", "/api/getDeckJson/aBc123"),
        (
            "<https://www.swudb.com/deck/view/aBc123?x=1#y>",
            "/api/getDeckJson/aBc123",
        ),
        ("swubase.com/decks/12-ab", "/api/deck/12-ab/json"),
        (
            "https://sw-unlimited-db.com/decks/77/",
            "/umbraco/api/deckapi/get?id=77",
        ),
        (
            "https://swustats.net/TCGEngine/NextTurn.php?gameName=5&playerID=1",
            "/TCGEngine/APIs/LoadDeck.php?deckID=5&format=json&setId=true",
        ),
    ] {
        mock.serve(path, export());
        let answer = bot.ask(&format!("/swu deck link:{link}"));
        assert_eq!(answer.json["leaders"][0], "JTL_009");
        bot.press(&answer, "Every card").unwrap();
        assert_eq!(mock.requests(), [path]);
    }
}

#[test]
fn a_site_that_fails_leads_to_pasting() {
    let (mock, elsewhere) = (Mock::start(), Mock::start());
    let bot = TestApp::with_settings(&settings(&mock.url));
    for (answer, advice) in [
        (Answer::Status(404), "no such deck"),
        (Answer::Status(403), "may be private"),
        (Answer::Status(500), "paste its export"),
        (Answer::Cut(export()), "paste its export"),
        (Answer::Body(" ".repeat(100_000)), "paste its export"),
        (
            Answer::Body("<html>Just a moment</html>".into()),
            "paste its export",
        ),
        (
            Answer::Redirect(format!("{}/deck", elsewhere.url)),
            "paste its export",
        ),
        (
            Answer::Redirect("/api/getDeckJson/abc".into()),
            "paste its export",
        ),
    ] {
        mock.script("/api/getDeckJson/abc", [answer]);
        let refusal = bot.refusal("/swu deck link:https://swudb.com/deck/abc");
        assert!(refusal.contains(advice), "{refusal}");
    }
    assert!(elsewhere.requests().is_empty());
}

#[test]
fn the_advice_fits_what_each_site_means_by_a_status() {
    let mock = Mock::start();
    let bot = TestApp::with_settings(&settings(&mock.url));
    mock.script("/api/deck/abc/json", [Answer::Status(404)]);
    let private = bot.refusal("/swu deck link:https://swubase.com/decks/abc");
    assert!(private.contains("Make it public"), "{private}");
    let path = "/TCGEngine/APIs/LoadDeck.php?deckID=5&format=json&setId=true";
    mock.script(path, [Answer::Status(500)]);
    let missing = bot.refusal("/swu deck link:https://swustats.net/?gameName=5");
    assert!(
        missing.contains("no such deck") && !missing.contains("later"),
        "{missing}"
    );
}

/// The mock is also the proxy, so whatever the bot might fetch can only arrive there.
#[test]
fn no_other_address_is_fetched() {
    let (mock, folder) = (Mock::start(), tempfile::tempdir().unwrap());
    let own = mock.url.trim_start_matches("http://");
    for (link, reason) in [
        (format!("http://{own}/deck/abc"), "only from"),
        (format!("http://swudb.com@{own}/deck/abc"), "only from"),
        (format!("http://{own}/swudb.com/deck/abc"), "only from"),
        (
            "https://swudb.com/deck/..%2F..%2Fother".to_owned(),
            "not a deck's",
        ),
        (
            "https://swustats.net/?gameName=1%26more=2".to_owned(),
            "not a deck's",
        ),
        (
            "https://melee.gg/Decklist/View/abc".to_owned(),
            "text export",
        ),
    ] {
        let proxies = ["HTTP_PROXY", "HTTPS_PROXY", "http_proxy", "https_proxy"]
            .map(|name| (name, &mock.url));
        let mut bot = binary(folder.path());
        let output = bot
            .envs(settings(&mock.url))
            .envs(proxies)
            .args(["ask", &format!("/swu deck link:{link}")])
            .output()
            .unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.code() == Some(2) && said.contains(reason),
            "{link}: {said}"
        );
    }
    assert!(mock.requests().is_empty());
}
