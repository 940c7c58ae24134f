//! Puts a canvas on the screen, with one instanced draw call for each layer, and in space for each mesh.

use super::bloom::Bloom;
use super::font::ATLAS_SIDE;
use super::gpu::{
    Gpu, Part, Quad, Target, confine, fill_buffer, premultiplied, shader, stream_buffer, with_gpu,
    write_depth,
};
use super::sky::Sky;
use super::solids::Solids;
use super::{Canvas, Layer, Shape};
use glam::Vec2;
use macroquad::miniquad::{
    BufferId, BufferLayout, Comparison, PassAction, Pipeline, PipelineParams, RenderPass,
    TextureFormat, TextureId, TextureParams, UniformDesc, UniformType, UniformsSource,
    VertexAttribute, VertexFormat, VertexStep,
};

pub struct Renderer {
    quad: Quad,
    /// For shapes that cover all before them, and for those that a solid can hide.
    flat: Pipeline,
    deep: Pipeline,
    solids: Solids,
    /// One for each layer, so that filling one never waits for another to be drawn.
    instances: [BufferId; 3],
    atlas: TextureId,
    world: Target,
    off_screen: Option<Target>,
    bloom: Bloom,
    sky: Sky,
}

/// A pane, or the whole canvas, with its part of a target.
struct Picture<'a> {
    part: Part,
    size: Vec2,
    space: &'a Option<super::Space>,
    layers: &'a [Vec<Shape>; 3],
}

/// The panes and then the whole, for a target of this many pixels.
fn pictures(canvas: &Canvas, pixels: Vec2) -> Vec<Picture<'_>> {
    let whole = canvas.whole_size();
    let scale = pixels.y / whole.y;
    let mut pictures = Vec::new();
    for pane in &canvas.panes {
        let place = pane.place;
        // A target's rows count up from its bottom.
        let part = [place.x, whole.y - place.bottom(), place.w, place.h];
        let part = part.map(|units| (units * scale).round() as i32);
        pictures.push(Picture { part, size: pane.size, space: &pane.space, layers: &pane.layers });
    }
    let part = [0, 0, pixels.x as i32, pixels.y as i32];
    pictures.push(Picture { part, size: whole, space: &canvas.space, layers: &canvas.layers });
    pictures
}

fn shape_pipeline(gpu: &mut Gpu, has_depth: bool) -> Pipeline {
    use VertexFormat::{Byte4, Float2, Float4};
    let canvas = UniformDesc::new("canvas", UniformType::Float3);
    let shader = shader(gpu, ["shape.vert", "shape.frag"], vec![canvas], &["atlas"]);
    let per_instance = BufferLayout { step_func: VertexStep::PerInstance, ..Default::default() };
    // In the order of `Shape`'s fields.
    let fields = [
        ("place", Float4),
        ("form", Float4),
        ("detail", Float4),
        ("line", Float2),
        ("fill", Byte4),
        ("stroke", Byte4),
    ];
    let mut attributes = vec![VertexAttribute::new("corner", VertexFormat::Float2)];
    attributes.extend(fields.map(|(name, format)| VertexAttribute::with_buffer(name, format, 1)));
    let params = PipelineParams {
        color_blend: Some(premultiplied()),
        depth_test: Comparison::LessOrEqual,
        depth_write: has_depth,
        ..Default::default()
    };
    gpu.new_pipeline(&[BufferLayout::default(), per_instance], &attributes, shader, params)
}

impl Renderer {
    /// Needs an open window.
    pub fn new() -> Self {
        with_gpu(|gpu| {
            let quad = Quad::new(gpu);
            let [width, height] = [ATLAS_SIDE as u32; 2];
            let atlas =
                TextureParams { format: TextureFormat::Alpha, width, height, ..Default::default() };
            let mut bloom = Bloom::new(gpu, quad);
            bloom.resize(gpu, Vec2::ONE);
            Self {
                quad,
                flat: shape_pipeline(gpu, false),
                deep: shape_pipeline(gpu, true),
                solids: Solids::new(gpu),
                instances: [(); 3].map(|()| stream_buffer::<Shape>(gpu, 4096)),
                atlas: gpu
                    .new_texture_from_data_and_format(&vec![0; ATLAS_SIDE * ATLAS_SIDE], atlas),
                world: Target::with_depth(gpu, Vec2::ZERO),
                off_screen: None,
                bloom,
                sky: Sky::new(gpu, quad),
            }
        })
    }

