//! Text by the browser's canvas (`web/src/text.js`) or by Android (`SystemText.java`).
//!
//! Both take a question in JSON and answer in bytes. An answer of the wrong length is a failure.

use crate::ui::art::Typeface;
use crate::ui::script::system::{Run, Sheet, SystemText};
use serde::Serialize;

/// What the other side is asked.
#[derive(Default, Serialize)]
pub struct Question<'a> {
    /// `splitText` is answered with a byte for each code point, which is 1 if it starts a whole
    /// character; `measureText` with the width in ems, a little-endian `f32`; and `paintText` with
    /// premultiplied RGBA.
    #[serde(rename = "do")]
    task: &'a str,
    text: &'a str,
    family: &'a str,
    bold: bool,
    rtl: bool,
    language: &'a str,
    /// The width and height, the left end of the baseline, and the pixels to the em.
    sheet: &'a [f32],
}

impl<'a> Question<'a> {
    fn about(run: &'a Run, task: &'a str) -> Self {
        let family = match run.font.typeface {
            Typeface::Sans => "sans-serif",
            Typeface::Serif => "serif",
            Typeface::Mono => "monospace",
        };
        Self {
            task,
            text: &run.text,
            family,
            bold: run.font.bold,
            rtl: run.is_right_to_left,
            language: run.language,
            sheet: &[],
        }
    }
}

/// The call that carries a question across.
pub struct Bridged(pub fn(&Question) -> Vec<u8>);

impl SystemText for Bridged {
    fn character_starts(&self, text: &str) -> Vec<usize> {
        let flags = self.0(&Question { task: "splitText", text, ..Question::default() });
        let starts = text.char_indices().enumerate();
        let starts = starts.filter(|&(index, _)| index == 0 || flags.get(index) != Some(&0));
        starts.map(|(_, (start, _))| start).collect()
    }

    fn width(&self, run: &Run) -> Option<f32> {
        let bytes = self.0(&Question::about(run, "measureText")).try_into().ok()?;
        Some(f32::from_le_bytes(bytes)).filter(|width| (0.0..f32::INFINITY).contains(width))
    }

    fn paint(&self, run: &Run, Sheet { width, height, origin, size }: Sheet) -> Vec<u8> {
        let sheet = &[width as f32, height as f32, origin.x, origin.y, size];
        let bytes = self.0(&Question { sheet, ..Question::about(run, "paintText") });
        if bytes.len() == width * height * 4 { bytes } else { Vec::new() }
    }
}
