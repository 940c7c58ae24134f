//! Input scripts: all that comes into a round from outside, as text with one change a line.

use super::Setup;
use super::input::{Hold, Input, Intent, MAX_PLAYERS, Stick};
use crate::common::error::{BadInput, find, number_advice, quoted};
use crate::common::params::Param;
use crate::files::text::Source;
use glam::{IVec2, vec2};
use std::fmt;

const FORM: &str = "a line is `TICK PLAYER MOVE_X MOVE_Y [AIM_X AIM_Y] [a] [b]`";

/// What one player is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Hands {
    intent: Intent,
    hold: Hold,
    pointer: Option<IVec2>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    /// The parameter that was declared at this index.
    Set(usize, f64),
    Wipe,
}

/// Every list is in order of tick.
#[derive(Clone, Debug, Default)]
pub struct Script {
    declared: &'static [Param],
    players: Option<usize>,
    hands: [Vec<(u32, Hands)>; MAX_PLAYERS],
    changes: Vec<(u32, Change)>,
}

impl Script {
    /// An empty one, to record a round in.
    pub fn new(declared: &'static [Param], players: usize) -> Self {
        Self { declared, players: Some(players), ..Self::default() }
    }

    pub fn parse(source: &Source, declared: &'static [Param]) -> Result<Self, BadInput> {
        let mut script = Self { declared, ..Self::default() };
        let mut first_lines = [None; MAX_PLAYERS];
        for (line, number) in source.text.lines().zip(1..) {
            let content = line.split('#').next().unwrap_or_default().to_ascii_lowercase();
            // One more word than a line may have is enough to refuse it.
            let words: Vec<&str> = content.split_whitespace().take(14).collect();
            if !words.is_empty() {
                let place = || format!("{}:{number}", source.name);
                script.add(&words).map_err(|cause| BadInput::new(place(), cause))?;
                for (first, hands) in first_lines.iter_mut().zip(&script.hands) {
                    *first = first.or((!hands.is_empty()).then_some(number));
                }
            }
        }
        let seats = script.players();
        for (player, first_line) in first_lines.into_iter().enumerate().skip(seats) {
            // Someone with no seat can still drive a bot.
            let drives =
                script.hands[player].iter().any(|line| matches!(line.1.hold, Hold::Bot(_)));
            if let Some(number) = first_line.filter(|_| !drives) {
                let cause = format!(
                    "this line is for player {}, but the script says `players {seats}`",
                    player + 1
                );
                return Err(BadInput::new(format!("{}:{number}", source.name), cause));
            }
        }
        Ok(script)
    }

    /// How many seats the script holds. Unless it says, that is up to the highest player named, and at least one.
    pub fn players(&self) -> usize {
        let named = self.hands.iter().rposition(|changes| !changes.is_empty());
        self.players.unwrap_or(named.map_or(1, |last| last + 1))
    }

    /// The input for the step that starts when `tick` ticks have been played.
    pub fn at(&self, tick: u32) -> Input {
        let all = self.hands.each_ref().map(|changes| {
            let made = &changes[..changes.partition_point(|change| change.0 <= tick)];
            made.last().map(|change| change.1).unwrap_or_default()
        });
        Input {
            players: all.map(|it| it.intent),
            holds: all.map(|it| it.hold),
            pointer: all[0].pointer,
        }
    }

    /// The changes of set-up, a tick's worth at a time.
    pub fn changes(&self) -> impl Iterator<Item = &[(u32, Change)]> {
        self.changes.chunk_by(|a, b| a.0 == b.0)
    }

    /// Those that are made before that step.
    pub fn changes_at(&self, tick: u32) -> &[(u32, Change)] {
        let later = &self.changes[self.changes.partition_point(|it| it.0 < tick)..];
        &later[..later.partition_point(|it| it.0 == tick)]
    }

