//! What an expression is worth, as a term, and what must hold for it not to panic.

use std::collections::HashMap;

use itertools::Itertools;

use super::terms::{State, Term, all_of, fits, minus, number, plus};
use super::vocabulary::Vocabulary;
use crate::lab::code::{Action, Comparison, Expr, Integer, Operator, Program, Quantifier, Refusal, Statement, Type};

pub type Result<T> = std::result::Result<T, Refusal>;

/// The most bytes of terms for one proof. Helpers that call each other twice would otherwise double it at will.
const MOST_TEXT: usize = 8 << 20;

/// A helper, and for each list that it is given, the cells and whether the items begin at the first.
type Use = (usize, Vec<(String, bool)>);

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
                // Only a `spends` is ever worked out away from where it was written.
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
                self.require(format!("(< {index} {})", list.list().2));
                list.item(&index)
            }
            Expr::Slice(parts) => {
                let (list, first, past) =
                    (self.term(&parts[0], state)?, self.scalar(&parts[1], state)?, self.scalar(&parts[2], state)?);
                let (cells, from, length) = list.list();
                self.require(format!("(<= {first} {past} {length})"));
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
            Expr::Quantified(..) | Expr::Sum(..) | Expr::Occurrences(_) if self.requirements.is_some() => {
                return self.refuse(
                    "`all`, `any`, `contains`, `sum` and `count` hide a loop, so only an invariant may use them",
                );
            }
            Expr::Quantified(quantifier, ..) => self.quantified(*quantifier, expr, state)?,
            Expr::Sum(_, list) => {
                let list = self.term(list, state)?;
                self.between_totals(&list, None)
            }
            Expr::Occurrences(parts) => {
                let (list, wanted) = (self.term(&parts[0], state)?, self.scalar(&parts[1], state)?);
                self.between_totals(&list, Some(wanted))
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
            state.insert(walk.index, Term::Scalar(variable));
            for (slot, value) in &walk.bindings {
                let value = self.term(value, state)?;
                state.insert(*slot, value);
            }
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

    /// A sum over a list is the difference of two totals that begin at the first cell.
    fn between_totals(&mut self, list: &Term, counted: Option<String>) -> String {
        let (cells, from, length) = list.list();
        let name = self.vocabulary.total(cells, counted.is_some());
        let total = |end: &str| format!("({name} {})", [end].into_iter().chain(counted.as_deref()).join(" "));
        minus(&total(&plus(from, length)), &total(from))
    }

    /// A call of a helper. A predicate with a quantifier in it gets a name, and any other helper is written out.
    pub fn apply(&mut self, callee: usize, arguments: Vec<Term>) -> Result<Term> {
        if self.requirements.is_none()
            && let Some(name) = self.predicate(callee, &arguments)?
        {
            self.quantifiers_met += 1;
            let passed =
                |argument: &Term| argument.parts().into_iter().skip(usize::from(matches!(argument, Term::List { .. })));
            return Ok(Term::Scalar(format!("({name} {})", arguments.iter().flat_map(passed).join(" "))));
        }
        self.unfolded(callee, arguments)
    }

    pub fn unfolded(&mut self, callee: usize, arguments: Vec<Term>) -> Result<Term> {
        let function = &self.program.functions[callee];
        self.returned(&function.body.iter().collect_vec(), function.parameters.iter().copied().zip(arguments).collect())
    }

    /// Each choice of cells gets a predicate of its own, because z3 is poor at axioms about all arrays.
    fn predicate(&mut self, callee: usize, arguments: &[Term]) -> Result<Option<String>> {
        let function = &self.program.functions[callee];
        let lists = arguments.iter().filter(|argument| matches!(argument, Term::List { .. })).map(Term::list);
        let key = (callee, lists.map(|(cells, from, _)| (cells.to_owned(), from == "0")).collect_vec());
        if function.returns != Type::Bool || arguments.is_empty() {
            return Ok(None);
        } else if let Some(name) = self.predicates.get(&key) {
            return Ok(name.clone());
        }
        let mut parameters = Vec::new();
        let general = function.parameters.iter().zip(arguments).map(|(&slot, argument)| {
            let variable = &self.program.variables[slot];
            let name = self.vocabulary.fresh(&variable.name);
            let mut declare = |suffix: &str, sort: &str| {
                parameters.push((format!("{name}{suffix}"), sort.to_owned()));
                format!("{name}{suffix}")
            };
            let Term::List { cells, from, .. } = argument else { return Term::unknown(variable.ty, declare) };
            let length = declare(".len", "Int");
            Term::List {
                cells: cells.clone(),
                length,
                from: if from == "0" { from.clone() } else { declare(".from", "Int") },
            }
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
