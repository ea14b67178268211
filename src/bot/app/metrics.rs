//! Prometheus metrics. Labels hold command names only, never anything a user typed.

use std::time::Duration;

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::{Metric, Registry};

type Labels<const N: usize> = [(&'static str, String); N];

pub struct Metrics {
    registry: Registry,
    requests: Family<Labels<2>, Counter>,
    durations: Family<Labels<1>, Histogram>,
    pub undelivered: Counter,
    pub unreadable: Counter,
    pub failed_syncs: Counter,
    pub connected_shards: Gauge,
}

impl Metrics {
    pub(super) fn new() -> Self {
        fn add<M: Metric + Clone>(registry: &mut Registry, name: &str, help: &str, metric: M) -> M {
            registry.register(name, help, metric.clone());
            metric
        }
        let mut registry = Registry::with_prefix("theorycrab");
        let to = &mut registry;
        let mut counter = |name, help| add(to, name, help, Counter::default());
        let undelivered = counter("undelivered_replies", "Replies that Discord did not take");
        let unreadable = counter(
            "unreadable_events",
            "Events from Discord that could not be read",
        );
        let failed_syncs = counter("failed_syncs", "Daily refreshes that kept the old pack");
        let durations: Family<_, _> =
            Family::new_with_constructor(|| Histogram::new(exponential_buckets(0.001, 4.0, 8)));
        Self {
            requests: add(
                to,
                "requests",
                "Commands, buttons and forms, by outcome",
                Family::default(),
            ),
            durations: add(
                to,
                "request_seconds",
                "Time taken to work out a reply",
                durations,
            ),
            undelivered,
            unreadable,
            failed_syncs,
            connected_shards: add(
                to,
                "connected_shards",
                "Shards connected to the gateway",
                Gauge::default(),
            ),
            registry,
        }
    }

    pub(super) fn record(&self, command: &str, outcome: &str, elapsed: Duration) {
        let command = ("command", command.to_owned());
        self.requests
            .get_or_create(&[command.clone(), ("outcome", outcome.to_owned())])
            .inc();
        self.durations
            .get_or_create(&[command])
            .observe(elapsed.as_secs_f64());
    }

    pub fn encode(&self) -> Result<String, std::fmt::Error> {
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &self.registry)?;
        Ok(text)
    }
}
