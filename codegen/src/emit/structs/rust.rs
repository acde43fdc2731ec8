//! Host structs as a Rust module, which needs only `core`.

use super::{Declarations, HostType, Record};
use crate::ir::{Listing, Origin};

const RESERVED: &str = "
    abstract as async await become box break const continue crate do dyn else enum extern false final fn for gen if impl
    in let loop macro match mod move mut override priv pub ref return self Self static struct super trait true try type
    typeof unsafe unsized use virtual where while yield

    core f32 f64 i8 i16 i32 i64 u8 u16 u32 u64 usize Padded Strided
";

const DERIVES: &str = "#[derive(Clone, Copy, Debug, PartialEq)]";

const PADDED: &str = "\
pub struct Padded<T, const BYTES: usize> {
    pub value: T,
    pub padding: [u8; BYTES],
}";

const STRIDED: &str = "\
pub struct Strided<T, const LEADING: usize, const BYTES: usize> {
    pub leading: [Padded<T, BYTES>; LEADING],
    /// No padding follows the last element of the array.
    pub last: T,
}";

pub(super) fn is_reserved(name: &str) -> bool {
    RESERVED.split_whitespace().any(|word| word == name)
}

pub(super) fn print(all: &Declarations, out: &mut Listing) {
    for (_, helper) in
        [(all.has_padded, PADDED), (all.has_strided, STRIDED)].into_iter().filter(|&(is_used, _)| is_used)
    {
        ["", "#[repr(C)]", DERIVES].into_iter().chain(helper.lines()).for_each(|line| out.line(Origin::NONE, line));
    }
    for record in &all.records {
        out.blank_line();
        print_record(all, record, out);
    }
    for buffer in &all.buffers {
        out.blank_line();
        if !buffer.remark.is_empty() {
            out.line(buffer.origin, format_args!("/// `{}`", buffer.remark));
        }
        out.line(buffer.origin, format_args!("pub type {} = {};", buffer.name, spelling(all, &buffer.ty)));
        out.line(buffer.origin, size_check(&buffer.name, buffer.size));
    }
}

fn print_record(all: &Declarations, record: &Record, out: &mut Listing) {
    let Record { name, origin, .. } = record;
    let packing = if record.is_packed { format!(", packed({})", record.alignment) } else { String::new() };
    out.line(*origin, format_args!("#[repr(C{packing})]"));
    out.line(*origin, DERIVES);
    out.line(*origin, "#[allow(non_camel_case_types, non_snake_case)]");
    out.line(*origin, format_args!("pub struct {name} {{"));
    for member in &record.members {
        let remark = if member.remark.is_empty() { String::new() } else { format!(" // {}", member.remark) };
        out.line(member.origin, format_args!("    pub {}: {},{remark}", member.name, spelling(all, &member.ty)));
    }
    out.line(*origin, "}");
    out.line(*origin, size_check(name, record.size));
    for member in record.members.iter().filter(|member| !member.is_padding) {
        let (field, offset) = (&member.name, member.offset);
        out.line(
            member.origin,
            format_args!("const _: () = assert!(core::mem::offset_of!({name}, {field}) == {offset});"),
        );
    }
}

fn size_check(name: &str, size: u64) -> String {
    format!("const _: () = assert!(core::mem::size_of::<{name}>() == {size});")
}

fn spelling(all: &Declarations, ty: &HostType) -> String {
    match ty {
        HostType::Scalar(scalar) if scalar.is_float() => format!("f{}", scalar.bits()),
        HostType::Scalar(scalar) => format!("{}{}", if scalar.is_signed() { "i" } else { "u" }, scalar.bits()),
        HostType::Record(index) => all.records[*index].name.clone(),
        HostType::Array(element, count) => format!("[{}; {count}]", spelling(all, element)),
        HostType::Padded(element, padding) => format!("Padded<{}, {padding}>", spelling(all, element)),
        HostType::Strided { element, leading, padding } => {
            format!("Strided<{}, {leading}, {padding}>", spelling(all, element))
        }
    }
}
