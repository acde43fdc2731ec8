//! Host structs as a C++11 header.

use super::{Declarations, HostType, Record};
use crate::emit::c_like::is_reserved_in_cpp;
use crate::ir::{Listing, Origin, Scalar};

const PADDED: &str = "
template <class T, size_t Bytes>
struct Padded {
    T value;
    uint8_t padding[Bytes];
};";

const STRIDED: &str = "
// An array whose last element has no padding after it.
template <class T, size_t Leading, size_t Bytes>
struct Strided {
    Padded<T, Bytes> leading[Leading];
    T last;

    T& operator[](size_t i) { return i < Leading ? leading[i].value : last; }
};";

pub(super) fn is_reserved(name: &str) -> bool {
    is_reserved_in_cpp(name) || name.ends_with("_t") || matches!(name, "Padded" | "Strided" | "std")
}

pub(super) fn print(all: &Declarations, out: &mut Listing) {
    let opening = format!("#pragma once\n\n#include <stddef.h>\n#include <stdint.h>\n\nnamespace {} {{", all.namespace);
    let helpers = [(all.has_padded, PADDED), (all.has_strided, STRIDED)]
        .into_iter()
        .filter_map(|(is_used, text)| is_used.then_some(text));
    std::iter::once(opening.as_str()).chain(helpers).flat_map(str::lines).for_each(|line| out.line(Origin::NONE, line));
    for record in &all.records {
        out.blank_line();
        print_record(all, record, out);
    }
    for buffer in &all.buffers {
        let (name, remark) = (&buffer.name, comment(&buffer.remark));
        out.blank_line();
        out.line(buffer.origin, format_args!("using {name} = {};{remark}", declarator(all, &buffer.ty, "")));
        out.line(
            buffer.origin,
            format_args!("static_assert(sizeof({name}) == {}, \"the size of {name}\");", buffer.size),
        );
    }
    out.blank_line();
    out.line(Origin::NONE, format_args!("}} // namespace {}", all.namespace));
}

fn print_record(all: &Declarations, record: &Record, out: &mut Listing) {
    let Record { name, origin, size, .. } = record;
    if record.is_packed {
        out.line(*origin, format_args!("#pragma pack(push, {})", record.alignment));
    }
    out.line(*origin, format_args!("struct {name} {{"));
    for member in &record.members {
        out.line(
            member.origin,
            format_args!(
                "    {};{}",
                declarator(all, &member.ty, &format!(" {}", member.name)),
                comment(&member.remark)
            ),
        );
    }
    out.line(*origin, "};");
    if record.is_packed {
        out.line(*origin, "#pragma pack(pop)");
    }
    out.line(*origin, format_args!("static_assert(sizeof({name}) == {size}, \"the size of {name}\");"));
    for member in record.members.iter().filter(|member| !member.is_padding) {
        let (field, offset) = (&member.name, member.offset);
        out.line(
            member.origin,
            format_args!("static_assert(offsetof({name}, {field}) == {offset}, \"the offset of {field}\");"),
        );
    }
}

/// `name` is empty, or starts with a space.
fn declarator(all: &Declarations, ty: &HostType, name: &str) -> String {
    let unnamed = |ty| declarator(all, ty, "");
    match ty {
        HostType::Scalar(Scalar::F32) => format!("float{name}"),
        HostType::Scalar(Scalar::F64) => format!("double{name}"),
        HostType::Scalar(scalar) => {
            format!("{}int{}_t{name}", if scalar.is_signed() { "" } else { "u" }, scalar.bits())
        }
        HostType::Record(index) => {
            // Only so can a member have the name of a struct.
            let record = &all.records[*index].name;
            let is_hidden = all.records.iter().flat_map(|it| &it.members).any(|member| member.name == *record);
            format!("{}{record}{name}", if is_hidden { "struct " } else { "" })
        }
        HostType::Array(element, count) => declarator(all, element, &format!("{name}[{count}]")),
        HostType::Padded(element, padding) => format!("Padded<{}, {padding}>{name}", unnamed(element)),
        HostType::Strided { element, leading, padding } => {
            format!("Strided<{}, {leading}, {padding}>{name}", unnamed(element))
        }
    }
}

fn comment(remark: &str) -> String {
    if remark.is_empty() { String::new() } else { format!(" // {remark}") }
}
