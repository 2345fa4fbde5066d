//! Text in other scripts, drawn through a real [`Ui`] with the desktop's fonts.
//!
//! Tests that need Noto's fonts are skipped without them, unless `PARLOR_TEST_FONTS` is set.

use super::desktop::shape;
use crate::text::Message;
use crate::ui::art::{Font, Typeface};
use crate::ui::atlas::Atlas;
use crate::ui::input::Action;
use crate::ui::script::{self, Ink, Line, Run};
use crate::ui::text::BODY;
use crate::ui::theme::THEMES;
use crate::ui::{Color, Drawing, Key, Rect, Shape, Style, TextField, Ui, UiState, Viewport};
use crate::ui::{mesh, vec2};

const SANS: Font = Font { typeface: Typeface::Sans, bold: false };
const FAMILY: &str = "👨\u{200d}👩\u{200d}👧";
const ROW: Rect = Rect::new(0.0, 0.0, 400.0, 44.0);

fn has_fonts() -> bool {
    super::install();
    let mut fonts = fontdb::Database::new();
    fonts.load_system_fonts();
    let has = |wanted: &&str| fonts.faces().any(|face| face.families[0].0 == *wanted);
    let has_all = ["Noto Naskh Arabic", "Noto Serif CJK JP", "Noto Color Emoji"].iter().all(has);
    if !has_all {
        let need = "this test needs fonts-noto-core, fonts-noto-cjk and fonts-noto-color-emoji";
        assert!(!crate::testing::audit::has_all_fonts(), "{need}");
        eprintln!("skipped: {need}");
    }
    has_all
}

fn pass(state: &mut UiState, key: Option<Key>, draw: impl FnOnce(&mut Ui)) -> Drawing {
    let viewport = Viewport::new(vec2(400.0, 600.0), 1.0);
    let mut ui = Ui::new(state, key.map(Action::Key), viewport, 0.0, &THEMES[0], true);
    draw(&mut ui);
    ui.finish().0
}

fn line(text: &str) -> Drawing {
    let style = Style::new(BODY, Color::BLACK);
    pass(&mut UiState::default(), None, |ui| ui.line(ROW, &Message::verbatim(text), style))
}

/// The pieces of a line from left to right, with a bar between them.
fn pieces(text: &str, is_right_to_left: bool) -> String {
    let pieces = Line::new(SANS, text, is_right_to_left).pieces.into_iter();
    let texts = pieces.filter_map(|(_, ink)| match ink {
        Ink::Own(text) => Some(text),
        Ink::System(run) => Some(run.text),
        Ink::Unseen => None,
    });
    texts.collect::<Vec<_>>().join("|")
}

fn glyphs(text: &str, is_right_to_left: bool) -> Vec<u16> {
    let (glyphs, _) = shape(&Run::new(text, SANS, is_right_to_left)).unwrap();
    glyphs.iter().map(|glyph| glyph.id).collect()
}

#[test]
fn letters_join_reorder_and_combine() {
    if has_fonts() {
        let alone = glyphs("ع", true)[0];
        let joined = glyphs("ععع", true);
        assert!(!joined.contains(&alone) && joined[0] != joined[1] && joined[1] != joined[2]);
        // The short i is written before the consonant that it follows.
        assert_eq!(glyphs("कि", false)[1], glyphs("क", false)[0]);
        assert_eq!(glyphs("क्ष", false).len(), 1);
        assert_eq!(glyphs(FAMILY, false).len(), 1);
    }
}

#[test]
fn mixed_text_is_put_in_order_and_keeps_our_typeface_for_latin() {
    if has_fonts() {
        assert_eq!(
            pieces("Zoë beat أحمد علي!", false),
            ["Zoë beat ", "علي", " ", "أحمد", "!"].join("|")
        );
        assert_eq!(pieces("فاز Zoë (a1)!", true), ["!", "Zoë (a1)", " ", "فاز"].join("|"));
        assert_eq!(pieces("كم (5 + 7)", true), ["(", "7", " + ", "5", ") ", "كم"].join("|"));
        assert_eq!(pieces("\u{2068}علي\u{2069}: 3", false), ["علي", ": 3"].join("|"));
    }
}

#[test]
fn the_theme_the_weight_and_the_language_pick_the_font() {
    if has_fonts() {
        let paint = |text, font| Run::new(text, font, false).paint(32.0).bytes;
        for text in ["ع", "क", "直", "한"] {
            assert_ne!(paint(text, SANS), paint(text, Font { bold: true, ..SANS }));
            assert_ne!(paint(text, SANS), paint(text, Font { typeface: Typeface::Serif, ..SANS }));
        }
        let chinese = Run { language: "zh-CN", ..Run::new("直", SANS, false) };
        let japanese = Run { language: "ja", ..chinese.clone() };
        assert_ne!(chinese.paint(32.0).bytes, japanese.paint(32.0).bytes);
    }
}

