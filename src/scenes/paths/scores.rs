//! What the arcade is told of a round: who is where, and who is winning.

use super::game::{Activity, HERO, Paths};
use super::race::Searcher;
use crate::common::identity::Identity;
use crate::common::words::counted;
use crate::mind::thought::Tone;
use crate::sim::metric::{Metric, Owner};
use crate::sim::report::Standing;
use crate::sim::{Agent, AgentId};
use glam::Vec3;

const AGENT_RADIUS: f32 = 9.0;

pub fn agents(game: &Paths) -> Vec<Agent> {
    let mut agents = vec![agent(game, HERO, game.hero())];
    agents.extend(Searcher::ALL.map(|searcher| agent(game, searcher.id(), searcher.who())));
    agents
}

fn agent(game: &Paths, id: AgentId, who: Identity) -> Agent {
    let (doing, tone) = match Searcher::with_id(id).map(|searcher| game.race.of(searcher)) {
        _ if game.held == Some(id) => ("play", Tone::Player),
        None if matches!(game.activity, Activity::Game(_)) => ("walk", Tone::Own),
        None => ("paint", Tone::Own),
        Some(search) if search.path().is_none() => ("no_path", Tone::Danger),
        Some(search) if search.path_by(game.race.steps()).is_some() => ("found", Tone::Reward),
        Some(_) => ("search", Tone::Own),
    };
    Agent {
        id,
        who,
        player: who.is_player().then_some(0),
        position: game.position(id).extend(0.0),
        velocity: Vec3::ZERO,
        radius: AGENT_RADIUS,
        doing,
        tone,
    }
}

pub fn standings(game: &Paths) -> Vec<Standing> {
    let standing =
        |who, score: u32, note: &str| Standing { who, score: score as f32, note: note.into() };
    match &game.activity {
        Activity::Game(course) => {
            let note = format!(
                "Perfect on {} of {}",
                course.perfect_maps,
                counted(course.maps_done, "map")
            );
            vec![
                standing(game.hero(), course.walkers_points, &note),
                standing(Searcher::AStar.who(), course.a_stars_points, "100 for a cheapest route"),
            ]
        }
        Activity::Lab(lab) => {
            vec![standing(game.hero(), lab.most_expanded, "The most tiles that A* tried")]
        }
    }
}

pub fn metrics(game: &Paths) -> Vec<Metric> {
    let hero = Owner::Only(game.hero());
    match &game.activity {
        Activity::Game(course) => vec![
            hero.count("score", "Points", course.walkers_points),
            Owner::Only(Searcher::AStar.who()).count(
                "astar_score",
                "Points",
                course.a_stars_points,
            ),
            hero.count("maps", "Maps played", course.maps_done),
            hero.count("perfect_maps", "Perfect maps", course.perfect_maps),
        ],
        Activity::Lab(lab) => vec![
            hero.count("score", "Most tiles forced on A*", lab.most_expanded),
            hero.count("edits", "Edits", lab.edits),
        ],
    }
}
