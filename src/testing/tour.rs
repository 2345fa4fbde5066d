//! A visit to every screen. The screenshot command paints each stop, and the tests audit its layout.

use super::driver::Driver;
use super::{boards, decks, friends};
use crate::engine::Level;
use crate::play::trial;
use crate::ui::input::Gesture;
use crate::ui::theme::THEMES;
use crate::ui::{Key, Role};

/// A screen's name, and the way to it from the welcome screen.
pub type Stop = (&'static str, fn(&mut Driver) -> &mut Driver);

/// Goes to `stop` in a theme and a window of this many pixels.
pub fn visit(stop: &Stop, theme: usize, pixels: (f32, f32), ratio: f32) -> Driver {
    let mut driver = arrive(stop, theme, pixels, ratio);
    driver.wait(0.7).send(Vec::new());
    driver
}

/// The same, with no time for what has just begun to move.
pub fn arrive(stop: &Stop, theme: usize, (width, height): (f32, f32), ratio: f32) -> Driver {
    let mut driver = Driver::new(width, height);
    driver.viewport.ratio = ratio;
    driver.touch = true;
    driver.send(Vec::new());
    stop.1(driver.click(&THEMES[theme].name().to_string()));
    driver
}

fn connect_four(driver: &mut Driver) -> &mut Driver {
    driver.two_people("Connect Four").play("d1 d1 c1 e1 e1 c1 d1 b1 f1 d1")
}

fn connect_four_won(driver: &mut Driver) -> &mut Driver {
    driver.two_people("Connect Four").play("b1 c1 c1 d1 e1 d1 d1 e1 f1 e1 e1")
}

fn find_pairs(driver: &mut Driver, count: usize) -> &mut Driver {
    let pairs = driver.pairs();
    driver.play(&pairs[..count].concat().join(" ")).wait(1.0);
    driver.play(pairs.get(count).map_or("", |[card, _]| card))
}

/// Zoë plays six games of two kinds and one of Memory, and leaves two unfinished.
fn an_evening(driver: &mut Driver) -> &mut Driver {
    driver
        .clicks(&["Profiles", "New profile"])
        .type_text("Zoë")
        .clicks(&["Create", "Close"])
        .two_people("Tic-Tac-Toe");
    for game in [
        "a1 a2 b1 b2 c1",
        "a1 a2 b1 b2 c3 c2",
        "b2 a1 c1 a3 a2 c2 b1 b3 c3",
        "a1 a2 b1 b2 c1",
        "a1 a2 b1 b2 c1",
    ] {
        driver.play(game).click("New game");
    }
    driver.play("b2").click("Back to the main menu");
    connect_four_won(driver)
        .click("New game")
        .play("d1 c1")
        .clicks(&["Back to the main menu", "Play Memory"]);
    find_pairs(driver, 10).wait(4.0).click("Main menu")
}

/// Stores this many unfinished games of Connect Four, each with a nearly full board.
pub fn store_games(driver: &mut Driver, count: usize) -> &mut Driver {
    let data = &mut driver.app.cx.data;
    let moves = "1 2 1 2 1 2 3 4 3 4 3 4 5 6 5 6 5 6 2 1 2 1 2 1 4 3 4 3 4 3";
    for _ in 0..count {
        let config = crate::play::GameConfig::new(crate::catalog::GAMES[0].standard.clone(), 0);
        let mut session = data.begin(config, [None; 2]);
        session.replay(moves.split(' ')).expect("the moves are legal");
        data.save(&session);
    }
    driver.gestures(&[])
}

/// Opens the first game in History whose name begins so.
fn stored_game<'a>(driver: &'a mut Driver, start: &str) -> &'a mut Driver {
    let found = driver.click("History").nodes().iter().find(|node| node.label.starts_with(start));
    let label = found.expect("the game is listed").label.clone();
    driver.click(&label)
}

/// Solves the position on screen by asking for each move, and returns those moves.
pub fn solve_drill(driver: &mut Driver) -> Vec<String> {
    let mut moves = Vec::new();
    while driver.wait(8.0).nodes().iter().any(|node| node.label == "Show the move") {
        let nodes = driver.click("Show the move").nodes();
        let node =
            nodes.iter().find(|node| node.label.ends_with("suggested")).expect("a move is shown");
        let Role::Cell(row, col) = node.role else { break };
        let last_part = node.label.rsplit(", ").next().unwrap_or_default();
        let digit = last_part.chars().find(char::is_ascii_digit);
        let digit = digit.map_or(String::new(), |digit| format!("={digit}"));
        moves.push(format!("{}{digit}", crate::games::Cell::new(row, col)));
        driver.play(&moves[moves.len() - 1]);
    }
    moves
}

