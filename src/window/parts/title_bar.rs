//! The bar at the top of a full screen.

use crate::text::Message;
use crate::ui::{Button, Icon, Panel, Rect, TOUCH, Ui};

/// Draws the bar with a button called `back`, and cuts that button from `bar`. Returns whether it
/// was clicked.
pub fn show(ui: &mut Ui, bar: &mut Rect, back: Message) -> bool {
    let ground = Rect { h: bar.bottom(), ..ui.screen };
    ui.draw(Panel::new(ground, 0.0, ui.theme.surface.alpha(0.88)));
    ui.draw(Panel::new(Rect { y: bar.bottom() - 1.0, h: 1.0, ..ground }, 0.0, ui.theme.outline));
    *bar = bar.pad(if bar.w < 480.0 { 4.0 } else { 12.0 }, 0.0);
    let button = bar.cut_start(TOUCH, 0.0).at_most(TOUCH, TOUCH);
    ui.button(button, Button::new(back).icon_only(Icon::Back).quiet())
}
