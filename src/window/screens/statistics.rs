//! One profile's figures and charts.

use crate::catalog::GAMES;
use crate::store::{Counts, Profile, Statistics, Verdict};
use crate::text::{self};
use crate::ui::text::{BODY, LEAD, SMALL};
use crate::ui::{Button, GAP, Icon, Node, Panel, Rect, Role, Style, Ui};
use crate::uid::Uid;
use crate::window::parts::face::{self, Picture};
use crate::window::parts::sheet::{self, Sheet};
use crate::window::parts::{figures, profile_row, share_bar};
use crate::window::route::{Dialog, Offer};
use crate::window::{Context, Route, Screen};

#[derive(Clone, Copy)]
enum Choice {
    Rename,
    Save,
    Delete,
}

/// The statistics of one profile, with what can be done to it.
pub struct StatisticsSheet {
    id: Uid,
    is_choosing_picture: bool,
    sheet: Sheet,
}

impl StatisticsSheet {
    /// For the profile with this id.
    pub fn new(id: Uid) -> Self {
        Self { id, is_choosing_picture: false, sheet: Sheet::default() }
    }
}

impl Screen for StatisticsSheet {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) -> Option<Route> {
        let profile = cx.data.profile(self.id)?;
        let statistics = cx.data.statistics(self.id);
        let footer = [
            (Button::new(text::button_rename()), Choice::Rename),
            (
                Button::new(text::save_profile()).caption(text::button_save()).icon(Icon::Save),
                Choice::Save,
            ),
            (Button::new(text::button_delete()).icon(Icon::Bin), Choice::Delete),
        ];
        let mut picked = None;
        let mut wants_progress = false;
        let verdict = self.sheet.show(ui, &text::statistics_title(), 560.0, &footer, |ui, rest| {
            self.is_choosing_picture ^= heading(ui, rest, profile, self.is_choosing_picture);
            if self.is_choosing_picture {
                picked = profile_row::pictures(ui, rest, Some(Picture::of(profile)));
            }
            let button = Button::new(text::progress_title()).icon(Icon::Review);
            wants_progress = ui.button(rest.cut_top(sheet::ROW, GAP), button);
            body(ui, rest, statistics)
        });
        if wants_progress {
            return Some(Route::Progress { game: &GAMES[0], profile: Some(self.id) });
        }
        let name = profile.label();
        if let Some(picture) = picked {
            cx.data
                .revise_profile(self.id, |profile| profile.picture = Some(picture.id.to_owned()));
            self.is_choosing_picture = false;
        }
        match verdict? {
            sheet::Verdict::Chose(Choice::Rename) => Some(Route::RenameProfile(self.id)),
            sheet::Verdict::Chose(Choice::Save) => {
                cx.save_profile(self.id);
                None
            }
            sheet::Verdict::Chose(Choice::Delete) => {
                let warning = text::delete_profile_detail(name);
                let question = Dialog::new(text::delete_profile_title(), warning);
                Some(question.offering(Offer::DeleteProfile(self.id)).into())
            }
            sheet::Verdict::Closed => Some(Route::Back),
        }
    }
}

/// Draws the name beside the picture, which is a button. Returns whether it was clicked.
fn heading(ui: &mut Ui, rest: &mut Rect, profile: &Profile, is_open: bool) -> bool {
    let theme = ui.theme;
    let style = Style::new(LEAD, theme.primary).bold();
    let (side, name) = (60.0, profile.label());
    let mut row = rest.cut_top(ui.height(&name, style, rest.w - side - 12.0).max(side), GAP);
    let button = row.cut_start(side, 12.0).at_most(side, side);
    let node = Node::new(Role::Button, &text::choose_picture(), button);
    let response = ui.interact(node.checked(is_open));
    face::profile(ui, button.center(), 27.0 + response.glow, profile);
    let corner = button.at(0.84, 0.84);
    ui.draw(Panel::disc(corner, 10.0, theme.primary));
    ui.icon(Icon::Down, corner, 14.0, theme.on_primary);
    ui.focus_ring(response, button.inset(3.0), side);
    ui.block(Role::Heading, row, &name, style);
    response.clicked
}

fn body(ui: &mut Ui, rest: &mut Rect, statistics: &Statistics) {
    let theme = ui.theme;
    let Counts { wins, losses, ties, played } = statistics.overall();
    figures::show(
        ui,
        rest.cut_top(56.0, GAP),
        &[
            (text::figure_played(), played),
            (text::figure_wins(), wins),
            (text::figure_losses(), losses),
            (text::figure_ties(), ties),
        ],
    );
    figures::show(
        ui,
        rest.cut_top(56.0, 12.0),
        &[
            (text::figure_streak(), statistics.streak),
            (text::figure_best_streak(), statistics.best_streak),
        ],
    );
    if played == 0 {
        return ui.paragraph(
            Role::Text,
            rest,
            &text::statistics_none_yet(),
            Style::new(BODY, theme.soft_ink),
            12.0,
        );
    }
    sheet::section(ui, rest, &text::statistics_latest());
    form_chart(ui, rest.cut_top(48.0, 12.0), &statistics.recent);
    for (key, rows) in statistics.by_game() {
        let game = text::results_title(key);
        sheet::section(ui, rest, &game);
        for (against, &counts) in rows {
            share_bar::show(ui, rest, &game, &against.title_in(key), counts);
        }
    }
    if !statistics.records.is_empty() {
        sheet::section(ui, rest, &text::statistics_records());
    }
    for record in statistics.records.values() {
        let line = text::statistics_record(record.cards, record.score, record.moves);
        ui.paragraph(Role::Text, rest, &line, Style::new(SMALL, theme.ink), GAP);
    }
}

/// One bar a game: up for a win, down for a loss, a dash for a tie.
fn form_chart(ui: &mut Ui, rect: Rect, recent: &[Verdict]) {
    ui.draw(Panel::new(rect.at_most(rect.w, 1.0), 0.0, ui.theme.outline));
    for (&result, slot) in recent.iter().zip(rect.columns(Statistics::RECENT, 3.0)) {
        let (top, height) = match result {
            Verdict::Win => (0.0, 0.46),
            Verdict::Loss => (0.54, 0.46),
            Verdict::Tie => (0.44, 0.12),
        };
        ui.draw(Panel::new(
            Rect { y: slot.y + top * slot.h, h: height * slot.h, ..slot },
            3.0,
            share_bar::color(ui.theme, result),
        ));
    }
    let words = recent.iter().map(|&result| match result {
        Verdict::Win => text::chart_win(),
        Verdict::Loss => text::chart_loss(),
        Verdict::Tie => text::chart_tie(),
    });
    if let Some(results) = words.reduce(text::list) {
        ui.describe(Node::new(Role::Image, &text::chart_label(results), rect));
    }
}
