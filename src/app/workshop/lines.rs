//! A brain as lines of chips. The cards and the full view are two ways to lay out the same blueprint.

use super::bench::Bench;
use super::cards::{self, Card};
use super::clause::{Clause, help_for, is_condition};
use super::offers::{Offer, Slot, group_words};
use crate::mind::brain::blueprint::{ANY_STATE, Edit, Machine, Part, Path, Place};
use crate::mind::brain::{Kind, Logic};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Cards,
    Full,
}

#[derive(Default)]
pub struct Line {
    /// What it stands for, unless it is only buttons.
    pub part: Option<Part>,
    pub depth: usize,
    pub chips: Vec<Chip>,
    pub is_off: bool,
    /// Why it can never run.
    pub warning: Option<String>,
}

/// Some words that can be pressed.
pub struct Chip {
    /// The small word before it, such as WHEN.
    pub lead: &'static str,
    pub words: String,
    pub look: Look,
    pub help: &'static str,
    pub press: Press,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    /// It leads to what can be done with the whole line.
    Handle,
    Condition,
    /// It has an arrow before it.
    Outcome,
    Action,
    Group,
    Number,
    Add,
    Button,
}

#[derive(Clone, PartialEq)]
pub enum Press {
    Open(Slot),
    AddCard,
    /// From this state.
    AddTransition(String),
    /// Changes the view, and goes to this node there.
    Show(View, Path),
}

impl Chip {
    fn new(words: impl Into<String>, look: Look, help: &'static str, press: Press) -> Self {
        Self { lead: "", words: words.into(), look, help, press }
    }

    fn handle(words: impl Into<String>, part: &Part) -> Self {
        let help = match part {
            Part::Node(_) => "Move it, delete it, switch it off, or stop the round when it runs",
            Part::Transition(_) => "Move it, delete it, or stop the round when it is taken",
            Part::State(_) => "Stop the round when it runs, or delete it unless it is the start",
        };
        Self::new(words, Look::Handle, help, Press::Open(Slot::Handle(part.clone())))
    }

    /// For the leaf at `place`.
    fn word(bench: &Bench, place: Place, offer: Offer, removal: Option<Edit>) -> Self {
        let text = bench.blueprint().get(&place).unwrap_or_default();
        let clause = Clause::read(&text, bench.kit);
        let look = if is_condition(bench.scene, &text) { Look::Condition } else { Look::Action };
        let help = help_for(bench.scene, clause.term().map_or("", |term| term.word));
        Self::new(clause.words(), look, help, Press::Open(Slot::Value { place, offer, removal }))
    }

    fn number(words: String, help: &'static str, place: Place, offer: Offer) -> Self {
        Self::new(
            words,
            Look::Number,
            help,
            Press::Open(Slot::Value { place, offer, removal: None }),
        )
    }

    fn after(self, lead: &'static str) -> Self {
        Self { lead, ..self }
    }

    pub fn place(&self) -> Option<&Place> {
        if let Press::Open(Slot::Value { place, .. }) = &self.press { Some(place) } else { None }
    }
}

pub fn lay_out(bench: &Bench, view: View) -> Vec<Line> {
    let has_cards = cards::branches(bench.blueprint()).is_some();
    match bench.blueprint().machine() {
        Some(machine) => of_machine(bench, machine),
        None if view == View::Cards && has_cards => of_cards(bench),
        None => {
            let mut lines = of_tree(bench);
            let back = Chip::new(
                "Show as cards",
                Look::Button,
                "The same brain, as a list",
                Press::Show(View::Cards, Path::new()),
            );
            lines.extend(has_cards.then(|| Line { chips: vec![back], ..Line::default() }));
            lines
        }
    }
}

fn of_cards(bench: &Bench) -> Vec<Line> {
    let branches = cards::branches(bench.blueprint()).unwrap_or_default();
    let cards: Vec<_> = (0..branches.len()).map(|index| Card::read(bench, index)).collect();
    let unreachable = unreachable_paths(bench);
    let mut lines = Vec::new();
    for (index, branch) in branches.iter().enumerate() {
        let part = Part::Node(vec![index]);
        let mut chips = vec![Chip::handle((index + 1).to_string(), &part)];
        match &cards[index] {
            Some(card) => chips.extend(chips_of_card(bench, card, index)),
            None => {
                let words = format!(
                    "{}: open it in the full view",
                    branch.name.as_deref().unwrap_or("A branch")
                );
                let help = "This branch is more than a card can say";
                chips.push(Chip::new(
                    words,
                    Look::Group,
                    help,
                    Press::Show(View::Full, vec![index]),
                ));
            }
        }
        let behind_another = unreachable
            .contains(&vec![index])
            .then(|| "Never reached: a card above it never fails".into());
        let warning = cards::why_never_reached(&cards, index, bench.scene).or(behind_another);
        lines.push(Line { part: Some(part), depth: 0, chips, is_off: branch.off, warning });
    }
    let add = Chip::new(
        "+  Add a card",
        Look::Button,
        "Choose when it fits, and then what the bot does",
        Press::AddCard,
    );
    let full = Chip::new(
        "Full view",
        Look::Button,
        "The same brain as a behaviour tree, with nesting",
        Press::Show(View::Full, Path::new()),
    );
    lines.push(Line { chips: vec![add, full], ..Line::default() });
    lines
}

