//! What is wrong with a frame's layout.

use super::driver::Driver;
use super::tour::{self, STOPS};
use crate::catalog::GAMES;
use crate::coach::Lesson;
use crate::text::{self, Language, Message};
use crate::ui::art::{Font, Typeface};
use crate::ui::text::BODY;
use crate::ui::theme::THEMES;
use crate::ui::{Node, Rect, Role, Style, TOUCH, Ui, UiState, Viewport, vec2};
use std::collections::{BTreeMap, BTreeSet, HashSet};

/// Whether two rectangles share more than an edge.
pub fn overlap(a: Rect, b: Rect) -> bool {
    a.intersect(b).side() > 1.0
}

/// What is wrong with the current frame.
pub fn faults(driver: &Driver) -> Vec<String> {
    let window = driver.viewport.window().inset(-0.5);
    let mut faults: Vec<String> =
        driver.frame.drawing.cut_text.iter().map(|text| format!("{text:?} is cut short")).collect();
    let nodes: Vec<&Node> =
        driver.nodes().iter().filter(|node| node.role != Role::Region).collect();
    let mut ids = HashSet::new();
    for (index, node) in nodes.iter().enumerate() {
        let mut fault = |is_at_fault: bool, what: &str| {
            if is_at_fault {
                faults.push(format!("{:?} {what}", node.label));
            }
        };
        let shown = node.visible();
        fault(node.label.trim().is_empty(), "has no label");
        fault(
            shown.h > 0.0 && (shown.intersect(window).size() - shown.size()).length() > 0.1,
            "is off screen",
        );
        if node.role.takes_focus() {
            fault(!ids.insert(node.id), "is not unique");
            let is_cell = matches!(node.role, Role::Cell(..));
            fault(
                !is_cell && (node.rect.h < TOUCH - 0.5 || node.rect.w < TOUCH - 1.0),
                "is too small to touch",
            );
        }
        let other = nodes[..index].iter().find(|other| overlap(shown, other.visible()));
        fault(other.is_some(), &format!("overlaps {:?}", other.map(|other| &other.label)));
    }
    faults
}

/// What is wrong on any screen in any of `languages`, in each theme, on the smallest phone either way up and on a desktop.
pub fn faults_in_languages(languages: &[&'static Language]) -> Vec<String> {
    let mut found = BTreeMap::new();
    for stop in STOPS {
        let mut driver = tour::visit(stop, 0, (360.0, 640.0), 1.0);
        for (theme, look) in THEMES.iter().enumerate() {
            driver.app.cx.data.settings.theme = theme;
            for size in [vec2(320.0, 568.0), vec2(568.0, 320.0), vec2(1280.0, 800.0)] {
                driver.viewport = Viewport::new(size, 1.0);
                for language in languages {
                    let boxed = driver.speak(language).frame.drawing.boxed_text();
                    let boxed = boxed.iter().filter(|_| has_all_fonts());
                    let boxed = boxed.map(|text| format!("{text:?} has no font"));
                    for fault in faults(&driver).into_iter().chain(boxed) {
                        let place = format!("{}, {}, {}x{}", stop.0, look.id, size.x, size.y);
                        found.entry(format!("{language:?}: {fault}")).or_insert(place);
                    }
                }
            }
        }
    }
    found.into_iter().map(|(fault, place)| format!("{fault} ({place})")).collect()
}

/// The sentences of the lessons that are cut short on the smallest phone, in any of `languages`.
pub fn faults_in_lessons(languages: &[&'static Language]) -> Vec<String> {
    let lessons: Vec<Lesson> = GAMES.iter().filter_map(Lesson::all).flatten().collect();
    let mut driver = Driver::new(320.0, 568.0);
    let is_prompt = |node: &&Node| node.label == lessons[0].steps[0].prompt;
    let nodes = driver.clicks(&["Learn", "Start lesson"]).nodes();
    let place = nodes.iter().find(is_prompt).expect("the prompt is on screen").rect;
    let (mut found, mut state) = (BTreeSet::new(), UiState::default());
    for language in languages {
        for theme in THEMES.iter() {
            let mut ui = Ui::new(&mut state, None, driver.viewport, 0.0, theme, true);
            for step in lessons.iter().flat_map(|lesson| &lesson.steps) {
                let replies = step.replies.iter().map(|&(_, reply)| reply);
                for sentence in replies.chain([step.prompt, step.hint, step.praise]) {
                    let (words, style) =
                        (Message::of_lesson(sentence), Style::new(BODY, theme.ink));
                    text::in_language(language, || ui.block(Role::Text, place, &words, style));
                }
            }
            let cut = ui.finish().0.cut_text;
            found.extend(
                cut.iter().map(|end| format!("{language:?}: a lesson's {end:?} is cut short")),
            );
        }
    }
    found.into_iter().collect()
}

/// Whether this machine is said to have the Noto fonts, as CI is.
pub fn has_all_fonts() -> bool {
    std::env::var_os("PARLOR_TEST_FONTS").is_some()
}

/// Whether `language` is laid out here as it is meant to be, which other scripts are only with those fonts.
pub fn can_judge(language: &Language) -> bool {
    has_all_fonts() || Font { typeface: Typeface::Sans, bold: false }.covers(language.name())
}
