//! Panics, queues and rate limits.

use std::sync::{Arc, RwLock};

use futures::FutureExt;
use theorycrab::internals::bot::app::{App, Catalog};
use theorycrab::internals::bot::error::Error;
use theorycrab::internals::bot::request::Request;

use crate::harness::TestApp;

#[test]
fn a_panic_in_a_handler_gets_an_apology_and_the_next_request_is_answered() {
    let mut bot = TestApp::new();
    let mut specs = bot.app.catalog.specs.clone();
    specs
        .iter_mut()
        .find(|spec| spec.id == "about")
        .unwrap()
        .handler
        .run = |_, _| Box::pin(async { panic!("on purpose") });
    bot.app = App::new(
        Catalog {
            specs,
            ..bot.app.catalog.clone()
        },
        bot.app.store.clone(),
        bot.app.packs.clone(),
        bot.app.fetcher.clone(),
    );
    let request = Request {
        command: "about".into(),
        ..Request::default()
    };
    let failure = bot
        .runtime
        .block_on(bot.call().answer(&request))
        .unwrap_err();
    assert!(!failure.users_mistake && failure.message.starts_with("Sorry"));
    bot.ask("/help");
}

#[test]
fn a_guild_with_a_full_search_queue_is_refused_at_once_and_holds_up_no_other() {
    let bot = TestApp::new();
    let (call, gate) = (bot.call(), Arc::new(RwLock::new(())));
    let closed = gate.write().unwrap();
    let search = || {
        let gate = gate.clone();
        Box::pin(call.search(move || drop(gate.read())))
    };
    let mut waiting: Vec<_> = (0..5).map(|_| search()).collect();
    let elsewhere = bot.in_guild(99).call();
    bot.runtime.block_on(async {
        assert!(
            waiting
                .iter_mut()
                .all(|search| search.now_or_never().is_none())
        );
        assert!(matches!(search().await, Err(Error::User(message)) if message.contains("busy")));
        assert_eq!(elsewhere.search(|| 6).await.unwrap(), 6);
        assert_eq!(call.compute(|| 7).await.unwrap(), 7);
    });
    drop(closed);
    assert!(
        bot.runtime
            .block_on(futures::future::join_all(waiting))
            .iter()
            .all(Result::is_ok)
    );
}

#[test]
fn one_users_searches_are_rate_limited_and_anothers_are_not() {
    let bot = TestApp::new().with(|caller| caller.local = false);
    let search = |user: &TestApp| user.runtime.block_on(user.call().search(|| ()));
    let (allowed, refusal) = (0..100)
        .find_map(|count| Some((count, search(&bot).err()?)))
        .unwrap();
    assert!(
        allowed >= 20 && refusal.to_string().contains("Try again in"),
        "{allowed} {refusal}"
    );
    search(&bot.as_member(2)).unwrap();
}
