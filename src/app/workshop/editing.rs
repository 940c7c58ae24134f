//! What each press does in the Workshop.

use super::bench::Bench;
use super::layout::Target;
use super::lines::{self, Chip, Look, Press, View};
use super::menus::Overlay;
use super::offers::{self, Effect, Slot};
use super::picker::{Picker, Request};
use super::{Workshop, cards, with_guests};
use crate::app::controls::Action;
use crate::app::{Go, Shared};
use crate::launch::Launch;
use crate::mind::brain::blueprint::{Edit, Move, Part, Path, Place, below};
use glam::IVec2;
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cursor {
    pub line: usize,
    pub chip: usize,
}

impl Cursor {
    /// On the first line's first words, after its handle.
    pub const FIRST: Self = Self { line: 0, chip: 1 };
}

/// The arcade's controls have other uses here.
pub const UNDO: Action = Action::TakeOver;
pub const REDO: Action = Action::Rewind;
pub const PLAY: Action = Action::XRay;

impl Workshop {
    /// Returns where to go, if the press leaves the Workshop.
    pub fn act(&mut self, action: Action, shared: &mut Shared) -> Option<Go> {
        if self.overlay.is_some() {
            return self.act_in_overlay(action, shared);
        }
        self.refusal.take_if(|_| !matches!(action, Action::Hover(_)));
        if action == Action::Back && self.picker.is_none() {
            self.save(shared);
        }
        // One press too many must not throw a bot away, and a kiosk keeps nothing unasked.
        let would_be_lost = self.needs_room || (shared.kiosk.is_some() && self.bench.is_changed());
        match action {
            Action::Pause => {
                self.close_picker();
                self.overlay = Some(Overlay::main_menu());
            }
            UNDO => self.undo_or_redo(Bench::undo),
            REDO => self.undo_or_redo(Bench::redo),
            PLAY if self.live.is_stopped => self.live.carry_on(),
            PLAY => return Some(self.play_against()),
            Action::EditTree => self.switch_view(),
            Action::Back if self.picker.is_some() => self.close_picker(),
            Action::Back if would_be_lost => self.overlay = Some(Overlay::main_menu()),
            Action::Back => return Some(self.leave(shared)),
            Action::Pick { item, dragged: false, .. }
                if matches!(Target::of(item), Target::Chip { .. }) =>
            {
                self.close_picker();
                self.point_at(Target::of(item));
                self.press();
            }
            _ if self.picker.is_some() => self.act_in_picker(action),
            Action::Confirm => self.press(),
            Action::Step(direction) => self.step(direction),
            Action::Scroll(by) => {
                self.cursor.line =
                    self.cursor.line.saturating_add_signed(by as isize).min(self.lines.len() - 1)
            }
            Action::Hover(item) => self.point_at(Target::of(item)),
            Action::PreviousBot => self.move_line(Move::Up),
            Action::NextBot => self.move_line(Move::Down),
            _ => {}
        }
        None
    }

    pub(super) fn are_cards(&self) -> bool {
        self.view == View::Cards && cards::branches(self.bench.blueprint()).is_some()
    }

    /// The index of the chip under the cursor. The cursor remembers its column past shorter lines.
    pub(super) fn chip_index(&self) -> usize {
        self.cursor.chip.min(self.lines[self.cursor.line].chips.len() - 1)
    }

    pub(super) fn chip(&self) -> &Chip {
        &self.lines[self.cursor.line].chips[self.chip_index()]
    }

    pub(super) fn lines_in_view(&self) -> Range<usize> {
        let list = self.layout.list(self.picker.is_some());
        let room = ((list.h / self.layout.line_step(self.are_cards())) as usize).max(1);
        let line = self.cursor.line;
        let top = self
            .top
            .min(self.lines.len().saturating_sub(room))
            .clamp((line + 1).saturating_sub(room), line);
        top..self.lines.len().min(top + room)
    }

