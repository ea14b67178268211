//! The PostgreSQL server: connecting, migrating, and noticing when it is away.

use std::io::{self, ErrorKind};
use std::time::Duration;

use futures::future::BoxFuture;
use sqlx::postgres::{PgConnectOptions, PgPoolOptions};
use sqlx::{Connection, PgConnection, PgPool};
use tokio::sync::watch;
use tokio::time::{sleep, timeout};

use super::pool::Pool;
use super::{LOCK_PATIENCE, QUEUE_PATIENCE, READERS, Store, schema};

/// Several, so that the server can put their commits on disk together.
const WRITERS: u32 = 8;
const PING_EVERY: Duration = Duration::from_millis(500);
const PING_PATIENCE: Duration = Duration::from_secs(3);
/// Frees the guild that a frozen process had locked.
const IDLE_TRANSACTION_LIMIT: Duration = Duration::from_secs(60);

/// Knows whether the server answers.
#[derive(Clone, Debug)]
pub struct Server {
    away: watch::Receiver<bool>,
}

impl Server {
    /// Fails at once while the server is away, and as soon as it goes.
    pub(super) async fn unless_away<T>(
        &self,
        work: BoxFuture<'_, sqlx::Result<T>>,
    ) -> sqlx::Result<T> {
        let mut away = self.away.clone();
        let gone = async move { away.wait_for(|&away| away).await.is_ok() };
        tokio::select! {
            biased;
            true = gone => Err(io::Error::new(ErrorKind::NotConnected, "the database is away").into()),
            outcome = work => outcome,
        }
    }

    /// Pings the server for as long as the result is held.
    fn watch(options: PgConnectOptions, connection: PgConnection) -> Self {
        let (report, away) = watch::channel(false);
        tokio::spawn(async move {
            let mut kept = Some(connection);
            while !report.is_closed() {
                sleep(PING_EVERY).await;
                let reached = reach(&options, kept.take()).await;
                let is_away = reached.is_err();
                if is_away != *report.borrow() {
                    report.send_replace(is_away);
                    match &reached {
                        Ok(_) => tracing::info!("the database is back"),
                        Err(error) => tracing::error!("the database is away: {error}"),
                    }
                }
                kept = reached.ok();
            }
        });
        Self { away }
    }
}

pub(super) async fn open(options: &PgConnectOptions) -> anyhow::Result<Store> {
    let (readers, server) = connect(options).await?;
    let readers = Pool::Postgres(readers, server.clone());
    if schema::pending_migrations(&readers).await? > 0 {
        // sqlx takes a lock for this, which a connection of the pool would not wait long for.
        let mut connection = PgConnection::connect_with(options).await?;
        schema::postgres_migrations().run(&mut connection).await?;
        connection.close().await?;
    }
    let writers = Pool::Postgres(pool(options, WRITERS), server.clone());
    // A pool of their own, so that calculators' buttons neither wait for the disk nor for a writer.
    let hasty = options.clone().options([("synchronous_commit", "off")]);
    let button_writers = Pool::Postgres(pool(&hasty, 2), server);
    Ok(Store::new(readers, writers, button_writers))
}

/// A pool to read with. It fails at once with the cause if the server cannot be reached.
pub(super) async fn connect(options: &PgConnectOptions) -> anyhow::Result<(PgPool, Server)> {
    let first = timeout(QUEUE_PATIENCE, PgConnection::connect_with(options)).await??;
    let server = Server::watch(options.clone(), first);
    Ok((pool(options, READERS), server))
}

fn pool(options: &PgConnectOptions, size: u32) -> PgPool {
    let limits = [
        ("lock_timeout", LOCK_PATIENCE.as_millis()),
        (
            "idle_in_transaction_session_timeout",
            IDLE_TRANSACTION_LIMIT.as_millis(),
        ),
    ];
    PgPoolOptions::new()
        .max_connections(size)
        .acquire_timeout(QUEUE_PATIENCE)
        .connect_lazy_with(options.clone().options(limits))
}

async fn reach(
    options: &PgConnectOptions,
    kept: Option<PgConnection>,
) -> anyhow::Result<PgConnection> {
    if let Some(mut connection) = kept
        && timeout(PING_PATIENCE, connection.ping()).await?.is_ok()
    {
        return Ok(connection);
    }
    Ok(timeout(PING_PATIENCE, PgConnection::connect_with(options)).await??)
}
