//! The exact solver, and what is built on it: histograms, hints and new levels.
