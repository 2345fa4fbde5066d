//! One pass over a screen: it collects shapes and nodes, and hands the pending action to whoever it hits.

use super::input::{Action, Click};
use super::state::SLOP;
use super::{Id, Key, Node, Rect, Role, Shape, Theme, UiState, Vec2, Viewport, motion};
use crate::text::Message;

/// What a pass produced.
#[derive(Default)]
pub struct Drawing {
    /// What to paint, back to front.
    pub shapes: Vec<Shape>,
    /// What is on screen, in reading order.
    pub nodes: Vec<Node>,
    /// The title of the dialog that the nodes belong to, if they do.
    pub dialog: Option<String>,
    /// When the picture next changes by itself. A time that has come means at once.
    pub wake: Option<f64>,
    /// Text of ours that had to be cut short. Tests hold this empty.
    pub cut_text: Vec<String>,
}

/// How a control is being used.
#[derive(Clone, Copy, Debug, Default)]
pub struct Response {
    /// It was clicked, tapped or activated by key.
    pub clicked: bool,
    /// The mouse is over it.
    pub hovered: bool,
    /// It is being held down.
    pub pressed: bool,
    /// It has the focus, and that should show.
    pub focused: bool,
    /// From 0 to 1 as it lights up under the mouse.
    pub glow: f32,
}

/// The surface that a screen draws on and reads input from.
pub struct Ui<'a> {
    /// The look.
    pub theme: &'static Theme,
    /// The time, in seconds from any fixed moment.
    pub now: f64,
    /// Where controls may go.
    pub window: Rect,
    /// All that is painted, under notches and system bars too.
    pub screen: Rect,
    /// Whether motion is reduced.
    pub reduce_motion: bool,
    pub(super) state: &'a mut UiState,
    pub(super) drawing: Drawing,
    pub(super) region: Option<(Id, Rect)>,
    /// Whether what is being drawn is mirrored.
    pub(super) is_mirrored: bool,
    action: Option<Action>,
    inert: bool,
    preferred: Option<Id>,
    stale: bool,
}

impl<'a> Ui<'a> {
    /// Starts a pass that acts on `action`.
    pub fn new(
        state: &'a mut UiState,
        action: Option<Action>,
        viewport: Viewport,
        now: f64,
        theme: &'static Theme,
        reduce_motion: bool,
    ) -> Self {
        let is_mirrored = state.is_right_to_left;
        let mut ui = Self {
            theme,
            now,
            window: viewport.window(),
            screen: viewport.screen(),
            reduce_motion,
            state,
            drawing: Drawing::default(),
            region: None,
            action,
            inert: false,
            preferred: None,
            stale: false,
            is_mirrored,
        };
        ui.window = ui.reflect(ui.window);
        ui
    }

    /// Ends the pass. Also returns whether the drawing is out of date already.
    pub fn finish(self) -> (Drawing, bool) {
        let state = self.state;
        let nodes = &self.drawing.nodes;
        let on_screen = |id: &Id| nodes.iter().any(|node| node.id == *id);
        state.fades.retain(|id, _| on_screen(id));
        state.scrolls.retain(|id, scroll| std::mem::take(&mut scroll.drawn) || on_screen(id));
        state.nodes.clone_from(nodes);
        let moved = state.focus.recover(nodes, self.preferred) && state.focus.visible;
        if moved {
            state.reveal_focus();
        }
        (self.drawing, moved || self.stale)
    }

    /// Asks for another pass before painting, because this one changed what it had drawn.
    pub fn lay_out_again(&mut self) {
        self.stale = true;
    }

    /// Draws something that lies under a menu or dialog: it takes no input and yields no node.
    pub fn covered<T>(&mut self, covered: bool, draw: impl FnOnce(&mut Self) -> T) -> T {
        let before = self.inert;
        self.inert |= covered;
        let result = draw(self);
        self.inert = before;
        result
    }

    /// Draws controls that stay on show but leave the pending action to others.
    pub fn without_action<T>(&mut self, withheld: bool, draw: impl FnOnce(&mut Self) -> T) -> T {
        let action = if withheld { self.action.take() } else { None };
        let result = draw(self);
        self.action = self.action.or(action);
        result
    }

    /// Whether what is being drawn lies under a menu or dialog.
    pub fn is_covered(&self) -> bool {
        self.inert
    }

    /// Adds a shape.
    pub fn draw(&mut self, shape: impl Into<Shape>) {
        let mut shape = shape.into();
        self.reflect_shape(&mut shape);
        self.drawing.shapes.push(shape);
    }

    /// Describes something that is not a control.
    pub fn describe(&mut self, node: Node) {
        if !self.inert {
            self.drawing.nodes.push(self.place(node));
        }
    }

    /// Says that all that is described makes up a dialog.
    pub fn describe_dialog(&mut self, title: &Message) {
        if !self.inert {
            self.drawing.dialog = Some(title.to_string());
        }
    }

    /// Describes a control, and hit-tests it.
    pub fn interact(&mut self, node: Node) -> Response {
        if self.inert {
            return Response::default();
        }
        let node = self.place(node);
        let id = node.id;
        let area = node.visible();
        let clicked = match self.action {
            Some(Action::Activate(target)) if target == id => self.action.take().is_some(),
            Some(Action::Click(click)) if hits(click, area) => self.take_click(click, &node),
            _ => false,
        };
        let hovered = node.enabled && self.state.pointer.is_some_and(|at| area.contains(at));
        let response = Response {
            clicked: clicked && node.enabled,
            hovered,
            pressed: node.enabled
                && self
                    .state
                    .press
                    .is_some_and(|press| press.dragging.is_none() && area.contains(press.at)),
            focused: self.state.focus.visible && self.state.focus.current() == Some(id),
            glow: self.fade(id, hovered),
        };
        self.drawing.nodes.push(node);
        response
    }

