//! What a check found, and the sentences that say it.

use itertools::Itertools;

use super::build::{Complaint, MEMORY_LIMIT, Widening};
use super::compare::{self, Flaw};
use super::process::{self, Channel, MIB};
use super::program::{ADDRESS_SPACE, PROCESS_LIMIT};
use super::search::{Circumstance, Clue, Evidence, Extent, Failure, Fault, Finding, Unanswered};
use crate::lab::catalogue::{Subtask, Task};
use crate::lab::format::text::{clip, count};

pub struct Report {
    pub task: Task,
    pub seed: u64,
    /// How often the program was started.
    pub runs: usize,
    pub finding: Finding,
    pub solved: Vec<&'static Subtask>,
}

impl Evidence {
    /// Warnings that do not change the verdict.
    pub fn cautions(&self) -> Vec<String> {
        let mut cautions =
            Vec::from_iter(self.unanswered.iter().map(Unanswered::sentence).chain(self.build_caution.clone()));
        if self.is_sleeper || self.longest_wait > self.time_limit / 2 {
            let time = self.longest_wait.as_secs_f64();
            cautions.push(format!(
                "It waits without computing, for up to {time:.2} s on one input. Take out any sleep or delay: a judge may count that time."
            ));
        }
        if self.left_out > 0 {
            let cause = if self.is_sleeper { "The waiting" } else { "Its slow start" };
            cautions.push(format!("{cause} left no time for {}.", count(self.left_out, "more input")));
        }
        if self.slowest.0 > self.time_limit {
            let time = self.slowest.0.as_secs_f64();
            cautions.push(format!(
                "It took {time:.1} s on this machine, where the statement allows {} s.",
                self.time_limit.as_secs_f64()
            ));
        }
        if self.false_alarms > 0 {
            let inputs = count(self.false_alarms, "input");
            cautions.push(format!("It ran out of time on {inputs}, but that did not repeat."));
        }
        cautions
    }
}

impl Unanswered {
    fn sentence(&self) -> String {
        let Self { count: inputs, naive, shortest } = self;
        let shortest = if shortest.is_empty() { String::new() } else { format!(" The shortest has {shortest}.") };
        format!(
            "On {}, only time and crashes were checked: {naive} cannot keep up, and the problem has no fast.* beside \
             it.{shortest}",
            count(*inputs, "input")
        )
    }
}

