//! One profile's figures and charts.

use super::naming::NameSheet;
use crate::store::{Counts, Outcome, Profile, Statistics};
use crate::text::counted;
use crate::ui::text::{BODY, LEAD, SMALL};
use crate::ui::{Button, Color, GAP, Icon, Node, Panel, Rect, Role, Style, Theme, Ui};
use crate::uid::Uid;
use crate::window::screens::dialog::Dialog;
use crate::window::screens::play::show_figures;
use crate::window::screens::sheet::{self, Sheet, Verdict};
use crate::window::screens::{Context, Screen};

/// How many of the latest games the form chart shows.
const RECENT: usize = 24;

/// The statistics of one profile, with what can be done to it.
pub struct StatisticsSheet {
    id: Uid,
    /// The figures, and how many results they were made from.
    figures: Option<(usize, Statistics)>,
    sheet: Sheet,
}

impl StatisticsSheet {
    /// For the profile with this id.
    pub fn new(id: Uid) -> Self {
        Self { id, figures: None, sheet: Sheet::default() }
    }
}

impl Screen for StatisticsSheet {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let Some(profile) = cx.data.profile(self.id) else { return };
        self.figures.take_if(|(results, _)| *results != profile.results().len());
        let (_, statistics) =
            self.figures.get_or_insert_with(|| (profile.results().len(), Statistics::of(profile)));
        let footer = [
            Button::new("Rename"),
            Button::new("Save profile").caption("Save").icon(Icon::Save),
            Button::new("Delete").icon(Icon::Bin),
        ];
        let verdict = self
            .sheet
            .show(ui, "Statistics", 560.0, &footer, |ui, rest| body(ui, rest, profile, statistics));
        let id = self.id;
        match verdict {
            Some(Verdict::Chose(0)) => cx.open(NameSheet::renaming(profile)),
            Some(Verdict::Chose(1)) => super::save_to_file(cx, id),
            Some(Verdict::Chose(_)) => {
                let text = format!(
                    "{} and {} will be gone for good.",
                    profile.name,
                    counted(profile.results().len(), "result")
                );
                let delete = move |cx: &mut Context| {
                    cx.data.delete_profile(id);
                    cx.close();
                };
                cx.open(
                    Dialog::new("Delete this profile?", text)
                        .offering("Delete", delete)
                        .destructive(),
                );
            }
            Some(Verdict::Closed) => cx.close(),
            None => {}
        }
    }
}

fn body(ui: &mut Ui, rest: &mut Rect, profile: &Profile, statistics: &Statistics) {
    let theme = ui.theme;
    let Counts { wins, losses, ties, played } = statistics.overall;
    ui.paragraph(Role::Heading, rest, &profile.name, Style::new(LEAD, theme.primary).bold(), GAP);
    show_figures(
        ui,
        rest.cut_top(56.0, GAP),
        &[("Played", played), ("Wins", wins), ("Losses", losses), ("Ties", ties)],
    );
    show_figures(
        ui,
        rest.cut_top(56.0, 12.0),
        &[("Winning streak", statistics.streak), ("Best streak", statistics.best_streak)],
    );
    if played == 0 {
        return ui.paragraph(
            Role::Text,
            rest,
            "Finish a game, and it will show here.",
            Style::new(BODY, theme.soft_ink),
            12.0,
        );
    }
    sheet::section(ui, rest, "Latest games");
    form_chart(ui, rest.cut_top(48.0, 12.0), profile);
    for (game, rows) in &statistics.games {
        sheet::section(ui, rest, &game.title().to_string());
        rows.iter().for_each(|(opponent, counts)| {
            share_bar(ui, rest, &game.title().to_string(), opponent, *counts)
        });
    }
    if !statistics.records.is_empty() {
        sheet::section(ui, rest, "Memory records");
    }
    for record in &statistics.records {
        let line = format!(
            "{} cards: best score {}, fewest moves {}",
            record.cards, record.score, record.moves
        );
        ui.paragraph(Role::Text, rest, &line, Style::new(SMALL, theme.ink), GAP);
    }
}

fn color(theme: &Theme, outcome: Outcome) -> Color {
    [theme.success, theme.danger, theme.soft_ink][outcome as usize]
}

/// One bar a game: up for a win, down for a loss, a dash for a tie.
fn form_chart(ui: &mut Ui, rect: Rect, profile: &Profile) {
    let recent = &profile.results()[profile.results().len().saturating_sub(RECENT)..];
    ui.draw(Panel::new(rect.at_most(rect.w, 1.0), 0.0, ui.theme.outline));
    for (result, slot) in recent.iter().zip(rect.columns(RECENT, 3.0)) {
        let (top, height) = [(0.0, 0.46), (0.54, 0.46), (0.44, 0.12)][result.outcome as usize];
        ui.draw(Panel::new(
            Rect { y: slot.y + top * slot.h, h: height * slot.h, ..slot },
            3.0,
            color(ui.theme, result.outcome),
        ));
    }
    let words: Vec<&str> =
        recent.iter().map(|result| ["win", "loss", "tie"][result.outcome as usize]).collect();
    ui.describe(Node::new(
        Role::Image,
        format!("Latest games, oldest first: {}", words.join(", ")),
        rect,
    ));
}

/// The counts against one opponent, over a bar of wins, ties and losses.
fn share_bar(ui: &mut Ui, rest: &mut Rect, game: &str, opponent: &str, counts: Counts) {
    let (theme, whole) = (ui.theme, rest.cut_top(32.0, 10.0));
    let mut bar = whole;
    let mut words = bar.cut_top(20.0, 4.0);
    let name = Style::new(SMALL, theme.ink).bold();
    ui.line(words.cut_left(ui.width(opponent, name), GAP), opponent, name);
    let (long, style) = (counts.to_string(), Style::new(SMALL, theme.soft_ink).right());
    let short = format!("{} W  {} L  {} T", counts.wins, counts.losses, counts.ties);
    ui.line(words, if ui.width(&long, style) <= words.w { &long } else { &short }, style);
    for (outcome, count) in
        [(Outcome::Win, counts.wins), (Outcome::Tie, counts.ties), (Outcome::Loss, counts.losses)]
    {
        if count > 0 {
            let part = bar.cut_left(whole.w * count as f32 / counts.played as f32, 0.0);
            ui.draw(Panel::new(
                Rect { w: (part.w - 2.0).max(2.0), ..part },
                4.0,
                color(theme, outcome),
            ));
        }
    }
    ui.describe(Node::new(Role::Text, format!("{game} {opponent}, {long}"), whole));
}
