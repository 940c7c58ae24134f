//! Bloom: the world's bright parts, blurred three ways and laid back over it.

use super::gpu::{Filter, Gpu, Quad, Target};
use glam::Vec2;
use macroquad::miniquad::RenderPass;

/// For each blur, in canvas units: the size of its texels, and its standard deviation. Sizing
/// them by the canvas makes bloom look the same, and cost the same, at every resolution.
const BLURS: [(f32, f32); 3] = [(3.0, 4.0), (7.0, 13.0), (18.0, 37.0)];

pub struct Bloom {
    bright: Filter,
    blur: Filter,
    compose: Filter,
    /// Two for each blur: after its pass across, and after its pass down.
    targets: Vec<[Target; 2]>,
    canvas_size: Vec2,
}

impl Bloom {
    pub fn new(gpu: &mut Gpu, quad: Quad) -> Self {
        Self {
            bright: Filter::new(gpu, quad, "bright.frag", &["source"], &["settings"]),
            blur: Filter::new(gpu, quad, "blur.frag", &["source"], &["settings"]),
            compose: Filter::new(
                gpu,
                quad,
                "compose.frag",
                &["world", "near", "middle", "far"],
                &["settings"],
            ),
            targets: Vec::new(),
            canvas_size: Vec2::ZERO,
        }
    }

    pub fn resize(&mut self, gpu: &mut Gpu, canvas_size: Vec2) {
        for target in self.targets.drain(..).flatten() {
            target.delete(gpu);
        }
        // A window shaped like a sliver has a very long canvas.
        let size = |texel: f32| (canvas_size / texel).min(Vec2::splat(2048.0));
        self.targets
            .extend(BLURS.map(|(texel, _)| [(); 2].map(|()| Target::new(gpu, size(texel)))));
        self.canvas_size = canvas_size;
    }

    /// Draws `world` into `pass` with its ground and bloom. Returns how many draw calls that took.
    pub fn apply(
        &self,
        gpu: &mut Gpu,
        world: Target,
        pass: Option<RenderPass>,
        light: Vec2,
        strength: f32,
    ) -> u32 {
        let mut calls = 1;
        if strength > 0.0 {
            let mut source = self.targets[0][1];
            let texel = source.size.recip();
            self.bright.run(
                gpu,
                Some(source.pass),
                &[world.texture],
                [[texel.x, texel.y, 0.0, 0.0]],
            );
            for (&[across, down], (_, deviation)) in self.targets.iter().zip(BLURS) {
                let step = deviation / 2.0 / self.canvas_size;
                self.blur.run(gpu, Some(across.pass), &[source.texture], [[step.x, 0.0, 0.0, 0.0]]);
                self.blur.run(gpu, Some(down.pass), &[across.texture], [[0.0, step.y, 0.0, 0.0]]);
                source = down;
            }
            calls += 1 + 2 * BLURS.len() as u32;
        }
        let [near, middle, far] = [0, 1, 2].map(|blur| self.targets[blur][1].texture);
        let light = light / self.canvas_size;
        self.compose.run(
            gpu,
            pass,
            &[world.texture, near, middle, far],
            [[light.x, 1.0 - light.y, strength, 0.0]],
        );
        calls
    }
}
