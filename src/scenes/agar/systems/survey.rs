//! Summing up each contestant's cells, which the brains, the scores and the camera all need.

use crate::ai::geometry::Towards;
use crate::scenes::agar::components::{Body, BodyQuery, Role};
use crate::scenes::agar::seats::{Cells, Seat};
use crate::sim::world::World;

pub fn sum_up_cells(world: &mut World, seats: &mut [Seat]) {
    for seat in seats.iter_mut() {
        seat.cells = None;
    }
    for (body, role) in world.query_mut::<(BodyQuery, &Role)>() {
        let Some(owner) = role.owner() else { continue };
        let body = Body::read(body);
        let cells = seats[owner as usize].cells.get_or_insert(Cells {
            biggest: body,
            count: 0,
            total_mass: 0.0,
            centre_of_mass: body.position,
        });
        cells.count += 1;
        cells.total_mass += body.mass;
        // This is a running weighted mean: each cell pulls the centre by its share of the mass so far.
        cells.centre_of_mass =
            cells.centre_of_mass.towards(body.position, body.mass / cells.total_mass);
        if body.mass > cells.biggest.mass {
            cells.biggest = body;
        }
    }
}
