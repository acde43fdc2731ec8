//! What C has in common with C++ and CUDA: resources are plain values, and a thread's inputs follow from its position.

use super::super::printer::braced;
use super::super::stored::Memory;
use super::{Expr, Form, Precedence, Printer, TargetLanguage};
use crate::ir::*;

/// The counters of the loops over groups and over the threads of one.
pub const COUNTERS: [[&str; 3]; 2] = [["gx", "gy", "gz"], ["x", "y", "z"]];

/// What points to the global shader parameters.
pub const GLOBALS: &str = "globalParams";

/// Whether the source declares this parameter, which is then a field of `GlobalParams`. The passes make the others, to
/// hold an entry point's uniforms.
pub fn is_declared_uniform(id: GlobalId, global: &Global) -> bool {
    id.0 < FIRST_GENERATED_KEY && matches!(global.storage, Storage::Uniform(_))
}

/// What a pointer, block or structured buffer leads to, and how that is laid out.
pub(in super::super) fn target_of(ty: Type) -> Option<(Type, Memory)> {
    let (held, major) = match ty.kind() {
        TypeKind::Pointer(Pointer { pointee, space: AddressSpace::Device, layout }) => (pointee, layout.major),
        TypeKind::Pointer(Pointer { pointee, .. }) => (pointee, Major::Row),
        TypeKind::Resource(
            Resource::Block { content: held, layout, .. } | Resource::StructuredBuffer { element: held, layout, .. },
        ) => (held, layout.major),
        _ => return None,
    };
    Some((*held, Memory { orders_all_matrices: true, ..Memory::new(MemoryLayout::new(Packing::C, major)) }))
}

/// The start of a kernel for the CPU, up to the statement that runs one group.
pub fn loops_over_groups() -> Vec<String> {
    let header =
        |at: usize| format!("for (uint32_t {0} = range[{at}]; {0} < range[{1}]; {0}++)", COUNTERS[0][at], at + 3);
    ["const uint32_t* range = (const uint32_t*)groups;".to_owned(), header(2), header(1), header(0)].into()
}

/// Runs the lines of `thread` for one thread of a group after another.
pub fn loops_over_threads(size: [u32; 3], thread: &[String]) -> String {
    let header = |at: usize| format!("for (uint32_t {0} = 0; {0} < {1}; {0}++)", COUNTERS[1][at], size[at]);
    braced(&[2, 1, 0].map(header).join("\n"), thread, "")
}

impl<L: TargetLanguage> Printer<'_, L> {
    /// The type of the pointer to the global shader parameters.
    pub fn parameter_block(&self) -> Type {
        let field = |(&id, global): (&GlobalId, &Global)| match &global.storage {
            Storage::Uniform(uniform) if is_declared_uniform(id, global) => {
                Some(Field { major: uniform.major, ..Field::new(global.name.clone(), global.ty) })
            }
            _ => None,
        };
        let content = Type::structure("GlobalParams", self.module.globals.iter().filter_map(field).collect());
        Resource::Block { kind: BlockKind::Constant, content, layout: self.module.loose_uniforms.layout }.into()
    }

    /// The place of a global shader parameter, behind [`GLOBALS`].
    pub fn declared_uniform(&mut self, id: GlobalId) -> Result<Expr> {
        let block = Expr::atom(GLOBALS, self.parameter_block());
        let (content, _) = target_of(block.ty).ok_or_else(|| self.malformed(GLOBALS))?;
        let content = self.operation(&Op::Content, &[block], content)?;
        let earlier = self.module.globals.iter().take_while(|(other, _)| **other != id);
        self.part(&content, earlier.filter(|(id, it)| is_declared_uniform(**id, it)).count() as u32)
    }

    /// The initialiser of an input, from the positions of the group and of the thread in it.
    pub fn thread_input(&self, leaves: &[Varying], [group, local]: [[&str; 3]; 2], size: [u32; 3]) -> Result<String> {
        let axis = |at: usize| format!("{} * {} + {}", group[at], size[at], local[at]);
        Ok(match leaves.first().and_then(Varying::system_value) {
            Some(SystemValue::GroupId) => format!("{{{}}}", group.join(", ")),
            Some(SystemValue::GroupThreadId) => format!("{{{}}}", local.join(", ")),
            Some(SystemValue::GroupIndex) => {
                format!("({} * {} + {}) * {} + {}", local[2], size[1], local[1], size[0], local[0])
            }
            Some(SystemValue::DispatchThreadId) => format!("{{{}}}", [0, 1, 2].map(axis).join(", ")),
            _ => return Err(self.unknown_system_value(&leaves.first().cloned().unwrap_or_default())),
        })
    }

    /// The operations that lead into a buffer or through a pointer.
    pub fn reach_plain_memory(&mut self, op: &Op, args: &[Expr], ty: Type) -> Result<Expr> {
        let through = if *op == Op::AddressOf { ty } else { args[0].ty };
        let (held, memory) =
            target_of(through).ok_or_else(|| self.unsupported(format_args!("this use of a `{through}`")))?;
        let stored = self.stored_type(held, memory)?;
        if self.has_data(stored) {
            self.type_name(stored)?;
        }
        match (op, args) {
            (Op::Element, [buffer, index]) => {
                let elements = Expr { ty: Type::unsized_array(ty), form: Form::Plain, ..buffer.clone() };
                let elements = self.stored_place(elements, memory)?;
                self.operation(&Op::Index, &[elements, index.clone()], ty)
            }
            (Op::Offset, [pointer, count]) => Ok(Expr::infix(pointer, "+", count, Precedence::Additive, ty)),
            (Op::AddressOf, [place]) => match (&place.form, self.stored_place(Expr::nothing(held), memory)?.form) {
                (Form::Stored(own, _), Form::Stored(wanted, _)) if *own == wanted => Ok(Expr::prefix("&", place, ty)),
                (Form::Stored(..) | Form::StoredRow(_), _) | (_, Form::Stored(..)) => {
                    Err(self.unsupported("the address of a matrix that is laid out otherwise than the pointer says"))
                }
                _ => Ok(Expr::prefix("&", place, ty)),
            },
            _ => self.stored_place(args[0].pointee(ty), memory),
        }
    }
}
