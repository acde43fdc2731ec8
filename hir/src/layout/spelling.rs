//! Type names on the command line: resolves `a::B<int, 3>` or `a.B<int, 3>`.

use crate::def::DefId;
use crate::ty::{Args, Ty};
use crate::{Db, Module, Name, lookup};

const MAX_NESTING: usize = 32;

/// A type of any module that `module` reaches, or an integer.
pub fn named_type(db: &dyn Db, module: Module, text: &str) -> Option<Ty> {
    if let Ok(value) = text.trim().parse() {
        return Some(Ty::int_value(value));
    }
    let (path, args) = named_instance(db, module, text)?;
    let mut names = path.split(['.', ':']).map(str::trim).filter(|name| !name.is_empty()).map(Name::new);
    let first = names.next()?;
    let outermost = module.reachable(db).iter().flat_map(|&module| lookup::global(db, module, first));
    let found = names.fold(outermost.map(|entry| entry.def).collect(), |scopes: Vec<DefId>, name| {
        scopes.iter().flat_map(|&scope| lookup::children_named(db, scope, name)).copied().collect()
    });
    let def = found.into_iter().find(|def| def.kind(db).is_type() && def.generics(db).params.len() == args.len())?;
    Some(def.ty(db).substitute(args))
}

/// A name, and the generic arguments after it.
pub(super) fn named_instance<'t>(db: &dyn Db, module: Module, text: &'t str) -> Option<(&'t str, Args)> {
    let Some((name, rest)) = text.trim().split_once('<') else { return Some((text, Args::empty())) };
    let list = rest.strip_suffix('>').filter(|list| list.matches('<').count() < MAX_NESTING)?;
    let mut depth = 0;
    let is_separator = |c| {
        depth += i32::from(c == '<') - i32::from(c == '>');
        c == ',' && depth == 0
    };
    let args: Option<Args> = list.split(is_separator).map(|arg| named_type(db, module, arg)).collect();
    Some((name.trim(), args?))
}
