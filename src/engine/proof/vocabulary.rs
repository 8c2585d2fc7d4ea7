//! The names that terms use. A definition never rules out an input, and a script has only those that it mentions.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;

use super::terms::{CELLS, Term};
use crate::engine::code::Type;

/// The same definition is best put to z3 in two different ways.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// As an axiom that z3 applies only to the terms that it meets. It can then prove much, but seldom say `sat`.
    Proof,
    /// In full.
    Example,
}

struct Definition {
    name: String,
    for_proof: String,
    for_example: String,
}

pub struct Vocabulary {
    /// Each mentions only earlier ones.
    definitions: Vec<Definition>,
    /// The name of each total, by what it adds up.
    totals: HashMap<String, String>,
    names_made: usize,
}

/// Multiplication under a name. z3 loses its way when `*` meets quantifiers, but copes with a named function.
const TIMES: &str = "(declare-fun times (Int Int) Int)\n";
const MULTIPLIES: &str = "(assert (forall ((x Int) (y Int)) (! (= (times x y) (* x y)) :pattern ((times x y)))))";
const COMMUTES: &str = "(assert (forall ((x Int) (y Int)) (! (= (times x y) (times y x)) :pattern ((times x y)))))";

const ARITHMETIC: [(&str, &str, &str); 5] = [
    ("least", "(x Int) (y Int)", "(ite (< x y) x y)"),
    ("greatest", "(x Int) (y Int)", "(ite (> x y) x y)"),
    // Rust rounds towards zero, and SMT-LIB does so only when x is not negative.
    ("quotient", "(x Int) (y Int)", "(ite (>= x 0) (div x y) (- (div (- x) y)))"),
    ("remainder", "(x Int) (y Int)", "(ite (>= x 0) (mod x y) (- (mod (- x) y)))"),
    ("wrap", "(x Int) (low Int) (high Int)", "(ite (<= low x high) x (+ low (mod (- x low) (+ 1 (- high low)))))"),
];

impl Vocabulary {
    pub fn new() -> Self {
        let mut vocabulary = Self { definitions: Vec::new(), totals: HashMap::new(), names_made: 0 };
        vocabulary.add(
            "times",
            [TIMES, MULTIPLIES].concat(),
            "(define-fun times ((x Int) (y Int)) Int (* x y))".to_owned(),
        );
        for (name, parameters, body) in ARITHMETIC {
            vocabulary.add_alike(name, format!("(define-fun {name} ({parameters}) Int {body})"));
        }
        vocabulary.add(
            "tried",
            "(declare-fun tried (Int) Bool)\n(assert (forall ((x Int)) (! (tried x) :pattern ((tried x)))))".to_owned(),
            "(define-fun tried ((x Int)) Bool true)".to_owned(),
        );
        vocabulary
    }

    /// Leaves z3 knowing of products only what the lemmas say. Knowing less can only make a goal harder to prove.
    pub fn hide_products(&mut self) {
        self.definitions[0].for_proof = [TIMES, COMMUTES].concat();
    }

    /// The name of `(total end)`, the sum of the cells below `end`.
    ///
    /// The patterns have z3 take one step from a cell, or between two totals, that it has already met. Left to
    /// itself, it unfolds the total at i into one at i − 1, then at i − 2, and so on until its time is up.
    pub fn total_of_cells(&mut self, cells: &str) -> String {
        if let Some(name) = self.totals.get(cells) {
            return name.clone();
        }
        let (name, cell) = (self.fresh("total"), format!("(select {cells} i)"));
        let [before, after, end] = ["i", "(+ i 1)", "end"].map(|end| format!("({name} {end})"));
        let for_proof = format!(
            "(declare-fun {name} (Int) Int)\n\
             (assert (forall ((end Int)) (! (=> (= end 0) (= {end} 0)) :pattern ({end}))))\n\
             (assert (forall ((i Int) (end Int))\n  \
               (! (=> (<= 0 i) (= {after} (+ {before} {cell}))) :pattern ({cell} {end}))))\n\
             (assert (forall ((i Int) (end Int))\n  \
               (! (=> (and (<= 0 i) (< i end (+ i 2))) (= {end} (+ {before} {cell}))) :pattern ({before} {end}))))"
        );
        self.add(&name, for_proof, total_in_full(&name, "((end Int))", "", &format!("(select {cells} at)")));
        self.totals.insert(cells.to_owned(), name.clone());
        name
    }

