//! Inputs to try: named shapes, every small input, and simpler versions of one that fails.

pub mod exhaustive;
mod shapes;
mod shrink;

pub use shapes::{COMMON_SHAPES, Draw, Shape};
pub use shrink::{shrink, shrinks};
