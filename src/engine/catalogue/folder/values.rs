//! TOML values that know where they stand, so that a complaint can point at them.

use std::ops::Range;

use itertools::Itertools;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::engine::format::text::nearest;

pub struct Complaint {
    pub span: Range<usize>,
    pub cause: String,
    pub fix: String,
}

type Result<T> = std::result::Result<T, Complaint>;

pub struct Table<'a>(DeTable<'a>);

#[derive(Clone)]
pub struct Entry<'a>(Spanned<DeValue<'a>>);

impl<'a> Table<'a> {
    pub fn parse(text: &'a str) -> Result<Self> {
        DeTable::parse(text).map(|table| Self(table.into_inner())).map_err(|error| Complaint {
            span: error.span().unwrap_or(0..0),
            cause: format!("this is not TOML: {}", error.message()),
            fix: "write numbers like 200000 or 2e5, and put names and text in \"plain quotes\"".to_owned(),
        })
    }

    pub fn get(&self, key: &str) -> Option<Entry<'a>> {
        self.0.get(key).cloned().map(Entry)
    }

    pub fn required(&self, key: &str) -> Result<Entry<'a>> {
        let span = self.entries().next().map_or(0..0, |(_, span, _)| span);
        let missing = || Complaint { span, cause: format!("there is no `{key}`"), fix: "add it here".to_owned() };
        self.get(key).ok_or_else(missing)
    }

    /// This and the next are empty if the key is left out.
    pub fn section(&self, key: &str) -> Result<Self> {
        self.get(key).map_or(Ok(Self(DeTable::new())), |entry| entry.table())
    }

    pub fn list(&self, key: &str) -> Result<Vec<Entry<'a>>> {
        self.get(key).map_or(Ok(Vec::new()), |entry| entry.items())
    }

    /// In the order of the file, each with the place of its key.
    pub fn entries(&self) -> impl Iterator<Item = (&str, Range<usize>, Entry<'a>)> {
        let entries = self.0.iter().map(|(key, value)| (&**key.get_ref(), key.span(), Entry(value.clone())));
        entries.sorted_by_key(|(_, span, _)| span.start)
    }

    pub fn allow_only(&self, known: &[&str]) -> Result<()> {
        let Some((key, span, _)) = self.entries().find(|(key, ..)| !known.contains(key)) else { return Ok(()) };
        let fix = match nearest(key, known) {
            Some(meant) => format!("did you mean `{meant}`?"),
            None => format!("the keys here are {}", known.join(", ")),
        };
        Err(Complaint { span, cause: format!("`{key}` is an unknown key"), fix })
    }
}

impl<'a> Entry<'a> {
    pub fn span(&self) -> Range<usize> {
        self.0.span()
    }

    pub fn complain(&self, cause: impl Into<String>, fix: impl Into<String>) -> Complaint {
        Complaint { span: self.span(), cause: cause.into(), fix: fix.into() }
    }

    pub fn text(&self) -> Result<&str> {
        self.0.get_ref().as_str().ok_or_else(|| self.complain("this is not text", "put it in \"quotes\""))
    }

    pub fn one_of<T: Copy>(&self, choices: &[(&str, T)]) -> Result<T> {
        let (text, names) = (self.text()?, choices.iter().map(|(name, _)| name).format(", "));
        let chosen = choices.iter().find(|(name, _)| *name == text).map(|&(_, choice)| choice);
        chosen.ok_or_else(|| self.complain("this is none of the choices", format!("they are {names}")))
    }

    pub fn truth(&self) -> Result<bool> {
        self.0.get_ref().as_bool().ok_or_else(|| self.complain("this is neither true nor false", "write true or false"))
    }

    pub fn number(&self) -> Result<f64> {
        let float = self.0.get_ref().as_float().and_then(|float| float.as_str().parse().ok());
        float.map_or_else(|| self.whole_number().map(|number| number as f64), Ok)
    }

    /// It may be written as `2e5`.
    pub fn whole_number(&self) -> Result<i64> {
        let wide = match self.0.get_ref() {
            DeValue::Integer(integer) => {
                i128::from_str_radix(integer.as_str(), integer.radix()).ok().or(Some(i128::MAX))
            }
            DeValue::Float(float) => {
                float.as_str().parse::<f64>().ok().filter(|it| it.fract() == 0.0).map(|it| it as i128)
            }
            _ => None,
        };
        let wide = wide.ok_or_else(|| self.complain("this is not a whole number", "write one like 200000 or 2e5"))?;
        let number = i64::try_from(wide).ok().filter(|&number| number != i64::MIN);
        number
            .ok_or_else(|| self.complain("this number does not fit in 64 bits", format!("the limit is ±{}", i64::MAX)))
    }

    pub fn items(&self) -> Result<Vec<Self>> {
        let items = self.0.get_ref().as_array().map(|items| items.iter().cloned().map(Entry).collect());
        items.ok_or_else(|| self.complain("this is not a list", "put its items in [square brackets]"))
    }

    pub fn table(&self) -> Result<Table<'a>> {
        let table = self.0.get_ref().as_table().cloned().map(Table);
        table.ok_or_else(|| {
            self.complain("this is not a table", "write it as a [heading], with its keys on the lines below")
        })
    }
}
