//! Choosing a word from tiles, and then setting its number. Each choice takes hold at once.

use super::bench::Bench;
use super::dial::Dial;
use super::layout::{Grid, Target};
use super::offers::{Effect, Offer, Slot, Tile};
use crate::app::controls::Action;
use crate::mind::brain::Kind;
use crate::mind::brain::blueprint::{Edit, Place};
use glam::IVec2;

pub struct Picker {
    pub slot: Slot,
    pub tiles: Vec<Tile>,
    pub focus: usize,
    pub dial: Option<Dial>,
    pub is_on_dial: bool,
    /// What to ask for once this has been chosen, as a new card's action follows its condition.
    pub next: Option<Slot>,
}

/// What a press in a picker asks for.
pub enum Request {
    Nothing,
    Choose(Effect),
    /// Edits from the dial, which stays open.
    Slide(Edit),
    ChangeSide(Edit),
    Finish,
}

impl Picker {
    pub fn new(slot: Slot, bench: &Bench, is_full_view: bool, has_breakpoint: bool) -> Self {
        let tiles = slot.tiles(bench, is_full_view, has_breakpoint);
        let focus = tiles.iter().position(|tile| tile.is_current).unwrap_or(0);
        let dial = dial_for(&slot, bench, 0);
        let is_on_dial = dial.as_ref().is_some_and(|dial| dial.slider.is_some());
        Self { slot, tiles, focus, dial, is_on_dial, next: None }
    }

    pub fn act(&mut self, action: Action, grid: Grid) -> Request {
        match action {
            Action::Confirm if self.is_on_dial => Request::Finish,
            Action::Confirm => self.choose(),
            Action::PreviousBot => self.turn_side(-1),
            Action::NextBot => self.turn_side(1),
            Action::Step(direction) if self.is_on_dial => self.step_on_dial(direction),
            Action::Step(direction) => {
                self.step_on_tiles(direction, grid);
                Request::Nothing
            }
            Action::Scroll(by) => {
                let pages = self.tiles.len().div_ceil(grid.tiles()).max(1) as i32;
                let page = ((self.focus / grid.tiles()) as i32 + by.signum()).rem_euclid(pages);
                self.focus_on(page as usize * grid.tiles());
                Request::Nothing
            }
            Action::Hover(item) => {
                if let Target::Tile(tile) = Target::of(item) {
                    self.focus_on(tile);
                }
                Request::Nothing
            }
            Action::Pick { item, across, dragged } => match Target::of(item) {
                Target::Tile(tile) if !dragged => {
                    self.focus_on(tile);
                    self.choose()
                }
                Target::Side(side) if !dragged => self.take_side(side),
                Target::Slider => {
                    self.is_on_dial = true;
                    self.adjust(Request::Slide, |dial| dial.drag(across))
                }
                _ => Request::Nothing,
            },
            _ => Request::Nothing,
        }
    }

    /// Sets the dial by the brain again. That is needed after a change of side, or one that was refused.
    pub fn read_dial(&mut self, bench: &Bench) {
        self.dial = dial_for(&self.slot, bench, self.dial.as_ref().map_or(0, |dial| dial.side));
    }

    /// Keeps the tile of the present word in step with its number.
    pub fn follow(&mut self, edit: &Edit) {
        for tile in self.tiles.iter_mut().filter(|tile| tile.is_current) {
            tile.effect = Effect::Edit(edit.clone());
        }
    }

    fn focus_on(&mut self, tile: usize) {
        if tile < self.tiles.len() {
            self.focus = tile;
            self.is_on_dial = false;
        }
    }

    fn choose(&self) -> Request {
        self.tiles
            .get(self.focus)
            .map_or(Request::Finish, |tile| Request::Choose(tile.effect.clone()))
    }

    fn step_on_tiles(&mut self, direction: IVec2, grid: Grid) {
        let count = self.tiles.len().max(1);
        let is_on_last_row = self.focus / grid.columns == (count - 1) / grid.columns;
        match direction.y {
            0 => self.focus = (self.focus as i32 + direction.x).rem_euclid(count as i32) as usize,
            ..0 => self.focus = self.focus.checked_sub(grid.columns).unwrap_or(self.focus),
            _ if is_on_last_row => self.is_on_dial = self.dial.is_some(),
            _ => self.focus = (self.focus + grid.columns).min(count - 1),
        }
    }

    fn step_on_dial(&mut self, direction: IVec2) -> Request {
        if direction.y != 0 {
            self.is_on_dial = direction.y > 0 || self.tiles.is_empty();
            return Request::Nothing;
        }
        match &self.dial {
            Some(dial) if dial.slider.is_some() => {
                self.adjust(Request::Slide, |dial| dial.nudge(direction.x))
            }
            _ => self.turn_side(direction.x),
        }
    }

    fn turn_side(&mut self, by: i32) -> Request {
        let Some(dial) = &self.dial else { return Request::Nothing };
        self.take_side((dial.side as i32 + by).rem_euclid(dial.sides.len() as i32) as usize)
    }

    fn take_side(&mut self, side: usize) -> Request {
        self.is_on_dial = self.dial.is_some();
        self.adjust(Request::ChangeSide, |dial| {
            dial.side = side;
            Some(dial.text())
        })
    }

    /// `turn` gives the new text for the slot.
    fn adjust(
        &mut self,
        request: fn(Edit) -> Request,
        turn: impl FnOnce(&mut Dial) -> Option<String>,
    ) -> Request {
        match self.slot.place().zip(self.dial.as_mut().and_then(turn)) {
            Some((place, text)) => request(Edit::Set(place.clone(), text)),
            None => Request::Nothing,
        }
    }
}

fn dial_for(slot: &Slot, bench: &Bench, side: usize) -> Option<Dial> {
    let Slot::Value { place, offer, .. } = slot else { return None };
    let text = bench.blueprint().get(place)?;
    // In the full view a leaf may be either, and only a condition has two sides.
    let is_condition = *offer == Offer::Leaves && super::clause::is_condition(bench.scene, &text);
    let dial = Dial::new(
        &text,
        place,
        if is_condition { Offer::Conditions } else { *offer },
        bench.kit,
        side,
    )?;
    let is_a_count = matches!(place, Place::Number(path)
        if bench.blueprint().node(path).is_some_and(|node| matches!(node.kind, Kind::Parallel(_) | Kind::Repeat(_))));
    Some(if is_a_count { dial.whole() } else { dial })
}
