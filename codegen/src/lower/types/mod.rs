//! From the source's types, with no generic parameter left in them, to the IR's.
//!
//! Errors from here have no origin: whoever asked for the type supplies one.

mod aggregate;
mod cooperative;
mod opaque;
mod specialized;

pub(super) use aggregate::BitRange;
use diagnostics::codes;
use hir::def::Modifiers;
use hir::layout::Stage;
use hir::ty::{Scalar, Ty, TyKind};
use hir::{Db, Env};
use rustc_hash::FxHashMap;

use super::Context;
use super::dynamic::{World, WorldUse};
use crate::ir::{self, AddressSpace, Error, MemoryLayout, Origin, Result, Type};

pub(super) struct Types<'db> {
    pub db: &'db dyn Db,
    pub context: Context,
    pub env: Env,
    world: Option<World>,
    pub world_use: WorldUse,
    known: FxHashMap<Ty, Type>,
    /// The aggregates whose fields are being lowered, outermost first.
    enclosing: Vec<Ty>,
    /// Self-referential aggregates that a pointer has named and that still lack their fields.
    undefined: Vec<Ty>,
}

/// How a type is held by the one around it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Held {
    ByValue,
    ByPointer,
}

pub(super) fn unsupported(message: impl Into<String>) -> Error {
    Error::unsupported(Origin::NONE, message)
}

impl<'db> Types<'db> {
    pub fn new(db: &'db dyn Db, context: Context, world: Option<World>) -> Self {
        let env = context.env(db);
        let (world_use, known, enclosing, undefined) = Default::default();
        Self { db, context, env, world, world_use, known, enclosing, undefined }
    }

    /// Fails where there is none, after noting that the attempt is to be repeated with one.
    pub fn world(&mut self) -> Result<World> {
        self.world_use.is_needed = true;
        self.world.ok_or_else(|| Error::internal(Origin::NONE, "this needs the whole program"))
    }

    /// The types lowered so far that have parts.
    pub fn aggregates(&self) -> Vec<Ty> {
        self.known.iter().filter(|(_, lowered)| lowered.scalar().is_none()).map(|(&ty, _)| ty).collect()
    }

    pub fn stage(&mut self) -> Result<Option<Stage>> {
        Ok(self.world()?.stage(self.db))
    }

    pub fn lower(&mut self, ty: Ty) -> Result<Type> {
        let lowered = self.lower_held(ty, Held::ByValue)?;
        while self.enclosing.is_empty()
            && let Some(pointee) = self.undefined.pop()
        {
            self.lower_held(pointee, Held::ByValue)?;
        }
        Ok(lowered)
    }

    fn lower_held(&mut self, ty: Ty, held: Held) -> Result<Type> {
        if let Some(&known) = self.known.get(&ty) {
            return Ok(known);
        }
        let lowered = self.lower_new(ty, held)?;
        if held == Held::ByValue {
            self.known.insert(ty, lowered);
        }
        Ok(lowered)
    }

    fn lower_new(&mut self, ty: Ty, held: Held) -> Result<Type> {
        let db = self.db;
        match ty.kind() {
            TyKind::Void => Ok(Type::void()),
            TyKind::Scalar(scalar) => Ok(lower_scalar(scalar).into()),
            TyKind::Vector { element, count } if count.as_int() == Some(1) => self.lower_held(element, held),
            TyKind::Vector { element, count } => Ok(Type::vector(self.component(element)?, self.dimension(count)?)),
            TyKind::Matrix { element, rows, columns, .. } => {
                Ok(Type::matrix(self.component(element)?, self.dimension(rows)?, self.dimension(columns)?))
            }
            TyKind::Array { element, count: None } => Ok(Type::unsized_array(self.lower_held(element, held)?)),
            TyKind::Array { element, count: Some(count) } if count.as_int().is_none() => {
                self.specialized_array(element, count, held)
            }
            TyKind::Array { element, count: Some(count) } => match self.length(count)? {
                0 => Ok(empty()),
                length => Ok(Type::array(self.lower_held(element, held)?, length)),
            },
            TyKind::Enum(decl) => {
                self.lower_held(self.env.instantiate(db, decl.def.underlying_type(db), decl.args), held)
            }
            TyKind::Struct(decl) if decl.def.modifiers(db).contains(Modifiers::CLASS) => {
                Err(unsupported(format!("'{}' is a class, and no target has reference types", ty.display(db))))
            }
            TyKind::Struct(_) if self.is_storage_float(ty) => self.lower_held(self.parts(ty)[0].ty, held),
            TyKind::Struct(_) if self.is_opaque(ty) => self.opaque(ty, held),
            TyKind::Struct(_) | TyKind::Differential(_) | TyKind::Pack(_) | TyKind::Lambda { .. } => {
                self.aggregate(ty, held)
            }
            TyKind::NullPointer => Ok(Type::pointer(Type::uint(), AddressSpace::Device, MemoryLayout::NATURAL)),
            TyKind::FunctionItem(_) | TyKind::None => Ok(empty()),
            _ if self.is_dynamic(ty) => self.aggregate(ty, held),
            TyKind::Associated(_) => {
                let message = format!("no module of the program defines the type '{}'", ty.display(db));
                Err(Error::new(Origin::NONE, codes::UNRESOLVED_SYMBOL, message))
            }
            _ => Err(unsupported(format!("the type '{}' is not known at compile time", ty.display(db)))),
        }
    }

    fn component(&mut self, element: Ty) -> Result<ir::Scalar> {
        let lowered = self.lower_held(element, Held::ByValue)?;
        lowered.scalar().filter(|_| lowered.is_scalar()).ok_or_else(|| {
            unsupported(format!("a vector or matrix cannot have components of type '{}'", element.display(self.db)))
        })
    }

    fn dimension(&self, count: Ty) -> Result<u32> {
        match self.length(count)? {
            count @ 1..=4 => Ok(count),
            count => Err(unsupported(format!("a vector or matrix has one to four components a side, not {count}"))),
        }
    }

    pub fn length(&self, count: Ty) -> Result<u32> {
        let length = self.integer(count)?;
        u32::try_from(length).map_err(|_| unsupported(format!("{length} is not a valid length")))
    }

    pub fn integer(&self, constant: Ty) -> Result<i128> {
        constant.as_int().ok_or_else(|| {
            unsupported(format!("the value of '{}' is not known at compile time", constant.display(self.db)))
        })
    }
}

/// The type of values that hold nothing.
fn empty() -> Type {
    Type::structure("Empty", Vec::new())
}

pub(crate) fn lower_scalar(scalar: Scalar) -> ir::Scalar {
    match scalar {
        Scalar::Bool => ir::Scalar::Bool,
        Scalar::Int8 => ir::Scalar::I8,
        Scalar::Int16 => ir::Scalar::I16,
        Scalar::Int | Scalar::Min16Int => ir::Scalar::I32,
        Scalar::Int64 | Scalar::IntPtr => ir::Scalar::I64,
        Scalar::UInt8 => ir::Scalar::U8,
        Scalar::UInt16 => ir::Scalar::U16,
        Scalar::UInt | Scalar::Min16UInt => ir::Scalar::U32,
        Scalar::UInt64 | Scalar::UIntPtr => ir::Scalar::U64,
        Scalar::Half => ir::Scalar::F16,
        Scalar::Float | Scalar::Half32 | Scalar::Min16Float => ir::Scalar::F32,
        Scalar::Double => ir::Scalar::F64,
    }
}