    /// Notes a step, and the set-ups before it and for it. In the past, that replaces the future.
    pub fn record(&mut self, tick: u32, input: &Input, [old, new]: [&Setup; 2]) {
        let seats = self.players();
        for (player, changes) in self.hands.iter_mut().enumerate() {
            let pointer = input.pointer.filter(|_| player == 0);
            let hold = input.holds[player];
            let has_effect = player < seats || matches!(hold, Hold::Bot(_));
            let hands = Hands { intent: input.players[player], hold, pointer };
            let hands = if has_effect { hands } else { Hands::default() };
            changes.truncate(changes.partition_point(|it| it.0 < tick));
            if changes.last().map_or(Hands::default(), |it| it.1) != hands {
                changes.push((tick, hands));
            }
        }
        self.changes.truncate(self.changes.partition_point(|it| it.0 < tick));
        let moved = (0..self.declared.len()).filter(|&n| old.params.get(n) != new.params.get(n));
        self.changes.extend(moved.map(|n| (tick, Change::Set(n, new.params.get(n)))));
        self.changes.extend((old.resets..new.resets).map(|_| (tick, Change::Wipe)));
    }

    fn add(&mut self, words: &[&str]) -> Result<(), String> {
        let tick = |word: &str| {
            word.parse::<u32>().map_err(|_| {
                format!("the tick must be a whole number from 0, not {}", quoted(word))
            })
        };
        let count = |word: &str, least: usize| {
            let number = word.parse().ok().filter(|it| (least..=MAX_PLAYERS).contains(it));
            number.ok_or_else(|| {
                format!("the player must be from {least} to {MAX_PLAYERS}, not {}", quoted(word))
            })
        };
        match *words {
            ["players", players] => self.players = Some(count(players, 0)?),
            [at, "wipe"] => append(&mut self.changes, tick(at)?, Change::Wipe)?,
            [at, "set", ref setting @ ..] => {
                let setting = setting.concat();
                let (name, value) = setting.split_once('=').ok_or("`set` takes KEY=VALUE")?;
                let index = find("parameter", name, self.declared.iter().map(|it| it.name))?;
                append(
                    &mut self.changes,
                    tick(at)?,
                    Change::Set(index, self.declared[index].parse(value)?),
                )?;
            }
            [at, player, x, y, ref rest @ ..] => {
                let (at, player) = (tick(at)?, count(player, 1)? - 1);
                append(&mut self.hands[player], at, hands(stick(x, y)?, rest, player)?)?;
            }
            _ => return Err(format!("too few values; {FORM}")),
        }
        Ok(())
    }
}

impl fmt::Display for Script {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "players {}", self.players())?;
        for &(tick, change) in &self.changes {
            match change {
                Change::Set(index, value) => {
                    let param = &self.declared[index];
                    writeln!(out, "{tick} set {}={}", param.name, param.show(value))?;
                }
                Change::Wipe => writeln!(out, "{tick} wipe")?,
            }
        }
        for (changes, player) in self.hands.iter().zip(1..) {
            for (tick, Hands { intent, hold, pointer }) in changes {
                let [a, b] =
                    [(intent.a, " a"), (intent.b, " b")].map(|it| if it.0 { it.1 } else { "" });
                write!(out, "{tick} {player} {} {}{a}{b}", intent.movement, intent.aim)?;
                pointer.iter().try_for_each(|at| write!(out, " at {} {}", at.x, at.y))?;
                match hold {
                    Hold::Own => writeln!(out)?,
                    Hold::Bot(id) => writeln!(out, " bot {id}")?,
                    Hold::Nothing => writeln!(out, " away")?,
                }
            }
        }
        Ok(())
    }
}

fn append<T>(list: &mut Vec<(u32, T)>, tick: u32, what: T) -> Result<(), String> {
    if let Some((earlier, _)) = list.last().filter(|last| last.0 > tick) {
        return Err(format!(
            "tick {tick} follows tick {earlier}; a player's lines, and changes of set-up, must be in order"
        ));
    }
    list.push((tick, what));
    Ok(())
}

