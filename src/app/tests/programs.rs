//! Programs in the window: what they are told, their X-ray, rewinding them, and waiting for them.

use super::*;
use crate::launch::Replay;
use crate::mind::brain::BrainFile;
use crate::mind::thought::{Mark, Panel};
use crate::sim::outside::{Answer, Fault, Observation, Outsider, Wait, json};
use crate::sim::{AgentId, Sim};
use stage::Stage;
use std::sync::{Arc, Mutex};
use std::task::Poll;

/// What a test shares with its programs.
#[derive(Default)]
struct Line {
    questions: Vec<serde_json::Value>,
    is_stalled: bool,
    is_broken: bool,
}

/// It never gives the same answer twice, so nothing can pass by asking it again.
struct Counter {
    scene: &'static Scene,
    line: Arc<Mutex<Line>>,
    bots: Vec<AgentId>,
    number: usize,
}

impl Outsider for Counter {
    fn ask(&mut self, sim: &dyn Sim, bots: &[AgentId]) {
        let question = (self.scene.door.unwrap().desktop.question)(sim, bots);
        let questions = &mut self.line.lock().unwrap().questions;
        questions.push(question.parse().unwrap());
        (self.bots, self.number) = (bots.to_vec(), questions.len());
    }

    fn answer(&mut self, _: Wait) -> Poll<Result<Vec<Answer>, Fault>> {
        let (number, line) = (self.number, self.line.lock().unwrap());
        if line.is_stalled {
            return Poll::Pending;
        } else if line.is_broken {
            return Poll::Ready(Err(Fault::new("it fell over", "Traceback\nKeyError: 'mas'\n")));
        }
        let way = Vec2::from_angle(number as f32 / 70.0).to_array();
        let notes = r#""values": {"fear": 0.25}, "marks": [{"offset": [1, 1], "label": "here", "line": true}]"#;
        let answer = format!(r#"{{"move": {way:?}, "say": "answer {number}", {notes}}}"#);
        Poll::Ready(Ok(json::read(&answer, self.scene.door.unwrap(), &self.bots).unwrap()))
    }
}

fn with_programs(scene: &'static Scene, names: &[&str]) -> (Launch, Arc<Mutex<Line>>) {
    let line = Arc::<Mutex<Line>>::default();
    let mut launch = Launch::new(scene);
    _ = launch.set("ships", "3");
    for name in names {
        let line = Arc::clone(&line);
        let start = move || {
            Box::new(Counter { scene, line: Arc::clone(&line), bots: Vec::new(), number: 0 }) as _
        };
        launch.add_program(BrainFile::outside(name, "test").unwrap(), Arc::new(start)).unwrap();
    }
    (launch, line)
}

fn open_scenes() -> impl Iterator<Item = &'static Scene> {
    scenes::ALL.iter().copied().filter(|scene| scene.door.is_some())
}

fn bot_of(stage: &Stage, kind: &str) -> AgentId {
    stage.sim().agents().iter().find(|agent| agent.who.kind == kind).unwrap().id
}

fn play_to(stage: &mut Stage, tick: u32, watch: Option<AgentId>) {
    while stage.sim().tick() < tick {
        stage.run(DT, watch, |_| Default::default(), |_, _| {});
    }
}

fn patient_stage(launch: Launch) -> Stage {
    let mut stage = Stage::new(launch, 1, 0);
    stage.wait = Wait::Fully;
    stage
}

#[test]
fn a_program_is_told_the_declared_senses_and_pythons_arrays_are_as_long_as_they_say() {
    for name in ["agar", "cycles", "dogfight", "forager", "maze", "racers", "zombies"] {
        assert!(open_scenes().any(|scene| scene.name == name), "{name} is closed to programs");
    }
    for scene in open_scenes() {
        let (launch, line) = with_programs(scene, &["one"]);
        let mut stage = patient_stage(launch);
        play_to(&mut stage, 2, None);
        let question = line.lock().unwrap().questions.pop().unwrap();
        let door = scene.door.unwrap();
        let own = door.team_key.map_or(&question, |key| &question[key][0]);
        // Last Survivor's readings need our bot's memory, and its keys have a test of their own.
        let declared =
            scene.senses.iter().chain(scene.readings).filter(|_| scene.name != "zombies");
        let declared: Vec<_> = declared.map(|sense| sense.name).collect();
        for name in &declared {
            assert!(own.get(name).or(question.get(name)).is_some(), "{}: {name}", scene.name);
        }
        for key in own.as_object().unwrap().keys() {
            assert!(
                declared.is_empty() || declared.contains(&key.as_str()),
                "{}: {key}",
                scene.name
            );
        }

        let mut observation = Observation::default();
        (door.desktop.observe)(stage.sim(), bot_of(&stage, "one"), &mut observation);
        assert_eq!(
            observation.0.len(),
            door.desktop.features.iter().map(|feature| feature.size).sum::<usize>()
        );
    }
}

