//! Switching a tree's branches off, and moving them, while its bots run it.

use super::scroll::Scroll;
use crate::app::controls::{Action, Device};
use crate::app::ui::Ui;
use crate::common::identity::Identity;
use crate::gfx::theme::{CYAN, GROUND, IDLE, TEXT, badge_color};
use crate::gfx::{Rect, Shape, Tint, Type, inset};
use crate::launch::Launch;
use crate::mind::brain::{Edit, Logic, Outline};
use crate::mind::thought::{Panel, Thought};
use crate::xray::tree;
use glam::vec2;

const ROWS: usize = 15;

pub struct Editor {
    who: Identity,
    scroll: Scroll<ROWS>,
}

impl Editor {
    pub fn new(who: Identity) -> Self {
        let mut scroll = Scroll::starting_at(0);
        // The first branch is a likelier thing to change than the root.
        scroll.go_to(1);
        Self { who, scroll }
    }

    /// `None` if its file has since been saved under another name, or as a state machine.
    fn outline<'a>(&self, launch: &'a Launch) -> Option<&'a Outline> {
        if let Logic::Tree(outline) = &launch.brain(self.who.kind)?.logic {
            Some(outline)
        } else {
            None
        }
    }

    pub fn act(&mut self, action: Action, launch: &mut Launch) {
        let Some(mut outline) = self.outline(launch).cloned() else { return };
        self.scroll.act(action, outline.rows().len());
        let edit = match action {
            Action::Confirm | Action::Pick { across: 0.0.., dragged: false, .. } => Edit::Toggle,
            Action::PreviousBot => Edit::Up,
            Action::NextBot => Edit::Down,
            Action::TakeOver => return launch.edit(self.who.kind, None),
            _ => return,
        };
        self.scroll.go_to(outline.edit(self.scroll.focus, edit));
        launch.edit(self.who.kind, Some(Logic::Tree(outline)));
    }

    pub fn draw(&self, ui: &mut Ui, launch: &Launch, thought: Option<&Thought>, panel: Rect) {
        use Action::*;
        let inner = Rect { x: panel.x + 28.0, w: panel.w - 56.0, ..panel };
        let color = badge_color(self.who.badge);
        let moves = [(&[PreviousBot][..], "Move up"), (&[NextBot], "Move down")];
        let paging = self.scroll.paging();
        let moving =
            if ui.device == Device::Touch { (&paging[..], "More") } else { (&[][..], "Choose") };
        ui.footer(
            &[(&[Confirm], "Off or on"), moves[0], moves[1], moving, (&[TakeOver], "Reset")],
            &[(&[Back], "Done")],
            Confirm,
        );
        ui.panel(panel);
        ui.text("EDIT THE TREE", vec2(inner.x, inner.y + 33.0), Type::bold(28.0).tracking(0.05));
        let whose = format!("For every {} bot, at once", self.who.label);
        ui.text(&whose, vec2(inner.x, inner.y + 62.0), Type::regular(18.0).color(color));
        let Some(outline) = self.outline(launch) else { return };

        // While time stands still, the last thought may be of the tree as it was before an edit.
        let mut rows = outline.untried();
        if let Some(Panel::Tree(tried)) = thought.map(|thought| &thought.panel)
            && tried
                .iter()
                .map(|r| (&r.label, r.depth, r.off))
                .eq(rows.iter().map(|r| (&r.label, r.depth, r.off)))
        {
            rows.clone_from(tried);
        }
        let list = Rect { y: inner.y + 88.0, h: inner.h - 88.0 - 84.0, ..inner };
        let step = self.scroll.fit(list.h, 48.0, ui.finger);
        let shown = self.scroll.shown(rows.len());
        self.scroll.draw(ui, list, rows.len());
        let focus = self.scroll.focus.min(rows.len() - 1);
        for (line, index) in shown.clone().enumerate() {
            let rect = Rect::new(
                list.x - 12.0,
                list.y + step * (line as f32 - 0.085),
                list.w + 16.0,
                step,
            );
            if outline.branch(focus).contains(&index) {
                ui.draw(Shape::rect(rect, 4.0).fill(CYAN.faded(0.08)));
            }
            if index == focus {
                ui.draw(Shape::rect(rect, 8.0).fill(CYAN.faded(0.1)).stroke(1.6, CYAN));
            }
            let on = !outline.rows()[index].off;
            let pill = Rect::new(rect.right() - 54.0, rect.center().y - 10.0, 42.0, 20.0);
            ui.draw(Shape::rect(pill, 10.0).fill(if rows[index].off {
                IDLE
            } else {
                color.faded(0.8)
            }));
            let knob = pill.center() + vec2(if on { 11.0 } else { -11.0 }, 0.0);
            ui.draw(Shape::circle(knob, 7.0).fill(if rows[index].off { TEXT } else { GROUND }));
            let reach = (ui.finger - pill.w - 12.0).max(16.0);
            ui.item(index, rect, inset(pill, -reach));
        }
        tree::list(ui, Rect { w: list.w - 76.0, ..list }, &rows[shown], step, color);
        ui.rule(inner.x, inner.right(), list.bottom() + 6.0);
        let help = format!("{}.", outline.rows()[focus].help(launch.scene.leaves));
        ui.paragraph(
            &[(&help, Type::regular(21.0))],
            Rect { y: list.bottom() + 14.0, h: 60.0, ..inner },
        );
    }
}
