//! Where the hand points in someone's first game of a kind.

use crate::games::Move;
use crate::store::UserData;
use crate::window::boards::Pointer;
use crate::window::live_game::LiveGame;

/// The move to point at, until the person to move has taken a turn at this kind of game. It is the
/// one nearest the middle, whatever its worth, so it is no hint.
pub fn pointer(game: &LiveGame, data: &UserData) -> Option<Pointer> {
    let session = game.session();
    let mover = session.status().to_move()?;
    let profile = session.seat(mover).profile()?;
    let moves_in_a_turn = if session.game().has_hidden_cards { 2 } else { 1 };
    let has_moved =
        session.moves().filter(|&(player, _)| player == mover).count() >= moves_in_a_turn;
    let key = session.variant().results_key();
    let has_finished_one = data.statistics(profile).games.contains_key(&key);
    let has_begun_one = data.unfinished(session.game()).iter().any(|record| {
        record.id != session.id()
            && record.results_key() == key
            && record.seats.iter().any(|seat| seat.profile() == Some(profile))
    });
    if has_moved || has_finished_one || has_begun_one || session.is_assisted() {
        return None;
    }
    let view = session.view();
    let size = view.board.size();
    let distance = |legal: &Move| {
        (legal.cell.col.abs_diff(size.cols / 2), legal.cell.row.abs_diff(size.rows / 2))
    };
    let target = view.legal.iter().copied().min_by_key(distance)?;
    Some(Pointer { target, since: game.changed_at() })
}
