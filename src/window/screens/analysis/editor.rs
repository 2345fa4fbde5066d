//! Setting up any position for the analysis board.

use crate::games::{Cell, Face, Grid, Player, Setup, SetupError, Token, Variant, View};
use crate::play::{GameConfig, Session};
use crate::text::{self, Describe, Message};
use crate::ui::text::LEAD;
use crate::ui::{Button, Icon, Node, Panel, Rect, Role, Style, TOUCH, Ui};
use crate::window::boards::{Preferences, Request, Scene};
use crate::window::parts::study::{Extras, StudyLayout};

/// How many pieces a row of the palette has.
const PALETTE_ROW: usize = 5;

#[derive(Clone, Copy)]
enum Choice {
    Clear,
    Swap,
    Done,
}

/// How the editor was left.
pub enum Outcome {
    /// With no change.
    Cancelled,
    /// With a game that starts from this position.
    Made(Box<Session>),
}

/// A board that need not be legal yet.
pub struct Editor {
    variant: Variant,
    board: Grid<Option<Token>>,
    /// Who moves if both sides have as many pieces.
    starter: Player,
    /// What a click puts down.
    piece: Token,
}

impl Editor {
    /// From the position of `session`.
    pub fn new(session: &Session) -> Self {
        let board = session.view().board.map(|face| face.shown());
        let mut editor =
            Self { variant: session.variant(), board, starter: Player::First, piece: 0 };
        editor.piece = editor.pieces()[0];
        if editor.is_level() {
            editor.starter = session.status().to_move().unwrap_or(Player::First);
        }
        editor
    }

    /// Every kind of piece that the game has.
    fn pieces(&self) -> Vec<Token> {
        let variant = self.variant.clone();
        let digits = Session::start_new(GameConfig::new(variant, 0)).view().digits_left.clone();
        if digits.is_empty() { Player::BOTH.map(Player::token).to_vec() } else { digits }
    }

    fn counts(&self) -> [usize; 2] {
        Setup::new(self.board.clone()).counts(|token| self.variant.owner(token))
    }

    fn is_level(&self) -> bool {
        let [first, second] = self.counts();
        first == second
    }

    fn session(&self, starter: Player) -> Result<Session, SetupError> {
        let to_move = match self.counts() {
            [first, second] if first > second => Player::Second,
            [first, second] if first < second => Player::First,
            _ => starter,
        };
        let setup = Setup { board: self.board.clone(), to_move };
        Session::start(GameConfig::from_setup(self.variant.clone(), setup, 0))
    }

    /// Takes away the piece in `cell` if it is the chosen one, and else puts that there.
    fn put(&mut self, mut cell: Cell) {
        let rows = self.board.size().rows;
        if self.variant.moves_are_columns() && self.board[cell].is_none() {
            let below = |cell: Cell| Cell::new(cell.row + 1, cell.col);
            while cell.row + 1 < rows && self.board[below(cell)].is_none() {
                cell = below(cell);
            }
        }
        let is_chosen = self.board[cell] == Some(self.piece);
        self.board[cell] = if is_chosen { None } else { Some(self.piece) };
    }

    fn palette(&mut self, ui: &mut Ui, rect: Rect, pieces: &[Token]) {
        let theme = ui.theme;
        let columns = pieces.len().min(PALETTE_ROW);
        let slots = rect.grid(pieces.len().div_ceil(PALETTE_ROW), columns, 0.0);
        for (&piece, slot) in pieces.iter().zip(slots) {
            let (group, symbol) =
                (text::editor_piece(), Message::verbatim(self.variant.symbol(piece)));
            let node = Node::new(Role::Radio, &text::radio_label(&group, &symbol), slot);
            let response = ui.interact(node.in_group(&group).checked(piece == self.piece));
            let face = Panel::new(slot.inset(2.0), theme.control_corner(), theme.raised);
            ui.draw(face);
            ui.highlight(face.rect, response);
            if piece == self.piece {
                ui.draw(face.colors([theme.primary; 2]).stroke(2.5));
            }
            if pieces.len() == 2 {
                self.variant.board().badge(ui, slot.center(), 15.0, Player::of_token(piece));
            } else {
                ui.line(slot, &symbol, Style::new(LEAD, theme.ink).bold().centered());
            }
            ui.focus_ring(response, face.rect, face.radius);
            if response.clicked {
                self.piece = piece;
            }
        }
    }

    /// Draws the whole screen. Returns how it was left, once it has been.
    pub fn show(&mut self, ui: &mut Ui, preferences: Preferences) -> Option<Outcome> {
        let pieces = self.pieces();
        let height = pieces.len().div_ceil(PALETTE_ROW) as f32 * TOUCH;
        let extras = Extras { top: [height, height], ..Extras::default() };
        let layout = StudyLayout::show(ui, &text::editor_title(), extras);
        self.palette(ui, layout.top, &pieces);

        let made = self.session(self.starter);
        let empty = Session::start_new(GameConfig::new(self.variant.clone(), 0));
        let board = self.board.map(|token| token.map_or(Face::Empty, Face::Shown));
        let small_boards = made.as_ref().unwrap_or(&empty).view().small_boards.clone();
        let view = View { board, small_boards, ..empty.view().clone() };
        let mut scene =
            Scene { interactive: true, is_numbered: true, ..Scene::still(&view, preferences) };
        scene.counts_rows_upwards = self.variant.game().has_parity();
        scene.marks.blamed = made.as_ref().err().and_then(|error| error.cell());
        match self.variant.board().show(ui, layout.board, &scene) {
            Some(Request::Try(attempt)) => self.put(attempt.cell),
            Some(Request::Hold(partial)) => {
                partial.cell.into_iter().for_each(|cell| self.put(cell))
            }
            None => {}
        }
        match &made {
            Ok(session) => {
                layout.say(ui, &text::headline(session), ui.theme.ink, &text::editor_prompt())
            }
            Err(error) => {
                let cause = text::editor_cause(error.describe());
                layout.say(ui, &text::editor_not_legal(), ui.theme.ink, &cause);
            }
        }

        let can_swap = self.is_level() && self.session(self.starter.other()).is_ok();
        let done = Button::new(text::button_done()).icon(Icon::Check).primary();
        let buttons = [
            (Button::new(text::editor_clear()).icon(Icon::Bin), Choice::Clear),
            (Button::new(text::editor_swap()).icon(Icon::Again).enabled(can_swap), Choice::Swap),
            (done.enabled(made.is_ok()), Choice::Done),
        ];
        match ui.toolbar(layout.actions, &buttons) {
            Some(Choice::Clear) => *self = Self::new(&empty),
            Some(Choice::Swap) => self.starter = self.starter.other(),
            Some(Choice::Done) => return Some(Outcome::Made(Box::new(made.ok()?))),
            None => {}
        }
        layout.is_closed.then_some(Outcome::Cancelled)
    }
}
