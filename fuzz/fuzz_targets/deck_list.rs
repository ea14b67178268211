//! A Star Wars Unlimited deck list, in any of its formats.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    let _ = theorycrab::internals::games::swu::engine::list::read(text);
});
