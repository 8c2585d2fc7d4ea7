//! What an expression is worth, as a term, and what must hold for it not to panic.

use std::collections::HashMap;

use itertools::Itertools;

use super::terms::{State, Term, all_of, fits, is_index, minus, number, plus};
use super::vocabulary::{Vocabulary, words};
use crate::engine::code::{
    Action, Comparison, Expr, Integer, Operator, Program, Quantifier, Refusal, Statement, Type, Walk,
};

pub type Result<T> = std::result::Result<T, Refusal>;

/// The most bytes of terms for one proof. Helpers that call each other twice would otherwise double it at will.
const MOST_TEXT: usize = 8 << 20;

/// A helper, and what is left of its arguments without their numbers: the arrays, and which lists begin at 0.
type Use = (usize, Vec<String>);

pub struct Formulas<'a> {
    pub program: &'a Program,
    pub vocabulary: Vocabulary,
    /// For refusals.
    pub line: usize,
    /// Whether a product is written `*`, which suits a claim that has no quantifiers, or `times`.
    pub spells_out_products: bool,
    /// `None` in an invariant or a statement, which never runs, and so may loop and cannot panic.
    requirements: Option<Vec<String>>,
    /// The conditions under which the current part of the expression is worked out at all.
    guards: Vec<String>,
    /// The name of each helper that has been met, if it has one.
    predicates: HashMap<Use, Option<String>>,
    quantifiers_met: usize,
    text_made: usize,
}

impl<'a> Formulas<'a> {
    pub fn new(program: &'a Program) -> Self {
        Self {
            program,
            vocabulary: Vocabulary::new(),
            line: 1,
            spells_out_products: false,
            requirements: None,
            guards: Vec::new(),
            predicates: HashMap::new(),
            quantifiers_met: 0,
            text_made: 0,
        }
    }

    pub fn refuse<T>(&self, reason: impl Into<String>) -> Result<T> {
        Err(Refusal { line: self.line, reason: reason.into() })
    }

    /// The value of code that really runs, and the requirements for it not to panic.
    pub fn of_code(&mut self, expr: &Expr, state: &mut State) -> Result<(Term, Vec<String>)> {
        self.requirements = Some(Vec::new());
        let term = self.term(expr, state);
        Ok((term?, self.requirements.take().unwrap_or_default()))
    }

    pub fn scalar(&mut self, expr: &Expr, state: &mut State) -> Result<String> {
        Ok(self.term(expr, state)?.scalar().to_owned())
    }

    fn require(&mut self, fact: String) {
        if let Some(requirements) = &mut self.requirements {
            let guarded = if self.guards.is_empty() { fact } else { format!("(=> {} {fact})", all_of(&self.guards)) };
            self.text_made += guarded.len();
            requirements.push(guarded);
        }
    }

    fn provided<T>(&mut self, guard: String, work: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.guards.push(guard);
        let result = work(self);
        self.guards.pop();
        result
    }

    fn term(&mut self, expr: &Expr, state: &mut State) -> Result<Term> {
        let term = self.unmeasured(expr, state)?;
        self.measured(term)
    }

    fn measured(&mut self, term: Term) -> Result<Term> {
        self.text_made += term.parts().iter().map(|part| part.len() + 8).sum::<usize>();
        if self.text_made > MOST_TEXT { self.refuse("the formulas for this code grow too long") } else { Ok(term) }
    }

