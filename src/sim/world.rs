//! A hecs world that can be cloned and hashed, as a game must be.

use super::hash::hash_of;
use hecs::{Archetype, ColumnBatchBuilder, ColumnBatchType, Component, Entity};
use serde::{Serialize, Serializer};
use std::any::TypeId;
use std::ops::{Deref, DerefMut};

#[derive(Clone, Copy)]
struct Column {
    id: TypeId,
    size: usize,
    declare: fn(&mut ColumnBatchType),
    copy: fn(&Archetype, &ColumnBatchBuilder),
    hash: fn(&Archetype) -> Option<u64>,
}

/// A clone visits entities in the same order, and hands out the same handles, as its original.
#[derive(Default)]
pub struct World {
    entities: hecs::World,
    columns: Vec<Column>,
}

impl World {
    /// Registers a component. Cloning a world that holds an unregistered one panics.
    pub fn with<T: Component + Clone + Serialize>(mut self) -> Self {
        self.columns.push(Column {
            id: TypeId::of::<T>(),
            size: size_of::<T>(),
            declare: |batch| _ = batch.add::<T>(),
            copy: |from, to| {
                let mut writer = to.writer::<T>().expect("the column was declared");
                for component in from.get::<&T>().expect("the archetype has the column").iter() {
                    assert!(writer.push(component.clone()).is_ok(), "the batch has room");
                }
            },
            hash: |archetype| Some(hash_of(&archetype.get::<&T>()?[..])),
        });
        self
    }

    /// At least the memory that a clone takes.
    pub fn bytes(&self) -> usize {
        // hecs allocates rows 64 at a time, and keeps a few words about each handle.
        const BOOKKEEPING: usize = 48;
        /// And this much about each archetype, with each of its columns.
        const ARCHETYPE: usize = 512;
        let mut bytes = self.freelist().count() * BOOKKEEPING + size_of_val(&self.columns[..]);
        for archetype in self.archetypes() {
            let own = self.columns.iter().filter(|column| archetype.has_dynamic(column.id));
            let row = BOOKKEEPING + own.map(|column| column.size).sum::<usize>();
            bytes += ARCHETYPE + (archetype.len() as usize + 64) * row;
        }
        bytes
    }
}

impl Clone for World {
    fn clone(&self) -> Self {
        let mut entities = hecs::World::new();
        let mut handles = self.entities.iter().map(|entity| entity.entity());
        // Empty archetypes too: their order decides the order of queries once they fill again.
        for archetype in self.entities.archetypes() {
            let column = |id| self.columns.iter().find(|column| column.id == id);
            let columns: Option<Vec<_>> = archetype.component_types().map(column).collect();
            let columns = columns.expect("every component must be registered with `World::with`");
            let mut layout = ColumnBatchType::new();
            for column in columns.iter() {
                (column.declare)(&mut layout);
            }
            let batch = layout.into_batch(archetype.len());
            for column in columns.iter() {
                (column.copy)(archetype, &batch);
            }
            let own: Vec<Entity> = handles.by_ref().take(archetype.len() as usize).collect();
            entities.spawn_column_batch_at(&own, batch.build().expect("every column was filled"));
        }
        entities.set_freelist(&self.entities.freelist().collect::<Vec<_>>());
        Self { entities, columns: self.columns.clone() }
    }
}

/// Gives a hash of each column, which is enough to tell two worlds apart.
impl Serialize for World {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut hashes = Vec::new();
        for archetype in self.archetypes() {
            hashes.push(Some(hash_of(archetype.ids())));
            // In the order of registering, since that of `TypeId`s differs between builds.
            hashes.extend(self.columns.iter().map(|column| (column.hash)(archetype)));
        }
        hashes.serialize(serializer)
    }
}

impl Deref for World {
    type Target = hecs::World;
    fn deref(&self) -> &hecs::World {
        &self.entities
    }
}

impl DerefMut for World {
    fn deref_mut(&mut self) -> &mut hecs::World {
        &mut self.entities
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::Random;
    use rand::{RngExt, SeedableRng};

    /// Spawns and despawns at random, and returns what is left in query order.
    fn churn(world: &mut World, rng: &mut Random) -> Vec<(Entity, u32)> {
        let list = |world: &mut World| -> Vec<_> {
            world.query_mut::<(Entity, &u32)>().into_iter().map(|(e, n)| (e, *n)).collect()
        };
        for n in 0..30u32 {
            match (rng.random_range(0..6), list(world).get(rng.random_range(0..3u32) as usize)) {
                (0, _) => _ = world.spawn((n,)),
                (1, _) => _ = world.spawn((n, true)),
                (2, _) => _ = world.spawn((n, 'x')),
                (_, Some(&(entity, _))) => world.despawn(entity).unwrap(),
                _ => {}
            }
        }
        list(world)
    }

    #[test]
    fn a_clone_continues_exactly_as_its_original() {
        for seed in 0..300 {
            let mut world = World::default().with::<u32>().with::<bool>().with::<char>();
            let mut rng = Random::seed_from_u64(seed);
            churn(&mut world, &mut rng);
            assert_eq!(churn(&mut world.clone(), &mut rng.clone()), churn(&mut world, &mut rng));
        }
    }

    #[test]
    fn a_change_to_any_component_changes_the_hash() {
        let mut world = World::default().with::<u32>().with::<bool>();
        let entity = world.spawn((1u32, true));
        let before = hash_of(&world);
        assert_eq!(hash_of(&world.clone()), before);
        *world.get::<&mut bool>(entity).unwrap() = false;
        assert_ne!(hash_of(&world), before);
    }

    #[test]
    #[should_panic(expected = "must be registered")]
    fn an_unregistered_component_is_a_loud_error() {
        let mut world = World::default();
        world.spawn((1u8,));
        drop(world.clone());
    }
}
