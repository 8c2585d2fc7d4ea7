//! Inputs to try: named shapes, every small input, and simpler versions of one that fails.

mod draw;
pub mod exhaustive;
mod family;
mod fit;
mod shapes;
mod shrink;

pub use draw::Draw;
pub use family::{Family, Parameters, Sizes};
pub use fit::{Positions, fit, without};
pub use shapes::{AT_THE_LIMITS, COMMON_SHAPES, SHORT_RANGES, Shape, THUE_MORSE, THUE_MORSE_LENGTH, WIDEST_RANGES};
pub use shrink::{shrink, shrinks};
