use super::*;
use crate::ai::fsm::States;
use crate::ai::tree::Leaves;
use crate::files::document::Document;
use crate::files::text::Source;
use crate::mind::senses::Sense;
use crate::mind::thought::Panel;
use blueprint::Blueprint;

const LEAVES: [Leaf; 6] = {
    const fn leaf(name: &'static str, role: Role) -> Leaf {
        Leaf { name, role, help: "", can_fail: true, can_succeed: true }
    }
    [
        leaf("rest", Role::State),
        leaf("run", Role::State),
        leaf("hide", Role::State),
        leaf("jump", Role::Action),
        leaf("afraid", Role::Condition),
        leaf("calm", Role::Condition),
    ]
};
pub const LEXICON: Lexicon = Lexicon {
    leaves: &LEAVES,
    readings: &[Sense { name: "speed", help: "" }, Sense { name: "fox_distance", help: "" }],
};
const PARAMS: &[Param] =
    &[Param::number("tree.reach", 1.0, [0.0, 9.0], ""), Param::count("fsm.moods", 1, [0, 9], "")];

fn read(body: &str) -> Result<BrainFile, String> {
    let source = Source::decode("f", format!("name = \"mine\"\n{body}").as_bytes()).unwrap();
    let brain = Document::parse(&source).and_then(|file| BrainFile::read(&file, LEXICON, PARAMS));
    brain.map_err(|error| error.to_string())
}

fn outline(tree: &str) -> Outline {
    let Logic::Tree(outline) = read(&format!("tree = {tree}")).unwrap().logic else { panic!() };
    outline
}

/// Is always afraid, and notes each leaf that it is asked for.
#[derive(Default)]
struct Rabbit {
    asked: Vec<&'static str>,
}

impl Leaves<usize> for Rabbit {
    fn run(&mut self, leaf: usize) -> Status {
        self.asked.push(LEAVES[leaf].name);
        match LEAVES[leaf].role {
            Role::Condition => (LEAVES[leaf].name == "afraid").into(),
            _ => Status::Running,
        }
    }
}

/// It has a `speed` of 6, and senses no fox.
impl Readings for Rabbit {
    fn read(&mut self, index: usize) -> Option<f32> {
        (index == 0).then_some(6.0)
    }

    fn draw_seed(&mut self) -> u64 {
        7
    }
}

impl States<usize, usize> for Rabbit {
    fn holds(&mut self, condition: usize) -> bool {
        self.run(condition) == Status::Success
    }

    fn update(&mut self, state: usize) {
        self.run(state);
    }
}

#[test]
fn a_machine_takes_its_first_matching_transition_and_shows_only_its_own_states() {
    let brain = read(
        "start = 'hide'\ntransitions = [{ from = 'hide', to = 'hide', when = 'calm' },
        { from = 'hide', to = 'run', when = 'afraid' }]",
    );
    let machine = Runnable::new(&brain.unwrap().logic, &LEAVES, |leaf| leaf);
    let mut rabbit = Rabbit::default();
    let Some(Panel::States(graph)) = machine.tick(&mut Progress::default(), &mut rabbit, 0, true)
    else {
        panic!()
    };
    assert_eq!(rabbit.asked, ["calm", "afraid", "run"]);
    assert_eq!((graph.states, graph.current, graph.entered_by), (vec!["run", "hide"], 0, Some(1)));
}

/// The leaves that a tick runs, and the labels of the rows that it reports.
fn tick(outline: &Outline) -> [String; 2] {
    let mut rabbit = Rabbit::default();
    let tree = Runnable::new(&Logic::Tree(outline.clone()), &LEAVES, |leaf| leaf);
    let Some(Panel::Tree(rows)) = tree.tick(&mut Progress::default(), &mut rabbit, 0, true) else {
        panic!()
    };
    let tried = rows.into_iter().filter(|row| row.status.is_some()).map(|row| row.label);
    [rabbit.asked.join(" "), tried.collect::<Vec<_>>().join(" ")]
}

