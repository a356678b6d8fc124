//! Who can call whom in a linked program, and what follows from it.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result, bail, ensure};
use petgraph::algo::{astar, kosaraju_scc, toposort};
use petgraph::graphmap::DiGraphMap;

use super::image::{Function, Image};
use super::thumb::Effects;

/// The functions that can be reached from some roots, by address, up to the start of any panic.
pub struct CallGraph<'a> {
    image: &'a Image,
    calls: DiGraphMap<u32, ()>,
    effects: BTreeMap<u32, Effects>,
}

impl<'a> CallGraph<'a> {
    pub fn new(image: &'a Image, is_root: impl Fn(&Function) -> bool) -> Result<Self> {
        let mut graph = Self { image, calls: DiGraphMap::new(), effects: BTreeMap::new() };
        let mut waiting: Vec<&Function> =
            image.functions.values().filter(|it| is_root(it)).collect();
        ensure!(!waiting.is_empty(), "the program has none of the functions to examine");
        let mut pointed_to = BTreeSet::new();
        while let Some(caller) = waiting.pop() {
            let start = caller.addresses.start;
            if graph.effects.contains_key(&start) || is_panic(&caller.name) {
                continue;
            }
            let effects = image.effects(caller)?;
            let (named, called) =
                (image.functions_named_by(caller), callees(image, caller, &effects)?);
            // A formatter runs while whoever named it is formatting.
            let formatters = named.iter().filter(|function| is_formatter(&function.name));
            graph.calls.add_node(start);
            for callee in formatters.chain(&called).filter(|callee| !is_panic(&callee.name)) {
                graph.calls.add_edge(start, callee.addresses.start, ());
            }
            graph.effects.insert(start, effects);
            pointed_to.extend(named.iter().map(|function| function.addresses.start));
            waiting.extend(named.into_iter().chain(called));
        }
        // Where calls through pointers can go: `docs/guarantees.md` argues these rules.
        for (caller, _) in graph.effects.iter().filter(|(_, effects)| effects.calls_pointer) {
            let function = &image.functions[caller];
            let is_library_formatting = function.name.contains("core::fmt::") && !is_root(function);
            let reaches =
                if is_library_formatting { is_sink } else { |name: &str| !is_formatter(name) };
            for callee in pointed_to.iter().filter(|callee| reaches(&image.functions[callee].name))
            {
                graph.calls.add_edge(*caller, *callee, ());
            }
        }
        Ok(graph)
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.effects.keys().map(|start| self.name(start))
    }

    /// The functions that call through a pointer.
    pub fn pointer_callers(&self) -> impl Iterator<Item = &str> {
        self.effects.iter().filter(|(_, it)| it.calls_pointer).map(|(start, _)| self.name(start))
    }

    /// A shortest cycle from each set of functions that can all reach each other.
    pub fn cycles(&self) -> Vec<String> {
        let shortest_from = |&start: &u32| {
            let closes = |caller| self.calls.contains_edge(caller, start);
            astar(&self.calls, start, closes, |_| 1, |_| 0).map(|(_, path)| path)
        };
        let sets = kosaraju_scc(&self.calls);
        let tangled =
            sets.iter().filter(|set| set.len() > 1 || self.calls.contains_edge(set[0], set[0]));
        let cycles =
            tangled.filter_map(|set| set.iter().filter_map(shortest_from).min_by_key(Vec::len));
        let names = |cycle: Vec<u32>| {
            cycle.iter().chain(&cycle[..1]).map(|start| self.name(start)).collect::<Vec<_>>()
        };
        cycles.map(|cycle| names(cycle).join("\n  calls ")).collect()
    }

    /// The chain of calls that needs the most stack, with each function's frame.
    pub fn deepest_chain(&self) -> Result<Vec<(&str, u32)>> {
        if let Some(name) = self.pointer_callers().next() {
            bail!("{name} calls through a pointer, so its stack has no known bound");
        }
        let order = toposort(&self.calls, None).ok();
        let order = order.with_context(|| format!("recursion:\n{}", self.cycles().join("\n")))?;
        let depth = |chain: &&Vec<(&str, u32)>| chain.iter().map(|(_, frame)| frame).sum::<u32>();
        let mut chains = BTreeMap::new();
        for start in order.into_iter().rev() {
            let mut chain = vec![(self.name(&start), self.effects[&start].frame)];
            let below =
                self.calls.neighbors(start).map(|callee| &chains[&callee]).max_by_key(depth);
            chain.extend(below.into_iter().flatten());
            chains.insert(start, chain);
        }
        chains.values().max_by_key(depth).cloned().context("the graph is empty")
    }

    fn name(&self, start: &u32) -> &str {
        &self.image.functions[start].name
    }
}

/// The functions that `caller` branches to.
fn callees<'a>(
    image: &'a Image,
    caller: &Function,
    effects: &Effects,
) -> Result<Vec<&'a Function>> {
    // A branch with a link is also how a long function jumps about inside itself.
    let recursion = effects.linked.iter().filter(|&&target| target == caller.addresses.start);
    let branches = effects.linked.iter().chain(&effects.jumped);
    let find = |&target: &u32| {
        let nowhere =
            || format!("{} branches to {target:#x}, which is in no function", caller.name);
        image.function_at(target).with_context(nowhere)
    };
    branches
        .filter(|target| !caller.addresses.contains(target))
        .chain(recursion)
        .map(find)
        .collect()
}

/// Whether this takes formatted text. The library's indenting sink only passes it on to another.
fn is_sink(name: &str) -> bool {
    (name.ends_with("::write_str") || name.ends_with("::write_char"))
        && !name.contains("PadAdapter")
}

/// Whether this is the method of `Display`, `Debug` or their like.
fn is_formatter(name: &str) -> bool {
    name.ends_with("::fmt")
}

/// Whether this is one of the library's ways into a panic. They never return, and some of them
/// recurse while they word their message.
fn is_panic(name: &str) -> bool {
    name.starts_with("core::")
        && ["::panicking::", "::do_panic", "::slice_error_fail"]
            .iter()
            .any(|part| name.contains(part))
}
