//! Everything that must hold for a function to be right and linear on every input, under a few names.

use itertools::Itertools;

use super::cost::Allowance;
use super::formulas::{Formulas, Result};
use super::input::Input;
use super::lemmas::{self, Lemma};
use super::paths::Follower;
use super::query::{Background, Claim, Question};
use super::sharing::refuse_sharing;
use super::vocabulary::Purpose;
use crate::engine::code::{Function, Integer, Program, Type};
use crate::engine::format::{Format, Scale};

#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub format: &'a Format,
    /// Which of its limits the proof is for.
    pub scale: Scale,
    /// `spec.rs` alone.
    pub specification: &'a Program,
    pub lemmas: &'a [Lemma],
    /// The specification, with the function's file added.
    pub program: &'a Program,
    pub function: &'a Function,
}

/// Claims that share a name. It holds if they all do.
pub struct Obligation {
    pub name: &'static str,
    pub about: &'static str,
    pub(super) claims: Vec<Claim>,
}

pub struct Proof<'a> {
    pub obligations: Vec<Obligation>,
    pub(crate) input: Input<'a>,
    pub(crate) background: Background,
}

const OBLIGATIONS: [(&str, &str); 9] = [
    ("start", "the invariant holds after the first turn"),
    ("survey", "the first pass keeps its invariant, and hands over to the second"),
    ("adjust", "the inner loop's invariant holds at each of its turns"),
    ("step", "each further turn keeps the invariant"),
    ("cost", "every loop ends, and the turns are O(n) in all"),
    ("conclusion", "the returned value meets the statement"),
    ("unique", "the statement allows no other answer"),
    ("safety", "nothing overflows, goes out of bounds or panics"),
    ("consistent", "the assumptions do not contradict each other"),
];

impl<'a> Proof<'a> {
    pub fn of(subject: &Subject<'a>) -> Result<Self> {
        let &Subject { format, program, function, .. } = subject;
        let mut formulas = Formulas::new(program);
        formulas.line = function.line;
        let statement = subject.specified("statement");
        subject.check_signature(&program.functions[statement], &formulas)?;
        refuse_sharing(program, function)?;
        let input = Input::of(subject, &mut formulas);

        let (mut claims, mut lemmas) = (Vec::new(), Vec::new());
        for &Lemma { name, .. } in subject.lemmas {
            lemmas.push((
                name,
                lemmas::prove(name, subject.specified(name), &input.arguments, &mut formulas, &mut claims)?,
            ));
        }
        if lemmas.iter().any(|(_, lemma)| lemma.contains("(times ")) {
            formulas.vocabulary.hide_products();
        }

        // A statement that allowed two answers would be too weak to be worth proving.
        let mut follower = Follower::new(&mut formulas, subject, &input.arguments);
        let answers = ["answer", "other"].map(|name| follower.formulas.vocabulary.unknown(name, function.returns));
        let mut both_right = Vec::new();
        for answer in &answers {
            let is_right =
                follower.formulas.apply(statement, [&input.arguments[..], std::slice::from_ref(answer)].concat())?;
            both_right.extend([answer.has_type(function.returns), is_right.scalar().to_owned()]);
            both_right.extend(follower.sign_of(answer));
        }
        claims.push(Claim::without_code("unique", both_right, Question::Follows(answers[0].equals(&answers[1]))));

        follower.follow()?;
        let Follower { claims: about_the_code, endings, .. } = follower;
        claims.extend(about_the_code);
        claims.push(Claim::without_code(
            "consistent",
            vec![format!("(<= n {})", format.shortest() + 2)],
            Question::Possible,
        ));
        claims.push(Claim::without_code(
            "consistent",
            vec![format!("(or false {})", endings.join(" "))],
            Question::NotAbsurd,
        ));

        let names = subject.lemmas.iter().map(|lemma| (lemma.name, lemma.about)).chain(OBLIGATIONS);
        let obligations = names.map(|(name, about)| Obligation {
            name,
            about,
            claims: claims.extract_if(.., |claim| claim.obligation == name).collect(),
        });
        let obligations = obligations.filter(|obligation| !obligation.claims.is_empty()).collect();
        assert!(claims.is_empty(), "every claim belongs to an obligation");
        let background = Background { vocabulary: formulas.vocabulary, limits: input.limits(), lemmas };
        Ok(Self { obligations, input, background })
    }

    /// What z3 is asked for one obligation.
    pub fn scripts(&self, obligation: &Obligation) -> impl Iterator<Item = String> {
        obligation.claims.iter().map(|claim| self.script(claim))
    }

    pub(super) fn script(&self, claim: &Claim) -> String {
        let purpose = if let Question::Possible = claim.question { Purpose::Example } else { Purpose::Proof };
        self.background.script(claim, purpose, &[], "")
    }
}

impl Subject<'_> {
    pub fn greatest_n(&self) -> usize {
        *self.format.lengths(self.scale).end()
    }

    pub fn allowance(&self) -> Allowance {
        Allowance::up_to(self.greatest_n())
    }

    /// The index of one of the specification's own functions, whatever the other file calls its own.
    pub(super) fn specified(&self, name: &str) -> usize {
        let index = self.specification.functions.iter().position(|function| function.name == name);
        index.unwrap_or_else(|| panic!("spec.rs has no function `{name}`"))
    }

    /// The statement takes the function's arguments and then its result. Python's is unbounded.
    fn check_signature(&self, statement: &Function, formulas: &Formulas) -> Result<()> {
        let variables =
            |function: &Function| function.parameters.iter().map(|&slot| &self.program.variables[slot]).collect_vec();
        let mut wanted = variables(statement);
        let answer = wanted.pop().expect("a statement is about an answer").ty;
        let found = variables(self.function);
        if [answer, answer.map(|_| Integer::Unbounded)].contains(&self.function.returns)
            && found.iter().map(|each| each.ty).eq(wanted.iter().map(|each| each.ty))
        {
            return Ok(());
        }
        let parameters = wanted.iter().map(|each| format!("{}: {}", each.name, each.ty)).join(", ");
        let returns = if let Type::List(item) = answer { format!("Vec<{item}>") } else { answer.to_string() };
        formulas.refuse(format!("for this problem it must be `fn {}({parameters}) -> {returns}`", self.function.name))
    }
}
