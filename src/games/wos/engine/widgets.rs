//! Leaders' widgets. They scale the whole army, so they never change who should join.

use serde::Serialize;

use super::{Formation, Hero, Mode, Stat};

pub const MAX_WIDGET_LEVEL: u8 = 10;

/// A widget's bonus, where 0.15 is +15%. It grows on even levels only.
pub fn widget_bonus(level: u8) -> f64 {
    const STEP: f64 = 0.025;
    match level.min(MAX_WIDGET_LEVEL) / 2 {
        0 => 0.0,
        steps => STEP * f64::from(steps + 1),
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct WidgetUse<'a> {
    pub hero: &'a Hero,
    pub stat: Stat,
    pub side: Mode,
    pub level: u8,
    pub bonus: f64,
    /// The widget is for the side that the formation is on.
    pub fires: bool,
}

#[derive(Clone, Debug, Serialize)]
#[serde(transparent)]
pub struct Widgets<'a>(pub Vec<WidgetUse<'a>>);

impl<'a> Widgets<'a> {
    pub fn of(formation: &Formation<'a>) -> Self {
        let uses = formation.leaders.iter().filter_map(|leader| {
            let widget = leader.hero.widget.as_ref()?;
            Some(WidgetUse {
                hero: leader.hero,
                stat: widget.stat,
                side: widget.side,
                level: leader.widget,
                bonus: widget_bonus(leader.widget),
                fires: widget.side == formation.mode,
            })
        });
        Self(uses.collect())
    }

    fn firing(&self, stat: Stat) -> impl Iterator<Item = f64> {
        let on_stat = self
            .0
            .iter()
            .filter(move |used| used.fires && used.stat == stat);
        on_stat.map(|used| used.bonus).filter(|&bonus| bonus > 0.0)
    }

    pub fn factor(&self, stat: Stat) -> f64 {
        1.0 + self.firing(stat).sum::<f64>()
    }

    pub fn damage(&self) -> f64 {
        self.factor(Stat::Attack) * self.factor(Stat::Lethality)
    }

    pub fn survival(&self) -> f64 {
        self.factor(Stat::Defence) * self.factor(Stat::Health)
    }

    pub fn total(&self) -> f64 {
        self.damage() * self.survival()
    }

    /// The stats on which widgets merely add, where different stats would multiply.
    pub fn doubled(&self) -> impl Iterator<Item = Stat> {
        Stat::ALL
            .into_iter()
            .filter(|&stat| self.firing(stat).count() > 1)
    }
}
