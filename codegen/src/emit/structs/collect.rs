//! From a program's layout to the records and aliases that describe it.

use hir::layout::{self, Api, Component, Kind, Options, Packing, ProgramLayout, Shape, Special, TypeLayout, Variable};
use hir::ty::{Major, Ty, TyKind};
use hir::{Db, Env, Module};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Buffer, Declarations, HostType, Member, Record};
use crate::ir::{Error, Namer, Origin, Result, Scalar};
use crate::lower::{encode_origin, lower_scalar};

/// A struct that points to ever new instances of itself ends here.
const MAX_POINTEES: usize = 10_000;

/// How the surroundings of a type have it laid out.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Rules {
    packing: Packing,
    major: Major,
}

struct Collector<'a> {
    db: &'a dyn Db,
    env: Env,
    options: &'a Options,
    is_reserved: fn(&str) -> bool,
    found: Declarations,
    type_names: Namer,
    /// What each record was to be called.
    wishes: Vec<String>,
    known: FxHashMap<(Ty, Rules), HostType>,
    pointers: Vec<Ty>,
    origin: Origin,
}

pub(super) fn declarations(
    db: &dyn Db,
    module: Module,
    program: &ProgramLayout,
    options: &Options,
    is_reserved: fn(&str) -> bool,
) -> Result<Declarations> {
    let (found, type_names, wishes, known, pointers, origin) = Default::default();
    let env = Env::linked(module);
    let mut collector = Collector { db, env, options, is_reserved, found, type_names, wishes, known, pointers, origin };
    collector.found.namespace = legal(module.name(db).as_str(), is_reserved, &mut Namer::default());

    let stated = |global: &Variable| global.def.and_then(|def| env.matrix_order(db, def.identity(db)));
    collector.scope("GlobalParams", &program.parameters, program.uniform_buffer.map(|(_, packing)| packing), stated)?;
    for entry in &program.entry_points {
        let parameters = entry.entry.parameters(db, env);
        let stated = |parameter: &Variable| parameters.get(parameter.position as usize)?.major;
        let name = format!("{}Params", capitalized(entry.entry.name(db).as_str()));
        collector.scope(&name, &entry.parameters, entry.uniform_buffer.map(|(_, packing)| packing), stated)?;
    }
    collector.pointees()?;
    Ok(collector.found)
}

