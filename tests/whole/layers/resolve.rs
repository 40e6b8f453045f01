//! Follows a path through `self`, `super`, imports, globs and re-exports to its definition.

use std::collections::BTreeSet;

use super::source::{Crate, Path};

impl Crate {
    /// Everything that a module names, and each re-export on the way there. The re-exports in the
    /// module's own ancestors are left out, so `super::Foo` counts only as `sibling::Foo`.
    pub fn named_by(&self, module: &Path) -> BTreeSet<Path> {
        let written = &self.modules[module];
        let used = written.used.iter().map(|path| self.route(module, path));
        let inline = BTreeSet::from_iter(&written.inline).into_iter().filter_map(|path| {
            let route = self.route(module, path);
            // A variable may have the name of a module or a library.
            let end = route.last().unwrap();
            let is_variable = path.len() == 1
                && path[0] != "async"
                && path[0].starts_with(char::is_lowercase)
                && (end == path || self.modules.contains_key(end));
            (!is_variable).then_some(route)
        });
        let mut named = BTreeSet::new();
        for mut route in used.chain(inline) {
            named.extend(route.pop());
            named
                .extend(route.into_iter().filter(|step| !module.starts_with(self.module_of(step))));
        }
        named
    }

    /// Where the thing that `module` calls `path` is defined.
    pub fn definition(&self, module: &[String], path: &[String]) -> Path {
        self.route(module, path).pop().unwrap()
    }

    /// The longest start of an absolute path that is a module. It is empty for a library's path.
    pub fn module_of<'a>(&self, path: &'a [String]) -> &'a [String] {
        let mut starts = (1..=path.len()).rev().map(|length| &path[..length]);
        starts.find(|start| self.modules.contains_key(*start)).unwrap_or_default()
    }

    /// The path made absolute, and then what each `use` on the way turns it into.
    fn route(&self, module: &[String], path: &[String]) -> Vec<Path> {
        let mut route = vec![self.absolute(module, path)];
        while let Some(next) = self.follow(route.last().unwrap()).filter(|it| !route.contains(it)) {
            route.push(next);
        }
        route
    }

    fn absolute(&self, module: &[String], path: &[String]) -> Path {
        let supers = path.iter().take_while(|segment| *segment == "super").count();
        let local = [module, path].concat();
        match path[0].as_str() {
            "" => path[1..].to_vec(),
            "self" => [module, &path[1..]].concat(),
            "super" => [&module[..module.len() - supers], &path[supers..]].concat(),
            name if self.has(module, name) || self.glob_with(module, name).is_some() => local,
            _ => path.to_vec(),
        }
    }

    /// What a `use` in the path's module turns it into, if anything.
    fn follow(&self, path: &[String]) -> Option<Path> {
        let module = self.module_of(path);
        let (name, rest) = path[module.len()..].split_first()?;
        match self.import(module, name) {
            Some(import) => Some([&self.absolute(module, import), rest].concat()),
            None if self.has(module, name) => None,
            None => Some([&self.glob_with(module, name)?, &path[module.len()..]].concat()),
        }
    }

    /// An import such as `use anyhow::anyhow` is left out, since it would lead back to itself.
    fn import(&self, module: &[String], name: &str) -> Option<&Path> {
        self.modules.get(module)?.imports.get(name).filter(|import| import[0] != name)
    }

    /// Whether the module has this name in scope without a glob.
    fn has(&self, module: &[String], name: &str) -> bool {
        self.modules.get(module).is_some_and(|it| it.defined.iter().any(|it| it == name))
            || self.modules.contains_key(&[module, &[name.into()]].concat())
            || self.import(module, name).is_some()
    }

    /// The module that `name` comes from, through one glob or several in a row.
    fn glob_with(&self, module: &[String], name: &str) -> Option<Path> {
        let (mut waiting, mut seen) = (vec![module.to_vec()], BTreeSet::new());
        while let Some(module) = waiting.pop() {
            if self.has(&module, name) {
                return Some(module);
            }
            let Some(written) = self.modules.get(&module) else { continue };
            for glob in &written.globs {
                let is_local =
                    ["self", "super"].contains(&&*glob[0]) || self.has(&module, &glob[0]);
                let source = if is_local { self.definition(&module, glob) } else { glob.clone() };
                waiting.extend(seen.insert(source.clone()).then_some(source));
            }
        }
        None
    }
}