    fn step(&mut self, direction: IVec2) {
        let around = |place: usize, by: i32, count: usize| {
            (place as i32 + by).rem_euclid(count as i32) as usize
        };
        if direction.y == 0 {
            self.cursor.chip =
                around(self.chip_index(), direction.x, self.lines[self.cursor.line].chips.len());
            return;
        }
        let was_on_buttons = self.chip().look == Look::Button;
        self.cursor.line = around(self.cursor.line, direction.y, self.lines.len());
        if self.chip().look == Look::Button {
            self.cursor.chip = 0;
        } else if was_on_buttons {
            self.cursor.chip = Cursor::FIRST.chip;
        }
    }

    fn point_at(&mut self, target: Target) {
        if let Target::Chip { line, chip } = target
            && line < self.lines.len()
        {
            self.cursor = Cursor { line, chip };
        }
    }

    /// Puts the cursor on a part, or on the card that it is in.
    pub(super) fn go_to(&mut self, part: &Part) {
        if let Part::Node(path) = part
            && self.go_to_place(&Place::Word(path.clone()))
        {
            return;
        }
        let holds_it = |own: &Part| match (own, part) {
            (Part::Node(own), Part::Node(path)) => path.starts_with(own),
            _ => own == part,
        };
        if let Some(line) =
            self.lines.iter().rposition(|line| line.part.as_ref().is_some_and(holds_it))
        {
            self.cursor.line = line;
        }
    }

    /// Returns whether any chip has that place.
    fn go_to_place(&mut self, place: &Place) -> bool {
        for (index, line) in self.lines.iter().enumerate() {
            if let Some(chip) = line.chips.iter().position(|chip| chip.place() == Some(place)) {
                self.cursor = Cursor { line: index, chip };
                return true;
            }
        }
        false
    }

    fn press(&mut self) {
        match self.chip().press.clone() {
            Press::Open(slot) => self.open_picker(slot),
            Press::Show(view, path) => self.show(view, path),
            Press::AddCard => {
                if let Some(Part::Node(card)) = self.edit(cards::new_card(&self.bench)) {
                    self.ask_for(&Place::Word(below(&card, 0)), &Place::Word(below(&card, 1)));
                }
            }
            Press::AddTransition(from) => {
                match offers::new_transition(&self.bench, &from).map(|edit| self.edit(edit)) {
                    Some(Some(Part::Transition(index))) => {
                        self.ask_for(&Place::When(index), &Place::To(index))
                    }
                    _ => self.refusal = Some("it has a way out on every condition already".into()),
                }
            }
        }
    }

    /// Opens a picker for one place, and then for another.
    fn ask_for(&mut self, first: &Place, second: &Place) {
        let next = self.slot_at(second);
        if let Some(slot) = self.slot_at(first) {
            self.open_picker(slot);
        }
        if let Some(picker) = &mut self.picker {
            picker.next = next;
            picker.is_on_dial = false;
        }
    }

    fn slot_at(&self, place: &Place) -> Option<Slot> {
        let chip = self
            .lines
            .iter()
            .flat_map(|line| &line.chips)
            .find(|chip| chip.place() == Some(place))?;
        if let Press::Open(slot) = &chip.press { Some(slot.clone()) } else { None }
    }

    fn open_picker(&mut self, slot: Slot) {
        if let Some(place) = slot.place() {
            self.go_to_place(place);
        }
        let has_breakpoint =
            matches!(&slot, Slot::Handle(part) if self.live.breakpoints.contains(part));
        self.picker = Some(Picker::new(slot, &self.bench, !self.are_cards(), has_breakpoint));
    }

    fn close_picker(&mut self) {
        self.picker = None;
        self.bench.end_step();
    }

    fn finish_picker(&mut self) {
        match self.picker.take().and_then(|picker| picker.next) {
            Some(slot) => self.open_picker(slot),
            None => self.close_picker(),
        }
    }

    fn act_in_picker(&mut self, action: Action) {
        let Some(picker) = &mut self.picker else { return };
        match picker.act(action, self.layout.grid) {
            Request::Nothing => {}
            Request::Finish => self.finish_picker(),
            Request::Slide(edit) => self.turn_dial(edit, false),
            Request::ChangeSide(edit) => self.turn_dial(edit, true),
            Request::Choose(Effect::Edit(edit)) => self.choose(edit),
            Request::Choose(Effect::ToggleBreakpoint(part)) => {
                if !self.live.breakpoints.remove(&part) {
                    self.live.breakpoints.insert(part);
                }
                self.close_picker();
            }
            Request::Choose(Effect::GoBack(part)) => {
                if !self.live.go_back_to(&part) {
                    self.refusal =
                        Some("it has not begun to run in this round, since the last change".into());
                }
                self.close_picker();
            }
        }
    }

