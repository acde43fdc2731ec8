//! Pretty-printing: types and signatures as a programmer would write them.

mod families;

use std::fmt::{self, Display, Formatter};

use dialect::Dialect;

use crate::Db;
use crate::decl::{Direction, Parameter};
use crate::def::{DefKind, GenericParamKind};
use crate::env::Env;
use crate::library::KnownType;
use crate::lookup::prelude_name;
use crate::ty::{Args, DeclRef, MAX_COMPONENTS, Operation, Scalar, Ty, TyKind};

/// Types share their parts, so a small one can spell out to any length.
const MAX_DEPTH: u8 = 12;

impl Ty {
    pub fn display(self, db: &dyn Db) -> impl Display {
        self.display_in(db, Dialect::default())
    }

    /// With the names that `dialect` has for the built-in types.
    pub fn display_in(self, db: &dyn Db, dialect: Dialect) -> impl Display {
        fmt::from_fn(move |f| Printer { db, dialect, f, depth: 0 }.ty(self))
    }
}

impl DeclRef {
    /// The declaration on one line. Generic parameters that `args` does not reach keep their names.
    pub fn display(self, db: &dyn Db) -> impl Display {
        fmt::from_fn(move |f| Printer { db, dialect: self.def.home_dialect(db), f, depth: 0 }.declaration(self))
    }

    /// What [`Self::display`] shows of something callable before its parameters.
    pub fn display_head(self, db: &dyn Db) -> impl Display {
        fmt::from_fn(move |f| {
            Printer { db, dialect: self.def.home_dialect(db), f, depth: 0 }
                .head(self.completed(db), Env::of(db, self.def))
        })
    }

    /// With each generic parameter that `args` does not reach as its own argument.
    pub fn completed(self, db: &dyn Db) -> Self {
        let rest = self.def.generics(db).identity.get(self.args.len()..).unwrap_or_default();
        Self { args: self.args.extended(rest), ..self }
    }
}

impl Parameter {
    pub fn display(&self, db: &dyn Db, dialect: Dialect) -> impl Display {
        fmt::from_fn(move |f| {
            let direction = match self.direction {
                Direction::In => "",
                Direction::Out => "out ",
                Direction::InOut => "inout ",
                Direction::Ref => "__ref ",
                Direction::ConstRef => "__constref ",
            };
            let space = if self.name.is_missing() { "" } else { " " };
            write!(f, "{direction}{}{space}{}", self.ty.display_in(db, dialect), self.name)
        })
    }
}

struct Printer<'a, 'f> {
    db: &'a dyn Db,
    dialect: Dialect,
    f: &'a mut Formatter<'f>,
    depth: u8,
}

impl Printer<'_, '_> {
    fn text(&mut self, text: impl Display) -> fmt::Result {
        write!(self.f, "{text}")
    }

    fn list(&mut self, open: &str, items: &[Ty], separator: &str, close: &str) -> fmt::Result {
        self.text(open)?;
        for (index, &item) in items.iter().enumerate() {
            self.text(if index == 0 { "" } else { separator })?;
            self.ty(item)?;
        }
        self.text(close)
    }

    fn ty(&mut self, ty: Ty) -> fmt::Result {
        if self.depth > MAX_DEPTH {
            return self.text("...");
        }
        self.depth += 1;
        self.kind(ty)?;
        self.depth -= 1;
        Ok(())
    }

