//! Files of `data/` that are built into the binary.

use std::borrow::Cow;

#[derive(Clone, Copy)]
pub enum Embedded {
    Plain(&'static str),
    /// By `build.rs`.
    Compressed(&'static [u8]),
}

impl Embedded {
    pub fn text(self) -> Cow<'static, str> {
        match self {
            Self::Plain(text) => text.into(),
            Self::Compressed(bytes) => {
                let bytes = miniz_oxide::inflate::decompress_to_vec(bytes).ok();
                let text = bytes.and_then(|bytes| String::from_utf8(bytes).ok());
                text.expect("the build compressed a text").into()
            }
        }
    }
}

/// A path below `data/`, with that file.
macro_rules! embed {
    ($path:literal) => {
        (
            $path,
            $crate::util::embedded::Embedded::Compressed(include_bytes!(concat!(
                env!("OUT_DIR"),
                "/data/",
                $path
            ))),
        )
    };
}
pub(crate) use embed;
