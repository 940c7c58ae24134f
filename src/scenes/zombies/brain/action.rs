//! What a survivor can do. Our bot, a player and an outside mind all act through this.

use glam::Vec2;

/// How many items a survivor can carry.
pub const SLOTS: usize = 5;
/// How near an item must be to be grabbed.
pub const REACH: f32 = 1.5;
/// In metres a second.
pub const WALK_SPEED: f32 = 4.5;
/// In metres a second, while stamina lasts.
pub const RUN_SPEED: f32 = 8.0;

/// What a survivor does in one tick. The default is nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Action {
    /// The way to go. A length of 1 or more is full speed.
    pub movement: Vec2,
    /// The way to turn towards, at up to 6 radians a second. Zero keeps the present facing.
    pub facing: Vec2,
    /// Whether to run, which spends stamina.
    pub run: bool,
    /// It happens first, so a gun fires along the facing that the senses gave.
    pub hands: Option<Hands>,
}

/// One thing done with an item. If it cannot be done, it is refused and counted as illegal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hands {
    /// Takes the item with this id into the first free slot. It must be in sight and within [`REACH`].
    Grab(u32),
    /// Fires the gun, or uses up the medkit or the food, in this slot.
    Use(usize),
    /// Leaves what is in this slot on the ground. Garbage is destroyed.
    Drop(usize),
}
