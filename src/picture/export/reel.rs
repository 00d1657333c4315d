//! Encodes a GIF in which each frame holds only what changed.

use std::collections::HashMap;
use std::io::{self, Write};

use bevy::math::UVec2;
use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

use super::inks::Inks;
use crate::picture::canvas::Canvas;
use crate::picture::colour::Rgb;

pub struct Reel<W: Write> {
    encoder: Encoder<W>,
    /// The last frame. It starts transparent, which no pixel of a page is.
    shown: Canvas,
}

impl<W: Write> Reel<W> {
    pub fn new(out: W, size: UVec2) -> io::Result<Self> {
        let mut encoder = Encoder::new(out, size.x as u16, size.y as u16, &[]).map_err(cause)?;
        encoder.set_repeat(Repeat::Infinite).map_err(cause)?;
        Ok(Self {
            encoder,
            shown: Canvas::new(size),
        })
    }

    /// Shows `canvas` for `delay` hundredths of a second.
    pub fn add(&mut self, canvas: Canvas, delay: u16) -> io::Result<()> {
        let pairs = canvas.pixels().iter().zip(self.shown.pixels());
        let changes: Vec<_> = pairs
            .map(|(new @ &[r, g, b, _], old)| (new != old).then_some(Rgb(r, g, b)))
            .collect();
        // Working by runs of one colour saves hashing every pixel.
        let runs = || {
            changes
                .chunk_by(|a, b| a == b)
                .map(|run| (run[0], run.len()))
        };

        let mut counts = HashMap::new();
        for (colour, length) in runs() {
            if let Some(colour) = colour {
                *counts.entry(colour).or_default() += length as u64;
            }
        }
        let inks = Inks::choose(counts);
        let clear = inks.colours.len() as u8;
        let mut indices = Vec::with_capacity(changes.len());
        for (colour, length) in runs() {
            let index = colour.map_or(clear, |colour| inks.index(colour));
            indices.resize(indices.len() + length, index);
        }
        let palette = inks.colours.iter().flat_map(|&Rgb(r, g, b)| [r, g, b]);
        let frame = Frame {
            width: canvas.size().x as u16,
            height: canvas.size().y as u16,
            delay,
            dispose: DisposalMethod::Keep,
            transparent: Some(clear),
            palette: Some(palette.chain([0; 3]).collect()),
            buffer: indices.into(),
            ..Frame::default()
        };
        self.shown = canvas;
        self.encoder.write_frame(&frame).map_err(cause)
    }

    pub fn finish(self) -> io::Result<()> {
        self.encoder.into_inner().map_err(cause)?.flush()
    }
}

fn cause(error: EncodingError) -> io::Error {
    match error {
        EncodingError::Io(error) => error,
        other => io::Error::other(other),
    }
}
