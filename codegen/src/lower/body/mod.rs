//! From one typed body to one function of the IR.

mod assembly;
mod call;
mod conditional;
mod convert;
mod derivative;
mod exit;
mod expression;
mod function;
mod header;
mod initial;
mod lookup;
mod marker;
mod mutation;
mod operand;
mod operator;
mod optional;
mod pack;
mod primitive;
mod recovery;
mod statement;
mod variable;

use std::sync::Arc;

pub(super) use self::header::is_copyable;
pub(super) use derivative::Derived;
pub(super) use function::lower_function;
pub(super) use header::Header;
use hir::Db;
use hir::ty::{Args, DeclRef, Ty};
use hir::typed::{self, LocalId};
use la_arena::ArenaMap;
pub(super) use operand::Operand;
pub(super) use operator::lower_operator;
pub(super) use statement::names_target;
pub(super) use variable::folded_value;

use self::exit::Enclosing;
use self::mutation::Mutations;
use super::key::pack_origin;
use super::types::{Types, unsupported};
use crate::ir::{self, Block, Builder, Error, Op, Result, Type, Value};

/// How deep default arguments and field initialisers may refer to each other.
const MAX_FRAME_DEPTH: u32 = 48;

pub(super) struct Lowerer<'db> {
    pub db: &'db dyn Db,
    pub types: Types<'db>,
    pub builder: Builder,
    /// The member of a union whose case is being lowered.
    pub conformer: Option<Ty>,
    /// An error that a larger world may not have.
    pub provisional_error: Option<Error>,
    /// Those of the statements that had to be left out.
    errors: Vec<Error>,
    /// The messages about the locals that have no code.
    failed_locals: Vec<String>,
    header: Header,
    is_constructor: bool,
    frame: Frame<'db>,
    /// What the current statement is inside, outermost first.
    enclosing: Vec<Enclosing>,
}

/// A body being lowered: the function's own, or one that is expanded into it, such as a default argument.
struct Frame<'db> {
    body: &'db typed::Body,
    /// Replace the generic parameters in the body's types.
    args: Args,
    /// The function whose `static` locals the body declares.
    owner: Option<DeclRef>,
    /// Otherwise its instructions have the origin of what it is expanded for.
    has_origins: bool,
    /// That of the current statement, where there are markers.
    scope: Option<Arc<ir::LexicalScope>>,
    mutations: Mutations,
    locals: ArenaMap<LocalId, Operand>,
    /// The locals that got their memory before a `switch`, in one of whose cases they are declared.
    hoisted: Vec<LocalId>,
    this: Option<Operand>,
    /// Stands for the place of the innermost compound assignment.
    updated: Option<LocalId>,
    /// The step of the innermost `expand`.
    element: Option<usize>,
    depth: u32,
}

/// Where the arms of a branch leave their value, unless it is `void`.
#[derive(Clone, Copy)]
pub(super) struct Slot(Option<Value>);

impl<'db> Frame<'db> {
    fn new(db: &dyn Db, body: &'db typed::Body, args: Args) -> Self {
        let (owner, has_origins, locals, hoisted, this, updated, element, depth) = Default::default();
        Self {
            body,
            args,
            owner,
            has_origins,
            scope: None,
            mutations: Mutations::of(db, body),
            locals,
            hoisted,
            this,
            updated,
            element,
            depth,
        }
    }
}

impl<'db> Lowerer<'db> {
    fn in_frame<T>(&mut self, mut frame: Frame<'db>, lower: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        frame.depth = self.frame.depth + 1;
        if frame.depth > MAX_FRAME_DEPTH {
            return Err(unsupported(format!("default values are nested more than {MAX_FRAME_DEPTH} deep")));
        }
        let outer = std::mem::replace(&mut self.frame, frame);
        let result = lower(self);
        self.frame = outer;
        result
    }

    /// Gives `origin` to the instructions that `lower` adds, and to its error if that has none.
    fn at<T>(&mut self, origin: hir::def::Origin, lower: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let outer = self.builder.origin;
        if self.frame.has_origins {
            self.builder.origin = pack_origin(origin);
        }
        let result = lower(self).map_err(|error| Error { origin: error.origin.or(self.builder.origin), ..error });
        self.builder.origin = outer;
        result
    }

    /// A type or constant of the body, with nothing generic left in it.
    fn concrete(&self, ty: Ty) -> Ty {
        self.concrete_argument(ty).unordered()
    }

    /// As [`Self::concrete`], for a generic argument, which keeps the order of its matrices.
    fn concrete_argument(&self, ty: Ty) -> Ty {
        let env = self.types.env;
        let ty = match self.frame.element {
            None => env.instantiate(self.db, ty, self.frame.args),
            Some(step) => env.instantiate(self.db, ty.substitute(self.frame.args).pack_element(step), Args::empty()),
        };
        ty.without_stand_ins()
    }

    fn concrete_decl(&self, decl: DeclRef) -> DeclRef {
        decl.map(&mut |arg| self.concrete_argument(arg))
    }

    fn known_bool(&self, value: Value) -> Option<bool> {
        self.builder.function.constant(value).and_then(ir::Constant::as_bool)
    }

    fn known_integer(&self, value: Value) -> Option<i64> {
        self.builder.function.constant(value).and_then(ir::Constant::as_int)
    }

    /// Stands for the value of a `void` expression.
    fn nothing(&mut self) -> Value {
        self.builder.undefined(Type::void())
    }

    pub fn block(&mut self, fill: impl FnOnce(&mut Self) -> Result<()>) -> Result<Block> {
        self.builder.begin_block();
        fill(self)?;
        Ok(self.builder.end_block())
    }

    pub fn slot(&mut self, ty: Ty) -> Result<Slot> {
        let ty = self.types.lower(ty)?;
        Ok(Slot((!ty.is_void()).then(|| self.builder.emit(Op::Local, &[], ty.place()))))
    }

    pub fn fill(&mut self, slot: Slot, value: Value) {
        if let Slot(Some(place)) = slot {
            self.builder.store(place, value);
        }
    }

    pub fn content_of(&mut self, slot: Slot) -> Value {
        match slot {
            Slot(Some(place)) => self.builder.load(place),
            Slot(None) => self.nothing(),
        }
    }
}
