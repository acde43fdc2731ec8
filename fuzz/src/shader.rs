//! Takes a shader through the front end, and asks the editor features about one place in it. If it has no errors, it is
//! compiled for one target and run.

use std::cell::RefCell;
use std::path::Path;

use codegen::{EntryRequest, Target, TargetProgram};
use hir::diagnostic::Diagnostic;
use hir::fixture::Fixture;
use hir::{Db, Inclusion, Module};
use ide::{Position, TextRange, TextSize};
use interpreter::{Draw, Geometry, Resources, Settings, Shader};

const MAX_STEPS: u64 = 20_000;

// Each input is an edit of the last, so that the library is parsed once and invalidation is exercised too.
thread_local!(static WORKSPACE: RefCell<Fixture> = RefCell::new(Fixture::new("")));

pub fn analyse(path: &Path, text: &str) {
    // The choices follow from the input alone, so that a finding can be replayed.
    let mut rng = fastrand::Rng::with_seed(text.len() as u64);
    WORKSPACE.with_borrow_mut(|workspace| {
        let file = workspace.db.set_file_text(path, Ok(text.into()));
        let db = &workspace.db;
        let module = Module::for_file(db, file, workspace.config);
        let inclusion = module.inclusion_of(db, file).expect("a module includes its own file");
        assert_eq!(hir::parse(db, inclusion).file_text(), text);

        let has_errors = hir::module_diagnostics(db, module).iter().any(Diagnostic::is_error);
        ask_at(db, inclusion, TextSize::new(text.floor_char_boundary(rng.usize(..=text.len())) as u32));
        if !has_errors && module.reachable(db).len() == 1 {
            let program = |target| TargetProgram::new(db, module, target, codegen::Options::default());
            program(Target::ALL[rng.usize(..Target::ALL.len())]).compile(db, &[]).ok();
            let marked = hir::layout::entry_points(db, module).iter();
            let entries = marked.chain(hir::layout::unmarked_entry_points(db, module)).map(|&it| EntryRequest::of(db, it));
            if let Ok(executable) = program(Target::Spirv).executable(db, &Vec::from_iter(entries), rng.bool())
                && let Ok(shader) = Shader::new(&executable)
            {
                run(&shader, &mut rng);
            }
        }
    });
}

fn ask_at(db: &dyn Db, inclusion: Inclusion, offset: TextSize) {
    let position = Position { inclusion, offset };
    ide::hover(db, position, &hir::layout::Options::default());
    ide::definition(db, position);
    ide::signature_help(db, position);
    ide::semantic_tokens(db, inclusion, TextRange::up_to(offset));
}

/// With random bytes in the buffers, and mostly without the sanitiser, so that wild values get far.
fn run(shader: &Shader, rng: &mut fastrand::Rng) {
    let mut resources = Resources::new(shader, [8, 8, 1]);
    for parameter in shader.parameters().take(16) {
        let length = resources.bytes(&parameter.name).map_or(0, |bytes| bytes.len().min(1 << 16));
        let extremes = [0, 0, 0, 1, 0x3f, 0x7f, 0x80, 0xff];
        resources.fill(&parameter.name, (0..length).map(|_| extremes[rng.usize(..extremes.len())]).collect()).ok();
    }
    let (sanitize, stop_at_nan) = (rng.u8(..4) == 0, rng.u8(..8) == 0);
    let settings = Settings { sanitize, stop_at_nan, wave_size: 4 << rng.u8(..5), max_steps: MAX_STEPS, ..Settings::default() };
    resources.dispatch([1; 3], &settings, &mut ()).ok();
    for geometry in [Geometry::Screen, Geometry::Triangles { vertices: 0..6, instances: 0..2 }] {
        resources.draw(&Draw { size: [5, 3], stride: 1, geometry, inputs: Vec::new() }, &settings, &mut ()).ok();
    }
}
