//! Maze Chase's runner in the Workshop.

use crate::scenes::kit::Comparison::{Over, Under};
use crate::scenes::kit::Symbol::*;
use crate::scenes::kit::Unit::{Amount, Range, Steps};
use crate::scenes::kit::{Kit, Ranking, Term};

pub static KIT: Kit = Kit {
    terms: &[
        Term::new("can_catch", "I can catch a chaser soon", Prey),
        Term::new("chaser_steps", "in steps, a chaser", Danger).gauge(Steps, 20.0, 1.0, Under(4.0)),
        Term::new("has_room", "I have room", Me),
        Term::new("has_power", "I have power", Bolt),
        Term::new("diamond_steps", "in steps, a diamond", Diamond).gauge(
            Steps,
            20.0,
            1.0,
            Under(5.0),
        ),
        Term::new("prey_steps", "in steps, a scared chaser", Prey).gauge(
            Steps,
            20.0,
            1.0,
            Under(8.0),
        ),
        Term::new("spark_steps", "in steps, a spark", Food).gauge(Steps, 20.0, 1.0, Under(5.0)),
        Term::new("chaser_distance", "through walls, a chaser", Danger).gauge(
            Range,
            10.0,
            0.5,
            Under(3.0),
        ),
        Term::new("safe_squares", "the number of safe squares", Wall).gauge(
            Amount,
            120.0,
            4.0,
            Under(20.0),
        ),
        Term::new("power_seconds", "my power left", Bolt).gauge(Amount, 6.0, 0.5, Over(2.0)),
        Term::new("sparks_left", "the number of sparks left", Food).gauge(
            Amount,
            120.0,
            4.0,
            Under(12.0),
        ),
        Term::new("chaser_pace", "chasers' speed, in percent,", Danger).gauge(
            Amount,
            120.0,
            5.0,
            Over(80.0),
        ),
        Term::new("seconds_left", "time left", Clock).gauge(Amount, 120.0, 5.0, Under(20.0)),
        Term::new("hunt", "hunt a scared chaser", Prey).sure_if("prey_steps"),
        Term::new("power_up", "get a diamond", Diamond).sure_if("diamond_steps"),
        Term::new("flee", "run away", Away),
        Term::new("collect", "collect a safe spark", Food).sure_if("spark_steps"),
        Term::new("towards_spark", "collect, safe or not", Towards),
        Term::new("towards_diamond", "any diamond, safe or not", Diamond),
        Term::new("towards_chaser", "go to the nearest chaser", Danger),
    ],
    examples: &["starter", "runner"],
    ranking: Ranking::ByScore("runner"),
    rungs: &["starter"],
    settings: &[],
};
