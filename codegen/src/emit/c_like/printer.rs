//! The state of printing, and the file's outline: types, globals, helpers, functions.

use std::collections::BTreeMap;
use std::fmt::Display;

use rustc_hash::{FxHashMap, FxHashSet};

use super::names::Names;
use super::schedule::{Effects, ExpressionSchedule, effect_of_call};
use super::stored::Memory;
use super::{Expr, Form, Precedence, TargetLanguage};
use crate::ir::*;

const INDENT: &str = "    ";
const MAX_PARAMETER_WIDTH: usize = 90;

#[derive(Clone)]
pub(super) struct Line {
    pub depth: usize,
    pub text: String,
    pub origin: Origin,
    /// It is an expression and a semicolon, so it can be the step of a `for`.
    pub is_expression: bool,
}

pub(super) struct Printer<'m, L> {
    pub module: &'m Module,
    pub language: L,
    /// Of the instruction being printed.
    pub origin: Origin,
    pub names: Names,
    pub body: Body<'m>,
    /// The structs whose definitions have been printed.
    pub complete: FxHashSet<Type>,
    pub stored_types: FxHashMap<(Type, Memory), Type>,
    /// The sampler of each combined texture or the counter of each buffer, where that is a global of its own.
    pub companions: FxHashMap<GlobalId, String>,
    function_names: FxHashMap<FunctionId, String>,
    global_names: FxHashMap<GlobalId, String>,
    global_places: FxHashMap<GlobalId, Expr>,
    /// Each struct's name and those of its fields.
    structs: FxHashMap<Type, (String, Vec<String>)>,
    helper_names: FxHashMap<(&'static str, Type), String>,
    has_data: FxHashMap<Type, bool>,
    declared: FxHashSet<Type>,
    types: Vec<Line>,
    /// By the global's position in the module, so that they keep the source's order.
    globals: BTreeMap<usize, Vec<Line>>,
    helpers: Vec<Line>,
}

/// The function being printed.
#[derive(Default)]
pub(super) struct Body<'m> {
    pub function: Option<&'m Function>,
    pub schedule: ExpressionSchedule,
    /// The parameters, locals and values that have been declared.
    pub variables: FxHashMap<Value, Expr>,
    /// The enclosing regions that a `break` could leave, innermost last.
    pub regions: Vec<Value>,
    /// What a function returns that has no result in the IR: an entry point's outputs.
    pub implicit_result: Option<String>,
    /// The lines that open the body, which [`TargetLanguage::signature`] may ask for.
    pub prologue: Vec<String>,
    /// Whether anything needs the result of the instruction being printed.
    pub is_result_used: bool,
    pub lines: Vec<Line>,
}

impl<'m, L: TargetLanguage> Printer<'m, L> {
    pub fn print(module: &'m Module, language: L) -> Result<Listing> {
        let mut p = Self {
            module,
            language,
            origin: Origin::NONE,
            names: Names::default(),
            body: Body::default(),
            complete: FxHashSet::default(),
            stored_types: FxHashMap::default(),
            companions: FxHashMap::default(),
            function_names: FxHashMap::default(),
            global_names: FxHashMap::default(),
            global_places: FxHashMap::default(),
            structs: FxHashMap::default(),
            helper_names: FxHashMap::default(),
            has_data: FxHashMap::default(),
            declared: FxHashSet::default(),
            types: Vec::new(),
            globals: BTreeMap::new(),
            helpers: Vec::new(),
        };
        L::begin(&mut p)?;
        // What the application sees gets its name before what only the code does.
        for (&id, global) in &module.globals {
            let name = p.global_name(&global.name);
            p.global_names.insert(id, name);
        }
        let order = module.reachable_from(module.roots());
        for &id in &order {
            p.function_name(id)?;
        }
        let (mut functions, mut effects) = (Vec::new(), Effects::default());
        for id in order {
            let function = module.function(id)?;
            p.body = Body {
                function: Some(function),
                schedule: ExpressionSchedule::new(module, function, &effects),
                ..Body::default()
            };
            p.function(id, function)?;
            functions.push(std::mem::take(&mut p.body.lines));
            effects.insert(id, effect_of_call(module, function, &effects));
        }
        functions.extend(L::footer(&mut p)?.iter().map(|declaration| lines(Origin::NONE, declaration)));
        let enclosure = L::enclosure(&mut p)?;
        let preludes = module.preludes.iter().map(Name::to_string);
        let header =
            lines(Origin::NONE, &L::header(&mut p)?.into_iter().chain(preludes).collect::<Vec<_>>().join("\n"));
        let mut members: Vec<_> = [p.globals.into_values().flatten().collect()].into_iter().chain(functions).collect();
        if let Some([opening, closing]) = enclosure {
            let members_inside =
                members.join(&lines(Origin::NONE, "")[..]).into_iter().skip_while(|line| line.text.is_empty());
            let inside = members_inside.map(|line| Line { depth: line.depth + 1, ..line });
            members = vec![
                lines(Origin::NONE, &opening).into_iter().chain(inside).chain(lines(Origin::NONE, &closing)).collect(),
            ];
        }
        Ok(assemble([header, p.types, p.helpers].into_iter().chain(members)))
    }

