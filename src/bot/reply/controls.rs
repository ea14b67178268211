//! Buttons, pickers and forms. Each is a request waiting to be made.

use crate::bot::i18n::{Lang, t};
use crate::bot::request::{Options, Request};
use crate::util::markup;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Plain,
    Primary,
    Danger,
}

#[derive(Clone, Debug)]
pub struct Button {
    pub label: String,
    pub request: Request,
    pub style: Style,
}

impl Button {
    pub fn new(label: impl Into<String>, options: &impl Options) -> Self {
        Self {
            label: label.into(),
            request: Request::of(options),
            style: Style::Plain,
        }
    }

    pub fn primary(self) -> Self {
        Self {
            style: Style::Primary,
            ..self
        }
    }

    pub fn danger(self) -> Self {
        Self {
            style: Style::Danger,
            ..self
        }
    }
}

/// One entry of a picker or of autocomplete.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suggestion {
    pub label: String,
    /// The option's value, as a user would type it.
    pub value: String,
}

impl Suggestion {
    pub fn new(label: impl Into<String>, value: impl Into<String>) -> Self {
        Self {
            label: label.into(),
            value: value.into(),
        }
    }

    /// A value that is its own label.
    pub fn of(value: impl Into<String>) -> Self {
        let value = value.into();
        Self::new(value.clone(), value)
    }
}

/// A picker that fills one option of a request.
#[derive(Clone, Debug)]
pub struct Select {
    pub prompt: String,
    pub request: Request,
    pub option: &'static str,
    pub choices: Vec<Suggestion>,
}

impl Select {
    pub fn new(
        prompt: impl Into<String>,
        options: &impl Options,
        option: &'static str,
        choices: impl IntoIterator<Item = Suggestion>,
    ) -> Self {
        let mut request = Request::of(options);
        request.options.remove(option);
        Self {
            prompt: prompt.into(),
            request,
            option,
            choices: choices.into_iter().collect(),
        }
    }
}

/// A modal that fills up to five options of a request.
#[derive(Clone, Debug)]
pub struct Form {
    pub title: String,
    pub request: Request,
    pub fields: Vec<Field>,
}

impl Form {
    pub fn new(
        title: impl Into<String>,
        options: &impl Options,
        fields: impl IntoIterator<Item = Field>,
    ) -> Self {
        Self {
            title: title.into(),
            request: Request::of(options),
            fields: fields.into_iter().collect(),
        }
    }

    /// What to say where a form cannot be shown: the options to give instead.
    pub fn unanswered(&self, lang: Lang) -> String {
        let fields = self.fields.iter().map(|field| {
            format!(
                "{} {}",
                markup::code(&format!("{}:", field.option)),
                field.label
            )
        });
        [t!(lang, "error-form-needed")]
            .into_iter()
            .chain(fields)
            .collect::<Vec<_>>()
            .join("\n")
    }
}

#[derive(Clone, Debug, Default)]
pub struct Field {
    pub option: &'static str,
    pub label: String,
    pub example: Option<String>,
    pub value: Option<String>,
    pub optional: bool,
    pub long: bool,
}

impl Field {
    pub fn new(option: &'static str, label: impl Into<String>) -> Self {
        Self {
            option,
            label: label.into(),
            ..Self::default()
        }
    }

    pub fn example(self, example: impl Into<String>) -> Self {
        Self {
            example: Some(example.into()),
            ..self
        }
    }

    /// What the field holds when the form opens.
    pub fn value(self, value: Option<String>) -> Self {
        Self { value, ..self }
    }

    pub fn optional(self) -> Self {
        Self {
            optional: true,
            ..self
        }
    }

    /// Takes several lines.
    pub fn long(self) -> Self {
        Self { long: true, ..self }
    }
}