fn hands(movement: Stick, mut rest: &[&str], player: usize) -> Result<Hands, String> {
    let mut hands = Hands { intent: Intent { movement, ..Intent::default() }, ..Hands::default() };
    if let [x, y, later @ ..] = rest
        && x.parse::<f32>().is_ok()
    {
        (hands.intent.aim, rest) = (stick(x, y)?, later);
    }
    let whole = |word: &str| {
        let number = word.parse::<i32>().ok().filter(|it| it.unsigned_abs() <= 1_000_000);
        number.ok_or_else(|| format!("{} is not a whole number of at most a million", quoted(word)))
    };
    while let [word, later @ ..] = rest {
        rest = later;
        match (*word, later) {
            ("a", _) if !hands.intent.a => hands.intent.a = true,
            ("b", _) if !hands.intent.b => hands.intent.b = true,
            ("away", _) => hands.hold = Hold::Nothing,
            ("bot", [id, later @ ..]) if !id.starts_with('-') => {
                (hands.hold, rest) = (Hold::Bot(whole(id)? as u32), later)
            }
            ("at", [x, y, later @ ..]) if player == 0 => {
                (hands.pointer, rest) = (Some(IVec2::new(whole(x)?, whole(y)?)), later)
            }
            _ => return Err(format!("unexpected {}; {FORM}", quoted(word))),
        }
    }
    Ok(hands)
}

fn stick(x: &str, y: &str) -> Result<Stick, String> {
    let axis = |word: &str| {
        let value = word.parse::<f32>().ok().filter(|value| value.abs() <= 1.0);
        value.ok_or_else(|| {
            let advice = number_advice(word);
            format!("an axis must be a number from -1 to 1, not {}{advice}", quoted(word))
        })
    };
    Ok(Stick::written(vec2(axis(x)?, axis(y)?)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::Vec2;

    fn parse(text: &str) -> Result<Script, String> {
        Script::parse(&Source::decode("f", text.as_bytes()).unwrap(), &[])
            .map_err(|e| e.to_string())
    }

    #[test]
    fn a_change_holds_until_the_same_players_next() {
        let script = parse("# start\n\n5 1 1 0 A # go\n9 1 0 0\n7 3 0 -1 -1 0 b a").unwrap();
        let right = Intent { movement: Stick::new(Vec2::X), a: true, ..Intent::default() };
        let first = [4, 5, 8, 9].map(|tick| script.at(tick).players[0]);
        assert_eq!(first, [Intent::default(), right, right, Intent::default()]);
        let third = script.at(99).players[2];
        assert_eq!((third.movement.get(), third.aim.get()), (Vec2::NEG_Y, Vec2::NEG_X));
        assert_eq!((third.a, third.b, script.players()), (true, true, 3));
    }

    #[test]
    fn every_position_of_a_stick_comes_back_from_its_text() {
        for n in 0..20_000 {
            let pushed =
                Stick::new(Vec2::from_angle(n as f32 * 0.37) * (1.2 - (n % 7) as f32 * 0.2));
            assert_eq!(parse(&format!("0 1 {pushed}")).unwrap().at(0).players[0].movement, pushed);
        }
    }

    #[test]
    fn each_mistake_is_named_with_its_line() {
        for (line, cause) in [
            ("9 1 0", "too few values"),
            ("-1 1 0 0", "the tick must be a whole number from 0, not `-1`"),
            ("9 0 0 0", "the player must be from 1 to 4, not `0`"),
            ("9 5 0 0", "the player must be from 1 to 4, not `5`"),
            ("9 1 1.5 0", "an axis must be a number from -1 to 1, not `1.5`"),
            ("9 1 0 0 NaN 0", "an axis must be a number from -1 to 1, not `nan`"),
            ("9 1 0 0 1", "unexpected `1`"),
            ("9 1 0 0 0 0 a b c", "unexpected `c`"),
            ("9 set speed", "`set` takes KEY=VALUE"),
            ("9 2 0 0 at 1 1", "unexpected `at`"),
            ("4 1 0 0", "tick 4 follows tick 5"),
            ("9 2 1 0\nplayers 1", "this line is for player 2, but the script says `players 1`"),
        ] {
            let error = parse(&format!("5 1 0 0\n{line}")).unwrap_err();
            assert!(error.starts_with(&format!("f:2: {cause}")), "{error}");
        }
    }
}
