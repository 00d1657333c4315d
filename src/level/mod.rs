//! Level files: text to a [`Draft`], a draft to a checked [`Level`], and back.
//!
//! ```
//! use warmfront::level;
//!
//! let text = r#"(
//!     heaters: [5],
//!     goals: {'A': (min: 10)},
//!     map: "
//!         +---+---+---+
//!         | .   A   . |
//!         | .   .   . |
//!         +---+---+---+
//!     ",
//! )"#;
//! let level = level::read(text.as_bytes(), "porch.ron")?.level;
//! assert_eq!(level.draft().name, "porch");
//!
//! let code = level::share::encode(&level)?;
//! assert_eq!(level::share::decode(&code)?, level);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod checked;
mod classic;
mod draft;
mod encoding;
mod field;
mod format;
mod heater_entry;
pub mod limits;
mod load;
mod map;
mod others;
#[doc(hidden)]
pub mod patch;
mod piece_entry;
mod problem;
pub(crate) mod replay;
mod report;
mod review;
mod ron;
pub mod share;

mod text;
mod theme;
mod wiring;

pub use self::ron::{LevelFile, rewrite, to_ron, to_ron_checked};
pub use checked::{Invalid, Level};
pub use draft::{Draft, GoalSpec, Picture};
pub(crate) use encoding::decode as decode_text;
pub use field::Field;
pub use format::Format;
pub use heater_entry::HeaterEntry;
#[cfg(not(target_arch = "wasm32"))]
pub use load::read_file;
pub use load::{Loaded, LoadedDraft, read, read_bytes, read_draft, read_while};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use map::{border_mark, border_stretch, mark};
pub(crate) use piece_entry::{PieceName, named_place};
pub use problem::Problem;
pub use report::{Diagnostic, Excerpt, Place, Report, Severity, printable};
pub use theme::Theme;
