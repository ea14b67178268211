//! The two ways a request can fail.

#[derive(Debug)]
pub enum Error {
    /// The user's mistake, worded in their language. It is shown privately.
    User(String),
    /// Our fault. It is logged, and the user gets a short apology.
    Internal(anyhow::Error),
}

impl<E: Into<anyhow::Error>> From<E> for Error {
    fn from(error: E) -> Self {
        Self::Internal(error.into())
    }
}

/// poise asks for this.
impl From<Error> for Box<dyn std::error::Error + Send + Sync> {
    fn from(error: Error) -> Self {
        error.to_string().into()
    }
}

impl std::fmt::Display for Error {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::User(message) => f.write_str(&crate::util::markup::plain(message)),
            Self::Internal(error) => write!(f, "{error:#}"),
        }
    }
}

/// An [`Error::User`], with the arguments of [`t!`](crate::bot::i18n::t).
macro_rules! refusal {
    ($($wording:tt)*) => {
        $crate::bot::error::Error::User($crate::bot::i18n::t!($($wording)*))
    };
}
pub(crate) use refusal;
