use super::text::Source;
use super::values::{AsTyped, NamedValues, OneOrMany, Point};
use super::{document, writer};
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
struct Garden {
    #[serde(default)]
    beds: Vec<Bed>,
    tools: Option<OneOrMany<String>>,
    #[serde(default)]
    params: NamedValues<AsTyped>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "{ plants = 3 }")]
struct Bed {
    plants: u32,
    soil: Option<Soil>,
    corner: Option<Point>,
}

#[derive(Debug, Deserialize, PartialEq)]
#[serde(rename_all = "snake_case")]
enum Soil {
    Clay,
    Sand,
}

fn read(body: &str) -> Result<Garden, String> {
    let source = Source::decode("f", format!("format = 1\n{body}").as_bytes()).unwrap();
    document::read(&source).map_err(|error| error.to_string())
}

#[test]
fn keys_and_choices_are_read_in_any_letter_case() {
    let garden = read("BEDS = [{ Plants = 0x10, soil = 'SAND', corner = [1, 2.5] }]").unwrap();
    let bed = &garden.beds[0];
    assert_eq!(bed.plants, 16);
    assert_eq!(bed.soil, Some(Soil::Sand));
    assert_eq!(bed.corner.unwrap().position(), glam::dvec2(1.0, 2.5));
}

#[test]
fn a_list_of_one_needs_no_brackets_and_a_dotted_key_is_one_name() {
    let garden = read("tools = 'spade'\n[params]\nrain.days = 1_000").unwrap();
    assert_eq!(garden.tools.unwrap().as_slice(), ["spade"]);
    assert_eq!(garden.params.get("Rain.Days").unwrap().text(), "1000");
}

#[test]
fn each_mistake_has_its_place_its_cause_and_a_suggestion() {
    for (body, error) in [
        ("bdes = []", "f:2:1: unknown key `bdes`; did you mean `beds`?"),
        ("beds = 3", "f:2:8: `beds` must be a list in square brackets"),
        ("beds = [3]", "f:2:9: an entry of `beds` is like { plants = 3 }"),
        ("beds = [{}]", "f:2:9: `plants` is missing; write something like `plants = 3`"),
        ("beds = [{ Plnats = 1 }]", "f:2:11: unknown key `Plnats`; did you mean `plants`?"),
        ("beds = [{ plants = 1, PLANTS = 2 }]", "f:2:23: `PLANTS` is given twice"),
        ("beds = [{ plants = -1 }]", "f:2:20: `plants` must be a whole number from 0"),
        ("beds = [{ soil = 'caly' }]", "f:2:18: unknown soil `caly`; did you mean `clay`?"),
        ("beds = [{ corner = [1, inf] }]", "f:2:24: `inf` is not a finite number"),
        (
            "beds = [{ corner = [1, 2, 3] }]",
            "f:2:20: a point is two numbers in square brackets, like [4, 2.5]",
        ),
        ("tools = ['hoe', 3]", "f:2:17: `tools` must be text in quotes"),
    ] {
        assert_eq!(read(body).err().unwrap(), error);
    }
}

#[test]
fn a_written_file_has_headings_a_row_a_line_and_short_decimals() {
    #[derive(Serialize)]
    struct Saved {
        corners: Vec<Point>,
        weights: NamedValues<Vec<Vec<f64>>>,
    }
    let mut weights = NamedValues::default();
    weights.push("food", vec![vec![writer::decimal(0.7); 3]; 2]);
    let text = writer::write(&Saved { corners: vec![Point(1.0, 2.5); 2], weights });
    let wanted = "format = 1\ncorners = [[1.0, 2.5], [1.0, 2.5]]\n\n\
        [weights]\nfood = [\n  [0.7, 0.7, 0.7],\n  [0.7, 0.7, 0.7],\n]\n";
    assert_eq!(text, wanted);
}
