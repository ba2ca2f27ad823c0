//! A method's body, which a compiled assembly decodes only when it is first looked at.

use std::fmt;
use std::ops::Deref;
use std::sync::{Arc, LazyLock};

use crate::Body;

type Decoded = Result<Body, String>;
type Decode = Box<dyn FnOnce() -> Decoded + Send>;

/// Stands for a [`Body`]. One that cannot be decoded looks empty, and [`Self::damage`] says why.
#[derive(Clone)]
pub struct LazyBody(State);

#[derive(Clone)]
enum State {
    Ready(Body),
    Deferred(Arc<LazyLock<Decoded, Decode>>),
}

static EMPTY: Body = Body { locals: Vec::new(), instructions: Vec::new(), handlers: Vec::new() };

impl LazyBody {
    /// The body that `decode` gives, which is called at most once.
    pub fn deferred(decode: impl FnOnce() -> Decoded + Send + 'static) -> Self {
        Self(State::Deferred(Arc::new(LazyLock::new(Box::new(decode)))))
    }

    /// Why it cannot be decoded.
    pub fn damage(&self) -> Option<&str> {
        match &self.0 {
            State::Ready(_) => None,
            State::Deferred(decoded) => decoded.as_ref().as_ref().err().map(String::as_str),
        }
    }
}

impl From<Body> for LazyBody {
    fn from(body: Body) -> Self {
        Self(State::Ready(body))
    }
}

impl Deref for LazyBody {
    type Target = Body;

    fn deref(&self) -> &Body {
        match &self.0 {
            State::Ready(body) => body,
            State::Deferred(decoded) => decoded.as_ref().as_ref().unwrap_or(&EMPTY),
        }
    }
}

impl PartialEq for LazyBody {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl fmt::Debug for LazyBody {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        Body::fmt(self, formatter)
    }
}
