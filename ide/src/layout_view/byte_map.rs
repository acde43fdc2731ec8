//! Byte maps: one for each struct and packing rule that the parameters lead to, through buffers, handles and pointers.

use std::collections::VecDeque;
use std::sync::Arc;

use hir::def::{DefId, DefKind};
use hir::env::Field;
use hir::layout::{Kind, Packing, ProgramLayout, Shape, Special, TypeLayout, Variable, pointer_packing, type_layout};
use hir::ty::{Major, Ty, TyKind};
use hir::{File, Span};
use rustc_hash::FxHashSet;

use super::footprint::Pattern;
use super::{ByteMap, Context, Label, Region, counted};
use crate::present::layout::data_layout;
use crate::present::storage::storage_of;

/// A struct that points to ever new instances of itself ends here.
const MAX_STRUCTS: usize = 1000;

/// The name of the buffer that holds the loose uniforms.
pub(super) const GLOBALS: &str = "(global uniforms)";

pub(super) fn uniforms_of(entry_point: &str) -> String {
    format!("(uniforms of {entry_point})")
}

/// Where the ordinary data of these variables ends.
pub(super) fn end_of(variables: &[Variable]) -> u64 {
    let end = |it: &Variable| Some(u64::from(it.slot(Kind::Uniform)?.index).saturating_add(it.layout.size()));
    variables.iter().filter_map(end).max().unwrap_or(0)
}

/// A variable, with what its declaration says and its layout no longer does.
struct Member<'a> {
    variable: &'a Variable,
    ty: Ty,
    major: Option<Major>,
    at: Option<Span>,
    /// The bit-fields that share it, with their widths.
    bit_fields: Vec<(&'static str, u32)>,
}

/// A type that may hold structs which have no map yet.
struct Pending {
    layout: Arc<TypeLayout>,
    packing: Packing,
    /// The order that the member which holds it states for the matrices inside.
    major: Option<Major>,
    /// The variable that has the type, after which a nameless struct is called.
    holder: (&'static str, Option<Span>),
    /// For a struct that no parameter holds: the memory that its packing is that of.
    place: &'static str,
}

struct Maps<'a> {
    context: Context<'a>,
    maps: Vec<ByteMap>,
    pending: VecDeque<Pending>,
    /// The size tells a struct in an argument buffer from the same one elsewhere.
    seen: FxHashSet<(Ty, Packing, Option<Major>, u64)>,
}

pub(super) fn maps(context: Context<'_>, program: &ProgramLayout, file: File, notes: &mut Vec<String>) -> Vec<ByteMap> {
    let Context { db, env, .. } = context;
    let mut maps = Maps { context, maps: Vec::new(), pending: VecDeque::new(), seen: FxHashSet::default() };

    let globals = program.parameters.iter().filter(|it| it.varying.is_none()).filter_map(|variable| {
        let (def, at) = (variable.def?, context.place_of(variable.def));
        Some(Member {
            variable,
            ty: def.ty(db),
            major: env.matrix_order(db, def.identity(db)),
            at,
            bit_fields: Vec::new(),
        })
    });
    let globals: Vec<_> = globals.collect();
    let packing = program.uniform_buffer.map(|(_, packing)| packing);
    maps.add_scope(GLOBALS.to_owned(), &globals, packing, end_of(&program.parameters));

    for layout in &program.entry_points {
        let declared = layout.entry.parameters(db, env).into_iter().zip(&layout.parameters);
        let uniforms = declared.filter(|(parameter, _)| parameter.role.is_uniform()).map(|(parameter, variable)| {
            let at = Some(parameter.origin.span(db));
            Member { variable, ty: parameter.ty, major: parameter.major, at, bit_fields: Vec::new() }
        });
        let (title, packing) = (uniforms_of(layout.entry.name(db).as_str()), layout.uniform_buffer.map(|it| it.1));
        maps.add_scope(title, &uniforms.collect::<Vec<_>>(), packing, end_of(&layout.parameters));
    }

    let is_in_file = |def: DefId| def.inclusion(db).file(db).is_same_file(db, file);
    let has_entry_point = program.entry_points.iter().any(|it| is_in_file(it.entry.function.def));
    if !has_entry_point && !maps.maps.iter().any(|map| map.at.is_some_and(|at| at.file == file)) {
        let inclusions = context.module.inclusions(db).iter().filter(|it| it.file(db).is_same_file(db, file));
        inclusions.flat_map(|&it| hir::all_declarations(db, it)).for_each(|&def| maps.add_unused(def));
    }
    if !maps.pending.is_empty() {
        notes.push(format!("Only the first {MAX_STRUCTS} structs are shown."));
    }
    maps.maps
}

