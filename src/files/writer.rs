//! Writing a `#[derive(Serialize)]` struct as TOML that a person can read and edit.

use super::document::FORMAT;
use serde::Serialize;
use toml_edit::{Array, Item, Table, Value};

/// The text of a file that has the `format` of this release, and then the fields of `contents`.
pub fn write<T: Serialize>(contents: &T) -> String {
    #[derive(Serialize)]
    struct Versioned<'a, T> {
        format: i64,
        #[serde(flatten)]
        contents: &'a T,
    }
    let mut document = toml_edit::ser::to_document(&Versioned { format: FORMAT, contents })
        .expect("our files hold only text, numbers, lists and tables");
    lay_out(document.as_table_mut());
    document.to_string()
}

/// `text` as a TOML string.
pub fn string(text: &str) -> String {
    Value::from(text).to_string()
}

/// The shortest decimal that reads back as `number`. TOML's numbers are `f64`s, and merely widening
/// 0.7 would write it as 0.699999988079071.
pub fn decimal(number: f32) -> f64 {
    number.to_string().parse().unwrap_or(f64::from(number))
}

/// Serde puts each value on one line. This gives tables their headings, and long lists their rows.
fn lay_out(table: &mut Table) {
    for (_, item) in table.iter_mut() {
        match item {
            Item::Value(Value::InlineTable(inline)) => {
                let mut inner = std::mem::take(inline).into_table();
                lay_out(&mut inner);
                *item = Item::Table(inner);
            }
            Item::Value(Value::Array(list)) if list.iter().any(holds_several_lines) => {
                let tables = list.iter().filter_map(Value::as_inline_table);
                *item = Item::ArrayOfTables(tables.map(|row| row.clone().into_table()).collect());
            }
            Item::Value(Value::Array(list)) if list.iter().any(fills_a_row) => {
                split_into_rows(list)
            }
            _ => {}
        }
    }
}

/// Whether `value` is a table with text of several lines, which reads best under `[[a heading]]`.
fn holds_several_lines(value: &Value) -> bool {
    let Some(table) = value.as_inline_table() else { return false };
    table.iter().any(|(_, value)| value.as_str().is_some_and(|text| text.contains('\n')))
}

/// Whether an entry of a list is larger than a point.
fn fills_a_row(value: &Value) -> bool {
    value.is_inline_table() || value.as_array().is_some_and(|list| list.len() > 2)
}

fn split_into_rows(list: &mut Array) {
    for row in list.iter_mut() {
        row.decor_mut().set_prefix("\n  ");
    }
    list.set_trailing_comma(true);
    list.set_trailing("\n");
}
