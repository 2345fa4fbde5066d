//! Paints a draw list with one distance-field material. macroquad's own circles have 20 sides.

use super::pixels::Pixels;
use crate::ui::atlas::Atlas;
use crate::ui::mesh::{self, Quad};
use crate::ui::{Rect, Shape, Vec2};
use crate::window::Picture;
use macroquad::conf::{Conf, UpdateTrigger};
use macroquad::miniquad::{BlendFactor, BlendState, BlendValue, Equation};
use macroquad::prelude::{
    BLANK, Camera2D, FilterMode, Image, Material, MaterialParams, PipelineParams, RenderTarget,
    ShaderSource, Texture2D, Vertex, clear_background, get_internal_gl, gl_use_material,
    load_material, render_target, set_camera, vec2,
};

const QUADS_PER_CALL: usize = 2000;
/// The longest side of a picture, which every GPU can paint.
const LONGEST_SIDE: f32 = 2048.0;

/// Window settings under which macroquad takes [`QUADS_PER_CALL`] quads at once.
pub fn conf(window: macroquad::miniquad::conf::Conf) -> Conf {
    Conf {
        miniquad_conf: window,
        update_on: Some(UpdateTrigger::default()),
        default_filter_mode: FilterMode::Linear,
        draw_call_vertex_capacity: QUADS_PER_CALL * 4 + 4,
        draw_call_index_capacity: QUADS_PER_CALL * 6 + 6,
    }
}

/// The material and the atlas, on the GPU.
pub struct Painter {
    material: Material,
    atlas: Atlas,
    texture: Texture2D,
    indices: Vec<u16>,
}

impl Painter {
    /// Compiles the shader. It needs an open window.
    pub fn new() -> Self {
        let premultiplied = Some(BlendState::new(
            Equation::Add,
            BlendFactor::One,
            BlendFactor::OneMinusValue(BlendValue::SourceAlpha),
        ));
        let source = ShaderSource::Glsl {
            vertex: include_str!("../../assets/shaders/shapes.vert"),
            fragment: include_str!("../../assets/shaders/shapes.frag"),
        };
        let pipeline_params = PipelineParams { color_blend: premultiplied, ..Default::default() };
        let material =
            load_material(source, MaterialParams { pipeline_params, ..Default::default() })
                .expect("the shader compiles");
        let indices = (0..QUADS_PER_CALL as u16)
            .flat_map(|quad| [0, 1, 2, 0, 2, 3].map(|corner| quad * 4 + corner))
            .collect();
        let atlas = Atlas::default();
        Self { material, texture: blank_texture(atlas.side()), atlas, indices }
    }

    /// Paints `shapes` on the window, or on `target`, which is `pixels` large.
    pub fn paint(
        &mut self,
        shapes: &[Shape],
        scale: f32,
        pixels: Vec2,
        target: Option<RenderTarget>,
    ) {
        let batches = mesh::build(shapes, scale, &mut self.atlas);
        self.upload();
        set_camera(&Camera2D {
            target: pixels / 2.0,
            zoom: 2.0 / pixels * vec2(1.0, if target.is_some() { -1.0 } else { 1.0 }),
            render_target: target,
            ..Default::default()
        });
        gl_use_material(&self.material);
        // SAFETY: this runs on the main thread, and no other macroquad call is made while `gl` lives.
        let mut gl = unsafe { get_internal_gl() };
        gl.quad_gl.texture(Some(&self.texture));
        for batch in batches {
            gl.quad_gl.scissor(
                batch.clip.map(|Rect { x, y, w, h }| (x as i32, y as i32, w as i32, h as i32)),
            );
            for quads in batch.quads.chunks(QUADS_PER_CALL) {
                let vertices: Vec<Vertex> = quads.iter().flat_map(vertices).collect();
                gl.quad_gl.geometry(&vertices, &self.indices[..quads.len() * 6]);
            }
        }
        gl.flush();
    }

    /// Paints `picture` off screen. One that is too large for some GPUs is scaled down.
    pub fn render(&mut self, picture: &Picture) -> Pixels {
        let scale = (LONGEST_SIDE / picture.size.max_element()).min(1.0);
        let size = (picture.size * scale).round().max(Vec2::ONE);
        let target = render_target(size.x as u32, size.y as u32);
        // A new texture holds whatever was in its memory.
        set_camera(&Camera2D { render_target: Some(target.clone()), ..Default::default() });
        clear_background(BLANK);
        self.paint(&picture.shapes, scale, size, Some(target.clone()));
        Pixels::from_gl(size.x as u32, size.y as u32, &target.texture.get_texture_data().bytes)
    }

    fn upload(&mut self) {
        if self.texture.width() as u32 != self.atlas.side() {
            self.texture = blank_texture(self.atlas.side());
        }
        for upload in self.atlas.uploads.drain(..) {
            let Rect { x, y, w, h } = upload.texels;
            let image = Image { bytes: upload.bytes, width: w as u16, height: h as u16 };
            self.texture.update_part(&image, x as i32, y as i32, w as i32, h as i32);
        }
    }
}

fn blank_texture(side: u32) -> Texture2D {
    Texture2D::from_rgba8(side as u16, side as u16, &vec![0; (side * side * 4) as usize])
}

fn vertices(quad: &Quad) -> [Vertex; 4] {
    std::array::from_fn(|corner| Vertex {
        position: quad.corners[corner].extend(quad.mode),
        uv: quad.local[corner],
        color: quad.colors[corner / 2].0,
        normal: quad.parameters.into(),
    })
}
