//! Functions and comprehensions. A function is translated where it is called, so one that is never called is never read.

use std::collections::BTreeMap;
use std::rc::Rc;

use itertools::Itertools;

use super::sequences::{Nature, Sequence};
use super::state::{Id, Scope};
use super::syntax::{Comprehension, Generator, Keyword, Line, Node, Parameters};
use super::values::{Shared, Value};
use super::{Result, Translator, refuse};

const RESULT: &str = "its result";
const DEEPEST_CALLS: usize = 32;

pub type Keywords = Vec<(String, Value)>;

pub struct Function {
    pub parameters: Parameters,
    pub defaults: BTreeMap<String, Value>,
    pub body: Vec<Line>,
    pub locals: Vec<String>,
    pub globals: Vec<String>,
    pub parent: Id,
}

impl Translator<'_> {
    /// The frame whose variables a function that is made here can see.
    pub(super) fn enclosing(&self) -> Id {
        let scope = &self.scopes[self.frame];
        scope.parent.filter(|_| scope.is_class).unwrap_or(self.frame)
    }

    pub(super) fn inside<T>(&mut self, frame: Id, work: impl FnOnce(&mut Self) -> T) -> T {
        let (outside, line) = (std::mem::replace(&mut self.frame, frame), self.code.line.get());
        let result = work(self);
        self.frame = outside;
        self.code.line.set(line);
        result
    }

    pub(super) fn function(
        &mut self,
        parameters: &Parameters,
        body: Vec<Line>,
        names: [&[String]; 2],
    ) -> Result<Value> {
        let positional = parameters.posonlyargs.iter().chain(&parameters.args).collect_vec();
        let with_defaults = positional[positional.len() - parameters.defaults.len()..].iter().copied();
        let by_keyword = parameters.kwonlyargs.iter().zip(parameters.kw_defaults.iter().map(Option::as_ref));
        let mut defaults = BTreeMap::new();
        for (parameter, default) in with_defaults.zip(parameters.defaults.iter().map(Some)).chain(by_keyword) {
            defaults.extend(default.map(|it| self.evaluate(it)).transpose()?.map(|it| (parameter.arg.clone(), it)));
        }
        let locals = names[0].iter().cloned().chain(parameters.all().map(|it| it.arg.clone())).unique().collect();
        let (parameters, globals, parent) = (parameters.clone(), names[1].to_vec(), self.enclosing());
        Ok(Value::Function(Shared(Rc::new(Function { parameters, defaults, body, locals, globals, parent }))))
    }

    /// The values of a call's arguments, or of the parts of a tuple or a list.
    pub(super) fn spread(&mut self, nodes: &[Node]) -> Result<Vec<Value>> {
        let mut values = Vec::new();
        for node in nodes {
            let Node::Starred { value } = node else {
                values.push(self.evaluate(node)?);
                continue;
            };
            let value = self.evaluate(value)?;
            let copy = self.copy(&value)?;
            let items = self.items_now(&Value::List(copy))?;
            values.extend(self.few(&items)?.unwrap_or(vec![Value::Spread(items)]));
        }
        Ok(values)
    }

    pub(super) fn call_as_written(&mut self, callee: &Node, arguments: &[Node], named: &[Keyword]) -> Result<Value> {
        // Python takes the items of a lone `*items` only after it has worked out the keywords.
        let is_inert = |keyword: &Keyword| keyword.value.is_inert();
        if matches!(arguments, [Node::Starred { .. }]) && !named.iter().all(is_inert) {
            return refuse("a keyword that has to be worked out, after `*`,");
        }
        let (callee, arguments, mut keywords) = (self.evaluate(callee)?, self.spread(arguments)?, Vec::new());
        for Keyword { arg, value } in named {
            let Some(name) = arg else { return refuse("`**` in a call") };
            keywords.push((name.clone(), self.evaluate(value)?));
        }
        self.call(&callee, arguments, keywords)
    }

    pub(super) fn call(&mut self, callee: &Value, arguments: Vec<Value>, keywords: Keywords) -> Result<Value> {
        let is_print = *callee == Value::Library("builtins.print".to_owned());
        if !is_print && arguments.iter().any(|argument| matches!(argument, Value::Spread(_))) {
            return refuse("`*` on a long list, anywhere but in `print`,");
        }
        match callee {
            Value::Function(function) => self.run(function, arguments, keywords),
            Value::Bound(pair) => self.call(&pair[0], [vec![pair[1].clone()], arguments].concat(), keywords),
            Value::Library(name) => self.call_library(name, arguments, keywords),
            Value::Method(receiver, name) if keywords.is_empty() => self.call_method(receiver, name, &arguments),
            Value::Class(class) => self.instantiate(*class, arguments, keywords),
            _ => refuse(format!("this call of {}", callee.description())),
        }
    }

    pub(super) fn in_prelude(&mut self, name: &str, arguments: Vec<Value>) -> Result<Value> {
        self.call(&self.get(self.prelude, name)?, arguments, Vec::new())
    }

    fn run(&mut self, function: &Shared<Function>, arguments: Vec<Value>, keywords: Keywords) -> Result<Value> {
        let Function { body, locals, globals, parent, .. } = &**function;
        let is_shown = self.scopes[*parent].is_shown;
        if self.calls.len() > DEEPEST_CALLS || (is_shown && self.calls.iter().any(|(running, _)| running == function)) {
            return refuse("a function that calls itself");
        }
        let Some(given) = function.matched(arguments, keywords) else {
            return refuse("a call whose arguments do not suit the function");
        };
        let scope = Scope {
            parent: Some(*parent),
            locals: locals.clone(),
            globals: globals.clone(),
            is_shown,
            is_class: false,
        };
        let frame = self.new_frame(scope);
        given.into_iter().for_each(|(name, value)| self.set(frame, &name, value));
        self.labelled(|this, end| {
            this.calls.push((function.clone(), end));
            let ends = this.inside(frame, |this| this.block(body).and_then(|()| this.give_back(Value::none())));
            this.calls.pop();
            ends
        })?;
        // A result that cannot be used is no trouble, unless it is.
        match self.binding(frame, RESULT).map(|binding| &binding.value) {
            Some(unusable @ Value::Unusable(Some(_))) => Ok(unusable.clone()),
            _ => self.get(frame, RESULT),
        }
    }

    pub(super) fn give_back(&mut self, result: Value) -> Result<()> {
        self.set(self.frame, RESULT, result);
        self.jump(self.calls.last().expect("Python allows `return` only in a function").1)
    }

    /// Its items, as an iterator fetches them. As in Python, what it walks over is worked out at once.
    pub(super) fn comprehension(&mut self, Comprehension { elt, generators }: &Comprehension) -> Result<Sequence> {
        let [Generator { target, iter, ifs, is_async: 0 }] = &generators[..] else {
            return refuse("a comprehension with more than one `for`");
        };
        let (source, parent) = (self.evaluate(iter)?, self.enclosing());
        let is_shown = self.scopes[parent].is_shown;
        let (target, tests, element) = (target.clone(), ifs.clone(), elt.clone());
        let nature = if tests.is_empty() { Nature::Lazy } else { Nature::Filtered };
        Ok(self.take_items(&source)?.map(nature, move |this, _, item| {
            // Python has one frame for all the items, so a function that is made here may not look into this one later.
            let frame =
                this.new_frame(Scope { parent: Some(parent), locals: target.names(), is_shown, ..Scope::default() });
            this.inside(frame, |this| {
                this.assign(&target, item)?;
                for test in &tests {
                    let (passes, [next, _]) = (this.test(test)?, *this.loops.last().expect("only a loop takes these"));
                    let skip = |this: &mut Translator| {
                        this.state.frames.remove(&frame);
                        this.jump(next)
                    };
                    this.branch(passes, &|_| Ok(()), &skip)?;
                }
                let item = this.evaluate(&element)?;
                this.state.frames.remove(&frame);
                match item {
                    item if item.is_plain() || matches!(item, Value::List(_)) => Ok(item),
                    item => refuse(format!("{} as an item of a comprehension", item.description())),
                }
            })
        }))
    }
}

