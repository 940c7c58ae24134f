//! What can be chosen for each part of a brain, as tiles with a picture and a few words.

use super::bench::Bench;
use super::cards::first_word;
use super::clause::{Clause, help_for, is_condition, leaf_of};
use crate::gfx::icons::Icon;
use crate::mind::brain::blueprint::{Edit, Move, Node, Part, Path, Place, Transition, below};
use crate::mind::brain::{Kind, Role};
use crate::scenes::kit::{Comparison, Symbol, Term};
use crate::sim::ticks;

/// Something that a choice is being made for.
#[derive(Clone, PartialEq)]
pub enum Slot {
    Handle(Part),
    /// With the edit that takes it off its card, if it can go.
    Value {
        place: Place,
        offer: Offer,
        removal: Option<Edit>,
    },
    Group(Path),
    /// For the card, or the group, at this path.
    NewCondition(Path),
    NewChild(Path),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Offer {
    Conditions,
    Actions,
    /// Both of those.
    Leaves,
    States,
    Scores,
    /// It is only a number.
    Nothing,
}

pub struct Tile {
    pub words: String,
    pub picture: Picture,
    pub help: &'static str,
    pub effect: Effect,
    /// Whether it is what the slot has now.
    pub is_current: bool,
}

#[derive(Clone, Copy)]
pub enum Picture {
    Symbol(Symbol),
    Icon(Icon),
}

#[derive(Clone)]
pub enum Effect {
    Edit(Edit),
    ToggleBreakpoint(Part),
    GoBack(Part),
}

impl Tile {
    fn new(words: &str, picture: Picture, help: &'static str, effect: Effect) -> Self {
        Self { words: words.into(), picture, help, effect, is_current: false }
    }
}

const GROUPS: [Kind<String>; 11] = [
    Kind::Selector,
    Kind::Sequence,
    Kind::UtilitySelector,
    Kind::RandomSelector,
    Kind::Invert,
    Kind::Cooldown(ticks(2.0)),
    Kind::Timeout(ticks(2.0)),
    Kind::Repeat(3),
    Kind::Parallel(1),
    Kind::MemorySelector,
    Kind::MemorySequence,
];

/// The name of a kind of group, and a line about it.
pub fn group_words(kind: &Kind<String>) -> (&'static str, &'static str) {
    match kind {
        Kind::Selector => ("selector", "Tries its children from the top, until one does not fail"),
        Kind::Sequence => {
            ("sequence", "Runs its children from the top, until one does not succeed")
        }
        Kind::MemorySelector => {
            ("memory selector", "A selector that carries on with its running child")
        }
        Kind::MemorySequence => {
            ("memory sequence", "A sequence that carries on with its running child")
        }
        Kind::RandomSelector => ("random", "Tries its children in a random order"),
        Kind::UtilitySelector => ("utility", "Tries its children in order of their scores"),
        Kind::Parallel(_) => {
            ("parallel", "Runs all its children, until as many as it needs have succeeded")
        }
        Kind::Invert => ("invert", "Swaps its child's success and failure"),
        Kind::Cooldown(_) => ("cooldown", "Once its child has succeeded, fails for some seconds"),
        Kind::Timeout(_) => ("timeout", "Gives up on its child after some seconds"),
        Kind::Repeat(_) => ("repeat", "Runs its child until it has succeeded some number of times"),
        Kind::Leaf(_) => ("leaf", ""),
    }
}

fn group_tile(kind: &Kind<String>, edit: Edit) -> Tile {
    let (words, help) = group_words(kind);
    let picture = match kind {
        Kind::Selector | Kind::MemorySelector => Picture::Icon(Icon::Menu),
        Kind::Sequence | Kind::MemorySequence => Picture::Symbol(Symbol::Towards),
        Kind::UtilitySelector => Picture::Icon(Icon::Sliders),
        Kind::RandomSelector => Picture::Symbol(Symbol::Wander),
        Kind::Cooldown(_) | Kind::Timeout(_) => Picture::Symbol(Symbol::Clock),
        Kind::Repeat(_) => Picture::Icon(Icon::Again),
        Kind::Parallel(_) => Picture::Icon(Icon::View),
        Kind::Invert | Kind::Leaf(_) => Picture::Icon(Icon::Cross),
    };
    Tile::new(words, picture, help, Effect::Edit(edit))
}

impl Slot {
    pub fn title(&self) -> &'static str {
        match self {
            Self::Handle(_) => "WHAT TO DO WITH IT",
            Self::Value { offer: Offer::Conditions, .. } => "WHEN ...",
            Self::NewCondition(_) => "AND WHEN ...",
            Self::Value { offer: Offer::Actions, .. } => "THEN ...",
            Self::Value { offer: Offer::States, .. } => "WHICH STATE",
            Self::Value { offer: Offer::Scores, .. } => "ITS SCORE IS HIGH FOR ...",
            Self::Value { offer: Offer::Nothing, .. } => "HOW MUCH",
            Self::Value { offer: Offer::Leaves, .. } => "A CONDITION OR AN ACTION",
            Self::Group(_) => "WHAT KIND OF GROUP",
            Self::NewChild(_) => "A NEW CHILD",
        }
    }

