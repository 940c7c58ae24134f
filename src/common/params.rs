//! Parameters, declared once for `--set`, level files, `list` and the menus.

use super::error::{find, number_advice, quoted};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Count,
    Number,
    Switch,
    /// One of these names, or its place among them from 0.
    Choice(&'static [&'static str]),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Param {
    pub name: &'static str,
    pub kind: Kind,
    pub default: f64,
    pub min: f64,
    pub max: f64,
    pub help: &'static str,
    /// Whether it changes only what is shown, and never how a round goes.
    pub is_view_only: bool,
}

type Text = &'static str;

impl Param {
    pub const fn number(name: Text, default: f64, [min, max]: [f64; 2], help: Text) -> Self {
        Self { name, kind: Kind::Number, default, min, max, help, is_view_only: false }
    }

    pub const fn view_only(self) -> Self {
        Self { is_view_only: true, ..self }
    }

    pub const fn count(name: Text, default: u32, [min, max]: [u32; 2], help: Text) -> Self {
        let range = [min as f64, max as f64];
        Self { kind: Kind::Count, ..Self::number(name, default as f64, range, help) }
    }

    pub const fn switch(name: Text, default: bool, help: Text) -> Self {
        Self { kind: Kind::Switch, ..Self::count(name, default as u32, [0, 1], help) }
    }

    pub const fn choice(name: Text, default: u32, names: &'static [Text], help: Text) -> Self {
        let range = [0, names.len() as u32 - 1];
        Self { kind: Kind::Choice(names), ..Self::count(name, default, range, help) }
    }

    /// `value` as it would be typed.
    pub fn show(&self, value: f64) -> String {
        match self.kind {
            Kind::Count | Kind::Number => value.to_string(),
            Kind::Switch => (value != 0.0).to_string(),
            Kind::Choice(names) => names[value as usize].to_owned(),
        }
    }

    /// The values that it takes, in words.
    pub fn range(&self) -> String {
        match self.kind {
            Kind::Count | Kind::Number => format!("{} to {}", self.min, self.max),
            Kind::Switch => "true, false".into(),
            Kind::Choice(names) => names.join(", "),
        }
    }

    pub fn parse(&self, text: &str) -> Result<f64, String> {
        let text = text.trim();
        let Self { name, min, max, .. } = *self;
        let refuse = |wanted: &str| Err(format!("`{name}` must be {wanted}, not {}", quoted(text)));
        let value = match (self.kind, text.parse::<f64>()) {
            (Kind::Switch, _) => match text.to_lowercase().parse::<bool>() {
                Ok(on) => f64::from(on),
                Err(_) => return refuse("true or false"),
            },
            (Kind::Choice(names), Err(_)) => find(name, text, names.iter().copied())? as f64,
            (_, Err(_)) => return refuse("a number").map_err(|cause| cause + number_advice(text)),
            (_, Ok(value)) if !value.is_finite() => return refuse("a finite number"),
            (Kind::Number, Ok(value)) => value,
            (_, Ok(value)) if value.fract() != 0.0 => return refuse("a whole number"),
            (_, Ok(value)) => value,
        };
        if (min..=max).contains(&value) {
            Ok(value)
        } else {
            refuse(&format!("from {min} to {max}"))
        }
    }
}

/// A value for each of a scene's parameters, always within its range.
#[derive(Clone, Debug, PartialEq)]
pub struct ParamValues {
    declared: &'static [Param],
    values: Vec<f64>,
}

impl ParamValues {
    pub fn defaults(declared: &'static [Param]) -> Self {
        Self { declared, values: declared.iter().map(|param| param.default).collect() }
    }

    /// Sets a parameter from text that a user wrote, or gives the cause of the refusal.
    pub fn set(&mut self, name: &str, text: &str) -> Result<(), String> {
        let index = find("parameter", name, self.declared.iter().map(|param| param.name))?;
        self.values[index] = self.declared[index].parse(text)?;
        Ok(())
    }

    /// Whether a round would go the same under both.
    pub fn plays_like(&self, other: &Self) -> bool {
        let mut pairs = self.iter().zip(&other.values);
        pairs.all(|((param, own), &theirs)| own == theirs || param.is_view_only)
    }

    /// Each parameter with its value.
    pub fn iter(&self) -> impl Iterator<Item = (&'static Param, f64)> {
        self.declared.iter().zip(self.values.iter().copied())
    }

    /// The value of the parameter that was declared at `index`.
    pub fn get(&self, index: usize) -> f64 {
        self.values[index]
    }

    pub fn put(&mut self, index: usize, value: f64) {
        self.values[index] = value.clamp(self.declared[index].min, self.declared[index].max);
    }
}