    fn unmeasured(&mut self, expr: &Expr, state: &mut State) -> Result<Term> {
        Ok(Term::Scalar(match expr {
            Expr::Number(value) => number(*value),
            Expr::Bool(truth) => truth.to_string(),
            Expr::Variable(slot) => match state.get(slot) {
                Some(term) => return Ok(term.clone()),
                // In a tree that was read from Rust, only a `spends` is ever worked out away from its variables.
                None => return self.refuse("what an inner loop spends must also exist at the outer loop's invariant"),
            },
            Expr::Arithmetic(operator, integer, operands) => self.arithmetic(*operator, *integer, operands, state)?,
            Expr::Compare(comparison, _, operands) => {
                let (left, right) = (self.term(&operands[0], state)?, self.term(&operands[1], state)?);
                match comparison {
                    Comparison::Equal => left.equals(&right),
                    Comparison::Unequal => format!("(not {})", left.equals(&right)),
                    order => format!("({} {} {})", order.symbol(), left.scalar(), right.scalar()),
                }
            }
            Expr::Wrap(target, value) => {
                format!("(wrap {} {} {})", self.scalar(value, state)?, number(target.min()), target.max())
            }
            Expr::Not(value) => format!("(not {})", self.scalar(value, state)?),
            Expr::And(both) => {
                let left = self.scalar(&both[0], state)?;
                format!("(and {left} {})", self.provided(left.clone(), |this| this.scalar(&both[1], state))?)
            }
            Expr::Or(both) => {
                let left = self.scalar(&both[0], state)?;
                format!("(or {left} {})", self.provided(format!("(not {left})"), |this| this.scalar(&both[1], state))?)
            }
            Expr::If(parts) => {
                let condition = self.scalar(&parts[0], state)?;
                let yes = self.provided(condition.clone(), |this| this.term(&parts[1], state))?;
                let no = self.provided(format!("(not {condition})"), |this| this.term(&parts[2], state))?;
                return Ok(yes.or_else(&condition, &no));
            }
            Expr::Let(slot, parts) => {
                let bound = self.term(&parts[0], state)?;
                state.insert(*slot, bound);
                return self.term(&parts[1], state);
            }
            Expr::Optional(value) => {
                let is_some = value.is_some().to_string();
                let value = value.as_ref().map_or(Ok("0".to_owned()), |value| self.scalar(value, state))?;
                return Ok(Term::Optional { is_some, value });
            }
            Expr::IsSome(slot, optional) => {
                let optional = self.term(optional, state)?;
                state.insert(*slot, Term::Scalar(optional.optional().1.to_owned()));
                optional.optional().0.to_owned()
            }
            Expr::Unwrap(optional) => {
                let optional = self.term(optional, state)?;
                self.require(optional.optional().0.to_owned());
                optional.optional().1.to_owned()
            }
            Expr::Length(list) => self.term(list, state)?.list().2.to_owned(),
            Expr::Item(parts) => {
                let (list, index) = (self.term(&parts[0], state)?, self.scalar(&parts[1], state)?);
                self.require(is_index(&index, list.list().2));
                list.item(&index)
            }
            Expr::Slice(parts) => {
                let (list, first, past) =
                    (self.term(&parts[0], state)?, self.scalar(&parts[1], state)?, self.scalar(&parts[2], state)?);
                let (cells, from, length) = list.list();
                self.require(format!("(<= 0 {first} {past} {length})"));
                return Ok(Term::List {
                    cells: cells.to_owned(),
                    from: plus(from, &first),
                    length: minus(&past, &first),
                });
            }
            Expr::Call(callee, arguments) => {
                let arguments: Vec<Term> = arguments.iter().map(|argument| self.term(argument, state)).try_collect()?;
                return self.apply(*callee, arguments);
            }
            Expr::Lookup(dictionary, key) => {
                let key = self.scalar(key, state)?;
                return Ok(self.term(&Expr::Variable(*dictionary), state)?.entry(&key));
            }
            Expr::Quantified(..) | Expr::Sum(..) | Expr::Total(..) | Expr::EveryEntry(..)
                if self.requirements.is_some() =>
            {
                return self.refuse(
                    "`all`, `any`, `contains`, `sum` and `count` hide a loop, so only an invariant may use them",
                );
            }
            Expr::Quantified(quantifier, ..) => self.quantified(*quantifier, expr, state)?,
            Expr::Sum(_, list) => {
                let list = self.term(list, state)?;
                let (cells, from, length) = list.list();
                let total = self.vocabulary.total_of_cells(cells);
                minus(&format!("({total} {})", plus(from, length)), &format!("({total} {from})"))
            }
            Expr::Total(_, walk, term) => self.total(walk, term, state)?,
            Expr::EveryEntry(dictionary, [key, value], test) => {
                self.quantifiers_met += 1;
                let dictionary = self.term(&Expr::Variable(*dictionary), state)?;
                let variable = self.vocabulary.fresh(&self.program.variables[*key].name);
                state.insert(*value, Term::Scalar(dictionary.entry(&variable).optional().1.to_owned()));
                state.insert(*key, Term::Scalar(variable.clone()));
                let test = self.scalar(test, state)?;
                dictionary.for_every_entry(&variable, |_| test)
            }
        }))
    }

