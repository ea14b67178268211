//! The rules text of a Star Wars Unlimited card.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    let _ = theorycrab::internals::games::swu::engine::ability::parse(text);
});
