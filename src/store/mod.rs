//! What the game remembers: progress, settings and drafts.
