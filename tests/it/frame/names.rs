//! The name matcher.

use proptest::prelude::*;
use theorycrab::internals::bot::i18n::typed_words;
use theorycrab::internals::util::names::{Found, Index};

use crate::harness::seeded;

const NAMES: [&str; 16] = [
    "Greg",
    "Gregory",
    "Gina",
    "Mia",
    "Eleanor",
    "Eleonora",
    "Wu Ming",
    "Ling Xue",
    "Seo-yoon",
    "제로니모",
    "ジェシー",
    "Boba Fett",
    "Boba Fett's Armor",
    "Chirrut Îmwe, Blind but Not Deaf",
    "Fifth Brother",
    "IG-11",
];

fn index() -> Index<&'static str> {
    Index::new(NAMES.map(|name| (name, name)))
}

#[test]
fn case_accents_apostrophes_hyphens_and_widths_do_not_matter() {
    let decomposed: String = unicode_normalization::UnicodeNormalization::nfd("제로니모").collect();
    for (typed, meant) in [
        ("GREG", "Greg"),
        ("seo yoon", "Seo-yoon"),
        ("Ｍｉａ", "Mia"),
        ("ｼﾞｪｼｰ", "ジェシー"),
        (&decomposed, "제로니모"),
        ("boba fett’s armor", "Boba Fett's Armor"),
        ("chirrut imwe blind but not deaf", NAMES[13]),
    ] {
        assert_eq!(index().find(typed), Found::Exact(vec![meant]), "{typed}");
    }
}

#[test]
fn a_plain_typo_or_abbreviation_is_corrected() {
    for (typed, meant) in [
        ("Gregroy", "Gregory"),
        ("Boba Fet", "Boba Fett"),
        ("제로니무", "제로니모"),
        ("chirut imwe blind", NAMES[13]),
        ("Ling", "Ling Xue"),
        ("Fith Brothr", "Fifth Brother"),
    ] {
        assert_eq!(
            index().find(typed),
            Found::Corrected(vec![meant]),
            "{typed}"
        );
    }
}

#[test]
fn a_doubtful_name_only_gets_suggestions() {
    for (typed, suggested) in [
        ("Eleanora", "Eleonora"),
        ("Grego", "Gregory"),
        ("Tina", "Gina"),
        ("Mya", "Mia"),
        ("Boba", "Boba Fett"),
        ("Sixth Brother", "Fifth Brother"),
        ("IG-12", "IG-11"),
    ] {
        assert!(
            matches!(index().find(typed), Found::Doubtful(names) if names.contains(&suggested)),
            "{typed}"
        );
    }
    assert_eq!(index().find("Xqzzy"), Found::Doubtful(Vec::new()));
}

#[test]
fn lists_split_at_spaces_only_between_names() {
    for typed in [
        "Wu Ming, Ling Xue, Mia",
        "Wu Ming+Ling Xue + Mia",
        "Wu Ming Ling Xue Mia",
        "Wu Ming, Ling Xue, and Mia",
        "Wu Ming et Ling Xue et Mia",
        " Wu  Ming，Ling Xue/Mia,",
    ] {
        assert_eq!(
            index().split(typed, typed_words("typed-and")),
            ["Wu Ming", "Ling Xue", "Mia"],
            "{typed}"
        );
    }
    assert_eq!(index().split("Mia, Some Body", &[]), ["Mia", "Some Body"]);
    assert_eq!(index().split("ジェシーとMia", &["と"]), ["ジェシー", "Mia"]);
    assert_eq!(index().split("Mia И Greg", &["и"]), ["Mia", "Greg"]);
    assert_eq!(
        index().split_last("Mia Wu Ming Ling X"),
        ("Mia Wu Ming ", "Ling X")
    );
    assert_eq!(index().split_last("Mia, Wu M"), ("Mia, ", "Wu M"));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn autocomplete_offers_first_what_the_command_would_answer(name in 0..NAMES.len(), cut in 0..12usize, tail in "[a-z]?") {
        let typed: String = NAMES[name].chars().take(cut).chain(tail.chars()).collect();
        if let Found::Exact(found) | Found::Corrected(found) = index().find(&typed) {
            prop_assert_eq!(index().suggest(&typed, 1), found);
        }
    }
}

#[test]
fn some_of_a_names_words_are_found_with_any_one_slip_among_them() {
    let index = Index::new([
        (1, "Grand Admiral Thrawn, Patient and Insightful"),
        (2, "Admiral Piett"),
    ]);
    let word: Vec<char> = "insightful".chars().collect();
    for at in 0..word.len() - 1 {
        let edits: [fn(&mut Vec<char>, usize); 4] = [
            |word, at| word.swap(at, at + 1),
            |word, at| word[at] = 'z',
            |word, at| word.insert(at, 'z'),
            |word, at| _ = word.remove(at),
        ];
        for edit in edits {
            let mut slipped = word.clone();
            edit(&mut slipped, at);
            let typed = format!("thrawn {}", String::from_iter(slipped));
            assert_eq!(index.find(&typed), Found::Corrected(vec![1]), "{typed}");
        }
    }
}
