//! Prometheus metrics. Labels hold command names only, never anything a user typed.

use std::time::Duration;

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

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
        let mut metrics = Self {
            registry: Registry::with_prefix("theorycrab"),
            requests: Family::default(),
            durations: Family::new_with_constructor(|| {
                Histogram::new(exponential_buckets(0.001, 4.0, 8))
            }),
            undelivered: Counter::default(),
            unreadable: Counter::default(),
            failed_syncs: Counter::default(),
            connected_shards: Gauge::default(),
        };
        let registry = &mut metrics.registry;
        registry.register(
            "requests",
            "Commands, buttons and forms, by outcome",
            metrics.requests.clone(),
        );
        registry.register(
            "request_seconds",
            "Time taken to work out a reply",
            metrics.durations.clone(),
        );
        registry.register(
            "undelivered_replies",
            "Replies that Discord did not take",
            metrics.undelivered.clone(),
        );
        registry.register(
            "unreadable_events",
            "Events from Discord that could not be read",
            metrics.unreadable.clone(),
        );
        registry.register(
            "failed_syncs",
            "Daily refreshes that kept the old pack",
            metrics.failed_syncs.clone(),
        );
        registry.register(
            "connected_shards",
            "Shards connected to the gateway",
            metrics.connected_shards.clone(),
        );
        metrics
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
