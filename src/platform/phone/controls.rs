//! A frame's nodes as Android's screen readers take them. `Controls.java` serves them.

use crate::ui::{Node, Role};
use crate::window::Frame;
use serde::Serialize;

/// One virtual view.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Control {
    /// Android's id for it, which must not be negative.
    pub number: u32,
    /// The node's id, as reports name it.
    pub id: String,
    /// The class of `android.widget` that behaves like it.
    pub widget: &'static str,
    /// What is read out.
    pub text: String,
    /// Left, top, right and bottom in device pixels.
    pub bounds: [i32; 4],
    /// Whether it responds.
    pub enabled: bool,
    /// Whether a double tap presses it.
    pub clickable: bool,
    /// Whether swipes move it, as the arrow keys do.
    pub adjustable: bool,
    /// Whether it is on, if it can be.
    pub checked: Option<bool>,
}

/// The controls of `frame`, in reading order.
pub fn of(frame: &Frame) -> Vec<Control> {
    // Focusing a control scrolls it into sight, so a region has nothing to offer.
    let nodes = frame.drawing.nodes.iter().filter(|node| node.role != Role::Region);
    nodes.map(|node| control(node, frame.scale)).collect()
}

fn control(node: &Node, scale: f32) -> Control {
    let adjustable = node.role == Role::Slider;
    Control {
        number: node.id.0 as u32 >> 1,
        id: node.id.0.to_string(),
        widget: widget(node.role),
        text: match &node.value {
            Some(value) if !value.is_empty() => format!("{}\n{value}", node.label),
            _ => node.label.clone(),
        },
        bounds: bounds(node, scale),
        enabled: node.enabled,
        clickable: node.enabled && node.role.takes_focus() && !adjustable,
        adjustable,
        checked: if matches!(node.role, Role::Menu) { None } else { node.checked },
    }
}

fn widget(role: Role) -> &'static str {
    match role {
        Role::Image => "ImageView",
        Role::Radio => "RadioButton",
        Role::Switch => "Switch",
        Role::TextField => "EditText",
        Role::Slider => "SeekBar",
        _ if role.takes_focus() => "Button",
        _ => "TextView",
    }
}

/// TalkBack passes over an empty box, so a node that is scrolled away keeps a pixel at its region's edge.
fn bounds(node: &Node, scale: f32) -> [i32; 4] {
    let (rect, region) = (node.rect, node.region.map_or(node.rect, |(_, region)| region));
    let span = |start: f32, end: f32, least: f32, most: f32| {
        let first = (start.max(least) * scale).min(most * scale - 1.0) as i32;
        (first, ((end.min(most) * scale) as i32).max(first + 1))
    };
    let (left, right) = span(rect.x, rect.right(), region.x, region.right());
    let (top, bottom) = span(rect.y, rect.bottom(), region.y, region.bottom());
    [left, top, right, bottom]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Message;
    use crate::ui::{Id, Rect};

    #[test]
    fn a_control_is_cut_to_its_region_but_never_to_nothing() {
        let region = Some((Id(0), Rect { x: 0.0, y: 100.0, w: 50.0, h: 100.0 }));
        let bounds_at = |y| {
            let button = Node::new(
                Role::Button,
                &Message::verbatim(""),
                Rect { x: 10.0, y, w: 20.0, h: 40.0 },
            );
            bounds(&Node { region, ..button }, 2.0)
        };
        assert_eq!(bounds_at(120.0), [20, 240, 60, 320]);
        assert_eq!(bounds_at(180.0), [20, 360, 60, 400]);
        assert_eq!(bounds_at(0.0), [20, 200, 60, 201]);
        assert_eq!(bounds_at(300.0), [20, 399, 60, 400]);
    }
}
