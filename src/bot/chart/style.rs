//! The sizes and colours that all charts share.

use std::fmt::{Display, Formatter};

// A phone shows the picture about 320 points wide, so text needs a thirtieth of the width to be read.
pub const WIDTH: f32 = 800.0;
pub const MARGIN: f32 = 24.0;
pub const INNER_WIDTH: f32 = WIDTH - 2.0 * MARGIN;
pub const GAP: f32 = 12.0;
pub const TITLE_SIZE: f32 = 32.0;
pub const TEXT_SIZE: f32 = 27.0;
pub const SMALL_SIZE: f32 = 23.0;
pub const ROW_HEIGHT: f32 = 44.0;
pub const AXIS_THICKNESS: f32 = 2.0;
/// Leaves room for the ranges and sums that are computed in `f32`.
const MAX_VALUE: f64 = 1e15;

#[derive(Clone, Copy)]
pub struct Colour(u32);

// The background is opaque, so the picture reads the same in Discord's light and dark themes.
pub const BACKGROUND: Colour = Colour(0x1e_1f_24);
pub const PANEL: Colour = Colour(0x2b_2d_35);
pub const RULE: Colour = Colour(0x4a_4d_58);
pub const INK: Colour = Colour(0xf2_f3_f5);
pub const SKY: Colour = Colour(0x56_b4_e9);
pub const AMBER: Colour = Colour(0xf5_b0_2e);
pub const CORAL: Colour = Colour(0xf0_70_4a);
/// Told apart with the common kinds of colour blindness too.
pub const PALETTE: [Colour; 6] = [
    SKY,
    AMBER,
    Colour(0x2f_c4_96),
    Colour(0xe0_8c_c0),
    CORAL,
    INK,
];

impl Colour {
    /// This colour at a share of 0, and the other at 1.
    pub fn mix(self, other: Self, share: f32) -> Self {
        let (from, to) = (self.0.to_be_bytes(), other.0.to_be_bytes());
        let channel =
            |at: usize| (f32::from(from[at]) * (1.0 - share) + f32::from(to[at]) * share) as u8;
        Self(u32::from_be_bytes(std::array::from_fn(channel)))
    }
}

impl Display for Colour {
    fn fmt(&self, f: &mut Formatter<'_>) -> std::fmt::Result {
        write!(f, "#{:06x}", self.0)
    }
}

pub fn plottable(value: f64) -> Option<f32> {
    value
        .is_finite()
        .then(|| value.clamp(-MAX_VALUE, MAX_VALUE) as f32)
}
