//! Reads `/joiners leaders:Wu Ming, Mia ratio:60/40`.

use itertools::Itertools;

use crate::bot::app::{Catalog, Spec, quote};
use crate::bot::error::{Error, refusal};
use crate::bot::i18n::Lang;
use crate::bot::request::Request;
use crate::util::markup;

pub struct Line<'a> {
    pub spec: &'a Spec,
    pub request: Request,
    /// The option typed last.
    pub last: Option<&'a str>,
}

/// Splits at the command's own option names, so values may hold spaces and colons.
pub fn parse<'a>(catalog: &'a Catalog, lang: Lang, line: &str) -> Result<Line<'a>, Error> {
    let line = markup::clean(line);
    let (spec, rest) = command(catalog, lang, line.trim().trim_start_matches('/'))?;
    let word_starts = [0].into_iter().chain(
        rest.match_indices(char::is_whitespace)
            .map(|(at, space)| at + space.len()),
    );
    let named = |start: usize| {
        spec.options.iter().find_map(|option| {
            let (name, after) = rest[start..].split_at_checked(option.name.len())?;
            let value = after
                .strip_prefix([':', '：'])
                .filter(|_| name.eq_ignore_ascii_case(&option.name))?;
            Some((option.name.as_str(), start, rest.len() - value.len()))
        })
    };
    let marks: Vec<(&str, usize, usize)> = word_starts.filter_map(named).collect();
    let ends = marks
        .iter()
        .map(|&(_, start, _)| start)
        .skip(1)
        .chain([rest.len()]);
    let mut values: Vec<(&str, &str)> = marks
        .iter()
        .zip(ends)
        .map(|(&(name, _, start), end)| (name, rest[start..end].trim()))
        .collect();

    let bare = rest[..marks.first().map_or(rest.len(), |&(_, start, _)| start)].trim();
    if !bare.is_empty() {
        let free = spec
            .options
            .iter()
            .find(|option| values.iter().all(|(name, _)| *name != option.name));
        let free = free.ok_or_else(|| {
            refusal!(
                lang,
                "error-option-unknown",
                typed = quote(bare),
                command = &spec.path
            )
        })?;
        values.insert(0, (&free.name, bare));
    }
    if let Some(option) = values.iter().map(|&(name, _)| name).duplicates().next() {
        return Err(refusal!(lang, "error-option-repeated", option = option));
    }
    let last = values.last().map(|&(name, _)| name);
    let options = values
        .into_iter()
        .map(|(name, value)| (name.to_owned(), value.into()))
        .collect();
    Ok(Line {
        spec,
        request: Request {
            command: spec.id.clone(),
            options,
            page: None,
        },
        last,
    })
}

fn command<'a, 'b>(
    catalog: &'a Catalog,
    lang: Lang,
    line: &'b str,
) -> Result<(&'a Spec, &'b str), Error> {
    let word = |text: &'b str| {
        text.trim_start()
            .split_once(char::is_whitespace)
            .unwrap_or((text.trim_start(), ""))
    };
    let find = |path: &str| {
        catalog
            .specs
            .iter()
            .find(|spec| spec.path.eq_ignore_ascii_case(path))
    };
    let (first, after_first) = word(line);
    let (second, after_second) = word(after_first);
    if let Some(spec) = find(first) {
        return Ok((spec, after_first));
    }
    if let Some(spec) = find(&format!("{first} {second}")) {
        return Ok((spec, after_second));
    }
    let group = format!("{} ", first.to_ascii_lowercase());
    match catalog
        .listed()
        .filter_map(|spec| spec.path.strip_prefix(&group))
        .join(", ")
    {
        choices if choices.is_empty() => Err(refusal!(
            lang,
            "error-command-unknown",
            typed = quote(first)
        )),
        choices => Err(refusal!(
            lang,
            "error-subcommand",
            command = group.trim(),
            choices = choices
        )),
    }
}
