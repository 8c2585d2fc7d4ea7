//! It is built for this computer and for WebAssembly.

use std::fmt::Write;
use std::hash::{DefaultHasher, Hasher};

use linear_lab::engine::cases::{AT_THE_LIMITS, Family, Parameters, Sizes};
use linear_lab::engine::course;

/// A line for each problem and exercise, with a hash of its answers where a count is greatest.
pub fn findings() -> String {
    let mut text = String::new();
    for task in course::tasks() {
        let (format, problem, mut outputs) = (task.format(), task.built_in().unwrap(), DefaultHasher::new());
        for shape in task.own_shapes().iter().take(1).chain(&AT_THE_LIMITS[..1]) {
            let family = Family { shape, seed: 1, sizes: Sizes::Equal, parameters: Parameters::Drawn };
            let case = family.case(format, format.longest());
            outputs.write(problem.expected(&case).as_bytes());
        }
        writeln!(text, "{} on its largest inputs: {:x}", task.name(), outputs.finish()).unwrap();
    }
    text
}

/// The address of the findings, which end with a zero byte.
#[cfg(target_family = "wasm")]
#[unsafe(no_mangle)]
extern "C" fn findings_in_memory() -> *const u8 {
    (findings() + "\0").leak().as_ptr()
}
