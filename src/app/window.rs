//! The window's loop: devices in, a frame out.

use super::App;
use super::controls::Action;
use crate::gfx::{Canvas, Rect, Renderer, Type};
use crate::platform::gamepad::Gamepads;
use crate::platform::keyboard::Keyboard;
use crate::platform::picture;
use crate::scenes::Launch;
use glam::{Vec2, vec2};
use macroquad::miniquad::{date, window};
use macroquad::window::{Conf, next_frame, set_fullscreen};
use std::io::Write;
use std::sync::atomic::{AtomicBool, Ordering};

static OPENED: AtomicBool = AtomicBool::new(false);

/// Tells a failure to open the window from a fault after that.
pub fn has_opened() -> bool {
    OPENED.load(Ordering::Relaxed)
}

fn open(width: i32, height: i32, run: impl AsyncFnOnce(Renderer, Canvas) + 'static) {
    let conf = Conf {
        window_title: "Mindcade".into(),
        window_width: width,
        window_height: height,
        high_dpi: true,
        ..Conf::default()
    };
    macroquad::Window::from_config(conf, async {
        OPENED.store(true, Ordering::Relaxed);
        run(Renderer::new(), Canvas::new()).await;
    });
}

/// Runs the arcade until it is closed. `start` is a round and its number of players.
pub fn play(start: Option<(Launch, usize)>, seed: Option<u64>) {
    open(1280, 720, async move |mut renderer, mut canvas| {
        let seed = seed.unwrap_or_else(|| (date::now() * 1e3) as u64 % 1_000_000);
        let (mut app, keyboard, mut pads) =
            (App::new(start, seed), Keyboard::new(), Gamepads::new());
        let (mut events, mut timings, mut fullscreen) = (Vec::new(), Timings::default(), false);
        let mut log = std::env::var_os("MINDCADE_LOG").map(|_| String::new());
        while !app.shared.quit {
            let (began, pixels, mut screenshot) =
                (date::now(), Vec2::from(window::screen_size()), false);
            keyboard.poll(&mut events);
            pads.poll(&mut events);
            for event in events.drain(..) {
                match app.handle(event) {
                    Some(Action::Timings) => timings.shown ^= true,
                    Some(Action::Screenshot) => screenshot = true,
                    _ => {}
                }
            }

            canvas.begin(pixels);
            app.update(macroquad::time::get_frame_time(), &canvas);
            app.draw(&mut canvas);
            timings.draw(&mut canvas, date::now() - began);
            let settings = app.shared.settings;
            timings.draw_calls = renderer.present(&mut canvas, settings.glow);

            if screenshot {
                let saved = picture::save_numbered(
                    pixels.as_uvec2(),
                    &renderer.capture(&mut canvas, settings.glow),
                );
                app.notices.say(saved.map_or_else(
                    |error| format!("Cannot save a screenshot: {error}"),
                    |name| format!("Saved {name}"),
                ));
            }
            if app.shared.rumble > 0.0 {
                pads.rumble(std::mem::take(&mut app.shared.rumble));
            }
            if std::mem::replace(&mut fullscreen, settings.fullscreen) != fullscreen {
                set_fullscreen(fullscreen);
            }
            if let Some(last) = log.as_mut().filter(|last| **last != app.status()) {
                *last = app.status();
                _ = writeln!(std::io::stderr(), "{last}");
            }
            next_frame().await;
        }
    });
}

/// Draws one frame of `app` off screen, hands its RGB bytes to `save`, and closes.
pub fn capture(mut app: App, pixels: Vec2, save: impl FnOnce(Vec<u8>) + 'static) {
    open(160, 90, async move |mut renderer, mut canvas| {
        canvas.begin(pixels);
        app.draw(&mut canvas);
        save(renderer.capture(&mut canvas, app.shared.settings.glow));
    });
}

/// The overlay on F3.
#[derive(Default)]
struct Timings {
    shown: bool,
    /// Smoothed milliseconds: for the whole frame, and for its input, simulation and layout.
    milliseconds: Vec2,
    draw_calls: u32,
}

impl Timings {
    fn draw(&mut self, canvas: &mut Canvas, work_seconds: f64) {
        let latest = vec2(macroquad::time::get_frame_time(), work_seconds as f32) * 1e3;
        self.milliseconds = self.milliseconds.lerp(latest, 0.1);
        if self.shown {
            let ([frame, work], calls, shapes) =
                (self.milliseconds.to_array(), self.draw_calls, canvas.shape_count());
            let line = format!(
                "frame {frame:.1} ms   cpu {work:.2} ms   {calls} draw calls   {shapes} shapes"
            );
            let area = Rect::new(canvas.size.x / 2.0 - 290.0, 4.0, 580.0, 28.0);
            canvas.opacity = 1.0;
            canvas.panel(area);
            canvas.text(&line, area.center(), Type::mono(16.0).centred());
        }
    }
}
