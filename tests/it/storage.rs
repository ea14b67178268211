//! Where a test's database lives: in its folder, or in a schema of the server that `THEORYCRAB_TEST_POSTGRES` names.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Mutex;

use sqlx::{AssertSqlSafe, Connection, PgConnection, Row, SqliteConnection};
use theorycrab::internals::bot::database::{Store, is_postgres};

pub fn server() -> Option<String> {
    std::env::var("THEORYCRAB_TEST_POSTGRES").ok()
}

/// The address of the folder's database.
pub fn database(folder: &Path) -> String {
    static CREATED: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
    let Some(server) = server() else {
        return format!("sqlite://{}", folder.join("bot.db").display());
    };
    let name = folder.file_name().unwrap().to_str().unwrap();
    let schema = format!("test{}", name.to_lowercase().replace('.', "_"));
    let mut created = CREATED.lock().unwrap();
    if created.insert(schema.clone()) {
        sql(&server, &format!("CREATE SCHEMA {schema}"));
    }
    let joint = if server.contains('?') { '&' } else { '?' };
    format!("{server}{joint}options[search_path]={schema}")
}

/// Fills a folder's database from a file or another test's database.
pub fn copy(from: &str, folder: &Path) {
    let (file, to) = (folder.join("bot.db"), database(folder));
    let from = if Path::new(from).exists() {
        std::fs::write(&file, std::fs::read(from).unwrap()).unwrap();
        file.to_str().unwrap()
    } else {
        from
    };
    if is_postgres(&to) {
        alone(async || Store::copy(from, &to).await.unwrap().unwrap());
    } else if !file.exists() {
        alone(async || Store::backup(from, &file).await.unwrap());
    }
}

/// The first column of a query's rows, as text.
pub fn sql(address: &str, query: &str) -> Vec<String> {
    macro_rules! first_column {
        ($Connection:ident, $query:expr) => {{
            let mut connection = $Connection::connect(address).await.unwrap();
            let rows = sqlx::raw_sql(AssertSqlSafe($query)).fetch_all(&mut connection);
            let rows = rows.await.unwrap();
            connection.close().await.unwrap();
            rows.iter().map(|row| row.get_unchecked(0)).collect()
        }};
    }
    alone(async || {
        if is_postgres(address) {
            first_column!(
                PgConnection,
                query.replace("json_array(", "json_build_array(")
            )
        } else {
            first_column!(SqliteConnection, query)
        }
    })
}

/// On a thread and runtime of its own, so that the caller may be inside another.
fn alone<T: Send>(work: impl AsyncFnOnce() -> T + Send) -> T {
    let run = move || {
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build();
        runtime.unwrap().block_on(work())
    };
    std::thread::scope(|scope| scope.spawn(run).join().unwrap())
}
