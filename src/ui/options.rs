//! The controls that set an option: choices, switches and steppers.

use super::text::{BODY, SMALL};
use super::{Button, GAP, Icon, Node, Panel, Rect, Role, Style, TOUCH, Ui, vec2};
use crate::text::{self, Message};

/// Which of a stepper's buttons was clicked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// The minus.
    Down,
    /// The plus.
    Up,
}

impl Ui<'_> {
    /// Draws a row of choices named `group`. Returns the one that was clicked.
    pub fn choices(
        &mut self,
        rect: Rect,
        group: &Message,
        options: &[Message],
        chosen: Option<usize>,
    ) -> Option<usize> {
        let theme = self.theme;
        let radius = theme.control_corner();
        self.draw(Panel::new(rect, radius, theme.raised));
        // Longer words get wider buttons, so that five fit a phone.
        let small = Style::new(SMALL, theme.ink).bold();
        let words: Vec<f32> = options.iter().map(|option| self.width(option, small)).collect();
        let least = |word: &f32| (word + GAP).max(TOUCH);
        let spare = (rect.w - words.iter().map(least).sum::<f32>()) / options.len() as f32;
        let even = rect.w / options.len() as f32;
        let is_roomy = words.iter().all(|word| word + 2.0 * GAP <= even);
        let style = if is_roomy {
            self.fitting(options, Style::new(BODY, theme.ink).bold(), even - 2.0 * GAP)
        } else {
            small
        };
        let mut rest = rect;
        let mut clicked = None;
        for (index, option) in options.iter().enumerate() {
            let slot =
                rest.cut_start(if is_roomy { even } else { least(&words[index]) + spare }, 0.0);
            let is_chosen = chosen == Some(index);
            let label = text::radio_label(group, option);
            let response = self
                .interact(Node::new(Role::Radio, &label, slot).in_group(group).checked(is_chosen));
            if is_chosen {
                self.draw(Panel::new(slot.inset(3.0), radius - 2.0, theme.primary));
            } else {
                self.highlight(slot.inset(3.0), response);
            }
            self.line(
                slot,
                option,
                Style {
                    color: if is_chosen { theme.on_primary } else { theme.ink },
                    ..style.centered()
                },
            );
            self.focus_ring(response, slot.inset(2.0), radius - 2.0);
            if response.clicked {
                clicked = Some(index);
            }
        }
        clicked
    }

    /// Draws a labelled switch, and flips `on` when it is clicked.
    pub fn switch(&mut self, rect: Rect, label: &Message, on: &mut bool) {
        let theme = self.theme;
        let response = self.interact(Node::new(Role::Switch, label, rect).checked(*on));
        if response.clicked {
            *on = !*on;
        }
        let mut rest = rect;
        let track = rest.cut_end(52.0, GAP).at_most(52.0, 30.0);
        self.line(rest, label, Style::new(BODY, theme.ink));
        let (ground, knob, place) = if *on {
            (theme.primary, theme.on_primary, track.w - 15.0)
        } else {
            (theme.raised, theme.soft_ink, 15.0)
        };
        self.draw(Panel::new(track, 15.0, ground.mix(theme.ink, 0.1 * response.glow)));
        if !*on {
            self.draw(Panel::new(track, 15.0, theme.soft_ink).stroke(1.5));
        }
        self.draw(Panel::disc(
            vec2(track.x + place, track.center().y),
            if *on { 11.0 } else { 8.0 },
            knob,
        ));
        self.focus_ring(response, track, 15.0);
    }

    /// Draws `value` between two buttons, and returns the one that was clicked.
    pub fn stepper(
        &mut self,
        rect: Rect,
        value: &Message,
        less: Button,
        more: Button,
    ) -> Option<Step> {
        self.draw(Panel::new(rect, self.theme.control_corner(), self.theme.raised));
        let mut rest = rect;
        let mut step = None;
        if self.button(rest.cut_start(TOUCH + GAP, 0.0), less.icon_only(Icon::Minus)) {
            step = Some(Step::Down);
        }
        let more_rect = rest.cut_end(TOUCH + GAP, 0.0);
        self.label(Role::Status, rest, value, Style::new(BODY, self.theme.ink).bold().centered());
        if self.button(more_rect, more.icon_only(Icon::Plus)) {
            step = Some(Step::Up);
        }
        step
    }
}