#[test]
fn every_kind_of_node_is_read_in_any_letter_case() {
    let tree = outline(
        r#"{ Memory_Selector = [
            { parallel = ["REST", "run"], need = 1 }, { parallel = ["rest", "run"] },
            { memory_sequence = [{ invert = { repeat = { leaf = "calm", name = "Ok" }, times = 4 } }] },
            { cooldown = { timeout = "jump", seconds = 0.5 }, Seconds = 2 },
        ] }"#,
    );
    use Kind::*;
    let kinds = tree.rows().iter().map(|row| row.kind).filter(|kind| !matches!(kind, Leaf(_)));
    assert_eq!(
        kinds.collect::<Vec<_>>(),
        [
            MemorySelector,
            Parallel(1),
            Parallel(2),
            MemorySequence,
            Invert,
            Repeat(4),
            Cooldown(120),
            Timeout(30)
        ]
    );
    assert_eq!(tick(&tree), ["rest run", "selector* parallel 1 rest run"]);
}

#[test]
fn each_mistake_is_named_with_its_place() {
    let way = |from, when, to| format!("\n{{ from = '{from}', to = '{to}', when = '{when}' }},");
    let machine = |ways: &[String]| format!("start = 'rest'\ntransitions = [{}]", ways.concat());
    for (body, error) in [
        (
            "tree = { selector = [\n'rnu'] }".into(),
            "f:3:1: unknown leaf `rnu`; did you mean `run`?",
        ),
        ("tree = { selector = [] }".into(), "f:2:21: this selector is empty"),
        ("tree = { selecter = ['run'] }".into(), "f:2:10: unknown key `selecter`; did you mean"),
        ("tree = { selector = 'run' }".into(), "f:2:21: `selector` must be a list"),
        ("tree = { leaf = 'run', invert = 'run' }".into(), "f:2:8: a node has exactly one of"),
        ("tree = {}".into(), "f:2:8: a node has exactly one of"),
        ("tree = { invert = ['run'] }".into(), "f:2:19: a node is a leaf's name in quotes"),
        ("tree = { timeout = 'run' }".into(), "f:2:8: `seconds` is missing"),
        ("tree = { timeout = 'run', seconds = inf }".into(), "f:2:37: `seconds` must be a finite"),
        ("tree = { repeat = 'run', times = 0 }".into(), "f:2:34: `times` must be from 1 to"),
        ("tree = { parallel = ['run'], need = 2 }".into(), "f:2:37: `need` must be from 1 to 1"),
        ("tree = { leaf = 'run', times = 2 }".into(), "f:2:32: `leaf` takes no `times`"),
        ("tree = { leaf = 'run', weights = [1] }".into(), "f:2:34: `leaf` takes no `weights`"),
        (
            "tree = { random = ['run'], weights = [1, 2] }".into(),
            "f:2:38: `weights` needs one number",
        ),
        (
            "tree = { random = ['run'], weights = [0] }".into(),
            "f:2:39: `weights` must be from 0.001",
        ),
        (
            "tree = 'afraid and sped < 3'".into(),
            "f:2:20: unknown sense `sped`; did you mean `speed`?",
        ),
        (
            "tree = { utility = [{ score = 'run', do = 'run' }] }".into(),
            "f:2:32: `run` is an action",
        ),
        (
            "tree = { subtree = 'fled' }\n[subtrees]\nflee = 'run'".into(),
            "f:2:20: unknown subtree `fled`",
        ),
        (
            "tree = { subtree = 'a' }\n[subtrees]\na = { invert = { subtree = 'a' } }".into(),
            "f:4:28: the subtree `a` holds itself",
        ),
        ("tree = { leaf = 'run', name = ' ' }".into(), "f:2:31: a name is one line of 1 to 40"),
        ("tree = 'run'\nstart = 'run'".into(), "f:3:9: a brain has a `tree` or a `start`"),
        ("tree = 'run'\n[params]\nmoods = 1".into(), "f:4:1: unknown parameter `moods`"),
        (
            "transitions = []".into(),
            "f:1:1: `start` is missing; write something like `start = \"rest\"`",
        ),
        ("start = 'jump'".into(), "f:2:9: `jump` is not a state; those are rest, run, hide"),
        (
            machine(&[way("rest", "afraid", "hid")]),
            "f:4:23: unknown state `hid`; did you mean `hide`?",
        ),
        (machine(&[way("rest", "run", "run")]), "f:4:37: `run` is not a condition"),
        (machine(&["\n{ from = 'rest', when = 'calm' }".into()]), "f:4:1: `to` is missing"),
        (
            machine(&[
                way("rest", "calm", "rest"),
                way("run", "calm", "hide"),
                way("hide", "calm", "run"),
            ]),
            "f:5:1: state `run` is unreachable",
        ),
        (
            machine(&[way("rest", "calm", "run"), way("rest", "calm", "hide")]),
            "f:5:1: `rest` already has a way out on `calm`",
        ),
    ] {
        let found = read(&body).unwrap_err();
        assert!(found.starts_with(error), "{body}: {found}");
    }
}

