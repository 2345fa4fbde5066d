//! Themes: data from `assets/themes`, by role.

use super::art::Typeface;
use super::{Color, Icon};
use crate::text::{self, Message};
use serde::Deserialize;
use std::sync::LazyLock;

/// Every theme, in menu order.
pub static THEMES: LazyLock<[Theme; 3]> = LazyLock::new(|| {
    [
        include_str!("../../assets/themes/toy-box.json"),
        include_str!("../../assets/themes/club-room.json"),
        include_str!("../../assets/themes/neon-arcade.json"),
    ]
    .map(|json| serde_json::from_str(json).expect("the built-in themes are valid"))
});

/// What things seem to be made of. It picks the backdrop and how pieces are lit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Finish {
    /// Moulded toys on a nursery floor.
    Plastic,
    /// Walnut and brass on green baize.
    Wood,
    /// Glowing tubes in the dark.
    Neon,
}

/// How one player's pieces look.
#[derive(Debug, Deserialize)]
pub struct Side {
    /// A disc's top and bottom.
    pub body: [Color; 2],
    /// A disc's edge.
    pub rim: Color,
    /// What tells the discs apart without colour.
    pub emblem: Icon,
    /// The emblem on the disc.
    pub emblem_color: Color,
    /// A letter or digit on a tile.
    pub mark: Color,
}

/// A look for every screen. A pair of colours is a gradient, top first.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Theme {
    /// What picks its name and subtitle in the Fluent files.
    pub id: &'static str,
    /// All text.
    pub typeface: Typeface,
    /// The material.
    pub finish: Finish,
    /// The corner radius of cards and dialogs.
    pub corner: f32,
    /// Behind everything.
    pub backdrop: [Color; 2],
    /// Text.
    pub ink: Color,
    /// Text of less weight.
    pub soft_ink: Color,
    /// Cards, menus and dialogs.
    pub surface: Color,
    /// Controls on a surface.
    pub raised: Color,
    /// Borders and rules.
    pub outline: Color,
    /// The main button and what is selected.
    pub primary: Color,
    /// Text on `primary`.
    pub on_primary: Color,
    /// The keyboard's focus ring.
    pub focus: Color,
    /// Refusals and losses.
    pub danger: Color,
    /// Wins.
    pub success: Color,
    /// The tint of shadows.
    pub shadow: Color,
    /// Winning lines.
    pub highlight: Color,
    /// A board's frame.
    pub board: [Color; 2],
    /// What shows through Connect Four's holes.
    pub well: [Color; 2],
    /// A cell of a three-by-three board.
    pub tile: [Color; 2],
    /// A face-down card.
    pub card_back: [Color; 2],
    /// A face-up card.
    pub card_face: [Color; 2],
    /// A card's letter.
    pub card_ink: Color,
    /// The ornament on a card's back.
    pub card_trim: Color,
    /// The middle of that ornament.
    pub card_emblem: Icon,
    /// Each player's pieces.
    pub sides: [Side; 2],
    /// Memory's pictures: an emoji, a space and the id of its name.
    pub pictures: Vec<&'static str>,
}

impl Theme {
    /// The name in the Themes menu.
    pub fn name(&self) -> Message {
        text::theme_name(self.id)
    }

    /// The name of the look.
    pub fn subtitle(&self) -> Message {
        text::theme_subtitle(self.id)
    }

    /// The emoji of a picture, and the id for [`text::picture_name`]. `index` wraps round.
    pub fn picture(&self, index: usize) -> (char, &'static str) {
        let mut entry = self.pictures[index % self.pictures.len()].chars();
        (entry.next().unwrap_or(' '), entry.as_str().trim())
    }

    /// The corner radius of controls.
    pub fn control_corner(&self) -> f32 {
        self.corner * 0.75
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::Art;
    use std::collections::HashSet;

    /// The WCAG contrast ratio.
    fn contrast(a: Color, b: Color) -> f32 {
        let luminance = |color: Color| {
            let linear = |channel: u8| match f32::from(channel) / 255.0 {
                low if low <= 0.04045 => low / 12.92,
                high => ((high + 0.055) / 1.055).powf(2.4),
            };
            0.2126 * linear(color.0[0])
                + 0.7152 * linear(color.0[1])
                + 0.0722 * linear(color.0[2])
                + 0.05
        };
        (luminance(a) / luminance(b)).max(luminance(b) / luminance(a))
    }

    #[test]
    fn text_has_enough_contrast_on_everything_that_it_stands_on() {
        for theme in THEMES.iter() {
            let mut pairs =
                vec![(theme.on_primary, theme.primary), (theme.card_ink, theme.card_face[1])];
            for ground in [theme.backdrop[0], theme.backdrop[1], theme.surface, theme.raised] {
                pairs.extend(
                    [theme.ink, theme.soft_ink, theme.danger, theme.success, theme.primary]
                        .map(|ink| (ink, ground)),
                );
            }
            pairs.extend(
                theme.sides.iter().flat_map(|side| theme.tile.map(|tile| (side.mark, tile))),
            );
            for (ink, ground) in pairs {
                assert!(
                    contrast(ink, ground) >= 4.5,
                    "{}: {ink:?} on {ground:?} is {}",
                    theme.id,
                    contrast(ink, ground)
                );
            }
        }
    }

    #[test]
    fn the_sides_differ_in_greyscale_by_lightness_and_by_emblem() {
        for Theme { sides: [first, second], id, .. } in THEMES.iter() {
            assert!(contrast(first.body[0], second.body[0]) > 2.0, "{id}");
            assert_ne!(first.emblem, second.emblem);
        }
    }

    #[test]
    fn every_theme_and_picture_has_words_of_its_own() {
        let file = include_str!("../../assets/locales/en/boards.ftl");
        for theme in THEMES.iter() {
            assert_ne!(theme.name().to_string(), theme.id);
            assert_ne!(theme.subtitle().to_string(), theme.id);
            for (_, id) in (0..50).map(|index| theme.picture(index)) {
                assert!(file.contains(&format!("[{id}]")), "{id} has no name");
            }
        }
    }

    #[test]
    fn each_theme_has_fifty_pictures_of_its_own() {
        let mut emojis = HashSet::new();
        for theme in THEMES.iter() {
            let names: HashSet<_> = (0..50).map(|index| theme.picture(index).1).collect();
            assert_eq!(names.len(), 50);
            emojis.extend((0..50).map(|index| theme.picture(index).0));
        }
        assert_eq!(emojis.len(), 150);
        assert!(emojis.into_iter().all(|emoji| !Art::Picture(emoji).layers().is_empty()));
    }
}