fn chips_of_card(bench: &Bench, card: &Card, index: usize) -> Vec<Chip> {
    let mut chips = Vec::new();
    for condition in &card.conditions {
        let removal = Some(Edit::Prune(condition.path.clone()));
        let chip =
            Chip::word(bench, Place::Word(condition.path.clone()), Offer::Conditions, removal);
        chips.push(chip.after(if chips.is_empty() { "WHEN" } else { "AND" }));
    }
    let add = Chip::new(
        "+",
        Look::Add,
        "Add a condition to this card",
        Press::Open(Slot::NewCondition(vec![index])),
    );
    let is_last = bench.blueprint().node(&[index + 1]).is_none();
    chips.push(match (card.conditions.len(), index) {
        (0, 0) => add.after("WHENEVER IT CAN"),
        (0, _) if !is_last => add.after("OTHERWISE, IF IT CAN"),
        (0, _) => add.after("OTHERWISE"),
        _ => add,
    });
    for (rank, action) in card.actions.iter().enumerate() {
        let removal = (card.actions.len() > 1).then(|| Edit::Prune(action.path.clone()));
        let chip = Chip::word(bench, Place::Word(action.path.clone()), Offer::Actions, removal);
        chips.push(if rank == 0 { Chip { look: Look::Outcome, ..chip } } else { chip.after("OR") });
    }
    chips
}

fn unreachable_paths(bench: &Bench) -> Vec<Path> {
    let Logic::Tree(outline) = &bench.brain().logic else { return Vec::new() };
    let rows = bench.blueprint().paths().into_iter().zip(outline.rows());
    rows.filter(|(_, row)| row.is_unreachable).map(|(path, _)| path).collect()
}

fn of_tree(bench: &Bench) -> Vec<Line> {
    let blueprint = bench.blueprint();
    let unreachable = unreachable_paths(bench);
    let mut lines = Vec::new();
    for path in blueprint.paths() {
        let node = blueprint.node(&path).expect("it is one of the paths");
        let part = Part::Node(path.clone());
        let mut chips = vec![Chip::handle("", &part)];
        match path
            .split_last()
            .and_then(|(_, parent)| blueprint.node(parent))
            .map(|parent| &parent.kind)
        {
            Some(Kind::UtilitySelector) => {
                let help = "The child with the highest score is tried first";
                chips.push(
                    Chip::number(
                        node.score.clone(),
                        help,
                        Place::Score(path.clone()),
                        Offer::Scores,
                    )
                    .after("SCORE"),
                );
            }
            Some(Kind::RandomSelector) => {
                let help = "A child with twice the weight is drawn twice as often";
                chips.push(
                    Chip::number(node.weight(), help, Place::Weight(path.clone()), Offer::Nothing)
                        .after("WEIGHT"),
                );
            }
            _ => {}
        }
        if node.word().is_some() {
            chips.push(Chip::word(bench, Place::Word(path.clone()), Offer::Leaves, None));
        } else {
            let (words, help) = group_words(&node.kind);
            let words = match node.kind {
                Kind::Selector => "selector (the first that works)",
                Kind::Sequence => "sequence (all, in order)",
                Kind::UtilitySelector => "utility (the best score first)",
                _ => words,
            };
            let words = node.name.as_ref().map_or(words.into(), |name| format!("{name}: {words}"));
            chips.push(Chip::new(words, Look::Group, help, Press::Open(Slot::Group(path.clone()))));
        }
        if let Some((key, number)) = node.number() {
            let (_, help) = group_words(&node.kind);
            chips.push(Chip::number(
                format!("{key}: {number}"),
                help,
                Place::Number(path.clone()),
                Offer::Nothing,
            ));
        }
        if node.is_composite() {
            chips.push(Chip::new(
                "+",
                Look::Add,
                "Add a child to this group",
                Press::Open(Slot::NewChild(path.clone())),
            ));
        }
        let is_off = (0..=path.len())
            .any(|length| blueprint.node(&path[..length]).is_some_and(|node| node.off));
        let warning = unreachable.contains(&path).then(|| "Never reached".into());
        lines.push(Line { part: Some(part), depth: path.len(), chips, is_off, warning });
    }
    lines
}

fn of_machine(bench: &Bench, machine: &Machine) -> Vec<Line> {
    let start = Chip::word(bench, Place::Start, Offer::States, None).after("START IN");
    let mut lines = vec![Line { chips: vec![start], ..Line::default() }];
    for state in [ANY_STATE].into_iter().chain(machine.states()) {
        let part = Part::State(state.into());
        let add = Chip::new(
            "+",
            Look::Add,
            "Add a way out of this state",
            Press::AddTransition(state.into()),
        );
        lines.push(if state == ANY_STATE {
            Line { chips: vec![add.after("IN ANY STATE")], ..Line::default() }
        } else {
            let name = Chip::word(bench, Place::State(state.into()), Offer::States, None)
                .after("IN THE STATE");
            Line {
                chips: vec![Chip::handle("", &part), name, add],
                part: Some(part),
                ..Line::default()
            }
        });
        for index in
            (0..machine.transitions.len()).filter(|&index| machine.transitions[index].from == state)
        {
            let part = Part::Transition(index);
            let when = Chip::word(bench, Place::When(index), Offer::Conditions, None).after("WHEN");
            let to = Chip {
                look: Look::Outcome,
                ..Chip::word(bench, Place::To(index), Offer::States, None)
            };
            lines.push(Line {
                chips: vec![Chip::handle("", &part), when, to],
                part: Some(part),
                depth: 1,
                ..Line::default()
            });
        }
    }
    lines
}
