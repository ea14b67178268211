//! Rules text as typed effects.

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Rules {}

impl Rules {
    pub fn is_empty(&self) -> bool {
        true
    }
}

pub fn parse(_text: &str) -> Rules {
    Rules {}
}