    /// The error for what the target cannot express.
    pub fn unsupported(&self, what: impl Display) -> Error {
        Error::unsupported(self.origin, format!("{} cannot express {what}", L::NAME))
    }

    pub fn malformed(&self, what: impl Display) -> Error {
        Error::internal(
            self.origin,
            format_args!("{what} reached the {} printer in a form that it does not take", L::NAME),
        )
    }

    pub fn global_name(&mut self, wish: &str) -> String {
        self.names.global(wish, |name| L::is_keyword(name) || L::is_builtin(name))
    }

    pub fn local_name(&mut self, wish: &str) -> String {
        self.names.local(wish, |name| L::is_keyword(name) || L::is_builtin(name))
    }

    /// Gives a function exactly this name, as an entry point needs. It is for [`TargetLanguage::begin`].
    pub fn name_function(&mut self, id: FunctionId, name: &str) {
        let name = self.names.global(name, L::is_keyword);
        self.function_names.insert(id, name);
    }

    pub fn function_name(&mut self, id: FunctionId) -> Result<String> {
        if let Some(known) = self.function_names.get(&id) {
            return Ok(known.clone());
        }
        let name = self.global_name(&self.module.function(id)?.name);
        self.function_names.insert(id, name.clone());
        Ok(name)
    }

    pub fn name_of(&self, id: GlobalId) -> String {
        self.global_names.get(&id).cloned().unwrap_or_default()
    }

    pub fn type_name(&mut self, ty: Type) -> Result<String> {
        L::type_name(self, ty)
    }

    /// Whether values of this type hold anything. The others are left out wherever they appear.
    pub fn has_data(&mut self, ty: Type) -> bool {
        match *ty.kind() {
            TypeKind::Void | TypeKind::Array(_, Some(0)) => false,
            TypeKind::Array(element, _) | TypeKind::Place(element) => self.has_data(element),
            TypeKind::Struct(_) => self.has_data.get(&ty).copied().unwrap_or_else(|| {
                let has_data = ty.fields().iter().any(|field| self.has_data(field.ty));
                self.has_data.insert(ty, has_data);
                has_data
            }),
            _ => true,
        }
    }

    /// The name of a struct that need not be complete yet.
    pub fn incomplete_name(&mut self, ty: Type) -> String {
        self.field_names(ty);
        if let Some((name, _)) = self.structs.get(&ty).filter(|(name, _)| !name.is_empty()) {
            return name.clone();
        }
        let name = self.global_name(&ty.to_string());
        self.structs.entry(ty).or_default().0 = name.clone();
        name
    }

    /// Declares the struct, after the types of its fields, if this is its first use.
    pub fn struct_name(&mut self, ty: Type) -> Result<String> {
        let name = self.incomplete_name(ty);
        if !self.declared.insert(ty) {
            return Ok(name);
        }
        let fields = self.field_names(ty).to_vec();
        let mut members = Vec::new();
        for (index, (field, name)) in ty.fields().iter().zip(&fields).enumerate() {
            if self.has_data(field.ty) {
                members.push(L::field(self, ty, index, name)?);
            }
        }
        self.declare_type(&braced(
            &format!("{} {name}", L::struct_keyword(self, ty)),
            &members,
            if L::IS_WGSL { "" } else { ";" },
        ));
        self.complete.insert(ty);
        Ok(name)
    }

