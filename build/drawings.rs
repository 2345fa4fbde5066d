//! Icons and Memory pictures: SVG flattened to layers of filled outlines.

use crate::outline::{Outlines, UNITS, Verb};
use std::{fs, io};
use twemoji_assets::svg::SvgTwemojiAsset;
use usvg::tiny_skia_path::{Path, PathSegment, Point};
use usvg::{FillRule, Node, Paint, Transform, Tree};

/// Returns the source of `Icon` and `ICONS`, with an entry for each element of `assets/icons.svg`.
pub fn bake_icons(outlines: &mut Outlines) -> io::Result<String> {
    let tree = parse(&fs::read_to_string("assets/icons.svg")?);
    let icons = tree.root().children();
    let names: String = icons.iter().map(|icon| format!("{},", icon.id())).collect();
    let drawings: String =
        icons.iter().map(|icon| format!("&[{}],", layers(icon, &tree, 1.0, outlines))).collect();
    Ok(format!(
        "/// A one-colour drawing from `assets/icons.svg`.\n\
         #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Deserialize)]\n\
         pub enum Icon {{ {names} }}\nstatic ICONS: [&[Layer]; {}] = [{drawings}];\n",
        icons.len()
    ))
}

/// Returns the source of `PICTURES`: every emoji that a theme lists, sorted.
pub fn bake_pictures(outlines: &mut Outlines) -> io::Result<String> {
    let mut wanted = Vec::new();
    for file in fs::read_dir("assets/themes")? {
        let theme: serde_json::Value = serde_json::from_slice(&fs::read(file?.path())?)?;
        let pictures = theme["pictures"].as_array().expect("a theme lists its pictures");
        wanted.extend(pictures.iter().filter_map(|picture| picture.as_str()?.chars().next()));
    }
    wanted.sort_unstable();
    wanted.dedup();
    let mut pictures = String::new();
    for emoji in &wanted {
        let asset = SvgTwemojiAsset::from_emoji(&emoji.to_string())
            .unwrap_or_else(|| panic!("Twemoji has no {emoji}"));
        let tree = parse(asset.data.0);
        let drawing: String =
            tree.root().children().iter().map(|node| layers(node, &tree, 1.0, outlines)).collect();
        pictures += &format!("({emoji:?}, &[{drawing}]),\n");
    }
    Ok(format!("static PICTURES: [(char, &[Layer]); {}] = [{pictures}];\n", wanted.len()))
}

fn parse(svg: &str) -> Tree {
    Tree::from_str(svg, &Default::default(), &Default::default()).expect("the drawing is valid SVG")
}

fn layers(node: &Node, tree: &Tree, opacity: f32, outlines: &mut Outlines) -> String {
    let path = match node {
        Node::Path(path) => path,
        Node::Group(group) => {
            return group
                .children()
                .iter()
                .map(|child| layers(child, tree, opacity * group.opacity().get(), outlines))
                .collect();
        }
        _ => panic!("a drawing holds only paths"),
    };
    let scale = UNITS / tree.size().width();
    let transform = path.abs_transform().post_scale(scale, scale);
    let mut layer = |shape: &Path, paint: &Paint, alpha: f32, even_odd: bool| {
        let Paint::Color(color) = paint else { panic!("a drawing uses only flat colours") };
        let color = [color.red, color.green, color.blue, (alpha * opacity * 255.0).round() as u8];
        format!(
            "Layer {{ color: {color:?}, even_odd: {even_odd}, outline: Outline({}) }},",
            trace(shape, transform, outlines)
        )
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

fn trace(shape: &Path, transform: Transform, outlines: &mut Outlines) -> u16 {
    let number = outlines.begin(3);
    for segment in shape.segments() {
        let (verb, mut points): (Verb, Vec<Point>) = match segment {
            PathSegment::MoveTo(to) => (Verb::Move, vec![to]),
            PathSegment::LineTo(to) => (Verb::Line, vec![to]),
            PathSegment::QuadTo(control, to) => (Verb::Quad, vec![control, to]),
            PathSegment::CubicTo(first, second, to) => (Verb::Cubic, vec![first, second, to]),
            PathSegment::Close => continue,
        };
        transform.map_points(&mut points);
        outlines.push(verb, points.iter().map(|point| [point.x, point.y]));
    }
    outlines.push(Verb::End, []);
    number
}
