//! Putting a unit's route into words and sketches.
//!
//! A route keeps the query that made it. Searches are deterministic, so making that query again with
//! an observer shows the very steps that the unit's own search took.

mod panel;
mod query;
pub mod sketch;
mod stage;

pub use panel::Stages;
pub use query::Query;
pub use stage::Stage;

use super::COMMANDER_BOT;
use super::brain::commander::objective;
use super::components::{Activity, Body, Doing, Health, Route, Side, Unit};
use super::field::Built;
use super::game::{COMMANDER, Navmesh};
use super::params::Method;
use crate::ai::navmesh::BuildStep;
use crate::common::words::counted;
use crate::mind::thought::{Mark, Panel, Thought, Tone};
use crate::sim::Tick;

/// How long each stage is shown. A player's X-ray slows time, so theirs take fewer ticks.
const STAGE_TICKS: u32 = 130;
const PLAYERS_STAGE_TICKS: u32 = 44;
/// A stage is complete after this share of its time, and then rests.
const DRAWING_SHARE: f32 = 0.75;

/// Gives the thought of whoever is being watched.
pub fn record(game: &Navmesh, tick: &mut Tick) {
    let Some(watched) = tick.out.watch else { return };
    if watched == COMMANDER {
        tick.out.thought = Some(commanders_thought(game, tick.now()));
    }
    for (unit, body, route, activity, health) in
        &mut game.world.query::<(&Unit, &Body, &Route, &Activity, &Health)>()
    {
        if unit.id == watched && health.is_in_play(tick.now()) {
            tick.out.thought =
                Some(units_thought(game, unit, body, route, activity.doing, tick.now()));
        }
    }
}

/// One word for traces and the timeline, with its colour.
pub fn doing(doing: Doing) -> (&'static str, Tone) {
    match doing {
        Doing::Hold => ("hold", Tone::Quiet),
        Doing::Lead => ("lead", Tone::Own),
        Doing::Follow => ("follow", Tone::Reward),
        Doing::CloseUp => ("close up", Tone::Warning),
        Doing::Blocked => ("blocked", Tone::Danger),
    }
}

fn commanders_thought(game: &Navmesh, now: u32) -> Thought {
    let objective = objective(game, now);
    let held = game.beacons.iter().filter(|beacon| beacon.owner == Some(Side::Squad)).count();
    let (headline, reason) = match objective {
        Some(_) => ("Attacking", "this is the nearest beacon that it does not hold"),
        None => ("Waiting", "it has no beacon to take, or nobody to send"),
    };
    let target = |position| Mark::Target { position, radius: 50.0, tone: Tone::Own, label: "goal" };
    Thought {
        who: COMMANDER_BOT,
        origin: game.commander.cursor.at,
        sight: f32::INFINITY,
        headline: headline.into(),
        reason: reason.into(),
        marks: objective.map(target).into_iter().collect(),
        panel: Panel::Note(
            "It only points and clicks, as you would. Open one of its units to see a path being found.",
        ),
        table: None,
        blackboard: vec![
            ("held", held.to_string()),
            ("formation", format!("{:?}", game.commander.formation).to_lowercase()),
        ],
        decisions: Vec::new(),
    }
}

fn units_thought(
    game: &Navmesh,
    unit: &Unit,
    body: &Body,
    route: &Route,
    activity: Doing,
    now: u32,
) -> Thought {
    let built = game.field.built();
    let method = game.params.method();
    let stage_ticks = if game.has_player { PLAYERS_STAGE_TICKS } else { STAGE_TICKS };
    let stage = Stage::on_show(method, game.params.xray_stage, now / stage_ticks);
    let progress = ((now % stage_ticks + 1) as f32 / stage_ticks as f32 / DRAWING_SHARE).min(1.0);
    let query = Query::new(&built.mesh, route.from, route.to);

    let sketches = sketch::draw(built, &query, method, stage, progress);
    let mut marks: Vec<Mark> = sketches.into_iter().map(Mark::Sketch).collect();
    marks.push(Mark::Target {
        position: route.to.as_vec2(),
        radius: 6.0,
        tone: Tone::Own,
        label: "goal",
    });
    let (headline, reason) = sentence(built, &query, method, stage, activity);
    let (word, _) = doing(activity);
    Thought {
        who: unit.side.who(),
        origin: body.at(),
        sight: f32::INFINITY,
        headline: headline.into(),
        reason,
        marks,
        panel: Panel::own(Stages::new(&query, method, stage, progress)),
        table: None,
        blackboard: vec![
            ("doing", word.into()),
            ("triangles", built.mesh.triangles().len().to_string()),
            match method {
                Method::Exact => ("cones", query.cones.len().to_string()),
                _ => ("portals", query.portals_crossed().to_string()),
            },
            ("turns", query.turns(method).to_string()),
        ],
        decisions: Vec::new(),
    }
}

