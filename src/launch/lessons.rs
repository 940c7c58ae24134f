//! The guided tour: the ideas in order, from seek to planning.

use super::Launch;
use crate::scenes::by_name;

pub struct Lesson {
    pub title: &'static str,
    pub words: &'static str,
    scene: &'static str,
    level: &'static str,
    /// Each parameter that it needs, with its value.
    settings: &'static [(&'static str, &'static str)],
    /// The kind of bot whose mind is open, if any is.
    pub mind: Option<&'static str>,
}

impl Lesson {
    pub fn launch(&self) -> Launch {
        let mut launch = Launch::new(by_name(self.scene).expect("lessons are tested"));
        launch.choose_shipped_level(self.level).expect("lessons are tested");
        for (name, value) in self.settings {
            launch.set(name, value).expect("lessons are tested");
        }
        launch
    }

    pub fn is_of(&self, scene: &super::Scene) -> bool {
        self.scene == scene.name
    }
}

pub const LESSONS: &[Lesson] = &[
    Lesson {
        title: "Seek",
        words: "The simplest mind pushes straight at its target. Give it weight, and it overshoots.",
        scene: "steering",
        level: "seek",
        settings: &[],
        mind: None,
    },
    Lesson {
        title: "Pursue",
        words: "Add one guess: aim at where the target will be, and not where it is.",
        scene: "steering",
        level: "pursue",
        settings: &[],
        mind: Some("pursuer"),
    },
    Lesson {
        title: "Flocking",
        words: "Keep apart, keep together, and keep in step. Three small pushes make a flock, with no leader.",
        scene: "flock",
        level: "open",
        settings: &[],
        mind: None,
    },
    Lesson {
        title: "State machine",
        words: "A bot with several things to do must choose. This one stays in a state until an arrow leads out.",
        scene: "agar",
        level: "arena",
        settings: &[],
        mind: Some("fsm"),
    },
    Lesson {
        title: "Behaviour tree",
        words: "This one asks its questions from the top on every tick, so the most urgent thing always wins.",
        scene: "agar",
        level: "arena",
        settings: &[],
        mind: Some("tree"),
    },
    Lesson {
        title: "Influence map",
        words: "This one paints the ground with danger and reward, and heads for the best of it.",
        scene: "agar",
        level: "arena",
        settings: &[],
        mind: Some("influence"),
    },
    Lesson {
        title: "Teamwork",
        words: "Pilots post their targets on a shared blackboard, and hold fire when a friend is in the way.",
        scene: "dogfight",
        level: "battle",
        settings: &[],
        mind: Some("blue"),
    },
    Lesson {
        title: "Walls",
        words: "Heading straight for the target is not enough here. Greedy looks one step ahead, and gets trapped.",
        scene: "maze",
        level: "neon",
        settings: &[],
        mind: Some("greedy"),
    },
    Lesson {
        title: "Search",
        words: "Try every way in order of cost, and you find the best. A* guesses what is left, and tries far fewer.",
        scene: "paths",
        level: "race",
        settings: &[],
        mind: None,
    },
    Lesson {
        title: "Navigation mesh",
        words: "A few triangles stand in for thousands of tiles. The path is then pulled tight, like a string.",
        scene: "navmesh",
        level: "outpost",
        settings: &[("exact", "false")],
        mind: Some("squad"),
    },
    Lesson {
        title: "Jump links",
        words: "Where there is no floor, the bot tries jumps in its head, and searches those that land.",
        scene: "rooftops",
        level: "downtown",
        settings: &[],
        mind: Some("jade"),
    },
    Lesson {
        title: "Crowds",
        words: "One search gives thousands their way. Each then has only its nearest neighbours to dodge.",
        scene: "crowd",
        level: "station",
        settings: &[],
        mind: None,
    },
    Lesson {
        title: "Memory",
        words: "A fair bot knows only what it has seen. It remembers the rest, and can be wrong.",
        scene: "zombies",
        level: "sprint",
        settings: &[],
        mind: Some("tree"),
    },
    Lesson {
        title: "Looking ahead",
        words: "Against a rival, try each move and each reply, and choose the move whose worst case is best.",
        scene: "cycles",
        level: "grid",
        settings: &[],
        mind: Some("minimax"),
    },
    Lesson {
        title: "Learning",
        words: "Nobody gives this one a map. Each trip corrects its guess of what each tunnel is worth.",
        scene: "qgraph",
        level: "cave",
        settings: &[],
        mind: Some("q"),
    },
    Lesson {
        title: "Learning to act",
        words: "With only eyes and a reward, it does more of whatever turned out better than it expected.",
        scene: "forager",
        level: "meadow",
        settings: &[],
        mind: Some("learner"),
    },
    Lesson {
        title: "Evolution",
        words: "No car here learns anything. Those that get farthest have children, and so the family does.",
        scene: "racers",
        level: "circuit",
        settings: &[],
        mind: Some("evolved"),
    },
    Lesson {
        title: "Reasoning and planning",
        words: "Guards turn clues into conclusions, choose a goal, and search for the cheapest steps to it.",
        scene: "heist",
        level: "gallery",
        settings: &[],
        mind: Some("guard"),
    },
];