#[test]
fn an_emoji_keeps_its_colours_and_letters_take_the_text_s() {
    if has_fonts() {
        let batches = mesh::build(&line("花🐶").shapes, 1.0, &mut Atlas::default());
        let colors: Vec<Color> = batches[0].quads.iter().map(|quad| quad.colors[0]).collect();
        assert_eq!(colors, [Color::BLACK, Color::WHITE]);
    }
}

#[test]
fn tall_marks_are_painted_whole() {
    if has_fonts() {
        for typeface in [Typeface::Sans, Typeface::Serif] {
            for (text, is_right_to_left) in [("أُجِّيَإٍ", true), ("र्कीँट्टू", false), ("ปู่ที่", false)]
            {
                let run = Run::new(text, Font { typeface, bold: true }, is_right_to_left);
                let ink = run.paint(40.0).bounds;
                // The sheet reaches 1.75 ems above the baseline and 1 below.
                assert!(ink.h > 40.0 && ink.y > -65.0 && ink.bottom() < 35.0, "{text} {ink:?}");
            }
        }
    }
}

#[test]
fn lines_break_by_each_script_s_rules() {
    if has_fonts() {
        let wrap = |text, ems: f32| script::wrap(SANS, 10.0, text, ems * 10.0 + 1.0);
        assert_eq!(wrap("四个连成一线", 4.0), ["四个连成", "一线"]);
        assert_eq!(wrap("你赢了啊。再来", 4.0), ["你赢了", "啊。再来"]);
        assert_eq!(wrap("これは「ゲーム」", 4.0), ["これは", "「ゲー", "ム」"]);
        assert_eq!(wrap("轮到Alexandra了", 6.0), ["轮到", "Alexandra了"]);
        assert_eq!(wrap("네 개를 연결하세요", 5.0), ["네 개를", "연결하세요"]);
        assert_eq!(wrap("किकि", 0.1), ["कि", "कि"]);
    }
}

#[test]
fn text_is_cut_between_whole_characters_at_any_width() {
    super::install();
    let text = format!("Zoë {FAMILY}🇯🇵कि花子 مُحَمَّد");
    let (boundaries, style) = (script::boundaries(&text), Style::new(BODY, Color::BLACK));
    assert_eq!(boundaries.len(), 15);
    pass(&mut UiState::default(), None, |ui| {
        for width in (20..150).map(|width| width as f32) {
            let short = ui.shorten(&Message::verbatim(&text), style, width);
            assert!(ui.width(&short, style) <= width + 0.01);
            assert!(boundaries.contains(&short.to_string().trim_end_matches('…').len()));
        }
    });
}

/// The field's text and its caret's left edge, after `keys`.
fn edit(text: &str, keys: &[Key]) -> (String, f32) {
    super::install();
    let (mut state, mut field, mut caret) = (UiState::default(), TextField::new(text), 0.0);
    for &key in keys {
        let drawing = pass(&mut state, Some(key), |ui| {
            field.show(ui, ROW, &Message::verbatim("Name"));
        });
        for shape in drawing.shapes {
            match shape {
                Shape::Panel(panel) if panel.rect.w == 2.0 => caret = panel.rect.x,
                _ => {}
            }
        }
    }
    (field.text().to_owned(), caret)
}

#[test]
fn the_caret_moves_and_deletes_by_whole_characters() {
    let text = format!("a{FAMILY}कि");
    assert_eq!(edit(&text, &[Key::End, Key::Left, Key::Backspace]).0, "aकि");
    assert_eq!(
        edit(&text, &[Key::Home, Key::Right, Key::Right, Key::Delete]).0,
        format!("a{FAMILY}")
    );
    assert_eq!(edit("e\u{301}x", &[Key::Home, Key::Right, Key::Char('-')]).0, "e\u{301}-x");
}

#[test]
fn in_right_to_left_text_the_caret_starts_on_the_right_and_follows_the_arrows() {
    let keys = [Key::Home, Key::Left, Key::Left, Key::Left, Key::Left];
    let places: Vec<f32> = (1..=5).map(|count| edit("مُحَمَّد", &keys[..count]).1).collect();
    assert!(places[0] > 380.0 && places.is_sorted_by(|a, b| a > b), "{places:?}");
    assert_eq!(edit("علي", &[Key::End, Key::Right, Key::Backspace]).0, "عي");
}

#[test]
fn what_no_font_has_is_a_box_that_the_audit_can_find() {
    // Without a system, as on a new thread, that is all that our typefaces lack.
    assert_eq!(line("Zoë 花").boxed_text(), ["花"]);
    super::install();
    assert_eq!(line("Zoë \u{50000}\u{2068}").boxed_text(), ["\u{50000}"]);
    if has_fonts() {
        crate::text::set_language(crate::text::Language::find("ja").unwrap());
        assert!(line("Zoë 花さ한ع،कि।שּׁก1\u{fe0f}\u{20e3}🇯🇵。„“").boxed_text().is_empty());
    }
}
