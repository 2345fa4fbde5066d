//! What the page needs to know of a frame, besides its pixels. `web/src/mirror.js` shows it.

use crate::ui::{Color, Node, Role, Shape, Theme};
use crate::window::Frame;
use serde::Serialize;

/// A frame's accessible nodes and colours. Ids are text, because JavaScript's numbers are too short.
#[derive(PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Mirror {
    nodes: Vec<MirroredNode>,
    focus: Option<String>,
    dialog: Option<String>,
    is_home: bool,
    /// Whether something could not be drawn, because the late pack has yet to arrive.
    lacks_art: bool,
    colors: Colors,
}

#[derive(PartialEq, Serialize)]
struct MirroredNode {
    id: String,
    role: String,
    /// A cell's row and column.
    place: Option<[u8; 2]>,
    label: String,
    value: Option<String>,
    group: Option<String>,
    /// A slider's least, greatest and current numbers.
    range: Option<[usize; 3]>,
    enabled: bool,
    checked: Option<bool>,
    /// Left, top, width and height in device pixels.
    #[serde(rename = "box")]
    bounds: [f32; 4],
}

#[derive(PartialEq, Serialize)]
struct Colors {
    ground: String,
    field: String,
    ink: String,
}

impl Mirror {
    /// The description of `frame`.
    pub fn of(frame: &Frame, theme: &Theme) -> Self {
        let css = |Color([r, g, b, _]): Color| format!("rgb({r} {g} {b})");
        Self {
            nodes: frame.drawing.nodes.iter().map(|node| mirror_node(node, frame.scale)).collect(),
            focus: frame.focus.map(|id| id.0.to_string()),
            dialog: frame.drawing.dialog.clone(),
            is_home: frame.is_home,
            lacks_art: frame.drawing.shapes.iter().any(lacks_art),
            colors: Colors {
                ground: css(theme.backdrop[0]),
                field: css(theme.raised),
                ink: css(theme.ink),
            },
        }
    }
}

fn mirror_node(node: &Node, scale: f32) -> MirroredNode {
    let (role, place) = match node.role {
        Role::Cell(row, col) => ("Cell".to_owned(), Some([row, col])),
        role => (format!("{role:?}"), None),
    };
    let rect = node.visible();
    MirroredNode {
        id: node.id.0.to_string(),
        role,
        place,
        label: node.label.clone(),
        value: node.value.clone(),
        group: node.group.clone(),
        range: node.range.map(|range| [range.min, range.max, range.now]),
        enabled: node.enabled,
        checked: node.checked,
        bounds: [rect.x, rect.y, rect.w, rect.h].map(|length| length * scale),
    }
}

fn lacks_art(shape: &Shape) -> bool {
    matches!(shape, Shape::Stamp { art, .. } if art.is_pending())
}
