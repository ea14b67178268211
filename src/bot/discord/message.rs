//! A reply as Discord shows it. Everything is cut to Discord's limits here, and nowhere else.

use itertools::Itertools;
use poise::serenity_prelude::{
    AutocompleteChoice, ButtonStyle, CreateActionRow, CreateAllowedMentions,
    CreateAutocompleteResponse, CreateButton, CreateEmbed, CreateEmbedFooter, CreateInputText,
    CreateModal, CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption, InputTextStyle,
    MessageFlags,
};
use serde::Serialize;

use super::custom_id::CustomIds;
use crate::bot::app::Call;
use crate::bot::i18n::t;
use crate::bot::reply::{Block, Button, File, Form, Ping, Reply, Select, Style, Suggestion};
use crate::bot::request::Request;
use crate::util::markup;
use crate::util::markup::{length, markdown};

const ANSWER_COLOUR: u32 = 0xe8_64_3c;
const ERROR_COLOUR: u32 = 0x99_a0_a8;

const TITLE: usize = 256;
const DESCRIPTION: usize = 4096;
/// Keeps a message's embeds under their 6,000 characters in all.
const FOOTER: usize = 1024;
const IMAGES: usize = 10;
const FILES: usize = 10;
const ROWS: usize = 5;
const BUTTONS_IN_ROW: usize = 5;
const BUTTON_LABEL: usize = 80;
const CHOICES: usize = 25;
const CHOICE: usize = 100;
const FORM_LABEL: usize = 45;
const FORM_VALUE: usize = 4000;
const PING_TEXT: usize = 250;
/// With the ping's text and a role, as many as fit in a message's 2,000 characters.
pub const MAX_MENTIONS: usize = 70;

#[derive(Debug, Serialize)]
pub struct Message {
    /// Only a post has one, as a mention inside an embed pings nobody.
    #[serde(skip_serializing_if = "Option::is_none")]
    content: Option<String>,
    embeds: Vec<CreateEmbed>,
    components: Vec<CreateActionRow>,
    /// Always sent, so that an edit drops the previous view's files.
    attachments: Vec<FileEntry>,
    /// Empty but for a new post's own pings.
    allowed_mentions: CreateAllowedMentions,
    #[serde(skip_serializing_if = "Option::is_none")]
    flags: Option<MessageFlags>,
    #[serde(flatten)]
    nonce: Option<Nonce>,
    #[serde(skip)]
    pub files: Vec<File>,
}

/// Has Discord answer a repeated post with the first.
#[derive(Debug, Serialize)]
struct Nonce {
    nonce: String,
    enforce_nonce: bool,
}

#[derive(Debug, Serialize)]
struct FileEntry {
    id: usize,
    filename: String,
}

impl Message {
    pub async fn of(call: &Call, request: &Request, mut reply: Reply) -> Self {
        let page = request.page.unwrap_or(0);
        let mut embed = CreateEmbed::new()
            .colour(ANSWER_COLOUR)
            .description(description(call, &reply.blocks, page));
        if !reply.title.is_empty() {
            embed = embed.title(escaped_within(&markup::plain(&reply.title), TITLE));
        }
        if let Some(footer) = &reply.footer {
            embed = embed.footer(CreateEmbedFooter::new(label(footer, FOOTER)));
        }
        if let Some(url) = &reply.thumbnail {
            embed = embed.thumbnail(url);
        }
        let mut images = reply.images.iter().take(IMAGES);
        let mut embeds = vec![images.next().into_iter().fold(embed, CreateEmbed::image)];
        embeds.extend(images.map(|url| CreateEmbed::new().colour(ANSWER_COLOUR).image(url)));

        let mut ids = CustomIds::new(call);
        let components = components(call, request, &reply, &mut ids);
        ids.save().await;
        reply.files.truncate(FILES);
        Self {
            components,
            ..Self::new(embeds, reply.files)
        }
    }

    /// A message for the bot to post or edit by itself. Each `part` after 0 only carries on a long list of mentions.
    pub async fn post(call: &Call, request: &Request, mut reply: Reply, part: usize) -> Self {
        let ping = reply.ping.take().unwrap_or_default();
        let (users, role) = mentioned(&ping, part);
        let users = users.iter().map(|user| format!("<@{user}>"));
        let mentions = role.map(|role| format!("<@&{role}>")).into_iter();
        let mentions = mentions.chain(users).join(" ");
        let content = format!("{}\n{mentions}", escaped_within(&ping.text, PING_TEXT));
        if part > 0 {
            reply = Reply::new(reply.title);
        }
        reply.files.clear();
        Self {
            content: Some(content.trim().to_owned()),
            ..Self::of(call, request, reply).await
        }
    }

