//! A program written against release 0.1.0, which names everything that its `cargo doc` shows.
//!
//! There is nothing to run: a change that breaks the promise stops this from compiling. A release
//! may add lines here, and none is ever changed or removed.

use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

/// The traits that a type has until a field takes one away.
trait Shareable: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe {}
impl<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe> Shareable for T {}

trait Value: Shareable + Clone + Debug + Eq {}
impl<T: Shareable + Clone + Debug + Eq> Value for T {}

macro_rules! implements {
    ($type:ty: $($bounds:tt)+) => {
        const _: () = {
            const fn check<T: $($bounds)+>() {}
            check::<$type>()
        };
    };
}

/// For what a function pointer cannot say: that a function is `const`, or generic.
macro_rules! callable {
    (const fn $($path:ident)::+($($name:ident: $type:ty),*) -> $result:ty) => {
        const _: () = {
            const fn _call($($name: $type),*) -> $result {
                $($path)::+($($name),*)
            }
        };
        const _: fn($($type),*) -> $result = $($path)::+;
    };
    (fn $($path:ident)::+($($name:ident: $type:ty),*) -> $result:ty) => {
        const _: () = {
            fn _call($($name: $type),*) -> $result {
                $($path)::+($($name),*)
            }
        };
    };
}

/// A `closed` struct can be built from these fields, and an `open` one has at least these.
macro_rules! fields {
    (open $struct:ident { $($field:tt: $type:ty),* $(,)? }) => {
        $(const _: fn(&mut $struct) -> *mut $type = |it| &raw mut it.$field;)*
    };
    (closed $struct:ident { $($field:tt: $type:ty),* $(,)? }) => {
        fields!(open $struct { $($field: $type),* });
        const _: fn($struct) -> $struct = |it| $struct { $($field: it.$field),* };
    };
}

/// Each variant can be built from exactly these fields. A `closed` enum has no other variant.
macro_rules! variants {
    (open $enum:ty { $($variant:ident $({ $($field:tt: $type:ty),* })?),* $(,)? }) => {
        const _: () = {
            type Enum = $enum;
            fn _any<T>() -> T {
                unreachable!("nothing here is run")
            }
            $(let _ = || Enum::$variant { $($($field: _any::<$type>()),*)? };)*
        };
    };
    (closed $enum:ident { $($variant:ident $({ $($fields:tt)* })?),* $(,)? }) => {
        variants!(open $enum { $($variant $({ $($fields)* })?),* });
        const _: fn($enum) = |it| match it {
            $($enum::$variant { .. } => {})*
        };
    };
}

mod level;
mod rules;
mod sim;
mod solver;
