//! Finds where the source breaks a rule.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::rules::{BANS, INSIDE_DISCORD, LOG_TARGET_OWNERS, Layer, OWNERS, TOP_LEVEL};
use super::source::{Crate, Path, path};

/// One line for each file and rule that it breaks.
pub fn violations(source: &Crate) -> Vec<String> {
    let named = source.modules.keys().map(|module| (module, source.named_by(module))).collect();
    let mut checks = Checks { source, named: &named, found: BTreeMap::new() };
    checks.layers("crate", TOP_LEVEL);
    checks.layers("crate::discord", INSIDE_DISCORD);
    checks.owners();
    checks.bans();
    checks.cycles();
    checks.inherent_impls();
    checks.found.iter().map(|((file, rule), what)| format!("src/{file}: {what}: {rule}")).collect()
}

struct Checks<'a> {
    source: &'a Crate,
    /// What each module names.
    named: &'a BTreeMap<&'a Path, BTreeSet<Path>>,
    /// By file and rule, the first thing that breaks it.
    found: BTreeMap<(&'a str, String), String>,
}

impl<'a> Checks<'a> {
    fn report(&mut self, module: &Path, what: String, rule: String) {
        self.found.entry((&self.source.modules[module].file, rule)).or_insert(what);
    }

    /// Each module, with each path that it names.
    fn imports(&self) -> impl Iterator<Item = (&'a Path, &'a Path)> + use<'a> {
        self.named.iter().flat_map(|(&module, paths)| paths.iter().map(move |path| (module, path)))
    }

    /// Each child of `parent` has a rule, and imports nothing else from `parent`.
    fn layers(&mut self, parent: &str, layers: &[Layer]) {
        let parent = path(parent);
        let child = |path: &'a Path| path.strip_prefix(&parent[..])?.first().map(String::as_str);
        for (&module, paths) in self.named {
            let Some(own) = child(module) else { continue };
            let Some((_, allowed)) = layers.iter().find(|(name, _)| *name == own) else {
                self.report(module, format!("is in `{own}`"), "that module has no rule".into());
                continue;
            };
            for path in paths {
                if let Some(other) = child(path).filter(|it| *it != own && !allowed.contains(it)) {
                    self.report(module, names(path), format!("`{own}` may not import `{other}`"));
                }
            }
        }
    }

    fn owners(&mut self) {
        let rule = |name, owner| format!("only `{owner}` may use `{name}`");
        for (module, path) in self.imports() {
            for &(name, owner) in OWNERS {
                if !is_in(module, owner) && is_under(path, name) {
                    self.report(module, names(path), rule(name, owner));
                }
            }
        }
        let libraries = OWNERS.iter().map(|&(name, owner)| (format!("{name}::"), name, owner));
        let pieces = LOG_TARGET_OWNERS.iter().map(|&(piece, owner)| (piece.into(), piece, owner));
        for (text, name, owner) in libraries.chain(pieces) {
            for (module, written) in self.source.modules.iter().filter(|it| !is_in(it.0, owner)) {
                if let Some(string) = written.strings.iter().find(|it| it.contains(&text)) {
                    self.report(module, format!("has the string {string:?}"), rule(name, owner));
                }
            }
        }
    }

    fn bans(&mut self) {
        for (ban, name) in BANS.iter().flat_map(|ban| ban.names.iter().map(move |it| (ban, it))) {
            let banned = self.source.definition(&path("crate"), &path(name)).join("::");
            for (module, path) in self.imports() {
                if ban.modules.iter().any(|it| is_in(module, it)) && is_under(path, &banned) {
                    self.report(module, names(path), format!("{}, so no `{name}`", ban.reason));
                }
            }
        }
    }

    /// An import counts for the two modules at which its ends part, so `a::x` importing `b::y` is
    /// `a` importing `b`.
    fn cycles(&mut self) {
        let mut between_siblings = Vec::new();
        let mut graph = Graph::new();
        for (module, path) in self.imports() {
            let other = self.source.module_of(path);
            if let Some(fork) = module.iter().zip(other).position(|(one, other)| one != other) {
                let (from, to) = (&module[..=fork], &other[..=fork]);
                graph.entry(from).or_default().insert(to);
                between_siblings.push((module, path, from, to));
            }
        }
        for (module, path, from, to) in between_siblings {
            if let Some(back) = shortest_way(&graph, to, from) {
                let cycle = [from].into_iter().chain(back).map(|it| it.last().unwrap().as_str());
                let cycle = Vec::from_iter(cycle).join(" → ");
                self.report(module, names(path), format!("siblings form the cycle {cycle}"));
            }
        }
    }

    fn inherent_impls(&mut self) {
        let folder = |file: &'a str| file.rsplit_once('/').map_or("", |(folder, _)| folder);
        for (module, written) in &self.source.modules {
            for name in &written.inherent_impls {
                let definition = self.source.definition(module, name);
                let home = self.source.modules.get(self.source.module_of(&definition));
                let home = folder(&home.unwrap_or(written).file);
                if home != folder(&written.file) {
                    let name = definition.last().unwrap();
                    let rule = format!("the methods of `{name}` belong in src/{home}/");
                    self.report(module, format!("has `impl {name}`"), rule);
                }
            }
        }
    }
}

/// The siblings that each module imports.
type Graph<'a> = BTreeMap<&'a [String], BTreeSet<&'a [String]>>;

/// The modules on the way, with both ends.
fn shortest_way<'a>(
    graph: &Graph<'a>,
    from: &'a [String],
    to: &[String],
) -> Option<Vec<&'a [String]>> {
    let (mut ways, mut seen) = (VecDeque::from([vec![from]]), BTreeSet::from([from]));
    while let Some(way) = ways.pop_front() {
        let end = *way.last()?;
        if end == to {
            return Some(way);
        }
        let next = graph.get(end).into_iter().flatten().filter(|&&next| seen.insert(next));
        ways.extend(next.map(|&next| [&way[..], &[next]].concat()));
    }
    None
}

fn names(path: &Path) -> String {
    format!("names `{}`", path.join("::"))
}

fn is_in(module: &Path, ancestor: &str) -> bool {
    module[1..].starts_with(&path(ancestor))
}

/// A bare type, such as `Instant`, matches wherever it comes from.
fn is_under(named: &Path, name: &str) -> bool {
    match name.starts_with(char::is_uppercase) {
        true => named.iter().any(|segment| segment == name),
        false => named.starts_with(&path(name)),
    }
}
