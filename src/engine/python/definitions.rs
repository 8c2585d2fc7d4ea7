//! Imports, `def` and `class`. Templates are full of these, and most are never used, but each must be known not to fail.

use super::builder::{Known, TRUE};
use super::calls::Keywords;
use super::scalars::float;
use super::state::{Binding, Id, Scope};
use super::syntax::{Alias, Definition, Line, Node, Stmt};
use super::values::Value;
use super::{Result, Translator, refuse};

/// A decorator that wraps a function without calling it.
const WRAPPERS: [&str; 5] =
    ["builtins.staticmethod", "builtins.classmethod", "builtins.property", "functools.cache", "functools.lru_cache"];

/// The `class` statement fails if one of these is a function.
const READ_BY_CLASS: [&str; 4] = ["__slots__", "__qualname__", "__classcell__", "__classdictcell__"];

impl Translator<'_> {
    pub(super) fn has(&self, module: &str, name: &str) -> bool {
        self.syntax.modules.get(module).is_some_and(|module| module.names.iter().any(|known| known == name))
    }

    pub(super) fn in_module(&self, module: &str, name: &str) -> Result<Value> {
        Ok(match (module, name) {
            ("math", "inf") => float(f64::INFINITY),
            ("sys", "maxsize") => Value::int(Known(i64::MAX.into())),
            _ if self.has(module, name) || !self.scopes[self.frame].is_shown => {
                Value::Library(format!("{module}.{name}"))
            }
            _ => return refuse(format!("`{name}` of the module `{module}`")),
        })
    }

    /// `import names`, or `from module import names`.
    pub(super) fn import(&mut self, module: Option<&str>, names: &[Alias]) -> Result<()> {
        for Alias { name, asname } in names {
            let name = if name == "os.path" && asname.is_none() { "os" } else { name };
            let source = module.unwrap_or(name);
            let known = self.syntax.modules.get(source);
            if known.is_none() && self.scopes[self.frame].is_shown {
                return refuse(format!("the module `{source}`"));
            }
            match (module, known) {
                (None, _) => self.bind(asname.as_deref().unwrap_or(name), Value::Library(name.to_owned()))?,
                (_, Some(known)) if name == "*" => {
                    for name in &known.exported {
                        self.bind(name, self.in_module(source, name).unwrap_or(Value::Opaque("this name")))?;
                    }
                }
                _ => self.bind(asname.as_deref().unwrap_or(name), self.in_module(source, name)?)?,
            }
        }
        Ok(())
    }

    pub(super) fn define(&mut self, definition: &Definition) -> Result<Value> {
        let Definition { args, body, decorator_list, returns, locals, globals, yields, .. } = definition;
        let decorators = self.spread(decorator_list)?;
        let function = self.function(args, body.clone(), [locals, globals])?;
        args.all().flat_map(|parameter| &parameter.annotation).chain(returns).try_for_each(|it| self.annotation(it))?;
        let function = if *yields { Value::Opaque("a function with `yield`") } else { function };
        decorators.iter().rev().try_fold(function, |function, decorator| match (decorator, &function) {
            (Value::Library(name), Value::Function(_)) if WRAPPERS.contains(&&**name) => {
                Ok(Value::Opaque("a decorated function"))
            }
            _ => self.call(decorator, vec![function], Vec::new()),
        })
    }

    pub(super) fn class(&mut self, bases: &[Node], body: &[Line]) -> Result<Value> {
        // There, its body would look for some names in the function and for others in the module.
        if self.scopes[self.frame].parent.is_some() {
            return refuse("a class inside a function");
        }
        let mut is_usable = match &self.spread(bases)?[..] {
            [] => true,
            [Value::Library(base)] if base == "builtins.object" => true,
            [Value::Library(base)] if ["io.IOBase", "builtins.int", "builtins.dict"].contains(&&**base) => false,
            [Value::Class(_)] => false,
            _ => return refuse("a class with this base"),
        };
        let frame =
            self.new_frame(Scope { parent: Some(self.frame), is_shown: true, is_class: true, ..Scope::default() });
        for Line { form, .. } in body {
            let (name, value) = match form {
                Stmt::Pass | Stmt::Expr { value: Node::Constant { .. } } => continue,
                Stmt::FunctionDef(method) if !READ_BY_CLASS.contains(&&*method.name) => {
                    (&method.name, self.inside(frame, |this| this.define(method))?)
                }
                Stmt::Assign { targets, value }
                    if let [Node::Name { id }] = &targets[..]
                        && !id.starts_with("__")
                        && !matches!(value, Node::NamedExpr { .. }) =>
                {
                    (id, self.inside(frame, |this| this.evaluate(value))?)
                }
                _ => return refuse("a class with more in it than functions and constants"),
            };
            // Such a method changes what ordinary code means.
            is_usable &= !name.starts_with("__") || name == "__init__";
            self.scopes[frame].locals.push(name.clone());
            self.set(frame, name, value);
        }
        Ok(if is_usable { Value::Class(frame) } else { Value::Opaque("a class with a base or with special methods") })
    }

    pub(super) fn instantiate(&mut self, class: Id, arguments: Vec<Value>, keywords: Keywords) -> Result<Value> {
        let instance = Value::Instance(self.new_frame(Scope { is_shown: true, ..Scope::default() }), class);
        let result = match self.binding(class, "__init__") {
            Some(_) => {
                self.call(&self.get(class, "__init__")?, [vec![instance.clone()], arguments].concat(), keywords)?
            }
            None if arguments.is_empty() && keywords.is_empty() => Value::none(),
            None => return refuse("a call whose arguments do not suit the class"),
        };
        if result == Value::none() { Ok(instance) } else { refuse("an `__init__` that returns something") }
    }

    pub(super) fn set_member(&mut self, [own, class]: [Id; 2], name: &str, value: Value) -> Result<()> {
        let may_be_a_property = matches!(self.binding(class, name), Some(Binding { value: Value::Opaque(_), .. }));
        if may_be_a_property || name.starts_with("__") {
            return refuse(format!("setting `.{name}`, which may be no ordinary variable,"));
        }
        self.set(own, name, value);
        Ok(())
    }

    /// What a class or an instance has under a name.
    pub(super) fn member(&self, owner: &Value, frames: &[Id], name: &str) -> Result<Value> {
        let found = frames.iter().find_map(|&frame| Some((frame, self.binding(frame, name)?.is_set)));
        let Some((frame, TRUE)) = found.filter(|_| !name.starts_with("__")) else {
            return refuse(format!("`.{name}`, which the object may lack,"));
        };
        Ok(match self.get(frame, name)? {
            function @ Value::Function(_) if frame != frames[0] => Value::Bound(Box::new([function, owner.clone()])),
            value => value,
        })
    }
}
