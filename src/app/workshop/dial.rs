//! The row under a picker's tiles, which sets a number or chooses a side. Each turn gives new text.

use super::clause::{Clause, comparatives};
use super::offers::Offer;
use crate::gfx::round_step;
use crate::mind::brain::blueprint::Place;
use crate::scenes::kit::{Comparison, Kit};
use std::ops::Range;

/// A slider with no gauge of its own has this many steps.
const STEPS: f32 = 20.0;
/// It runs to about this many times its value.
const HEADROOM: f32 = 2.0;
/// For a weight, a time or a count that is small or has a fraction: its step, and the least that it runs to.
const FINE_STEP: f32 = 0.25;
const LEAST_MOST: f32 = 5.0;

pub struct Dial {
    /// Such as "is under" and "is over", or else each number in a formula.
    pub sides: Vec<String>,
    pub side: usize,
    pub slider: Option<Slider>,
    clause: Clause,
}

#[derive(Clone, Copy)]
pub struct Slider {
    pub value: f32,
    least: f32,
    pub most: f32,
    pub step: f32,
}

impl Slider {
    fn around(value: f32, place: &Place) -> Self {
        let most = round_step(HEADROOM * value.max(1.0));
        if !matches!(place, Place::Number(_) | Place::Weight(_)) {
            return Self { value, least: 0.0, most, step: most / STEPS };
        }
        // A weight, a time and a count are never zero.
        let is_coarse = value.fract() == 0.0 && most >= LEAST_MOST;
        let step = if is_coarse { (most / STEPS).ceil() } else { FINE_STEP };
        Self { value, least: step, most: most.max(LEAST_MOST), step }
    }
}

/// Where each plain number stands in a formula.
fn numbers_in(text: &str) -> Vec<Range<usize>> {
    let is_in_word = |letter: char| letter.is_alphanumeric() || "_.".contains(letter);
    let mut spans = Vec::new();
    let mut start = 0;
    for piece in text.split_inclusive(|letter| !is_in_word(letter)) {
        let word = piece.trim_end_matches(|letter| !is_in_word(letter));
        if word.parse::<f32>().is_ok_and(f32::is_finite) {
            spans.push(start..start + word.len());
        }
        start += piece.len();
    }
    spans
}

impl Dial {
    /// For the `text` at a place. In a formula it starts on the number at `side`.
    pub fn new(text: &str, place: &Place, offer: Offer, kit: &Kit, side: usize) -> Option<Self> {
        let clause = Clause::read(text, kit);
        match &clause {
            Clause::Plain { .. } if offer != Offer::Conditions => None,
            &Clause::Plain { is_so, .. } => Some(Self {
                sides: vec!["is so".into(), "is not so".into()],
                side: usize::from(!is_so),
                slider: None,
                clause,
            }),
            &Clause::Compare { gauge, comparison, .. } => {
                let (side, value) = match comparison {
                    Comparison::Under(limit) => (0, limit),
                    Comparison::Over(limit) => (1, limit),
                };
                let slider =
                    Slider { value, least: 0.0, most: gauge.most.max(value), step: gauge.step };
                Some(Self {
                    sides: comparatives(gauge.unit).map(String::from).into(),
                    side,
                    slider: Some(slider),
                    clause,
                })
            }
            Clause::Formula(text) => {
                let sides: Vec<String> =
                    numbers_in(text).into_iter().map(|span| text[span].to_owned()).collect();
                let side = side.checked_rem(sides.len())?;
                let slider = Slider::around(sides[side].parse().ok()?, place);
                Some(Self { sides, side, slider: Some(slider), clause })
            }
        }
    }

    /// For a count, of which only whole numbers make sense.
    pub fn whole(mut self) -> Self {
        if let Some(slider) = &mut self.slider {
            slider.step = slider.step.ceil();
            slider.least = 1.0;
        }
        self
    }

    /// What it is set to now. In a formula, the side is only which number the slider has.
    pub fn text(&self) -> String {
        let is_first_side = self.side == 0;
        match self.clause {
            Clause::Plain { term, .. } => Clause::Plain { term, is_so: is_first_side }.text(),
            Clause::Compare { term, gauge, .. } => {
                let limit = self.slider.map_or(0.0, |slider| slider.value);
                let comparison =
                    if is_first_side { Comparison::Under(limit) } else { Comparison::Over(limit) };
                Clause::Compare { term, gauge, comparison }.text()
            }
            Clause::Formula(_) => self.clause.text(),
        }
    }

    /// Moves the slider some steps, and gives the text.
    pub fn nudge(&mut self, steps: i32) -> Option<String> {
        let slider = self.slider?;
        self.slide_to(slider.value + steps as f32 * slider.step)
    }

    /// Moves the slider to a share of its length, and gives the text.
    pub fn drag(&mut self, share: f32) -> Option<String> {
        self.slide_to(share * self.slider?.most)
    }

    fn slide_to(&mut self, value: f32) -> Option<String> {
        let slider = self.slider.as_mut()?;
        let snapped =
            ((value / slider.step).round() * slider.step).clamp(slider.least, slider.most);
        // Three steps of 0.1 must read 0.3.
        let value = (snapped * 1000.0).round() / 1000.0;
        slider.value = value;
        if let Clause::Formula(formula) = &mut self.clause {
            let span = numbers_in(formula).into_iter().nth(self.side)?;
            formula.replace_range(span, &value.to_string());
            self.sides[self.side] = value.to_string();
        }
        Some(self.text())
    }
}