    pub fn field_names(&mut self, ty: Type) -> &[String] {
        let (_, names) = self.structs.entry(ty).or_insert_with(|| {
            let mut names = Names::default();
            (String::new(), ty.fields().iter().map(|field| names.global(&field.name, L::is_keyword)).collect())
        });
        names
    }

    /// Adds lines to the file's types.
    pub fn declare_type(&mut self, text: &str) {
        self.types.extend(lines(self.origin, &format!("{text}\n")));
    }

    /// Adds lines to the file's helper functions.
    pub fn declare_helper(&mut self, text: &str) {
        self.helpers.extend(lines(Origin::NONE, &format!("{text}\n")));
    }

    /// The lines that `print` emits outside any function.
    pub fn outside(&mut self, print: impl FnOnce(&mut Self) -> Result<()>) -> Result<Vec<String>> {
        let scope = self.names.begin_block();
        print(self)?;
        self.names.end_block(scope);
        Ok(self.body.lines.drain(..).map(|line| line.text).collect())
    }

    /// Adds lines to the file's globals, beside any others for `id`. With `None` they come last.
    pub fn declare_global(&mut self, id: Option<GlobalId>, text: &str) {
        let found = id.and_then(|id| self.module.globals.get_full(&id));
        let (position, origin) =
            found.map_or((usize::MAX, self.origin), |(position, _, global)| (position, global.origin));
        let text = if text.contains('\n') { format!("\n{text}\n") } else { text.into() };
        self.globals.entry(position).or_default().extend(lines(origin.or(self.origin), &text));
    }

    /// Declares a global variable after its `qualifiers`, with its value if that is known.
    pub fn declare_variable(&mut self, id: GlobalId, qualifiers: &str, ty: Type, name: &str) -> Result<()> {
        let declarator = L::declarator(self, ty, name)?;
        let initial = match &self.module.global(id)?.storage {
            Storage::Table(value) | Storage::Specialization { default: value, .. } => {
                format!(" = {}", self.constant(ty, value)?)
            }
            _ => String::new(),
        };
        self.declare_global(Some(id), format!("{qualifiers} {declarator}{initial};").trim_start());
        Ok(())
    }

    /// The place of a global, which is declared on first use.
    pub fn global(&mut self, id: GlobalId) -> Result<Expr> {
        if let Some(known) = self.global_places.get(&id) {
            return Ok(known.clone());
        }
        let global = self.module.global(id)?;
        if !self.has_data(global.ty) {
            return Ok(Expr::nothing(global.ty));
        }
        let name = self.name_of(id);
        let user = self.origin;
        self.origin = global.origin.or(user);
        let mut place = L::global(self, id, global, name)?;
        self.origin = user;
        if L::PASSES.split_resources && global.ty.without_arrays().as_resource().is_some() {
            place.form = Form::Handle(id, String::new());
        }
        self.global_places.insert(id, place.clone());
        Ok(place)
    }

    /// Says what a global is, in place of [`TargetLanguage::global`].
    pub fn define_global(&mut self, id: GlobalId, place: Expr) {
        self.global_places.insert(id, place);
    }

