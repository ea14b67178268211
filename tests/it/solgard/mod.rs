mod clash;
mod formula;
mod guild;
mod numbers;
mod power;
mod saving;
mod searches;

use theorycrab::internals::games::solgard::engine::{Creature, Fighter, Rules};

const EMBLA: &str = "embla:53/17/44/6/5/42 buffs:hp 9%";
const EXAMPLE: &str = "/power embla:53/17/44/6/5/42 buffs:hp 9% red:Valkyrie 2684 28/17/0/4/1/17";
const VALKYRIE: &str = "/solgard creature name:Valkyrie stats:25/1/15/21/15/13/16/29/17 abilities:697 contribution:28/17/0/4/1/17";

fn rules() -> Rules {
    crate::frozen::pack()
}

fn fighter(rules: &Rules, creature: Creature) -> Fighter {
    let breakdown = creature.breakdown(rules).unwrap();
    Fighter::new(creature, breakdown).unwrap()
}