    fn arithmetic(
        &mut self,
        operator: Operator,
        integer: Integer,
        operands: &[Expr; 2],
        state: &mut State,
    ) -> Result<String> {
        let (left, right) = (self.scalar(&operands[0], state)?, self.scalar(&operands[1], state)?);
        let is_linear = operands.iter().any(|operand| matches!(operand, Expr::Number(_)));
        let applied = |function| format!("({function} {left} {right})");
        let function = match operator {
            Operator::Min => return Ok(applied("least")),
            Operator::Max => return Ok(applied("greatest")),
            Operator::Add => "+",
            Operator::Subtract => "-",
            Operator::Multiply if is_linear || self.spells_out_products => "*",
            Operator::Multiply => "times",
            Operator::Divide => "quotient",
            Operator::Remainder => "remainder",
        };
        let divides = matches!(operator, Operator::Divide | Operator::Remainder);
        if divides {
            self.require(format!("(distinct {right} 0)"));
        }
        if integer != Integer::Unbounded {
            // Rust refuses the remainder whenever it would refuse the quotient.
            self.require(fits(integer, &applied(if divides { "quotient" } else { function })));
        }
        Ok(applied(function))
    }

    fn stand_at(&mut self, walk: &Walk, index: String, state: &mut State) -> Result<()> {
        state.insert(walk.index, Term::Scalar(index));
        for (slot, value) in &walk.bindings {
            let value = self.term(value, state)?;
            state.insert(*slot, value);
        }
        Ok(())
    }

    /// Nested `all`s become one `forall`, so that z3 can try all their variables on one term that it has met.
    fn quantified(&mut self, quantifier: Quantifier, mut expr: &Expr, state: &mut State) -> Result<String> {
        self.quantifiers_met += 1;
        let (mut variables, mut ranges) = (Vec::new(), Vec::new());
        while let Expr::Quantified(inner, walk, test) = expr
            && *inner == quantifier
        {
            let (from, to) = (self.scalar(&walk.from, state)?, self.scalar(&walk.to, state)?);
            let variable = self.vocabulary.fresh(&self.program.variables[walk.index].name);
            ranges.push(format!("(<= {from} {variable}) (< {variable} {to})"));
            variables.push(variable.clone());
            self.stand_at(walk, variable, state)?;
            expr = test;
        }
        let (ranges, test) = (ranges.join(" "), self.scalar(expr, state)?);
        let body = |ranges: &str| match quantifier {
            Quantifier::All => format!("(=> (and {ranges}) {test})"),
            Quantifier::Any => format!("(and {ranges} {test})"),
        };
        // In "for every removal there is a pick", no term has the removal in it, and z3 would not know which to try.
        // So it is told to try each index that is read, and each that another such quantifier has come up with.
        let body = match (&variables[..], expr) {
            ([lone], Expr::Quantified(..)) => {
                let lists = state.values().filter(|term| matches!(term, Term::List { .. }));
                let patterns =
                    lists.map(|list| format!(" :pattern ((select {} {lone}))", list.list().0)).unique().join("");
                format!("(! {} :pattern ((tried {lone})){patterns})", body(&format!("{ranges} (tried {lone})")))
            }
            _ => body(&ranges),
        };
        let variables = variables.iter().map(|variable| format!("({variable} Int)")).join(" ");
        Ok(format!("({} ({variables}) {body})", if quantifier == Quantifier::All { "forall" } else { "exists" }))
    }