    /// The name of `(total end …)`, the sum of `term` for each `at` below `end`. The parameters come with their sorts.
    ///
    /// z3 may take the last term off a total once. What remains has a second name, under which it stays folded
    /// unless it has one term or none.
    pub fn total_of_terms(&mut self, parameters: &[(&str, &str)], term: &str) -> String {
        // The same sum, written in two places, differs only in the names of its parameters.
        let renamed = |piece: &str| {
            let word = piece.trim_end_matches(BETWEEN_WORDS);
            let place = parameters.iter().position(|&(name, _)| name == word);
            place.map_or_else(|| piece.to_owned(), |place| format!("x{place}{}", &piece[word.len()..]))
        };
        let term: String = term.split_inclusive(BETWEEN_WORDS).map(renamed).collect();
        let list = |spell: fn(usize, &str) -> String| -> String {
            parameters.iter().enumerate().map(|(place, (_, sort))| spell(place, sort)).collect()
        };
        let (sorts, passed) = (list(|_, sort| format!(" {sort}")), list(|place, _| format!(" x{place}")));
        let variables = format!("((end Int){})", list(|place, sort| format!(" (x{place} {sort})")));
        let key = format!("{variables} {term}");
        if let Some(name) = self.totals.get(&key) {
            return name.clone();
        }
        let name = self.fresh("total");
        let (whole, folded) = (format!("({name} end{passed})"), format!("({name}.folded end{passed})"));
        let unfolded = format!("(ite (<= end 0) 0 (let ((at (- end 1))) (+ ({name}.folded at{passed}) {term})))");
        let first = format!("(ite (<= end 0) 0 (let ((at 0)) {term}))");
        let for_proof = format!(
            "(declare-fun {name} (Int{sorts}) Int)\n\
             (declare-fun {name}.folded (Int{sorts}) Int)\n\
             (assert (forall {variables} (! (=> (<= end 1) (= {folded} {first})) :pattern ({folded}))))\n\
             (assert (forall {variables} (! (= {whole} {folded}\n  {unfolded})\n  :pattern ({whole}))))"
        );
        self.add(&name, for_proof, total_in_full(&name, &variables, &passed, &term));
        self.totals.insert(key, name.clone());
        name
    }

    /// The name of the cells that hold `item` at each `index`. Cells that are only copied keep their name.
    pub fn table(&mut self, index: &str, item: &str) -> String {
        if let Some(["", "select", cells, at, ""]) = words(item).collect_array()
            && at == index
        {
            return cells.to_owned();
        }
        let name = self.fresh("table");
        let cell = format!("(select {name} {index})");
        let for_proof = format!(
            "(declare-const {name} {CELLS})\n(assert (forall (({index} Int)) (! (= {cell} {item}) :pattern ({cell}))))"
        );
        self.add(&name, for_proof, format!("(define-fun {name} () {CELLS} (lambda (({index} Int)) {item}))"));
        name
    }

    fn add(&mut self, name: &str, for_proof: String, for_example: String) {
        self.definitions.push(Definition { name: name.to_owned(), for_proof, for_example });
    }

    fn add_alike(&mut self, name: &str, text: String) {
        self.add(name, text.clone(), text);
    }

    /// A name like this one that is not yet taken.
    ///
    /// Every name with a dot is made here, and its number alone sets it apart, whatever the program calls its things.
    /// SMT-LIB's own names, and those that we write out, have no dot.
    pub fn fresh(&mut self, name: &str) -> String {
        self.names_made += 1;
        let is_plain = name.starts_with(|first: char| !first.is_ascii_digit())
            && name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_');
        format!("{}.{}", if is_plain { name } else { "held" }, self.names_made)
    }

