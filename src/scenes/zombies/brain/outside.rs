//! What a mind from outside is asked, and how it answers. docs/survivor.md describes this as JSON.

use super::{Action, Hands, Senses};
use crate::mind::entrant::Entrant;
use glam::Vec2;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

/// No slot or item has this number, so the game refuses it.
const NOTHING: u32 = u32::MAX;

/// A mind for the survivor.
pub trait Survivor {
    /// Decides one tick. After a person has rewound the round, `senses.tick` may go back.
    fn act(&mut self, senses: &Senses) -> Action;
}

/// An entrant that calls `make` for each round.
pub fn entrant_from<S: Survivor + 'static>(
    make: impl Fn() -> S + Send + Sync + 'static,
) -> Entrant {
    Entrant::rust(move || {
        let mut survivor = make();
        move |question: &Question| Answer { action: survivor.act(&question.senses), towards: None }
    })
}

#[derive(Clone, Serialize)]
pub struct Question {
    #[serde(flatten)]
    pub senses: Senses,
    /// A program cannot call [`Senses::next_point`]. It names a place in one answer, and is told
    /// the way here, in the next question.
    pub next_point: Option<Vec2>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(from = "WrittenAnswer")]
pub struct Answer {
    pub action: Action,
    /// A place that it asks the way to.
    pub towards: Option<Vec2>,
}

/// As a replay keeps it: `MOVE_X MOVE_Y FACE_X FACE_Y`, and then any of `run`, `grab ID`, `use SLOT`,
/// `drop SLOT` and `towards X Y`. Each number reads back as the very same bits.
impl std::fmt::Display for Answer {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let Action { movement, facing, run, hands } = self.action;
        write!(out, "{} {} {} {}", movement.x, movement.y, facing.x, facing.y)?;
        if run {
            write!(out, " run")?;
        }
        match hands {
            Some(Hands::Grab(id)) => write!(out, " grab {id}")?,
            Some(Hands::Use(slot)) => write!(out, " use {}", slot.min(NOTHING as usize))?,
            Some(Hands::Drop(slot)) => write!(out, " drop {}", slot.min(NOTHING as usize))?,
            None => {}
        }
        self.towards.map_or(Ok(()), |place| write!(out, " towards {} {}", place.x, place.y))
    }
}

impl std::str::FromStr for Answer {
    type Err = Box<dyn std::error::Error>;

    fn from_str(line: &str) -> Result<Self, Self::Err> {
        let words = &mut line.split(' ');
        let next = |words: &mut std::str::Split<char>| words.next().unwrap_or_default().to_owned();
        let pair = |words: &mut _| {
            Ok::<_, Self::Err>(Vec2::new(next(words).parse()?, next(words).parse()?))
        };
        let action = Action { movement: pair(words)?, facing: pair(words)?, ..Action::default() };
        let mut answer = Self { action, towards: None };
        while let Some(word) = words.next() {
            match word {
                "run" => answer.action.run = true,
                "grab" => answer.action.hands = Some(Hands::Grab(next(words).parse()?)),
                "use" => answer.action.hands = Some(Hands::Use(next(words).parse()?)),
                "drop" => answer.action.hands = Some(Hands::Drop(next(words).parse()?)),
                "towards" => {
                    answer.towards = Some(pair(words)?).filter(|place| place.length().is_finite())
                }
                _ => return Err("an unknown word".into()),
            }
        }
        Ok(answer)
    }
}

/// An answer as a program writes it. Every key may be left out.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct WrittenAnswer {
    #[serde(rename = "move", deserialize_with = "point")]
    movement: Option<Vec2>,
    #[serde(deserialize_with = "point")]
    face: Option<Vec2>,
    #[serde(deserialize_with = "switch")]
    run: bool,
    #[serde(deserialize_with = "whole_number")]
    grab: Option<u32>,
    #[serde(rename = "use", deserialize_with = "whole_number")]
    use_slot: Option<u32>,
    #[serde(rename = "drop", deserialize_with = "whole_number")]
    drop_slot: Option<u32>,
    #[serde(deserialize_with = "point")]
    towards: Option<Vec2>,
}

impl From<WrittenAnswer> for Answer {
    fn from(written: WrittenAnswer) -> Self {
        let hands = match (written.grab, written.use_slot, written.drop_slot) {
            (None, None, None) => None,
            (Some(id), None, None) => Some(Hands::Grab(id)),
            (None, Some(slot), None) => Some(Hands::Use(slot as usize)),
            (None, None, Some(slot)) => Some(Hands::Drop(slot as usize)),
            // Two things for its hands in one tick are one illegal action.
            _ => Some(Hands::Grab(NOTHING)),
        };
        let action = Action {
            movement: written.movement.unwrap_or_default(),
            facing: written.face.unwrap_or_default(),
            run: written.run,
            hands,
        };
        Self { action, towards: written.towards }
    }
}

fn point<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Vec2>, D::Error> {
    match Deserialize::deserialize(deserializer).map(Vec2::from_array) {
        Ok(point) if point.length().is_finite() => Ok(Some(point)),
        _ => Err(Error::custom("must be two finite numbers, like [1, 0]")),
    }
}

fn switch<'de, D: Deserializer<'de>>(deserializer: D) -> Result<bool, D::Error> {
    bool::deserialize(deserializer).map_err(|_| Error::custom("must be true or false"))
}

/// A negative number is well formed, and so is an illegal action and not the end of the round.
fn whole_number<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<u32>, D::Error> {
    match f64::deserialize(deserializer) {
        Ok(number) if number.fract() == 0.0 => {
            Ok(Some(if number < 0.0 { NOTHING } else { number as u32 }))
        }
        _ => Err(Error::custom("must be a whole number")),
    }
}
