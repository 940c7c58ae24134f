//! Colours and spacing. Sizes are in canvas units, which are pixels at 1600×900.

use super::Color;
use crate::common::identity::Badge;
use crate::mind::thought::Tone;

pub const GROUND: Color = Color::from_hex(0x070B14);
pub const PANEL: Color = Color::from_hex(0x0E1626);
pub const EDGE: Color = Color::from_hex(0x22304A);
/// Outlines of things that are idle but must still be read.
pub const IDLE: Color = Color::from_hex(0x3A4A68);
pub const TEXT: Color = Color::from_hex(0xE6EDF7);
pub const MUTED: Color = Color::from_hex(0x8494AD);
pub const WHITE: Color = Color::from_hex(0xFFFFFF);
pub const DANGER: Color = Color::from_hex(0xFF4D5E);
pub const REWARD: Color = Color::from_hex(0x22D8C8);
pub const FOOD: Color = Color::from_hex(0x9FB4D8);
pub const CYAN: Color = Color::from_hex(0x38E1FF);
pub const AMBER: Color = Color::from_hex(0xFFB000);
pub const ORANGE: Color = Color::from_hex(0xFF8A3D);
pub const GREEN: Color = Color::from_hex(0x2EE6A6);
pub const VIOLET: Color = Color::from_hex(0xC77DFF);

/// For the brains that users bring. With four shapes, that makes twenty different badges.
const GUESTS: [u32; 5] = [0xFF8A3D, 0x6FA8FF, 0xD8F05A, 0xFF9ED2, 0xE0C9A6];

/// For the second, third and fourth players.
const PARTNERS: [u32; 3] = [0xD8F05A, 0x7FA8FF, 0xFF9ED2];

pub const MARGIN: f32 = 40.0;
pub const GAP: f32 = 16.0;
pub const RADIUS: f32 = 10.0;
/// The height kept clear at the bottom of every screen for button prompts.
pub const FOOTER: f32 = 82.0;

pub fn badge_color(badge: Badge) -> Color {
    match badge {
        Badge::Player | Badge::Team(0) => CYAN,
        Badge::Partner(number) => Color::from_hex(PARTNERS[usize::from(number) % PARTNERS.len()]),
        Badge::Team(_) => ORANGE,
        Badge::Square => AMBER,
        Badge::Triangle => GREEN,
        Badge::Hexagon => VIOLET,
        Badge::Ring => MUTED,
        Badge::Guest(number) => Color::from_hex(GUESTS[usize::from(number) % GUESTS.len()]),
    }
}

pub fn tone_color(tone: Tone, own: Color) -> Color {
    match tone {
        Tone::Own => own,
        Tone::Danger => DANGER,
        Tone::Warning => AMBER,
        Tone::Reward => REWARD,
        Tone::Food => FOOD,
        Tone::Quiet => MUTED,
        Tone::Player => CYAN,
    }
}

/// For high contrast: muted words and faint edges each become a brighter colour, and panels black.
pub(super) fn heighten(rgba: &mut [u8; 4]) {
    let steps = [
        (MUTED, TEXT),
        (FOOD, TEXT),
        (TEXT, WHITE),
        (EDGE, Color::from_hex(0x62749A)),
        (IDLE, MUTED),
        (PANEL, Color::from_hex(0)),
    ];
    let bytes = |color: Color| <[u8; 4]>::from(color);
    if let Some((_, brighter)) = steps.into_iter().find(|&(dim, _)| bytes(dim)[..3] == rgba[..3]) {
        rgba[..3].copy_from_slice(&bytes(brighter)[..3]);
    }
}

pub trait Tint {
    /// This colour, `share` as opaque.
    fn faded(self, share: f32) -> Color;
    /// This colour, `share` of the way to `other`.
    fn towards(self, other: Color, share: f32) -> Color;
}

impl Tint for Color {
    fn faded(self, share: f32) -> Color {
        self.with_alpha(self.a * share)
    }

    fn towards(self, other: Color, share: f32) -> Color {
        Color::from_vec(self.to_vec().lerp(other.to_vec(), share))
    }
}