impl Function {
    /// The value of each parameter, unless the arguments do not suit.
    fn matched(&self, mut arguments: Vec<Value>, keywords: Keywords) -> Option<BTreeMap<String, Value>> {
        let Parameters { posonlyargs, args, vararg, kwonlyargs, kwarg, .. } = &self.parameters;
        let extra = arguments.split_off(arguments.len().min(posonlyargs.len() + args.len()));
        let mut given = BTreeMap::from_iter(posonlyargs.iter().chain(args).map(|it| it.arg.clone()).zip(arguments));
        match vararg {
            Some(rest) => _ = given.insert(rest.arg.clone(), Value::Tuple(extra)),
            None => extra.is_empty().then_some(())?,
        }
        given.extend(kwarg.iter().map(|rest| (rest.arg.clone(), Value::Opaque("`**` in a function's parameters"))));
        for (name, value) in keywords {
            let is_a_parameter = args.iter().chain(kwonlyargs).any(|parameter| parameter.arg == name);
            // In a class, Python renames a parameter that begins like this.
            (is_a_parameter && !name.starts_with("__") && given.insert(name, value).is_none()).then_some(())?;
        }
        let all = self.parameters.all().map(|parameter| &parameter.arg);
        all.map(|name| Some((name.clone(), given.get(name).or(self.defaults.get(name))?.clone()))).collect()
    }
}
