//! The players, the scores, the turn indicator and the status message.

use super::layout::Layout;
use crate::engine::Level;
use crate::games::{Player, Status};
use crate::play::Session;
use crate::store::UserData;
use crate::text::Describe;
use crate::text::counted;
use crate::ui::text::{BODY, LEAD, SMALL, TITLE};
use crate::ui::{GAP, Node, Panel, Rect, Role, Style, TOUCH, Ui};
use crate::window::boards::Scene;
use crate::window::screens::table::{LiveGame, Message};

/// A number with its name.
pub type Figure = (&'static str, u32);

/// The numbers that a round keeps on screen.
pub fn figures(session: &Session, data: &UserData) -> Vec<Figure> {
    let (view, series) = (session.view(), data.scores().series);
    match view.tally {
        Some(tally) => {
            // With two players the score shown is that of whoever is on, or has won.
            let player = view.status.to_move().or(view.status.winner()).unwrap_or(Player::First);
            vec![
                ("Moves", tally.moves),
                ("Score", tally.scores[player.index()]),
                ("High score", data.scores().high_score(view.filled())),
            ]
        }
        None if session.config().series => {
            vec![("You", series.person), ("Computer", series.computer), ("Draws", series.draws)]
        }
        None => Vec::new(),
    }
}

/// Draws `figures` side by side.
pub fn show_figures(ui: &mut Ui, rect: Rect, figures: &[Figure]) {
    let theme = ui.theme;
    ui.draw(Panel::new(rect, theme.control_corner(), theme.raised));
    ui.draw(Panel::new(rect, theme.control_corner(), theme.outline.alpha(0.6)).stroke(1.0));
    for (&(name, value), slot) in figures.iter().zip(rect.columns(figures.len(), 0.0)) {
        let mut rest = slot.at_most(slot.w, if rect.h > TOUCH { 44.0 } else { 38.0 });
        ui.line(rest.cut_bottom(16.0, 0.0), name, Style::new(SMALL, theme.soft_ink).centered());
        ui.line(rest, &value.to_string(), Style::new(LEAD, theme.ink).bold().centered());
        ui.describe(Node::new(Role::Text, format!("{name}: {value}"), slot));
    }
}

/// Draws everything that says how the game stands.
pub fn show(ui: &mut Ui, layout: &Layout, table: &LiveGame, scene: &Scene, data: &UserData) {
    let (session, theme) = (table.session(), ui.theme);
    for (player, slot) in
        Player::BOTH.into_iter().zip(layout.seats.iter().flat_map(|rect| rect.columns(2, GAP)))
    {
        seat(ui, slot, session, player);
    }
    if let Some(rect) = layout.figures {
        show_figures(ui, rect, &figures(session, data));
    }
    let style =
        Style::new(if layout.turn.h > 30.0 { TITLE } else { LEAD }, theme.ink).bold().centered();
    let least = Style { size: BODY, ..style };
    let room = layout.turn.w - ui.width("'s turn", least) - GAP;
    ui.line(
        layout.turn,
        &crate::text::headline_with(session.status(), |player| {
            crate::text::Message::verbatim(ui.shorten(
                &session.name(player).to_string(),
                least,
                room,
            ))
        })
        .to_string(),
        style,
    );
    ui.describe(
        Node::new(Role::Status, crate::text::headline(session).to_string(), layout.turn)
            .named("turn"),
    );

    let (words, color) = match (table.message(), data.trouble()) {
        (Some(Message::Refusal(reason)), _) => (reason.clone(), theme.danger),
        (Some(Message::Notice(notice) | Message::Hint(notice)), _) => {
            (notice.clone(), theme.primary)
        }
        (_, Some(trouble)) => (
            ui.shorten(&trouble, Style::new(SMALL, theme.danger), layout.status.w * 1.7),
            theme.danger,
        ),
        (Some(Message::Remark(remark)), _) => {
            (format!("{remark} {}", prompt(session, scene)), theme.soft_ink)
        }
        (None, None) => match offer(session, data) {
            Some(level) => (offer_words(session, level), theme.primary),
            // A small board has room only for the values' brief form.
            None if !table.values().is_empty() && !ui.window.is_roomy() => {
                (crate::text::brief_legend().to_string(), theme.soft_ink)
            }
            None => (prompt(session, scene).to_owned(), theme.soft_ink),
        },
    };
    ui.block(Role::Status, layout.status, &words, Style::new(BODY, color).centered());
    if table.is_thinking() {
        ui.thinking_dots(layout.status.at(0.5, 1.0), table.changed_at());
    }
}

/// The level to offer at the start of a game, after a run of wins or losses.
pub fn offer(session: &Session, data: &UserData) -> Option<Level> {
    (session.config().series && !session.can_reverse() && !session.can_redo())
        .then(|| data.suggested_level(session))
        .flatten()
}

/// The offer of `level`, as a question.
pub fn offer_words(session: &Session, level: Level) -> String {
    let is_harder =
        session.config().seats.iter().any(|seat| seat.level().is_some_and(|own| own < level));
    format!(
        "{} Try {}?",
        if is_harder { "You keep winning!" } else { "A hard run." },
        level.describe()
    )
}

fn prompt(session: &Session, scene: &Scene) -> &'static str {
    match session.status() {
        Status::Playing(_) if scene.mover.is_some() => session.game().board().prompt(scene),
        Status::Playing(_) => "Thinking…",
        _ if !session.config().series => "Game over.",
        status if status.winner().is_some_and(|winner| session.is_person(winner)) => {
            "You win! Next game coming up."
        }
        status if status.winner().is_some() => "You lose. Next game coming up.",
        _ => "A draw. Next game coming up.",
    }
}

fn seat(ui: &mut Ui, rect: Rect, session: &Session, player: Player) {
    let (theme, view) = (ui.theme, session.view());
    let is_on = view.status.to_move().or(view.status.winner()) == Some(player);
    let chip = Panel::new(
        rect,
        theme.control_corner(),
        if is_on { theme.surface.mix(theme.primary, 0.1) } else { theme.raised },
    );
    ui.draw(chip);
    ui.draw(if is_on {
        chip.colors([theme.primary; 2]).stroke(2.5)
    } else {
        chip.colors([theme.outline.alpha(0.6); 2]).stroke(1.0)
    });
    let is_narrow = rect.w < 140.0;
    let mut rest = rect.pad(if is_narrow { 5.0 } else { GAP }, 0.0);
    let radius = if is_narrow { 11.0 } else { 15.0 };
    session.game().board().badge(
        ui,
        rest.cut_left(radius * 2.0, radius / 2.0 - 1.0).center(),
        radius,
        player,
    );

    let pairs = view.tally.map(|tally| counted(tally.pairs[player.index()].into(), "pair"));
    let level = session.seat(player).level().map(|level| level.describe().to_string());
    let side = crate::text::side_name(session.game(), player).map(|side| format!("Plays {side}"));
    let detail = pairs.or(level).or(side);
    let mut words = rest.at_most(rest.w, 36.0);
    if let Some(detail) = &detail {
        ui.line(words.cut_bottom(17.0, 0.0), detail, Style::new(SMALL, theme.soft_ink));
    }
    let names = Player::BOTH.map(|player| session.name(player).to_string());
    let names = names.each_ref().map(String::as_str);
    let style = ui.fitting(&names, Style::new(BODY, theme.ink).bold(), words.w);
    ui.line(words, &ui.shorten(names[player.index()], style, words.w), style);
    let label = [Some(names[player.index()]), detail.as_deref()]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(", ");
    ui.describe(Node::new(Role::Text, label, rect).named(("seat", player)));
}
