//! The backdrop in space: a nebula and a planet, both at infinity.

use super::eye::Eye;
use super::gpu::{Filter, Gpu, Part, Quad, Target, confine};
use glam::{Vec2, Vec3, vec3};
use macroquad::miniquad::PassAction;

/// The way to the planet's middle, and the cosine of its radius. `shaders/sky.frag` has them too.
const PLANET_DIRECTION: Vec3 = vec3(0.6626, -0.5521, -0.5061);
const PLANET_COSINE: f32 = 0.84;
/// Clouds are soft and their noise is dear, so they are drawn with texels this many canvas units wide.
const CLOUD_TEXEL: f32 = 4.0;

/// Whether the planet covers the stars in this direction.
pub fn is_eclipsed(direction: Vec3) -> bool {
    direction.dot(PLANET_DIRECTION) > PLANET_COSINE
}

pub struct Sky {
    nebula: Filter,
    sky: Filter,
    clouds: Target,
}

impl Sky {
    pub fn new(gpu: &mut Gpu, quad: Quad) -> Self {
        Self {
            nebula: Filter::new(gpu, quad, "nebula.frag", &[], &["attitude", "lens"]),
            sky: Filter::new(gpu, quad, "sky.frag", &["clouds"], &["attitude", "lens"]),
            clouds: Target::new(gpu, Vec2::ZERO),
        }
    }

    /// Fills `part` of `world`, and returns how many draw calls that took.
    pub fn draw(
        &mut self,
        gpu: &mut Gpu,
        world: Target,
        part: Part,
        eye: &Eye,
        canvas_size: Vec2,
    ) -> u32 {
        let size = (canvas_size / CLOUD_TEXEL).round().clamp(Vec2::ONE, Vec2::splat(2048.0));
        if self.clouds.size != size {
            std::mem::replace(&mut self.clouds, Target::new(gpu, size)).delete(gpu);
        }
        // What turns a place in the picture into a direction: a scale, and then a shift.
        let scale = canvas_size / eye.focal;
        let shift = Vec2::new(eye.centre.x, canvas_size.y - eye.centre.y) / eye.focal;
        let settings = [eye.attitude.to_array(), [scale.x, scale.y, shift.x, shift.y]];
        self.nebula.run(gpu, Some(self.clouds.pass), &[], settings);
        gpu.begin_pass(Some(world.pass), PassAction::Nothing);
        confine(gpu, part);
        self.sky.draw(gpu, &[self.clouds.texture], settings);
        gpu.end_render_pass();
        2
    }
}