impl Failure {
    /// A name for a cause that any problem can have, and so is in no catalogue.
    pub fn general_cause(&self) -> Option<&'static str> {
        match &self.growth {
            Some(growth) if growth.is_linear() => Some("linear, but over the time limit"),
            Some(_) => Some("time grows faster than n"),
            None => self.flaw.map(Flaw::name).or_else(|| self.clue.as_ref()?.lesson()),
        }
    }

    /// The mistake's explanation, or else what happened, and then the remarks.
    pub fn sentences(&self) -> impl Iterator<Item = String> {
        let reason = self.mistake.as_ref().map_or_else(|| self.summary(), |mistake| mistake.explanation.clone());
        [reason].into_iter().chain(self.remarks())
    }

    /// What happened, in a sentence.
    pub fn summary(&self) -> String {
        let sizes = Some(&self.attempt.sizes).filter(|sizes| !sizes.is_empty());
        let sizes = sizes.map(|sizes| format!(" ({sizes})")).unwrap_or_default();
        match (self.fault, &self.growth) {
            (_, Some(growth)) if growth.is_linear() => {
                format!("It is right on small inputs and time grows {}, but it is over the limit.", growth.describe())
            }
            (_, Some(growth)) => format!("It is right on small inputs, but time grows {}.", growth.describe()),
            (Fault::WrongAnswer, _) => self.flaw.map_or_else(|| self.difference(), |flaw| flaw.advice().to_owned()),
            (Fault::Crash(status), _) => format!("It {}.", process::describe_exit(status)),
            (Fault::OutOfMemory, _) => format!("It used more than {} MiB of memory.", MEMORY_LIMIT / MIB),
            (Fault::OutOfStack, _) if self.attempt.is_small() => {
                format!("Its stack overflows on a small input{sizes}: look for a recursion that never ends.")
            }
            (Fault::OutOfStack, _) => {
                format!("Its stack overflows: its nested calls need more than {} MiB of memory.", MEMORY_LIMIT / MIB)
            }
            (Fault::TooManyProcesses, _) => format!("It started more than {PROCESS_LIMIT} processes."),
            (Fault::Flood(Channel::Output), _) => "It printed far more than any answer needs.".to_owned(),
            (Fault::Flood(Channel::Errors), _) => "It flooded standard error.".to_owned(),
            (Fault::Flood(Channel::Files), _) => "It wrote far more to a file than any answer needs.".to_owned(),
            (Fault::OutOfTime, _) if self.attempt.is_small() => {
                format!(
                    "It hangs on a small input{sizes}: look for a loop that is endless or runs over values, or for a search that branches."
                )
            }
            (Fault::OutOfTime, _) => {
                format!("It is quick on shorter inputs, but runs out of time on this one{sizes}.")
            }
            (Fault::Idle, _) => "It hangs without computing: it is asleep, or waiting for something.".to_owned(),
        }
    }

    fn difference(&self) -> String {
        if let Some(objection) = &self.attempt.objection {
            return format!(
                "The problem's checker rejects its output{}{objection}",
                if objection.is_empty() { "." } else { ": " }
            );
        }
        let (expected, actual) = (self.attempt.expected.as_deref().unwrap_or_default(), &*self.attempt.run.output);
        let position = compare::first_difference(expected, actual).unwrap_or_default();
        match [expected, actual].map(|output| compare::tokens(output).nth(position).map(|token| clip(token, 24))) {
            [Some(expected), Some(actual)] => format!("It prints {actual} where {expected} is expected."),
            [Some(_), None] if position == 0 => "It prints nothing on this input.".to_owned(),
            [Some(_), None] => format!("It stops after {} of the answer.", count(position, "item")),
            [None, _] => format!("It prints more than the answer's {}.", count(position, "item")),
        }
    }

    /// What is known of the input, in a few words.
    pub fn standing(&self) -> String {
        match self.extent {
            Extent::AsFound => "the first that took too long".to_owned(),
            Extent::Shrunk => "shrunk".to_owned(),
            Extent::ShortestAllowed => "the limits allow none shorter".to_owned(),
            Extent::ShortestPattern(1) => "the one shorter order pattern passed".to_owned(),
            Extent::ShortestPattern(patterns) => format!("no shorter input among all {patterns} order patterns tried"),
            Extent::StartsAtThisSize => {
                format!("narrowed to {}: without its last element, it passes", self.attempt.sizes)
            }
        }
    }

    /// The last lines of the standard error of a program that crashed.
    pub fn last_words(&self) -> Vec<&str> {
        let lines = self.attempt.run.errors.lines().filter(|line| !line.trim().is_empty());
        // Java and C# put the error first, and then the calls that led to it.
        let is_call = |line: &&str| line.starts_with(char::is_whitespace) && line.trim_start().starts_with("at ");
        let error = lines.clone().position(|line| is_call(&line)).map(|first_call| first_call.saturating_sub(1));
        match (self.fault, error) {
            (Fault::Crash(_), Some(error)) => {
                let is_library =
                    |line: &&str| ["at java.", "at System.", "node:"].iter().any(|mark| line.contains(mark));
                let calls = lines.clone().skip(error + 1).take_while(is_call).filter(|line| !is_library(line));
                lines.skip(error).take(1).chain(calls).take(4).collect()
            }
            (Fault::Crash(_), None) => lines.tail(4).collect(),
            _ => Vec::new(),
        }
    }

    /// What else is known of the cause, a sentence or two at a time.
    pub fn remarks(&self) -> impl Iterator<Item = String> {
        let circumstances = self.circumstances.iter().map(Circumstance::sentence);
        self.clue.as_ref().map(Clue::sentence).into_iter().chain(circumstances).chain(self.flakiness())
    }

    fn flakiness(&self) -> Option<String> {
        let (repeated, reruns) = self.repeats?;
        Some(format!(
            "The failure does not always repeat: it came back in {repeated} of {reruns} reruns. \
             Something other than the input decides what it does."
        ))
    }
}

