//! Input scripts: `TICK PLAYER MOVE_X MOVE_Y [AIM_X AIM_Y] [a] [b]`, one change a line.

use super::error::{BadInput, quoted};
use super::input::{Input, Intent, MAX_PLAYERS, Stick};
use super::text::Source;
use glam::vec2;

const FORM: &str = "a line is `TICK PLAYER MOVE_X MOVE_Y [AIM_X AIM_Y] [a] [b]`";

/// Each player's changes, in order of tick.
#[derive(Clone, Debug, Default)]
pub struct Script([Vec<(u32, Intent)>; MAX_PLAYERS]);

impl Script {
    pub fn parse(source: &Source) -> Result<Self, BadInput> {
        let mut script = Self::default();
        for (line, number) in source.text.lines().zip(1..) {
            let content = line.split('#').next().unwrap_or_default();
            // One more word than a line may have is enough to refuse it.
            let words: Vec<&str> = content.split_whitespace().take(9).collect();
            if !words.is_empty() {
                let place = || format!("{}:{number}", source.name);
                script.add(&words).map_err(|cause| BadInput::new(place(), cause))?;
            }
        }
        Ok(script)
    }

    /// How many seats the script holds: up to the highest player named, and at least one.
    pub fn players(&self) -> usize {
        self.0.iter().rposition(|changes| !changes.is_empty()).map_or(1, |last| last + 1)
    }

    /// The input for the step that starts when `tick` ticks have been played.
    pub fn at(&self, tick: u32) -> Input {
        let latest = |changes: &Vec<(u32, Intent)>| {
            let made = &changes[..changes.partition_point(|change| change.0 <= tick)];
            made.last().map(|change| change.1).unwrap_or_default()
        };
        Input { players: self.0.each_ref().map(latest), ..Input::default() }
    }

    fn add(&mut self, words: &[&str]) -> Result<(), String> {
        let [tick, player, x, y, rest @ ..] = words else {
            return Err(format!("too few values; {FORM}"));
        };
        let wrong_tick =
            |_| format!("the tick must be a whole number from 0, not {}", quoted(tick));
        let tick: u32 = tick.parse().map_err(wrong_tick)?;
        let wrong_player =
            || format!("the player must be from 1 to {MAX_PLAYERS}, not {}", quoted(player));
        let changes = player.parse::<usize>().ok().and_then(|n| self.0.get_mut(n.checked_sub(1)?));
        let changes = changes.ok_or_else(wrong_player)?;
        if let Some((earlier, _)) = changes.last().filter(|last| last.0 > tick) {
            return Err(format!(
                "tick {tick} follows tick {earlier}; a player's lines must be in order"
            ));
        }

        let mut intent = Intent { movement: stick(x, y)?, ..Intent::default() };
        let buttons = match rest {
            [x, y, buttons @ ..] if x.parse::<f32>().is_ok() => {
                intent.aim = stick(x, y)?;
                buttons
            }
            buttons => buttons,
        };
        for &word in buttons {
            match word {
                "a" | "A" if !intent.a => intent.a = true,
                "b" | "B" if !intent.b => intent.b = true,
                _ => return Err(format!("unexpected {}; {FORM}", quoted(word))),
            }
        }
        changes.push((tick, intent));
        Ok(())
    }
}

fn stick(x: &str, y: &str) -> Result<Stick, String> {
    let axis = |word: &str| {
        let value = word.parse::<f32>().ok().filter(|value| value.abs() <= 1.0);
        value.ok_or_else(|| format!("an axis must be a number from -1 to 1, not {}", quoted(word)))
    };
    Ok(Stick::new(vec2(axis(x)?, axis(y)?)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::Vec2;

    fn parse(text: &str) -> Result<Script, String> {
        Script::parse(&Source::decode("f", text.as_bytes()).unwrap()).map_err(|e| e.to_string())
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
    fn each_mistake_is_named_with_its_line() {
        for (line, cause) in [
            ("9 1 0", "too few values"),
            ("-1 1 0 0", "the tick must be a whole number from 0, not `-1`"),
            ("9 0 0 0", "the player must be from 1 to 4, not `0`"),
            ("9 5 0 0", "the player must be from 1 to 4, not `5`"),
            ("9 1 1.5 0", "an axis must be a number from -1 to 1, not `1.5`"),
            ("9 1 0 0 NaN 0", "an axis must be a number from -1 to 1, not `NaN`"),
            ("9 1 0 0 1", "unexpected `1`"),
            ("9 1 0 0 0 0 a b c", "unexpected `c`"),
            ("4 1 0 0", "tick 4 follows tick 5"),
        ] {
            let error = parse(&format!("5 1 0 0\n{line}")).unwrap_err();
            assert!(error.starts_with(&format!("f:2: {cause}")), "{error}");
        }
    }
}
