//! The card that opens a round: its goal, its opponents, its buttons, its level and who is playing.

use crate::app::Shared;
use crate::app::controls::{Action, Device, Hand, Seats};
use crate::app::options::Choice;
use crate::app::ui::Ui;
use crate::common::identity::Identity;
use crate::gfx::icons::Icon;
use crate::gfx::theme::{AMBER, CYAN, GAP, MUTED, badge_color};
use crate::gfx::{Layer, Rect, Type, centred};
use crate::launch::Launch;
use crate::scenes::{Seating, SecondButton};
use crate::sim::input::MAX_PLAYERS;
use glam::{Vec2, vec2};

const PADDING: f32 = 44.0;

/// The buttons for the level, and for the difficulty or a draft. A stick would change them by accident.
const BUTTONS: [[Option<Action>; 2]; 2] =
    [[Some(Action::PreviousBot), Some(Action::NextBot)], [None, Some(Action::Rewind)]];

pub struct Intro {
    choices: Vec<Choice>,
}

impl Intro {
    pub fn new(launch: &Launch) -> Self {
        let mut choices = Choice::all(launch);
        choices.retain(|choice| ["Level", "Difficulty", "Your work"].contains(&&*choice.title));
        Self { choices }
    }

    /// Returns whether that was a choice.
    pub fn choose(&mut self, action: Action, launch: &mut Launch) -> bool {
        let mut rows = self.choices.iter_mut().zip(BUTTONS);
        let Some((choice, buttons)) = rows.find(|(_, buttons)| buttons.contains(&Some(action)))
        else {
            return false;
        };
        choice.turn(if buttons[0] == Some(action) { -1 } else { 1 }, launch);
        true
    }

    fn draw_choices(&self, ui: &mut Ui, corner: Vec2) {
        for (line, (choice, [before, after])) in self.choices.iter().zip(BUTTONS).enumerate() {
            let row = Rect::new(corner.x, corner.y + 58.0 * line as f32, 470.0, 50.0);
            let y = row.center().y;
            let place = format!("{} {}/{}", choice.title, choice.chosen + 1, choice.names.len());
            ui.tile(row, 0.2, CYAN);
            ui.spot(row, after.unwrap_or(Action::Confirm));
            ui.text(&place, vec2(row.x + 16.0, y), Type::regular(20.0).color(MUTED).fit(140.0));
            ui.text(choice.name(), vec2(row.x + 312.0, y), Type::bold(25.0).centred().fit(190.0));
            for (action, x) in
                [(before, row.x + 166.0), (after, row.right() - 8.0 - ui.cap_width(after))]
            {
                if action.is_some() {
                    ui.cap(action, vec2(x, y), false);
                }
            }
        }
    }

    /// The card has no room for choices that a finger could hit, so they are here.
    fn footer_for_fingers(&self, ui: &mut Ui, shared: &Shared) {
        let mut choices = Vec::new();
        for (choice, buttons) in self.choices.iter().zip(BUTTONS) {
            let actions: Vec<Action> = buttons.into_iter().flatten().collect();
            choices.push((actions, format!("{}: {}", choice.title, choice.name())));
        }
        let choices: Vec<_> =
            choices.iter().map(|(actions, label)| (&actions[..], &**label)).collect();
        ui.footer(&choices, &[(&[Action::Back], shared.way_out())], Action::Confirm);
    }

