//! The two kinds of mind. Each is handed its own `Senses`, and answers with an `Intent`.

pub mod guard;
mod path_following;
pub mod thief;