    /// Lets a new post ping exactly those whom it is for, whatever else its text says.
    pub fn pinging(self, ping: &Ping, part: usize, nonce: String) -> Self {
        let (users, role) = mentioned(ping, part);
        let allowed = CreateAllowedMentions::new().users(users.iter().copied());
        Self {
            allowed_mentions: allowed.roles(role),
            nonce: Some(Nonce {
                nonce,
                enforce_nonce: true,
            }),
            ..self
        }
    }

    pub fn error(text: &str) -> Self {
        let embed = CreateEmbed::new()
            .colour(ERROR_COLOUR)
            .description(escaped_within(text, DESCRIPTION));
        Self::new(vec![embed], Vec::new()).private(true)
    }

    pub fn private(self, private: bool) -> Self {
        Self {
            flags: private.then_some(MessageFlags::EPHEMERAL),
            ..self
        }
    }

    pub fn is_private(&self) -> bool {
        self.flags.is_some()
    }

    fn new(embeds: Vec<CreateEmbed>, files: Vec<File>) -> Self {
        let attachments = files
            .iter()
            .enumerate()
            .map(|(id, file)| FileEntry {
                id,
                filename: file.name.clone(),
            })
            .collect();
        Self {
            content: None,
            nonce: None,
            embeds,
            components: Vec::new(),
            attachments,
            allowed_mentions: CreateAllowedMentions::new(),
            flags: None,
            files,
        }
    }
}

fn mentioned(ping: &Ping, part: usize) -> (&[u64], Option<u64>) {
    let users = ping.users.chunks(MAX_MENTIONS).nth(part);
    (users.unwrap_or_default(), ping.role.filter(|_| part == 0))
}

pub async fn modal(call: &Call, form: &Form) -> CreateModal {
    let mut ids = CustomIds::new(call);
    let id = ids.issue(&form.request, "");
    ids.save().await;
    let inputs = form.fields.iter().take(ROWS).map(|field| {
        let style = if field.long {
            InputTextStyle::Paragraph
        } else {
            InputTextStyle::Short
        };
        let mut input = CreateInputText::new(style, label(&field.label, FORM_LABEL), field.option)
            .required(!field.optional);
        if let Some(example) = &field.example {
            input = input.placeholder(label(example, CHOICE));
        }
        if let Some(value) = field
            .value
            .as_ref()
            .filter(|value| (1..=FORM_VALUE).contains(&length(value)))
        {
            input = input.value(value);
        }
        CreateActionRow::InputText(input)
    });
    CreateModal::new(id, label(&form.title, FORM_LABEL)).components(inputs.collect())
}

pub fn suggestions(all: &[Suggestion]) -> CreateAutocompleteResponse {
    let choices = usable(all)
        .map(|choice| AutocompleteChoice::new(label(&choice.label, CHOICE), choice.value.clone()));
    CreateAutocompleteResponse::new().set_choices(choices.collect())
}

/// A value cannot be shortened without changing its meaning, so one that is too long is left out.
fn usable(choices: &[Suggestion]) -> impl Iterator<Item = &Suggestion> {
    let fitting = choices
        .iter()
        .filter(|choice| (1..=CHOICE).contains(&length(&choice.value)));
    fitting.unique_by(|choice| &choice.value).take(CHOICES)
}

fn label(text: &str, limit: usize) -> String {
    match markup::plain(text).trim() {
        "" => "…".to_owned(),
        text => markup::shorten(text, limit),
    }
}

fn escaped_within(text: &str, limit: usize) -> String {
    markup::shorten(&markdown(text), limit)
}