fn reviewing(driver: &mut Driver) -> &mut Driver {
    driver.two_people("Connect Four").play("d1 d1 c1 c1 e1 b1 f1").wait(3.6).click("Review")
}

/// Opens the first lesson of the game with this short title.
fn first_lesson<'a>(driver: &'a mut Driver, title: &str) -> &'a mut Driver {
    driver.clicks(&["Learn", &format!("Game: {title}"), "Start lesson"])
}

/// Stores eight games of Connect Four in which the first person plays as Monkey would.
pub fn a_season(driver: &mut Driver) -> &mut Driver {
    let game = &crate::catalog::GAMES[0];
    for (seed, level) in (0..8).zip(game.levels()[..4].iter().copied().cycle()) {
        let mut levels = [None, Some(level)];
        levels.rotate_left(usize::from(seed % 4 == 3));
        let mut played = trial::start(game, levels.map(|one| one.unwrap_or(Level::Monkey)), seed);
        while played.let_computer_move(&mut driver.engine) {}
        let data = &mut driver.app.cx.data;
        let mut session = data.begin(played.config().clone(), levels);
        session.make_moves(played.moves().map(|(_, chosen)| chosen));
        data.save(&session);
    }
    driver.gestures(&[])
}

/// Plays Connect Four against `animal` until the game ends: down one column, or else the first that is free.
pub fn against<'a>(driver: &'a mut Driver, animal: &str) -> &'a mut Driver {
    driver.click("Set up Connect Four").pick_opponent(animal).click("Start");
    while !driver.session().status().is_over() {
        let session = driver.session();
        if session.status().to_move().is_some_and(|mover| session.is_person(mover)) {
            let cell =
                session.view().legal.iter().map(|legal| legal.cell).min_by_key(|cell| cell.col);
            driver.play(&cell.expect("a column is free").to_string());
        } else {
            driver.wait(0.1);
        }
    }
    driver
}

