//! Values that follow signals.

use std::sync::Arc;

/// A reactive computation. A `Signal` would do, but compiles its memo machinery for every `T`.
pub(crate) struct Live<T>(Arc<dyn Compute<T>>);

/// `dyn Fn` would compile each closure three times, once for each way of calling it.
trait Compute<T>: Send + Sync {
    fn compute(&self) -> T;
}

impl<T, F: Fn() -> T + Send + Sync> Compute<T> for F {
    fn compute(&self) -> T {
        self()
    }
}

/// Text that follows the language and the game.
pub(crate) type Text = Live<String>;

impl<T> Live<T> {
    pub(crate) fn new(read: impl Fn() -> T + Send + Sync + 'static) -> Self {
        Self(Arc::new(read))
    }

    pub(crate) fn get(&self) -> T {
        self.0.compute()
    }
}

impl<T> Clone for Live<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl From<&'static str> for Text {
    fn from(text: &'static str) -> Self {
        text.to_owned().into()
    }
}

impl From<String> for Text {
    fn from(text: String) -> Self {
        Self::new(move || text.clone())
    }
}

impl From<Live<bool>> for Text {
    fn from(flag: Live<bool>) -> Self {
        Self::new(move || if flag.get() { "true" } else { "false" }.to_owned())
    }
}