impl Maps<'_> {
    /// Uniforms outside any struct. They have a `packing` if some of them are ordinary data.
    fn add_scope(&mut self, title: String, members: &[Member<'_>], packing: Option<Packing>, size: u64) {
        if let Some(packing) = packing {
            let (regions, summary) = self.draw(members, packing, size);
            self.maps.push(ByteMap { title, summary, at: None, regions });
        }
        for member in members {
            self.follow(member, packing.unwrap_or(self.context.options.constant_buffer_packing()), "");
            self.add_pending();
        }
    }

    /// As hover does, for the memory in which the code keeps the struct, or else for both usual kinds of buffer.
    fn add_unused(&mut self, def: DefId) {
        let Context { db, module, options, .. } = self.context;
        if def.kind(db) != DefKind::Struct || def.name(db).is_missing() {
            return;
        }
        let ty = def.ty(db);
        for storage in storage_of(db, module, ty, options) {
            if let Some(layout) = data_layout(db, module, ty, storage.packing, options) {
                let (packing, place) = (storage.packing, storage.place);
                self.pending.push_back(Pending { layout, packing, major: None, holder: ("", None), place });
                self.add_pending();
            }
        }
    }

    /// Queues the member's own type, and what it refers to if it is a pointer or a handle.
    fn follow(&mut self, member: &Member<'_>, packing: Packing, place: &'static str) {
        let holder = (member.variable.name.as_str(), member.at);
        let (layout, major) = (member.variable.layout.clone(), member.major);
        self.pending.push_back(Pending { layout, packing, major, holder, place });
        self.follow_reference(member.ty, packing, holder);
    }

    fn follow_reference(&mut self, mut ty: Ty, packing: Packing, holder: (&'static str, Option<Span>)) {
        let Context { db, env, options, .. } = self.context;
        while let TyKind::Array { element, .. } = ty.kind() {
            ty = element;
        }
        let (target, packing) = match Special::of(db, ty) {
            Some(Special::Pointer(pointee)) => (pointee, pointer_packing(db, ty, options)),
            Some(Special::Handle(resource)) => (resource, packing),
            _ => return,
        };
        let layout = type_layout(db, env, target, packing, options);
        self.pending.push_back(Pending { layout, packing, major: None, holder, place: "" });
    }

    fn add_pending(&mut self) {
        while self.seen.len() < MAX_STRUCTS
            && let Some(next) = self.pending.pop_front()
        {
            let (layout, packing) = match &next.layout.shape {
                Shape::Array { element, .. } => (element.clone(), next.packing),
                Shape::Resource(Some((element, packing))) => (element.clone(), *packing),
                Shape::Block { content, packing, .. } => (content.layout.clone(), *packing),
                Shape::Struct(fields) => {
                    self.add_struct(&next, fields);
                    continue;
                }
                Shape::Value | Shape::Resource(None) => continue,
            };
            if !matches!(next.layout.shape, Shape::Array { .. }) {
                self.follow_reference(layout.ty, packing, next.holder);
            }
            self.pending.push_front(Pending { layout, packing, ..next });
        }
    }

    fn add_struct(&mut self, Pending { layout, packing, major, holder, place }: &Pending, fields: &[Variable]) {
        if !self.seen.insert((layout.ty, *packing, *major, layout.size())) {
            return;
        }
        let context = self.context;
        let members = members_of(context, layout.ty, fields, *major);
        let (regions, mut summary) = self.draw(&members, *packing, layout.size());
        if !regions.is_empty() {
            summary += &format!(", aligned to {}", layout.alignment);
            if !place.is_empty() {
                summary += &format!(", {place}");
            }
            let (title, at) = match layout.ty.decl(context.db) {
                Some(decl) if decl.def.name(context.db).is_missing() => (holder.0.to_owned(), holder.1),
                decl => (context.spell(layout.ty), context.place_of(decl.map(|decl| decl.def))),
            };
            self.maps.push(ByteMap { title, summary, at, regions });
        }
        members.iter().for_each(|member| self.follow(member, *packing, place));
    }

    /// The regions of `size` bytes that hold `members`, and a summary of them.
    fn draw(&self, members: &[Member<'_>], packing: Packing, size: u64) -> (Vec<Region>, String) {
        let placed = members.iter().filter_map(|it| Some((u64::from(it.variable.slot(Kind::Uniform)?.index), it)));
        let mut placed: Vec<_> = placed.collect();
        placed.sort_by_key(|&(offset, _)| offset);
        let gap = |offset: u64, end: u64| {
            let size = end.checked_sub(offset).filter(|&size| size != 0)?;
            Some(Region { offset, size: Some(size), label: None, strips: Pattern::default().strips(offset, size) })
        };

        let (mut regions, mut end, mut padding, mut is_open_ended) = (Vec::new(), 0, 0_u64, false);
        for (offset, member) in placed {
            regions.extend(gap(end, offset));
            let layout = &*member.variable.layout;
            let major = member.major.unwrap_or(self.context.options.major());
            let mut pattern = Pattern::of(self.context, layout, packing, major);
            let (size, strips) = match layout.shape {
                Shape::Array { count: None, stride, .. } => {
                    is_open_ended = true;
                    (None, pattern.strips(offset, stride))
                }
                _ => (Some(layout.size()), pattern.strips(offset, layout.size())),
            };
            if offset < end {
                pattern.remarks.push("overlaps the field before it".to_owned());
            }
            padding = padding.saturating_add(layout.size().saturating_sub(pattern.data_bytes()));
            end = end.max(offset.saturating_add(layout.size()));
            regions.push(Region { offset, size, label: Some(self.label(member, pattern.remarks)), strips });
        }
        regions.extend(gap(end, size).filter(|_| !is_open_ended));

        let gaps = regions.iter().filter(|region| region.label.is_none()).filter_map(|region| region.size);
        let padding = match gaps.fold(padding, u64::saturating_add) {
            0 => String::new(),
            bytes => format!(", {bytes} of them padding"),
        };
        let rest = if is_open_ended { " before the unsized array" } else { "" };
        let size = if is_open_ended { end } else { size };
        (regions, format!("{}{rest}{padding}; {}", counted(size, "byte"), rule_name(packing)))
    }

    fn label(&self, member: &Member<'_>, mut remarks: Vec<String>) -> Label {
        let Member { variable, ty, at, bit_fields, .. } = member;
        let (name, ty) = if bit_fields.is_empty() {
            let name = match variable.name.as_str() {
                "$base" => "(base)".to_owned(),
                "" => format!("({})", variable.position),
                name => name.to_owned(),
            };
            (name, *ty)
        } else {
            let (names, widths): (Vec<_>, Vec<_>) =
                bit_fields.iter().map(|(name, width)| (*name, width.to_string())).unzip();
            remarks.push(format!("bits: {}", widths.join(", ")));
            (names.join(", "), variable.layout.ty)
        };
        Label { name, ty: self.context.spell(ty), remark: remarks.join(", "), at: *at }
    }
}

fn members_of<'a>(context: Context<'_>, ty: Ty, fields: &'a [Variable], major: Option<Major>) -> Vec<Member<'a>> {
    let Context { db, env, .. } = context;
    let declared = env.fields(db, ty);
    let bit_field =
        |field: &Field| Some((field.name.as_str(), field.decl?.def.bit_width(db).filter(|&bits| bits != 0)?));
    let member = |(index, variable): (usize, &'a Variable)| {
        let next = fields.get(index + 1).map_or(declared.len(), |next| next.position as usize);
        let own = declared.get(variable.position as usize..next).unwrap_or_default();
        // The parts of an `Optional` and the like are not fields of the source.
        let field = own.first().filter(|field| field.name == variable.name || variable.def.is_some());
        Member {
            variable,
            ty: field.map_or(variable.layout.ty, |field| field.ty),
            major: field.and_then(|field| field.matrix_order(db, env)).or(major),
            at: context.place_of(variable.def),
            bit_fields: own.iter().filter_map(bit_field).collect(),
        }
    };
    fields.iter().enumerate().map(member).collect()
}

fn rule_name(packing: Packing) -> &'static str {
    match packing {
        Packing::Std140 | Packing::CompactStd140 => "std140",
        Packing::Std430 | Packing::CompactStd430 => "std430",
        Packing::RelaxedStd140 => "relaxed std140",
        Packing::RelaxedStd430 => "relaxed std430",
        Packing::Scalar | Packing::Padded => "scalar packing",
        Packing::C => "packed as in C",
        Packing::Registers | Packing::CompactRegisters => "cbuffer packing",
        Packing::Cuda => "packed as in CUDA",
        Packing::Metal => "packed as in Metal",
    }
}
