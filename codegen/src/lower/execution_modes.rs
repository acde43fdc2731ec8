//! The SPIR-V execution modes that an entry point's `vk::` attributes name.

use hir::Db;
use hir::def::KnownAttribute::{self, *};
use hir::def::Origin;
use hir::layout::{Decorated, EntryPoint, Stage};
use rspirv::dr::Operand;
use rspirv::spirv::ExecutionMode as Mode;

use super::key::encode_origin;
use super::requirements::number;
use crate::ir::{Error, Result};

/// The attributes of fragment shaders. Those of one group exclude each other.
const FRAGMENT_MODES: [&[(KnownAttribute, &[Mode])]; 4] = [
    &[
        (EarlyAndLateTests, &[Mode::EarlyAndLateFragmentTestsAMD]),
        (PostDepthCoverage, &[Mode::EarlyFragmentTests, Mode::PostDepthCoverage]),
    ],
    &[(DepthUnchanged, &[Mode::DepthUnchanged])],
    &[
        (StencilUnchangedFront, &[Mode::StencilRefUnchangedFrontAMD]),
        (StencilGreaterFront, &[Mode::StencilRefGreaterFrontAMD]),
        (StencilLessFront, &[Mode::StencilRefLessFrontAMD]),
    ],
    &[
        (StencilUnchangedBack, &[Mode::StencilRefUnchangedBackAMD]),
        (StencilGreaterBack, &[Mode::StencilRefGreaterBackAMD]),
        (StencilLessBack, &[Mode::StencilRefLessBackAMD]),
    ],
];

pub(super) fn execution_modes(db: &dyn Db, entry: EntryPoint) -> Result<Vec<Mode>> {
    let def = entry.function.def;
    let decorated = Decorated::of(db, def);
    let refuse = |message: String| Err(Error::unsupported(encode_origin(db, Origin::name_of(def)), message));
    let spell = |attribute: KnownAttribute| format!("`[{}]`", attribute.name().replace("vk_", "vk::"));

    let mut modes = Vec::new();
    for group in FRAGMENT_MODES {
        let stated: Vec<_> = group.iter().copied().filter(|&(attribute, _)| decorated.has(attribute)).collect();
        match stated[..] {
            [] => {}
            [(only, _)] if entry.stage != Stage::Fragment => {
                return refuse(format!("{} is for fragment shaders", spell(only)));
            }
            [(_, own)] => modes.extend(own),
            [(first, _), (second, _), ..] => {
                return refuse(format!("{} and {} exclude each other", spell(first), spell(second)));
            }
        }
    }
    if def.module(db).stage_word(db, dialect::Qualifier::In, &["post_depth_coverage"]).is_some() {
        modes.push(Mode::PostDepthCoverage);
    }
    for attribute in decorated.attributes().filter(|attribute| attribute.is(SpirvExecutionMode)) {
        match number(db, def, attribute).and_then(Mode::from_u32) {
            Some(mode) if Operand::from(mode).additional_operands().is_empty() => modes.push(mode),
            _ => return refuse(format!("{} needs a known mode that has no operands", spell(SpirvExecutionMode))),
        }
    }
    Ok(modes)
}
