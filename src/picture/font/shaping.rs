//! Turns a line of text into glyphs, from our typeface or else from the system's fonts.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use parley::fontique::{Blob, Collection, CollectionOptions, FontInfoOverride, SourceCache};
use parley::{FontContext, FontFamily, FontWeight, Layout, LayoutContext, StyleProperty};

use super::{FETCHED, faces, system};

/// What the built-in faces are called here, so that no installed font can stand in for them.
const FAMILY: &str = "Warmfront";
/// Numbers and labels repeat from cell to cell and from frame to frame, so this many are kept.
const MOST_LINES: usize = 4096;

/// A line in a font of size 1, in the order in which it is seen.
pub type Line = Rc<Layout<[u8; 4]>>;

struct Shaper {
    fonts: FontContext,
    layouts: LayoutContext,
    /// Finding the system's fonts takes a while, and most text has no need of them.
    asked_the_system: bool,
    has_fetched_faces: bool,
    lines: HashMap<String, Line>,
}

thread_local! {
    static SHAPER: RefCell<Shaper> = RefCell::new(Shaper::new());
}

/// `text` on one line, in the bold weight. A line break or a tab in it is a space.
pub fn shape(text: &str) -> Line {
    let text = text.replace(|c: char| c.is_control() || c.is_whitespace(), " ");
    SHAPER.with_borrow_mut(|shaper| shaper.line(text))
}

/// The width of `text` in the bold weight, as a share of the font size.
pub fn width(text: &str) -> f32 {
    shape(text).full_width()
}

/// The characters of `text` that no font on this machine can draw, once each.
pub fn undrawable(text: &str) -> Vec<char> {
    let mut missing: Vec<char> = Vec::new();
    for character in gaps(&shape(text)) {
        if !missing.contains(&character) {
            missing.push(character);
        }
    }
    missing
}

/// The characters that a line shows as boxes.
fn gaps(line: &Line) -> Vec<char> {
    let mut gaps = Vec::new();
    for run in line.lines().flat_map(|line| line.runs()) {
        let boxes = (run.clusters()).filter(|it| it.glyphs().any(|glyph| glyph.id == 0));
        gaps.extend(boxes.map(|cluster| cluster.source_char()));
    }
    gaps
}

impl Shaper {
    fn new() -> Self {
        let mut collection = Collection::new(CollectionOptions {
            shared: false,
            system_fonts: false,
        });
        let name = FontInfoOverride {
            family_name: Some(FAMILY),
            ..FontInfoOverride::default()
        };
        for face in faces() {
            collection.register_fonts(Blob::new(Arc::new(face)), Some(name));
        }
        let source_cache = SourceCache::default();
        Self {
            fonts: FontContext {
                collection,
                source_cache,
            },
            layouts: LayoutContext::new(),
            asked_the_system: false,
            has_fetched_faces: FETCHED.get().is_some(),
            lines: HashMap::new(),
        }
    }

    fn line(&mut self, key: String) -> Line {
        if self.has_fetched_faces != FETCHED.get().is_some() {
            *self = Self::new();
        }
        if let Some(line) = self.lines.get(&key) {
            return line.clone();
        }
        let mut line = self.lay_out(&key);
        if !self.asked_the_system && !gaps(&line).is_empty() {
            self.asked_the_system = true;
            system::unless_fontless(|| self.fonts.collection.load_system_fonts());
            system::prefer_plain_faces(&mut self.fonts.collection);
            line = self.lay_out(&key);
        }
        if self.lines.len() >= MOST_LINES {
            self.lines.clear();
        }
        self.lines.entry(key).or_insert(line).clone()
    }

    fn lay_out(&mut self, text: &str) -> Line {
        let mut builder = (self.layouts).ranged_builder(&mut self.fonts, text, 1.0, false);
        builder.push_default(FontFamily::named(FAMILY));
        builder.push_default(StyleProperty::FontSize(1.0));
        builder.push_default(StyleProperty::FontWeight(FontWeight::BOLD));
        let mut layout = builder.build(text);
        layout.break_all_lines(None);
        Rc::new(layout)
    }
}
