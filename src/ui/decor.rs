//! What every screen draws with: icons, shadows, cards and the focus ring.

use super::{Art, Color, Finish, Icon, Panel, Rect, Response, Shape, Ui, Vec2};

impl Ui<'_> {
    /// Draws an icon or picture in a square of side `size`, stretched about its centre.
    pub fn stamp(&mut self, art: Art, center: Vec2, size: f32, stretch: Vec2, color: Color) {
        self.draw(Shape::Stamp {
            art,
            origin: center - stretch * size / 2.0,
            size,
            stretch,
            color,
        });
    }

    /// Draws an icon.
    pub fn icon(&mut self, icon: Icon, center: Vec2, size: f32, color: Color) {
        self.stamp(Art::Icon(icon), center, size, Vec2::ONE, color);
    }

    /// Draws the two shadows, one wide and one tight, of something `lift` above the backdrop.
    pub fn shadow(&mut self, rect: Rect, radius: f32, lift: f32) {
        let (color, strength) =
            (self.theme.shadow, if self.theme.finish == Finish::Plastic { 0.13 } else { 0.3 });
        self.draw(
            Panel::new(rect.shift(0.0, lift).inset(lift * 0.3), radius, color.alpha(strength))
                .blur(lift * 2.0)
                .under(lift),
        );
        self.draw(
            Panel::new(rect.shift(0.0, lift * 0.2), radius, color.alpha(strength))
                .blur(lift * 0.35)
                .under(lift),
        );
    }

    /// Draws a card, menu or dialog.
    pub fn surface(&mut self, rect: Rect, lift: f32) {
        let theme = self.theme;
        self.shadow(rect, theme.corner, lift);
        self.draw(Panel::new(rect, theme.corner, theme.surface));
        if theme.finish != Finish::Plastic {
            self.draw(Panel::new(rect, theme.corner, theme.outline).stroke(1.0));
        }
    }

    /// Draws the keyboard's focus around `rect`: two-tone, so that it shows on any ground.
    pub fn focus_ring(&mut self, response: Response, rect: Rect, radius: f32) {
        if response.focused {
            self.draw(Panel::new(rect.inset(-3.0), radius + 3.0, self.theme.surface).stroke(5.0));
            self.draw(Panel::new(rect.inset(-3.0), radius + 3.0, self.theme.focus).stroke(3.0));
        }
    }
}
