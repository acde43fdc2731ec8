//! The types and initial values that variables, parameters and results cannot have.

use diagnostics::codes;

use super::{Declared, Storage, is_numeric};
use crate::check::DeclValidator;
use crate::def::{DefKind, Modifiers};
use crate::layout::Special;
use crate::library::KnownType;
use crate::ty::{Ty, TyKind};

impl DeclValidator<'_> {
    pub(super) fn restrict_variable(&mut self, declared: Declared) {
        if declared.storage == Storage::Alias || declared.ty.has_error() {
            return;
        }
        self.restrict_strings(declared);
        self.restrict_arrays(declared);
        self.restrict_directions(declared);

        // A prototype may mention a type that is defined later.
        let is_prototype = self.kind == DefKind::Function && !self.item.has_body;
        if !is_prototype {
            self.require_complete(declared.ty, declared.at);
        }

        let is_in_type = matches!(declared.storage, Storage::Field | Storage::StaticMember)
            && self.def.parent(self.db).is_some_and(|it| it.kind(self.db) == DefKind::Struct);
        if is_in_type && declared.has_value && !self.has(Modifiers::STATIC | Modifiers::CONST) {
            let message = format!("`{}` cannot have an initial value, unless it is `static const`", declared.name);
            self.refuse(codes::INITIALIZED_MEMBER, declared.at, message);
        }
        if declared.storage == Storage::Field && self.def.bit_width(self.db) == Some(0) && !declared.name.is_missing() {
            self.refuse(codes::INVALID_DECLARATION, declared.at, "a bit-field with a name needs at least one bit");
        }
    }

    fn restrict_strings(&mut self, declared: Declared) {
        if !declared.ty.innermost().is_known(self.db, KnownType::String) {
            return;
        }
        let message = match declared.storage {
            _ if declared.ty.innermost() != declared.ty => "there are no arrays of strings".to_owned(),
            Storage::Global | Storage::BufferMember if !declared.has_value && self.targets_vulkan() => {
                format!("the string `{}` needs a value", declared.name)
            }
            Storage::Global if self.parent_kind().is_some() => "a string cannot be in a namespace".to_owned(),
            Storage::Global | Storage::BufferMember => return,
            Storage::Function | Storage::Method => "a function cannot return a string".to_owned(),
            other => format!("only a global variable can be a string, not {}", other.noun()),
        };
        self.refuse(codes::MISPLACED_STRING, declared.at, message);
    }

    fn restrict_arrays(&mut self, declared: Declared) {
        let TyKind::Array { element, count } = declared.ty.kind() else { return };
        let (name, is_open) = (declared.name, count.is_none() && !declared.has_value);
        // Other rules report a variable that needs memory of its own.
        let is_input = !declared.has(Modifiers::STATIC | Modifiers::GROUPSHARED);
        let problem = match declared.storage {
            _ if has_open_dimension(element) => Some("can leave out only its first length"),
            Storage::Field if is_open => Some("is a field, so it needs a length"),
            Storage::Global if is_open && is_input && is_numeric(element.innermost()) => {
                Some("holds no resources, so it needs a length")
            }
            _ => None,
        };
        if let Some(problem) = problem {
            self.refuse(codes::MISSING_ARRAY_LENGTH, declared.at, format!("`{name}` {problem}"));
        }

        if let Some(Special::Block(_, content)) = Special::of(self.db, element.innermost())
            && let Some(object) = self.object_in(content)
        {
            let message = format!("the buffers of an array cannot hold a `{}`", object.display(self.db));
            self.refuse(codes::INVALID_ELEMENT_TYPE, declared.at, message);
        }
    }

    fn restrict_directions(&mut self, declared: Declared) {
        if declared.storage != Storage::Parameter {
            return;
        }
        let is_inout = declared.decorations.modifiers.contains(Modifiers::IN | Modifiers::OUT);
        let needs = match Special::of(self.db, declared.ty) {
            Some(Special::Stream(_)) if !is_inout => "is a stream, so it must be `inout`",
            Some(Special::Patch { .. }) if declared.has(Modifiers::OUT) => "is a patch, so it cannot be an output",
            _ if declared.has(Modifiers::PAYLOAD) && declared.has(Modifiers::OUT) => {
                "is a payload, so it cannot be an output"
            }
            _ => return,
        };
        self.refuse(codes::INVALID_STAGE_PARAMETER, declared.at, format!("`{}` {needs}", declared.name));
    }
}

fn has_open_dimension(mut ty: Ty) -> bool {
    while let TyKind::Array { element, count } = ty.kind() {
        if count.is_none() {
            return true;
        }
        ty = element;
    }
    false
}