#[test]
fn a_tree_may_reach_each_limit_but_not_pass_it() {
    let deep =
        |n: usize| format!("{}'run'{}", "{ selector = [\n".repeat(n - 1), "] }".repeat(n - 1));
    let wide = |n: usize| format!("{{ selector = [{}] }}", "\n'run',".repeat(n - 1));
    for tree in [deep(64), wide(10_000)] {
        assert_eq!(tick(&outline(&tree))[0], "run");
    }
    let error = |tree: String| read(&format!("tree = {tree}")).unwrap_err();
    assert_eq!(error(deep(65)), "f:66:1: the tree is more than 64 deep");
    assert_eq!(error(wide(10_001)), "f:10002:1: the tree has more than 10000 nodes");
    assert!(error(wide(1_000_010)).contains("over 3 million words"));
    assert!(error(deep(99_999)).starts_with("f:102:1: this is nested too deep"));
}

#[test]
fn the_deepest_nesting_that_parses_is_refused_within_half_of_a_browsers_stack() {
    let tree = format!("tree = {}'run'{}", "{ invert = ".repeat(200), " }".repeat(200));
    let thread = std::thread::Builder::new().stack_size(512 * 1024).spawn(move || read(&tree));
    let error = thread.unwrap().join().unwrap().unwrap_err();
    assert!(error.ends_with("the tree is more than 64 deep"), "{error}");
}

#[test]
fn a_brains_own_parameters_override_the_rounds() {
    for key in ["reach", "tree.reach"] {
        let brain = read(&format!("tree = 'run'\n[params]\n{key} = 7")).unwrap();
        assert_eq!(brain.params(&ParamValues::defaults(PARAMS)).get(0), 7.0);
    }
}

#[test]
fn a_branch_that_is_off_or_has_nothing_on_is_passed_over() {
    let off = |word| format!("{{ leaf = '{word}', off = true }}");
    let tree = |first: &str, second: &str| {
        outline(&format!(
            "{{ selector = [{{ invert = {{ parallel = [{first}, {second}] }} }}, 'rest'] }}"
        ))
    };
    assert_eq!(tick(&tree(&off("run"), "'hide'")), ["hide", "selector invert parallel 2 hide"]);
    assert_eq!(tick(&tree(&off("run"), &off("hide"))), ["rest", "selector rest"]);
    let tree = outline("{ off = true, selector = ['rest'] }");
    assert_eq!(tick(&tree), ["", ""]);
    assert!(tree.untried().iter().all(|row| row.off));
}

