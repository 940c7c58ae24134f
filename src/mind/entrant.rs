//! A survivor from outside: a program, or someone's own Rust.
//!
//! It cannot be cloned, so its answers go on a tape that all forks of the round share. Going back
//! replays the tape, and the survivor is asked again only once the round takes another course.

use crate::common::identity::{Badge, Identity};
use crate::survivor::{Action, Senses};
use std::cell::RefCell;
use std::fmt;
use std::rc::Rc;
use std::sync::Arc;

pub const ENTRANT: Identity =
    Identity { kind: "entrant", label: "ENTRANT", title: "Your survivor", badge: Badge::Guest(0) };

/// It answers, or says what has gone wrong with it.
pub type Mind = Box<dyn FnMut(&Senses) -> Result<Action, String>>;

/// Makes a mind for each round.
#[derive(Clone)]
pub struct Entrant(Arc<dyn Fn() -> Mind + Send + Sync>);

impl Entrant {
    pub fn new(make: impl Fn() -> Mind + Send + Sync + 'static) -> Self {
        Self(Arc::new(make))
    }

    pub fn seat(&self) -> Seat {
        Seat(Rc::new(RefCell::new(Tape { mind: (self.0)(), answers: Vec::new() })))
    }
}

impl PartialEq for Entrant {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl fmt::Debug for Entrant {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("Entrant")
    }
}

struct Tape {
    mind: Mind,
    /// For each tick, with the hash of the world that was answered.
    answers: Vec<(u64, Result<Action, String>)>,
}

#[derive(Clone)]
pub struct Seat(Rc<RefCell<Tape>>);

impl Seat {
    pub fn act(&self, senses: &Senses, world: u64) -> Result<Action, String> {
        let (tape, tick) = (&mut *self.0.borrow_mut(), senses.tick as usize);
        if let Some((_, answer)) = tape.answers.get(tick).filter(|answer| answer.0 == world) {
            return answer.clone();
        }
        let answer = (tape.mind)(senses).map_err(|cause| format!("at tick {tick}, {cause}"));
        tape.answers.truncate(tick);
        tape.answers.push((world, answer.clone()));
        answer
    }
}