    /// Whether the action that is waiting is a finger's tap.
    pub fn is_tapped(&self) -> bool {
        matches!(self.action, Some(Action::Click(_))) && self.state.pointer.is_none()
    }

    fn take_click(&mut self, click: Click, node: &Node) -> bool {
        self.action = None;
        // The second half of a double click must not play the next turn, nor land on whatever the
        // first half brought under the pointer. Pressing one button twice is meant, and so is
        // confirming the cell that the first half picked.
        let is_double = click.since_same_spot.is_some_and(|seconds| seconds < motion::DOUBLE_CLICK);
        let takes_a_turn = matches!(node.role, Role::Cell(..)) && node.checked != Some(true);
        if is_double && (takes_a_turn || self.state.clicked != Some(node.id)) {
            return false;
        }
        self.state.clicked = Some(node.id);
        self.state.focus.set(node.id);
        true
    }

    fn fade(&mut self, id: Id, lit: bool) -> f32 {
        match self.state.fades.get(&id).copied() {
            None if !lit => 0.0,
            Some((lighting, since)) if lighting == lit => {
                let progress = self.progress(since, motion::HOVER);
                if lit { progress } else { 1.0 - progress }
            }
            _ => {
                self.state.fades.insert(id, (lit, self.now));
                self.fade(id, lit)
            }
        }
    }

    /// Where in `area` the pointer is being held down, or has just clicked.
    pub fn pointer_in(&self, area: Rect) -> Option<Vec2> {
        let held = self.state.press.map(|press| (press.at, press.last));
        let (from, to) = if let Some(Action::Click(click)) = self.action {
            (click.press, click.release)
        } else {
            held?
        };
        (self.reflect(area).contains(from) && !self.inert).then(|| self.reflect_point(to))
    }

    /// Takes the pending key if `wanted` makes something of it.
    pub fn take_key<T>(&mut self, wanted: impl FnOnce(Key) -> Option<T>) -> Option<T> {
        if self.inert {
            return None;
        }
        let Some(Action::Key(key)) = self.action else { return None };
        let meaning = wanted(self.reflect_key(key))?;
        self.action = None;
        Some(meaning)
    }

    /// Takes the pending key if it is `key`.
    pub fn pressed(&mut self, key: Key) -> bool {
        self.take_key(|pending| (pending == key).then_some(())).is_some()
    }

    /// Takes a click outside `area` that no control has taken, unless it is half of a double click.
    pub fn clicked_outside(&mut self, area: Rect) -> bool {
        let area = self.reflect(area);
        let outside = |click: Click| !area.contains(click.press) && is_deliberate(click);
        !self.inert
            && self
                .action
                .take_if(|action| matches!(*action, Action::Click(click) if outside(click)))
                .is_some()
    }

    /// Takes any key or deliberate click that no control has taken.
    pub fn take_anything(&mut self) -> bool {
        !self.inert
            && self
                .action
                .take_if(|action| !matches!(*action, Action::Click(click) if !is_deliberate(click)))
                .is_some()
    }

    /// Names the control that should get the focus if it has nowhere to return to.
    pub fn prefer_focus(&mut self, id: Id) {
        if !self.inert {
            self.preferred = Some(id);
        }
    }

    /// Moves the focus.
    pub fn set_focus(&mut self, id: Id) {
        self.state.focus.set(id);
    }

    /// Sends the focus to the control that this pass prefers, wherever it has been.
    pub fn forget_focus(&mut self) {
        self.state.focus.clear();
    }

    /// The focused control.
    pub fn focused(&self) -> Option<Id> {
        self.state.focus.current()
    }

    /// Whether the player is steering by keyboard.
    pub fn uses_keyboard(&self) -> bool {
        self.state.focus.visible
    }

    /// Asks for a frame no later than `time`.
    pub fn wake_at(&mut self, time: f64) {
        self.drawing.wake = Some(self.drawing.wake.map_or(time, |earlier| earlier.min(time)));
    }

    /// Whether `time` has come. Until then it asks for a frame at that time.
    pub fn has_come(&mut self, time: f64) -> bool {
        if self.now < time {
            self.wake_at(time);
        }
        self.now >= time
    }

    /// From 0 to 1 over `duration` from `start`, asking for frames meanwhile. Reduced motion jumps.
    pub fn progress(&mut self, start: f64, duration: f64) -> f32 {
        if !self.has_come(start) {
            0.0
        } else if self.reduce_motion || self.now >= start + duration {
            1.0
        } else {
            self.wake_at(self.now);
            ((self.now - start) / duration) as f32
        }
    }
}

fn hits(click: Click, area: Rect) -> bool {
    area.contains(click.press)
        && (area.contains(click.release) || click.press.distance(click.release) < 2.0 * SLOP)
}

fn is_deliberate(click: Click) -> bool {
    click.since_same_spot.is_none_or(|seconds| seconds >= motion::SLOW_DOUBLE_CLICK)
}
