//! Dogfight in the Workshop.

use crate::scenes::kit::Comparison::{Over, Under};
use crate::scenes::kit::Symbol::*;
use crate::scenes::kit::Unit::{Amount, Range};
use crate::scenes::kit::{Kit, Ranking, Term};

pub static KIT: Kit = Kit {
    terms: &[
        Term::new("incoming", "a shot is coming", Danger),
        Term::new("crash_ahead", "I am about to crash", Spikes),
        Term::new("on_target", "I have a shot", Sight),
        Term::new("ally_in_line", "a friend is in the way", Friend),
        Term::new("needs_target", "I need a target", Prey),
        Term::new("facing", "my target is ahead", Towards),
        Term::new("hull", "my hull, in percent,", Health).gauge(Amount, 100.0, 5.0, Under(40.0)),
        Term::new("enemy_distance", "an enemy", Danger).gauge(Range, 600.0, 20.0, Under(100.0)),
        Term::new("target_distance", "my target", Prey).gauge(Range, 600.0, 20.0, Under(200.0)),
        Term::new("ally_distance", "a friend", Friend).gauge(Range, 600.0, 20.0, Over(200.0)),
        Term::new("edge_distance", "the edge", Wall).gauge(Range, 600.0, 20.0, Under(100.0)),
        Term::new("gun_heat", "gun heat, in percent,", Bolt).gauge(Amount, 100.0, 5.0, Under(80.0)),
        Term::new("boost_fuel", "fuel, in percent,", Bolt).gauge(Amount, 100.0, 5.0, Over(50.0)),
        Term::new("speed", "my speed", Me).gauge(Amount, 130.0, 5.0, Over(80.0)),
        Term::new("enemies_left", "the enemy fleet", Danger).gauge(Amount, 60.0, 1.0, Under(5.0)),
        Term::new("allies_left", "my fleet", Friend).gauge(Amount, 60.0, 1.0, Under(5.0)),
        Term::new("seconds_left", "time left", Clock).gauge(Amount, 180.0, 5.0, Under(20.0)),
        Term::new("too_close", "my target is too close", Prey),
        Term::new("near_edge", "the edge is near", Wall),
        Term::new("all_clear", "all is clear", Me),
        Term::new("no_enemy", "no enemy is left", Stop),
        Term::new("dodge", "dodge", Away).sure_if("incoming"),
        Term::new("swerve", "swerve", Spikes).sure_if("crash_ahead"),
        Term::new("fire", "fire", Sight).sure_if("on_target"),
        Term::new("sidestep", "hold fire, and slide aside", Friend).sure_if("ally_in_line"),
        Term::new("chase", "chase my target", Towards).sure_if("target_distance"),
        Term::new("join_attack", "attack with my wing", Friend),
        Term::new("pick_target", "pick a target", Prey),
        Term::new("break_off", "break off", Bolt),
        Term::new("away_from_enemy", "run away", Away).sure_if("enemy_distance"),
        Term::new("towards_ally", "join a friend", Friend).sure_if("ally_distance"),
        Term::new("turn_back", "head for the middle", Wall),
        Term::new("boost", "boost straight on", Bolt),
        Term::new("towards_enemy", "go to the nearest enemy", Danger).sure_if("enemy_distance"),
        Term::new("away_from_ally", "leave a friend room", Away).sure_if("ally_distance"),
        Term::new("engage", "pick, chase and fire", Sight),
        Term::new("idle", "fly straight on", Stop),
    ],
    examples: &["starter", "pilot"],
    ranking: Ranking::ByLead("orange"),
    rungs: &["starter"],
    settings: &[("ships", "12"), ("round_seconds", "60")],
};
