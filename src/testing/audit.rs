//! What is wrong with a frame's layout.

use super::driver::Driver;
use crate::ui::{Node, Rect, Role, TOUCH};
use std::collections::HashSet;

/// Whether two rectangles share more than an edge.
pub fn overlap(a: Rect, b: Rect) -> bool {
    a.intersect(b).side() > 1.0
}

/// What is wrong with the current frame.
pub fn faults(driver: &Driver) -> Vec<String> {
    let window = driver.viewport.window().inset(-0.5);
    let mut faults: Vec<String> =
        driver.frame.drawing.cut_text.iter().map(|text| format!("{text:?} is cut short")).collect();
    let nodes: Vec<&Node> =
        driver.nodes().iter().filter(|node| node.role != Role::Region).collect();
    let mut ids = HashSet::new();
    for (index, node) in nodes.iter().enumerate() {
        let mut fault = |is_at_fault: bool, what: &str| {
            if is_at_fault {
                faults.push(format!("{:?} {what}", node.label));
            }
        };
        let shown = node.visible();
        fault(node.label.trim().is_empty(), "has no label");
        fault(
            shown.h > 0.0 && (shown.intersect(window).size() - shown.size()).length() > 0.1,
            "is off screen",
        );
        if node.role.takes_focus() {
            fault(!ids.insert(node.id), "is not unique");
            let is_cell = matches!(node.role, Role::Cell(..));
            fault(
                !is_cell && (node.rect.h < TOUCH - 0.5 || node.rect.w < TOUCH - 1.0),
                "is too small to touch",
            );
        }
        let other = nodes[..index].iter().find(|other| overlap(shown, other.visible()));
        fault(other.is_some(), &format!("overlaps {:?}", other.map(|other| &other.label)));
    }
    faults
}
