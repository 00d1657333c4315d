//! What the user asked for this frame.

use std::any::Any;
use std::sync::Arc;

use bevy::prelude::*;

/// A request, as a value of whatever type the feature that serves it defines.
#[derive(Clone)]
pub struct Intent(Arc<dyn Any + Send + Sync>);

impl Intent {
    /// Wraps `request`.
    pub fn new(request: impl Any + Send + Sync) -> Self {
        Self(Arc::new(request))
    }
}

/// This frame's intent. Unlike a message it is gone by the next frame, so a screen never acts on
/// the input that opened it.
#[derive(Resource, Default)]
pub struct Asked(pub(super) Option<Intent>);

impl Asked {
    /// The request, if there is one and it is a `T`.
    pub fn get<T: Any>(&self) -> Option<&T> {
        self.0.as_ref()?.0.downcast_ref()
    }

    /// Whether there is no request.
    pub fn is_nothing(&self) -> bool {
        self.0.is_none()
    }

    /// Keeps the request from every later system.
    pub fn consume(&mut self) {
        self.0 = None;
    }

    pub(super) fn set(&mut self, request: impl Any + Send + Sync) {
        self.0 = Some(Intent::new(request));
    }
}

/// A run condition: the user asked for exactly this.
pub fn on<T: Any + PartialEq + Clone + Send + Sync>(
    request: T,
) -> impl Fn(Res<Asked>) -> bool + Clone {
    move |asked| asked.get() == Some(&request)
}
