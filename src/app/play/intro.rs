//! The card that opens a round: its goal, its opponents and its buttons.

use crate::app::controls::{Action, Device};
use crate::app::ui::Ui;
use crate::gfx::icons::Icon;
use crate::gfx::theme::{GAP, MUTED, badge_color};
use crate::gfx::{Layer, Rect, Type, centred};
use crate::scenes::Launch;
use crate::sim::report::Identity;
use glam::vec2;

const PADDING: f32 = 44.0;

pub fn draw(ui: &mut Ui, launch: &Launch, caption: &str) {
    let scene = launch.scene;
    ui.layer = Layer::Interface;
    ui.scrim(0.6);
    let card = centred(ui.size / 2.0 - vec2(0.0, 30.0), vec2(1140.0, 696.0));
    ui.panel(card);
    let (left, width) = (card.x + PADDING, card.w - 2.0 * PADDING);
    ui.text(caption, vec2(left, card.y + 48.0), Type::caption().fit(width));
    ui.text(scene.title, vec2(left, card.y + 104.0), Type::bold(64.0));
    ui.text(
        scene.modes.get(launch.level.mode).map_or(scene.goal, |mode| mode.goal),
        vec2(left, card.y + 172.0),
        Type::regular(30.0).fit(width),
    );

    let tip = Type::regular(22.0).color(MUTED).fit(width);
    ui.text((scene.tip)(&launch.setup(0, 1)), vec2(left, card.y + 214.0), tip);

    let column = (width + GAP) / scene.minds.len().max(1) as f32;
    for (index, &(who, line)) in scene.minds.iter().enumerate() {
        let tile = Rect::new(left + column * index as f32, card.y + 256.0, column - GAP, 150.0);
        let (color, cell) = (badge_color(who.badge), vec2(tile.x + 62.0, tile.center().y));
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

    let steer = match ui.device {
        Device::Pad => "Left stick",
        Device::Keyboard => "Or arrows, or the mouse",
        Device::Touch => "Drag a thumb anywhere",
    };
    let [a, b] = (scene.buttons)(&launch.setup(0, 1));
    let controls = [
        Some((None, ("Move", steer))),
        a.map(|words| (Some(Action::Confirm), words)),
        b.map(|words| (Some(Action::Back), words)),
        Some((Some(Action::XRay), ("X-ray", "Read any bot's mind"))),
    ];
    let column = width / controls.iter().flatten().count() as f32;
    for (index, (action, (name, help))) in controls.into_iter().flatten().enumerate() {
        let at = vec2(left + column * index as f32, card.y + 466.0);
        let cap = ui.cap(action, at, false);
        ui.text(name, at + vec2(cap + 14.0, 0.0), Type::bold(26.0));
        ui.text(help, at + vec2(0.0, 42.0), Type::regular(19.0).color(MUTED).fit(column - GAP));
    }
    // These buttons are only pictures here. A click anywhere starts the round.
    ui.spots.clear();
    ui.button(
        Rect::new(left, card.bottom() - PADDING - 84.0, width, 84.0),
        Icon::Play,
        "Start",
        true,
    );
    ui.footer(&[(&[Action::Confirm], "Start"), (&[Action::Back], "Menu")], &[], Action::Confirm);
}
