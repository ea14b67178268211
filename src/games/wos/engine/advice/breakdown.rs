//! All that the slot model says of one formation.

use itertools::Itertools;

use crate::games::wos::engine::{
    Audit, Formation, Four, Hero, JoinerChoice, Model, Pack, Ranked, SheetMatch, Widgets,
};

use super::recommend::Scope;

pub struct Breakdown<'a> {
    pub formation: Formation<'a>,
    pub model: Model,
    pub generation: u8,
    pub audit: Audit<'a>,
    pub widgets: Widgets<'a>,
    /// One row for each hero, at the best level that there is.
    pub ranking: Vec<Ranked<'a>>,
    pub sheet_only: Four<'a>,
    pub all: Four<'a>,
    /// What the other profile would field, if that differs.
    pub rival: Option<Four<'a>>,
    pub sheet: SheetMatch<'a>,
    of_roster: bool,
}

impl<'a> Breakdown<'a> {
    /// `held` lists a roster's heroes and levels, if there is one. `four` picks from a choice, and is
    /// told whether to keep to the sheet's heroes.
    pub fn new(
        pack: &'a Pack,
        formation: Formation<'a>,
        scope: Scope,
        held: Option<&[(&'a Hero, u8)]>,
        four: impl Fn(&JoinerChoice<'a>, bool) -> Four<'a>,
    ) -> Self {
        let model = scope.slot_model();
        let (generation, repeats) = (
            scope.generation_for(&formation),
            scope.repeats == Some(true),
        );
        let choice = |model| match held {
            Some(held) => JoinerChoice::of(held.iter().copied(), &formation, model, repeats),
            None => JoinerChoice::new(pack, &formation, model, generation, repeats),
        };
        let own = choice(model);
        let other = choice(Model {
            profile: model.profile.other(),
            ..model
        });
        let ranking = own.ranking().into_iter();
        let mut breakdown = Self {
            model,
            generation: held
                .into_iter()
                .flatten()
                .fold(generation, |newest, (hero, _)| newest.max(hero.generation)),
            audit: Audit::of(&formation, model),
            widgets: Widgets::of(&formation),
            ranking: ranking.unique_by(|ranked| &ranked.hero.id).collect(),
            sheet_only: four(&own, true),
            all: four(&own, false),
            rival: None,
            sheet: SheetMatch::find(&pack.sheet, &formation, scope.generation),
            of_roster: held.is_some(),
            formation,
        };
        let rival = four(&other, held.is_none());
        breakdown.rival = Some(rival).filter(|rival| !rival.same_as(breakdown.fielded()));
        breakdown
    }

    /// Theory heroes are only worth calling for when a roster shows that members have them.
    pub fn fielded(&self) -> &Four<'a> {
        if self.of_roster {
            &self.all
        } else {
            &self.sheet_only
        }
    }
}