/// Every stop.
pub const STOPS: &[Stop] = &[
    ("welcome", |d| d),
    ("welcome-keyboard", |d| d.keys(&[Key::Next, Key::Next, Key::Next])),
    ("welcome-continue", an_evening),
    ("load-game", |d| d.click("Load game")),
    ("history", |d| an_evening(d).click("History")),
    ("history-empty", |d| d.click("History")),
    ("history-full", |d| store_games(d, 130).click("History")),
    ("history-filter", |d| an_evening(d).clicks(&["History", "Person: Everyone"])),
    ("history-game", |d| stored_game(an_evening(d), "Connect Four: Zoë").click("Previous move")),
    ("history-unfinished", |d| {
        stored_game(connect_four(d).click("Back to the main menu"), "Connect Four")
    }),
    ("history-undo", |d| {
        d.app.cx.capabilities.keeps_data = false;
        connect_four_won(d).click("New game").play("d1").click("Back to the main menu");
        stored_game(d, "Connect Four").click("Delete game")
    }),
    ("players", |d| connect_four(d).clicks(&["Options", "Players"])),
    ("players-picker", |d| connect_four(d).clicks(&["Options", "Players", "Player two: Second"])),
    ("profiles-chip", |d| an_evening(d).click("Playing as Zoë")),
    ("profiles", |d| an_evening(d).click("Profiles")),
    ("statistics", |d| an_evening(d).clicks(&["Profiles", "Zoë: 7 games played"])),
    ("new-profile", |d| d.clicks(&["Profiles", "New profile"]).type_text("Δάφνη Жукова")),
    ("long-name", |d| {
        connect_four(
            d.clicks(&["Profiles", "New profile"])
                .type_text(&"Wolfgang ".repeat(11))
                .clicks(&["Create", "Close"]),
        )
    }),
    ("exit", |d| an_evening(d).click("Exit")),
    ("save-game", |d| connect_four(d).clicks(&["Options", "Save game"])),
    ("file-chooser", |d| {
        d.disk.put("/home/games/a.csv", "1,,\n,,\n,,");
        d.drop_file("b.csv", "O\n1,,\n,,\n,,").clicks(&[
            "Start",
            "Options",
            "Save game",
            "Board only (CSV): For other programs",
        ])
    }),
    ("file-refused", |d| d.drop_file("homework.csv", "O\n1,2,3\n88,88,88\n88,88,88")),
    ("file-notice", |d| d.drop_file("homework.csv", "O\n1,,\n,,9\n2,,0")),
    ("settings", |d| d.click("Settings")),
    ("setup-connect-four", |d| d.click("Set up Connect Four")),
    ("setup-tic-tac-toe", |d| d.click("Set up Tic-Tac-Toe")),
    ("setup-memory", |d| d.clicks(&["Set up Memory", "Players: Two"])),
    ("how-connect-four", |d| d.clicks(&["Set up Connect Four", "How to play"])),
    ("how-tic-tac-toe", |d| d.clicks(&["Set up Tic-Tac-Toe", "How to play"])),
    ("how-numerical", |d| d.clicks(&["Set up Numerical Tic-Tac-Toe", "How to play"])),
    ("how-memory", |d| d.clicks(&["Set up Memory", "How to play"])),
    ("connect-four", |d| {
        let d = connect_four(d);
        let aim = d.center(d.cell("c2"));
        d.gestures(&[Gesture::Move(aim)])
    }),
    ("connect-four-refused", |d| connect_four(d).play("d1 d1 d1").keys(&[Key::Left, Key::Left])),
    ("opponents", |d| d.clicks(&["Set up Connect Four", "Player two level: Puppy"])),
    ("opponents-five", |d| d.clicks(&["Set up Tic-Tac-Toe", "O level: Chick"])),
    ("opponents-stars", |d| {
        against(d, "Chick").wait(3.6).clicks(&[
            "Main menu",
            "Set up Connect Four",
            "Player two level: Chick",
        ])
    }),
    ("first-game", |d| d.click("Play Connect Four")),
    ("first-game-digit", |d| d.click("Play Numerical Tic-Tac-Toe").play("b2")),
    ("chick-won", |d| against(d, "Chick")),
    ("star-result", |d| against(d, "Chick").wait(3.6)),
    ("loss-result", |d| against(d, "Panda").wait(3.6)),
    ("friends-rematch", |d| connect_four_won(d).wait(3.6).click("Play again").play("d1 c1")),
    ("link-turn", |d| {
        d.send(vec![crate::window::PlatformEvent::Link(
            "#parlor=1&game=connect-four&moves=4&end=1z".to_owned(),
        )]);
        d.play("c1")
    }),
    ("numerical-sums", |d| {
        d.clicks(&["Settings", "Show each line's sum", "Done"])
            .two_people("Numerical Tic-Tac-Toe")
            .play("b2=5 a1=2 c1=9 b1=0")
    }),
    ("connect-four-won", connect_four_won),
    ("connect-four-result", |d| connect_four_won(d).wait(3.6)),
    ("menu-game-play", |d| connect_four(d).click("Game Play")),
    ("menu-themes", |d| connect_four(d).click("Themes")),
    ("menu-options", |d| connect_four(d).click("Options")),
    ("move-log", |d| {
        if connect_four(d)
            .nodes()
            .iter()
            .any(|node| node.role == Role::Button && node.label == "Move log")
        {
            d.click("Move log")
        } else {
            d
        }
    }),
    ("tic-tac-toe-series", |d| d.click("Play Tic-Tac-Toe").play("b2").wait(1.0)),
    ("tic-tac-toe-won", |d| d.two_people("Tic-Tac-Toe").play("b2 b1 a1 c1 c3")),
    ("tic-tac-toe-result", |d| {
        d.two_people("Tic-Tac-Toe").play("b2 a1 c1 a3 a2 c2 b1 b3 c3").wait(3.6)
    }),
    ("numerical", |d| d.two_people("Numerical Tic-Tac-Toe").play("b2=5 a1=2 c1=9 b3")),
    ("numerical-won", |d| d.two_people("Numerical Tic-Tac-Toe").play("b2=5 a1=2 c1=3 c3=8")),
    ("numerical-result", |d| {
        d.two_people("Numerical Tic-Tac-Toe").play("b2=5 a1=2 c1=3 c3=8").wait(3.6)
    }),
    ("memory", |d| find_pairs(d.click("Play Memory"), 2)),
    ("memory-two-players", |d| {
        find_pairs(
            d.clicks(&[
                "Set up Memory",
                "Choose the cards: Pictures",
                "Letters",
                "Done",
                "Matched pairs: Stay visible",
                "Close",
            ])
            .two_people("Memory"),
            4,
        )
    }),
    ("decks", |d| decks::choosing(decks::keep_words(d).click("Close"))),
    ("deck-new", |d| decks::choosing(d).click("New deck")),
    ("deck-preview", |d| {
        decks::choosing(d).click("New deck").drop_file("Animals.csv", decks::WORDS)
    }),
    ("deck-share", |d| {
        decks::choosing(decks::keep_words(d).click("Close")).click("Share or change Animals")
    }),
    ("memory-words", |d| {
        let with_words = decks::keep_words(d).clicks(&["Matched pairs: Stay visible", "Start"]);
        find_pairs(with_words, 6)
    }),
    ("memory-sums", |d| {
        let chosen = decks::choosing(d).clicks(&["Sums to 100", "Done"]);
        find_pairs(chosen.clicks(&["Matched pairs: Stay visible", "Start"]), 5)
    }),
    ("smallest", |d| boards::start(d, "Connect Four", &["Board: 5×4"]).play("c1 c1 b1")),
    ("largest", |d| boards::largest(d).clicks(&["Game Play", "Show values"])),
    ("largest-review", |d| boards::largest(d).play("b1").wait(3.6).click("Review")),
    ("ultimate-setup", |d| d.clicks(&["Set up Tic-Tac-Toe", "Board: Ultimate"])),
    ("ultimate-how", |d| d.clicks(&["Set up Tic-Tac-Toe", "Board: Ultimate", "How to play"])),
    ("ultimate-opponents", |d| {
        d.clicks(&["Set up Tic-Tac-Toe", "Board: Ultimate", "O level: Chick"])
    }),
    ("ultimate", |d| {
        let aim = boards::ultimate(d).cell("g7").clone();
        let at = d.center(&aim);
        d.wait(1.0).click_at(at)
    }),
    ("ultimate-hint", |d| boards::ultimate(d).click("Hint")),
    ("ultimate-result", |d| boards::ultimate(d).play("i7").wait(3.6)),
    ("ultimate-history", |d| {
        boards::ultimate(d).play("i7").wait(3.6).clicks(&["Main menu", "History"])
    }),
    ("hint", |d| d.two_people("Connect Four").play("d1 d1 c1 c1").click("Hint")),
    ("hint-numerical", |d| {
        d.two_people("Numerical Tic-Tac-Toe").play("b2=5 a1=2 c1=9").click("Hint")
    }),
    ("values", |d| {
        d.two_people("Connect Four").play("d1 d1 c1").clicks(&["Game Play", "Show values"])
    }),
    ("values-numerical", |d| {
        d.two_people("Numerical Tic-Tac-Toe")
            .play("b2=5 a1=2")
            .clicks(&["Game Play", "Show values"])
    }),
    ("review", reviewing),
    ("review-numerical", |d| {
        d.two_people("Numerical Tic-Tac-Toe").play("b2=5 a1=2 c1=3 c3=8").wait(3.6).click("Review")
    }),
    ("review-memory", |d| {
        let pairs = d.click("Play Memory").pairs();
        d.play(&[0, 2, 1, 4].map(|card| pairs.concat()[card].clone()).join(" "))
            .clicks(&["Game Play", "Review"])
    }),
    ("review-show-me", |d| reviewing(d).clicks(&["Threats", "Show me"]).wait(3.0)),
    ("threats", |d| {
        d.two_people("Connect Four")
            .play("b1 b1 c1 c1 d1 d1")
            .clicks(&["Game Play", "Show threats"])
    }),
    ("retry", |d| reviewing(d).click("Retry mistakes").play("g1").wait(1.0)),
    ("analysis", |d| reviewing(d).click("Analyse").click("Previous move").play("e1 b1 f1")),
    ("analysis-empty", |d| d.clicks(&["Learn", "Analysis: Any board"])),
    ("analysis-numerical", |d| {
        d.clicks(&["Learn", "Game: Numerical", "Analysis: Any board"]).play("b2=5 a1=2")
    }),
    ("analysis-editor", |d| reviewing(d).clicks(&["Analyse", "Edit the position"]).play("a1 a1")),
    ("analysis-editor-numerical", |d| {
        d.clicks(&[
            "Learn",
            "Game: Numerical",
            "Analysis: Any board",
            "Edit the position",
            "Piece: 5",
        ])
        .play("b2")
    }),
    ("analysis-play-on", |d| reviewing(d).clicks(&["Analyse", "Play on"])),
    ("learn", |d| d.click("Learn")),
    ("learn-numerical", |d| d.clicks(&["Learn", "Game: Numerical"])),
    ("learn-tic-tac-toe", |d| d.clicks(&["Learn", "Game: Tic-Tac-Toe"])),
    ("lesson-ultimate", |d| d.clicks(&["Learn", "Game: Tic-Tac-Toe"]).click_starting("Lesson 6")),
    ("learn-memory", |d| d.clicks(&["Learn", "Game: Memory"])),
    ("lesson", |d| first_lesson(d, "Connect Four")),
    ("lesson-wrong", |d| first_lesson(d, "Connect Four").play("g1")),
    ("lesson-memory", |d| first_lesson(d, "Memory").wait(8.0)),
    ("lesson-done", |d| {
        solve_drill(first_lesson(d, "Tic-Tac-Toe"));
        while !d.nodes().iter().any(|node| node.label == "Lesson done!") {
            solve_drill(d.click("Next"));
        }
        d
    }),
    ("puzzle", |d| d.clicks(&["Learn", "Game: Numerical", "Puzzles: Rated 700"])),
    ("puzzle-helped", |d| {
        solve_drill(d.clicks(&["Learn", "Puzzles: Rated 700"]));
        d
    }),
    ("puzzle-daily", |d| {
        let moves = solve_drill(d.click("Daily puzzle: New today"));
        moves.iter().fold(d.click("Try again"), |d, played| d.play(played).wait(1.0))
    }),
    ("puzzle-run", |d| d.clicks(&["Learn", "Run: Best: 0"])),
    ("progress", |d| a_season(d).click("Learn").click_starting("Progress: ")),
    ("progress-empty", |d| d.click("Learn").click_starting("Progress: ")),
    ("share", |d| connect_four(d).clicks(&["Options", "Share"])),
    ("share-copied", |d| {
        connect_four(d).clicks(&["Options", "Share", "Invite a friend: They take the next move"])
    }),
    ("friend", |d| d.click("Play a friend")),
    ("friend-continue", |d| friends::memory(d).click("Back to the main menu")),
    ("friend-waiting", |d| {
        friends::memory(d).clicks(&["Back to the main menu", "Play a friend", "Memory"])
    }),
    ("friend-join", |d| d.clicks(&["Play a friend", "Join"])),
    ("room-invite", |d| d.open_room("Connect Four", &[])),
    ("room-waiting", |d| d.open_room("Connect Four", &[]).keys(&[Key::Escape])),
    ("room-playing", friends::playing),
    ("room-react", |d| friends::playing(d).click("React")),
    ("room-asked", friends::asked),
    ("room-end", |d| friends::deserted(d).click("End game")),
    ("room-cut-off", friends::cut_off),
    ("room-won", friends::won),
    ("room-timed", friends::timed),
    ("room-memory", friends::memory),
    ("room-no-server", friends::no_server),
    ("language", |d| d.click("Language")),
    ("scripts", |d| {
        let names = ["ليلى بنت Ali", "प्रिया शर्मा", "さくら 🌸", "김민준", "น้องฟ้า"];
        names.iter().fold(d.click("Profiles"), |d, name| {
            d.click("New profile").type_text(name).click("Create")
        })
    }),
    ("credits", |d| d.clicks(&["Settings", "Credits"])),
    ("memory-100", |d| {
        find_pairs(
            d.clicks(&[
                "Set up Memory",
                "Number of cards: 100",
                "Matched pairs: Stay visible",
                "Start",
            ]),
            48,
        )
    }),
    ("memory-result", |d| find_pairs(d.click("Play Memory"), 10).wait(6.0)),
];
