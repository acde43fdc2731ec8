//! Type folding: traversal, substitution and pack expansion.
//!
//! Rebuilding goes through constructors that simplify, so a type never holds a pack inside a pack, an expansion over
//! known packs, or an operation on known integers.

use smallvec::SmallVec;

use super::{Args, Contents, DeclRef, Ty, TyKind};

impl TyKind {
    pub fn for_each_child(self, mut visit: impl FnMut(Ty)) {
        use TyKind::*;
        match self {
            Error | Void | Scalar(_) | Param(_) | None | NullPointer | Template(_) | Int(_) => {}
            Vector { element, count } => [element, count].into_iter().for_each(visit),
            Matrix { element, rows, columns, order } => [element, rows, columns, order].into_iter().for_each(visit),
            Array { element, count } => std::iter::once(element).chain(count).for_each(visit),
            Struct(decl) | Enum(decl) | Interface(decl) | Associated(decl) | FunctionItem(decl) | Constant(decl) => {
                decl.args.iter().copied().for_each(visit);
            }
            Conjunction(items) | Pack(items) | Operation(_, items) => items.iter().copied().for_each(visit),
            Const(inner) | Differential(inner) | Expand(inner) | Each(inner) => visit(inner),
            Function { params, result } => params.iter().copied().chain([result]).for_each(visit),
            Lambda { owner, params, result, .. } => {
                owner.args.iter().chain(params.iter()).copied().chain([result]).for_each(visit);
            }
        }
    }
}

impl Ty {
    /// Rebuilds the type from `change` of each direct child.
    pub fn map(self, change: &mut dyn FnMut(Ty) -> Ty) -> Self {
        use TyKind::*;
        Self::new(match self.kind() {
            Error | Void | Scalar(_) | Param(_) | None | NullPointer | Template(_) | Int(_) => return self,
            Vector { element, count } => Vector { element: change(element), count: change(count) },
            Matrix { element, rows, columns, order } => {
                Matrix { element: change(element), rows: change(rows), columns: change(columns), order: change(order) }
            }
            Array { element, count } => Array { element: change(element), count: count.map(change) },
            Struct(decl) => Struct(decl.map(change)),
            Enum(decl) => Enum(decl.map(change)),
            Interface(decl) => Interface(decl.map(change)),
            Associated(decl) => Associated(decl.map(change)),
            FunctionItem(decl) => FunctionItem(decl.map(change)),
            Constant(decl) => Constant(decl.map(change)),
            Conjunction(parts) => Conjunction(parts.map(change)),
            Differential(inner) => Differential(change(inner)),
            Each(pack) => Each(change(pack)),
            Const(inner) => Const(change(inner)),
            Function { params, result } => Function { params: splice(&params.map(change)), result: change(result) },
            Lambda { owner, index, params, result } => {
                Lambda { owner: owner.map(change), index, params: params.map(change), result: change(result) }
            }
            Pack(items) => return Self::pack(&items.map(change)),
            Expand(pattern) => return Self::expand(change(pattern)),
            Operation(operation, operands) => return Self::operation(operation, &operands.map(change)),
        })
    }

    /// Whether `test` holds for this type or anything inside it.
    pub fn contains(self, test: &mut dyn FnMut(Ty) -> bool) -> bool {
        let mut found = test(self);
        self.kind().for_each_child(|child| found = found || child.contains(test));
        found
    }

    /// Puts `args` for the parameters. Those past the end of `args` stay.
    pub fn substitute(self, args: Args) -> Self {
        match self.kind() {
            TyKind::Param(param) => args.get(usize::from(param.index)).map_or(self, |arg| arg.without_const()),
            _ if self.is_generic() => self.map(&mut |child| child.substitute(args)),
            _ => self,
        }
    }

    pub fn pack(items: &[Ty]) -> Self {
        let items = splice(items);
        match *items {
            [only] if only.is_pack() => only,
            _ => Self::new(TyKind::Pack(items)),
        }
    }

    /// What a pack lists, which may include packs of unknown length.
    pub fn pack_items(self) -> Args {
        if let TyKind::Pack(items) = self.kind() { items } else { Args::new(&[self]) }
    }

    pub fn expand(pattern: Self) -> Self {
        if let TyKind::Each(pack) = pattern.kind() {
            return pack;
        }
        let packs = pattern.captured_packs();
        let length = |pack: &Ty| if let TyKind::Pack(items) = pack.kind() { Some(items.len()) } else { None };
        match packs.first().and_then(length) {
            Some(count) if packs.iter().all(|pack| length(pack) == Some(count)) => {
                let element = |index| {
                    let element = pattern.pack_element(index);
                    if element.captured_packs().is_empty() { element } else { Self::expand(element) }
                };
                Self::pack(&(0..count).map(element).collect::<Vec<_>>())
            }
            _ => Self::new(TyKind::Expand(pattern)),
        }
    }

    /// The packs that an `expand` of this pattern runs over.
    pub fn captured_packs(self) -> SmallVec<[Ty; 2]> {
        let mut packs = SmallVec::new();
        match self.kind() {
            TyKind::Each(pack) => packs.push(pack),
            kind if self.0.contents.contains(Contents::EACH) => {
                kind.for_each_child(|child| packs.extend(child.captured_packs()));
            }
            _ => {}
        }
        packs
    }

    /// The pack that an expansion runs over, which has the same length. Any other pack itself.
    pub fn underlying_pack(self) -> Self {
        let TyKind::Expand(pattern) = self.kind() else { return self };
        pattern.captured_packs().first().copied().unwrap_or(self)
    }

    /// This pattern at step `index` of its expansion.
    pub fn pack_element(self, index: usize) -> Self {
        match self.kind() {
            TyKind::Each(pack) => match pack.kind() {
                TyKind::Pack(items) => match items.get(index) {
                    Some(item) if item.is_pack() => item.each(),
                    item => item.copied().unwrap_or_else(Self::error),
                },
                _ => self,
            },
            _ if self.0.contents.contains(Contents::EACH) => self.map(&mut |child| child.pack_element(index)),
            _ => self,
        }
    }

    /// The type of the current element of this pack.
    pub fn each(self) -> Self {
        let TyKind::Expand(pattern) = self.kind() else { return Self::new(TyKind::Each(self)) };
        match pattern.kind() {
            TyKind::Operation(super::Operation::Repeat, operands) => operands.first().copied().unwrap_or(pattern),
            _ => pattern,
        }
    }
}

fn splice(items: &[Ty]) -> Args {
    items.iter().flat_map(|item| item.pack_items().as_slice()).copied().collect()
}

impl Args {
    pub fn map(self, change: &mut dyn FnMut(Ty) -> Ty) -> Self {
        if self.is_empty() { self } else { self.iter().map(|&item| change(item)).collect() }
    }
}

impl DeclRef {
    pub fn map(self, change: &mut dyn FnMut(Ty) -> Ty) -> Self {
        Self { def: self.def, args: self.args.map(change) }
    }
}
