//! Draws meshes in space, with a depth buffer and one instanced draw call for each mesh.

use super::eye::{Eye, NEAR};
use super::gpu::{Gpu, Part, confine, fill_buffer, premultiplied, shader, stream_buffer};
use super::mesh::{Batch, Instance, Mesh, SUN};
use glam::Vec2;
use macroquad::miniquad::{
    BufferId, BufferLayout, BufferSource, BufferType, BufferUsage, Comparison, CullFace, Pipeline,
    PipelineParams, UniformDesc, UniformType, UniformsSource, VertexAttribute, VertexFormat,
    VertexStep,
};

/// A mesh that has been sent to the GPU.
struct Uploaded {
    mesh: &'static Mesh,
    vertices: BufferId,
    indices: BufferId,
    vertex_count: i32,
    instances: BufferId,
}

pub struct Solids {
    pipeline: Pipeline,
    uploaded: Vec<Uploaded>,
}

impl Uploaded {
    fn new(gpu: &mut Gpu, mesh: &'static Mesh) -> Self {
        let vertices = mesh.vertices();
        let indices: Vec<u16> = (0..vertices.len() as u16).collect();
        let mut buffer = |kind, data| gpu.new_buffer(kind, BufferUsage::Immutable, data);
        Self {
            mesh,
            vertices: buffer(BufferType::VertexBuffer, BufferSource::slice(&vertices)),
            indices: buffer(BufferType::IndexBuffer, BufferSource::slice(&indices)),
            vertex_count: indices.len() as i32,
            instances: stream_buffer::<Instance>(gpu, 64),
        }
    }
}

impl Solids {
    pub fn new(gpu: &mut Gpu) -> Self {
        use VertexFormat::{Byte4, Float3, Float4};
        let uniforms = ["unturn", "lens", "frame", "sun"]
            .map(|name| UniformDesc::new(name, UniformType::Float4));
        let shader = shader(gpu, ["solid.vert", "solid.frag"], uniforms.into(), &[]);
        // In the order of the fields of `mesh::Vertex`, and then of `Instance`.
        let attributes = [
            ("first", Float4, 0),
            ("second", Float4, 0),
            ("third", Float3, 0),
            ("beyond_first", Float3, 0),
            ("beyond_second", Float3, 0),
            ("beyond_third", Float3, 0),
            ("place", Float4, 1),
            ("attitude", Float4, 1),
            ("body", Byte4, 1),
            ("accent", Byte4, 1),
            ("edge", Byte4, 1),
        ]
        .map(|(name, format, buffer)| VertexAttribute::with_buffer(name, format, buffer));
        let per_instance =
            BufferLayout { step_func: VertexStep::PerInstance, ..Default::default() };
        let params = PipelineParams {
            cull_face: CullFace::Back,
            depth_test: Comparison::LessOrEqual,
            depth_write: true,
            color_blend: Some(premultiplied()),
            ..Default::default()
        };
        let layouts = [BufferLayout::default(), per_instance];
        Self {
            pipeline: gpu.new_pipeline(&layouts, &attributes, shader, params),
            uploaded: Vec::new(),
        }
    }

    /// Draws into `part` of the pass that has been begun, which shows a canvas of `size`. Returns how
    /// many draw calls that took.
    pub fn draw(
        &mut self,
        gpu: &mut Gpu,
        batches: &[Batch],
        eye: &Eye,
        part: Part,
        size: Vec2,
    ) -> u32 {
        let scale = 2.0 * eye.focal / size;
        let shift = 2.0 * eye.centre / size - 1.0;
        let [.., width, height] = part.map(|pixels| pixels as f32);
        let uniforms = [
            eye.attitude.conjugate().to_array(),
            [scale.x, scale.y, shift.x, -shift.y],
            [width / 2.0, height / 2.0, NEAR, height / size.y],
            SUN.extend(0.0).to_array(),
        ];
        confine(gpu, part);
        for batch in batches {
            let known = self.uploaded.iter().position(|known| std::ptr::eq(known.mesh, batch.mesh));
            let index = known.unwrap_or_else(|| {
                self.uploaded.push(Uploaded::new(gpu, batch.mesh));
                self.uploaded.len() - 1
            });
            let mesh = &mut self.uploaded[index];
            fill_buffer(gpu, &mut mesh.instances, &batch.instances);
            gpu.apply_pipeline(&self.pipeline);
            gpu.apply_bindings_from_slice(&[mesh.vertices, mesh.instances], mesh.indices, &[]);
            gpu.apply_uniforms(UniformsSource::table(&uniforms));
            gpu.draw(0, mesh.vertex_count, batch.instances.len() as i32);
        }
        batches.len() as u32
    }
}
