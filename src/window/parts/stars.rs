//! The stars that are earned by beating an opponent with no help.

use crate::engine::Level;
use crate::games::Variant;
use crate::store::{Against, UserData};
use crate::ui::{Art, Color, Icon, Rect, Ui, Vec2, motion};
use crate::uid::Uid;

/// The wins that each star takes.
pub const WINS: [u32; 3] = [1, 3, 5];
const GOLD: Color = Color([255, 190, 26, 255]);
const GOLD_EDGE: Color = Color([178, 106, 0, 255]);

/// How often `profile` has beaten `level` at `variant` with no help.
pub fn wins(data: &UserData, profile: Option<Uid>, variant: &Variant, level: Level) -> u32 {
    let rows = profile.and_then(|id| data.statistics(id).unaided.get(&variant.results_key()));
    rows.and_then(|rows| rows.get(&Against::Computer(level))).map_or(0, |counts| counts.wins)
}

/// The stars that this many wins earn.
pub fn earned(wins: u32) -> usize {
    WINS.iter().filter(|&&needed| wins >= needed).count()
}

/// The opponent above the strongest that `profile` has beaten, once they have beaten any.
pub fn next_opponent(data: &UserData, profile: Option<Uid>, variant: &Variant) -> Option<Level> {
    let beaten =
        variant.levels().iter().rfind(|&&level| wins(data, profile, variant, level) > 0)?;
    variant.level_above(*beaten)
}

/// Draws three stars across `rect`, `count` of them gold. The last of those pops up at `arrives`, if given.
pub fn draw(ui: &mut Ui, rect: Rect, count: usize, arrives: Option<f64>) {
    for (index, slot) in rect.columns(WINS.len(), 0.0).enumerate() {
        let (center, size) = (slot.center(), (slot.side() * 0.92).round());
        ui.icon(Icon::Star, center, size, ui.theme.soft_ink.alpha(0.25));
        let grown = match arrives {
            _ if index >= count => continue,
            Some(time) if index + 1 == count => motion::pop(ui.progress(time, motion::REACTION)),
            _ => 1.0,
        };
        gild(ui, Icon::Star, center, size, grown);
    }
}

/// Draws `icon` in gold, `grown` to this share of its size.
pub fn gild(ui: &mut Ui, icon: Icon, center: Vec2, size: f32, grown: f32) {
    for (share, color) in [(1.0, GOLD_EDGE), (0.82, GOLD)] {
        ui.stamp(Art::Icon(icon), center, (size * share).round(), Vec2::splat(grown), color);
    }
}
