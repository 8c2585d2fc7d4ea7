//! Asks z3, and believes nothing but a clean answer.

use crate::engine::format::text::clip;
use crate::engine::workers::Workers;

/// z3, wherever the host finds it.
pub trait Solver: Sync {
    /// The error says why the script was not run to its end.
    fn run(&self, script: &str) -> Result<Printed, String>;

    fn workers(&self) -> Workers {
        Workers::ALONE
    }
}

pub struct Printed {
    pub text: String,
    /// How it ended, unless that was well.
    pub failure: Option<String>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Reply {
    Unsat,
    /// With the lines that later commands printed.
    Sat(Vec<String>),
    Unknown,
    /// Anything else, and why it is no answer.
    Trouble(String),
}

impl dyn Solver + '_ {
    /// Whether it can answer the easiest of questions.
    pub fn works(&self) -> bool {
        self.ask("(check-sat)") == Reply::Sat(Vec::new())
    }

    pub fn ask(&self, script: &str) -> Reply {
        let lines = match self.lines(script) {
            Ok(lines) => lines,
            Err(trouble) => return Reply::Trouble(trouble),
        };
        match lines.split_first().map(|(first, rest)| (&**first, rest)) {
            Some(("unsat", [])) => Reply::Unsat,
            Some(("unknown", [])) => Reply::Unknown,
            Some(("sat", rest)) => Reply::Sat(rest.to_vec()),
            _ => Reply::Trouble(format!("z3 printed {:?}", clip(&lines.join("\n"), 200))),
        }
    }

    /// For a script with this many questions. None counts unless each of them gets a clean answer.
    pub fn which_are_unsat(&self, script: &str, questions: usize) -> Vec<bool> {
        let is_answer = |line: &String| ["sat", "unsat", "unknown"].contains(&&**line);
        match self.lines(script) {
            Ok(lines) if lines.len() == questions && lines.iter().all(is_answer) => {
                lines.iter().map(|line| line == "unsat").collect()
            }
            _ => vec![false; questions],
        }
    }

    /// What z3 prints, or why none of it is to be believed.
    fn lines(&self, script: &str) -> Result<Vec<String>, String> {
        let Printed { text: printed, failure } = self.run(script)?;
        // z3 carries on after an error in a script, and may still print `unsat`.
        match printed.lines().find(|line| line.starts_with("(error")) {
            Some(complaint) => Err(format!("z3 rejected the query: {complaint}")),
            None if let Some(failure) = failure => Err(format!("z3 failed ({failure})")),
            None => Ok(printed.lines().map(str::to_owned).collect()),
        }
    }
}
