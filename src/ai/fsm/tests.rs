use super::*;

/// Holds the conditions in `truths`, and writes down every call.
struct Diary {
    truths: &'static str,
    calls: Vec<String>,
}

impl States<char, char> for Diary {
    fn holds(&mut self, condition: char) -> bool {
        self.truths.contains(condition)
    }
    fn enter(&mut self, state: char) {
        self.calls.push(format!("enter {state}"));
    }
    fn update(&mut self, state: char) {
        self.calls.push(format!("update {state}"));
    }
    fn exit(&mut self, state: char) {
        self.calls.push(format!("exit {state}"));
    }
}

fn calls(machine: &Machine<char, char>, ticks: &[&'static str]) -> String {
    let (mut diary, mut cursor) = (Diary { truths: "", calls: Vec::new() }, Cursor::default());
    for truths in ticks {
        diary.truths = truths;
        machine.tick(&mut cursor, &mut diary);
    }
    diary.calls.join(", ")
}

#[test]
fn the_first_matching_transition_wins_and_only_one_is_taken() {
    let machine = Machine::new('A').on('A', 'x', 'B').on('A', 'y', 'C').on('B', 'x', 'A');
    assert_eq!(calls(&machine, &["", "xy"]), "enter A, update A, exit A, enter B, update B");
}

#[test]
fn a_state_can_re_enter_itself() {
    let machine = Machine::new('A').on('A', 'x', 'A');
    assert_eq!(calls(&machine, &["", "x"]), "enter A, update A, exit A, enter A, update A");
}

#[test]
fn the_observer_hears_of_the_losers_but_not_of_the_untested() {
    let machine =
        Machine::new('A').on('A', 'x', 'B').on('B', 'y', 'A').on('A', 'y', 'C').on('A', 'z', 'D');
    let (mut diary, mut heard) = (Diary { truths: "yz", calls: Vec::new() }, Vec::new());
    let fired =
        machine.tick_observed(&mut Cursor::default(), &mut diary, |i, h| heard.push((i, h)));
    assert_eq!((fired, heard), (Some(2), vec![(0, false), (2, true)]));
}
