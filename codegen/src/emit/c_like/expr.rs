//! Expressions as text with a type, which get parentheses only where precedence asks for them.

use std::fmt;

use super::stored::Memory;
use crate::ir::{BinaryOp, Constant, GlobalId, Type};

/// From the loosest binding to the tightest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Precedence {
    /// A list in braces, which can only initialise a variable.
    Initializer,
    Conditional,
    Or,
    And,
    BitOr,
    BitXor,
    BitAnd,
    Equality,
    Relational,
    Shift,
    Additive,
    Multiplicative,
    Prefix,
    /// `*pointer` in a language that has `->`.
    Dereference,
    Postfix,
}

impl Precedence {
    pub fn of(op: BinaryOp) -> Self {
        use BinaryOp::*;
        match op {
            Add | Subtract => Self::Additive,
            Multiply | Divide | Remainder => Self::Multiplicative,
            And => Self::BitAnd,
            Or => Self::BitOr,
            Xor => Self::BitXor,
            ShiftLeft | ShiftRight => Self::Shift,
            Equal | NotEqual => Self::Equality,
            Less | LessEqual | Greater | GreaterEqual => Self::Relational,
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Expr {
    pub text: String,
    /// For a place, what it holds.
    pub ty: Type,
    pub precedence: Precedence,
    pub form: Form,
}

/// What is known about an expression besides its text.
#[derive(Clone, Debug)]
pub(super) enum Form {
    Plain,
    Constant(Constant),
    /// A vector or matrix with this scalar in every component.
    Splat(Box<Expr>),
    /// A variable that the printer has declared for a result, and that nothing changes afterwards.
    Temporary,
    /// A vector that is made of these.
    Parts(Vec<Expr>),
    /// The transpose of this matrix.
    Transposed(Box<Expr>),
    /// An arithmetic operator, whose left operand is so many bytes of the text.
    Arithmetic(usize),
    /// A global resource or array of them, with the subscripts that the text ends in.
    Handle(GlobalId, String),
    /// A place in this global that the target can only name part by part.
    Scattered(GlobalId),
    /// A place whose text has this [stored type](super::stored).
    Stored(Type, Memory),
    /// A row of a column-major matrix in memory, which has no text: the columns, and the row's index.
    StoredRow(Box<[Expr; 2]>),
    /// A component of a vector, which some targets cannot pass by reference.
    Component,
    /// A texel, or a component of one, which has no text: the texture, the coordinate and perhaps the component.
    Texel(Vec<Expr>),
}

impl Expr {
    pub fn new(text: impl Into<String>, ty: Type, precedence: Precedence) -> Self {
        Self { text: text.into(), ty, precedence, form: Form::Plain }
    }

    /// A name, or anything else that never needs parentheses.
    pub fn atom(text: impl Into<String>, ty: Type) -> Self {
        Self::new(text, ty, Precedence::Postfix)
    }

    /// The result of what has been printed as statements, or of a type without data.
    pub fn nothing(ty: Type) -> Self {
        Self::atom("", ty)
    }

    pub fn call(function: impl fmt::Display, args: &[Expr], ty: Type) -> Self {
        Self::atom(format!("{function}({})", list(args)), ty)
    }

    #[must_use]
    pub fn with_form(self, form: Form) -> Self {
        Self { form, ..self }
    }

    /// The text as the operand of an operator that binds this tightly.
    pub fn at(&self, precedence: Precedence) -> String {
        if self.precedence < precedence { format!("({})", self.text) } else { self.text.clone() }
    }

    /// In parentheses, unless it binds this tightly.
    #[must_use]
    pub fn tightened(&self, precedence: Precedence) -> Self {
        if self.precedence < precedence { Self::atom(self.at(precedence), self.ty) } else { self.clone() }
    }

    pub fn prefix(operator: &str, operand: &Expr, ty: Type) -> Self {
        // Two signs in a row would read as a decrement.
        let would_merge = operator == "-" && operand.text.starts_with('-');
        let operand = operand.at(if would_merge { Precedence::Postfix } else { Precedence::Prefix });
        Self::new(format!("{operator}{operand}"), ty, Precedence::Prefix)
    }

    /// The place that this pointer of C's leads to.
    pub fn pointee(&self, ty: Type) -> Self {
        Self::new(format!("*{}", self.at(Precedence::Postfix)), ty, Precedence::Dereference)
    }

    /// An operator that associates to the left.
    pub fn infix(left: &Expr, operator: &str, right: &Expr, precedence: Precedence, ty: Type) -> Self {
        let left = left.at(precedence);
        let right = if right.precedence <= precedence { format!("({right})") } else { right.text.clone() };
        let is_arithmetic =
            !matches!(precedence, Precedence::Or | Precedence::And | Precedence::Equality | Precedence::Relational);
        let form = if is_arithmetic { Form::Arithmetic(left.len()) } else { Form::Plain };
        Self { text: format!("{left} {operator} {right}"), ty, precedence, form }
    }

    pub fn conditional(condition: &Expr, then: &Expr, otherwise: &Expr) -> Self {
        let text = format!("{} ? {} : {otherwise}", condition.at(Precedence::Or), then.at(Precedence::Or));
        Self::new(text, then.ty, Precedence::Conditional)
    }

    pub fn member(&self, name: &str, ty: Type) -> Self {
        match self.text.strip_prefix('*').filter(|_| self.precedence == Precedence::Dereference) {
            Some(pointer) => Self::atom(format!("{pointer}->{name}"), ty),
            None => Self::atom(format!("{}.{name}", self.at(Precedence::Postfix)), ty),
        }
    }

    pub fn method(&self, name: &str, args: &[Expr], ty: Type) -> Self {
        Self::call(self.member(name, ty), args, ty)
    }

    pub fn subscript(&self, index: impl fmt::Display, ty: Type) -> Self {
        Self::atom(format!("{}[{index}]", self.at(Precedence::Postfix)), ty)
    }

    /// One to four components of a vector. A scalar is its own first.
    pub fn swizzle(&self, components: impl IntoIterator<Item = u32>) -> Self {
        let letters: String = components.into_iter().filter_map(|index| "xyzw".chars().nth(index as usize)).collect();
        let is_whole = letters.len() == self.ty.width() as usize && "xyzw".starts_with(&letters);
        match self.ty.scalar() {
            Some(scalar) if !is_whole => self.member(&letters, Type::vector(scalar, letters.len() as u32)),
            _ => self.clone(),
        }
    }

    pub fn as_int(&self) -> Option<i64> {
        if let Form::Constant(constant) = &self.form { constant.as_int() } else { None }
    }

    /// Whether printing it twice costs nothing and reads well.
    pub fn is_simple(&self) -> bool {
        let is_literal = matches!(self.form, Form::Constant(_)) && self.precedence != Precedence::Initializer;
        is_literal || matches!(self.form, Form::Handle(..)) || !self.text.contains(['(', ' ', '{'])
    }
}

impl fmt::Display for Expr {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

/// With commas, and without the values that have no text.
pub(super) fn list(items: &[Expr]) -> String {
    items.iter().map(|item| item.text.as_str()).filter(|text| !text.is_empty()).collect::<Vec<_>>().join(", ")
}
