//! Every screen, in every theme, at sizes from the smallest phone to 4K.

use super::*;
use crate::testing::audit::{faults, overlap};
use crate::testing::tour::{self, STOPS};
use crate::ui::input::Gesture;
use crate::ui::{Key, Node, Role, Shape, Viewport, vec2};
use std::collections::HashSet;

const SIZES: [(f32, f32, f32); 13] = [
    (320.0, 568.0, 1.0),
    (568.0, 320.0, 2.0),
    (360.0, 640.0, 3.0),
    (412.0, 915.0, 2.625),
    (915.0, 412.0, 2.625),
    (576.0, 530.0, 1.0),
    (600.0, 600.0, 1.0),
    (640.0, 560.0, 1.0),
    (768.0, 1024.0, 2.0),
    (1024.0, 600.0, 1.5),
    (1280.0, 800.0, 1.0),
    (3840.0, 2160.0, 1.0),
    (2160.0, 3840.0, 1.0),
];

#[test]
fn nothing_is_clipped_overlapping_unlabelled_or_too_small() {
    let mut found = Vec::new();
    for stop in STOPS {
        for theme in 0..3 {
            let mut driver = tour::visit(stop, theme, (360.0, 640.0), 1.0);
            for (width, height, ratio) in SIZES {
                driver.viewport = Viewport::new(vec2(width, height) * ratio, ratio);
                driver.send(Vec::new());
                // Only a translation may need smaller text than this.
                let tiny = drawn(&driver).filter(|&(_, size)| size < crate::ui::text::SMALL);
                found.extend(tiny.map(|(text, _)| {
                    format!("{} {theme} {width}x{height}: {text:?} is tiny", stop.0)
                }));
                found.extend(
                    faults(&driver)
                        .into_iter()
                        .map(|fault| format!("{} {theme} {width}x{height}: {fault}", stop.0)),
                );
            }
        }
    }
    assert!(found.is_empty(), "{} faults:\n{}", found.len(), found.join("\n"));
}

#[test]
fn tab_reaches_every_control_in_sight_and_with_a_ring() {
    for stop in STOPS.iter().filter(|(name, _)| !name.ends_with("-won")) {
        let mut driver = tour::visit(stop, 0, (320.0, 568.0), 1.0);
        let is_stop =
            |node: &&Node| node.role.takes_focus() && !matches!(node.role, Role::Cell(..));
        let mut unvisited: HashSet<_> =
            driver.nodes().iter().filter(is_stop).map(|node| node.label.clone()).collect();
        for _ in 0..unvisited.len() + 2 {
            let focused = driver.keys(&[Key::Next]).focused().clone();
            assert!(
                focused.visible().h > focused.rect.h - 1.0,
                "{}: {} is out of sight",
                stop.0,
                focused.label
            );
            let ring = crate::ui::theme::THEMES[0].focus;
            let is_ring = |shape: &Shape| matches!(shape, Shape::Panel(panel) if panel.colors[0] == ring && overlap(panel.rect, focused.rect));
            assert!(
                driver.frame.drawing.shapes.iter().any(is_ring),
                "{}: {} has no ring",
                stop.0,
                focused.label
            );
            unvisited.remove(&focused.label);
        }
        assert!(unvisited.is_empty(), "{}: {unvisited:?}", stop.0);
    }
}

#[test]
fn every_screen_comes_to_rest() {
    // With no server, a room keeps trying to connect.
    for stop in STOPS.iter().filter(|(name, _)| !["room-cut-off", "room-no-server"].contains(name))
    {
        let mut driver = tour::visit(stop, 0, (1100.0, 720.0), 1.0);
        assert_eq!(driver.wait(20.0).frame.drawing.wake, None, "{}", stop.0);
        // A desktop sleeps only once a frame repeats the one before.
        let shapes = driver.keys(&[Key::Next]).wait(1.0).gestures(&[]).frame.drawing.shapes.clone();
        let next = &driver.wait(1.0).gestures(&[]).frame.drawing.shapes;
        let changed = shapes.iter().zip(next).find(|(before, after)| before != after);
        assert_eq!((changed, shapes.len()), (None, next.len()), "{}", stop.0);
    }
}

#[test]
fn a_window_of_any_size_can_be_drawn() {
    for stop in STOPS {
        let mut driver = tour::visit(stop, 0, (1280.0, 800.0), 1.0);
        for pixels in [vec2(0.0, 0.0), vec2(1.0, 900.0), vec2(5000.0, 3.0), vec2(200.0, 200.0)] {
            driver.viewport.pixels = pixels;
            driver.send(Vec::new());
            assert!(
                driver.nodes().iter().all(|node| node.rect.center().is_finite()),
                "{} at {pixels}",
                stop.0
            );
        }
    }
}

#[test]
fn clicks_land_at_any_pixel_ratio_and_the_board_never_shifts() {
    for title in TITLES {
        for (width, height, ratio) in SIZES {
            let mut driver = desktop();
            driver.viewport = Viewport::new(vec2(width, height) * ratio, ratio);
            driver.gestures(&[]).two_people(title);
            let before = driver.cell("a1").rect;
            for pick in 0..3 {
                take_a_turn(&mut driver, pick);
            }
            assert!(driver.session().moves_made() >= 2, "{title} at {width}x{height}");
            assert_eq!(driver.cell("a1").rect, before);
        }
    }
}

#[test]
fn dragging_a_list_scrolls_it_and_clicks_nothing() {
    let mut driver = Driver::new(320.0, 568.0);
    let before = driver.click("Settings").wait(1.0).control("Reduce motion").clone();
    let (from, to) = (before.rect.center(), before.rect.center() - vec2(0.0, 15.0));
    driver.gestures(&[
        Gesture::Press { at: from, touch: true },
        Gesture::Move(to),
        Gesture::Release(to),
    ]);
    assert_eq!(driver.control("Reduce motion").rect.y, before.rect.y - 15.0);
    assert_eq!(driver.control("Reduce motion").checked, Some(false));
}
