//! Buttons, choices, switches and steppers.

use super::text::{BODY, SMALL};
use super::{
    Color, Finish, GAP, Icon, Node, Panel, Rect, Response, Role, Style, TOUCH, Ui, Vec2, motion,
    vec2,
};
use crate::text::{self, Message};

const ICON: f32 = 22.0;
const TOOLBAR_GAP: f32 = 4.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Primary,
    Plain,
    Quiet,
    Accented,
}

/// Which of a stepper's buttons was clicked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// The minus.
    Down,
    /// The plus.
    Up,
}

/// A button to be drawn.
#[derive(Clone)]
pub struct Button {
    label: Message,
    caption: Option<Message>,
    icon: Option<Icon>,
    kind: Kind,
    size: f32,
    stacked: bool,
    enabled: bool,
}

impl Button {
    /// A button that says `label`.
    pub fn new(label: Message) -> Self {
        Self {
            caption: Some(label.clone()),
            label,
            icon: None,
            kind: Kind::Plain,
            size: BODY,
            stacked: false,
            enabled: true,
        }
    }

    /// Showing `caption`, while its full label is still what is read out.
    pub fn caption(self, caption: Message) -> Self {
        Self { caption: Some(caption), ..self }
    }

    /// Showing `icon` and no words. Its label is still read out.
    pub fn icon_only(self, icon: Icon) -> Self {
        Self { caption: None, ..self.icon(icon) }
    }

    /// With an icon, which gives way to the caption where both do not fit.
    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// As the main button of its screen, which also gets the focus.
    pub fn primary(self) -> Self {
        Self { kind: Kind::Primary, ..self }
    }

    /// With no face until the pointer is on it.
    pub fn quiet(self) -> Self {
        Self { kind: Kind::Quiet, ..self }
    }

    /// Quiet, but in the primary colour.
    pub fn accented(self) -> Self {
        Self { kind: Kind::Accented, ..self }
    }

    /// With a small caption.
    pub fn small(self) -> Self {
        Self { size: SMALL, ..self }
    }

    /// With a small caption under the icon, or only the icon where the caption does not fit.
    pub fn stacked(self) -> Self {
        Self { stacked: true, ..self.small() }
    }

    /// Greyed out unless `enabled`.
    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }
}

impl Ui<'_> {
    /// Draws a button. Returns whether it was clicked.
    pub fn button(&mut self, rect: Rect, button: Button) -> bool {
        let theme = self.theme;
        let node = Node::new(Role::Button, &button.label, rect).enabled(button.enabled);
        if button.kind == Kind::Primary {
            self.prefer_focus(node.id);
        }
        let response = self.interact(node);
        let radius = theme.control_corner();
        let face = if response.pressed { rect.inset(1.0) } else { rect };
        match button.kind {
            Kind::Primary if button.enabled => self.primary_face(face, radius, response.glow),
            Kind::Quiet | Kind::Accented => self.highlight(face, response),
            _ => {
                self.draw(Panel::new(
                    face,
                    radius,
                    theme.surface.mix(theme.raised, 0.45).mix(theme.ink, 0.07 * response.glow),
                ));
                self.draw(
                    Panel::new(face, radius, theme.outline.mix(theme.primary, 0.6 * response.glow))
                        .stroke(1.0),
                );
            }
        }
        let ink = match button.kind {
            _ if !button.enabled => theme.soft_ink.alpha(0.45),
            Kind::Primary => theme.on_primary,
            Kind::Accented => theme.primary,
            _ => theme.ink,
        };
        self.button_content(face.pad(4.0, 0.0), button, ink);
        self.focus_ring(response, rect, radius);
        response.clicked
    }

    /// Draws a row of buttons with their captions under their icons. Returns what the one clicked stands for.
    pub fn toolbar<T: Copy>(&mut self, rect: Rect, buttons: &[(Button, T)]) -> Option<T> {
        let mut clicked = None;
        for ((button, meaning), slot) in
            buttons.iter().zip(rect.columns(buttons.len(), TOOLBAR_GAP))
        {
            if self.button(slot, button.clone().stacked()) {
                clicked = Some(*meaning);
            }
        }
        clicked
    }

    /// Whether `caption` fits under its icon in a toolbar of `count` buttons in `rect`.
    pub fn fits_toolbar(&self, caption: &Message, rect: Rect, count: usize) -> bool {
        let width = self.width(caption, Style::new(SMALL, self.theme.ink).bold());
        rect.columns(count, TOOLBAR_GAP).all(|slot| width <= slot.w - 4.0)
    }

    /// Draws three dots that take turns, to show that the computer has been thinking since `start`.
    pub fn thinking_dots(&mut self, center: Vec2, start: f64) {
        let beats = ((self.now - start) / motion::BEAT).floor();
        self.wake_at(start + (beats + 1.0) * motion::BEAT);
        for dot in 0..3 {
            let opacity = if beats as i64 % 3 == dot || self.reduce_motion { 1.0 } else { 0.3 };
            self.draw(Panel::disc(
                center + vec2(9.0 * (dot - 1) as f32, 0.0),
                2.5,
                self.theme.primary.alpha(opacity),
            ));
        }
    }

    /// Draws the tint of a control that has no face of its own.
    pub fn highlight(&mut self, rect: Rect, response: Response) {
        let strength = if response.pressed { 0.16 } else { 0.09 * response.glow };
        self.draw(Panel::new(rect, self.theme.control_corner(), self.theme.ink.alpha(strength)));
    }

    fn primary_face(&mut self, rect: Rect, radius: f32, glow: f32) {
        let primary = self.theme.primary;
        if self.theme.finish == Finish::Neon {
            self.draw(Panel::new(rect, radius, primary.alpha(0.35 + 0.2 * glow)).blur(8.0));
        } else {
            self.shadow(rect, radius, 2.5);
        }
        self.draw(Panel::shaded(
            rect,
            radius,
            [primary.mix(Color::WHITE, 0.08 + 0.1 * glow), primary.mix(Color::WHITE, 0.06 * glow)],
        ));
    }

    fn button_content(
        &mut self,
        rect: Rect,
        Button { caption, icon, size, stacked, .. }: Button,
        ink: Color,
    ) {
        let Some(caption) = &caption else {
            if let Some(icon) = icon {
                self.icon(icon, rect.center(), ICON, ink);
            }
            return;
        };
        let style = Style::new(size, ink).bold().centered();
        let beside = |style: Style| self.width(caption, style) + ICON + GAP;
        let paired = [style, Style { size: SMALL, ..style }]
            .into_iter()
            .find(|&style| beside(style) <= rect.w - GAP);
        match (icon, paired) {
            (Some(icon), _)
                if stacked && rect.h > TOUCH && self.width(caption, style) <= rect.w + 4.0 =>
            {
                let mut content = rect.at_most(rect.w, ICON + 18.0);
                self.icon(icon, content.cut_top(ICON, 2.0).center(), ICON, ink);
                self.line(content.pad(-2.0, 0.0), caption, Style { bold: false, ..style });
            }
            (Some(icon), _) if stacked => self.icon(icon, rect.center(), ICON, ink),
            (Some(icon), Some(style)) => {
                let mut content = rect.at_most(beside(style), rect.h);
                self.icon(icon, content.cut_start(ICON, GAP).center(), ICON, ink);
                self.line(content.pad(-1.0, 0.0), caption, style);
            }
            _ => self.line(rect, caption, style),
        }
    }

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
