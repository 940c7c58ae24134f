//! A slider or a switch for each of a scene's parameters.

use super::scale;
use super::scroll::Scroll;
use crate::app::controls::{Action, Device, SLIDER_MARGIN};
use crate::app::stage::Stage;
use crate::app::ui::Ui;
use crate::app::xray::Layout;
use crate::common::identity::Identity;
use crate::common::params::{Kind, Param};
use crate::gfx::theme::{AMBER, CYAN, GROUND, IDLE, MUTED, TEXT, WHITE};
use crate::gfx::{Rect, Shape, Tint, Type};
use crate::launch::Launch;
use glam::vec2;

const ROWS: usize = 11;
const TRACK: f32 = 160.0;
/// A row that is taller than this, for a finger, has larger words on two lines and a longer track.
const TALL_ROW: f32 = 80.0;
const LONG_TRACK: f32 = 210.0;

pub struct Tuner {
    scroll: Scroll<ROWS>,
    /// Why the last change was not made.
    refusal: Option<String>,
}

impl Tuner {
    /// Opens on the parameters of the mind that is being `watched`, or else at the top.
    pub fn new(launch: &Launch, watched: Option<Identity>) -> Self {
        let params = launch.scene.params();
        let first_of = |mind: Identity| {
            let prefix = format!("{}.", mind.kind);
            let own = params.iter().position(|param| param.name.starts_with(&prefix));
            let brains = || Some(launch.brain(mind.kind)?.logic.own_params(params).first()?.index);
            let scenes = || params.iter().position(|param| param.name == launch.scene.first_slider);
            own.or_else(brains).or_else(scenes)
        };
        let row = watched.filter(Identity::is_mind).and_then(first_of).unwrap_or(0);
        Self { scroll: Scroll::starting_at(row), refusal: None }
    }

    pub fn act(&mut self, action: Action, launch: &mut Launch) {
        let declared = launch.scene.params();
        self.scroll.act(action, declared.len());
        self.refusal.take_if(|_| !matches!(action, Action::Hover(_)));
        let index = self.scroll.focus;
        let Some(param) = declared.get(index) else { return };
        let value = launch.params().get(index);
        let usual = launch.usual_params();
        let mut tuned = launch.clone();
        let value = match (action, param.kind) {
            (Action::Rewind, _) => {
                for other in 0..declared.len() {
                    tuned.tune(other, usual.get(other));
                }
                usual.get(index)
            }
            (Action::TakeOver, _) => usual.get(index),
            (Action::Step(direction), _) if direction.x != 0 => {
                scale::nudge(param, value, direction.x)
            }
            (Action::Confirm | Action::Pick { dragged: false, .. }, Kind::Switch) => 1.0 - value,
            (Action::Confirm, Kind::Choice(names)) => (value + 1.0) % names.len() as f64,
            (Action::Pick { across, dragged, .. }, kind)
                if kind != Kind::Switch && (dragged || across > -SLIDER_MARGIN) =>
            {
                scale::value_at(param, across)
            }
            _ => return,
        };
        tuned.tune(index, value);
        match tuned.check() {
            Ok(()) => *launch = tuned,
            Err(cause) => self.refusal = Some(format!("Not changed: {cause}.")),
        }
    }

