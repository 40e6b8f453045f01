//! Reads what each module defines and names, leaving out whatever is `#[cfg(test)]`.

use std::collections::BTreeMap;
use std::fs;

use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use syn::parse::{ParseStream, Parser};
use syn::visit::{self, Visit};
use syn::{Attribute, Item, UseTree};

/// The segments of a path such as `crate::model::Game`.
pub type Path = Vec<String>;

pub fn path(text: &str) -> Path {
    text.split("::").map(String::from).collect()
}

#[derive(Default)]
pub struct Crate {
    pub modules: BTreeMap<Path, Module>,
    test_modules: Vec<Path>,
}

/// Its paths are as they were written.
#[derive(Default)]
pub struct Module {
    /// Relative to `src`.
    pub file: String,
    pub defined: Vec<String>,
    /// By the name that the `use` brings into scope.
    pub imports: BTreeMap<String, Path>,
    pub globs: Vec<Path>,
    /// Every path in a `use`.
    pub used: Vec<Path>,
    /// Every path elsewhere in the code.
    pub inline: Vec<Path>,
    /// The type of each `impl` that has no trait.
    pub inherent_impls: Vec<Path>,
    pub strings: Vec<String>,
}

impl Crate {
    pub fn read(src: &std::path::Path) -> Self {
        let (mut folders, mut files) = (vec![src.to_owned()], Vec::new());
        while let Some(folder) = folders.pop() {
            for entry in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
                let name = entry.strip_prefix(src).unwrap().to_str().unwrap().replace('\\', "/");
                if entry.is_dir() {
                    folders.push(entry);
                } else if name.ends_with(".rs") && name != "main.rs" {
                    files.push((name, fs::read_to_string(entry).unwrap()));
                }
            }
        }
        Self::parse(files.iter().map(|(name, text)| (name.as_str(), text.as_str())))
    }

    /// Takes each file's name and text.
    pub fn parse<'a>(files: impl IntoIterator<Item = (&'a str, &'a str)>) -> Self {
        let mut source = Self::default();
        for (file, text) in files {
            let syntax = syn::parse_file(text).unwrap_or_else(|error| panic!("{file}: {error}"));
            let name = format!("crate/{file}").replace('/', "::");
            let name =
                ["::lib.rs", "::mod.rs", ".rs"].iter().find_map(|end| name.strip_suffix(end));
            let mut reader = Reader { source: &mut source, file, at: path(name.unwrap()) };
            reader.module();
            reader.visit_file(&syntax);
        }
        let is_test = |module: &Path| source.test_modules.iter().any(|it| module.starts_with(it));
        source.modules.retain(|module, _| !is_test(module));
        source
    }
}

struct Reader<'a> {
    source: &'a mut Crate,
    file: &'a str,
    /// The module that is being read.
    at: Path,
}

impl Reader<'_> {
    fn module(&mut self) -> &mut Module {
        let new = || Module { file: self.file.into(), ..Module::default() };
        self.source.modules.entry(self.at.clone()).or_insert_with(new)
    }

    fn read_use(&mut self, mut path: Path, tree: &UseTree) {
        let (last, rename) = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.read_use(path, &step.tree);
            }
            UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| self.read_use(path.clone(), tree));
            }
            UseTree::Glob(_) => {
                self.module().globs.push(path.clone());
                return self.module().used.push(path);
            }
            UseTree::Name(name) => (&name.ident, None),
            UseTree::Rename(name) => (&name.ident, Some(name.rename.to_string())),
        };
        if last != "self" {
            path.push(last.to_string());
        }
        let name = rename.unwrap_or_else(|| path.last().unwrap().clone());
        self.module().imports.insert(name, path.clone());
        self.module().used.push(path);
    }
}

impl Visit<'_> for Reader<'_> {
    fn visit_item(&mut self, item: &Item) {
        let name = defined_name(item);
        match (item, is_test_only(item)) {
            (Item::Mod(module), is_test) => {
                self.at.push(module.ident.to_string());
                match is_test {
                    true => self.source.test_modules.push(self.at.clone()),
                    false => visit::visit_item_mod(self, module),
                }
                self.at.pop();
            }
            (_, true) => {}
            (Item::Use(item), false) => {
                self.read_use(Vec::from_iter(item.leading_colon.map(|_| String::new())), &item.tree)
            }
            (_, false) => {
                self.module().defined.extend(name);
                visit::visit_item(self, item);
            }
        }
    }

