//! `/spam hit`.

use super::options::SpamHit;
use crate::bot::prelude::*;
use crate::games::spam::engine::game::{Hit, RESISTANCE_CAP};
use crate::games::spam::format::Words;
use crate::games::spam::pack::SpamPack;

pub async fn resolve(call: &Call, options: SpamHit) -> Result<Reply, Error> {
    let pack = call.pack::<SpamPack>()?;
    let words = Words::new(call, &pack);
    let given = |figure: Option<u32>| f64::from(figure.unwrap_or(0));
    let hit = Hit {
        roll: options.roll.into(),
        base_bonus: given(options.base),
        points: options.points.unwrap_or(0).into(),
        multiplier: options.multiplier == Some(true),
        crit: options.crit.unwrap_or(1.0),
        missing_hp_bonus: given(options.bonus),
        berserk: given(options.berserk),
        shield: given(options.shield),
        resistance: (options.ether != Some(true)).then(|| options.resistance.unwrap_or(0).into()),
    };
    let steps = hit.resolve();
    let resistance = hit.resistance.unwrap_or(0.0);
    let counted = resistance.clamp(-RESISTANCE_CAP, RESISTANCE_CAP);
    let rows = [
        (true, hit.roll + hit.base_bonus, t!(call, "spam-hit-roll")),
        (
            steps.raw != hit.roll + hit.base_bonus,
            steps.raw,
            t!(call, "spam-hit-raw"),
        ),
        (
            hit.shield > 0.0,
            steps.after_shield,
            t!(call, "spam-hit-shield", shield = words.whole(hit.shield)),
        ),
        (
            counted != 0.0,
            steps.damage,
            t!(
                call,
                "spam-hit-resistance",
                resistance = words.whole(counted)
            ),
        ),
    ];
    let rows = rows
        .into_iter()
        .filter(|(matters, ..)| *matters)
        .map(|(_, damage, step)| [words.whole(damage), step]);
    let notes = [
        (counted != resistance)
            .then(|| t!(call, "spam-hit-capped", cap = words.whole(RESISTANCE_CAP))),
        (hit.resistance.is_none() && options.resistance.is_some())
            .then(|| t!(call, "spam-hit-ether")),
        (hit.points < 0.0).then(|| t!(call, "spam-hit-negative")),
        Some(t!(call, "spam-hit-note")),
        Some(t!(call, "spam-fan-rules")),
    ];
    Ok(Reply::new(t!(
        call,
        "spam-hit-title",
        damage = words.whole(steps.damage)
    ))
    .table(Table::new([Column::right(""), Column::left("")]).rows(rows))
    .notes(notes.into_iter().flatten())
    .footer(words.footer())
    .data(call, || steps))
}
