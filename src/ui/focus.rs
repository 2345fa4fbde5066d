//! Which control the keyboard is on.

use super::{Id, Node, Role, Vec2};

/// How many earlier places are remembered, to return to when a menu or screen closes.
const TRAIL: usize = 64;

/// The focus and where it has been.
#[derive(Default)]
pub struct Focus {
    /// Oldest first; the last is the focus.
    trail: Vec<Id>,
    /// Whether to draw the ring. It hides while a pointer is in use.
    pub visible: bool,
}

impl Focus {
    /// The focused control.
    pub fn current(&self) -> Option<Id> {
        self.trail.last().copied()
    }

    /// Moves the focus to `id`.
    pub fn set(&mut self, id: Id) {
        self.trail.retain(|&earlier| earlier != id);
        self.trail.push(id);
        if self.trail.len() > TRAIL {
            self.trail.remove(0);
        }
    }

    /// Forgets where the focus is and has been.
    pub fn clear(&mut self) {
        self.trail.clear();
    }

    /// The focused one of `nodes`.
    pub fn node<'a>(&self, nodes: &'a [Node]) -> Option<&'a Node> {
        nodes.iter().find(|node| Some(node.id) == self.current())
    }

    /// If the focused control is gone, moves to where the focus last was among `nodes`, or else to
    /// `preferred` or the first. Returns whether it moved.
    pub fn recover(&mut self, nodes: &[Node], preferred: Option<Id>) -> bool {
        if self.node(nodes).is_some() {
            return false;
        }
        let earlier =
            self.trail.iter().rev().copied().find(|&id| nodes.iter().any(|node| node.id == id));
        let first = || nodes.iter().find(|node| node.role.takes_focus()).map(|node| node.id);
        let Some(id) = earlier.or(preferred).or_else(first) else { return false };
        self.set(id);
        true
    }

    /// Moves to the next control in order, or the one before. The whole board is one stop.
    pub fn step(&mut self, nodes: &[Node], forwards: bool) {
        let is_cell = |node: &&Node| matches!(node.role, Role::Cell(..));
        let cells = || nodes.iter().filter(is_cell);
        let last_visited =
            self.trail.iter().rev().find_map(|&id| cells().find(|cell| cell.id == id));
        let board_stop = last_visited.or_else(|| cells().next()).map(|cell| cell.id);
        let is_stop = |node: &&Node| {
            node.role.takes_focus() && (!is_cell(node) || Some(node.id) == board_stop)
        };
        let stops: Vec<Id> = nodes.iter().filter(is_stop).map(|node| node.id).collect();
        if let Some(at) = stops.iter().position(|&id| Some(id) == self.current()) {
            self.set(stops[(at + if forwards { 1 } else { stops.len() - 1 }) % stops.len()]);
        }
    }

    /// Moves to the nearest control that lies in `direction`, if there is one.
    pub fn steer(&mut self, nodes: &[Node], direction: Vec2) {
        let Some(from) = self.node(nodes) else { return };
        let cost = |to: &Node| {
            let between = to.rect.center() - from.rect.center();
            let gap = between.abs() - (to.rect.size() + from.rect.size()) / 2.0;
            let (ahead, aside) = (gap.dot(direction.abs()), gap.dot(direction.perp().abs()));
            let drift = between.dot(direction.perp()).abs();
            // What is still scrolled out of sight comes before whatever lies over it.
            let leaves_region = if to.region.map(|(id, _)| id) == from.region.map(|(id, _)| id) {
                0.0
            } else {
                1000.0
            };
            (between.dot(direction) > 0.0 && ahead > -1.0)
                .then(|| ahead + 4.0 * (aside + 1.0).max(0.0) + 0.1 * drift + leaves_region)
        };
        let candidates = nodes
            .iter()
            .filter(|node| node.role.takes_focus())
            .filter_map(|node| Some((cost(node)?, node.id)));
        if let Some((_, id)) = candidates.min_by(|a, b| a.0.total_cmp(&b.0)) {
            self.set(id);
        }
    }
}
