//! Host structs: the types in a program's buffers, declared in C++ or Rust with the same bytes.
//!
//! Padding is always explicit, so a declaration means the same to every compiler, and each is followed by checks of its
//! size and offsets. A vector is an array, and a matrix an array of the vectors that are contiguous in it.

mod collect;
mod cpp;
mod rust;

use hir::layout::{Options, ProgramLayout};
use hir::{Db, Module};

use crate::Target;
use crate::ir::{Listing, Origin, Result, Scalar};

pub(crate) fn declare(
    db: &dyn Db,
    module: Module,
    layout: &ProgramLayout,
    options: &Options,
    target: Target,
) -> Result<Listing> {
    let is_reserved = if target == Target::RustStructs { rust::is_reserved } else { cpp::is_reserved };
    let declarations = collect::declarations(db, module, layout, options, is_reserved)?;
    let mut out = Listing::default();
    let source =
        module.file(db).path(db).file_name().unwrap_or_default().to_string_lossy().replace(char::is_control, " ");
    out.line(
        Origin::NONE,
        format_args!("// The buffers of {source}, laid out for {:?}. Generated; do not edit.", options.api),
    );
    if target == Target::RustStructs {
        rust::print(&declarations, &mut out)
    } else {
        cpp::print(&declarations, &mut out)
    }
    Ok(out)
}

/// All names are legal and distinct.
#[derive(Default)]
struct Declarations {
    namespace: String,
    /// Each after those that it holds.
    records: Vec<Record>,
    buffers: Vec<Buffer>,
    has_padded: bool,
    has_strided: bool,
}

#[derive(PartialEq)]
struct Record {
    name: String,
    origin: Origin,
    /// By offset, without gaps.
    members: Vec<Member>,
    size: u64,
    alignment: u64,
    /// Whether that is less than its members would give it.
    is_packed: bool,
}

#[derive(PartialEq)]
struct Member {
    name: String,
    origin: Origin,
    offset: u64,
    ty: HostType,
    /// What the type does not tell, such as that it is a `bool`.
    remark: String,
    is_padding: bool,
}

/// An alias for what a buffer holds, or for one of its elements.
struct Buffer {
    name: String,
    origin: Origin,
    ty: HostType,
    size: u64,
    remark: String,
}

#[derive(Clone, PartialEq)]
enum HostType {
    /// Never a `bool` or a `half`.
    Scalar(Scalar),
    /// By its index.
    Record(usize),
    Array(Box<HostType>, u64),
    /// With so many bytes after it.
    Padded(Box<HostType>, u64),
    /// An array of padded elements, and one more without padding, because the next field may lie there.
    Strided {
        element: Box<HostType>,
        leading: u64,
        padding: u64,
    },
}

impl HostType {
    fn bytes(count: u64) -> Self {
        Self::Array(Box::new(Self::Scalar(Scalar::U8)), count)
    }
}
