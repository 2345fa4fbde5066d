//! Regions that scroll by wheel, drag or key.

use super::{Id, Node, Panel, Rect, Role, Shape, Ui};
use crate::text::Message;

/// A region's place in its content.
#[derive(Clone, Copy, Default)]
pub struct Scroll {
    /// How far down it is.
    pub offset: f32,
    /// The content's height at the last pass.
    content: f32,
    /// Whether this pass drew it. One that was not is forgotten.
    pub drawn: bool,
}

impl Ui<'_> {
    /// Shows `content` in `rect`, scrolling if it is too tall. `content` cuts what it needs from
    /// the top of the rectangle that it is given. Returns the height that it took.
    pub fn scroll_area(
        &mut self,
        label: &Message,
        rect: Rect,
        content: impl FnOnce(&mut Self, &mut Rect),
    ) -> f32 {
        let id = Id::of_control(Role::Region, label);
        let before = self.state.scrolls.get(&id).copied().unwrap_or_default();
        let offset = before.offset.clamp(0.0, (before.content - rect.h).max(0.0));
        let mut rest = rect.shift(0.0, -offset.round());
        let top = rest.y;
        let first_node = self.drawing.nodes.len();
        self.clipped(id, rect, |ui| content(ui, &mut rest));
        // Rounding makes the height depend on the place, which a caller may derive from it in turn.
        // Such a layout would never repeat, and the window would never rest.
        let is_unchanged = (rest.y - top - before.content).abs() < 0.05;
        let height = if is_unchanged { before.content } else { rest.y - top };
        self.state.scrolls.insert(id, Scroll { offset, content: height, drawn: true });
        if offset > (height - rect.h).max(0.0) + 1.0 {
            self.lay_out_again();
        }
        if height > rect.h + 1.0 {
            self.region_frame(label, rect, offset / (height - rect.h), rect.h / height);
            if !self.is_covered() {
                self.drawing.nodes[first_node..].rotate_right(1);
            }
        }
        height
    }

    /// For a list too long to lay out whole: takes how far it has been scrolled since the last pass.
    pub fn take_scroll(&mut self, label: &Message) -> f32 {
        self.state
            .scrolls
            .remove(&Id::of_control(Role::Region, label))
            .map_or(0.0, |scroll| scroll.offset)
    }

    /// Describes a region and draws its scroll bar, which is `place` of the way down and `share` of
    /// the height. Returns its id.
    pub fn region_frame(&mut self, label: &Message, rect: Rect, place: f32, share: f32) -> Id {
        let node = Node::new(Role::Region, label, rect);
        let id = node.id;
        let focused = self.uses_keyboard() && self.focused() == Some(id) && !self.is_covered();
        self.describe(node);
        self.focus_ring(
            super::Response { focused, ..Default::default() },
            rect.pad(-2.0, 2.0),
            6.0,
        );
        if share < 1.0 {
            let rect = rect.pad(0.0, 6.0);
            let height = (rect.h * share).max(24.0);
            let thumb = Rect::new(
                rect.end() + 3.0,
                rect.y + (rect.h - height) * place.clamp(0.0, 1.0),
                4.0,
                height,
            );
            self.draw(Panel::new(thumb, 2.0, self.theme.soft_ink.alpha(0.55)));
        }
        id
    }

    /// Draws `content` as part of the region `id`, cut off above and below `rect`.
    pub fn clipped(&mut self, id: Id, rect: Rect, content: impl FnOnce(&mut Self)) {
        self.region = Some((id, self.reflect(rect)));
        // Shadows and focus rings may reach past the sides.
        self.draw(Shape::Clip(Some(rect.pad(-16.0, 0.0))));
        content(self);
        self.draw(Shape::Clip(None));
        self.region = None;
    }
}