    fn kind(&mut self, ty: Ty) -> fmt::Result {
        let db = self.db;
        let small = |count: Ty| count.as_int().filter(|count| (1..=MAX_COMPONENTS as i128).contains(count));
        match ty.kind() {
            _ if let Some(name) = self.own_spelling(ty) => self.text(name),
            TyKind::Error => self.text("{unknown}"),
            TyKind::Void => self.text("void"),
            TyKind::None => self.text("none"),
            TyKind::NullPointer => self.text("nullptr"),
            TyKind::Scalar(scalar) => self.text(self.scalar_name(scalar)),
            TyKind::Vector { element, count } => match (element.as_scalar(), small(count)) {
                (Some(scalar), Some(count)) => write!(self.f, "{}{count}", self.scalar_name(scalar)),
                _ => self.list("vector<", &[element, count], ", ", ">"),
            },
            TyKind::Matrix { element, rows, columns, .. } if let Some(major) = ty.matrix_order() => {
                write!(self.f, "{} ", major.modifier().word())?;
                self.ty(Ty::matrix(element, rows, columns))
            }
            TyKind::Matrix { element, rows, columns, .. } => match (element.as_scalar(), small(rows), small(columns)) {
                (Some(scalar), Some(rows), Some(columns)) => {
                    write!(self.f, "{}{rows}x{columns}", self.scalar_name(scalar))
                }
                _ => self.list("matrix<", &[element, rows, columns], ", ", ">"),
            },
            TyKind::Array { .. } => self.array(ty),
            TyKind::Struct(decl) => self.structure(ty, decl),
            TyKind::Enum(decl) | TyKind::Interface(decl) | TyKind::Associated(decl) => self.path(decl),
            TyKind::FunctionItem(decl) | TyKind::Constant(decl) => self.path(decl),
            TyKind::Conjunction(parts) => self.list("", &parts, " & ", ""),
            TyKind::Param(param) => self.text(param.name(db)),
            TyKind::Differential(primal) => self.list("", &[primal], "", ".Differential"),
            TyKind::Function { params, result } | TyKind::Lambda { params, result, .. } => {
                self.list("functype(", &params, ", ", ") -> ")?;
                self.ty(result)
            }
            TyKind::Pack(items) => self.list("", &items, ", ", ""),
            TyKind::Expand(pattern) => self.list("expand ", &[pattern], "", ""),
            TyKind::Const(inner) => self.list("const ", &[inner], "", ""),
            TyKind::Template(def) => self.text(def.name(db)),
            TyKind::Each(pack) => self.list("each ", &[pack], "", ""),
            TyKind::Int(value) => self.text(value),
            TyKind::Operation(operation, operands) => self.operation(operation, operands),
        }
    }

