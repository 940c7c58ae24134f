//! The figures that a round reports: each with its key for scripts, and its words for people.

use crate::common::identity::Identity;
use crate::common::words::{clock, grouped};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    /// Whole things, which the label names.
    Count,
    Seconds,
    /// From 0 to 1.
    Share,
    /// Any other number, with a word or two for what it measures.
    Of(&'static str),
    /// 1 or 0.
    YesOrNo,
}

/// Whom a figure is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    /// The round as a whole, under a name such as `everyone` or `the cave`.
    Round(&'static str),
    /// One contestant, who is the only one to have this figure.
    Only(Identity),
    /// One of several who each have it. Its key ends in that one's kind.
    Each(Identity),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Metric {
    pub name: &'static str,
    pub label: &'static str,
    pub unit: Unit,
    pub owner: Owner,
    pub value: f64,
    /// Whether whoever has the most of it wins.
    pub decides: bool,
}

impl Owner {
    pub const EVERYONE: Self = Self::Round("everyone");

    pub fn count(self, name: &'static str, label: &'static str, value: impl Into<f64>) -> Metric {
        self.metric(name, label, Unit::Count, value)
    }

    pub fn metric(
        self,
        name: &'static str,
        label: &'static str,
        unit: Unit,
        value: impl Into<f64>,
    ) -> Metric {
        Metric { name, label, unit, owner: self, value: value.into(), decides: false }
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Round(name) => name,
            Self::Only(who) | Self::Each(who) => who.label,
        }
    }
}

impl Metric {
    pub fn deciding(self) -> Self {
        Self { decides: true, ..self }
    }

    /// Its name in JSON and CSV: `kills`, or `mass.tree`.
    pub fn key(&self) -> String {
        match self.owner {
            Owner::Each(who) => format!("{}.{}", self.name, who.kind),
            Owner::Round(_) | Owner::Only(_) => self.name.to_owned(),
        }
    }

    /// Its value with its unit, for a person to read.
    pub fn reading(&self) -> String {
        let value = self.value;
        match self.unit {
            Unit::Count => grouped(value as f32),
            Unit::Seconds if value < 60.0 => format!("{value:.1} s"),
            Unit::Seconds => clock(value as u32),
            // Rounding must not turn some into none, or most into all.
            Unit::Share if value > 0.0 && value < 0.01 => "under 1%".into(),
            Unit::Share if value > 0.99 && value < 1.0 => "over 99%".into(),
            Unit::Share => format!("{:.0}%", value * 100.0),
            Unit::Of(unit) if value.abs() < 10.0 => format!("{value:.2} {unit}"),
            Unit::Of(unit) => format!("{} {unit}", grouped(value as f32)),
            Unit::YesOrNo => if value == 0.0 { "no" } else { "yes" }.into(),
        }
    }
}

#[test]
fn a_reading_keeps_its_fraction_and_has_its_unit() {
    for (unit, value, wanted) in [
        (Unit::Count, 3099.0, "3,099"),
        (Unit::Share, 3099.0 / 5000.0, "62%"),
        (Unit::Share, 0.998, "over 99%"),
        (Unit::Share, 0.002, "under 1%"),
        (Unit::Share, 1.0, "100%"),
        (Unit::Seconds, 8.25, "8.2 s"),
        (Unit::Seconds, 92.9, "1:32"),
        (Unit::Of("radii"), 0.4, "0.40 radii"),
        (Unit::YesOrNo, 0.0, "no"),
    ] {
        assert_eq!(Owner::EVERYONE.metric("", "", unit, value).reading(), wanted);
    }
}
