//! Prints a function in C++, where every integer is a `Number`, every list a `List`, and `None` is `NONE`.
//!
//! The program round it has to define those, and `Dictionary`.

use std::collections::BTreeSet;

use anyhow::{Result, bail};
use itertools::Itertools;

use super::tree::*;
use super::types::{Integer, Type};

/// The function, under the name `solve`, after those that it calls. It must never panic, or count beyond an `i64`.
pub fn in_cpp(program: &Program, function: &Function) -> Result<String> {
    definition(program, function, "solve", &mut BTreeSet::new())
}

fn definition(program: &Program, function: &Function, name: &str, defined: &mut BTreeSet<usize>) -> Result<String> {
    let mut printer = Printer { program, used: BTreeSet::new(), callees: BTreeSet::new() };
    let (body, mut helpers) = (printer.block(&function.body, 1)?, String::new());
    for &callee in &printer.callees {
        if defined.insert(callee) {
            helpers += &(definition(program, &program.functions[callee], &printer.helper(callee), defined)? + "\n");
        }
    }
    let locals = printer.used.clone().into_iter().filter(|slot| !function.parameters.contains(slot));
    let mut declared = |slot: Slot| format!("{} {}", type_name(program.variables[slot].ty), printer.name(slot));
    let locals: String = locals.map(|slot| format!("    {}{{}};\n", declared(slot))).collect();
    let parameters = function.parameters.iter().map(|&slot| declared(slot)).join(", ");
    Ok(format!("{helpers}{} {name}({parameters}) {{\n{locals}{body}}}\n", type_name(function.returns)))
}

fn type_name(ty: Type) -> &'static str {
    match ty {
        Type::List(_) => "List",
        Type::Dictionary(..) => "Dictionary",
        Type::Bool | Type::Integer(_) | Type::Optional(_) => "Number",
    }
}

struct Printer<'a> {
    program: &'a Program,
    used: BTreeSet<Slot>,
    callees: BTreeSet<usize>,
}