/// Its headline and its reason. They are of the stage on show, unless its path is too short to tell of.
fn sentence(
    built: &Built,
    query: &Query,
    method: Method,
    stage: Stage,
    doing: Doing,
) -> (&'static str, String) {
    let portals = query.portals_crossed();
    match (stage, doing) {
        (_, Doing::Blocked) => {
            ("No way there", "no chain of triangles joins it to its goal".into())
        }
        (Stage::Ears | Stage::Triangles, _) => stages_sentence(built, query, method, stage),
        (_, Doing::Hold) if portals == 0 || stage == Stage::Result => {
            ("Holding still", "it has got where it was sent".into())
        }
        (_, Doing::CloseUp) if portals < 3 => {
            ("Closing up", "there is no room at the side, so it falls into file".into())
        }
        (_, Doing::Follow) if portals < 3 => {
            ("Keeping formation", "it heads for its place near the leader".into())
        }
        _ if portals == 0 => ("Going straight", "its goal is in the same triangle".into()),
        _ => stages_sentence(built, query, method, stage),
    }
}

fn stages_sentence(
    built: &Built,
    query: &Query,
    method: Method,
    stage: Stage,
) -> (&'static str, String) {
    match stage {
        Stage::Ears => {
            let triangles = counted(built.mesh.triangles().len(), "triangle");
            ("Making its map", format!("it snips the floor into {triangles} to plan on"))
        }
        Stage::Triangles => {
            let flips =
                built.steps.iter().filter(|step| matches!(step, BuildStep::Flip(..))).count();
            let edges = counted(flips, "edge");
            ("Tidying its map", format!("fat triangles give better routes, so it flips {edges}"))
        }
        Stage::Cones => {
            let cones = counted(query.cones.len(), "cone");
            ("Looking round corners", format!("it tries {cones} of sight, most promising first"))
        }
        Stage::Graph if query.visits.is_empty() => {
            ("No need to search", "the straight line to its goal is clear".into())
        }
        Stage::Graph => {
            let doorways = counted(query.visits.len(), "doorway");
            ("Searching", format!("to find its goal, it tried {doorways} between triangles"))
        }
        Stage::Corridor => {
            ("A corridor", format!("{} triangles lead to its goal", query.corridor.len()))
        }
        Stage::Portals => (
            "Portals",
            format!("its path must pass through {}", counted(query.portals_crossed(), "edge")),
        ),
        Stage::RawPath => {
            ("A zigzag", "going through their middles works, but wastes steps".into())
        }
        Stage::Funnel if method == Method::Funnel => {
            ("The funnel", "each portal narrows the view, and it bends where that shuts".into())
        }
        Stage::Funnel | Stage::Result => results_sentence(query, method),
    }
}

fn results_sentence(query: &Query, method: Method) -> (&'static str, String) {
    match method {
        Method::Midpoints => ("Zigzagging", "the funnel is off, so it visits every middle".into()),
        Method::Funnel => {
            let saving =
                100.0 - 100.0 * query.length(method) / query.length(Method::Midpoints).max(1.0);
            (
                "Cutting corners",
                format!("it pulls its route tight, which makes it {saving:.0}% shorter"),
            )
        }
        Method::Exact => {
            let turns = counted(query.turns(method), "turn");
            ("The shortest way", format!("no path is shorter than this one, with {turns}"))
        }
    }
}