    pub fn place(&self) -> Option<&Place> {
        if let Self::Value { place, .. } = self { Some(place) } else { None }
    }

    /// Where a choice for this slot has gone, given the part that its edit made. A state has no number to set.
    pub fn place_filled_by(&self, part: &Part) -> Option<Place> {
        match (self, part) {
            (Self::Value { offer: Offer::States, .. }, _) => None,
            (Self::Value { place, .. }, _) => Some(place.clone()),
            (Self::NewCondition(_) | Self::NewChild(_), Part::Node(path)) => {
                Some(Place::Word(path.clone()))
            }
            _ => None,
        }
    }

    /// `is_full_view` adds the changes that would spoil a card's shape.
    pub fn tiles(&self, bench: &Bench, is_full_view: bool, has_breakpoint: bool) -> Vec<Tile> {
        match self {
            Self::Handle(part) => for_part(bench, part, is_full_view, has_breakpoint),
            Self::Value { place, offer: Offer::Scores, .. } => scores(bench, place),
            Self::Value { place, offer, removal } => {
                let now = bench.blueprint().get(place).unwrap_or_default();
                let mut tiles = words(bench, *offer, &now, |text| Edit::Set(place.clone(), text));
                let remove = |edit: &Edit| {
                    Tile::new(
                        "remove",
                        Picture::Icon(Icon::Cross),
                        "Takes it off this card",
                        Effect::Edit(edit.clone()),
                    )
                };
                tiles.extend(removal.iter().map(remove));
                tiles
            }
            Self::NewCondition(card) => {
                words(bench, Offer::Conditions, "", |text| Edit::AddCondition(card.clone(), text))
            }
            Self::Group(path) => {
                let now = bench.blueprint().node(path).map(|node| &node.kind);
                let tile = |kind: &Kind<String>| {
                    let is_current = now.is_some_and(|now| group_words(now) == group_words(kind));
                    let kind = now.filter(|_| is_current).unwrap_or(kind);
                    Tile {
                        is_current,
                        ..group_tile(kind, Edit::Regroup(path.clone(), kind.clone()))
                    }
                };
                GROUPS.iter().map(tile).collect()
            }
            Self::NewChild(group) => {
                let end = below(
                    group,
                    bench.blueprint().node(group).map_or(0, |node| node.children.len()),
                );
                let mut tiles = Vec::new();
                // Any group can then be made another kind.
                for kind in [Kind::Sequence, Kind::Selector] {
                    let node = Node::group(
                        kind.clone(),
                        vec![Node::leaf(&first_word(bench, kind == Kind::Sequence))],
                    );
                    tiles.push(group_tile(&kind, Edit::Insert(end.clone(), node)));
                }
                tiles.extend(words(bench, Offer::Leaves, "", |text| {
                    Edit::Insert(end.clone(), Node::leaf(&text))
                }));
                tiles
            }
        }
    }
}

fn is_offered(bench: &Bench, term: &Term, offer: Offer) -> bool {
    match offer {
        Offer::Conditions => is_condition(bench.scene, term.word),
        Offer::Actions => !is_condition(bench.scene, term.word),
        Offer::States => {
            leaf_of(bench.scene, term.word).is_some_and(|leaf| leaf.role == Role::State)
        }
        Offer::Leaves => true,
        Offer::Scores | Offer::Nothing => false,
    }
}

/// A tile for each term on offer. The one that is there `now` keeps its number.
fn words(bench: &Bench, offer: Offer, now: &str, edit: impl Fn(String) -> Edit) -> Vec<Tile> {
    let current = Clause::read(now, bench.kit).term().map(|term| term.word);
    let mut tiles = Vec::new();
    for term in bench.kit.terms.iter().filter(|term| is_offered(bench, term, offer)) {
        let is_current = current == Some(term.word);
        let text = if is_current { now.to_owned() } else { Clause::usual(term).text() };
        let help = help_for(bench.scene, term.word);
        let words = term.phrase.trim_end_matches(',');
        tiles.push(Tile {
            is_current,
            ..Tile::new(words, Picture::Symbol(term.symbol), help, Effect::Edit(edit(text)))
        });
    }
    tiles
}

