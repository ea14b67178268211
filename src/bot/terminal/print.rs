//! A reply as plain text. Tables are whole, and each button is the line that does the same.

use itertools::Itertools;

use crate::bot::app::Catalog;
use crate::bot::reply::{Block, Reply};
use crate::bot::request::Request;
use crate::util::markup::plain;

pub fn text(catalog: &Catalog, reply: &Reply) -> String {
    let mut lines = vec![reply.title.clone(), String::new()];
    for block in &reply.blocks {
        match block {
            Block::Heading(heading) => lines.extend([String::new(), heading.clone()]),
            Block::Text(text) | Block::Note(text) => lines.push(text.clone()),
            Block::Table(table) => lines.extend(table.whole().into_iter().chain([String::new()])),
        }
    }
    lines.push(String::new());
    lines.extend(
        reply
            .thumbnail
            .iter()
            .chain(&reply.images)
            .filter(|url| !url.starts_with("attachment:"))
            .cloned(),
    );
    lines.extend(reply.footer.clone());
    lines.push(String::new());
    for select in &reply.selects {
        let values = select
            .choices
            .iter()
            .map(|choice| &choice.value)
            .join(" | ");
        lines.push(format!(
            "[{}] {} {}:<{values}>",
            select.prompt,
            command_line(catalog, &select.request),
            select.option
        ));
    }
    lines.extend(reply.buttons.iter().map(|button| {
        format!(
            "[{}] {}",
            button.label,
            command_line(catalog, &button.request)
        )
    }));
    let text = lines
        .into_iter()
        .dedup_by(|one, next| one.is_empty() && next.is_empty())
        .join("\n");
    // A control character in a name must not reach the terminal.
    plain(text.trim()).replace(|letter: char| letter.is_control() && letter != '\n', " ")
}

fn command_line(catalog: &Catalog, request: &Request) -> String {
    let Some(spec) = catalog.get(&request.command) else {
        return String::new();
    };
    let position = |name: &str| spec.options.iter().position(|option| option.name == name);
    let options = request
        .typed_options()
        .sorted_by_key(|(name, _)| position(name));
    format!(
        "/{}{}",
        spec.path,
        options
            .map(|(name, value)| format!(" {name}:{value}"))
            .join("")
    )
}
