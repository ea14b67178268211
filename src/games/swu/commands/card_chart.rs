//! A card's chart: where its score comes from or, for a leader or a base, its share over time.

use super::breakdown;
use super::card::Page;
use crate::bot::chart::{Bar, Chart};
use crate::bot::prelude::*;
use crate::games::swu::format;

impl Page<'_> {
    pub(super) fn chart(&self, reply: Reply) -> Reply {
        let reply = reply
            .lines(self.verdict())
            .text(format::printed(self.lang, self.card));
        match self.score_chart().or_else(|| self.share_chart()) {
            Some(chart) => reply.chart(chart),
            None => reply.text(t!(self.lang, "swu-no-results")),
        }
    }

    fn score_chart(&self) -> Option<Chart> {
        let lang = self.lang;
        let (parts, score) = (self.parts()?, self.pack.score(self.card, self.format)?);
        let bar =
            |label: String, value| Bar::new(markup::plain(&label), value, lang.signed(value, 2));
        let mut bars: Vec<Bar> = parts
            .lines
            .iter()
            .map(|line| bar(breakdown::word(lang, line), line.value))
            .collect();
        bars.push(bar(self.total_label(), parts.total).highlight(true));
        if self.seat.is_none() {
            bars.push(bar(
                self.results_label(),
                score.adjusted - score.theoretical,
            ));
            bars.push(bar(t!(lang, "swu-row-adjusted"), score.adjusted).highlight(true));
        }
        Some(Chart::Bars {
            title: t!(lang, "swu-chart-score", name = self.card.name.as_str()),
            bars,
        })
    }

    fn share_chart(&self) -> Option<Chart> {
        let (lang, format) = (self.lang, self.period?.format);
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