/// The blocks as markdown. What does not fit is cut at a line, and the reply says so.
fn description(call: &Call, blocks: &[Block], page: usize) -> String {
    /// Leaves room to close a table and to say that the rest was cut.
    const ROOM: usize = DESCRIPTION - 200;
    const FENCE: &str = "```";
    let (mut text, mut used) = (String::new(), 0);
    for block in blocks {
        let styled = |text: &str, style: fn(String) -> String| {
            text.lines()
                .map(|line| style(escaped_within(line, ROOM / 2)))
                .collect()
        };
        let lines: Vec<String> = match block {
            Block::Heading(heading) => {
                let gap = !text.is_empty() && !text.ends_with("```\n");
                vec![format!(
                    "{}**{}**",
                    if gap { "\n" } else { "" },
                    escaped_within(&markup::plain(heading), TITLE)
                )]
            }
            Block::Text(body) if body.is_empty() => vec![String::new()],
            Block::Text(body) => styled(body, |line| line),
            Block::Note(note) => styled(note, |line| format!("-# {line}")),
            Block::Table(table) => match table.page(page) {
                rows if rows.is_empty() => rows,
                rows => [FENCE.to_owned()]
                    .into_iter()
                    .chain(rows)
                    .chain([FENCE.to_owned()])
                    .collect(),
            },
        };
        for (position, line) in lines.iter().enumerate() {
            used += length(line) + 1;
            if used > ROOM {
                let close = if matches!(block, Block::Table(_)) && position > 0 {
                    "```\n"
                } else {
                    ""
                };
                return format!("{text}{close}-# {}", t!(call, "reply-cut"));
            }
            text.push_str(line);
            text.push('\n');
        }
    }
    text.truncate(text.trim_end().len());
    text
}

fn components(
    call: &Call,
    request: &Request,
    reply: &Reply,
    ids: &mut CustomIds<'_>,
) -> Vec<CreateActionRow> {
    let mut rows: Vec<CreateActionRow> = pager(call, request, reply, ids).into_iter().collect();
    rows.extend(
        reply
            .selects
            .iter()
            .filter_map(|select| picker(select, ids)),
    );
    let buttons = reply.buttons.chunks(BUTTONS_IN_ROW);
    rows.extend(
        buttons
            .map(|row| CreateActionRow::Buttons(row.iter().map(|own| button(own, ids)).collect())),
    );
    rows.truncate(ROWS);
    rows
}

fn button(button: &Button, ids: &mut CustomIds<'_>) -> CreateButton {
    let style = match button.style {
        Style::Plain => ButtonStyle::Secondary,
        Style::Primary => ButtonStyle::Primary,
        Style::Danger => ButtonStyle::Danger,
    };
    CreateButton::new(ids.issue(&button.request, ""))
        .label(label(&button.label, BUTTON_LABEL))
        .style(style)
}

fn picker(select: &Select, ids: &mut CustomIds<'_>) -> Option<CreateActionRow> {
    let options: Vec<CreateSelectMenuOption> = usable(&select.choices)
        .map(|choice| CreateSelectMenuOption::new(label(&choice.label, CHOICE), &choice.value))
        .collect();
    (!options.is_empty()).then(|| {
        let menu = CreateSelectMenu::new(
            ids.issue(&select.request, select.option),
            CreateSelectMenuKind::String { options },
        );
        CreateActionRow::SelectMenu(menu.placeholder(label(&select.prompt, CHOICE)))
    })
}

/// Previous, the page number and Next, for the reply's longest paged table.
fn pager(
    call: &Call,
    request: &Request,
    reply: &Reply,
    ids: &mut CustomIds<'_>,
) -> Option<CreateActionRow> {
    let tables = reply.blocks.iter().filter_map(|block| {
        if let Block::Table(table) = block {
            Some(table)
        } else {
            None
        }
    });
    let table = tables
        .max_by_key(|table| table.pages())
        .filter(|table| table.pages() > 1)?;
    let last = table.pages() - 1;
    let current = request.page.unwrap_or(0).min(last);
    let turns = [
        (t!(call, "page-previous"), current.saturating_sub(1)),
        (format!("{}/{}", current + 1, last + 1), current),
        (t!(call, "page-next"), last.min(current + 1)),
    ];
    let buttons = turns.map(|(label, page)| {
        let request = Request {
            page: Some(page),
            ..table.pager.as_ref().unwrap_or(request).clone()
        };
        button(
            &Button {
                label,
                request,
                style: Style::Plain,
            },
            ids,
        )
        .disabled(page == current)
    });
    Some(CreateActionRow::Buttons(buttons.into()))
}
