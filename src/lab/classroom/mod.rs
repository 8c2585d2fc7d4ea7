//! For the teacher: grade a whole class, or take a problem to a real judge.

pub mod export;
pub mod grade;
mod html;