    /// The binding of a global resource.
    pub fn binding(&self, id: GlobalId) -> Result<&'m Binding> {
        match &self.module.global(id)?.storage {
            Storage::Uniform(uniform) => uniform.bindings.first(),
            _ => None,
        }
        .ok_or_else(|| self.unsupported("a resource that is not a shader parameter"))
    }

    /// The name of something that the output declares once for each type. The first time, `declare` is given that
    /// name to declare it.
    pub fn once(
        &mut self,
        wish: &'static str,
        ty: Type,
        declare: impl FnOnce(&mut Self, &str) -> Result<()>,
    ) -> Result<String> {
        if let Some(known) = self.helper_names.get(&(wish, ty)) {
            return Ok(known.clone());
        }
        let name = self.global_name(wish);
        self.helper_names.insert((wish, ty), name.clone());
        declare(self, &name)?;
        Ok(name)
    }

    /// The name of a helper function for `ty`. In its text, `$N` is that name and `$T` the type.
    pub fn helper(&mut self, wish: &'static str, ty: Type, text: &str) -> Result<String> {
        self.once(wish, ty, |p, name| {
            let text = text.replace("$N", name).replace("$T", &p.type_name(ty)?);
            p.declare_helper(&text);
            Ok(())
        })
    }

    /// Adds a line to the function, before the statement whose expression is being made.
    pub fn line(&mut self, text: impl Into<String>) {
        self.body.lines.push(Line { depth: 0, text: text.into(), origin: self.origin, is_expression: false });
    }

    /// Adds an expression as a statement.
    pub fn effect(&mut self, expression: impl Display) {
        self.body.lines.push(Line {
            depth: 0,
            text: format!("{expression};"),
            origin: self.origin,
            is_expression: true,
        });
    }

    /// Declares a variable for the rest of the block.
    pub fn variable(&mut self, wish: &str, ty: Type, initial: Option<&Expr>) -> Result<Expr> {
        self.declare_local(wish, ty, initial, true)
    }

    fn declare_local(&mut self, wish: &str, ty: Type, initial: Option<&Expr>, is_mutable: bool) -> Result<Expr> {
        if !self.has_data(ty) {
            return Ok(Expr::nothing(ty));
        }
        let name = self.local_name(wish);
        let declarator = L::local(self, ty, &name, is_mutable)?;
        self.line(initial.map_or(format!("{declarator};"), |initial| format!("{declarator} = {initial};")));
        Ok(Expr::atom(name, ty).with_form(if is_mutable { Form::Temporary } else { Form::Plain }))
    }

    /// Declares a variable that keeps this value.
    pub fn immutable(&mut self, wish: &str, value: &Expr) -> Result<Expr> {
        self.declare_local(wish, value.ty, Some(value), false)
    }

    /// The same value in a form that can be printed many times.
    pub fn stable(&mut self, value: &Expr) -> Result<Expr> {
        if value.is_simple() { Ok(value.clone()) } else { self.immutable("tmp", value) }
    }

    /// The same value in a form that can be an operand, which a list in braces cannot.
    pub fn operand(&mut self, value: Expr) -> Result<Expr> {
        if value.precedence == Precedence::Initializer { self.stable(&value) } else { Ok(value) }
    }
}

/// `head {`, the members each on a line, and `}` with `tail`.
pub(super) fn braced(head: &str, members: &[String], tail: &str) -> String {
    let members: String = members.iter().map(|member| format!("{INDENT}{member}\n")).collect();
    format!("{head} {{\n{members}}}{tail}")
}

/// Those of an entry point can be many and long, and then each has a line.
pub(super) fn parameter_list(parameters: &[String]) -> String {
    let joined = parameters.join(", ");
    if joined.len() <= MAX_PARAMETER_WIDTH {
        joined
    } else {
        format!("\n{INDENT}{}\n", parameters.join(&format!(",\n{INDENT}")))
    }
}

fn lines(origin: Origin, text: &str) -> Vec<Line> {
    text.split('\n').map(|text| Line { depth: 0, text: text.into(), origin, is_expression: false }).collect()
}

/// Joins the sections with one blank line between any two.
fn assemble(sections: impl Iterator<Item = Vec<Line>>) -> Listing {
    let mut listing = Listing::default();
    for section in sections {
        let mut needs_gap = true;
        for line in section {
            if line.text.is_empty() {
                needs_gap = true;
                continue;
            }
            if std::mem::take(&mut needs_gap) && !listing.text.is_empty() {
                listing.blank_line();
            }
            // Inline target code may span lines.
            for text in line.text.lines() {
                listing.line(line.origin, format_args!("{}{text}", INDENT.repeat(line.depth)));
            }
        }
    }
    listing
}
