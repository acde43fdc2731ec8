//! The grammar of effect files: annotations, and the state objects whose blocks are for the application.
//!
//! Neither means anything to a shader, so both become [`Ignored`] nodes.

use super::cursor::{Binding, Parser};
use crate::SyntaxKind::*;

/// The types whose value is a compiled shader, which only an effect can make.
const SHADER_TYPES: [&str; 6] =
    ["VertexShader", "PixelShader", "GeometryShader", "HullShader", "DomainShader", "ComputeShader"];

impl Parser<'_> {
    /// The offset after annotations, as in `<string name = "a"; ui_min = 0;>`, if they start at `start`.
    pub(super) fn after_annotations(&self, start: usize) -> Option<usize> {
        if self.nth(start) != Lt {
            return None;
        }
        let mut n = start + 1;
        while self.nth(n) != Gt {
            let words = (n..n + 3).take_while(|&n| self.nth(n) == Ident).count();
            if self.nth(n) != Semicolon && (words == 0 || !matches!(self.nth(n + words), Eq | LBracket)) {
                return None;
            }
            while self.nth(n) != Semicolon {
                if matches!(self.nth(n), Gt | RBrace | Eof) {
                    return None;
                }
                n = self.after_group(n).unwrap_or(n + 1);
            }
            n += 1;
        }
        (self.nth(n + 1) != LParen).then_some(n + 1)
    }

    /// Whether a variable starts at the cursor whose value is a block of states, or a compiled shader.
    pub(super) fn at_state_object(&self) -> bool {
        let ty = self.word(0);
        let is_shader = SHADER_TYPES.iter().any(|known| known.eq_ignore_ascii_case(ty));
        let has_states = ["State", "View"].iter().any(|end| ty.ends_with(end))
            || ["sampler", "texture", "storage"].iter().any(|start| ty.starts_with(start));
        if !(is_shader || has_states) || self.binding(0).is_some() {
            return false;
        }
        let name = self.after_type(0).filter(|&name| self.nth(name) == Ident);
        let Some(end) = name.and_then(|name| self.after_declarator(name + 1)) else { return false };
        match (self.nth(end), self.nth(end + 1)) {
            (LBrace, _) => has_states,
            (Eq, LBrace) if has_states => self.nth(end + 2) == Ident && self.nth(end + 3) == Eq,
            (Eq, _) => is_shader,
            _ => false,
        }
    }

    /// The offset after the `[n]`s, semantics and annotations that start at `n`.
    fn after_declarator(&self, mut n: usize) -> Option<usize> {
        loop {
            n = match (self.nth(n), self.nth(n + 1), self.nth(n + 2)) {
                (LBracket, ..) => self.after_group(n)?,
                (Colon, Ident, LParen) => self.after_group(n + 2)?,
                (Colon, Ident, _) => n + 2,
                _ => return Some(self.after_annotations(n).unwrap_or(n)),
            };
        }
    }

    /// What follows the type of a state object. Its `;` is optional.
    pub(super) fn state_object(&mut self) {
        self.node(Declarator, |p| {
            p.declarator_name(Binding::Value);
            p.semantics();
        });
        self.node(Ignored, |p| {
            p.eat(Eq);
            // Such as `compile ps_2_0 shade()` or `asm { ... }`.
            while p.at(Ident) && !p.at_new_statement(0) || p.word(0) == "compile" {
                p.bump();
            }
            if matches!(p.current(), LBrace | LParen) {
                p.bump_tree();
            }
        });
        self.eat(Semicolon);
    }
}
