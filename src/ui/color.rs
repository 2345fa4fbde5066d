//! Colours.

use serde::Deserialize;

/// Red, green, blue and opacity, in sRGB. Theme files write it as `#rrggbb`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "&str")]
pub struct Color(pub [u8; 4]);

impl Color {
    /// For highlights, and for art that keeps its own colours.
    pub const WHITE: Self = Self([255; 4]);

    /// Opaque black.
    pub const BLACK: Self = Self([0, 0, 0, 255]);

    /// With its opacity multiplied by `factor`.
    pub fn alpha(self, factor: f32) -> Self {
        let [r, g, b, a] = self.0;
        Self([r, g, b, (f32::from(a) * factor.clamp(0.0, 1.0)).round() as u8])
    }

    /// `amount` of the way to `other`.
    pub fn mix(self, other: Self, amount: f32) -> Self {
        let blend = |from: u8, to: u8| f32::from(from) + (f32::from(to) - f32::from(from)) * amount;
        Self(std::array::from_fn(|channel| blend(self.0[channel], other.0[channel]).round() as u8))
    }
}

impl TryFrom<&str> for Color {
    type Error = String;

    fn try_from(text: &str) -> Result<Self, String> {
        let digits = text.strip_prefix('#').filter(|digits| digits.len() == 6);
        let rgb = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok());
        rgb.map(|rgb| Self((rgb << 8 | 0xff).to_be_bytes()))
            .ok_or_else(|| format!("{text} is not #rrggbb"))
    }
}