impl Printer<'_> {
    /// The slot's number keeps it apart from shadowed variables and from the words of C++.
    fn name(&mut self, slot: Slot) -> String {
        self.used.insert(slot);
        let name = &self.program.variables[slot].name;
        format!("{}_{slot}", if name.is_empty() { "held" } else { name })
    }

    fn helper(&self, callee: usize) -> String {
        format!("{}_helper", self.program.functions[callee].name)
    }

    fn block(&mut self, statements: &[Statement], depth: usize) -> Result<String> {
        let (margin, mut text) = ("    ".repeat(depth), String::new());
        for Statement { action, .. } in statements {
            let line = match action {
                Action::Invariant(_) | Action::Assert(..) => continue,
                Action::Assign(slot, value) => format!("{} = {};", self.name(*slot), self.value(value)?),
                Action::Fill { list, item, length } => {
                    format!("{} = List({}, Number({}));", self.name(*list), self.value(length)?, self.value(item)?)
                }
                Action::Store { list, index, item } => {
                    format!("{}[{}] = {};", self.name(*list), self.value(index)?, self.value(item)?)
                }
                Action::Push(list, item) => format!("{}.push_back({});", self.name(*list), self.value(item)?),
                Action::Pop(list, end) => {
                    format!(
                        "if (!{0}.empty()) {0}.pop_{1}();",
                        self.name(*list),
                        if *end == End::Back { "back" } else { "front" }
                    )
                }
                Action::Extend(list, more) => {
                    format!("for (Number item : {}) {}.push_back(item);", self.value(more)?, self.name(*list))
                }
                Action::Reorder(list, order) => {
                    let (algorithm, comparison) = match order {
                        Order::Sorted => ("sort", ""),
                        Order::Reversed => ("reverse", ""),
                        Order::LastIntoHeap => ("push_heap", ", std::greater<Number>()"),
                        Order::LeastOutOfHeap => ("pop_heap", ", std::greater<Number>()"),
                    };
                    format!("if (!{0}.empty()) std::{algorithm}({0}.begin(), {0}.end(){comparison});", self.name(*list))
                }
                Action::Empty(dictionary) => format!("{}.clear();", self.name(*dictionary)),
                Action::Insert { dictionary, key, value } => {
                    format!(
                        "{}.insert_or_assign({}, {});",
                        self.name(*dictionary),
                        self.value(key)?,
                        self.value(value)?
                    )
                }
                Action::If(condition, yes, no) => {
                    let (condition, yes) = (self.value(condition)?, self.block(yes, depth + 1)?);
                    match self.block(no, depth + 1)? {
                        no if no.is_empty() => format!("if ({condition}) {{\n{yes}{margin}}}"),
                        no => format!("if ({condition}) {{\n{yes}{margin}}} else {{\n{no}{margin}}}"),
                    }
                }
                Action::Loop(repeated) => {
                    format!(
                        "{}\n{}{margin}}}",
                        self.head(&repeated.head, &margin)?,
                        self.block(&repeated.body, depth + 1)?
                    )
                }
                Action::Tabulate { .. } | Action::Block(..) | Action::Leave(_) => {
                    bail!("`collect` and `continue` are not printed as C++")
                }
                Action::Break => "break;".to_owned(),
                Action::Return(value) => format!("return {};", self.value(value)?),
            };
            text += &format!("{margin}{line}\n");
        }
        Ok(text)
    }

    fn head(&mut self, head: &Head, margin: &str) -> Result<String> {
        let walk = match head {
            Head::While(condition) => return Ok(format!("while ({}) {{", self.value(condition)?)),
            Head::For(walk) => walk,
        };
        let (index, from, to) = (self.name(walk.index), self.value(&walk.from)?, self.value(&walk.to)?);
        let mut text = match walk.backwards {
            false => format!("for (Number end = ({index} = {from}, {to}); {index} < end; ++{index}) {{"),
            true => format!("for (Number end = ({index} = {to}, {from}); {index}-- > end;) {{"),
        };
        for (slot, value) in &walk.bindings {
            text += &format!("\n{margin}    {} = {};", self.name(*slot), self.value(value)?);
        }
        Ok(text)
    }

    fn infix(&mut self, sign: &str, [left, right]: &[Expr; 2]) -> Result<String> {
        Ok(format!("({} {sign} {})", self.value(left)?, self.value(right)?))
    }

    fn value(&mut self, expr: &Expr) -> Result<String> {
        Ok(match expr {
            Expr::Number(number) => number.to_string(),
            Expr::Bool(truth) => truth.to_string(),
            Expr::Variable(slot) => self.name(*slot),
            Expr::Arithmetic(operator, _, operands) => match operator {
                Operator::Add => self.infix("+", operands)?,
                Operator::Subtract => self.infix("-", operands)?,
                Operator::Multiply => self.infix("* 1LL *", operands)?,
                Operator::Divide => self.infix("/", operands)?,
                Operator::Remainder => self.infix("%", operands)?,
                Operator::Min => {
                    format!("std::min<Number>({}, {})", self.value(&operands[0])?, self.value(&operands[1])?)
                }
                Operator::Max => {
                    format!("std::max<Number>({}, {})", self.value(&operands[0])?, self.value(&operands[1])?)
                }
            },
            Expr::Compare(comparison, _, operands) => self.infix(comparison.symbol(), operands)?,
            Expr::Wrap(Integer::I32, value) => format!("Number(int({}))", self.value(value)?),
            Expr::Wrap(Integer::I64 | Integer::U64 | Integer::Usize, value)
            | Expr::Optional(Some(value))
            | Expr::Unwrap(value) => self.value(value)?,
            Expr::Not(value) => format!("!{}", self.value(value)?),
            Expr::And(both) => self.infix("&&", both)?,
            Expr::Or(both) => self.infix("||", both)?,
            Expr::If(parts) => {
                format!("({} ? {} : {})", self.value(&parts[0])?, self.value(&parts[1])?, self.value(&parts[2])?)
            }
            Expr::Let(slot, parts) => {
                format!("({} = {}, {})", self.name(*slot), self.value(&parts[0])?, self.value(&parts[1])?)
            }
            Expr::Optional(None) => "NONE".to_owned(),
            Expr::IsSome(slot, optional) => format!("(({} = {}) != NONE)", self.name(*slot), self.value(optional)?),
            Expr::Length(list) => format!("Number({}.size())", self.value(list)?),
            Expr::Item(parts) => format!("{}[{}]", self.value(&parts[0])?, self.value(&parts[1])?),
            Expr::Lookup(dictionary, key) => {
                format!("({0}.count({1}) ? {0}.at({1}) : NONE)", self.name(*dictionary), self.value(key)?)
            }
            Expr::Slice(parts) if let [Expr::Variable(list), from, to] = &**parts => {
                format!(
                    "List({0}.begin() + {1}, {0}.begin() + {2})",
                    self.name(*list),
                    self.value(from)?,
                    self.value(to)?
                )
            }
            Expr::Call(callee, arguments) => {
                self.callees.insert(*callee);
                let arguments: Vec<String> = arguments.iter().map(|argument| self.value(argument)).try_collect()?;
                format!("{}({})", self.helper(*callee), arguments.join(", "))
            }
            _ => bail!("a hidden loop, or a cast to a narrow unsigned type, cannot be printed in C++"),
        })
    }
}
