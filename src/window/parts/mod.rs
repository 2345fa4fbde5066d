//! What more than one screen draws.

pub mod board_picker;
pub mod choices;
pub mod daily;
pub mod face;
pub mod figures;
pub mod game_tabs;
pub mod headline;
pub mod level_offer;
pub mod move_log;
pub mod names;
pub mod playback;
pub mod portrait;
pub mod profile_row;
pub mod qr;
pub mod seat_chip;
pub mod share_bar;
pub mod sheet;
pub mod stars;
pub mod study;
pub mod thumbnail;
pub mod title_bar;
