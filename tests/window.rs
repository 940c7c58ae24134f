//! The real window, under Xvfb, driven by real key presses. `scripts/test` installs what it needs.
#![cfg(all(feature = "arcade", target_os = "linux"))]

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};
use tempfile::TempDir;

/// Only a guard against a hang. Nothing here measures speed.
const PATIENCE: Duration = Duration::from_secs(90);

/// A process that does not outlive the test.
struct Owned(Child);

impl Drop for Owned {
    fn drop(&mut self) {
        // Asked to stop, and not killed, Xvfb clears away its socket.
        if matches!(self.0.try_wait(), Ok(None)) {
            _ = Command::new("sh").args(["-c", &format!("kill {}", self.0.id())]).status();
            _ = self.0.wait();
        }
    }
}

struct Display {
    name: String,
    folder: TempDir,
    _server: Owned,
}

impl Display {
    fn new() -> Self {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args("-displayfd 1 -screen 0 1280x720x24 -nolisten tcp -noreset".split(' '));
        let server = xvfb.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut server = Owned(server.expect("Xvfb is missing: run scripts/test"));
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next();
        Self {
            name: format!(":{}", number.unwrap().unwrap()),
            folder: TempDir::new().unwrap(),
            _server: server,
        }
    }

    fn command(&self, program: &str, line: &str) -> Command {
        let mut command = Command::new(program);
        command.args(line.split_whitespace()).env("DISPLAY", &self.name).current_dir(&self.folder);
        command
            .env("MINDCADE_HOME", self.folder.path().join("my home"))
            .env("ALSA_CONFIG_PATH", "none");
        command
    }

    fn mindcade(&self, line: &str) -> Command {
        self.command(env!("CARGO_BIN_EXE_mindcade"), line)
    }

    /// Starts the game, and gives it the keyboard once it shows `screen`.
    fn open(&self, line: &str, screen: &str) -> (Owned, Log) {
        self.open_with(self.mindcade(line), screen)
    }

