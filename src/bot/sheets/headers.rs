//! The words by which any member sheet is recognised, whatever game it is for.
//! Every list here is folded: lower case, with no accents, spaces or punctuation.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// These say outright that the name is the one used in the game.
#[rustfmt::skip]
const IN_GAME_NAME: &[&str] = &[
    "ingamename", "ingamenickname", "gamename", "ign", "nomenjeu", "pseudoenjeu", "게임닉네임", "인게임닉네임",
];
#[rustfmt::skip]
const MEMBER: &[&str] = &[
    "name", "names", "member", "members", "membername", "player", "players", "playername",
    "nickname", "nick", "username", "chief", "chiefname", "governor",
    "spieler", "spielername", "mitglied", "nom", "membre", "joueur", "pseudo", "nomdujoueur",
    "nombre", "jugador", "nome", "jogador", "имя", "ник", "игрок",
    "닉네임", "이름", "멤버", "연맹원", "플레이어", "영주", "영주명", "캐릭터명",
    "名前", "プレイヤー", "昵称", "暱稱", "玩家", "名字",
];
/// Enough to tell a form's question, such as "What is your in-game name?".
#[rustfmt::skip]
const MEMBER_PHRASES: &[&str] = &[
    "gamename", "nickname", "playername", "chiefname", "yourname", "pseudo", "spielername", "닉네임",
];
#[rustfmt::skip]
const GAME_ID: &[&str] = &[
    "id", "fid", "uid", "playerid", "gameid", "ingameid", "chiefid", "memberid", "accountid",
    "governorid", "spielerid", "identifiant", "idjoueur", "iddujoueur", "iddejeu",
    "아이디", "게임id", "게임아이디", "영주id", "플레이어id",
];
const GAME_ID_PHRASES: &[&str] = &["playerid", "gameid", "chiefid", "spielerid"];
#[rustfmt::skip]
const TOTAL: &[&str] = &[
    "total", "totals", "subtotal", "grandtotal", "totalmembers", "average",
    "gesamt", "summe", "totaux", "moyenne",
    "합계", "총계", "평균", "合計", "合计", "итого",
];

/// How surely a header names a column. Of several columns, the surest is used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Certainty {
    Phrase,
    Word,
    Outright,
}

pub fn member(header: &str) -> Option<Certainty> {
    if is_one_of(header, IN_GAME_NAME) {
        return Some(Certainty::Outright);
    }
    certainty(header, MEMBER, MEMBER_PHRASES)
}

pub fn game_id(header: &str) -> Option<Certainty> {
    certainty(header, GAME_ID, GAME_ID_PHRASES)
}

fn certainty(header: &str, words: &[&str], phrases: &[&str]) -> Option<Certainty> {
    let folded = fold(header);
    if folded.contains("discord") || folded.contains("디스코드") {
        None
    } else if is_one_of(header, words) {
        Some(Certainty::Word)
    } else {
        let found = phrases.iter().any(|phrase| folded.contains(phrase));
        found.then_some(Certainty::Phrase)
    }
}

pub fn is_member(header: &str) -> bool {
    member(header) >= Some(Certainty::Word)
}

pub fn is_game_id(header: &str) -> bool {
    game_id(header).is_some()
}

/// Whether a name cell labels a row of totals. A decorated "xX_Total_Xx" or "[Total]" is a player.
pub fn is_total(name: &str) -> bool {
    let before_figure = name.split([':', '：', '(']).next().unwrap_or_default();
    let label = before_figure.trim_end_matches(['.', ' ']);
    label.chars().all(|c| c.is_alphabetic() || c == ' ') && TOTAL.contains(&fold(label).as_str())
}

/// Whether a header is one of `words`, with or without a remark: "Name (as in game)".
pub fn is_one_of(header: &str, words: &[&str]) -> bool {
    let before_remark = header.split(['(', '（', '/', '\n']).next();
    [header, before_remark.unwrap_or_default()]
        .iter()
        .any(|text| words.contains(&fold(text).as_str()))
}

/// The runs of letters and the runs of digits in `text`, in lower case and without accents.
pub fn words(text: &str) -> Vec<String> {
    let plain = text.nfkd().filter(|&c| !is_combining_mark(c)).nfc();
    let mut words: Vec<String> = Vec::new();
    let mut previous = None;
    for c in plain.flat_map(char::to_lowercase) {
        let class = c.is_alphanumeric().then(|| c.is_numeric());
        match words.last_mut() {
            _ if class.is_none() => {}
            Some(word) if class == previous => word.push(c),
            _ => words.push(c.into()),
        }
        previous = class;
    }
    words
}

pub fn fold(text: &str) -> String {
    words(text).concat()
}