#[test]
fn two_programs_are_rewound_opened_up_and_replayed_without_being_asked_again() {
    for scene in open_scenes() {
        let (launch, line) = with_programs(scene, &["one", "two"]);
        let mut stage = patient_stage(launch);
        let bot = bot_of(&stage, "two");
        play_to(&mut stage, 60, Some(bot));
        let (thought, hash) = (stage.output.thought.take().unwrap(), stage.sim().hash());
        assert!(thought.who.kind == "two" && thought.reason.starts_with("answer "), "{thought:?}");
        assert_eq!(thought.panel, Panel::Named(vec![("fear".into(), "0.25".into())]));
        assert!(matches!(&thought.marks[..], [Mark::Pointer(mark)] if mark.label == "here"));
        play_to(&mut stage, 300, None);
        let asked = line.lock().unwrap().questions.len();

        let text = stage.as_replay().text();
        let replay = Replay::parse(&Source::decode("r", text.as_bytes()).unwrap()).unwrap();
        assert_eq!(replay.text(), text);
        let mut replayed = Stage::from_replay(replay);
        for stage in [&mut stage, &mut replayed] {
            stage.feed(60, f64::MAX);
            stage.seek(60, Some(bot));
            assert_eq!((stage.sim().hash(), stage.output.thought.as_ref()), (hash, Some(&thought)));
        }
        assert_eq!(line.lock().unwrap().questions.len(), asked, "{}", scene.name);

        // Playing on asks a program that is there. A replay's are not, and it says so.
        play_to(&mut stage, 61, None);
        assert!(
            line.lock().unwrap().questions.len() > asked && stage.sim().roll().forfeits.is_empty()
        );
        play_to(&mut replayed, 61, None);
        assert!(replayed.sim().roll().forfeit_of("two").unwrap().fault.cause.contains("a replay"));
    }
}

#[test]
fn an_answer_steers_its_own_bots() {
    for scene in open_scenes() {
        let (launch, _) = with_programs(scene, &["one"]);
        let mut idle = scene.start(&launch.setup(1, 0));
        let mut stage = patient_stage(launch);
        let bot = bot_of(&stage, "one");
        let mut has_moved_otherwise = false;
        for tick in 1..300 {
            idle.step(&Default::default(), &mut Default::default());
            play_to(&mut stage, tick, None);
            let unsteered = idle.agents().into_iter().find(|agent| agent.id == bot);
            has_moved_otherwise |= stage.agent(bot) != unsteered;
        }
        assert!(has_moved_otherwise, "{}", scene.name);
    }
}

#[test]
fn a_stalled_program_holds_up_no_frame_and_its_late_answer_is_not_used_for_another_tick() {
    let (launch, line) = with_programs(scenes::by_name("maze").unwrap(), &["one"]);
    let mut stage = Stage::new(launch, 1, 0);
    play_to(&mut stage, 20, None);
    line.lock().unwrap().is_stalled = true;
    for _ in 0..5 {
        stage.watch(DT);
    }
    assert_eq!((stage.sim().tick(), line.lock().unwrap().questions.len()), (20, 21));

    stage.seek(5, None);
    line.lock().unwrap().is_stalled = false;
    play_to(&mut stage, 6, Some(0));
    assert_eq!(line.lock().unwrap().questions[21]["now"], 5);
    assert_eq!(stage.output.thought.unwrap().reason, "answer 22");
}

#[test]
fn the_window_shows_a_programs_words_and_then_why_it_forfeited() {
    for scene in open_scenes() {
        let (launch, line) = with_programs(scene, &["one"]);
        let moment = crate::launch::Moment { tick: Some(30), bot: Some("one".into()) };
        let link = Link { launch, seed: Some(1), watch: true, xray: true, moment };
        let mut cabinet = Cabinet::at(Start::Round(link.clone().into()), Store::default());
        while cabinet.screen() == "seeking" {
            cabinet.wait(0.0);
        }
        cabinet.wait(0.0);
        assert!(
            cabinet.tick() == 30 && cabinet.shows("fear") && cabinet.shows("0.25"),
            "{}",
            scene.name
        );

        let live = Link { moment: crate::launch::Moment { tick: None, ..link.moment }, ..link };
        let mut cabinet = Cabinet::at(Start::Round(live.into()), Store::default());
        line.lock().unwrap().is_broken = true;
        while cabinet.stage().sim().roll().forfeits.is_empty() {
            cabinet.wait(0.1);
        }
        let sim = cabinet.stage().sim();
        let last = sim.standings().pop().unwrap();
        assert_eq!((last.who.kind, &*last.note), ("one", "Forfeited at 0:00"));
        cabinet.wait(1.0);
        assert!(cabinet.shows("KeyError") && cabinet.shows("forfeits"), "{}", scene.name);
    }
}
