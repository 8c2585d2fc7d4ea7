//! For the teacher: grade a whole class, or take a problem to a real judge.

pub mod export;
pub mod grade;

// It will do between tags as well.
use html_escape::encode_double_quoted_attribute as escaped;
