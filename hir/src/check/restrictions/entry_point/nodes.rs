//! Nodes of a work graph: their launch mode, grid and records.

use diagnostics::codes;

use super::EntryValidator;
use crate::check::contents;
use crate::def::{DefId, KnownAttribute, Origin};
use crate::layout::{Decorated, semantic_of};
use crate::library::KnownType;
use crate::ty::Ty;
use crate::{Db, Value};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Launch {
    Broadcasting,
    Coalescing,
    Thread,
}

impl Launch {
    const ALL: [Self; 3] = [Self::Broadcasting, Self::Coalescing, Self::Thread];

    /// `None` for a function that is no node, or whose mode is misspelt.
    pub fn of(db: &dyn Db, function: DefId) -> Option<Self> {
        let word = |known| match Decorated::of(db, function).argument(known, 0)? {
            Value::String(word) => Some(word.to_ascii_lowercase()),
            _ => None,
        };
        match word(KnownAttribute::NodeLaunch) {
            _ if word(KnownAttribute::Shader)? != "node" => None,
            Some(mode) => Self::ALL.into_iter().find(|launch| launch.name() == mode),
            None => Some(Self::Broadcasting),
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Broadcasting => "broadcasting",
            Self::Coalescing => "coalescing",
            Self::Thread => "thread",
        }
    }

    /// The mode of the nodes that have an input of this type.
    fn taking(input: KnownType) -> Option<Self> {
        use KnownType::*;
        match input {
            DispatchNodeInputRecord | RwDispatchNodeInputRecord => Some(Self::Broadcasting),
            GroupNodeInputRecords | RwGroupNodeInputRecords | EmptyNodeInput => Some(Self::Coalescing),
            ThreadNodeInputRecord | RwThreadNodeInputRecord => Some(Self::Thread),
            _ => None,
        }
    }
}

/// The struct that a node's input or output carries.
pub(in crate::check::restrictions) fn record_of(db: &dyn Db, ty: Ty) -> Option<Ty> {
    use KnownType::*;
    let (known, args) = ty.as_known(db)?;
    let is_output = matches!(known, NodeOutput | NodeOutputArray | ThreadNodeOutputRecords | GroupNodeOutputRecords);
    args.first().copied().filter(|_| is_output || Launch::taking(known).is_some())
}

impl EntryValidator<'_> {
    pub(super) fn check_node(&mut self, launch: Launch) {
        let (db, def) = (self.db, self.def);
        if let Some(problem) = self.node_attribute_problem(launch) {
            let message = format!("the {} node `{}` {problem}", launch.name(), def.name(db));
            self.refuse(codes::INVALID_NODE, Origin::name_of(def), message);
        }

        let inputs =
            self.parameters.iter().filter_map(|it| Some((it.ty, it.origin, Launch::taking(it.ty.known_type(db)?)?)));
        for (index, (ty, at, suited)) in inputs.collect::<Vec<_>>().into_iter().enumerate() {
            let record = record_of(db, ty).and_then(|record| record.decl(db));
            let is_tracked = record.is_some_and(|it| it.def.has_attribute(db, KnownAttribute::NodeTrackRwInputSharing));
            let message = if index > 0 {
                "a node has only one input".to_owned()
            } else if suited != launch {
                format!("`{}` is the input of a {} node, not of a {} one", ty.display(db), suited.name(), launch.name())
            } else if is_tracked && !ty.is_known(db, KnownType::RwDispatchNodeInputRecord) {
                "a record with `[NodeTrackRWInputSharing]` must arrive in a `RWDispatchNodeInputRecord`".to_owned()
            } else {
                continue;
            };
            self.refuse(codes::INVALID_NODE, at, message);
        }
    }

    fn node_attribute_problem(&self, launch: Launch) -> Option<&'static str> {
        use KnownAttribute::*;
        let (db, decorated) = (self.db, Decorated::of(self.db, self.def));
        let (has_grid, has_limit) = (decorated.has(NodeDispatchGrid), decorated.has(NodeMaxDispatchGrid));
        let has_group = (0..3).any(|axis| decorated.number(NumThreads, axis).is_some_and(|count| count != 1));
        let result = self.def.signature(db).result;
        Some(match launch {
            _ if !result.is_void() && !result.has_error() => "must return `void`",
            Launch::Thread if has_group => "has a single thread",
            Launch::Broadcasting | Launch::Coalescing if !decorated.has(NumThreads) => "needs `[numthreads]`",
            Launch::Thread | Launch::Coalescing if has_grid || has_limit => "cannot have a dispatch grid",
            Launch::Broadcasting if has_grid == has_limit => {
                "needs either `[NodeDispatchGrid]` or `[NodeMaxDispatchGrid]`"
            }
            Launch::Broadcasting if has_limit && !self.receives_grid() => {
                "needs an input with an `SV_DispatchGrid` field"
            }
            _ => return None,
        })
    }

    fn receives_grid(&self) -> bool {
        let (db, env) = (self.db, self.env);
        let is_grid = |def: DefId| semantic_of(&def.item(db).decorations).is_some_and(|it| it.is("SV_DispatchGrid"));
        let is_input = |ty: &Ty| ty.known_type(db).and_then(Launch::taking).is_some();
        self.parameters.iter().map(|parameter| parameter.ty).any(|ty| {
            let record = Some(ty).filter(is_input).and_then(|ty| record_of(db, ty));
            let mut fields =
                record.into_iter().flat_map(|it| contents::parts(db, env, it)).flat_map(|it| env.fields(db, it));
            ty.has_error() || fields.any(|field| field.decl.is_some_and(|decl| is_grid(decl.def)))
        })
    }
}
