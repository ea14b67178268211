//! A web server on the loopback that plays every site.

use std::collections::{HashMap, VecDeque};
use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;

/// Every address that the game's code can fetch from, so that no test reaches a real site.
pub fn settings(url: &str) -> [(&'static str, &str); 7] {
    [
        "THEORYCRAB_SWU_CARDS_URL",
        "THEORYCRAB_SWU_LISTING_URL",
        "THEORYCRAB_SWU_EVENTS_URL",
        "THEORYCRAB_SWUDB_URL",
        "THEORYCRAB_SWUBASE_URL",
        "THEORYCRAB_SW_UNLIMITED_DB_URL",
        "THEORYCRAB_SWUSTATS_URL",
    ]
    .map(|name| (name, url))
}

#[derive(Clone)]
pub enum Answer {
    Body(String),
    Status(u16),
    /// A status with one or more header lines.
    Refusal(u16, String),
    Redirect(String),
    /// Promises the whole body and hangs up halfway.
    Cut(String),
    /// Says nothing until the client gives up.
    Silence,
}

#[derive(Default)]
struct State {
    /// A path's last answer repeats.
    answers: HashMap<String, VecDeque<Answer>>,
    requests: Vec<String>,
    /// Each path asked for, with its Authorization header.
    authorised: Vec<(String, String)>,
}

pub struct Mock {
    pub url: String,
    state: Arc<Mutex<State>>,
}

impl Mock {
    /// It writes HTTP by hand, since a proper server will not send a broken reply.
    pub fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let mock = Self {
            url: format!("http://{}", listener.local_addr().unwrap()),
            state: Arc::default(),
        };
        let state = mock.state.clone();
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let state = state.clone();
                thread::spawn(move || answer(&stream, &state));
            }
        });
        mock
    }

    pub fn serve(&self, path: &str, body: impl ToString) {
        self.script(path, [Answer::Body(body.to_string())]);
    }

    pub fn script(&self, path: &str, answers: impl Into<VecDeque<Answer>>) {
        self.state
            .lock()
            .unwrap()
            .answers
            .insert(path.to_owned(), answers.into());
    }

    pub fn authorised(&self) -> Vec<(String, String)> {
        self.state.lock().unwrap().authorised.clone()
    }

    /// The paths asked for since the last call.
    pub fn requests(&self) -> Vec<String> {
        std::mem::take(&mut self.state.lock().unwrap().requests)
    }
}

fn answer(mut stream: &TcpStream, state: &Mutex<State>) -> Option<()> {
    let mut lines = BufReader::new(stream).lines().map_while(Result::ok);
    let path = lines.next()?.split(' ').nth(1)?.to_owned();
    let headers: Vec<String> = lines.by_ref().take_while(|line| !line.is_empty()).collect();
    let token = headers
        .iter()
        .find_map(|line| line.strip_prefix("authorization: "));
    let answer = {
        let mut state = state.lock().unwrap();
        state.requests.push(path.clone());
        state
            .authorised
            .extend(token.map(|token| (path.clone(), token.to_owned())));
        let answers = state.answers.get_mut(&path);
        answers.and_then(|answers| {
            if answers.len() > 1 {
                answers.pop_front()
            } else {
                answers.front().cloned()
            }
        })
    };
    let (status, header, length, body) = match answer.unwrap_or(Answer::Status(404)) {
        Answer::Body(body) => (200, String::new(), body.len(), body),
        Answer::Cut(body) => (
            200,
            String::new(),
            body.len(),
            body[..body.len() / 2].to_owned(),
        ),
        Answer::Status(status) => (status, "retry-after: 0\r\n".to_owned(), 0, String::new()),
        Answer::Refusal(status, headers) => (status, headers + "\r\n", 0, String::new()),
        Answer::Redirect(to) => (302, format!("location: {to}\r\n"), 0, String::new()),
        Answer::Silence => return lines.next().map(drop),
    };
    write!(stream, "HTTP/1.1 {status} Mock\r\nconnection: close\r\n{header}content-length: {length}\r\n\r\n{body}").ok()
}
