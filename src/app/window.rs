//! The window's loop: devices in, a frame out.

use super::controls::Action;
use super::{App, Remarks, Start};
use crate::gfx::{Canvas, Rect, Renderer, Type};
use crate::platform;
use crate::platform::host::{Gamepads, Speaker, Store};
use crate::platform::keyboard::{Keyboard, System};
use crate::platform::window::Window;
use crate::platform::{Event, host};
use glam::{Vec2, vec2};
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::input::{is_quit_requested, prevent_quit, show_mouse};
use macroquad::miniquad::conf::Platform;
use macroquad::miniquad::{date, window};
use macroquad::window::{Conf, next_frame};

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
        #[cfg(not(target_arch = "wasm32"))]
        icon: host::icon(),
        platform: Platform { linux_wm_class: "mindcade", ..Platform::default() },
        ..Conf::default()
    };
    macroquad::Window::from_config(conf, async {
        OPENED.store(true, Ordering::Relaxed);
        run(Renderer::new(), Canvas::new()).await;
    });
}

/// Runs the arcade until it is closed. It opens with any remarks on the link that started it.
pub fn play(start: Start, remarks: Remarks) {
    open(1280, 720, async move |mut renderer, mut canvas| {
        let seed = (date::now() * 1e3) as u64 % 1_000_000;
        let mut app = App::new(start, seed, Store::open());
        app.drill = host::drill();
        app.shared.failure = remarks.mistake;
        if !remarks.ignored.is_empty() {
            app.notices.say(format!("Ignored in the link: {}", remarks.ignored.join(", ")));
        }
        if host::is_touch_device() {
            app.shared.controls.expect_fingers();
        }
        let mut own_window = platform::window::adopt();
        let mut pads = Gamepads::new();
        let mut keyboard = Keyboard::new(System::THIS);
        let mut speaker = Speaker::new();
        keyboard.use_legends(own_window.legends().unwrap_or_default());
        let mut timings = Timings::default();
        let mut dress = Dress::default();
        let mut log = host::wants_log().then(String::new);
        let subscriber = register_input_subscriber();
        macroquad::input::simulate_mouse_with_touch(false);
        prevent_quit();
        while !app.shared.quit {
            let began = date::now();
            let pixels = Vec2::from(window::screen_size());
            repeat_all_miniquad_input(&mut keyboard, subscriber);
            // macroquad keeps typed characters until someone takes them.
            macroquad::input::clear_input_queue();
            if keyboard.events.contains(&Event::FocusGained)
                && let Some(legends) = own_window.legends()
            {
                keyboard.use_legends(legends);
            }
            let mut screenshot = false;
            app.guarded(|app| {
                for event in keyboard.events.drain(..) {
                    match app.handle(event) {
                        Some(Action::Timings) => timings.shown = !timings.shown,
                        Some(Action::Screenshot) => screenshot = true,
                        _ => {}
                    }
                }
                for (pad, event) in pads.poll(began) {
                    app.handle_pad(pad, event);
                }
                for delivery in own_window.deliveries() {
                    app.receive(delivery);
                }
                app.begin(&mut canvas, pixels, window::dpi_scale());
                app.update(macroquad::time::get_frame_time(), &canvas);
                app.draw(&mut canvas);
            });
            timings.draw(&mut canvas, date::now() - began);
            let (_, glow) = app.governor.look(&app.shared.settings);
            timings.draw_calls = renderer.present(&mut canvas, glow);

            if screenshot {
                let (rgb, _) = renderer.capture(&mut canvas, glow);
                app.notices.say(host::save_screenshot(pixels.as_uvec2(), &rgb));
            }
            speaker.play(app.take_sounds());
            let shared = &mut app.shared;
            for (pad, strength) in shared.rumble.drain(..) {
                pads.rumble(pad, strength, began);
            }
            if let Some(Err(cause)) = shared.clipboard.take().map(|text| own_window.copy(&text)) {
                app.notices.say(format!("Could not copy: {cause}"));
            }
            if let Some(download) = shared.download.take() {
                app.notices.say(host::save_text(download.kind, &download.text));
            }
            let is_kiosk = shared.kiosk.is_some();
            let is_full_screen = shared.settings.fullscreen || is_kiosk;
            dress.change(Dress { is_full_screen, is_kiosk }, &mut *own_window);
            shared.quit |= is_quit_requested() && !is_kiosk;
            if let Some(last) = log.as_mut().filter(|last| **last != app.status()) {
                *last = app.status();
                host::log(last);
            }
            next_frame().await;
            host::sleep(app.governor.rest_after(date::now() - began));
        }
        app.keep_work();
    });
}

#[derive(Default)]
struct Dress {
    is_full_screen: bool,
    /// A kiosk has no cursor.
    is_kiosk: bool,
}

impl Dress {
    fn change(&mut self, wanted: Self, window: &mut dyn Window) {
        if self.is_full_screen != wanted.is_full_screen {
            window.set_full_screen(wanted.is_full_screen, wanted.is_kiosk);
        }
        if self.is_kiosk != wanted.is_kiosk {
            show_mouse(!wanted.is_kiosk);
        }
        *self = wanted;
    }
}

/// Draws `app` off screen, once it has come to `tick`, and closes. `save` gets the RGB bytes, the count
/// of draw calls, and if `is_timed` the microseconds that each frame on the way took to play and draw.
#[cfg(not(target_arch = "wasm32"))]
pub fn capture(
    mut app: App,
    (tick, script): (u32, crate::sim::script::Script),
    pixels: Vec2,
    is_timed: bool,
    save: impl FnOnce(Vec<u8>, u32, Vec<f64>) + 'static,
) {
    open(160, 90, async move |mut renderer, mut canvas| {
        let glow = app.shared.settings.glow;
        let mut micros = Vec::new();
        for frame in 0.. {
            let began = std::time::Instant::now();
            canvas.begin(pixels);
            if !app.pose_frame(frame, tick, &script, &canvas) {
                break;
            } else if is_timed {
                app.draw(&mut canvas);
                renderer.rehearse(&mut canvas, glow);
                micros.push(began.elapsed().as_secs_f64() * 1e6);
            }
        }
        app.draw(&mut canvas);
        let (rgb, draw_calls) = renderer.capture(&mut canvas, glow);
        save(rgb, draw_calls, micros);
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
            let [frame, work] = self.milliseconds.to_array();
            let calls = self.draw_calls;
            let shapes = canvas.shape_count();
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
