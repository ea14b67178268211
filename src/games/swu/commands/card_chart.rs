//! A card's chart: where its score comes from or, for a leader or a base, its share over time.

use super::card::Page;
use super::card_scores::Row;
use crate::bot::chart::{Bar, Chart};
use crate::bot::prelude::*;
use crate::games::swu::format;

impl Page<'_> {
    pub(super) fn chart(&self, reply: Reply) -> Reply {
        let reply = reply
            .lines(self.score_line())
            .text(format::printed(self.lang, self.card));
        match self.score_chart().or_else(|| self.share_chart()) {
            Some(chart) => reply.chart(chart),
            None => reply.text(t!(self.lang, "swu-no-results")),
        }
    }

    fn score_chart(&self) -> Option<Chart> {
        let lang = self.lang;
        let bar = |row: Row| {
            Bar::new(
                markup::plain(&row.label),
                row.value,
                lang.signed(row.value, 2),
            )
            .highlight(row.total)
        };
        let bars = self.rows()?.into_iter().map(bar).collect();
        Some(Chart::Bars {
            title: t!(lang, "swu-chart-score", name = self.card.name.as_str()),
            bars,
        })
    }

    fn share_chart(&self) -> Option<Chart> {
        let (lang, format) = (self.lang, self.rating.period?.format);
        let periods = self
            .pack
            .periods
            .iter()
            .filter(|period| period.format == format && period.allows(self.card));
        let bars = periods.map(|period| {
            let share = period.totals.share(period.totals.decks_with(self.card));
            Bar::new(period.name.clone(), share, lang.percent(share, 1))
        });
        Some(Chart::Columns {
            title: t!(lang, "swu-chart-share", name = self.card.name.as_str()),
            bars: bars.collect(),
        })
    }
}
