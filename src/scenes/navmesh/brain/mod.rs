//! The minds. For a unit, `formation` says where it should be, and `path_following` gets it there.
//! `commander` is the bot that gives the squad its orders when nobody is playing.

pub mod commander;
pub mod formation;
pub mod path_following;
