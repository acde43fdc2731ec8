//! What follows a colon: semantics, `register`, `packoffset`, and the access qualifiers of a ray payload.

use diagnostics::codes;

use super::{Declared, Storage, is_numeric};
use crate::Name;
use crate::check::DeclValidator;
use crate::def::{Annotation, Modifiers};
use crate::layout::{BlockKind, Special};
use crate::ty::TyKind;

/// `b`, `c` and `i` are also Direct3D 9's registers for constants.
const CLASSES: &str = "bcistu";
const COMPONENTS_PER_REGISTER: i128 = 4;

impl DeclValidator<'_> {
    pub(super) fn restrict_annotations(&mut self, declared: Declared) {
        let annotations = &declared.decorations.annotations;
        for (index, annotation) in annotations.iter().enumerate() {
            let (code, problem) = match *annotation {
                Annotation::Semantic(_) if matches!(declared.storage, Storage::Local | Storage::Alias) => {
                    (codes::MISPLACED_SEMANTIC, Some(format!("{} cannot have a semantic", declared.storage.noun())))
                }
                Annotation::Register { profile, register, space } => {
                    let problem = malformed_register(register, space)
                        .or_else(|| self.unsuitable_register(declared, profile, register, space))
                        .or_else(|| conflicting_register(&annotations[..index], profile, register, space));
                    (codes::UNUSABLE_REGISTER, problem)
                }
                Annotation::PackOffset { register, component } => {
                    (codes::INVALID_PACK_OFFSET, pack_offset_problem(declared, register, component))
                }
                _ => continue,
            };
            if let Some(message) = problem {
                return self.refuse(code, declared.at, message);
            }
        }
        self.restrict_payload_access(declared);
    }

    /// A resource in the register of another kind of resource is reported for every dialect, elsewhere.
    fn unsuitable_register(
        &self,
        declared: Declared,
        profile: Option<Name>,
        register: Name,
        space: Option<Name>,
    ) -> Option<String> {
        let (name, ty) = (declared.name, declared.ty.innermost());
        let class = class_of(register).filter(|_| declared.storage == Storage::Global)?;
        let is_for_constants = matches!(class, 'c' | 'i');
        let expected = match Special::of(self.db, ty) {
            Some(Special::Block(..)) if profile.is_some() && declared.has(Modifiers::TRANSPARENT) => {
                return Some(format!("the register of the buffer `{name}` cannot depend on a profile"));
            }
            Some(Special::Block(BlockKind::TextureBuffer, _)) if class != 't' => "a `t` register",
            Some(Special::Block(..)) if is_for_constants => "a `b` register",
            Some(Special::Resource(_)) if is_for_constants => "a register for resources",
            None if is_numeric(ty) && !is_for_constants && class != 'b' => "a `c` register",
            None if is_numeric(ty) && space.is_some() => return Some(format!("the constant `{name}` has no space")),
            _ => return None,
        };
        Some(format!("`{name}` goes in {expected}, not in `{register}`"))
    }

    /// Data flows from the caller through `anyhit` to `closesthit` or `miss`, and back to the caller.
    fn restrict_payload_access(&mut self, declared: Declared) {
        let stages = |wanted: bool| -> Vec<&str> {
            let lists = declared.decorations.annotations.iter().filter_map(|annotation| match annotation {
                Annotation::PayloadAccess { write, stages } if *write == wanted => Some(stages),
                _ => None,
            });
            lists.flatten().map(|stage| stage.as_str()).collect()
        };
        let (readers, writers) = (stages(false), stages(true));
        let reaches = |writer: &str, reader: &str| matches!(writer, "caller" | "anyhit") || reader == "caller";

        let name = declared.name;
        let unfed = readers.iter().find(|reader| !writers.iter().any(|writer| reaches(writer, reader)));
        let unread = writers.iter().find(|writer| !readers.iter().any(|reader| reaches(writer, reader)));
        let message = match (unfed, unread) {
            (Some(reader), _) => format!("`{reader}` reads `{name}`, but no earlier stage writes it"),
            (_, Some(writer)) => format!("`{writer}` writes `{name}`, but no later stage reads it"),
            _ => return,
        };
        self.refuse(codes::UNMATCHED_PAYLOAD_ACCESS, declared.at, message);
    }
}

/// The letter of a register, in lower case. `register(space1)` has none.
fn class_of(register: Name) -> Option<char> {
    register
        .as_str()
        .chars()
        .next()
        .filter(|_| !register.as_str().starts_with("space"))
        .map(|it| it.to_ascii_lowercase())
}

fn malformed_register(register: Name, space: Option<Name>) -> Option<String> {
    let is_space = |name: Name| name.as_str().strip_prefix("space").is_some_and(|index| index.parse::<u32>().is_ok());
    let class = class_of(register);
    if let Some(space) = class.map_or(Some(register), |_| space).filter(|&space| !is_space(space)) {
        return Some(format!("`{space}` is no register space; expected one such as `space1`"));
    }
    let index = register.as_str().get(1..).unwrap_or_default();
    let is_valid = CLASSES.contains(class?) && (index.is_empty() || index.parse::<u32>().is_ok());
    (!is_valid).then(|| format!("`{register}` is no register; expected `b`, `t`, `u`, `s` or `c`, and a number"))
}

fn conflicting_register(
    earlier: &[Annotation],
    profile: Option<Name>,
    register: Name,
    space: Option<Name>,
) -> Option<String> {
    earlier.iter().find_map(|annotation| {
        let Annotation::Register { profile: other_profile, register: other, space: other_space } = *annotation else {
            return None;
        };
        let is_rival = other_profile == profile && class_of(other) == class_of(register);
        let agrees = other.as_str().eq_ignore_ascii_case(register.as_str()) && other_space == space;
        (is_rival && !agrees).then(|| format!("the registers `{other}` and `{register}` contradict each other"))
    })
}

fn pack_offset_problem(declared: Declared, register: Name, component: Option<Name>) -> Option<String> {
    if declared.storage != Storage::BufferMember {
        return Some("`packoffset` belongs on a member of a `cbuffer` or `tbuffer`".to_owned());
    }
    if class_of(register) != Some('c') || malformed_register(register, None).is_some() {
        return Some(format!("`packoffset` takes a register such as `c1`, not `{register}`"));
    }

    let component = component?;
    let first = match component.as_str() {
        "x" | "r" => return None,
        "y" | "g" => 1,
        "z" | "b" => 2,
        "w" | "a" => 3,
        _ => return Some(format!("`{component}` is not one of the components `x`, `y`, `z` and `w`")),
    };
    let count = match declared.ty.kind() {
        TyKind::Vector { count, .. } => count.as_int()?,
        TyKind::Matrix { rows, columns, .. } => rows.as_int()?.saturating_mul(columns.as_int()?),
        _ => return None,
    };
    let words = count.saturating_mul(declared.ty.element().as_scalar()?.bits().into()) / 32;
    (words > COMPONENTS_PER_REGISTER - first)
        .then(|| format!("`{}` does not fit in the rest of the register from `{component}` on", declared.name))
}
