//! The types that the output declares for itself.

use super::family::pointee_name;
use super::{Caller, Cpp, Writer};
use crate::ir::*;

/// NVRTC has no standard headers.
pub(super) const CUDA_INTEGERS: &str = "\
using int8_t = signed char;
using int16_t = short;
using int64_t = long long;
using uint8_t = unsigned char;
using uint16_t = unsigned short;
using uint64_t = unsigned long long;";

// In these, `$D` stands for what precedes a function that a thread calls.
const BIT_CAST: &str = "\
template <class To, class From>
$Dinline To bit_cast(From from) {
    To to;
    memcpy(&to, &from, sizeof to);
    return to;
}";

const ARRAY: &str = "\
template <class T, int N>
struct Array {
    T elements[N];
    $DT& operator[](size_t i) { return elements[i]; }
};";

const BUFFER: &str = "\
template <class T>
struct Buffer {
    T* data;
    size_t count;
    $DT& operator[](size_t i) { return data[i]; }
};";

const COUNTED_BUFFER: &str = "\
template <class T>
struct CountedBuffer : Buffer<T> {
    Buffer<uint> counter;
};";

const CUDA_HALF: &str = r#"struct half {
    unsigned short bits;
    half() = default;
    __device__ explicit half(float x) { asm("cvt.rn.f16.f32 %0, %1;" : "=h"(bits) : "f"(x)); }
    __device__ operator float() const { float x; asm("cvt.f32.f16 %0, %1;" : "=f"(x) : "h"(bits)); return x; }
    __device__ half operator-() const { half x; x.bits = bits ^ 0x8000; return x; }
};"#;

impl<const IS_CUDA: bool> Writer<'_, IS_CUDA> {
    pub(super) fn declare_bit_cast(&mut self) {
        self.include("string.h");
        self.declare_template(BIT_CAST);
    }

    pub(super) fn declare_template(&mut self, text: &str) {
        self.declare_once(&text.replace("$D", Cpp::<IS_CUDA>::DEVICE));
    }

    pub(super) fn cpp_type(&mut self, ty: Type) -> Result<String> {
        match *ty.kind() {
            TypeKind::Scalar(Scalar::F16) => {
                self.declare_once(if IS_CUDA { CUDA_HALF } else { "using half = _Float16;" })
            }
            TypeKind::Void | TypeKind::Scalar(_) | TypeKind::Foreign(_) => {}
            TypeKind::Vector(scalar, count) => self.declare_vector(ty, scalar, count)?,
            TypeKind::Matrix { scalar, rows, columns } => {
                let rows = self.type_name(Type::array(Type::vector(scalar, columns), rows))?;
                self.declare_once(&format!("using {ty} = {rows};"));
            }
            TypeKind::Array(element, Some(length)) => {
                self.declare_template(ARRAY);
                return Ok(format!("Array<{}, {length}>", self.type_name(element)?));
            }
            TypeKind::Struct(_) => return self.struct_name(ty),
            TypeKind::Pointer(_) | TypeKind::Resource(Resource::Block { .. }) => {
                return Ok(self.pointee_name(ty)? + "*");
            }
            TypeKind::Resource(Resource::StructuredBuffer { access, .. }) => {
                self.declare_template(BUFFER);
                let is_counted = matches!(access, Access::Append | Access::Consume);
                if is_counted {
                    self.declare_template(COUNTED_BUFFER);
                }
                return Ok(format!("{}Buffer<{}>", if is_counted { "Counted" } else { "" }, self.pointee_name(ty)?));
            }
            TypeKind::Resource(Resource::ByteBuffer { .. }) => {
                self.declare_template(BUFFER);
                return Ok("Buffer<uint8_t>".into());
            }
            TypeKind::Resource(ref opaque) => return Ok(self.handle_type(opaque).into()),
            TypeKind::String => return Ok("const char*".into()),
            _ => return Err(self.unsupported(format_args!("a value of type `{ty}`"))),
        }
        Ok(ty.to_string())
    }

    fn pointee_name(&mut self, holder: Type) -> Result<String> {
        pointee_name(self, holder, "", Self::declare_once)
    }

    fn declare_vector(&mut self, ty: Type, scalar: Scalar, count: u32) -> Result<()> {
        let component = self.type_name(scalar.into())?;
        let bytes = if scalar == Scalar::Bool { 1 } else { scalar.bits() / 8 };
        let alignment = match (scalar, count) {
            // What Python passes to a kernel has to lie as it does there.
            _ if !IS_CUDA && self.language.caller != Caller::Python => String::new(),
            (Scalar::F16, _) => "alignas(4) ".into(),
            (_, 3) => String::new(),
            _ => format!("alignas({}) ", (bytes * count).min(16)),
        };
        let fields = ["x", "y", "z", "w"][..count as usize].join(", ");
        let subscript = format!("$D{component}& operator[](size_t i) {{ return (&x)[i]; }}");
        self.declare_template(&format!("struct {alignment}{ty} {{\n    {component} {fields};\n    {subscript}\n}};"));
        Ok(())
    }
}
