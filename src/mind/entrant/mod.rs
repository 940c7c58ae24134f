//! A mind from outside: a program that reads and writes lines of JSON, or someone's own Rust.
//!
//! It cannot be cloned, so its answers go on a tape that all forks of the round share. Going back
//! replays the tape, and the mind is asked again only once it would be told something different.

#[cfg(not(target_arch = "wasm32"))]
pub mod json;

use crate::common::identity::{Badge, Identity};
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::any::Any;
use std::cell::RefCell;
use std::fmt;
use std::rc::Rc;
use std::str::FromStr;
use std::sync::Arc;

pub const ENTRANT: Identity =
    Identity { kind: "entrant", label: "ENTRANT", title: "Your survivor", badge: Badge::Guest(0) };

/// Is told senses `S`, and answers with an action `A` or says what has gone wrong with it.
type Mind<S, A> = Box<dyn FnMut(&S) -> Result<A, String>>;

/// Makes a fresh mind for each round.
#[derive(Clone)]
pub struct Entrant {
    make: Arc<dyn Fn() -> AnyMind + Send + Sync>,
    /// Whether it only repeats what a mind once answered, and so can play only that one round.
    pub is_recorded: bool,
}

/// A mind on its way to its scene, through code that knows no scene's types.
enum AnyMind {
    /// This holds a [`Mind`].
    Rust(Box<dyn Any>),
    /// What [`Seat::answers`] gave.
    Recorded(Arc<[String]>),
    #[cfg(not(target_arch = "wasm32"))]
    Program(Box<dyn json::Program>),
}

impl Entrant {
    /// An entrant for the scene whose senses are `S` and whose actions are `A`.
    pub fn rust<S: 'static, A: 'static, M: FnMut(&S) -> A + 'static>(
        make: impl Fn() -> M + Send + Sync + 'static,
    ) -> Self {
        let make = move || {
            let mut decide = make();
            let mind: Mind<S, A> = Box::new(move |senses| Ok(decide(senses)));
            AnyMind::Rust(Box::new(mind))
        };
        Self { make: Arc::new(make), is_recorded: false }
    }

    /// An entrant that repeats a round's answers. It runs no program.
    pub fn recorded(answers: Vec<String>) -> Self {
        let answers: Arc<[String]> = answers.into();
        Self { make: Arc::new(move || AnyMind::Recorded(Arc::clone(&answers))), is_recorded: true }
    }

    /// An entrant for any scene that takes them.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn program<P: json::Program + 'static>(
        make: impl Fn() -> P + Send + Sync + 'static,
    ) -> Self {
        Self { make: Arc::new(move || AnyMind::Program(Box::new(make()))), is_recorded: false }
    }

    /// Starts a mind for one round. Panics if it is Rust that was written for another scene.
    pub fn seat<S: Serialize + 'static, A: DeserializeOwned + FromStr + 'static>(
        &self,
    ) -> Seat<S, A> {
        let mut exchanges = Vec::new();
        let mind: Mind<S, A> = match (self.make)() {
            AnyMind::Recorded(lines) => {
                exchanges.extend(lines.iter().map_while(|line| Exchange::read(line)));
                Box::new(|_| {
                    Err("a replay holds only what the program answered, and this is new to it"
                        .into())
                })
            }
            AnyMind::Rust(mind) => *mind.downcast().expect("a mind is seated in its own scene"),
            #[cfg(not(target_arch = "wasm32"))]
            AnyMind::Program(mut program) => {
                Box::new(move |senses| json::ask(&mut *program, senses))
            }
        };
        Seat { tape: Rc::new(RefCell::new(Tape { mind, exchanges, is_fixed: self.is_recorded })) }
    }
}

impl PartialEq for Entrant {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.make, &other.make)
    }
}

impl fmt::Debug for Entrant {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("Entrant")
    }
}

struct Tape<S, A> {
    mind: Mind<S, A>,
    /// One for each tick so far.
    exchanges: Vec<Exchange<A>>,
    /// A recorded tape is all that there is of its mind, so nothing is written over it.
    is_fixed: bool,
}

/// In a replay, this stands before the cause of a failure, where an answer would be.
const FAILURE_MARK: &str = "failed: ";

struct Exchange<A> {
    senses_hash: u64,
    answer: Result<A, String>,
}

impl<A: FromStr> Exchange<A> {
    fn read(line: &str) -> Option<Self> {
        let (hash, answer) = line.split_once(' ')?;
        let answer = match answer.strip_prefix(FAILURE_MARK) {
            Some(cause) => Err(cause.replace(char::is_control, " ")),
            None => Ok(answer.parse().ok()?),
        };
        Some(Self { senses_hash: u64::from_str_radix(hash, 16).ok()?, answer })
    }
}

/// A mind in one round. Every clone shares its tape.
#[derive(Clone)]
pub struct Seat<S, A> {
    tape: Rc<RefCell<Tape<S, A>>>,
}

impl<S, A: Clone> Seat<S, A> {
    /// The mind's answer to `senses`, which comes from the tape if it has had them at this tick before.
    pub fn act(&self, tick: u32, senses: &S, senses_hash: u64) -> Result<A, String> {
        let mut tape = self.tape.borrow_mut();
        if let Some(exchange) = tape.exchanges.get(tick as usize)
            && exchange.senses_hash == senses_hash
        {
            return exchange.answer.clone();
        }
        let answer = (tape.mind)(senses).map_err(|cause| format!("at tick {tick}, {cause}"));
        if !tape.is_fixed {
            tape.exchanges.truncate(tick as usize);
            tape.exchanges.push(Exchange { senses_hash, answer: answer.clone() });
        }
        answer
    }

    /// A line for each tick so far, from which [`Entrant::recorded`] can play them again.
    pub fn answers(&self) -> Vec<String>
    where
        A: fmt::Display,
    {
        let line = |Exchange { senses_hash, answer }: &Exchange<A>| match answer {
            Ok(action) => format!("{senses_hash:x} {action}"),
            Err(cause) => {
                format!("{senses_hash:x} {FAILURE_MARK}{}", cause.replace(char::is_control, " "))
            }
        };
        self.tape.borrow().exchanges.iter().map(line).collect()
    }
}
