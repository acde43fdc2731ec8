//! Target code with holes: the entries of the languages' tables, and the text of an `__intrinsic_asm`.

use super::expr::list;
use super::{Expr, Precedence, Printer, TargetLanguage};
use crate::ir::{Result, Type};

impl<L: TargetLanguage> Printer<'_, L> {
    /// A bare name is a function to call with all operands, and `.name` a method of the first. Otherwise:
    ///
    /// | Hole | Filled with |
    /// |---|---|
    /// | `$0` to `$9` | that operand, in parentheses if it needs them, and through a variable if it appears twice |
    /// | `$*1` | the operands from that one on |
    /// | `$T0`, `$S0`, `$N0` | an operand's type, its component type, its number of components |
    /// | `$TR` | the result's type |
    pub fn template(&mut self, template: &str, args: &[Expr], ty: Type) -> Result<Expr> {
        let is_name =
            |text: &str| !text.is_empty() && text.chars().all(|c| c.is_ascii_alphanumeric() || "_:".contains(c));
        match (template.strip_prefix('.'), args) {
            (Some(method), [receiver, rest @ ..]) if is_name(method) => return Ok(receiver.method(method, rest, ty)),
            _ if is_name(template) => return Ok(Expr::call(template, args, ty)),
            _ => {}
        }
        let mut args = args.to_vec();
        for (index, arg) in args.iter_mut().enumerate() {
            if template.matches(&format!("${index}")).count() > 1 {
                *arg = self.stable(arg)?;
            }
        }
        let mut pieces = template.split('$');
        let mut text = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let kind = piece.chars().next().filter(|c| "*TSN".contains(*c));
            let mut rest = piece[kind.map_or(0, char::len_utf8)..].chars();
            let (selector, rest) = (rest.next(), rest.as_str());
            let index = selector.and_then(|digit| digit.to_digit(10)).map(|index| index as usize);
            let filling = match (kind, index.and_then(|index| args.get(index))) {
                (Some('T'), _) if selector == Some('R') && rest.starts_with('(') && !L::HAS_FUNCTIONAL_CASTS => {
                    format!("({})", self.type_name(ty)?)
                }
                (Some('T'), _) if selector == Some('R') => self.type_name(ty)?,
                (Some('*'), _) if index.is_some() => list(index.and_then(|from| args.get(from..)).unwrap_or_default()),
                (Some('T'), Some(arg)) => self.type_name(arg.ty)?,
                (Some('S'), Some(arg)) => self.type_name(arg.ty.scalar().map_or(arg.ty, Type::from))?,
                (Some('N'), Some(arg)) => arg.ty.width().to_string(),
                (None, Some(arg)) => {
                    let is_argument = text.trim_end().ends_with(['(', ',', '[']) && rest.starts_with([')', ',', ']']);
                    arg.at(if is_argument { Precedence::Conditional } else { Precedence::Postfix })
                }
                _ => {
                    return Err(self.unsupported(format_args!(
                        "the hole `${}` in `{template}`",
                        piece.chars().take(2).collect::<String>()
                    )));
                }
            };
            text = text + &filling + rest;
        }
        let precedence = if has_outer_operator(&text) { Precedence::Conditional } else { Precedence::Postfix };
        Ok(Expr::new(text, ty, precedence))
    }
}

/// Whether anything outside brackets could bind more loosely than a call or a member.
fn has_outer_operator(text: &str) -> bool {
    let (mut depth, mut after_group) = (0, false);
    text.chars().any(|c| {
        let is_cast = after_group && (c.is_ascii_alphanumeric() || c == '(');
        let is_operator = depth == 0 && (is_cast || !(c.is_ascii_alphanumeric() || "_.([".contains(c)));
        depth += i32::from("([".contains(c)) - i32::from(")]".contains(c));
        after_group = depth == 0 && c == ')';
        is_operator
    })
}
