//! The controller test, which shows what each pad sends, and maps one that is not known.

use super::mapper::{Mapper, STEPS};
use crate::app::Shared;
use crate::app::controls::Action;
use crate::app::controls::bindings::{PADS, name_of};
use crate::app::ui::Ui;
use crate::gfx::theme::{AMBER, CYAN, EDGE, FOOTER, GAP, GROUND, MARGIN, MUTED, TEXT, WHITE};
use crate::gfx::{Layer, Rect, Shape, Type, centred};
use crate::platform::pads::{
    HAT_DOWN, HAT_LEFT, HAT_RIGHT, HAT_UP, LAYOUTS_FILE, Origin, Pad, Reading,
};
use crate::platform::{PadButton, pads};
use glam::{Vec2, vec2};

/// Here a press is only a test, so a pad gives its orders by holding a button for this long.
const HOLD_SECONDS: f32 = 1.5;
const MOST_PADS: usize = 4;
const MOST_BUTTONS: usize = 32;
const MOST_AXES: usize = 10;
const PADDING: f32 = 24.0;

/// Reads the organiser's own layouts, and tells of any line that cannot be read.
pub fn load_own_layouts(shared: &mut Shared) {
    match shared.storage.source(LAYOUTS_FILE) {
        Ok(Some(source)) => {
            shared.storage.troubles.extend(pads::mistakes(&source));
            shared.pads.use_own_layouts(source.text);
        }
        Ok(None) => {}
        Err(error) => shared.storage.troubles.push(error),
    }
}

#[derive(Default)]
pub struct PadTest {
    /// The pad on which a button last went down, and the seconds for which that has been held.
    chosen: Option<usize>,
    held: Option<f32>,
    mapper: Option<Mapper>,
    /// How the last mapping ended.
    outcome: &'static str,
}

impl PadTest {
    /// `before` is the pad's last reading.
    pub fn note(&mut self, pad: usize, before: &Reading, now: &Reading) {
        let count = |reading: &Reading| reading.buttons.iter().filter(|&&is_down| is_down).count();
        match &mut self.mapper {
            Some(mapper) if mapper.pad == pad => mapper.note(now),
            None if count(now) > count(before) => {
                self.chosen = Some(pad);
                self.held = Some(0.0);
            }
            None if count(now) < count(before) && self.chosen == Some(pad) => self.held = None,
            _ => {}
        }
    }

    fn chosen<'a>(&self, shared: &'a Shared) -> Option<(usize, &'a Pad)> {
        let plugged = &shared.pads.plugged;
        let touched = self.chosen.and_then(|number| plugged.get_key_value(&number));
        touched.or(plugged.first_key_value()).map(|(&number, pad)| (number, pad))
    }

    /// Takes an order from the keyboard or the pointer. Returns whether the screen should close.
    pub fn act(&mut self, action: Action, shared: &Shared) -> bool {
        match (&mut self.mapper, action) {
            (Some(mapper), Action::Confirm) => mapper.skip(),
            (Some(mapper), Action::Back) => mapper.go_back(),
            (Some(_), Action::Pause) => {
                self.mapper = None;
                self.outcome = "Nothing was changed.";
            }
            (None, Action::Confirm) => {
                self.mapper =
                    self.chosen(shared).map(|(number, pad)| Mapper::new(number, &pad.reading));
            }
            (None, Action::Back | Action::Pause) => return true,
            _ => {}
        }
        false
    }

    /// Returns whether the screen should close.
    pub fn update(&mut self, seconds: f32, shared: &mut Shared) -> bool {
        self.held = self.held.map(|held| held + seconds);
        if self.held.take_if(|held| *held > HOLD_SECONDS).is_some() {
            let is_b = self.chosen(shared).is_some_and(|(_, pad)| pad.state.down == [PadButton::B]);
            return self.act(if is_b { Action::Back } else { Action::Confirm }, shared);
        }
        let Some(mapper) = &mut self.mapper else { return false };
        mapper.update(seconds);
        self.outcome = match shared.pads.plugged.get(&mapper.pad) {
            None => "The pad was unplugged, so nothing was changed.",
            Some(_) if mapper.step() < STEPS.len() => return false,
            Some(pad) => match mapper.line(&pad.model) {
                None => "Every control was skipped, so nothing was changed.",
                Some(line) => {
                    shared.storage.append(LAYOUTS_FILE, &line);
                    shared.pads.add_own_layout(&line);
                    "The pad is mapped. Try it."
                }
            },
        };
        self.mapper = None;
        false
    }

    pub fn draw(&self, ui: &mut Ui, shared: &Shared) {
        ui.layer = Layer::Interface;
        let width = ui.size.x - 2.0 * MARGIN;
        let (title, help) = match &self.mapper {
            Some(mapper) => {
                let step = mapper.step().min(STEPS.len() - 1);
                let help = "Then let go. If the pad has no such control, press its A again.";
                let (_, request) = STEPS[step];
                (request, format!("{} of {}. {help}", step + 1, STEPS.len()))
            }
            None if shared.pads.plugged.is_empty() => {
                ("Plug in a pad", "In a browser, press one of its buttons too.".into())
            }
            None => {
                let help = "On a pad, hold B to leave, or hold any other button to map that pad.";
                ("Try each control", format!("{} {help}", self.outcome).trim().into())
            }
        };
        let color = if self.mapper.is_some() { CYAN } else { WHITE };
        ui.text("CONTROLLER TEST", vec2(MARGIN, 50.0), Type::caption());
        ui.text(title, vec2(MARGIN, 108.0), Type::bold(60.0).color(color).fit(width));
        ui.text(&help, vec2(MARGIN, 170.0), Type::regular(26.0).fit(width));
        if let Some(held) = self.held {
            ui.bar(Rect::new(MARGIN, 198.0, width, 6.0), held / HOLD_SECONDS, CYAN);
        }

        // With more pads than fit, the chosen one is always among those that are shown.
        let chosen = self.chosen(shared).map(|(number, _)| number);
        let place = shared.pads.plugged.keys().position(|&number| Some(number) == chosen);
        let shown = shared.pads.plugged.iter().skip(place.unwrap_or(0) / MOST_PADS * MOST_PADS);
        let step = vec2(width + GAP, ui.size.y - FOOTER - 220.0) / 2.0;
        for (index, (&number, pad)) in shown.take(MOST_PADS).enumerate() {
            let corner = vec2(MARGIN, 220.0) + step * vec2((index % 2) as f32, (index / 2) as f32);
            let area = Rect::new(corner.x, corner.y, step.x - GAP, step.y - GAP);
            draw_pad(ui, area, pad, Some(number) == chosen);
        }

        // Pads are not obeyed here, so the prompts are never a pad's.
        ui.device = ui.device.without_pads();
        use Action::{Back, Confirm, Pause};
        match self.mapper {
            Some(_) => {
                let left = [(&[Confirm][..], "Skip"), (&[Back], "Go back")];
                ui.footer(&left, &[(&[Pause], "Give up")], Confirm);
            }
            None if chosen.is_none() => ui.footer(&[], &[(&[Pause], "Done")], Pause),
            None => ui.footer(&[(&[Confirm], "Map the lit pad")], &[(&[Pause], "Done")], Confirm),
        }
    }

    pub fn status(&self) -> String {
        match &self.mapper {
            Some(mapper) => format!("mapping step={}", mapper.step() + 1),
            None => "pad_test".into(),
        }
    }
}

