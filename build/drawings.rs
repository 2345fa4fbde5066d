//! Icons and pictures: SVG flattened to layers of filled outlines.

use crate::outline::{Layer, Pack, Packs, Segment, UNITS, Verb};
use std::collections::BTreeSet;
use std::{fs, io};
use twemoji_assets::svg::SvgTwemojiAsset;
use usvg::tiny_skia_path::{Path, PathSegment};
use usvg::{FillRule, Node, Paint, Transform, Tree};

const GRAIN: u8 = 3;
/// How many of each theme's cards the welcome screen shows.
const CARDS_ON_WELCOME: usize = 2;

/// Returns the source of `Icon` and `FIRST_ICON`, with an icon for each element of `assets/icons.svg`.
pub fn bake_icons(pack: &mut Pack) -> io::Result<String> {
    let tree = parse(&fs::read_to_string("assets/icons.svg")?);
    let first = pack.count;
    let mut names = String::new();
    for icon in tree.root().children() {
        pack.add(&layers(icon, &tree, 1.0), GRAIN);
        names += &format!("{},", icon.id());
    }
    Ok(format!(
        "/// A one-colour drawing from `assets/icons.svg`.\n\
         #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Deserialize)]\n\
         pub enum Icon {{ {names} }}\nconst FIRST_ICON: u16 = {first};\n"
    ))
}

/// Returns the source of `PICTURES`: every emoji that `assets/pictures.txt` or a theme lists.
pub fn bake_pictures(packs: &mut Packs) -> io::Result<String> {
    let mut early: BTreeSet<char> = fs::read_to_string("assets/pictures.txt")?
        .lines()
        .filter(|line| !line.starts_with('#'))
        .filter_map(|line| line.trim_start().chars().next())
        .collect();
    let mut all = early.clone();
    for deck in card_pictures()? {
        early.extend(deck.iter().take(CARDS_ON_WELCOME));
        all.extend(deck);
    }
    let mut pictures = String::new();
    for emoji in all {
        let asset = SvgTwemojiAsset::from_emoji(&emoji.to_string())
            .or_else(|| SvgTwemojiAsset::from_emoji(&format!("{emoji}\u{fe0f}")))
            .unwrap_or_else(|| panic!("Twemoji has no {emoji}"));
        let tree = parse(asset.data.0);
        let drawing: Vec<Layer> =
            tree.root().children().iter().flat_map(|node| layers(node, &tree, 1.0)).collect();
        pictures += &if early.contains(&emoji) {
            format!("({emoji:?}, Baked::Early({})),\n", packs.early.add(&drawing, GRAIN))
        } else {
            format!("({emoji:?}, Baked::Late({})),\n", packs.late.add(&drawing, GRAIN))
        };
    }
    Ok(format!("static PICTURES: &[(char, Baked)] = &[{pictures}];\n"))
}

/// Each theme's pictures for Memory.
fn card_pictures() -> io::Result<Vec<Vec<char>>> {
    let mut decks = Vec::new();
    for file in fs::read_dir("assets/themes")? {
        let theme: serde_json::Value = serde_json::from_slice(&fs::read(file?.path())?)?;
        let pictures = theme["pictures"].as_array().expect("a theme lists its pictures");
        decks
            .push(pictures.iter().filter_map(|picture| picture.as_str()?.chars().next()).collect());
    }
    Ok(decks)
}

fn parse(svg: &str) -> Tree {
    Tree::from_str(svg, &Default::default(), &Default::default()).expect("the drawing is valid SVG")
}

fn layers(node: &Node, tree: &Tree, opacity: f32) -> Vec<Layer> {
    let path = match node {
        Node::Path(path) => path,
        Node::Group(group) => {
            let opacity = opacity * group.opacity().get();
            return group
                .children()
                .iter()
                .flat_map(|child| layers(child, tree, opacity))
                .collect();
        }
        _ => panic!("a drawing holds only paths"),
    };
    let scale = UNITS / tree.size().width();
    let transform = path.abs_transform().post_scale(scale, scale);
    let layer = |shape: &Path, paint: &Paint, alpha: f32, even_odd: bool| {
        let Paint::Color(color) = paint else { panic!("a drawing uses only flat colours") };
        let color = [color.red, color.green, color.blue, (alpha * opacity * 255.0).round() as u8];
        Layer { color, even_odd, segments: trace(shape, transform) }
    };
    let fill = path.fill().map(|fill| {
        layer(path.data(), fill.paint(), fill.opacity().get(), fill.rule() == FillRule::EvenOdd)
    });
    let stroke = path.stroke().and_then(|stroke| {
        let shape = path.data().stroke(&stroke.to_tiny_skia(), 8.0)?;
        Some(layer(&shape, stroke.paint(), stroke.opacity().get(), false))
    });
    fill.into_iter().chain(stroke).collect()
}

fn trace(shape: &Path, transform: Transform) -> Vec<Segment> {
    let mut segments = Vec::new();
    for segment in shape.segments() {
        let (verb, mut points) = match segment {
            PathSegment::MoveTo(to) => (Verb::Move, vec![to]),
            PathSegment::LineTo(to) => (Verb::Line, vec![to]),
            PathSegment::QuadTo(control, to) => (Verb::Quad, vec![control, to]),
            PathSegment::CubicTo(first, second, to) => (Verb::Cubic, vec![first, second, to]),
            PathSegment::Close => continue,
        };
        transform.map_points(&mut points);
        segments.push((verb, points.iter().map(|point| [point.x, point.y]).collect()));
    }
    segments
}