    fn open_with(&self, mut command: Command, screen: &str) -> (Owned, Log) {
        let mut game =
            Owned(command.env("MINDCADE_LOG", "1").stderr(Stdio::piped()).spawn().unwrap());
        let (sender, receiver) = channel();
        let lines = BufReader::new(game.0.stderr.take().unwrap()).lines();
        std::thread::spawn(move || {
            lines.map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        let log = Log(receiver);
        log.screen(screen);
        self.xdotool("search --sync --name Mindcade windowfocus --sync");
        (game, log)
    }

    fn xdotool(&self, line: &str) {
        assert!(self.command("xdotool", line).status().expect("xdotool is missing").success());
    }
}

/// The lines of `MINDCADE_LOG`.
struct Log(Receiver<String>);

impl Log {
    fn until(&self, wanted: impl Fn(&str) -> bool) -> String {
        let deadline = Instant::now() + PATIENCE;
        let mut last = String::new();
        while let Ok(line) = self.0.recv_timeout(deadline.saturating_duration_since(Instant::now()))
        {
            if wanted(&line) {
                return line;
            }
            assert!(!line.contains("panicked") && !line.contains("ALSA"), "{line}");
            last = line;
        }
        panic!("the window never got there; it last said `{last}`");
    }

    fn screen(&self, name: &str) -> String {
        self.until(|line| line.starts_with(name))
    }
}

fn field(line: &str, name: &str) -> Option<i32> {
    line.split(' ').find_map(|word| word.strip_prefix(name)?.strip_prefix('=')?.parse().ok())
}

/// A picture's size, and how many of its pixels are about this colour.
fn count_pixels(path: &Path, colour: [u8; 3]) -> ((u32, u32), usize) {
    let mut reader = png::Decoder::new(std::fs::File::open(path).unwrap()).read_info().unwrap();
    let mut rgb = vec![0; reader.output_buffer_size()];
    let info = reader.next_frame(&mut rgb).unwrap();
    let near = |pixel: &&[u8]| pixel.iter().zip(colour).all(|(a, b)| a.abs_diff(b) < 8);
    ((info.width, info.height), rgb.chunks(3).filter(near).count())
}

#[test]
fn keys_go_from_the_menu_into_a_round_move_open_x_ray_pause_and_return() {
    let display = Display::new();
    let (mut game, log) = display.open("", "menu");
    let press = |keys: &str, screen: &str| {
        display.xdotool(&format!("key {keys}"));
        log.screen(screen)
    };

    press("Return", "intro");
    let start = press("space", "play");
    for (key, axis, way) in [("d", "x", 1), ("Up", "y", -1)] {
        display.xdotool(&format!("keydown {key}"));
        let from = field(&start, axis).unwrap();
        log.until(|line| field(line, axis).is_some_and(|now| (now - from) * way > 40));
        display.xdotool(&format!("keyup {key}"));
    }

    assert!(!press("Tab", "xray").ends_with("bot=none"));
    let frozen = field(&press("space", "frozen"), "tick").unwrap();
    assert_eq!(field(&press("F12 f", "frozen"), "tick"), Some(frozen + 1));
    assert_eq!(field(&press("Escape", "pause"), "tick"), Some(frozen + 1));
    press("Escape Tab", "play");
    press("Escape", "pause");
    press("Up Return", "menu");
    press("Escape", "options");
    display.xdotool("key Up Return");
    assert!(game.0.wait().unwrap().success());

    // The X-ray's lit prompt is cyan, whichever bot is open.
    let (size, lit) =
        count_pixels(&display.folder.path().join("my home/mindcade-1.png"), [0x38, 0xE1, 0xFF]);
    assert!(size == (1280, 720) && lit > 800, "{size:?} {lit}");
}

#[test]
fn keys_rewind_tune_resume_and_take_over() {
    let display = Display::new();
    let (_game, log) = display.open("play agar --seed 1", "intro");
    let press = |keys: &str, screen: &str| {
        display.xdotool(&format!("key {keys}"));
        log.screen(screen)
    };
    let hold = |key: &str, wanted: &dyn Fn(&str) -> bool| {
        display.xdotool(&format!("keydown {key}"));
        log.until(wanted);
        display.xdotool(&format!("keyup {key}"));
    };
    press("space", "play");
    log.until(|line| field(line, "tick") > Some(240));
    let end = field(&press("r", "rewind"), "tick").unwrap();
    hold("Left", &|line| field(line, "tick").is_some_and(|tick| tick < end - 120));
    press("g", "tune");
    display.xdotool("key Down Right");
    log.until(|line| line.contains(" tree=3"));
    let branch = field(&press("Escape", "rewind"), "tick").unwrap();
    let resumed = press("space", "play");
    assert!((branch..end).contains(&field(&resumed, "tick").unwrap()), "{resumed}");
    assert_eq!(field(&resumed, "practice"), Some(1));
    let from = field(&press("t", "driving"), "x").unwrap();
    hold("d", &|line| field(line, "x").is_some_and(|x| x > from + 60));
    press("t", "play");
}

#[test]
fn shot_draws_each_mind_in_its_own_colour_at_a_size_larger_than_the_screen() {
    let display = Display::new();
    for (bot, colour) in [
        ("fsm", [0xFF, 0xB0, 0x00]),
        ("tree", [0x2E, 0xE6, 0xA6]),
        ("influence", [0xC7, 0x7D, 0xFF]),
    ] {
        let line = format!("shot agar --tick 300 --xray --bot {bot} --size 1600x900 --out x.png");
        assert!(display.mindcade(&line).status().unwrap().success());
        let (size, lit) = count_pixels(&display.folder.path().join("x.png"), colour);
        assert!(size == (1600, 900) && lit > 6000, "{bot}: {size:?} {lit}");
    }
    let failed =
        display.mindcade("shot menu --tick 0 --size 64x64 --out no/x.png").output().unwrap();
    assert_eq!(failed.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&failed.stderr).contains("no/x.png: cannot write it"));
}

#[test]
fn a_kiosk_survives_a_panic_and_the_command_in_its_report_reaches_the_same_state() {
    let display = Display::new();
    let mut command = display.mindcade("kiosk");
    command.env("MINDCADE_DRILL", "150");
    let (_game, log) = display.open_with(command, "attract");
    display.xdotool("key x");
    log.screen("intro");
    display.xdotool("key space keydown d");
    log.until(|line| line.contains("panicked"));
    log.screen("attract");
    display.xdotool("keyup d keydown k keydown Escape");
    log.screen("menu");

    let report =
        std::fs::read_to_string(display.folder.path().join("my home/fault-1.toml")).unwrap();
    let mut commands = report.lines().filter_map(|line| line.strip_prefix("#   mindcade "));
    let line = commands.next_back().unwrap();
    let mut shell = display.command("sh", "-c");
    let out =
        shell.arg(format!("\"$0\" {line}")).arg(env!("CARGO_BIN_EXE_mindcade")).output().unwrap();
    let result: serde_json::Value = serde_json::from_slice(&out.stdout).unwrap();
    assert!(
        report.contains(result["hash"].as_str().unwrap()) && result["ticks"].as_u64() >= Some(150)
    );
    assert!(report.contains("this is a drill") && report.contains(" 1 1 0 0 0\n"), "{report}");
}

#[test]
fn on_a_french_keyboard_zqsd_moves_and_a_screenshot_goes_to_the_users_own_folder() {
    let display = Display::new();
    assert!(display.command("setxkbmap", "fr").status().unwrap().success());
    let mut command = display.mindcade("play agar --seed 1");
    let home = display.folder.path();
    command.env_remove("MINDCADE_HOME").env("HOME", home).current_dir("/");
    command.env("XDG_CONFIG_HOME", home).env("XDG_DATA_HOME", home);
    std::fs::write(home.join("user-dirs.dirs"), "XDG_PICTURES_DIR=\"$HOME/Images\"").unwrap();
    let (_game, log) = display.open_with(command, "intro");
    display.xdotool("key space");
    let start = log.screen("play");
    // The server's numbers for the places of W and A on a US keyboard.
    for (key, axis) in [(25, "y"), (38, "x")] {
        display.xdotool(&format!("keydown {key}"));
        let from = field(&start, axis).unwrap();
        log.until(|line| field(line, axis).is_some_and(|now| now < from - 40));
        display.xdotool(&format!("keyup {key}"));
    }
    display.xdotool("key F12 Escape");
    log.screen("pause");
    assert!(home.join("Images/Mindcade/mindcade-1.png").exists());
}

/// Plays a file manager's part in the XDND protocol, offering nothing but a list of addresses.
fn drop_addresses(display: &Display, list: &str) -> Result<(), Box<dyn std::error::Error>> {
    use x11rb::connection::Connection;
    use x11rb::protocol::Event;
    use x11rb::protocol::xproto::{self, AtomEnum, ConnectionExt, EventMask, PropMode};
    use x11rb::wrapper::ConnectionExt as _;

    let (server, _) = x11rb::connect(Some(&display.name))?;
    let atom =
        |name: &str| server.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom;
    let own = server.generate_id()?;
    let root = server.setup().roots[0].root;
    server.create_window(
        0,
        own,
        root,
        0,
        0,
        1,
        1,
        0,
        xproto::WindowClass::INPUT_ONLY,
        0,
        &Default::default(),
    )?;
    server.set_selection_owner(own, atom("XdndSelection"), x11rb::CURRENT_TIME)?;
    let game = server.get_input_focus()?.reply()?.focus;
    let proxy =
        server.get_property(false, game, atom("XdndProxy"), AtomEnum::WINDOW, 0, 1)?.reply()?;
    let proxy = proxy.value32().and_then(|mut all| all.next()).ok_or("no proxy")?;
    let send = |kind: &str, words: [u32; 5]| {
        let message = xproto::ClientMessageEvent::new(32, game, atom(kind), words);
        server.send_event(false, proxy, EventMask::NO_EVENT, message)?;
        server.flush()
    };
    send("XdndEnter", [own, 5 << 24, atom("text/uri-list"), 0, 0])?;
    send("XdndPosition", [own, 0, 0, 0, atom("XdndActionCopy")])?;
    loop {
        match server.wait_for_event()? {
            Event::ClientMessage(message) if message.type_ == atom("XdndStatus") => {
                assert_eq!(message.data.as_data32()[..2], [game, 1]);
                send("XdndDrop", [own, 0, 0, 0, 0])?;
            }
            Event::SelectionRequest(request) => {
                let xproto::SelectionRequestEvent {
                    time,
                    requestor,
                    selection,
                    target,
                    property,
                    ..
                } = request;
                server.change_property8(
                    PropMode::REPLACE,
                    requestor,
                    property,
                    target,
                    list.as_bytes(),
                )?;
                let response_type = xproto::SELECTION_NOTIFY_EVENT;
                let answer = xproto::SelectionNotifyEvent {
                    response_type,
                    sequence: 0,
                    time,
                    requestor,
                    selection,
                    target,
                    property,
                };
                server.send_event(false, requestor, EventMask::NO_EVENT, answer)?;
                server.flush()?;
            }
            Event::ClientMessage(message) if message.type_ == atom("XdndFinished") => return Ok(()),
            _ => {}
        }
    }
}

#[test]
fn a_file_manager_can_drop_a_brain_and_a_folder_gets_a_message() {
    let display = Display::new();
    let folder = display.folder.path();
    std::fs::write(folder.join("my höhle.toml"), include_str!("../examples/brains/coward.toml"))
        .unwrap();
    let (_game, log) = display.open("", "menu");
    drop_addresses(&display, &format!("file://{}/my%20h%C3%B6hle.toml\r\n", folder.display()))
        .unwrap();
    log.until(|line| line.contains("loaded=coward"));
    drop_addresses(&display, &format!("file://localhost{}\r\n", folder.display())).unwrap();
    log.until(|line| line.contains(&format!("error={}:", folder.display())));
}