    pub fn draw(&self, ui: &mut Ui, stage: &Stage, layout: &Layout) {
        let launch = &stage.launch;
        let inner = layout.inner();
        let params = launch.params();
        let declared = launch.scene.params();
        let usual = launch.usual_params();
        ui.panel(layout.panel);
        ui.text("TUNE", vec2(inner.x, inner.y + 33.0), Type::bold(28.0).tracking(0.05));
        ui.text(
            "Each change takes hold at once",
            vec2(inner.x, inner.y + 62.0),
            Type::regular(18.0).color(CYAN),
        );
        let list = Rect { y: inner.y + 88.0, h: inner.h - 88.0 - 108.0, ..inner };
        let step = self.scroll.fit(list.h, 60.0, ui.finger);
        let length = if step > TALL_ROW { LONG_TRACK } else { TRACK };
        self.scroll.draw(ui, list, declared.len());
        for (line, index) in self.scroll.shown(declared.len()).enumerate() {
            let rect = Rect::new(list.x - 12.0, list.y + step * line as f32, list.w + 16.0, step);
            let track = Rect::new(rect.right() - 18.0 - length, rect.y, length, step);
            let values = [params.get(index), usual.get(index)];
            row(ui, [rect, track], &declared[index], values, index == self.scroll.focus);
            ui.item(index, rect, track);
        }

        ui.rule(inner.x, inner.right(), list.bottom() + 10.0);
        if let Some(param) = declared.get(self.scroll.focus) {
            let help = format!("{}.", param.help);
            let mut usual = format!("Usually {}.", param.show(usual.get(self.scroll.focus)));
            let exempt = launch.brains_that_set(self.scroll.focus);
            if !exempt.is_empty() {
                usual += &format!(" Not for a brain that sets its own: {}.", exempt.join(", "));
            }
            let spans = [(&*help, Type::regular(22.0)), (&usual, Type::regular(22.0).color(MUTED))];
            let refusal =
                self.refusal.as_deref().map(|words| [(words, Type::regular(22.0).color(AMBER))]);
            ui.paragraph(
                refusal.as_ref().map_or(&spans[..], |line| line),
                Rect { y: list.bottom() + 18.0, h: 80.0, ..inner },
            );
        }

        let line = stage.link(false).command_line();
        ui.command(
            layout.strip,
            "THIS SET-UP",
            &line,
            &[launch.left_out_of_command(), stage.left_out()].concat(),
        );
        use Action::*;
        let resets = [(&[TakeOver][..], "Reset"), (&[Rewind], "Reset all")];
        let paging = self.scroll.paging();
        let moving = if ui.device == Device::Touch {
            (&paging[..], "More")
        } else {
            (&[][..], "Choose and change")
        };
        ui.footer(&[moving, resets[0], resets[1]], &[(&[Back], "Done")], Back);
    }
}

fn row(
    ui: &mut Ui,
    [rect, track]: [Rect; 2],
    param: &Param,
    [value, usual]: [f64; 2],
    focused: bool,
) {
    let y = rect.center().y;
    if focused {
        ui.draw(Shape::rect(rect, 8.0).fill(CYAN.faded(0.12)).stroke(1.6, CYAN));
    }
    let accent = if value != usual {
        AMBER
    } else if focused {
        CYAN
    } else {
        MUTED
    };
    let reading =
        if value == usual { param.show(value) } else { format!("*{}", param.show(value)) };
    let ink = if focused { WHITE } else { TEXT };
    let room = track.x - rect.x - 40.0;
    if rect.h > TALL_ROW {
        ui.text(param.name, vec2(rect.x + 12.0, y - 20.0), Type::mono(28.0).color(ink).fit(room));
        ui.text(&reading, vec2(rect.x + 12.0, y + 20.0), Type::mono(28.0).color(accent).fit(room));
    } else {
        let width =
            ui.text(&reading, vec2(track.x - 16.0, y), Type::mono(19.0).color(accent).right());
        ui.text(param.name, vec2(rect.x + 12.0, y), Type::mono(19.0).color(ink).fit(room - width));
    }
    if param.kind == Kind::Switch {
        let on = value != 0.0;
        let pill = Rect::new(track.x, y - 12.0, 48.0, 24.0);
        ui.draw(Shape::rect(pill, 12.0).fill(if on { accent } else { IDLE }));
        let knob = pill.center() + vec2(if on { 12.0 } else { -12.0 }, 0.0);
        return ui.draw(Shape::circle(knob, 8.5).fill(if on { GROUND } else { TEXT }));
    }
    let [at, notch] = [value, usual].map(|value| scale::place(param, value));
    ui.bar(Rect::new(track.x, y - 2.5, track.w, 5.0), at, accent);
    let notch = track.x + track.w * notch;
    ui.draw(Shape::line(vec2(notch, y - 8.0), vec2(notch, y + 8.0), 1.6).fill(MUTED));
    ui.draw(
        Shape::circle(vec2(track.x + track.w * at, y), if focused { 9.5 } else { 7.0 }).fill(WHITE),
    );
}
