//! The terminal: a slash command as a line of text in, text and files out.

mod line;
mod print;

use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::bot::app::{Call, Failure, Kind};
use crate::bot::reply::Reply;
use crate::bot::request::{Attachment, Request, UPLOAD_LIMIT};

pub use line::{Line, parse};
pub use print::text;

/// Answers one line. A file option holds a path.
pub async fn ask(call: &mut Call, line: &str) -> Result<(Request, Reply), Failure> {
    let app = call.app.clone();
    let Line {
        spec, mut request, ..
    } = parse(&app.catalog, call.lang, line).map_err(|error| call.failure(error))?;
    call.choose_language(&spec.id);
    for option in spec
        .options
        .iter()
        .filter(|option| option.kind == Kind::File)
    {
        if let Some(value) = request.options.get_mut(&option.name) {
            let path = Path::new(value.as_str().unwrap_or_default());
            call.caller.attachment = attach(path).unwrap_or(Attachment::Unreadable);
            *value = path
                .file_name()
                .unwrap_or(path.as_os_str())
                .to_string_lossy()
                .into_owned()
                .into();
        }
    }
    let reply = call.answer(&request).await?;
    Ok((request, reply))
}

fn attach(path: &Path) -> std::io::Result<Attachment> {
    let mut bytes = Vec::new();
    File::open(path)?
        .take(UPLOAD_LIMIT as u64 + 1)
        .read_to_end(&mut bytes)?;
    Ok(if bytes.len() > UPLOAD_LIMIT {
        Attachment::TooLarge
    } else {
        Attachment::Read(bytes)
    })
}