    /// Where `half` stands in for `float`, the type with 16 bits goes by its other name.
    fn scalar_name(&self, scalar: Scalar) -> &'static str {
        let is_taken = (self.dialect.rules().types.element_of)(scalar.name()).is_some_and(|it| it != scalar);
        if is_taken && scalar == Scalar::Half { "float16_t" } else { scalar.name() }
    }

    /// The name of a built-in type or an interface block, in a dialect that has names of its own.
    fn own_spelling(&self, ty: Ty) -> Option<String> {
        let (db, spell) = (self.db, self.dialect.rules().types.spelling?);
        let (element, length) = (ty.element().as_scalar(), |count: Ty| {
            u8::try_from(count.as_int()?).ok().filter(|&count| usize::from(count) <= MAX_COMPONENTS)
        });
        match ty.kind() {
            _ if ty.is_generic() => families::name(db, ty, spell),
            TyKind::Scalar(scalar) => Some(spell(scalar, &[])),
            TyKind::Vector { count, .. } => Some(spell(element?, &[length(count)?])),
            TyKind::Matrix { rows, columns, .. } => Some(spell(element?, &[length(rows)?, length(columns)?])),
            TyKind::Struct(_) => {
                let members = ty.group_contents(db).or_else(|| ty.pointee(db)).unwrap_or(ty).decl(db)?.def;
                let name =
                    if members.is_library(db) { prelude_name(db, self.dialect, ty) } else { members.block_name(db) };
                Some(name?.to_string())
            }
            _ => None,
        }
    }

    /// The outermost length comes first, as in a declarator.
    fn array(&mut self, mut ty: Ty) -> fmt::Result {
        let mut counts = Vec::new();
        while let TyKind::Array { element, count } = ty.kind() {
            counts.push(count);
            ty = element;
        }
        self.ty(ty)?;
        counts.iter().try_for_each(|count| self.list("[", count.as_slice(), "", "]"))
    }

    fn operation(&mut self, operation: Operation, operands: Args) -> fmt::Result {
        match operation {
            Operation::Unary(op, _) => self.list(op.symbol(), &operands, "", ""),
            Operation::Binary(op, _) => self.list("(", &operands, &format!(" {} ", op.symbol()), ")"),
            Operation::Convert(scalar) => self.list(&format!("{}(", scalar.name()), &operands, "", ")"),
            Operation::Repeat => self.list("", &operands.prefix(1), "", ""),
            Operation::Pack(query) => self.list(&format!("{}(", query.keyword()), &operands, "", ")"),
            Operation::Shape(operation) => self.list(&format!("{}(", operation.keyword()), &operands, "; ", ")"),
            Operation::PackBranch => self.list("__packBranch(", &operands, ", ", ")"),
            Operation::Select => self.list("select(", &operands, ", ", ")"),
            Operation::CountOf => self.list("countof(", &operands, "", ")"),
            Operation::SizeOf => self.list("sizeof(", &operands, "", ")"),
            Operation::AlignOf => self.list("alignof(", &operands, "", ")"),
        }
    }

    fn structure(&mut self, ty: Ty, decl: DeclRef) -> fmt::Result {
        match ty.as_known(self.db) {
            Some((KnownType::Texture, args)) => match (texture_name(self.db, &args), args.first()) {
                (Some(name), Some(&element)) => self.list(&format!("{name}<"), &[element], "", ">"),
                _ => self.path(decl),
            },
            Some((KnownType::Ptr, args)) if Ty::known(self.db, KnownType::Ptr, &args.prefix(1)) == ty => {
                self.list("", &args.prefix(1), "", "*")
            }
            _ => self.path(decl),
        }
    }

    /// The name with what encloses it, and its own generic arguments up to the last that is not the default.
    fn path(&mut self, decl: DeclRef) -> fmt::Result {
        let (db, def) = (self.db, decl.def);
        self.qualifier(decl)?;
        let name = def.name(db);
        self.text(if name.is_missing() { "{unnamed}" } else { name.as_str() })?;
        if let Some(named) = def.as_template_use(db).filter(|_| !def.is_template(db)) {
            return self.template_arguments(named);
        }
        let inherited = def.generics(db).parent_count;
        let mut own = decl.args.get(inherited..).unwrap_or_default();
        while let [kept @ .., last] = own
            && !kept.is_empty()
            && def.generic_default(db, kept.len()).is_some_and(|default| default.substitute(decl.args) == *last)
        {
            own = kept;
        }
        if own.is_empty() { Ok(()) } else { self.list("<", own, ", ", ">") }
    }

    fn template_arguments(&mut self, named: DeclRef) -> fmt::Result {
        let db = self.db;
        for (index, (param, &arg)) in named.def.generics(db).own().iter().zip(named.args.iter()).enumerate() {
            self.text(if index == 0 { "<" } else { ", " })?;
            match arg.as_int() {
                Some(value) if param.value_type(db) == Some(Ty::bool()) => self.text(value != 0)?,
                _ if arg.is_error() => self.text(param.name(db))?,
                _ => self.ty(arg)?,
            }
        }
        self.text(">")
    }

    fn qualifier(&mut self, decl: DeclRef) -> fmt::Result {
        let db = self.db;
        let Some(parent) = decl.def.parent(db) else { return Ok(()) };
        let args = decl.args.prefix(decl.def.generics(db).parent_count);
        let this = args.last().copied().filter(|this| !matches!(this.kind(), TyKind::Param(p) if p.owner == parent));
        match (parent.kind(db), this) {
            (DefKind::Interface, Some(this)) => self.ty(this)?,
            (DefKind::Struct | DefKind::Interface, _) if parent.name(db).is_missing() => return Ok(()),
            (DefKind::Struct | DefKind::Enum | DefKind::Interface | DefKind::Extension, _) => {
                self.ty(parent.ty(db).substitute(args))?;
            }
            (DefKind::Namespace, _) if parent.prelude(db) == Some(parent) => return Ok(()),
            (DefKind::Namespace, _) => self.path(DeclRef { def: parent, args })?,
            _ => return Ok(()),
        }
        self.text(".")
    }

    fn declaration(&mut self, decl: DeclRef) -> fmt::Result {
        let (db, def) = (self.db, decl.def);
        let (full, env) = (decl.completed(db), Env::of(db, def));
        let keyword = match def.kind(db) {
            DefKind::Function | DefKind::Constructor | DefKind::Subscript | DefKind::Attribute => {
                return self.callable(full, env);
            }
            DefKind::Variable | DefKind::Property => {
                self.list("", &[env.type_of(db, full)], "", " ")?;
                return self.path(full);
            }
            DefKind::Extension => return self.list("extension ", &[env.type_of(db, full)], "", ""),
            DefKind::Namespace => "namespace ",
            DefKind::Struct => "struct ",
            DefKind::Interface => "interface ",
            DefKind::Enum => "enum ",
            DefKind::TypeAlias => "typealias ",
            DefKind::AssociatedType => "associatedtype ",
            DefKind::GlobalTypeParam => "type_param ",
            _ => "",
        };
        self.text(keyword)?;
        self.qualifier(full)?;
        self.text(def.name(db))?;
        self.own_generics(full)?;
        if def.kind(db) == DefKind::TypeAlias {
            return self.list(" = ", &[env.type_of(db, full)], "", "");
        }
        let bases: Vec<_> = def.bases(db).iter().map(|base| base.substitute(full.args)).collect();
        if bases.is_empty() { Ok(()) } else { self.list(" : ", &bases, ", ", "") }
    }

    fn head(&mut self, decl: DeclRef, env: Env) -> fmt::Result {
        if matches!(decl.def.kind(self.db), DefKind::Function | DefKind::Subscript) {
            self.list("", &[env.signature(self.db, decl).result], "", " ")?;
        }
        self.qualifier(decl)?;
        self.text(decl.def.name(self.db))?;
        // In a dialect without generics, the library's only stand for a family of overloads.
        if self.dialect.rules().grammar.has_generics { self.own_generics(decl) } else { Ok(()) }
    }

    fn callable(&mut self, decl: DeclRef, env: Env) -> fmt::Result {
        let (db, signature) = (self.db, env.signature(self.db, decl));
        self.head(decl, env)?;
        self.text("(")?;
        for (index, param) in signature.params.iter().enumerate() {
            write!(self.f, "{}{}", if index == 0 { "" } else { ", " }, param.display(db, self.dialect))?;
        }
        self.text(")")?;
        signature.throws.map_or(Ok(()), |error| self.list(" throws ", &[error], "", ""))
    }

    /// Each of the declaration's own parameters: as declared where it is open, else its argument.
    fn own_generics(&mut self, decl: DeclRef) -> fmt::Result {
        let (db, def) = (self.db, decl.def);
        if let Some(named) = def.as_template_use(db) {
            return self.template_arguments(named);
        }
        let generics = def.generics(db);
        let own = def.item(db).generics.iter().zip(generics.own()).zip(decl.args.iter().skip(generics.parent_count));
        for (index, ((declared, &param), &arg)) in own.enumerate() {
            self.text(if index == 0 { "<" } else { ", " })?;
            if arg != param.into() {
                self.ty(arg)?;
                continue;
            }
            if def.is_template(db) {
                match param.value_type(db) {
                    Some(ty) => self.ty(ty)?,
                    None => self.text(declared.kind.keyword())?,
                }
                write!(self.f, "{}{}", if declared.name.is_missing() { "" } else { " " }, declared.name)?;
                continue;
            }
            let is_value = matches!(declared.kind, GenericParamKind::Value { .. });
            write!(self.f, "{}{}", if is_value { "let " } else { "" }, if param.is_pack { "each " } else { "" })?;
            self.text(declared.name)?;
            let mut bounds: Vec<_> = param.value_type(db).into_iter().collect();
            bounds.extend(def.predicates(db).iter().filter_map(|predicate| predicate.bound_on(arg)));
            if !bounds.is_empty() {
                self.list(" : ", &bounds, " & ", "")?;
            }
        }
        self.text(if generics.own().is_empty() { "" } else { ">" })
    }
}

/// The familiar alias of a `_Texture`, if its arguments are known.
fn texture_name(db: &dyn Db, args: &[Ty]) -> Option<String> {
    let &[_, shape, is_array, is_multisampled, _, access, is_shadow, is_combined, ..] = args else { return None };
    let shape = match shape.known_type(db)? {
        KnownType::Shape1D => "1D",
        KnownType::Shape2D => "2D",
        KnownType::Shape3D => "3D",
        KnownType::ShapeCube => "Cube",
        KnownType::ShapeBuffer => "Buffer",
        _ => return None,
    };
    let flag = |value: Ty, text: &'static str| Some(if value.as_int()? != 0 { text } else { "" });
    let access = ["", "RW", "W", "RasterizerOrdered", "Feedback"].get(usize::try_from(access.as_int()?).ok()?)?;
    let family = match (is_combined.as_int()? != 0, shape) {
        (true, _) => "Sampler",
        (false, "Buffer") => "",
        (false, _) => "Texture",
    };
    let (samples, array, shadow) = (flag(is_multisampled, "MS")?, flag(is_array, "Array")?, flag(is_shadow, "Shadow")?);
    Some(format!("{access}{family}{shape}{samples}{array}{shadow}"))
}