    fn turn_dial(&mut self, edit: Edit, is_new_side: bool) {
        let is_made = self.edit(edit.clone()).is_some();
        let Some(picker) = &mut self.picker else { return };
        if is_made {
            picker.follow(&edit);
        }
        if is_new_side || !is_made {
            picker.read_dial(&self.bench);
        }
    }

    /// Makes the edit of a tile. If what it puts there has a number, the picker stays open for that.
    fn choose(&mut self, edit: Edit) {
        let is_removal = matches!(edit, Edit::Prune(_));
        let Some(part) = self.edit(edit) else { return };
        if is_removal {
            return self.close_picker();
        }
        let place = self.picker.as_ref().and_then(|picker| picker.slot.place_filled_by(&part));
        // A score shares its line with a word, and the cursor should stay on the score.
        if !matches!(place, Some(Place::Score(_))) {
            self.go_to(&part);
        }
        if let Some(slot) = place.and_then(|place| self.slot_at(&place)) {
            let mut picker = Picker::new(slot, &self.bench, !self.are_cards(), false);
            if picker.is_on_dial {
                picker.next = self.picker.take().and_then(|old| old.next);
                self.picker = Some(picker);
                return;
            }
        }
        self.finish_picker();
    }

    fn move_line(&mut self, way: Move) {
        let Some(part) = self.lines[self.cursor.line].part.clone() else { return };
        let edit = Edit::Move(part, way);
        // At either end of a list, it simply goes no farther.
        if self.bench.blueprint().clone().apply(edit.clone()).is_some()
            && let Some(moved) = self.edit(edit)
        {
            let chip = self.cursor.chip;
            self.go_to(&moved);
            self.cursor.chip = chip;
        }
        self.bench.end_step();
    }

    pub(super) fn switch_view(&mut self) {
        let path = match &self.lines[self.cursor.line].part {
            Some(Part::Node(path)) => path.clone(),
            _ => Path::new(),
        };
        self.show(if self.are_cards() { View::Full } else { View::Cards }, path);
    }

    fn show(&mut self, view: View, path: Path) {
        self.close_picker();
        self.view = view;
        self.lines = lines::lay_out(&self.bench, view);
        self.cursor = Cursor::FIRST;
        self.go_to(&Part::Node(path));
    }

    /// Makes an edit, or notes why it cannot be made.
    pub(super) fn edit(&mut self, edit: Edit) -> Option<Part> {
        let result = self.changing(|bench| bench.apply(edit));
        result.map_err(|cause| self.refusal = Some(cause)).ok()
    }

    fn undo_or_redo(&mut self, step: fn(&mut Bench)) {
        self.close_picker();
        self.changing(step);
    }

    /// Does something to the bench, and then has everything else follow the brain.
    fn changing<T>(&mut self, change: impl FnOnce(&mut Bench) -> T) -> T {
        let before = self.bench.blueprint().clone();
        let result = change(&mut self.bench);
        if *self.bench.blueprint() != before {
            self.lines = lines::lay_out(&self.bench, self.view);
            self.cursor.line = self.cursor.line.min(self.lines.len() - 1);
            self.live.change_brain(self.bench.brain(), &before, self.bench.blueprint());
            self.ladder.change_brain(self.bench.brain());
            self.needs_saving = true;
        }
        result
    }

    fn play_against(&mut self) -> Go {
        self.close_picker();
        Go::Play {
            launch: with_guests(Launch::new(self.bench.scene), &self.bench, &self.rivals),
            players: 1,
            intro: true,
        }
    }

    pub(super) fn leave(&mut self, shared: &Shared) -> Go {
        self.waiting_round
            .take()
            .map_or_else(|| Go::Menu(shared.launch_of(self.bench.scene)), Go::Resume)
    }
}