impl Collector<'_> {
    /// The buffers among some uniforms, and the one that holds their ordinary data if that has a `packing`.
    fn scope(
        &mut self,
        name: &str,
        uniforms: &[Variable],
        packing: Option<Packing>,
        stated: impl Fn(&Variable) -> Option<Major>,
    ) -> Result<()> {
        if let Some(packing) = packing {
            let ends =
                uniforms.iter().filter_map(|it| Some(u64::from(it.slot(Kind::Uniform)?.index) + it.layout.size()));
            self.origin = Origin::NONE;
            self.record(name, uniforms, ends.max().unwrap_or(0), packing, &stated)?;
        }
        uniforms
            .iter()
            .try_for_each(|uniform| self.buffers(&capitalized(uniform.name.as_str()), uniform, &uniform.layout))
    }

    /// An alias for each buffer in `layout`, which is that of `variable` or of its elements or content.
    fn buffers(&mut self, path: &str, variable: &Variable, layout: &TypeLayout) -> Result<()> {
        self.origin = self.origin_of(variable);
        match &layout.shape {
            Shape::Value | Shape::Resource(None) => Ok(()),
            Shape::Array { element, .. } => self.buffers(path, variable, element),
            Shape::Struct(fields) => {
                let is_data = self.options.api.has_plain_handles() || self.options.api == Api::Metal;
                let mut holders =
                    fields.iter().filter(|it| is_data || it.slots.iter().any(|slot| slot.kind != Kind::Uniform));
                holders.try_for_each(|it| {
                    self.buffers(&format!("{path}{}", capitalized(it.name.as_str())), it, &it.layout)
                })
            }
            Shape::Resource(Some((element, packing))) => {
                let (_, stride) =
                    packing.sequence(layout::Footprint { size: element.size(), alignment: element.alignment }, 1);
                self.alias(&format!("{path}Element"), element, *packing, stride)
            }
            Shape::Block { content, packing, .. } => {
                self.alias(&format!("{path}Data"), &content.layout, *packing, content.layout.size())?;
                self.buffers(path, variable, &content.layout)
            }
        }
    }

    fn alias(&mut self, name: &str, layout: &TypeLayout, packing: Packing, size: u64) -> Result<()> {
        if layout.size() != 0 {
            let (origin, rules) = (self.origin, Rules { packing, major: self.options.major() });
            let (ty, remark) = (self.host_type(layout, rules, name)?, self.remark(layout.ty, rules));
            let (ty, name) =
                (self.padded(ty, size - layout.size()), legal(name, self.is_reserved, &mut self.type_names));
            self.found.buffers.push(Buffer { name, origin, ty, size, remark });
        }
        Ok(())
    }

    /// The structs that the pointers met so far lead to.
    fn pointees(&mut self) -> Result<()> {
        let mut seen = FxHashSet::default();
        while let Some(pointer) = self.pointers.pop() {
            let pointee = pointer.pointee(self.db).filter(|_| seen.insert(pointer));
            let Some(pointee) = pointee else { continue };
            if seen.len() > MAX_POINTEES {
                return Err(Error::unsupported(self.origin, "the pointers in this buffer lead to ever new types"));
            }
            let packing = layout::pointer_packing(self.db, pointer, self.options);
            let layout = layout::type_layout(self.db, self.env, pointee, packing, self.options);
            if layout.size() != 0 {
                self.host_type(&layout, Rules { packing, major: self.options.major() }, "Pointee")?;
            }
        }
        Ok(())
    }

    /// It has exactly the size of `layout`, which is not zero. A struct without a name is called `fallback`.
    fn host_type(&mut self, layout: &TypeLayout, rules: Rules, fallback: &str) -> Result<HostType> {
        if let Some(known) = self.known.get(&(layout.ty, rules)) {
            return Ok(known.clone());
        }
        let db = self.db;
        let ty = match &layout.shape {
            Shape::Struct(fields) => {
                let declared = self.env.fields(db, layout.ty);
                let env = self.env;
                let stated =
                    |it: &Variable| declared.get(it.position as usize)?.matrix_order(db, env).or(Some(rules.major));
                let decl = layout.ty.decl(db).filter(|decl| !decl.def.name(db).is_missing());
                let name = decl.map_or_else(|| format!("{fallback}Fields"), |decl| decl.def.name(db).to_string());
                self.origin = decl.map_or(self.origin, |decl| encode_origin(db, hir::def::Origin::name_of(decl.def)));
                self.record(&name, fields, layout.size(), rules.packing, &stated)?
            }
            Shape::Array { element, count, stride } => {
                let host = self.host_type(element, rules, fallback)?;
                self.sequence(host, element.size(), count.unwrap_or(1), *stride, layout.size())
            }
            _ => self.value(layout, rules)?,
        };
        self.known.insert((layout.ty, rules), ty.clone());
        Ok(ty)
    }

    fn value(&mut self, layout: &TypeLayout, rules: Rules) -> Result<HostType> {
        let (ty, size) = (layout.ty, layout.size());
        if ty.pointee(self.db).is_some() {
            self.pointers.push(ty);
            return Ok(HostType::Scalar(Scalar::U64));
        }
        let Some(scalar) = ty.element().as_scalar().map(lower_scalar) else { return Ok(HostType::bytes(size)) };
        let (host, component) = match scalar {
            Scalar::Bool => (if rules.packing.has_byte_bools() { Scalar::U8 } else { Scalar::U32 }, Component::Bool),
            Scalar::F16 => (Scalar::U16, Component::Half),
            _ => (scalar, Component::Bytes(scalar.bits() / 8)),
        };
        let number = |count: Ty| count.as_int().unwrap_or(1) as u32;
        let vector = |this: &mut Self, length: u32, size: u64| {
            let components = HostType::Array(Box::new(HostType::Scalar(host)), length.into());
            this.padded(components, size.saturating_sub(u64::from(length * host.bits() / 8)))
        };
        let major = ty.matrix_order().unwrap_or(rules.major);
        Ok(match ty.kind() {
            TyKind::Vector { count, .. } => vector(self, number(count), size),
            TyKind::Matrix { rows, columns, .. }
                if rules.packing.packs_as_vector(number(rows), number(columns), major) =>
            {
                vector(self, number(rows) * number(columns), size)
            }
            TyKind::Matrix { rows, columns, .. } => {
                let is_row_major = major == Major::Row;
                let (count, length) = if is_row_major { (rows, columns) } else { (columns, rows) };
                if !is_row_major && self.lies_in_rows(ty) && rows != columns {
                    let message =
                        "the code and the layout disagree about this matrix of integers; declare it `row_major`";
                    return Err(Error::unsupported(self.origin, message));
                }
                let footprint = rules.packing.vector(component, number(length));
                let (_, stride) = rules.packing.sequence(footprint, 1);
                let contiguous = vector(self, number(length), footprint.size);
                self.sequence(contiguous, footprint.size, number(count).into(), stride, size)
            }
            _ => HostType::Scalar(host),
        })
    }

    /// Whether the code reads a matrix by rows, whatever order it is declared with.
    fn lies_in_rows(&self, matrix: Ty) -> bool {
        let has_floats = matrix.element().as_scalar().is_some_and(|scalar| scalar.is_float());
        !has_floats && matches!(self.options.api, Api::Vulkan | Api::Wgsl | Api::Metal)
    }

    /// `count` elements of `each` bytes, which take `size` in all.
    fn sequence(&mut self, element: HostType, each: u64, count: u64, stride: u64, size: u64) -> HostType {
        let padding = stride - each;
        if size == stride.saturating_mul(count) {
            return HostType::Array(Box::new(self.padded(element, padding)), count);
        }
        if count == 1 {
            return HostType::Array(Box::new(element), 1);
        }
        (self.found.has_padded, self.found.has_strided) = (true, true);
        HostType::Strided { element: Box::new(element), leading: count - 1, padding }
    }

    fn padded(&mut self, ty: HostType, padding: u64) -> HostType {
        self.found.has_padded |= padding != 0;
        if padding == 0 { ty } else { HostType::Padded(Box::new(ty), padding) }
    }

    /// A record of those `fields` that have ordinary data. An equal one that has been declared is used again.
    fn record(
        &mut self,
        wish: &str,
        fields: &[Variable],
        size: u64,
        packing: Packing,
        stated: &dyn Fn(&Variable) -> Option<Major>,
    ) -> Result<HostType> {
        let origin = self.origin;
        let placed = fields.iter().filter_map(|field| Some((u64::from(field.slot(Kind::Uniform)?.index), field)));
        let mut placed: Vec<_> = placed.filter(|(_, field)| field.layout.size() != 0).collect();
        placed.sort_by_key(|&(offset, _)| offset);
        let mut names = Namer::default();
        let field_names: Vec<_> =
            placed.iter().map(|(_, it)| legal(it.name.as_str(), self.is_reserved, &mut names)).collect();
        let mut padding = |offset: u64, end: u64| {
            let (name, ty) = (names.unique("_padding"), HostType::bytes(end.saturating_sub(offset)));
            Member { name, origin: Origin::NONE, offset, ty, remark: String::new(), is_padding: true }
        };
        let (mut members, mut end) = (Vec::new(), 0);
        for ((offset, field), name) in placed.into_iter().zip(field_names) {
            self.origin = self.origin_of(field).or(origin);
            if offset < end {
                return Err(Error::unsupported(self.origin, format!("`{}` overlaps the field before it", field.name)));
            }
            members.extend((offset > end).then(|| padding(end, offset)));
            let (origin, rules) =
                (self.origin, Rules { packing, major: stated(field).unwrap_or(self.options.major()) });
            let (ty, remark) = (self.host_type(&field.layout, rules, wish)?, self.remark(field.layout.ty, rules));
            members.push(Member { name, origin, offset, ty, remark, is_padding: false });
            end = offset.saturating_add(field.layout.size());
        }
        members.extend((size > end).then(|| padding(end, size)));

        let is_equal = |(record, known): (&Record, &String)| known == wish && record.members == members;
        if let Some(index) = self.found.records.iter().zip(&self.wishes).position(is_equal) {
            return Ok(HostType::Record(index));
        }
        let natural = members.iter().map(|member| self.alignment(&member.ty)).max().unwrap_or(1);
        let suits = |&limit: &u64| {
            size.is_multiple_of(limit)
                && members.iter().all(|it| it.offset.is_multiple_of(self.alignment(&it.ty).min(limit)))
        };
        let alignment = [8, 4, 2].into_iter().filter(|&limit| limit <= natural).find(suits).unwrap_or(1);
        let name =
            if self.wishes.iter().any(|known| known == wish) { format!("{wish}{packing:?}") } else { wish.to_owned() };
        let name = legal(&name, self.is_reserved, &mut self.type_names);
        self.found.records.push(Record { name, origin, members, size, alignment, is_packed: alignment < natural });
        self.wishes.push(wish.to_owned());
        Ok(HostType::Record(self.wishes.len() - 1))
    }

    /// What the host's compiler gives it.
    fn alignment(&self, ty: &HostType) -> u64 {
        match ty {
            HostType::Scalar(scalar) => (scalar.bits() / 8).into(),
            HostType::Record(index) => self.found.records[*index].alignment,
            HostType::Array(element, _) | HostType::Padded(element, _) | HostType::Strided { element, .. } => {
                self.alignment(element)
            }
        }
    }

    /// The type in the shader, and for a matrix which vectors are contiguous.
    fn remark(&self, ty: Ty, rules: Rules) -> String {
        let mut inner = ty;
        while let TyKind::Array { element, .. } = inner.kind() {
            inner = element;
        }
        let order = match inner.matrix_order().unwrap_or(rules.major) {
            _ if !matches!(inner.kind(), TyKind::Matrix { .. }) => "",
            Major::Column if !self.lies_in_rows(inner) => ", by columns",
            _ => ", by rows",
        };
        let is_plain_struct = matches!(ty.kind(), TyKind::Struct(_)) && Special::of(self.db, ty).is_none();
        if is_plain_struct { String::new() } else { format!("{}{order}", ty.display(self.db)) }
    }

    fn origin_of(&self, variable: &Variable) -> Origin {
        variable.def.map_or(Origin::NONE, |def| encode_origin(self.db, hir::def::Origin::name_of(def)))
    }
}

/// A name that is new among `taken`, and that the language allows.
fn legal(wish: &str, is_reserved: fn(&str) -> bool, taken: &mut Namer) -> String {
    let wish = Namer::default().unique(wish.trim_start_matches(['$', '_']));
    let wish = if wish.trim_matches('_').is_empty() { "unnamed".to_owned() } else { wish };
    taken.unique(&if is_reserved(&wish) { format!("{wish}_0") } else { wish })
}

/// `point_lights` as `PointLights`.
fn capitalized(name: &str) -> String {
    let word =
        |word: &str| word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)).collect::<String>();
    name.split('_').map(word).collect()
}
