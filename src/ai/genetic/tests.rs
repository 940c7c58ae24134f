use super::*;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

const CLONING: Breeding =
    Breeding { tournament: 1, crossover: 0.0, mutation_rate: 0.0, mutation_size: 1.0, elites: 0 };

/// Of four parents. Each has its own place as its fitness, and as all its genes.
fn children(count: usize, breeding: Breeding) -> Vec<Child> {
    let genomes = [0.0, 1.0, 2.0, 3.0].map(|place| [place; 20]);
    let parents = genomes.each_ref().map(|genes| Parent { genes, fitness: genes[0] });
    breed(&parents, count, &breeding, &mut Xoshiro256PlusPlus::seed_from_u64(1)).unwrap()
}

#[test]
fn a_tournament_picks_each_parent_as_often_as_its_formula_says() {
    for tournament in [1, 2, 5] {
        let children = children(20_000, Breeding { tournament, ..CLONING });
        // The winner is at most the nth of four only if every draw is.
        let at_most = |nth: u32| f64::from(nth.pow(tournament)) / f64::from(4u32.pow(tournament));
        for place in 0..4 {
            let picked = children.iter().filter(|child| child.origin == Origin::Copy(place));
            let share = picked.count() as f64 / 20_000.0;
            assert!((share - (at_most(place + 1) - at_most(place))).abs() < 0.012, "{share}");
        }
    }
}

#[test]
fn elites_come_first_and_never_mutate() {
    let children = children(5, Breeding { elites: 2, mutation_rate: 1.0, ..CLONING });
    assert_eq!(children[0], Child { genes: vec![3.0; 20], origin: Origin::Elite(3) });
    assert_eq!(children[1], Child { genes: vec![2.0; 20], origin: Origin::Elite(2) });
    assert!(children[2..].iter().flat_map(|child| &child.genes).all(|gene| gene.fract() != 0.0));
}

#[test]
fn there_are_as_many_children_as_were_asked_for_however_many_elites() {
    for count in [0, 2, 9] {
        assert_eq!(children(count, Breeding { elites: 7, ..CLONING }).len(), count);
    }
}

#[test]
fn a_cross_has_half_its_genes_from_each_parent_that_it_names() {
    let mut mothers_genes = Vec::new();
    for child in children(2000, Breeding { crossover: 1.0, ..CLONING }) {
        let Origin::Cross(mother, father) = child.origin else { panic!("{child:?}") };
        assert!(child.genes.iter().all(|&gene| [mother, father].contains(&(gene as u32))));
        if mother != father {
            mothers_genes.extend(child.genes.iter().map(|&gene| f64::from(gene as u32 == mother)));
        }
    }
    let share = mothers_genes.iter().sum::<f64>() / mothers_genes.len() as f64;
    assert!((share - 0.5).abs() < 0.01, "{share}");
}

#[test]
fn mutation_keeps_to_its_rate_and_its_size() {
    let mut changes = Vec::new();
    for child in children(2000, Breeding { mutation_rate: 0.25, mutation_size: 0.5, ..CLONING }) {
        let parent = child.origin.parents().next().unwrap() as f32;
        changes.extend(child.genes.iter().map(|gene| gene - parent).filter(|&by| by != 0.0));
    }
    assert!((9700..10_300).contains(&changes.len()), "{}", changes.len());
    assert!(changes.iter().all(|change| change.abs() <= 0.5));
    assert!(changes.iter().sum::<f32>().abs() < 100.0, "it leans neither way");
}

#[test]
fn what_cannot_be_bred_is_refused() {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    let sound = Parent { genes: &[0.0], fitness: 0.0 };
    for (parents, breeding) in [
        (vec![], CLONING),
        (vec![sound, Parent { genes: &[], ..sound }], CLONING),
        (vec![Parent { fitness: f32::NAN, ..sound }], CLONING),
        (vec![sound], Breeding { tournament: 0, ..CLONING }),
        (vec![sound], Breeding { crossover: 2.0, ..CLONING }),
        (vec![sound], Breeding { mutation_rate: f32::NAN, ..CLONING }),
    ] {
        assert!(breed(&parents, 3, &breeding, rng).is_err());
    }
}
