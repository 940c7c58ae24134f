//! The night staff together: their casebooks, their zones, and keeping out of each other's way.

use super::body::Body;
use super::casebook::{Casebook, Note};
use super::guard::goals::Goal;
use super::guard::senses::{CLEAR, note_clue};
use super::guard::{Colleague, Desk, Guard};
use super::house::House;
use super::level::{Call, middle};
use super::rules::{Leaf, Rules, THINK_SECONDS, THINK_TICKS, Thing};
use crate::ai::crowd;
use crate::ai::crowd::{Crowd, Walker, Walls};
use crate::ai::plan::Zone;
use crate::ai::rules::RuleError;
use crate::mind::brain::Rulebook;
use crate::sim::input::{Intent, Stick};
use crate::sim::{DT, Random, Scratch, ticks};
use glam::Vec2;

#[derive(Clone)]
pub struct Staff {
    pub guards: Vec<Guard>,
    /// One for all, or with no radio, one each.
    pub books: Vec<Casebook>,
    pub zones: Vec<Zone>,
    crowd: Scratch<Crowd>,
}

impl Staff {
    pub fn new(house: &House, rules: &Rules, rulebook: &Rulebook) -> Self {
        let plan = &house.plan;
        let hire = |(index, post): (usize, &crate::scenes::heist::level::Post)| {
            Guard::new(
                Body::new(index as u32 + 1, middle(post.at), post.facing),
                index,
                post.is_porter,
                rulebook.memory(),
            )
        };
        let zones = plan.zones.iter().map(|it| {
            Zone::new(it.roles.len(), it.timeline.iter().map(|beat| beat.seconds).collect())
        });
        let mut staff = Self {
            guards: plan.posts.iter().enumerate().map(hire).collect(),
            books: vec![Casebook::new(plan)],
            zones: zones.collect(),
            crowd: Scratch::default(),
        };
        staff.issue_radios(rules);
        staff
    }

    pub fn issue_radios(&mut self, rules: &Rules) {
        self.books
            .resize(if rules.has_radio { 1 } else { self.guards.len() }, self.books[0].clone());
    }

    pub fn book_of(&self, guard: usize) -> &Casebook {
        &self.books[guard % self.books.len()]
    }

    /// Returns whether any of them sees the thief at all.
    pub fn sense(&mut self, house: &House, rules: &Rules, thief: Vec2) -> bool {
        let (count, is_new) = (self.books.len(), |tick: u32| tick + THINK_TICKS >= house.tick);
        for book in &mut self.books {
            book.age(&house.plan, house.tick);
            for (index, _) in house
                .triggers
                .iter()
                .enumerate()
                .filter(|it| it.1.1.is_some_and(|tick| is_new(tick - 1)))
            {
                let (thing, [min, max]) =
                    (Thing::Trigger.number(index), house.plan.triggers[index].block);
                let at = house
                    .plan
                    .tiles()
                    .find(|&it| it.clamp(min, max) == it && !house.plan.is_solid(it))
                    .unwrap_or(house.exit);
                note_clue(
                    book,
                    house,
                    Note {
                        what: Leaf::Tripped,
                        thing,
                        at: middle(at),
                        by: 0,
                        until: house.tick + ticks(30.0),
                    },
                );
            }
        }
        for noise in
            house.noises.iter().filter(|noise| is_new(noise.tick) && noise.tick < house.tick)
        {
            let sound = house.sound(noise, rules.hearing);
            self.guards
                .iter_mut()
                .enumerate()
                .for_each(|(n, it)| it.listen(house, noise, &sound, &mut self.books[n % count]));
        }
        let mut is_seen = vec![false; count];
        for (index, guard) in self.guards.iter_mut().enumerate() {
            is_seen[index % count] |=
                guard.look(house, rules, thief, &mut self.books[index % count]);
        }
        for (index, book) in self.books.iter_mut().enumerate().filter(|it| !is_seen[it.0]) {
            let sights = self.guards.iter().skip(index).step_by(count).flat_map(|it| &it.sight);
            book.belief
                .wipe(&sights.map(|&(tile, clarity)| (tile, clarity / CLEAR)).collect::<Vec<_>>());
        }
        is_seen.contains(&true)
    }

