//! The few GPU objects that the renderer is built from.

use glam::Vec2;
use macroquad::miniquad::{
    BlendFactor, BlendState, BlendValue, BufferId, BufferLayout, BufferSource, BufferType,
    BufferUsage, Equation, PassAction, Pipeline, PipelineParams, RenderPass, RenderingBackend,
    ShaderId, ShaderMeta, ShaderSource, TextureFormat, TextureId, TextureParams,
    UniformBlockLayout, UniformDesc, UniformType, UniformsSource, VertexAttribute, VertexFormat,
};

pub type Gpu = dyn RenderingBackend;

/// Every file under `shaders/`, as (name, text).
const SHADERS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/shaders.rs"));

/// Runs `work` on the window's GPU context.
#[allow(unsafe_code)]
pub fn with_gpu<T>(work: impl FnOnce(&mut Gpu) -> T) -> T {
    // SAFETY: macroquad checks that this is the window's thread, and the borrow ends before
    // macroquad runs again. No `work` in this module calls macroquad or `with_gpu`.
    work(unsafe { macroquad::window::get_internal_gl() }.quad_context)
}

pub fn shader(
    gpu: &mut Gpu,
    files: [&str; 2],
    uniforms: Vec<UniformDesc>,
    images: &[&str],
) -> ShaderId {
    let source = |wanted| {
        let (_, text) = SHADERS.iter().find(|&&(name, _)| name == wanted).expect("it is embedded");
        *text
    };
    let [vertex, fragment] = files.map(source);
    let meta = ShaderMeta {
        images: images.iter().map(|&name| name.to_owned()).collect(),
        uniforms: UniformBlockLayout { uniforms },
    };
    gpu.new_shader(ShaderSource::Glsl { vertex, fragment }, meta)
        .unwrap_or_else(|error| panic!("{files:?} do not compile: {error}"))
}

/// Whether what is drawn next leaves its depth behind. miniquad can turn that off only together with
/// the depth test, and glows need the test without it.
#[allow(unsafe_code)]
pub fn write_depth(_: &mut Gpu, is_on: bool) {
    // SAFETY: the borrowed context is current, and the call takes no pointer.
    unsafe { macroquad::miniquad::gl::glDepthMask(is_on.into()) }
}

/// How colours that have been multiplied by their opacity cover what is behind them.
pub fn premultiplied() -> BlendState {
    let behind = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
    BlendState::new(Equation::Add, BlendFactor::One, behind)
}

/// Room for `count` instances, to be filled afresh in each frame.
pub fn stream_buffer<T>(gpu: &mut Gpu, count: usize) -> BufferId {
    gpu.new_buffer(BufferType::VertexBuffer, BufferUsage::Stream, BufferSource::empty::<T>(count))
}

/// Swaps the buffer for a larger one if it must.
pub fn fill_buffer<T>(gpu: &mut Gpu, buffer: &mut BufferId, instances: &[T]) {
    if gpu.buffer_size(*buffer) < size_of_val(instances) {
        let larger = stream_buffer::<T>(gpu, instances.len().next_power_of_two());
        gpu.delete_buffer(std::mem::replace(buffer, larger));
    }
    gpu.buffer_update(*buffer, BufferSource::slice(instances));
}

/// The square from (-1, -1) to (1, 1), which every draw call stretches or repeats.
#[derive(Clone, Copy)]
pub struct Quad {
    pub corners: BufferId,
    pub indices: BufferId,
}

impl Quad {
    pub fn new(gpu: &mut Gpu) -> Self {
        let corners = [-1.0f32, -1.0, 1.0, -1.0, 1.0, 1.0, -1.0, 1.0];
        let mut buffer = |kind, data| gpu.new_buffer(kind, BufferUsage::Immutable, data);
        Self {
            corners: buffer(BufferType::VertexBuffer, BufferSource::slice(&corners)),
            indices: buffer(BufferType::IndexBuffer, BufferSource::slice(&[0u16, 1, 2, 0, 2, 3])),
        }
    }
}

/// A texture to draw into.
#[derive(Clone, Copy)]
pub struct Target {
    pub texture: TextureId,
    pub pass: RenderPass,
    pub size: Vec2,
}

impl Target {
    pub fn new(gpu: &mut Gpu, size: Vec2) -> Self {
        Self::build(gpu, size, false)
    }

    pub fn with_depth(gpu: &mut Gpu, size: Vec2) -> Self {
        Self::build(gpu, size, true)
    }

    fn build(gpu: &mut Gpu, size: Vec2, has_depth: bool) -> Self {
        let size = size.round().max(Vec2::ONE);
        let params =
            TextureParams { width: size.x as u32, height: size.y as u32, ..Default::default() };
        let texture = gpu.new_render_texture(params);
        let depth = has_depth.then(|| {
            gpu.new_render_texture(TextureParams { format: TextureFormat::Depth, ..params })
        });
        Self { texture, pass: gpu.new_render_pass(texture, depth), size }
    }

    /// Frees the pass, and its texture with it.
    pub fn delete(self, gpu: &mut Gpu) {
        gpu.delete_render_pass(self.pass);
    }
}

/// Of a target: left, bottom, width and height, in pixels.
pub type Part = [i32; 4];

/// Keeps what is drawn next to part of the target.
pub fn confine(gpu: &mut Gpu, [x, y, width, height]: Part) {
    gpu.apply_viewport(x, y, width, height);
}

/// A fragment shader that is run over a whole target.
pub struct Filter {
    pipeline: Pipeline,
    quad: Quad,
}

impl Filter {
    /// Each of `settings` names a `vec4`.
    pub fn new(
        gpu: &mut Gpu,
        quad: Quad,
        fragment: &str,
        images: &[&str],
        settings: &[&str],
    ) -> Self {
        let settings =
            settings.iter().map(|name| UniformDesc::new(name, UniformType::Float4)).collect();
        let shader = shader(gpu, ["screen.vert", fragment], settings, images);
        let corner = VertexAttribute::new("corner", VertexFormat::Float2);
        let pipeline = gpu.new_pipeline(
            &[BufferLayout::default()],
            &[corner],
            shader,
            PipelineParams::default(),
        );
        Self { pipeline, quad }
    }

    /// Draws into `pass`, or into the window if that is `None`.
    pub fn run<const N: usize>(
        &self,
        gpu: &mut Gpu,
        pass: Option<RenderPass>,
        images: &[TextureId],
        settings: [[f32; 4]; N],
    ) {
        gpu.begin_pass(pass, PassAction::Nothing);
        self.draw(gpu, images, settings);
        gpu.end_render_pass();
    }

    /// Draws in the pass that has been begun.
    pub fn draw<const N: usize>(
        &self,
        gpu: &mut Gpu,
        images: &[TextureId],
        settings: [[f32; 4]; N],
    ) {
        gpu.apply_pipeline(&self.pipeline);
        gpu.apply_bindings_from_slice(&[self.quad.corners], self.quad.indices, images);
        gpu.apply_uniforms(UniformsSource::table(&settings));
        gpu.draw(0, 6, 1);
    }
}
