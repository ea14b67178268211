//! `/health` and `/metrics`.

use std::net::SocketAddr;
use std::sync::Arc;

use anyhow::Context;
use axum::Router;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use axum::routing::get;
use tokio::net::TcpListener;

use crate::bot::app::App;

const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

/// Binds the address, then serves in the background.
pub async fn serve(app: Arc<App>, address: SocketAddr) -> anyhow::Result<()> {
    let listener = TcpListener::bind(address)
        .await
        .with_context(|| format!("cannot listen on {address} (THEORYCRAB_HTTP)"))?;
    tracing::info!("health and metrics at http://{}", listener.local_addr()?);
    let routes = Router::new()
        .route("/health", get(health))
        .route("/healthz", get(health))
        .route("/metrics", get(metrics));
    tokio::spawn(axum::serve(listener, routes.with_state(app)).into_future());
    Ok(())
}

async fn health(State(app): State<Arc<App>>) -> (StatusCode, &'static str) {
    if app.metrics.connected_shards.get() == 0 {
        (StatusCode::SERVICE_UNAVAILABLE, "no shard is connected\n")
    } else if !app.store.is_readable().await {
        (
            StatusCode::SERVICE_UNAVAILABLE,
            "the database cannot be read\n",
        )
    } else {
        (StatusCode::OK, "ok\n")
    }
}

async fn metrics(State(app): State<Arc<App>>) -> Result<impl IntoResponse, StatusCode> {
    let text = app
        .metrics
        .encode()
        .map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)?;
    Ok(([(header::CONTENT_TYPE, OPEN_METRICS)], text))
}