impl Clue {
    fn sentence(&self) -> String {
        match self {
            Self::Check { complaint, from_n } => {
                complaint.describe(&from_n.map(|n| format!(" as early as n = {n}")).unwrap_or_default())
            }
            Self::NarrowTypes(widenings) => {
                let advice = |Widening { narrow, room, wide }: &Widening| {
                    format!("`{narrow}` {room} here, which is too few for this input, and `{wide}` will do.")
                };
                match &widenings[..] {
                    [one] => advice(one),
                    several => {
                        let swaps = several
                            .iter()
                            .map(|it| format!("`{}` for `{}`, which {} here", it.wide, it.narrow, it.room));
                        format!("It is right on this input with wider types: {}.", swaps.format("; "))
                    }
                }
            }
            Self::Edge { number, bits } => format!(
                "{number} does not fit in {bits} bits. With {} in its place, the program is right.",
                number - number.signum()
            ),
            Self::Wrapped { number, bits } => {
                format!("{number} does not fit in {bits} bits, and the program prints what is left of it there.")
            }
            Self::NoMemory => {
                format!("It asked for more memory than it may have. The limit is {} MiB.", MEMORY_LIMIT / MIB)
            }
            Self::Reserves => format!(
                "It asks for more than {} GiB of memory, and the limit is {} MiB. Look at the sizes of its arrays.",
                ADDRESS_SPACE >> 30,
                MEMORY_LIMIT / MIB
            ),
            Self::DeepCalls => "Its calls nest deeper than its stack, or its language, allows.".to_owned(),
        }
    }

    fn lesson(&self) -> Option<&'static str> {
        const NARROW: &str = "a type is too narrow";
        match self {
            Self::NarrowTypes(_) | Self::Edge { .. } | Self::Wrapped { .. } => Some(NARROW),
            Self::Check { complaint, .. } => complaint.is_about_overflow().then_some(NARROW),
            Self::NoMemory | Self::Reserves | Self::DeepCalls => None,
        }
    }
}

impl Complaint {
    /// `when` may say on which inputs.
    pub fn describe(&self, when: &str) -> String {
        let place = self.line.map(|line| format!(" on line {line}")).unwrap_or_default();
        format!("With run-time checks on, it stops{place}{when}: {}.", clip(&self.reason, 160))
    }
}

impl Circumstance {
    fn sentence(&self) -> String {
        match self {
            Self::UsesCrt => "The unit `crt` draws on a screen: it adds control codes, and breaks lines at column 80, even inside numbers. Take it out of `uses`.".to_owned(),
            Self::SmallStack if cfg!(windows) => "On Windows, this kind of program has a smaller stack than on a judge.".to_owned(),
            Self::SmallStack => "Here its stack is smaller than on a judge, because the system caps it: see `ulimit -Hs`.".to_owned(),
            Self::MistakesNotTried(reason) => format!("It could not be compared with the known mistakes: {}", clip(&reason.lines().take(2).join(" "), 240)),
            Self::DoubtfulAnswer(sentence) => sentence.clone(),
            Self::FailsAtOnce(naive) => format!("This is the very first input. If that output is right, look at what the problem's own {naive} prints."),
            Self::MissingFile(name) => format!("It ran in a copy of your folder, which had no room for {}.", clip(name, 60)),
        }
    }
}

impl Flaw {
    fn name(self) -> &'static str {
        match self {
            Self::Prompts => "prompts in the output",
            Self::Punctuation => "punctuation in the output",
            Self::Fractions => "fractions in the output",
            Self::RunTogether => "no spaces in the output",
            Self::BrokenLines => "broken lines in the output",
            Self::ZeroByte | Self::HiddenCharacters => "hidden characters in the output",
            Self::Empty => "no output",
        }
    }

    fn advice(self) -> &'static str {
        match self {
            Self::Prompts => "It mixes prompts or labels into its output. A judge wants the answer alone.",
            Self::Punctuation => "It prints the right values with punctuation. Put only spaces between them.",
            Self::Fractions => "It prints the right values as fractions. Use whole numbers throughout.",
            Self::RunTogether => "It prints the right values run together. Put spaces between them.",
            Self::BrokenLines => "It prints the right characters, but breaks lines inside numbers or words.",
            Self::ZeroByte => r"It prints a zero byte, shown here as \0. A screen hides it, but a judge does not.",
            Self::HiddenCharacters => "It prints control characters. A screen hides them, but a judge does not.",
            Self::Empty => "It printed nothing. If it writes to a file, check its name, and close it.",
        }
    }
}
