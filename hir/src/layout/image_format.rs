//! Image formats: the texel formats of storage images, and how a declaration states one.

use super::explicit::Decorated;
use crate::def::{AttributeForm, DefId, DefKind, Expr, ExprId, KnownAttribute, Modifiers, Part};
use crate::ty::{Scalar, Ty, TyKind};
use crate::{Db, Symbol, Value};

/// A format, named as GLSL names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ImageFormat(&'static str);

/// In the order of the values that a texture type's `format` argument takes.
#[rustfmt::skip]
const NAMES: [&str; 43] = [
    "unknown", "rgba32f", "rgba16f", "rg32f", "rg16f", "r11f_g11f_b10f", "r32f", "r16f",
    "rgba16", "rgb10_a2", "rgba8", "rg16", "rg8", "r16", "r8",
    "rgba16_snorm", "rgba8_snorm", "rg16_snorm", "rg8_snorm", "r16_snorm", "r8_snorm",
    "rgba32i", "rgba16i", "rgba8i", "rg32i", "rg16i", "rg8i", "r32i", "r16i", "r8i",
    "rgba32ui", "rgba16ui", "rgb10_a2ui", "rgba8ui", "rg32ui", "rg16ui", "rg8ui", "r32ui", "r16ui", "r8ui",
    "r64ui", "r64i", "bgra8",
];

/// How many aliases are followed in search of `unorm`, which bounds a cycle of them.
const MAX_ALIASES: u32 = 16;

impl ImageFormat {
    /// Also takes DXC's spellings, which lack the underscores.
    pub fn from_name(name: &str) -> Option<Self> {
        let name = if name == "r11g11b10f" { "r11f_g11f_b10f" } else { name };
        let letters = |name: &str| name.replace('_', "").to_ascii_lowercase();
        NAMES.into_iter().find(|known| letters(known) == letters(name)).map(Self)
    }

    /// From a qualifier such as `size2x32`, which leaves the type to the image.
    fn of_size(qualifier: &str, texel: Ty) -> Option<Self> {
        let (channels, bits) = qualifier.strip_prefix("size")?.split_once('x')?;
        let scalar = texel.element().as_scalar()?;
        let suffix = if scalar.is_float() {
            "f"
        } else if scalar.is_signed_integer() {
            "i"
        } else {
            "ui"
        };
        Self::from_name(&format!("{}{bits}{suffix}", "rgba".get(..channels.parse().ok()?)?))
    }

    /// The format that is just a `float`, `float2` or `float4`.
    pub fn of_floats(texel: Ty) -> Option<Self> {
        let channels = if let TyKind::Vector { count, .. } = texel.kind() { count.as_int()? } else { 1 };
        let is_float = texel.element().as_scalar() == Some(Scalar::Float);
        Self::of_size(&format!("size{channels}x32"), texel).filter(|_| is_float)
    }

    /// From the `format` argument of a texture type, where 0 states none.
    pub(super) fn from_argument(value: i128) -> Option<Self> {
        NAMES.get(usize::try_from(value).ok().filter(|&index| index != 0)?).copied().map(Self)
    }

    pub fn name(self) -> &'static str {
        self.0
    }

    /// The format that the declaration of a texture of `texel`s states: by `[format]`, by a layout
    /// qualifier, or by `unorm` or `snorm` in its type `ty`. The error is a name that no format has.
    pub fn stated(declaration: Decorated, ty: Option<ExprId>, texel: Ty) -> Result<Option<Self>, String> {
        if let Some(Value::String(name)) = declaration.argument(KnownAttribute::Format, 0) {
            return Self::from_name(&name).map(Some).ok_or_else(|| name.to_string());
        }
        let mut qualifiers = declaration.attributes().filter(|it| it.form == AttributeForm::LayoutQualifier);
        let from_qualifier = qualifiers
            .find_map(|it| Self::from_name(it.name.as_str()).or_else(|| Self::of_size(it.name.as_str(), texel)));

        let modifiers = ty.map_or(Modifiers::empty(), |ty| type_modifiers(declaration.db, declaration.owner, ty, 0));
        let channels = if let TyKind::Vector { count, .. } = texel.kind() { count.as_int() } else { None };
        let [unsigned, signed] = match channels {
            None | Some(1) => ["r8", "r8_snorm"],
            Some(2) => ["rg8", "rg8_snorm"],
            _ => ["rgba8", "rgba8_snorm"],
        };
        let normalized = [(Modifiers::UNORM, unsigned), (Modifiers::SNORM, signed)];
        Ok(from_qualifier
            .or(normalized.into_iter().find_map(|(it, name)| modifiers.contains(it).then_some(Self(name)))))
    }
}

/// The modifiers anywhere in a type that the header of `def` writes. The type itself does not record `unorm`, so that
/// such a texture can be passed where any is expected.
fn type_modifiers(db: &dyn Db, def: DefId, ty: ExprId, aliases: u32) -> Modifiers {
    let inside = |part| type_modifiers(db, def, part, aliases);
    match &def.item(db).store.exprs[ty] {
        Expr::Qualified { modifiers, ty } => *modifiers | inside(*ty),
        Expr::Generic { base, args } => args.iter().chain([base]).map(|&part| inside(part)).collect(),
        Expr::Index { base, .. } | Expr::Paren(base) => inside(*base),
        _ => match crate::infer::infer(db, def, Part::Header).symbols.get(ty) {
            Some(Symbol::Decl(alias))
                if alias.def.kind(db) == DefKind::TypeAlias && aliases < MAX_ALIASES && !alias.def.is_library(db) =>
            {
                let target = alias.def.item(db).ty.map(|target| type_modifiers(db, alias.def, target, aliases + 1));
                alias.def.modifiers(db) | target.unwrap_or_default()
            }
            _ => Modifiers::empty(),
        },
    }
}
