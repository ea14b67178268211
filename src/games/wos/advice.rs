//! The recommended four as commands get it: from the cache, or else worked out on the right thread.

use std::sync::Arc;

use crate::bot::prelude::*;
use crate::games::wos::engine::Formation;
use crate::games::wos::engine::advice::{Advice, Formula, Joiner, Method, Offer, Scope};
use crate::games::wos::engine::battle::TroopPack;
use crate::games::wos::pack::Wos;
use crate::games::wos::pack::cache::{Answer, Question, place};

pub async fn advise<'a>(
    call: &Call,
    pack: &'a Arc<Wos>,
    formation: &Formation<'_>,
    scope: Scope,
) -> Result<Advice<'a>, Error> {
    let troops = call.pack::<TroopPack>()?;
    let question = Question::new(pack, formation, scope);
    if let Some(answer) = pack.advice.get(&troops, &question) {
        return Ok(answer.advice(pack));
    }
    let answer = if scope.method == Method::Simulated {
        let (pack, troops, question) = (pack.clone(), troops.clone(), question.clone());
        call.search(move || question.work_out(&pack, &troops))
            .await?
    } else {
        question.work_out(pack, &troops)
    };
    let advice = answer.advice(pack);
    pack.advice.insert(&troops, question, answer);
    Ok(advice)
}

/// [`Advice::best_held`], off the thread that answers.
pub async fn best_held(
    call: &Call,
    formation: &Formation<'_>,
    scope: Scope,
    advice: &Advice<'_>,
    offers: &[Offer<'_>],
) -> Result<Vec<usize>, Error> {
    let (pack, troops) = (call.pack::<Wos>()?, call.pack::<TroopPack>()?);
    let (question, answer) = (
        Question::new(&pack, formation, scope),
        Answer::new(&pack, advice),
    );
    let owned = |offer: &Offer| {
        (
            offer.player,
            place(&pack, offer.joiner.hero),
            offer.joiner.level,
        )
    };
    let offers: Vec<_> = offers.iter().map(owned).collect();
    call.compute(move || {
        let offers = offers.into_iter().map(|(player, place, level)| {
            let hero = &pack.heroes[place];
            let joiner = Joiner { hero, level };
            Offer { player, joiner }
        });
        let offers: Vec<_> = offers.collect();
        let formula = Formula::new(&troops, &question.formation(&pack));
        (answer.advice(&pack)).best_held(&formula, &offers, scope.allows_repeats())
    })
    .await
}