    fn visit_impl_item(&mut self, item: &syn::ImplItem) {
        if !is_test_only(item) {
            visit::visit_impl_item(self, item);
        }
    }

    fn visit_stmt(&mut self, statement: &syn::Stmt) {
        if !is_test_only(statement) {
            visit::visit_stmt(self, statement);
        }
    }

    fn visit_item_impl(&mut self, item: &syn::ItemImpl) {
        if let (None, syn::Type::Path(own)) = (&item.trait_, &*item.self_ty) {
            self.module().inherent_impls.push(segments(&own.path));
        }
        visit::visit_item_impl(self, item);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.module().inline.push(segments(path));
        visit::visit_path(self, path);
    }

    /// The path in `pub(super)` or `pub(in …)` imports nothing.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    fn visit_signature(&mut self, signature: &syn::Signature) {
        self.module().inline.extend(signature.asyncness.map(|_| path("async")));
        visit::visit_signature(self, signature);
    }

    fn visit_expr(&mut self, expr: &syn::Expr) {
        use syn::{Expr, ExprClosure};
        if let Expr::Async(_) | Expr::Closure(ExprClosure { asyncness: Some(_), .. }) = expr {
            self.module().inline.push(path("async"));
        }
        visit::visit_expr(self, expr);
    }

    fn visit_attribute(&mut self, attribute: &Attribute) {
        if !attribute.path().is_ident("doc") {
            visit::visit_attribute(self, attribute);
        }
    }

    /// serde and poise take paths as strings.
    fn visit_lit_str(&mut self, string: &syn::LitStr) {
        let as_path = string.parse::<syn::Path>().ok().filter(|path| path.segments.len() > 1);
        self.module().inline.extend(as_path.as_ref().map(segments));
        self.module().strings.push(string.value());
    }

    /// The arguments of a macro or an attribute can be anything, so this looks for `a::b::c`.
    fn visit_token_stream(&mut self, tokens: &TokenStream) {
        let mut words = String::new();
        for token in tokens.clone() {
            match token {
                TokenTree::Ident(name) if words.ends_with("::") => words += &name.to_string(),
                TokenTree::Ident(name) => words += &format!(" {name}"),
                TokenTree::Punct(mark) if mark.as_char() == ':' => words.push(':'),
                TokenTree::Punct(_) => words.push(' '),
                TokenTree::Literal(literal) => self.visit_lit(&syn::Lit::new(literal)),
                TokenTree::Group(group) => {
                    words.push(' ');
                    self.visit_token_stream(&group.stream());
                }
            }
        }
        let paths = words.split_whitespace().map(|word| path(word.trim_end_matches(':')));
        self.module().inline.extend(paths);
    }
}

/// A leading `::` becomes an empty first segment.
fn segments(path: &syn::Path) -> Path {
    let names = path.segments.iter().map(|segment| segment.ident.to_string());
    path.leading_colon.map(|_| String::new()).into_iter().chain(names).collect()
}

fn defined_name(item: &Item) -> Option<String> {
    let name = match item {
        Item::Const(item) => &item.ident,
        Item::Enum(item) => &item.ident,
        Item::Fn(item) => &item.sig.ident,
        Item::Macro(item) => item.ident.as_ref()?,
        Item::Static(item) => &item.ident,
        Item::Struct(item) => &item.ident,
        Item::Trait(item) => &item.ident,
        Item::Type(item) => &item.ident,
        _ => return None,
    };
    Some(name.to_string())
}

fn is_test_only(node: &impl ToTokens) -> bool {
    let attributes = |input: ParseStream| {
        let attributes = Attribute::parse_outer(input);
        input.parse::<TokenStream>().and(attributes)
    };
    attributes.parse2(node.to_token_stream()).unwrap().iter().any(|attribute| {
        let text = attribute.meta.to_token_stream().to_string().replace(' ', "");
        text == "cfg(test)" || text.starts_with("cfg(all(test,")
    })
}