/// A constant, and for each reading a score that is 1 at the gauge's usual limit.
fn scores(bench: &Bench, place: &Place) -> Vec<Tile> {
    let set = |text: String| Effect::Edit(Edit::Set(place.clone(), text));
    let mut tiles = vec![Tile::new(
        "always the same",
        Picture::Icon(Icon::Menu),
        "A number that never changes",
        set("1".into()),
    )];
    for term in bench.kit.terms {
        let Some(gauge) = term.gauge else { continue };
        let (Comparison::Under(limit) | Comparison::Over(limit)) = gauge.usual;
        let word = term.word;
        let low = (format!("low {word}"), format!("{} / (1 + {word})", 1.0 + limit));
        let high = (format!("high {word}"), format!("{word} / {limit}"));
        for (words, text) in [low, high] {
            tiles.push(Tile::new(
                &words.replace('_', " "),
                Picture::Symbol(term.symbol),
                help_for(bench.scene, word),
                set(text),
            ));
        }
    }
    tiles
}

fn for_part(bench: &Bench, part: &Part, is_full_view: bool, has_breakpoint: bool) -> Vec<Tile> {
    let edit =
        |words, icon, help, edit| Tile::new(words, Picture::Icon(icon), help, Effect::Edit(edit));
    let moving = |way| Edit::Move(part.clone(), way);
    let mut tiles = vec![
        edit("move up", Icon::Up, "It is then tried sooner", moving(Move::Up)),
        edit("move down", Icon::Down, "It is then tried later", moving(Move::Down)),
        edit("delete", Icon::Cross, "Undo brings it back", Edit::Delete(part.clone())),
    ];
    if let Part::Node(path) = part {
        let is_off = bench.blueprint().node(path).is_some_and(|node| node.off);
        let switch = if is_off { "switch on" } else { "switch off" };
        tiles.push(edit(
            switch,
            if is_off { Icon::Tick } else { Icon::Stick },
            "While it is off, the bot passes it over",
            Edit::Toggle(path.clone()),
        ));
        tiles.push(edit(
            "copy",
            Icon::View,
            "Puts a copy just below it",
            Edit::Duplicate(path.clone()),
        ));
        if is_full_view {
            tiles.extend([
                edit(
                    "put in a new group",
                    Icon::Menu,
                    "The group can then be made any kind",
                    Edit::Wrap(path.clone(), Kind::Selector),
                ),
                edit(
                    "ungroup",
                    Icon::Spark,
                    "Its children take its place",
                    Edit::Unwrap(path.clone()),
                ),
                edit(
                    "into the group above",
                    Icon::Play,
                    "It becomes that group's last child",
                    moving(Move::In),
                ),
                edit(
                    "out of its group",
                    Icon::Previous,
                    "It goes just below that group",
                    moving(Move::Out),
                ),
            ]);
        }
    }
    tiles.retain(|tile| matches!(&tile.effect, Effect::Edit(edit) if bench.allows(edit)));
    let stop = if has_breakpoint { "do not stop here" } else { "stop the round when this runs" };
    let help = "A breakpoint: the round beside it stops each time that this begins to run";
    tiles.push(Tile::new(
        stop,
        Picture::Symbol(Symbol::Stop),
        help,
        Effect::ToggleBreakpoint(part.clone()),
    ));
    let help = "Rewinds the round to the moment at which this last began to run";
    tiles.push(Tile::new(
        "go back to when it last ran",
        Picture::Icon(Icon::Again),
        help,
        Effect::GoBack(part.clone()),
    ));
    tiles
}

/// The first way out of a state that the machine does not have yet.
pub fn new_transition(bench: &Bench, from: &str) -> Option<Edit> {
    let terms = |offer| bench.kit.terms.iter().filter(move |term| is_offered(bench, term, offer));
    let to = terms(Offer::States).find(|term| term.word != from)?.word;
    let edit = |term| {
        Edit::AddTransition(Transition {
            from: from.into(),
            when: Clause::usual(term).text(),
            to: to.into(),
        })
    };
    terms(Offer::Conditions).map(edit).find(|edit| bench.allows(edit))
}