    /// Any value of this type, or indeed outside it.
    pub fn unknown(&mut self, name: &str, ty: Type) -> Term {
        let name = self.fresh(name);
        Term::unknown(ty, |suffix, sort| {
            let part = format!("{name}{suffix}");
            self.add_alike(&part, format!("(declare-const {part} {sort})"));
            part
        })
    }

    /// The same value under a name, so that later terms stay short.
    pub fn abbreviate(&mut self, name: &str, ty: Type, value: &Term) -> Term {
        if matches!(value, Term::List { from, .. } if from != "0") {
            return value.clone();
        }
        let (name, mut parts) = (self.fresh(name), value.parts().into_iter());
        Term::unknown(ty, |suffix, sort| match parts.next().expect("the value has this type") {
            short if !short.contains(' ') => short,
            long => {
                let part = format!("{name}{suffix}");
                let in_full = format!("(define-fun {part} () {sort} {long})");
                // z3 must see a list's own name, to find `(select name i)` among the terms that it has met.
                let named =
                    (sort == CELLS).then(|| format!("(declare-const {part} {sort})\n(assert (= {part} {long}))"));
                self.add(&part, named.unwrap_or_else(|| in_full.clone()), in_full);
                part
            }
        })
    }

    /// Names a predicate. z3 then sees that two uses say the same, without looking inside either.
    pub fn predicate(&mut self, name: &str, parameters: &[(String, String)], body: &str) -> String {
        let name = self.fresh(name);
        let list = |spell: fn(&(String, String)) -> String| parameters.iter().map(spell).collect::<Vec<_>>().join(" ");
        let (sorts, variables) = (list(|(_, sort)| sort.clone()), list(|(name, sort)| format!("({name} {sort})")));
        let applied = format!("({name} {})", list(|(name, _)| name.clone()));
        let for_proof = format!(
            "(declare-fun {name} ({sorts}) Bool)\n\
             (assert (forall ({variables}) (! (= {applied}\n  {body})\n  :pattern ({applied}))))"
        );
        self.add(&name, for_proof, format!("(define-fun {name} ({variables}) Bool\n  {body})"));
        name
    }

    /// The definitions that `text` needs.
    pub fn needed_by(&self, text: &str, purpose: Purpose) -> String {
        let mut mentioned: HashSet<&str> = words(text).collect();
        let mut needed = Vec::new();
        for definition in self.definitions.iter().rev() {
            if mentioned.contains(&*definition.name) {
                let text = if purpose == Purpose::Proof { &definition.for_proof } else { &definition.for_example };
                mentioned.extend(words(text));
                needed.extend(["\n", text]);
            }
        }
        needed.into_iter().rev().collect()
    }
}

/// The sum of `term` for each `at` below `end`. A short one is written out, since z3 seldom finds an example in which
/// a quantifier meets a recursion.
///
/// The lambda hides the `ite`s from z3 4.8, which would spend seconds on their combinations where sums are nested.
fn total_in_full(name: &str, variables: &str, passed: &str, term: &str) -> String {
    const SHORT: usize = 4;
    let terms: String = (0..SHORT).map(|at| format!(" (let ((at {at})) (ite (< at end) {term} 0))")).collect();
    format!(
        "(define-fun-rec {name}.long {variables} Int\n  \
           (ite (<= end 0) 0 (let ((at (- end 1))) (+ ({name}.long at{passed}) {term}))))\n\
         (define-fun {name} {variables} Int\n  \
           (select (lambda ((end Int)) (ite (<= end {SHORT}) (+{terms}) ({name}.long end{passed}))) end))"
    )
}

const BETWEEN_WORDS: [char; 4] = [' ', '\n', '(', ')'];

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(BETWEEN_WORDS)
}
