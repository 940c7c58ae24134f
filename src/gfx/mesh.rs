//! Low-poly solids: flat-lit faces with bright edges.

use super::eye::Eye;
use super::{Canvas, Color, Shape, Space, Tint, theme};
use glam::{Quat, Vec3, vec3};

/// The way to the sun.
pub const SUN: Vec3 = vec3(-0.45, 0.77, 0.45);

#[derive(Clone, Copy)]
struct Face {
    /// Anticlockwise, seen from outside.
    corners: [Vec3; 3],
    normal: Vec3,
    accent: bool,
}

#[derive(Clone, Default)]
pub struct Mesh(Vec<Face>);

/// How a mesh is coloured.
#[derive(Clone, Copy)]
pub struct Paint {
    pub body: Color,
    pub accent: Color,
    pub edge: Color,
}

/// A corner of a face, as `shaders/solid.vert` takes it.
#[repr(C)]
pub(super) struct Vertex {
    first: [f32; 4],
    second: [f32; 4],
    third: [f32; 3],
    normals_beyond: [[f32; 3]; 3],
}

/// One copy of a mesh, as that shader takes it.
#[repr(C)]
pub(super) struct Instance {
    place: [f32; 4],
    attitude: [f32; 4],
    colors: [[u8; 4]; 3],
}

/// All the copies of one mesh in a picture.
pub(super) struct Batch {
    pub mesh: &'static Mesh,
    pub instances: Vec<Instance>,
}

/// Where a mesh is, how it points, and how many times its own size it is.
#[derive(Clone, Copy)]
pub struct Placement {
    pub position: Vec3,
    pub attitude: Quat,
    pub size: f32,
}

impl Space {
    pub fn add(&mut self, mesh: &'static Mesh, placement: Placement, paint: Paint) {
        let instance = Instance {
            place: (placement.position - self.eye.position).extend(placement.size).to_array(),
            attitude: placement.attitude.to_array(),
            colors: [paint.body, paint.accent, paint.edge].map(Color::into),
        };
        match self.batches.iter_mut().find(|batch| std::ptr::eq(batch.mesh, mesh)) {
            Some(batch) => batch.instances.push(instance),
            None => self.batches.push(Batch { mesh, instances: vec![instance] }),
        }
    }
}

impl Mesh {
    pub(super) fn vertices(&self) -> Vec<Vertex> {
        let mut vertices = Vec::new();
        for face in &self.0 {
            let [a, b, c] = face.corners;
            // An edge with no face beyond it is always part of the outline.
            let normal_beyond = |ends: [Vec3; 2]| {
                let shares_it = |other: &&Face| {
                    !std::ptr::eq(*other, face)
                        && ends.iter().all(|end| other.corners.contains(end))
                };
                self.0.iter().find(shares_it).map_or(-face.normal, |other| other.normal).to_array()
            };
            let normals_beyond = [[b, c], [c, a], [a, b]].map(normal_beyond);
            for corner in [0.0, 1.0, 2.0] {
                vertices.push(Vertex {
                    first: a.extend(corner).to_array(),
                    second: b.extend(f32::from(face.accent)).to_array(),
                    third: c.to_array(),
                    normals_beyond,
                });
            }
        }
        vertices
    }
    /// Adds a face that looks away from `inside`.
    pub fn face(&mut self, [a, mut b, mut c]: [Vec3; 3], inside: Vec3, accent: bool) {
        if (b - a).cross(c - a).dot(a - inside) < 0.0 {
            std::mem::swap(&mut b, &mut c);
        }
        self.0.push(Face {
            corners: [a, b, c],
            normal: (b - a).cross(c - a).normalize_or_zero(),
            accent,
        });
    }

