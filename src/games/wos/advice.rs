//! The recommended four as commands get it: from the cache, or else worked out on the right thread.

use std::sync::Arc;

use crate::bot::prelude::*;
use crate::games::wos::engine::Formation;
use crate::games::wos::engine::advice::{Advice, Method, Scope};
use crate::games::wos::engine::battle::TroopPack;
use crate::games::wos::pack::Wos;
use crate::games::wos::pack::cache::Question;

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
