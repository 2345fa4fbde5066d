//! Right-to-left layout.
//!
//! A screen always lays itself out from the left. While the layout is mirrored, the [`Ui`] reflects
//! each shape and node on its way out, and each place and arrow key on its way in. So the drawing
//! and the [`UiState`](super::UiState) hold true places only.

use super::{Art, Icon, Key, Node, Panel, Rect, Shape, Ui, Vec2, vec2};

impl Ui<'_> {
    /// Whether the interface reads from right to left.
    pub fn is_right_to_left(&self) -> bool {
        self.state.is_right_to_left
    }

    /// Draws something whose left and right are the same in every language, such as a board. It
    /// goes where `area` does, and `draw` is given that place.
    pub fn unmirrored<T>(&mut self, area: Rect, draw: impl FnOnce(&mut Self, Rect) -> T) -> T {
        let (area, window) = (self.reflect(area), self.reflect(self.window));
        let before = (self.is_mirrored, self.window);
        (self.is_mirrored, self.window) = (false, window);
        let result = draw(self, area);
        (self.is_mirrored, self.window) = before;
        result
    }

    /// From the layout's place to the true one, or back.
    pub(super) fn reflect(&self, rect: Rect) -> Rect {
        if self.is_mirrored { Rect { x: self.screen.w - rect.right(), ..rect } } else { rect }
    }

    pub(super) fn reflect_point(&self, point: Vec2) -> Vec2 {
        if self.is_mirrored { vec2(self.screen.w - point.x, point.y) } else { point }
    }

    pub(super) fn reflect_key(&self, key: Key) -> Key {
        match key {
            Key::Left if self.is_mirrored => Key::Right,
            Key::Right if self.is_mirrored => Key::Left,
            _ => key,
        }
    }

    /// `node` in its true place, and in the region that is being drawn.
    pub(super) fn place(&self, node: Node) -> Node {
        Node { rect: self.reflect(node.rect), region: self.region, ..node }
    }

    /// Moves `shape` to its true place. Letters and pictures still face the same way.
    pub(super) fn reflect_shape(&self, shape: &mut Shape) {
        if !self.is_mirrored {
            return;
        }
        let across = |origin: &mut Vec2, width: f32| origin.x = self.screen.w - origin.x - width;
        match shape {
            Shape::Panel(panel) | Shape::Plate { panel, .. } => {
                *panel = Panel { rect: self.reflect(panel.rect), angle: -panel.angle, ..*panel };
            }
            Shape::Arc { center, .. } => across(center, 0.0),
            Shape::Clip(clip) => *clip = clip.map(|rect| self.reflect(rect)),
            // Text is given its true place a line at a time.
            Shape::Text { .. } | Shape::Run { .. } | Shape::Stamp { art: Art::Glyph(..), .. } => {}
            Shape::Stamp { art: Art::Icon(icon), origin, stretch, .. } if has_direction(*icon) => {
                across(origin, 0.0);
                stretch.x = -stretch.x;
            }
            Shape::Stamp { origin, size, stretch, .. } => across(origin, *size * stretch.x),
        }
    }
}

/// Whether `icon` points along the direction of reading.
fn has_direction(icon: Icon) -> bool {
    matches!(icon, Icon::Back | Icon::Forward | Icon::Reverse | Icon::Redo | Icon::Exit | Icon::Log)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Message;
    use crate::ui::input::{Action, Click};
    use crate::ui::theme::THEMES;
    use crate::ui::{Button, Color, Drawing, Role, Style, UiState, Viewport};

    const AREA: Rect = Rect::new(10.0, 0.0, 100.0, 50.0);

    /// A mirrored pass over a window 400 wide, with a notch on its left.
    fn pass<T>(action: Option<Action>, draw: impl FnOnce(&mut Ui) -> T) -> (T, Drawing) {
        let mut state = UiState::default();
        state.is_right_to_left = true;
        let viewport =
            Viewport { insets: [30.0, 0.0, 0.0, 0.0], ..Viewport::new(vec2(400.0, 600.0), 1.0) };
        let mut ui = Ui::new(&mut state, action, viewport, 0.0, &THEMES[0], true);
        (draw(&mut ui), ui.finish().0)
    }

    fn click(x: f32) -> Option<Action> {
        let at = vec2(x, 20.0);
        Some(Action::Click(Click { press: at, release: at, since_same_spot: None }))
    }

    #[test]
    fn a_control_is_drawn_described_and_hit_on_the_other_side() {
        let label = Message::verbatim("Go");
        let button = |ui: &mut Ui| {
            let mut clicked = false;
            ui.scroll_area(&label, AREA, |ui, _| {
                clicked = ui.button(AREA, Button::new(label.clone()))
            });
            clicked
        };
        let (clicked, drawing) = pass(click(300.0), button);
        assert!(clicked && !pass(click(20.0), button).0);
        let place = Rect { x: 290.0, ..AREA };
        assert_eq!(drawing.nodes[0].visible(), place);
        assert!(matches!(drawing.shapes[1], Shape::Panel(panel) if panel.rect == place));
        assert_eq!(pass(click(380.0), |ui| ui.pointer_in(AREA)).0, Some(vec2(20.0, 20.0)));
        assert!(!pass(click(380.0), |ui| ui.clicked_outside(AREA)).0);
        assert_eq!(pass(None, |ui| ui.reflect(ui.window).x).0, 30.0);
    }

    #[test]
    fn text_starts_on_the_right_and_still_reads_forwards() {
        let (style, text) = (Style::new(16.0, Color::BLACK), Message::verbatim("ab"));
        let (width, drawing) = pass(None, |ui| {
            ui.line(AREA, &text, style);
            ui.symbol(&text, AREA.center(), 16.0, Vec2::ONE, Color::BLACK);
            ui.width(&text, style)
        });
        let [
            Shape::Text { origin, .. },
            Shape::Stamp { origin: a, .. },
            Shape::Stamp { origin: b, .. },
        ] = drawing.shapes[..]
        else {
            panic!("{:?}", drawing.shapes)
        };
        assert!((origin.x + width - 390.0).abs() < 0.01);
        assert!(320.0 < a.x && a.x < b.x);
    }

    #[test]
    fn a_board_moves_over_but_keeps_its_left_its_right_and_its_arrows() {
        let left = Some(Action::Key(Key::Left));
        let (pressed, drawing) = pass(left, |ui| {
            ui.unmirrored(AREA, |ui, area| {
                for cell in area.columns(2, 0.0) {
                    ui.describe(Node::new(Role::Text, &Message::verbatim("cell"), cell));
                }
                ui.pressed(Key::Left)
            })
        });
        assert!(pressed && pass(left, |ui| ui.pressed(Key::Right)).0);
        assert_eq!([0, 1].map(|index| drawing.nodes[index].rect.x), [290.0, 340.0]);
    }
}
