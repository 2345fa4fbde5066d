//! Ways to Memory's decks.

use super::driver::Driver;

/// A teacher's spreadsheet.
pub const WORDS: &str = "English;German\ncat;die Katze\ndog;der Hund\nsquirrel;das Eichhörnchen\n\
    bear;der Bär\nguinea pig;das Meerschweinchen\nfox;der Fuchs\n\
    a bird that hunts at night;die Eule\nwhale;der Wal\n";

/// Goes from the welcome screen to the choice of cards.
pub fn choosing(driver: &mut Driver) -> &mut Driver {
    driver.click("Set up Memory").click_starting("Choose the cards")
}

/// Keeps [`WORDS`] as the deck Animals, and goes back to Memory's setup.
pub fn keep_words(driver: &mut Driver) -> &mut Driver {
    choosing(driver).click("New deck").drop_file("Animals.csv", WORDS).clicks(&["Save", "Done"])
}
