//! Buttons and toolbars.

use super::text::{BODY, SMALL};
use super::{
    Art, Color, Finish, GAP, Icon, Node, Panel, Rect, Response, Role, Style, TOUCH, Ui, Vec2,
    motion, vec2,
};
use crate::text::Message;

const ICON: f32 = 22.0;
const TOOLBAR_GAP: f32 = 4.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Primary,
    Plain,
    Quiet,
    Accented,
}

/// A button to be drawn.
#[derive(Clone)]
pub struct Button {
    label: Message,
    caption: Option<Message>,
    icon: Option<Art>,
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
        Self { icon: Some(Art::Icon(icon)), ..self }
    }

    /// With an emoji in place of an icon.
    pub fn picture(self, emoji: char) -> Self {
        Self { icon: Some(Art::Picture(emoji)), ..self }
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
        let style = Style::new(SMALL, self.theme.ink).bold();
        let least = |(button, _): &(Button, T)| {
            let caption = button.caption.as_ref().map_or(0.0, |caption| self.width(caption, style));
            (caption + TOOLBAR_GAP + 1.0).max(TOUCH)
        };
        let mut widths: Vec<f32> = buttons.iter().map(least).collect();
        let count = buttons.len() as f32;
        let room = rect.w - TOOLBAR_GAP * (count - 1.0);
        // Where not all captions fit, the longest give way to their icons.
        while widths.iter().sum::<f32>() > room
            && let Some(widest) = widths.iter_mut().reduce(|a, b| if b > a { b } else { a })
            && *widest > TOUCH
        {
            *widest = TOUCH;
        }
        let spare = (room - widths.iter().sum::<f32>()) / count;
        // They are equally wide, unless uneven widths alone keep every caption.
        let is_uneven = spare >= 0.0 && widths.iter().any(|&width| width > room / count);
        for width in &mut widths {
            *width = if is_uneven { *width + spare } else { room / count };
        }
        let mut rest = rect;
        let mut clicked = None;
        for ((button, meaning), width) in buttons.iter().zip(widths) {
            if self.button(rest.cut_start(width, TOOLBAR_GAP), button.clone().stacked()) {
                clicked = Some(*meaning);
            }
        }
        clicked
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

    fn button_art(&mut self, art: Art, center: Vec2, ink: Color) {
        let color = if matches!(art, Art::Picture(_)) { Color::WHITE } else { ink };
        self.stamp(art, center, ICON, Vec2::ONE, color);
    }

    fn button_content(
        &mut self,
        rect: Rect,
        Button { caption, icon, size, stacked, .. }: Button,
        ink: Color,
    ) {
        let Some(caption) = &caption else {
            if let Some(icon) = icon {
                self.button_art(icon, rect.center(), ink);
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
                self.button_art(icon, content.cut_top(ICON, 2.0).center(), ink);
                self.line(content.pad(-2.0, 0.0), caption, Style { bold: false, ..style });
            }
            (Some(icon), _) if stacked => self.button_art(icon, rect.center(), ink),
            (Some(icon), Some(style)) => {
                let mut content = rect.at_most(beside(style), rect.h);
                self.button_art(icon, content.cut_start(ICON, GAP).center(), ink);
                self.line(content.pad(-1.0, 0.0), caption, style);
            }
            _ => self.line(rect, caption, style),
        }
    }
}
