//! The guided tour: the ideas in order, from seek to planning.

use super::Launch;
use crate::scenes::by_name;

pub struct Lesson {
    pub title: &'static str,
    pub words: &'static str,
    scene: &'static str,
    level: &'static str,
    /// A parameter that it needs, and its value.
    setting: Option<[&'static str; 2]>,
    /// The kind of bot whose mind is open, if any is.
    pub mind: Option<&'static str>,
}

impl Lesson {
    pub fn launch(&self) -> Launch {
        let mut launch = Launch::new(by_name(self.scene).expect("lessons are tested"));
        launch.choose_shipped_level(self.level).expect("lessons are tested");
        if let Some([name, value]) = self.setting {
            launch.set(name, value).expect("lessons are tested");
        }
        launch
    }

    const fn with(self, name: &'static str, value: &'static str) -> Self {
        Self { setting: Some([name, value]), ..self }
    }

    pub fn is_of(&self, scene: &super::Scene) -> bool {
        self.scene == scene.name
    }
}

const fn lesson(
    [scene, level]: [&'static str; 2],
    mind: Option<&'static str>,
    title: &'static str,
    words: &'static str,
) -> Lesson {
    Lesson { title, words, scene, level, setting: None, mind }
}

#[rustfmt::skip]
pub const LESSONS: &[Lesson] = &[
    lesson(["steering", "seek"], None, "Seek",
        "The simplest mind pushes straight at its target. Give it weight, and it overshoots."),
    lesson(["steering", "pursue"], Some("pursuer"), "Pursue",
        "Add one guess: aim at where the target will be, and not where it is."),
    lesson(["flock", "open"], None, "Flocking",
        "Keep apart, keep together, and keep in step. Three small pushes make a flock, with no leader."),
    lesson(["agar", "arena"], Some("fsm"), "State machine",
        "A bot with several things to do must choose. This one stays in a state until an arrow leads out."),
    lesson(["agar", "arena"], Some("tree"), "Behaviour tree",
        "This one asks its questions from the top on every tick, so the most urgent thing always wins."),
    lesson(["agar", "arena"], Some("influence"), "Influence map",
        "This one paints the ground with danger and reward, and heads for the best of it."),
    lesson(["dogfight", "battle"], Some("blue"), "Teamwork",
        "Pilots post their targets on a shared blackboard, and hold fire when a friend is in the way."),
    lesson(["maze", "neon"], Some("greedy"), "Walls",
        "Heading straight for the target is not enough here. Greedy looks one step ahead, and gets trapped."),
    lesson(["paths", "race"], None, "Search",
        "Try every way in order of cost, and you find the best. A* guesses what is left, and tries far fewer."),
    lesson(["navmesh", "outpost"], Some("squad"), "Navigation mesh",
        "A few triangles stand in for thousands of tiles. The path is then pulled tight, like a string.").with("exact", "false"),
    lesson(["rooftops", "downtown"], Some("jade"), "Jump links",
        "Where there is no floor, the bot tries jumps in its head, and searches those that land."),
    lesson(["crowd", "station"], None, "Crowds",
        "One search gives thousands their way. Each then has only its nearest neighbours to dodge."),
    lesson(["zombies", "sprint"], Some("tree"), "Memory",
        "A fair bot knows only what it has seen. It remembers the rest, and can be wrong."),
    lesson(["qgraph", "cave"], Some("q"), "Learning",
        "Nobody gives this one a map. Each trip corrects its guess of what each tunnel is worth."),
    lesson(["forager", "meadow"], Some("learner"), "Learning to act",
        "With only eyes and a reward, it does more of whatever turned out better than it expected."),
    lesson(["heist", "gallery"], Some("guard"), "Reasoning and planning",
        "Guards turn clues into conclusions, choose a goal, and search for the cheapest steps to it."),
];
