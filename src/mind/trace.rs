//! The record of a decision that only one scene makes, and so only that scene can draw.

use std::any::Any;
use std::fmt::Debug;
use std::sync::Arc;

/// A scene's own record of what its watched bot tested and chose.
pub trait Trace: Any + Debug + Send + Sync {
    /// What it shows the workings of: `Influence map`.
    fn technique(&self) -> &'static str;
}

/// The trace of a scene whose bots need only the shared panels. It has no values.
#[derive(Debug, PartialEq)]
pub enum NoTrace {}

impl Trace for NoTrace {
    fn technique(&self) -> &'static str {
        match *self {}
    }
}

/// Any scene's trace, on its way from that scene's rules to its view.
#[derive(Clone, Debug)]
pub struct AnyTrace {
    trace: Arc<dyn Trace>,
    equals: fn(&Self, &Self) -> bool,
}

impl AnyTrace {
    pub fn new<T: Trace + PartialEq>(trace: T) -> Self {
        Self { trace: Arc::new(trace), equals: |one, other| one.get::<T>() == other.get::<T>() }
    }

    pub fn get<T: Trace>(&self) -> Option<&T> {
        (&*self.trace as &dyn Any).downcast_ref()
    }

    pub fn technique(&self) -> &'static str {
        self.trace.technique()
    }
}

impl PartialEq for AnyTrace {
    fn eq(&self, other: &Self) -> bool {
        (self.equals)(self, other)
    }
}