    /// Draws to the window, and returns how many draw calls that took.
    pub fn present(&mut self, canvas: &mut Canvas, bloom: f32) -> u32 {
        with_gpu(|gpu| self.render(gpu, canvas, None, bloom))
    }

    /// The same, but off screen, and at the canvas's size whatever the window's.
    pub fn rehearse(&mut self, canvas: &mut Canvas, bloom: f32) -> u32 {
        with_gpu(|gpu| {
            let target = *self.off_screen.get_or_insert_with(|| Target::new(gpu, canvas.pixels));
            let calls = self.render(gpu, canvas, Some(target.pass), bloom);
            gpu.commit_frame();
            calls
        })
    }

    /// Draws off screen. Returns RGB from the top row, and how many draw calls that took.
    pub fn capture(&mut self, canvas: &mut Canvas, bloom: f32) -> (Vec<u8>, u32) {
        let calls = self.rehearse(canvas, bloom);
        let target = self.off_screen.take().expect("it has just been drawn to");
        with_gpu(|gpu| {
            let row = target.size.x as usize * 4;
            let mut rgba = vec![0; row * target.size.y as usize];
            gpu.texture_read_pixels(target.texture, &mut rgba);
            target.delete(gpu);
            let pixels = rgba.chunks_exact(row).rev().flat_map(|row| row.chunks_exact(4));
            (pixels.flat_map(|pixel| &pixel[..3]).copied().collect(), calls)
        })
    }

    fn render(
        &mut self,
        gpu: &mut Gpu,
        canvas: &mut Canvas,
        pass: Option<RenderPass>,
        bloom: f32,
    ) -> u32 {
        let world_size = (canvas.pixels / if canvas.style.is_coarse { 2.0 } else { 1.0 }).ceil();
        if self.world.size != world_size {
            std::mem::replace(&mut self.world, Target::with_depth(gpu, world_size)).delete(gpu);
            self.bloom.resize(gpu, canvas.whole_size());
        }
        if let Some(rows) = canvas.font.changed.take() {
            let width = ATLAS_SIDE;
            let top = rows.start as i32;
            let height = rows.len() as i32;
            let texels = &canvas.font.atlas[rows.start * width..rows.end * width];
            gpu.texture_update_part(self.atlas, 0, top, width as i32, height, texels);
        }
        let canvas = &*canvas;
        let world = self.world;
        let mut calls = 0;
        gpu.begin_pass(Some(world.pass), PassAction::clear_color(0.0, 0.0, 0.0, 0.0));
        gpu.end_render_pass();
        for Picture { part, size, space, layers } in pictures(canvas, world.size) {
            calls +=
                space.as_ref().map_or(0, |space| self.sky.draw(gpu, world, part, &space.eye, size));
            gpu.begin_pass(Some(world.pass), PassAction::Nothing);
            if let Some(space) = space {
                calls += self.solids.draw(gpu, &space.batches, &space.eye, part, size);
                write_depth(gpu, false);
                calls += self.draw_layer(gpu, self.deep, layers, Layer::World, part, size);
                write_depth(gpu, true);
            } else {
                calls += self.draw_layer(gpu, self.flat, layers, Layer::World, part, size);
            }
            gpu.end_render_pass();
        }
        calls += self.bloom.apply(gpu, world, pass, canvas.light, bloom);
        gpu.begin_pass(pass, PassAction::Nothing);
        for Picture { part, size, layers, .. } in pictures(canvas, canvas.pixels) {
            calls += self.draw_layer(gpu, self.flat, layers, Layer::Labels, part, size);
            calls += self.draw_layer(gpu, self.flat, layers, Layer::Interface, part, size);
        }
        gpu.end_render_pass();
        calls
    }

    fn draw_layer(
        &mut self,
        gpu: &mut Gpu,
        pipeline: Pipeline,
        layers: &[Vec<Shape>; 3],
        layer: Layer,
        part: Part,
        size: Vec2,
    ) -> u32 {
        let shapes = &layers[layer as usize][..];
        let buffer = &mut self.instances[layer as usize];
        if shapes.is_empty() {
            return 0;
        }
        fill_buffer(gpu, buffer, shapes);
        confine(gpu, part);
        gpu.apply_pipeline(&pipeline);
        gpu.apply_bindings_from_slice(
            &[self.quad.corners, *buffer],
            self.quad.indices,
            &[self.atlas],
        );
        gpu.apply_uniforms(UniformsSource::table(&[size.x, size.y, part[3] as f32 / size.y]));
        gpu.draw(0, 6, shapes.len() as i32);
        1
    }
}
