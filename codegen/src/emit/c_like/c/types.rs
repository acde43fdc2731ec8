//! The types that the output declares for itself.

use super::super::cpp::family::pointee_name;
use super::super::printer::braced;
use super::Writer;
use crate::ir::*;

impl Writer<'_> {
    pub(super) fn c_type(&mut self, ty: Type) -> Result<String> {
        match *ty.kind() {
            TypeKind::Scalar(Scalar::F16) => self.declare_c_type("typedef _Float16 half;".into()),
            TypeKind::Void | TypeKind::Scalar(_) => {}
            TypeKind::Vector(scalar, count) => {
                let (component, fields) =
                    (self.type_name(scalar.into())?, ["x", "y", "z", "w"][..count as usize].join(", "));
                let members = [format!("struct {{ {component} {fields}; }};"), format!("{component} at[{count}];")];
                self.declare_c_type(braced("typedef union", &members, &format!(" {ty};")));
            }
            TypeKind::Matrix { scalar, rows, columns } => {
                let rows = self.type_name(Type::array(Type::vector(scalar, columns), rows))?;
                self.declare_c_type(format!("typedef {rows} {ty};"));
            }
            TypeKind::Array(element, Some(length)) => {
                let element = self.type_name(element)?;
                return self.wrapper("Array", ty, &[format!("{element} at[{length}];")]);
            }
            TypeKind::Struct(_) => return Ok(format!("struct {}", self.struct_name(ty)?)),
            TypeKind::Pointer(_) | TypeKind::Resource(Resource::Block { .. }) => {
                return Ok(self.pointee_name(ty)? + "*");
            }
            TypeKind::Resource(Resource::StructuredBuffer { access, .. }) => {
                let mut members = vec![format!("{}* data;", self.pointee_name(ty)?), "size_t count;".into()];
                if matches!(access, Access::Append | Access::Consume) {
                    members.extend(["uint* counter;".into(), "size_t counters;".into()]);
                }
                return self.wrapper("Buffer", ty, &members);
            }
            TypeKind::Resource(Resource::ByteBuffer { .. }) => {
                return self.wrapper("Bytes", ty, &["uint8_t* data;".into(), "size_t count;".into()]);
            }
            // No operation takes these, but they have their place among the parameters.
            TypeKind::Resource(Resource::Texture(Texture { combined: true, shape, .. }))
                if shape != TextureShape::Buffer =>
            {
                return self.wrapper("CombinedTexture", ty, &["void* texture;".into(), "void* sampler;".into()]);
            }
            TypeKind::Resource(_) => return Ok("void*".into()),
            TypeKind::String => return Ok("const char*".into()),
            _ => return Err(self.unsupported(format_args!("a value of type `{ty}`"))),
        }
        Ok(ty.to_string())
    }

    fn declare_c_type(&mut self, text: String) {
        if self.language.declared.insert(text.clone()) {
            self.declare_type(&text);
        }
    }

    /// A struct with these members that stands for `ty`.
    fn wrapper(&mut self, wish: &'static str, ty: Type, members: &[String]) -> Result<String> {
        self.once(wish, ty, |p, name| {
            p.declare_type(&braced("typedef struct", members, &format!(" {name};")));
            Ok(())
        })
    }

    fn pointee_name(&mut self, holder: Type) -> Result<String> {
        pointee_name(self, holder, "struct ", |p, text| p.declare_c_type(text.into()))
    }
}
