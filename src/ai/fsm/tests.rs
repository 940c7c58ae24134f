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
    let mut diary = Diary { truths: "", calls: Vec::new() };
    let mut cursor = Cursor::default();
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
    let mut diary = Diary { truths: "yz", calls: Vec::new() };
    let mut heard = Vec::new();
    let fired = machine.tick_observed(&mut Cursor::default(), &mut diary, |test| {
        heard.push((test.transition, test.held))
    });
    assert_eq!((fired, heard), (Some(2), vec![(0, false), (2, true)]));
}

/// Peace holds Idle and Walk, and Fight holds Chase and Hit. A bot can die at any time.
fn nested() -> Machine<char, char> {
    let machine = Machine::new('P').on('I', 'w', 'W').on('P', 'e', 'F').on('C', 'n', 'H');
    let machine = machine.on('F', 'q', 'W').on('F', 'r', 'F').on_any('d', 'D');
    machine.nest('P', ['I', 'W']).unwrap().nest('F', ['C', 'H']).unwrap()
}

/// The calls of the last tick.
fn last_calls(ticks: &[&'static str]) -> String {
    let before = calls(&nested(), &ticks[..ticks.len() - 1]);
    calls(&nested(), ticks)[before.len()..].trim_start_matches(", ").to_owned()
}

#[test]
fn only_the_states_that_change_are_exited_and_entered() {
    assert_eq!(last_calls(&[""]), "enter P, enter I, update P, update I");
    assert_eq!(last_calls(&["", "w"]), "exit I, enter W, update P, update W");
    assert_eq!(
        last_calls(&["e", "n", "q"]),
        "exit H, exit F, enter P, enter W, update P, update W"
    );
    assert_eq!(
        last_calls(&["e", "n", "r"]),
        "exit H, exit F, enter F, enter C, update F, update C"
    );
}

#[test]
fn any_state_outranks_an_outer_state_which_outranks_an_inner_one() {
    assert_eq!(last_calls(&["", "we"]), "exit I, exit P, enter F, enter C, update F, update C");
    assert_eq!(last_calls(&["", "wed"]), "exit I, exit P, enter D, update D");
    assert_eq!(last_calls(&["d", "d"]), "update D");
}

#[test]
fn a_state_cannot_be_inside_itself_or_inside_two_others() {
    for (outer, inner) in [('X', 'X'), ('I', 'P'), ('F', 'I')] {
        assert!(nested().nest(outer, [inner]).is_err(), "{outer} {inner}");
    }
}

#[cfg(feature = "serde")]
#[test]
fn a_saved_machine_opens_the_same_and_one_with_a_circle_is_refused() {
    let text = serde_json::to_string(&nested()).unwrap();
    assert_eq!(serde_json::from_str::<Machine<char, char>>(&text).unwrap(), nested());
    let circular = text.replace(r#"["I","W"]"#, r#"["P"]"#);
    assert!(serde_json::from_str::<Machine<char, char>>(&circular).is_err());
}
