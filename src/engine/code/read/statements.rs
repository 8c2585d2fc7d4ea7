//! Blocks, and the statements in them.

use syn::parse::ParseStream;

use super::assertions::arguments;
use super::expressions::{operator, ungrouped};
use super::inference::Unknown;
use super::items::{name_of, spelling};
use super::loops::is_endless;
use super::refusals::refusal;
use super::{Reader, Result, Typed, line_of, outside, refuse};
use crate::engine::code::tree::{Action, End, Expr, Slot, Statement};
use crate::engine::code::types::Type;

impl Reader<'_> {
    /// With `is_last`, the block's value is what the function returns.
    pub(super) fn block(&mut self, block: &syn::Block, is_last: bool) -> Vec<Statement> {
        let statements = self.scoped(|reader| reader.statements(&block.stmts, is_last));
        if is_last && !always_returns(&statements) {
            let end = block.brace_token.span.close();
            self.refusals.push(refusal(&end, "the function can end here without giving its value"));
        }
        statements
    }

    pub(super) fn statements(&mut self, texts: &[syn::Stmt], is_last: bool) -> Vec<Statement> {
        let mut statements: Vec<Statement> = Vec::new();
        for (place, text) in (1..).zip(texts) {
            let gives_value = is_last && place == texts.len();
            let read = self.statement(line_of(text), |reader| match text {
                syn::Stmt::Local(local) => reader.declaration(local).inspect_err(|_| reader.refuse_names(&local.pat)),
                syn::Stmt::Macro(call) => reader.assertion(&call.mac).map(|action| reader.act(action)),
                syn::Stmt::Expr(expr, semicolon) => reader.effect(expr, gives_value && semicolon.is_none()),
                syn::Stmt::Item(item) => {
                    name_of(item).into_iter().for_each(|name| reader.declare_refused(name.to_string()));
                    outside(item)
                }
            });
            for Statement { line, action } in read {
                match (statements.last_mut().map(|last| &mut last.action), action) {
                    (Some(Action::Invariant(first)), Action::Invariant(more)) => {
                        first.facts.extend(more.facts);
                        first.spends = more.spends.or(first.spends.take());
                    }
                    (_, action) => statements.push(Statement { line, action }),
                }
            }
        }
        statements
    }

    /// What follows `else` or `=>`.
    pub(super) fn branch(&mut self, text: &syn::Expr, gives_value: bool) -> Vec<Statement> {
        match text {
            syn::Expr::Block(syn::ExprBlock { label: None, block, .. }) => self.block(block, gives_value),
            syn::Expr::Tuple(nothing) if nothing.elems.is_empty() && !gives_value => Vec::new(),
            _ => self.statement(line_of(text), |reader| reader.effect(text, gives_value)),
        }
    }

    fn effect(&mut self, expr: &syn::Expr, gives_value: bool) -> Result<()> {
        self.refuse_unusable(expr)?;
        match expr {
            syn::Expr::If(choice) => {
                let (condition, yes) = self.scoped_once(|reader| {
                    (reader.condition(&choice.cond), reader.block(&choice.then_branch, gives_value))
                });
                let no = choice.else_branch.as_ref().map_or_else(Vec::new, |(_, no)| self.branch(no, gives_value));
                self.act(Action::If(condition, yes, no));
            }
            syn::Expr::Match(choice) => self.match_statement(choice, gives_value)?,
            syn::Expr::ForLoop(repeated) => self.for_loop(repeated),
            syn::Expr::While(syn::ExprWhile { label, cond, body, .. }) => {
                self.while_loop(label.as_ref(), Some(cond), body)
            }
            syn::Expr::Loop(syn::ExprLoop { label, body, .. }) => self.while_loop(label.as_ref(), None, body),
            syn::Expr::Break(syn::ExprBreak { label: None, expr: None, .. }) if !self.open_loops.is_empty() => {
                self.act(Action::Break);
            }
            syn::Expr::Continue(text @ syn::ExprContinue { label: None, .. }) => self.leave_the_turn(text)?,
            syn::Expr::Return(syn::ExprReturn { expr: Some(value), .. }) => self.returning(value)?,
            _ if gives_value => self.returning(expr)?,
            syn::Expr::Macro(call) => self.assertion(&call.mac).map(|action| self.act(action))?,
            syn::Expr::Assign(assignment) => self.assignment(&assignment.left, &assignment.right)?,
            syn::Expr::Binary(update) if let Some((operator, true)) = operator(update.op) => {
                if let syn::Expr::Unary(syn::ExprUnary { op: syn::UnOp::Deref(_), expr: place, .. }) = &*update.left {
                    return self.update_entry(place, update);
                }
                let value = self.arithmetic(operator, &update.left, &update.right)?;
                self.put(&update.left, value)?;
            }
            syn::Expr::MethodCall(call)
                if self.is_exercise
                    && let Some(actions) = self.library_change(call)? =>
            {
                actions.into_iter().for_each(|action| self.act(action));
            }
            syn::Expr::MethodCall(call) => self.change(call).map(|action| self.act(action))?,
            _ => return outside(expr),
        }
        Ok(())
    }

    fn returning(&mut self, value: &syn::Expr) -> Result<()> {
        let wanted = self.types.known(self.functions[self.current].returns);
        let (returned, ty) = self.new_value(value)?;
        self.expect(value, ty, wanted)?;
        self.act(Action::Return(returned));
        Ok(())
    }

    fn declaration(&mut self, local: &syn::Local) -> Result<()> {
        let Some(syn::LocalInit { expr: value, diverge: None, .. }) = &local.init else { return outside(local) };
        let (pattern, written) = match &local.pat {
            syn::Pat::Type(annotated) => (&*annotated.pat, Some(&*annotated.ty)),
            pattern => (pattern, None),
        };
        let parts: Vec<(&syn::Pat, Option<&syn::Type>, &syn::Expr)> = match (pattern, written, &**value) {
            (syn::Pat::Tuple(names), None, syn::Expr::Tuple(values)) if names.elems.len() == values.elems.len() => {
                names.elems.iter().zip(&values.elems).map(|(name, value)| (name, None, value)).collect()
            }
            (syn::Pat::Tuple(names), Some(syn::Type::Tuple(types)), syn::Expr::Tuple(values))
                if [types.elems.len(), values.elems.len()] == [names.elems.len(); 2] =>
            {
                itertools::izip!(&names.elems, types.elems.iter().map(Some), &values.elems).collect()
            }
            _ => vec![(pattern, written, value)],
        };

        // Every value is read before any name is declared, since a name may shadow one that a value uses.
        let mut values = Vec::new();
        for &(_, written, text) in &parts {
            let first_new = self.next_slot();
            let (value, ty) = self.new_value(text)?;
            if let Some(written) = written {
                let written = self.written_type(written)?;
                self.expect(text, ty, written)?;
            }
            values.push(match value {
                Expr::Variable(collection) if ty.is_collection() && collection >= first_new => collection,
                value => {
                    self.refuse_alias(text, &value)?;
                    let slot = self.unnamed(ty);
                    self.act(Action::Assign(slot, value));
                    slot
                }
            });
        }
        for ((pattern, ..), slot) in parts.into_iter().zip(values) {
            self.name(slot, pattern)?;
        }
        Ok(())
    }

    pub(super) fn refuse_alias(&self, text: &syn::Expr, value: &Expr) -> Result<()> {
        match value {
            Expr::Variable(slot) if self.local(*slot).is_owned => {
                refuse(text, "a collection that the function made may not be given a second name")
            }
            Expr::Slice(parts) => self.refuse_alias(text, &parts[0]),
            _ => Ok(()),
        }
    }

    /// Reads what may follow `let x =` or `return`: any expression, a new collection, or an item popped from a list.
    fn new_value(&mut self, text: &syn::Expr) -> Result<Typed> {
        self.refuse_unusable(text)?;
        if let syn::Expr::MethodCall(unwrap) = text
            && let syn::Expr::MethodCall(pop) = &*unwrap.receiver
            && pop.method.to_string().starts_with("pop")
            && let Action::Pop(list, end) = self.change(pop)?
        {
            let (item, ty) = self.item_at_end((Expr::Variable(list), self.local(list).ty), end);
            let popped = self.unnamed(ty);
            self.act(Action::Assign(popped, item));
            self.act(Action::Pop(list, end));
            return self.method_of_optional(unwrap, (Expr::Variable(popped), ty));
        }
        let (item, length, items) = match text {
            _ if self.is_exercise
                && let Some(list) = self.library_list(text)? =>
            {
                return Ok(list);
            }
            syn::Expr::Call(call) => match (&*spelling(&call.func), &call.args.iter().collect::<Vec<_>>()[..]) {
                ("Vec::new" | "VecDeque::new", []) => (None, None, Vec::new()),
                ("Vec::with_capacity" | "VecDeque::with_capacity", &[room]) => (None, Some(room.clone()), Vec::new()),
                (name, _) if name.starts_with("HashMap::") => return self.new_dictionary(call),
                _ => return self.expression(text),
            },
            syn::Expr::MethodCall(call) if call.method == "collect" && call.args.is_empty() => {
                return self.collected(call);
            }
            syn::Expr::Macro(call) if call.mac.path.is_ident("vec") => {
                let repeated =
                    |input: ParseStream| Ok((input.parse()?, input.parse::<syn::Token![;]>()?, input.parse()?));
                match call.mac.parse_body_with(repeated) {
                    Ok((item, _, length)) => (Some(item), Some(length), Vec::new()),
                    Err(_) => (None, None, arguments(&call.mac)?),
                }
            }
            _ => return self.expression(text),
        };
        let (integer, usize) = (self.types.unknown(), self.usize());
        let list = self.owned(Type::List(integer));
        let filler = item.as_ref().map_or(Ok(Expr::Number(0)), |item| self.of_type(item, Type::Integer(integer)))?;
        if let Some(length) = length {
            // Reserving room costs what filling it does, so it is read as filling the list and then emptying it.
            let length = self.of_type(&length, usize)?;
            self.act(Action::Fill { list, item: filler, length });
        }
        if item.is_none() {
            self.act(Action::Fill { list, item: Expr::Number(0), length: Expr::Number(0) });
        }
        for item in &items {
            let item = self.of_type(item, Type::Integer(integer))?;
            self.act(Action::Push(list, item));
        }
        Ok((Expr::Variable(list), Type::List(integer)))
    }

    fn assignment(&mut self, target: &syn::Expr, value: &syn::Expr) -> Result<()> {
        let (syn::Expr::Tuple(targets), syn::Expr::Tuple(values)) = (target, value) else {
            let value = self.expression(value)?;
            return self.put(target, value);
        };
        if targets.elems.len() != values.elems.len() {
            return outside(target);
        }
        let mut held = Vec::new();
        for value in &values.elems {
            let (value, ty) = self.expression(value)?;
            let slot = self.unnamed(ty);
            self.act(Action::Assign(slot, value));
            held.push((Expr::Variable(slot), ty));
        }
        targets.elems.iter().zip(held).try_for_each(|(target, value)| self.put(target, value))
    }

    fn put(&mut self, target: &syn::Expr, (value, ty): Typed) -> Result<()> {
        self.refuse_unusable(target)?;
        if let syn::Expr::Index(place) = target {
            let ((list, integer), usize) = (self.own_list(&place.expr)?, self.usize());
            self.expect(target, ty, Type::Integer(integer))?;
            let index = self.of_type(&place.index, usize)?;
            self.act(Action::Store { list, index, item: value });
            return Ok(());
        }
        let slot = self.mutable(target)?;
        self.expect(target, ty, self.local(slot).ty)?;
        if ty.is_collection() {
            return refuse(target, "a collection may be changed item by item, but not replaced");
        }
        self.act(Action::Assign(slot, value));
        Ok(())
    }

    fn change(&mut self, call: &syn::ExprMethodCall) -> Result<Action> {
        let arguments: Vec<&syn::Expr> = call.args.iter().collect();
        Ok(match (&*call.method.to_string(), &arguments[..]) {
            ("push" | "push_back", [item]) => {
                let (list, integer) = self.own_list(&call.receiver)?;
                Action::Push(list, self.of_type(item, Type::Integer(integer))?)
            }
            ("pop" | "pop_back", []) => Action::Pop(self.own_list(&call.receiver)?.0, End::Back),
            ("pop_front", []) => Action::Pop(self.own_list(&call.receiver)?.0, End::Front),
            ("insert", [key, value]) => self.insert(&call.receiver, key, value)?,
            _ => return outside(call),
        })
    }

    pub(super) fn mutable(&self, target: &syn::Expr) -> Result<Slot> {
        let syn::Expr::Path(path) = ungrouped(target) else { return outside(target) };
        match path.path.get_ident().and_then(|name| self.variable(name)) {
            Some(slot) if self.local(slot).is_mutable => Ok(slot),
            _ => refuse(target, format_args!("`{}` is changed, but was not declared with `let mut`", spelling(path))),
        }
    }

    pub(super) fn own_list(&self, target: &syn::Expr) -> Result<(Slot, Unknown)> {
        let slot = self.mutable(target)?;
        match self.local(slot).ty {
            Type::List(integer) if self.local(slot).is_owned => Ok((slot, integer)),
            _ => refuse(target, "only a list that the function made can be changed in this way"),
        }
    }
}

fn always_returns(statements: &[Statement]) -> bool {
    match statements.last().map(|last| &last.action) {
        Some(Action::Return(_)) => true,
        Some(Action::If(_, yes, no)) => always_returns(yes) && always_returns(no),
        Some(Action::Loop(repeated)) => is_endless(repeated),
        _ => false,
    }
}