    pub fn draw(&self, ui: &mut Ui, launch: &Launch, shared: &Shared) {
        let scene = launch.scene;
        let seats = &shared.controls.seats;
        ui.layer = Layer::Interface;
        ui.scrim(0.6);
        let card = centred(ui.size / 2.0 - vec2(0.0, 34.0), vec2(1140.0, 730.0));
        ui.panel(card);
        let left = card.x + PADDING;
        let width = card.w - 2.0 * PADDING;
        ui.text(
            &launch.level.about.to_uppercase(),
            vec2(left, card.y + 48.0),
            Type::caption().fit(width - 500.0),
        );
        ui.text(scene.title, vec2(left, card.y + 104.0), Type::bold(64.0).fit(width - 500.0));
        ui.text(
            scene.modes.get(launch.level.mode).map_or(scene.goal, |mode| mode.goal),
            vec2(left, card.y + 172.0),
            Type::regular(30.0).fit(width),
        );

        let victory = Type::regular(22.0).color(AMBER).fit(width);
        ui.text(&(scene.victory)(&launch.setup(0, 1)), vec2(left, card.y + 214.0), victory);
        let tip = Type::regular(22.0).color(MUTED).fit(width);
        ui.text((scene.tip)(&launch.setup(0, 1)), vec2(left, card.y + 248.0), tip);

        let column = (width + GAP) / scene.minds.len().max(1) as f32;
        for (index, &(who, line)) in scene.minds.iter().enumerate() {
            let tile = Rect::new(left + column * index as f32, card.y + 290.0, column - GAP, 150.0);
            let color = badge_color(who.badge);
            let cell = vec2(tile.x + 62.0, tile.center().y);
            ui.tile(tile, 0.35, color);
            (scene.portrait)(ui, Identity { label: "", ..who }, cell, 40.0, index as f32);
            let words = Rect::new(tile.x + 122.0, tile.y + 56.0, tile.w - 136.0, 80.0);
            ui.text(
                who.title,
                vec2(words.x, tile.y + 38.0),
                Type::bold(24.0).color(color).fit(words.w),
            );
            ui.paragraph(&[(line, Type::regular(19.0))], words);
        }

        let lines = control_lines(ui, launch);
        let column = width / lines.len() as f32;
        for (index, line) in lines.iter().enumerate() {
            let at = vec2(left + column * index as f32, card.y + 500.0);
            let has_cap = ui.device != Device::Touch;
            let indent = if has_cap { ui.cap(line.action, at, false) + 14.0 } else { 0.0 };
            ui.text(line.name, at + vec2(indent, 0.0), Type::bold(26.0));
            let help = Type::regular(19.0).color(MUTED).fit(column - GAP);
            ui.text(&line.help, at + vec2(0.0, 42.0), help);
        }
        // These buttons are only pictures here. A click anywhere starts the round.
        ui.spots.clear();
        let mut start = Rect::new(left, card.bottom() - PADDING - 84.0, width, 84.0);
        let has_seats = scene.seating != Seating::One && ui.device != Device::Touch;
        if has_seats {
            start.w = width * 0.27;
            players(ui, Rect { x: start.right() + GAP, w: width - start.w, ..start }, seats);
        }
        ui.button(start, Icon::Play, "Start", true);
        if ui.device == Device::Touch {
            return self.footer_for_fingers(ui, shared);
        }
        self.draw_choices(ui, vec2(left + width - 470.0, card.y + 28.0));
        let join = if ui.device == Device::Pad { "Join or leave" } else { "Share the keyboard" };
        let mut prompts =
            vec![(&[Action::Confirm][..], "Start"), (&[Action::Back], shared.way_out())];
        if has_seats {
            prompts.push((&[Action::TakeOver], join));
        }
        ui.footer(&prompts, &[], Action::Confirm);
    }
}

struct ControlLine {
    /// `None` for moving.
    action: Option<Action>,
    name: &'static str,
    help: String,
}

/// What the controls of the device in use do in this level.
fn control_lines(ui: &Ui, launch: &Launch) -> Vec<ControlLine> {
    let line = |action, (name, help): (&'static str, &str)| ControlLine {
        action,
        name,
        help: help.into(),
    };
    let setup = launch.setup(0, 1);
    let [first, second] = (launch.scene.buttons)(&setup);
    let second = second.map(|words| line(Some(Action::Back), words));
    let mut lines = Vec::new();
    if let Some(touch) = (launch.scene.touch)(&setup).filter(|_| ui.device == Device::Touch) {
        lines.push(line(None, ("Tap", touch.tap)));
        lines.extend(touch.drag.map(|help| line(None, ("Drag", help))));
        lines.extend(second.filter(|_| touch.second == SecondButton::InFooter));
    } else {
        let other_keys = format!("Or {}, or the mouse", ui.bindings.movement_name(true));
        let help = match ui.device {
            Device::Pad => "Left stick",
            Device::Keyboard => &other_keys,
            Device::Touch => "Drag a thumb anywhere",
        };
        lines.push(line(None, ("Move", help)));
        lines.extend(first.map(|words| line(Some(Action::Confirm), words)));
        lines.extend(second);
    }
    lines.push(line(Some(Action::XRay), ("X-ray", "Read any bot's mind")));
    lines
}

fn players(ui: &mut Ui, area: Rect, seats: &Seats) {
    let step = area.w / MAX_PLAYERS as f32;
    for player in 0..MAX_PLAYERS {
        let tile = Rect { x: area.x + step * player as f32, w: step - GAP, ..area };
        let who = Identity::player(player, MAX_PLAYERS);
        let [key, pad] = ui.bindings.names_for(Action::TakeOver).map(Option::unwrap_or_default);
        let words = match seats.hand(player) {
            _ if player >= seats.count() => format!("Press {pad} or {key} to join"),
            Some(Hand::Pad(_)) => "Gamepad".into(),
            Some(hand) if seats.count() > 1 => ui.bindings.half_in_words(hand == Hand::Right),
            _ => "Ready".into(),
        };
        let is_in = player < seats.count();
        let room = tile.w - 20.0;
        let color = if is_in { badge_color(who.badge) } else { MUTED };
        ui.lit_tile(tile, is_in, color);
        ui.text(
            who.label,
            tile.center() - vec2(0.0, 15.0),
            Type::bold(28.0).color(color).centred(),
        );
        ui.text(
            &words,
            tile.center() + vec2(0.0, 20.0),
            Type::regular(17.0).color(color).centred().fit(room),
        );
    }
}
