//! One language's Fluent messages.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use include_dir::File;
use unic_langid::LanguageIdentifier;

use super::source;
use crate::util::markup;

/// Enough for most messages, which then need not be moved as they grow.
const USUAL_BYTES: usize = 112;

pub struct Wording(FluentBundle<FluentResource>);

impl Wording {
    /// A message that does not parse is left out, and so falls back to English. The tests name it.
    pub(super) fn load(
        language: &LanguageIdentifier,
        files: impl Iterator<Item = &'static File<'static>>,
    ) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![language.clone()]);
        bundle.set_use_isolating(false);
        for text in files.map(source) {
            let resource = FluentResource::try_new(markup::from_wording(&text));
            bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
        }
        Self(bundle)
    }

    pub fn has(&self, message: &str) -> bool {
        self.0.has_message(message)
    }

    /// The text of `message` or `message.attribute`. None if it is missing or needs an argument that is.
    pub fn get(&self, key: &str, arguments: &[(&str, FluentValue<'_>)]) -> Option<String> {
        let pattern = match key.split_once('.') {
            Some((id, attribute)) => self.0.get_message(id)?.get_attribute(attribute)?.value(),
            None => self.0.get_message(key)?.value()?,
        };
        let arguments: FluentArgs = (arguments.iter())
            .map(|(name, value)| match value {
                FluentValue::String(text) => (*name, FluentValue::from(text.as_ref())),
                other => (*name, other.clone()),
            })
            .collect();
        let (mut text, mut errors) = (String::with_capacity(USUAL_BYTES), Vec::new());
        let written = (self.0).write_pattern(&mut text, pattern, Some(&arguments), &mut errors);
        (written.is_ok() && errors.is_empty()).then_some(text)
    }
}
