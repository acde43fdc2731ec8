//! Qualifiers other than `layout`: which exist in a version and a stage, how often, in which order, and on what.

use diagnostics::codes;
use dialect::Qualifier::{self, *};
use dialect::{QualifierClass, Stage};

use super::Validator;
use super::declared::{Declared, Role};
use crate::def::{Expr, Modifiers, Part};
use crate::infer::Symbol;

const FREE_ORDER: &str = "420 es310 GL_ARB_shading_language_420pack";

impl Validator<'_> {
    pub(super) fn qualifiers(&mut self, declared: &Declared) {
        for &qualifier in &declared.decorations.qualifiers {
            self.qualifier(declared, qualifier);
        }
        self.repetition(declared);
        self.order(declared);
        if declared.has(Invariant) && fits(Invariant, declared) {
            self.invariance(declared);
        }

        let is_for_rays = declared.has_layout("primitive_culling");
        let has_storage = matches!(declared.storage, Some(In | Out | Uniform | Buffer | Shared));
        if declared.role == Role::Default && !has_storage && !is_for_rays && declared.layouts().next().is_some() {
            let message = "these defaults need `in`, `out`, `uniform`, `buffer` or `shared` to say what they are for";
            self.report(codes::MISPLACED_QUALIFIER, declared.at, message);
        }
    }

    fn qualifier(&mut self, declared: &Declared, qualifier: Qualifier) {
        let (word, at) = (format!("`{}`", qualifier.word()), declared.at);
        if !fits(qualifier, declared) {
            let message = match (qualifier, declared.role) {
                (Buffer, Role::Global) => "only a block can be a `buffer`".to_owned(),
                (_, role)
                    if let Some(storage) = declared.storage.filter(|&it| it != qualifier && role == Role::Member) =>
                {
                    format!("{word} cannot qualify a member of a block that is `{}`", storage.word())
                }
                (NonUniform, Role::Global) => {
                    format!("{word} can qualify a global only if it is an input or has no storage")
                }
                (_, role) => format!("{word} cannot qualify {}", role.noun()),
            };
            return self.report(codes::MISPLACED_QUALIFIER, at, message);
        }
        if let Some(stage) = self.stage_outside(qualifier.stages()) {
            return self.report(codes::WRONG_STAGE, at, format!("{word} is not available in the {stage} stage"));
        }
        match qualifier {
            In | Out if declared.is_top_level() => self.require(at, "130 es300", &format!("{word} on a global")),
            _ if qualifier.requirements().contains(&"") => {}
            _ => self.require(at, &qualifier.requirements().join(" "), &word),
        }
    }

    fn repetition(&mut self, declared: &Declared) {
        let all = &declared.decorations.qualifiers;
        let pairs =
            all.iter().enumerate().flat_map(|(index, &second)| all[..index].iter().map(move |&it| (it, second)));
        let is_parameter = declared.role == Role::Parameter;
        let conflict = pairs.into_iter().find(|&(first, second)| match (first, second) {
            (Const, In) | (In, Const | Out) | (Out, In) if is_parameter => false,
            (Centroid | Sample | Patch, Centroid | Sample | Patch) => true,
            (Coherent | ScopedCoherent, Coherent | ScopedCoherent) => true,

            _ => {
                let class = first.class();
                let is_exclusive = matches!(
                    class,
                    QualifierClass::Storage | QualifierClass::Interpolation | QualifierClass::Precision
                );
                first == second || is_exclusive && class == second.class()
            }
        });
        let message = match conflict {
            Some((first, second)) if first == second => format!("`{}` is written twice", first.word()),
            Some((first, second)) => format!("`{}` and `{}` exclude each other", first.word(), second.word()),
            None => return,
        };
        self.report(codes::CONFLICTING_QUALIFIERS, declared.at, message);
    }

    fn order(&mut self, declared: &Declared) {
        let ranked: Vec<_> = declared.decorations.qualifiers.iter().filter_map(|&it| Some((rank(it)?, it))).collect();
        if let Some(&[(_, first), (_, second)]) = ranked.windows(2).find(|pair| pair[0].0 > pair[1].0)
            && let Some(lack) = self.lack(declared.at, FREE_ORDER)
        {
            let message =
                format!("`{}` has to come before `{}`; any order {}", second.word(), first.word(), lack.message);
            self.report(codes::QUALIFIER_ORDER, declared.at, message);
        }
    }

    fn invariance(&mut self, declared: &Declared) {
        let db = self.db;
        if declared.role == Role::Amendment && self.def.parent(db).is_some() {
            return self.report(codes::MISPLACED_QUALIFIER, declared.at, "`invariant` has to stand at file scope");
        }
        let (is_input, is_output) = match declared.role {
            Role::Amendment => {
                let symbol = declared.written_type.and_then(|it| self.inference(Part::Header).symbols.get(it));
                let Some(Symbol::Decl(decl)) = symbol else { return };
                let modifiers = decl.def.enclosing_block(db).unwrap_or(decl.def).modifiers(db);
                (modifiers.contains(Modifiers::IN), modifiers.contains(Modifiers::OUT))
            }
            _ => (declared.is_stored(In), declared.is_stored(Out)),
        };
        let takes_inputs = self.profile.has("110-410 es100-100") && !self.is_in(Stage::Vertex);
        if !(is_output || is_input && takes_inputs) {
            self.report(codes::MISPLACED_QUALIFIER, declared.at, "only an output can be `invariant`");
        } else if declared.role == Role::Amendment
            && let Some(&Expr::Name(name)) = declared.written_type.map(|it| &declared.store().exprs[it])
            && self.is_used_above(name)
        {
            let message = format!("`{name}` has to be made `invariant` before it is used");
            self.report(codes::MISPLACED_QUALIFIER, declared.at, message);
        }
    }
}

