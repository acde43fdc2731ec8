//! The IR that the interpreter takes: that of SPIR-V, with Vulkan's layout, after the passes that it needs.

use hir::{Db, Span};

use super::{EntryRequest, Error, Failure, Selection, TargetProgram, link};
use crate::lower::{Context, Features, decode_origin};
use crate::{ir, passes};

impl TargetProgram {
    /// With `markers`, a debugger can follow the statements and variables. The modules must have no errors.
    pub fn executable(self, db: &dyn Db, entries: &[EntryRequest], markers: bool) -> Result<ir::Module, Error> {
        let (context, selected) = (self.context(db), self.select(db, entries)?.entries(db));
        let features = Features { markers, typeless_heaps: false, is_interpreted: true, ..context.features(db) };
        let context = Context::new(db, context.module(db), context.target(db), context.layout(db).clone(), features);
        let selection = Selection::new(db, context, selected.clone(), None);
        let prepare = |mut module: ir::Module| {
            if self.options(db).std430_byte_buffers {
                module.byte_buffer_rule.get_or_insert(ir::Packing::Std430);
            }
            passes::run(&mut module, &passes::Options::INTERPRETER).map(|()| module).map_err(Failure::from)
        };
        link(db, self, selection).and_then(prepare).map_err(|failure| self.locate(db, selection, failure))
    }
}

/// Where an instruction of a module from `db` comes from, unless that is the library.
pub fn span_of(db: &dyn Db, origin: ir::Origin) -> Option<Span> {
    source_of(origin).map(|origin| origin.span(db))
}

/// As [`span_of`], but as a piece of a declaration.
pub fn source_of(origin: ir::Origin) -> Option<hir::def::Origin> {
    decode_origin(origin)
}