    pub fn think(
        &mut self,
        house: &House,
        rules: &Rules,
        rng: &mut Random,
    ) -> Result<(), RuleError> {
        self.run_zones(house);
        for index in 0..self.guards.len() {
            let others = self
                .guards
                .iter()
                .enumerate()
                .filter(|it| it.0 != index && !it.1.is_porter && rules.has_radio);
            let colleague = |(_, it): (_, &Guard)| Colleague {
                id: it.body.id,
                position: it.body.position,
                claim: (it.goal == Goal::Search).then_some(it.spot),
            };
            let (colleagues, count): (Vec<_>, _) =
                (others.map(colleague).collect(), self.books.len());
            let book = &mut self.books[index % count];
            self.guards[index].think(&mut Desk {
                house,
                rules,
                book,
                colleagues: &colleagues,
                zones: &mut self.zones,
                rng,
            })?;
        }
        Ok(())
    }

    fn run_zones(&mut self, house: &House) {
        for (index, script) in house.plan.zones.iter().enumerate() {
            if matches!(script.call, Call::Clock(every) if house.tick >= every && house.tick % every < THINK_TICKS)
            {
                for guard in
                    self.guards.iter_mut().filter(|it| it.goal == Goal::Routine && !it.is_porter)
                {
                    if guard.part(&self.zones).is_none() {
                        guard.take_part(&mut self.zones[index], house.tick);
                    }
                }
            }
            if let Some(cast) =
                self.zones[index].advance(THINK_SECONDS).filter(|_| script.swaps_posts)
            {
                let posts: Vec<_> =
                    cast.iter().map(|&id| self.guards[id as usize - 1].post).collect();
                cast.iter()
                    .zip(posts.iter().cycle().skip(1))
                    .for_each(|(&id, &post)| self.guards[id as usize - 1].post = post);
            }
        }
    }

    /// What each would do at the controls, after sidestepping the others by ORCA.
    pub fn intents(&mut self, house: &House) -> Vec<Intent> {
        let mut rules = crowd::Rules::default();
        // Two of them must fit through a door together.
        (rules.radius, rules.margin, rules.range, rules.horizon, rules.keep_right) =
            (0.16, 0.03, 1.5, 0.5, 0.5);
        let walkers = self.guards.iter().map(|it| Walker::new(it.body.position, it.body.velocity));
        let is_near = |a: &Guard, b: &Guard| {
            a.body.id != b.body.id && a.body.position.distance_squared(b.body.position) < 2.25
        };
        let has_company = |guard: &Guard| self.guards.iter().any(|other| is_near(guard, other));
        if self.guards.iter().any(has_company) {
            self.crowd.0.gather(house.plan.size.as_vec2(), &rules, walkers);
        }
        let intent = |(index, guard): (usize, &Guard)| {
            let mut intent = guard.intent(house);
            if has_company(guard) {
                rules.max_speed = guard.body.speeds()[usize::from(intent.a)];
                let wanted = intent.movement.get() * rules.max_speed;
                let choice =
                    self.crowd.0.choose(index, wanted, &Walls::default(), &rules, 4.0 * DT);
                intent.aim =
                    if intent.aim == Stick::default() { intent.movement } else { intent.aim };
                intent.movement = Stick::new(choice.velocity / rules.max_speed);
            }
            intent
        };
        self.guards.iter().enumerate().map(intent).collect()
    }

    pub fn bytes(&self, house: &House) -> usize {
        let book = |it: &Casebook| {
            size_of::<Casebook>()
                + size_of_val(&it.notes[..])
                + 17 * house.plan.size.element_product() as usize
        };
        self.guards.iter().map(Guard::bytes).chain(self.books.iter().map(book)).sum::<usize>()
            + 512 * self.zones.len()
    }
}
