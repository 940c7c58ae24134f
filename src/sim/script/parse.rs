//! Reading a script's text.

use super::{Change, Controls, Script, Timed};
use crate::common::error::{BadInput, find, number_advice, quoted};
use crate::common::params::Param;
use crate::files::text::Source;
use crate::sim::input::{Hold, MAX_PLAYERS, Stick};
use glam::{ivec2, vec2};

const FORM: &str = "a line is `TICK PLAYER MOVE_X MOVE_Y [AIM_X AIM_Y] [a] [b]`";
/// This is one more word than a line may have, which is enough to refuse a longer one.
const WORDS_READ: usize = 14;

impl Script {
    pub fn parse(source: &Source, declared: &'static [Param]) -> Result<Self, BadInput> {
        let blame =
            |number: usize, cause| BadInput::new(format!("{}:{number}", source.name), cause);
        let mut script = Self { declared, ..Self::default() };
        // The number of each player's first line.
        let mut first_lines = [None; MAX_PLAYERS];
        for (line, number) in source.text.lines().zip(1..) {
            let uncommented = line.split('#').next().unwrap_or_default().to_ascii_lowercase();
            let words: Vec<&str> = uncommented.split_whitespace().take(WORDS_READ).collect();
            script.add_line(&words).map_err(|cause| blame(number, cause))?;
            for (first_line, entries) in first_lines.iter_mut().zip(&script.controls) {
                if first_line.is_none() && !entries.is_empty() {
                    *first_line = Some(number);
                }
            }
        }
        let seats = script.players();
        for (player, first_line) in first_lines.into_iter().enumerate().skip(seats) {
            // Someone with no seat can still drive a bot.
            if let Some(number) = first_line
                && !script.drives_a_bot(player)
            {
                let player = player + 1;
                let cause = format!(
                    "this line is for player {player}, but the script says `players {seats}`"
                );
                return Err(blame(number, cause));
            }
        }
        Ok(script)
    }

    fn drives_a_bot(&self, player: usize) -> bool {
        self.controls[player].iter().any(|entry| matches!(entry.what.hold, Hold::Bot(_)))
    }

    fn add_line(&mut self, words: &[&str]) -> Result<(), String> {
        match words {
            [] => {}
            ["players", count] => self.players = Some(player_number(count, 0)?),
            [tick, "wipe"] => append(&mut self.changes, tick_number(tick)?, Change::Wipe)?,
            [tick, "set", setting @ ..] => {
                let change = self.setting(&setting.concat())?;
                append(&mut self.changes, tick_number(tick)?, change)?;
            }
            [tick, player, x, y, rest @ ..] => {
                let tick = tick_number(tick)?;
                let player = player_number(player, 1)? - 1;
                append(&mut self.controls[player], tick, controls(stick(x, y)?, rest, player)?)?;
            }
            _ => return Err(format!("too few values; {FORM}")),
        }
        Ok(())
    }

    fn setting(&self, text: &str) -> Result<Change, String> {
        let (name, value) = text.split_once('=').ok_or("`set` takes KEY=VALUE")?;
        let index = find("parameter", name, self.declared.iter().map(|param| param.name))?;
        Ok(Change::Set { index, value: self.declared[index].parse(value)? })
    }
}

fn append<T>(entries: &mut Vec<Timed<T>>, tick: u32, what: T) -> Result<(), String> {
    if let Some(last) = entries.last()
        && last.tick > tick
    {
        return Err(format!(
            "tick {tick} follows tick {}; a player's lines, and changes of set-up, must be in order",
            last.tick
        ));
    }
    entries.push(Timed { tick, what });
    Ok(())
}

/// `words` are those that follow the movement on a player's line.
fn controls(movement: Stick, mut words: &[&str], player: usize) -> Result<Controls, String> {
    let mut controls = Controls::default();
    controls.intent.movement = movement;
    if let [x, y, rest @ ..] = words
        && x.parse::<f32>().is_ok()
    {
        controls.intent.aim = stick(x, y)?;
        words = rest;
    }
    // Each arm takes the words that it understands, and leaves the rest for the next turn.
    loop {
        words = match words {
            [] => return Ok(controls),
            ["a", rest @ ..] if !controls.intent.a => {
                controls.intent.a = true;
                rest
            }
            ["b", rest @ ..] if !controls.intent.b => {
                controls.intent.b = true;
                rest
            }
            ["away", rest @ ..] => {
                controls.hold = Hold::Nothing;
                rest
            }
            ["bot", id, rest @ ..] if !id.starts_with('-') => {
                controls.hold = Hold::Bot(whole_number(id)? as u32);
                rest
            }
            ["at", x, y, rest @ ..] if player == 0 => {
                controls.pointer = Some(ivec2(whole_number(x)?, whole_number(y)?));
                rest
            }
            [word, ..] => return Err(format!("unexpected {}; {FORM}", quoted(word))),
        };
    }
}

fn tick_number(word: &str) -> Result<u32, String> {
    word.parse()
        .map_err(|_| format!("the tick must be a whole number from 0, not {}", quoted(word)))
}

fn player_number(word: &str, least: usize) -> Result<usize, String> {
    match word.parse() {
        Ok(number) if (least..=MAX_PLAYERS).contains(&number) => Ok(number),
        _ => Err(format!("the player must be from {least} to {MAX_PLAYERS}, not {}", quoted(word))),
    }
}

fn whole_number(word: &str) -> Result<i32, String> {
    match word.parse() {
        Ok(number @ -1_000_000..=1_000_000) => Ok(number),
        _ => Err(format!("{} is not a whole number of at most a million", quoted(word))),
    }
}

fn stick(x: &str, y: &str) -> Result<Stick, String> {
    Ok(Stick::written(vec2(axis(x)?, axis(y)?)))
}

fn axis(word: &str) -> Result<f32, String> {
    match word.parse::<f32>() {
        Ok(value) if value.abs() <= 1.0 => Ok(value),
        _ => {
            let advice = number_advice(word);
            Err(format!("an axis must be a number from -1 to 1, not {}{advice}", quoted(word)))
        }
    }
}