    /// Adds a solid that runs from a point, through rings with equal numbers of corners, to a point.
    pub fn spindle(&mut self, nose: Vec3, rings: &[&[Vec3]], tail: Vec3, accent: bool) {
        let middle = |ring: &[Vec3]| ring.iter().sum::<Vec3>() / ring.len() as f32;
        let first = rings[0];
        let last = rings[rings.len() - 1];
        for (i, j) in (0..first.len()).map(|i| (i, (i + 1) % first.len())) {
            self.face([nose, first[i], first[j]], middle(first).lerp(tail, 0.1), accent);
            self.face([tail, last[i], last[j]], middle(last).lerp(nose, 0.1), accent);
            for pair in rings.windows(2) {
                let inside = (middle(pair[0]) + middle(pair[1])) / 2.0;
                self.face([pair[0][i], pair[0][j], pair[1][i]], inside, accent);
                self.face([pair[1][i], pair[1][j], pair[0][j]], inside, accent);
            }
        }
    }

    /// Adds a triangle that shows from both sides.
    pub fn fin(&mut self, corners: [Vec3; 3], accent: bool) {
        let normal = (corners[1] - corners[0]).cross(corners[2] - corners[0]);
        for side in [normal, -normal] {
            self.face(corners, corners[0] + side, accent);
        }
    }

    /// Adds the mirror image, across X, of all that it has so far.
    pub fn mirror(&mut self) {
        let flip = vec3(-1.0, 1.0, 1.0);
        for Face { corners: [a, b, c], normal, accent } in self.0.clone() {
            self.0.push(Face {
                corners: [a * flip, c * flip, b * flip],
                normal: normal * flip,
                accent,
            });
        }
    }

    /// A ball of 8 faces, or 4 times as many for each split, with each corner moved by `shape`.
    pub fn ball(splits: u32, shape: impl Fn(Vec3) -> Vec3) -> Self {
        let signs = |n: u32| [1, 2, 4].map(|bit| if n & bit == 0 { 1.0 } else { -1.0 });
        let mut faces: Vec<[Vec3; 3]> =
            (0..8).map(signs).map(|[x, y, z]| [Vec3::X * x, Vec3::Y * y, Vec3::Z * z]).collect();
        for _ in 0..splits {
            let split = |[a, b, c]: [Vec3; 3]| {
                let [ab, bc, ca] = [a + b, b + c, c + a].map(Vec3::normalize);
                [[a, ab, ca], [ab, b, bc], [ca, bc, c], [ab, bc, ca]]
            };
            faces = faces.into_iter().flat_map(split).collect();
        }
        let mut mesh = Self::default();
        for face in faces {
            mesh.face(face.map(&shape), Vec3::ZERO, false);
        }
        mesh
    }

    /// Draws it as flat shapes, far faces first, for an icon or a diagram on a layer that has no depth.
    pub fn draw_as_icon(&self, canvas: &mut Canvas, eye: &Eye, placement: Placement, paint: Paint) {
        let Placement { position, attitude, size } = placement;
        let origin = eye.local(position);
        let turn = glam::Mat3::from_quat(eye.attitude.conjugate() * attitude);
        let viewer = attitude.conjugate() * (eye.position - position) / size;
        let sun = attitude.conjugate() * SUN;
        let facing = self.0.iter().filter(|face| face.normal.dot(viewer - face.corners[0]) > 0.0);
        let distance =
            |face: &Face| (face.corners.iter().sum::<Vec3>() / 3.0).distance_squared(viewer);
        let mut faces: Vec<_> = facing.map(|face| (distance(face), face)).collect();
        faces.sort_unstable_by(|(a, _), (b, _)| b.total_cmp(a));
        for (_, face) in faces {
            let [Some((a, _)), Some((b, _)), Some((c, _))] =
                face.corners.map(|corner| eye.flatten(origin + turn * corner * size))
            else {
                continue;
            };
            let light = 0.5 + 0.5 * face.normal.dot(sun);
            let color = if face.accent { paint.accent } else { paint.body };
            let fill = theme::GROUND.towards(color, 0.16 + 0.84 * light * light);
            canvas.draw(
                Shape::triangle([a, b, c])
                    .fill(fill)
                    .stroke(1.0, fill.towards(paint.edge, 0.4 + 0.6 * light)),
            );
        }
    }
}
