//! Checks the source against the rules of `docs/architecture.md` on what each module may import.

mod checks;
mod examples;
mod resolve;
mod rules;
mod source;

use std::path::Path;

#[test]
fn every_module_imports_only_what_it_may() {
    let source = source::Crate::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let violations = checks::violations(&source);
    assert!(violations.is_empty(), "\n{}\n", violations.join("\n"));
}
