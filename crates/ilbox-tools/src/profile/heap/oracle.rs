//! Checks dominators against their definition: a node retains what cannot be reached once it is gone.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

use super::super::Amount;
use super::dominators::DominatorTree;
use super::graph::{Graph, NONE};
use super::sharing::reachers;

const ROOTS: u32 = 5;
const CLASSES: usize = 3;

fn graph_of(targets: impl IntoIterator<Item = impl IntoIterator<Item = u32>>) -> Graph {
    let mut graph = Graph::default();
    for targets in targets {
        targets.into_iter().for_each(|target| graph.add_edge(target).unwrap());
        graph.end_node().unwrap();
    }
    graph
}

/// Each object has an earlier holder, often the one just before it. The other edges lead anywhere among the objects.
fn any_graph() -> impl Strategy<Value = Graph> {
    (vec(any::<Option<Index>>(), 1..40), vec(any::<[Index; 3]>(), 0..40)).prop_map(|(holders, others)| {
        let first = 1 + ROOTS as usize;
        let mut targets = vec![Vec::new(); first + holders.len()];
        targets[0].extend(1..=ROOTS);
        for (node, holder) in (first..).zip(&holders) {
            targets[holder.map_or(node - 1, |it| 1 + it.index(node - 1))].push(node as u32);
        }
        for [source, target, place] in others {
            let source = 1 + source.index(targets.len() - 1);
            let place = place.index(targets[source].len() + 1);
            targets[source].insert(place, (first + target.index(holders.len())) as u32);
        }
        graph_of(targets)
    })
}

fn reached(graph: &Graph, start: u32, without: u32) -> Vec<bool> {
    let (mut is_reached, mut pending) = (vec![false; graph.nodes().len()], vec![start]);
    while let Some(node) = pending.pop() {
        if node != without && !std::mem::replace(&mut is_reached[node as usize], true) {
            pending.extend(graph.targets(node));
        }
    }
    is_reached
}

/// A bit for each object, so that a sum says which were counted.
fn bytes_of(node: u32) -> Option<u64> {
    (node > ROOTS).then(|| 1 << node)
}

fn lost_without_any_one(graph: &Graph, nodes: impl Iterator<Item = u32>) -> Amount {
    let (left, mut lost) = (nodes.map(|node| reached(graph, 0, node)).collect::<Vec<_>>(), Amount::default());
    let is_lost = |node: &u32| left.iter().any(|is_reached| !is_reached[*node as usize]);
    graph.nodes().filter(is_lost).filter_map(bytes_of).for_each(|bytes| lost.add(1, bytes));
    lost
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn nodes_and_classes_retain_what_is_lost_without_them(graph in any_graph()) {
        let tree = DominatorTree::of(&graph).unwrap();
        for count in [graph.nodes().len(), CLASSES] {
            let class_of = |node: u32| node as usize % count;
            let members = |class| graph.nodes().filter(move |&node| class_of(node) == class);
            let expected: Vec<_> = (0..count).map(|class| lost_without_any_one(&graph, members(class))).collect();
            prop_assert_eq!(tree.retained(count, |node| Some(class_of(node)), bytes_of).unwrap(), expected);
        }
    }

    #[test]
    fn each_object_knows_the_first_roots_that_reach_it(graph in any_graph()) {
        let by_root: Vec<_> = (1..=ROOTS).map(|root| (root, reached(&graph, root, NONE))).collect();
        for (node, found) in reachers(&graph).unwrap().into_iter().enumerate().skip(1 + ROOTS as usize) {
            let mut roots = by_root.iter().filter(|(_, is_reached)| is_reached[node]).map(|&(root, _)| root);
            prop_assert_eq!(found, std::array::from_fn(|_| roots.next().unwrap_or(NONE)));
        }
    }
}

/// Recursion would overflow the stack here, and quadratic time would never end.
#[test]
fn a_long_list_retains_none_of_the_items_that_an_array_holds_too() {
    const LENGTH: u32 = 300_000;
    let (links, items) = (2..2 + LENGTH, 2 + LENGTH..2 + 2 * LENGTH);
    let link = |node: u32| [node + 1, node + LENGTH][usize::from(node + 1 == links.end)..].to_vec();
    let start = [vec![links.start, 1], items.clone().collect()];
    let graph = graph_of(start.into_iter().chain(links.clone().map(link)).chain(items.map(|_| Vec::new())));
    let retained =
        DominatorTree::of(&graph).unwrap().retained(1, |it| links.contains(&it).then_some(0), |_| Some(24));
    assert_eq!(retained.unwrap(), [Amount { count: LENGTH.into(), bytes: 24 * u64::from(LENGTH) }]);
}
