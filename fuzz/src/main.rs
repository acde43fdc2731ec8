//! Takes any text through the lexer, preprocessor, parser and checker, asks the editor features about one place in it,
//! and compiles it for one target if it has no errors. A panic, a hang and a blow-up are the diagnostics.

#![no_main]

mod mutate;

use std::cell::RefCell;
use std::path::Path;

use codegen::{Target, TargetProgram};
use hir::diagnostic::Diagnostic;
use hir::fixture::Fixture;
use hir::{Db, Inclusion, Module};
use ide::{Position, TextRange, TextSize};
use libfuzzer_sys::{fuzz_mutator, fuzz_target};

// Each input is an edit of the last, so that the library is parsed once and invalidation is exercised too.
thread_local!(static WORKSPACE: RefCell<Fixture> = RefCell::new(Fixture::new("")));

fuzz_target!(|text: &str| WORKSPACE.with_borrow_mut(|workspace| analyse(workspace, text)));

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    mutate::mutate(data, size, max_size, seed)
});

fn analyse(workspace: &mut Fixture, text: &str) {
    // The choices follow from the input alone, so that a diagnostic can be replayed.
    let mut rng = fastrand::Rng::with_seed(text.len() as u64);
    let path = if rng.u8(..8) == 0 { "/main.hlsl" } else { "/main.slang" };
    let file = workspace.db.set_file_text(Path::new(path), Ok(text.into()));
    let db = &workspace.db;
    let module = Module::for_file(db, file, workspace.config);
    let inclusion = module.inclusion_of(db, file).expect("a module includes its own file");
    assert_eq!(hir::parse(db, inclusion).file_text(), text);

    let has_errors = hir::module_diagnostics(db, module).iter().any(Diagnostic::is_error);
    ask_at(db, inclusion, TextSize::new(text.floor_char_boundary(rng.usize(..=text.len())) as u32));
    if !has_errors && module.reachable(db).len() == 1 {
        let target = Target::ALL[rng.usize(..Target::ALL.len())];
        TargetProgram::new(db, module, target, codegen::Options::default()).compile(db, &[]).ok();
    }
}

fn ask_at(db: &dyn Db, inclusion: Inclusion, offset: TextSize) {
    let position = Position { inclusion, offset };
    ide::hover(db, position, &hir::layout::Options::default());
    ide::definition(db, position);
    ide::signature_help(db, position);
    ide::semantic_tokens(db, inclusion, TextRange::up_to(offset));
}
