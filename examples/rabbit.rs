//! `mindcade::ai` with no window: a behaviour tree chooses, and steering moves.
//!
//! `cargo run --example rabbit --no-default-features`

use mindcade::ai::glam::{Vec2, vec2};
use mindcade::ai::steering::{self, Body};
use mindcade::ai::tree::{Leaves, Node, Status, Tree, TreeError};

const FOX: Vec2 = vec2(10.0, 2.0);
const CARROT: Vec2 = vec2(30.0, 0.0);
const SECONDS_A_TICK: f32 = 0.1;

#[derive(Clone, Copy)]
enum Leaf {
    FoxNear,
    Flee,
    SeekCarrot,
}

struct Rabbit(Body<Vec2>);

impl Leaves<Leaf> for Rabbit {
    fn run(&mut self, leaf: Leaf) -> Status {
        let push = match leaf {
            Leaf::FoxNear => return (self.0.position.distance(FOX) < 6.0).into(),
            Leaf::SeekCarrot if self.0.position.distance(CARROT) < 1.0 => return Status::Success,
            Leaf::SeekCarrot => steering::seek(&self.0, CARROT),
            Leaf::Flee => steering::flee(&self.0, FOX),
        };
        self.0.advance(push, SECONDS_A_TICK);
        Status::Running
    }
}

fn main() -> Result<(), TreeError> {
    let tree = Tree::new(Node::selector([
        Node::sequence([Node::leaf(Leaf::FoxNear), Node::leaf(Leaf::Flee)]),
        Node::leaf(Leaf::SeekCarrot),
    ]))?;
    let (mut rabbit, mut memory) =
        (Rabbit(Body::new(Vec2::ZERO, Vec2::ZERO, 5.0, 20.0)), tree.memory());
    let ticks =
        (0..1000).position(|now| tree.tick(&mut memory, &mut rabbit, now) == Status::Success);
    println!("round the fox to the carrot in {} ticks", ticks.expect("it gets there"));
    Ok(())
}