    /// A sum over a range is the difference of two totals that begin at 0. Whatever else the term mentions is an
    /// argument of those, so that a lemma and an invariant can speak of the same function.
    fn total(&mut self, walk: &Walk, term: &Expr, state: &mut State) -> Result<String> {
        let (from, to) = (self.scalar(&walk.from, state)?, self.scalar(&walk.to, state)?);
        let mut captured = Vec::new();
        let general = state.iter().map(|(&slot, value)| {
            let value = value.generalised(self.program.variables[slot].ty, |_, sort, part| {
                captured.push((self.vocabulary.fresh("captured"), sort.to_owned(), part.to_owned()));
                captured[captured.len() - 1].0.clone()
            });
            (slot, value)
        });
        let mut general: State = general.collect();
        self.text_made += 8 * general.len();
        self.stand_at(walk, "at".to_owned(), &mut general)?;
        let term = self.scalar(term, &mut general)?;

        let used = words(&term).unique().filter_map(|word| captured.iter().find(|(name, ..)| name == word));
        let (parameters, arguments): (Vec<_>, String) =
            used.map(|(name, sort, part)| ((&**name, &**sort), format!(" {part}"))).unzip();
        let name = self.vocabulary.total_of_terms(&parameters, &term);
        let below = |end: &str| format!("({name} {end}{arguments})");
        Ok(if from == "0" {
            below(&to)
        } else {
            format!("(ite (<= {from} {to}) (- {} {}) 0)", below(&to), below(&from))
        })
    }

    /// A call of a helper. A predicate with a quantifier in it gets a name, and any other helper is written out.
    pub fn apply(&mut self, callee: usize, arguments: Vec<Term>) -> Result<Term> {
        let function = &self.program.functions[callee];
        let mut passed = Vec::new();
        let arrays = function.parameters.iter().zip(&arguments).flat_map(|(&slot, argument)| {
            let blank = |_: &str, _: &str, part: &str| {
                passed.push(part.to_owned());
                String::new()
            };
            argument.generalised(self.program.variables[slot].ty, blank).parts()
        });
        let key = (callee, arrays.collect());
        if self.requirements.is_none()
            && function.returns == Type::Bool
            && !passed.is_empty()
            && let Some(name) = self.predicate(key, &arguments)?
        {
            self.quantifiers_met += 1;
            return Ok(Term::Scalar(format!("({name} {})", passed.join(" "))));
        }
        self.unfolded(callee, arguments)
    }

    pub fn unfolded(&mut self, callee: usize, arguments: Vec<Term>) -> Result<Term> {
        let function = &self.program.functions[callee];
        self.returned(&function.body.iter().collect_vec(), function.parameters.iter().copied().zip(arguments).collect())
    }

    /// Each choice of cells gets a predicate of its own, because z3 is poor at axioms about all arrays.
    fn predicate(&mut self, key @ (callee, _): Use, arguments: &[Term]) -> Result<Option<String>> {
        if let Some(name) = self.predicates.get(&key) {
            return Ok(name.clone());
        }
        let (function, mut parameters) = (&self.program.functions[callee], Vec::new());
        let general = function.parameters.iter().zip(arguments).map(|(&slot, argument)| {
            let variable = &self.program.variables[slot];
            let name = self.vocabulary.fresh(&variable.name);
            argument.generalised(variable.ty, |suffix, sort, _| {
                parameters.push((format!("{name}{suffix}"), sort.to_owned()));
                format!("{name}{suffix}")
            })
        });
        let (general, met_before) = (general.collect(), self.quantifiers_met);
        let body = self.unfolded(callee, general)?;
        let name = (self.quantifiers_met > met_before)
            .then(|| self.vocabulary.predicate(&function.name, &parameters, body.scalar()));
        self.predicates.insert(key, name.clone());
        Ok(name)
    }

    /// The value that a helper returns if these statements are still to run.
    fn returned(&mut self, statements: &[&Statement], mut state: State) -> Result<Term> {
        for (index, statement) in statements.iter().enumerate() {
            match &statement.action {
                Action::Assign(slot, value) => {
                    let value = self.term(value, &mut state)?;
                    state.insert(*slot, value);
                }
                Action::Return(value) => return self.term(value, &mut state),
                Action::If(condition, yes, no) => {
                    let condition = self.scalar(condition, &mut state)?;
                    let [yes, no] =
                        [(condition.clone(), yes), (format!("(not {condition})"), no)].map(|(guard, branch)| {
                            let rest = branch.iter().chain(statements[index + 1..].iter().copied()).collect_vec();
                            self.text_made += 8 * (rest.len() + state.len());
                            self.provided(guard, |this| this.returned(&rest, state.clone()))
                        });
                    return self.measured(yes?.or_else(&condition, &no?));
                }
                _ => break,
            }
        }
        self.refuse("a helper that is called here may have only `let`, `if` and `return`: no loop, list or assertion")
    }
}