/// Whether a declaration of this kind can have `qualifier`.
fn fits(qualifier: Qualifier, declared: &Declared) -> bool {
    let class = qualifier.class();
    let is_sampling = matches!(qualifier, Centroid | Sample) || class == QualifierClass::Interpolation;
    let is_about_values = matches!(class, QualifierClass::Precision | QualifierClass::Memory)
        || matches!(qualifier, Precise | NonUniform);
    match declared.role {
        Role::Default => {
            class == QualifierClass::Storage
                || class == QualifierClass::Precision
                || matches!(qualifier, PerPrimitive | PerView | Task)
        }
        Role::DefaultPrecision | Role::TypeAlone => true,
        Role::Amendment => matches!(qualifier, Invariant | Precise) || declared.has_layout("buffer_reference"),
        Role::Global if qualifier == NonUniform => matches!(declared.storage, None | Some(In)),
        Role::Global => !matches!(qualifier, InOut | Buffer),
        Role::Block => {
            !matches!(qualifier, Centroid | Sample | Smooth | Flat | NoPerspective | Invariant | Const | InOut)
        }
        Role::Member if class == QualifierClass::Storage => declared.is_stored(qualifier),
        Role::Member if is_sampling || qualifier == Patch => !matches!(declared.storage, Some(Uniform | Buffer)),
        Role::Member => qualifier != NonUniform,
        Role::Field => class == QualifierClass::Precision || qualifier == Precise,
        Role::Parameter => is_about_values || matches!(qualifier, Const | In | Out | InOut | SpirvOperand),
        Role::Local if qualifier == NonUniform => declared.storage.is_none(),
        Role::Local => is_about_values || qualifier == Const,
        Role::Result => class != QualifierClass::Storage && qualifier != Invariant,
    }
}

/// Its place in the order that older versions prescribe.
fn rank(qualifier: Qualifier) -> Option<u8> {
    Some(match (qualifier, qualifier.class()) {
        (Precise, _) => 0,
        (Invariant, _) => 1,
        (_, QualifierClass::Interpolation) => 2,
        (_, QualifierClass::Auxiliary) => 3,
        (Const, _) => 4,
        (_, QualifierClass::Storage) => 5,
        (_, QualifierClass::Precision) => 6,
        _ => return None,
    })
}