fn lamp(ui: &mut Ui, at: Vec2, side: f32, label: &str, is_lit: bool) {
    let (fill, ink) = if is_lit { (CYAN, GROUND) } else { (EDGE, TEXT) };
    ui.draw(Shape::rect(centred(at, Vec2::splat(side)), 6.0).fill(fill));
    ui.text(label, at, Type::mono(18.0).color(ink).centred());
}

fn draw_pad(ui: &mut Ui, area: Rect, pad: &Pad, is_chosen: bool) {
    let left = area.x + PADDING;
    let width = area.w - 2.0 * PADDING;
    let (origin, color) = match pad.origin {
        Origin::Own => ("Your own layout", MUTED),
        Origin::Known => ("A known pad", MUTED),
        Origin::Guessed => ("Not known: map it", AMBER),
    };
    ui.lit_tile(area, is_chosen, CYAN);
    ui.text(&pad.model.name, vec2(left, area.y + 32.0), Type::bold(24.0).fit(width - 220.0));
    ui.text(origin, vec2(left + width, area.y + 32.0), Type::regular(20.0).color(color).right());

    let reading = &pad.reading;
    let in_a_row = MOST_BUTTONS / 2;
    let step = (width / in_a_row as f32).min(40.0);
    for (index, &is_down) in reading.buttons.iter().enumerate().take(MOST_BUTTONS) {
        let cell = vec2((index % in_a_row) as f32 + 0.5, (index / in_a_row) as f32);
        lamp(ui, vec2(left, area.y + 76.0) + cell * step, step - 4.0, &index.to_string(), is_down);
    }
    let column = (width - 100.0) / (MOST_AXES / 2) as f32;
    for (index, &value) in reading.axes.iter().enumerate().take(MOST_AXES) {
        let at =
            vec2(left + column * (index / 2) as f32, area.y + 156.0 + 44.0 * (index % 2) as f32);
        let track = Rect::new(at.x, at.y + 16.0, column - 20.0, 5.0);
        ui.text(&format!("a{index} {value:+.1}"), at, Type::mono(18.0).color(MUTED));
        ui.bar(track, 0.0, CYAN);
        let knob = track.center() + vec2(value.clamp(-1.0, 1.0) * track.w / 2.0, 0.0);
        ui.draw(Shape::circle(knob, 7.0).fill(CYAN));
    }
    let hat =
        [(HAT_UP, Vec2::NEG_Y), (HAT_DOWN, Vec2::Y), (HAT_LEFT, Vec2::NEG_X), (HAT_RIGHT, Vec2::X)];
    for (bit, direction) in hat {
        let fill = if reading.hat & bit != 0 { CYAN } else { EDGE };
        let at = vec2(left + width - 40.0, area.y + 186.0) + direction * 26.0;
        ui.draw(Shape::rect(centred(at, Vec2::splat(24.0)), 5.0).fill(fill));
    }

    let mut meanings = Vec::new();
    for &button in &pad.state.down {
        meanings.push(name_of(PADS, button).map_or_else(|| format!("{button:?}"), String::from));
    }
    for (name, stick) in ["Move", "Aim"].into_iter().zip(pad.state.sticks) {
        meanings.extend(
            (stick.length() > 0.2).then(|| format!("{name} {:+.1} {:+.1}", stick.x, stick.y)),
        );
    }
    let line = format!("The arcade reads: {}", meanings.join(", "));
    ui.text(&line, vec2(left, area.y + 256.0), Type::regular(22.0).fit(width));
}