#[test]
fn a_utility_selector_tries_the_best_score_first_and_one_that_is_not_sensed_last() {
    let tree = outline(
        "{ utility = [{ score = 'fox_distance', do = 'run' }, { score = -5, do = 'calm' },
           { score = 'speed / 2', do = 'speed > 9' }] }",
    );
    let mut rabbit = Rabbit::default();
    let tree = Runnable::new(&Logic::Tree(tree), &LEAVES, |leaf| leaf);
    let Some(Panel::Tree(rows)) = tree.tick(&mut Progress::default(), &mut rabbit, 0, true) else {
        panic!()
    };
    assert_eq!(rabbit.asked, ["calm", "run"]);
    let score = rows[3].score.clone().unwrap();
    assert_eq!((&*score.working, score.value.as_deref()), ("speed [6] / 2", Some("3")));
    assert_eq!((rows[3].test.as_deref(), rows[3].reading), (Some("speed [6] > 9"), Some(6.0)));
}

#[test]
fn a_random_selector_draws_in_proportion_to_its_weights() {
    let tree = outline(
        "{ random = ['afraid', { sequence = ['afraid', 'afraid'] }], weights = [0.5, 1.5] }",
    );
    let tree = Runnable::new(&Logic::Tree(tree), &LEAVES, |leaf| leaf);
    let mut rabbit = Rabbit::default();
    let mut progress = Progress::default();
    for now in 0..4000 {
        tree.tick(&mut progress, &mut rabbit, now, false);
    }
    // The second child asks twice, and should be drawn three times in four.
    assert!((2900..3100).contains(&(rabbit.asked.len() - 4000)), "{}", rabbit.asked.len());
}

#[test]
fn a_transition_from_any_state_comes_first_and_never_leads_to_where_it_is() {
    let brain = read(
        "start = 'rest'\ntransitions = [{ from = 'rest', to = 'run', when = 'afraid' },
         { from = 'any', to = 'hide', when = 'speed >= 6' }, { from = 'hide', to = 'rest', when = 'calm' }]",
    );
    let machine = Runnable::new(&brain.unwrap().logic, &LEAVES, |leaf| leaf);
    let mut rabbit = Rabbit::default();
    let mut progress = Progress::default();
    for now in 0..2 {
        machine.tick(&mut progress, &mut rabbit, now, false);
    }
    assert_eq!(rabbit.asked, ["hide", "calm", "hide"]);
}

#[test]
fn subtrees_that_double_at_each_step_are_refused_at_the_limit_on_nodes() {
    let mut body = "tree = { subtree = 's0' }\n[subtrees]\ns40 = 'calm'".to_owned();
    for n in 0..40 {
        let next = format!("{{ subtree = 's{}' }}", n + 1);
        body += &format!("\ns{n} = {{ selector = [{next}, {next}] }}");
    }
    assert!(read(&body).unwrap_err().ends_with("more than 10000 nodes"));
}

#[test]
fn a_file_that_is_opened_and_written_again_has_the_same_logic() {
    for body in [
        "about = \"It's \\\"mine\\\"\\n\"\ntree = { name = 'Top', memory_selector = [{ subtree = 'flee' }, { off = true, leaf = 'jump' },
           { random = ['run', { subtree = 'flee' }], weights = [0.25, 3] }, { parallel = ['rest', 'run'], need = 1 },
           { cooldown = { timeout = { repeat = { invert = 'calm' }, times = 9 }, seconds = 0.02 }, seconds = 3599.98 }] }
         [subtrees]\nflee = { utility = [{ score = '1 / speed', name = 'Go', do = { memory_sequence = ['not calm', 'run'] } }] }
         [params]\nreach = 0.1",
        "start = 'rest'\ntransitions = [{ from = 'ANY', to = 'run', when = 'speed < 1' }]\n[params]\nmoods = 3",
    ] {
        let brain = read(body).unwrap();
        let text = Blueprint::of(&brain, &LEAVES, PARAMS).unwrap().text("toy");
        let again = read(&text.replace("name = \"mine\"\n", "")).unwrap();
        assert_eq!((again.logic, again.about, again.overrides), (brain.logic, brain.about, brain.overrides));
    }
}
