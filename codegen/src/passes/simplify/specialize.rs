//! Copies of a function for the resources and global places that it is called with.
//!
//! The copy works such an argument out for itself, from the globals, and is passed only the plain
//! values that this takes, such as array indices. Calls that differ only in those share a copy.
//! An empty struct is not passed at all.

use std::collections::VecDeque;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Simplifier;
use crate::ir::*;
use crate::passes::Options;

/// A call is inlined instead if its recipes would have more steps than this.
const MAX_STEPS: u32 = 256;

/// How a copy gets one of the original's arguments.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Recipe {
    /// From its next parameter.
    Passed(Type),
    Computed(Op, Vec<Recipe>, Type),
}

/// A function that is called but not yet simplified.
pub(super) struct Request {
    pub id: FunctionId,
    pub callee: FunctionId,
    /// None for the function as it is.
    recipes: Option<Vec<Recipe>>,
}

pub(super) struct Specializations<'o> {
    /// Receives the simplified functions.
    pub module: &'o mut Module,
    pub options: Options,
    kept: FxHashSet<FunctionId>,
    copies: FxHashMap<(FunctionId, Vec<Recipe>), FunctionId>,
    requests: VecDeque<Request>,
}

impl<'o> Specializations<'o> {
    pub fn new(module: &'o mut Module, options: Options) -> Self {
        let (kept, copies, requests) = Default::default();
        Specializations { module, options, kept, copies, requests }
    }

    /// Asks for the function with its own signature, and under its own id.
    pub fn keep(&mut self, id: FunctionId) -> FunctionId {
        if self.kept.insert(id) {
            self.requests.push_back(Request { id, callee: id, recipes: None });
        }
        id
    }

    fn copy(&mut self, callee: FunctionId, recipes: Vec<Recipe>) -> FunctionId {
        *self.copies.entry((callee, recipes)).or_insert_with_key(|(_, recipes)| {
            let id = self.module.new_function_id();
            self.requests.push_back(Request { id, callee, recipes: Some(recipes.clone()) });
            id
        })
    }

    pub fn next(&mut self) -> Option<Request> {
        self.requests.pop_front()
    }
}

impl Request {
    /// The start of the new function, and its values for the original's parameters.
    pub fn begin(&self, original: &Function) -> (Builder, Vec<Value>) {
        let Some(recipes) = &self.recipes else {
            let builder = Builder::like(original, original.parameters.clone(), original.result);
            let args = (0..original.parameters.len()).map(|index| builder.parameter(index)).collect();
            return (builder, args);
        };
        let mut parameters = Vec::new();
        for (recipe, parameter) in recipes.iter().zip(&original.parameters) {
            match recipe {
                Recipe::Passed(_) => parameters.push(parameter.clone()),
                Recipe::Computed(..) => recipe.declare_parameters(&parameter.name, &mut parameters),
            }
        }
        let mut builder = Builder::like(original, parameters, original.result);
        builder.function.linkage = Linkage::Internal;
        let mut next_parameter = 0;
        let args = recipes.iter().map(|recipe| recipe.follow(&mut builder, &mut next_parameter)).collect();
        (builder, args)
    }
}

impl Recipe {
    fn declare_parameters(&self, name: &str, parameters: &mut Vec<Parameter>) {
        match self {
            Recipe::Passed(ty) => parameters.push(Parameter::new(name, *ty, Mode::In)),
            Recipe::Computed(op, operands, ty) => {
                for (index, operand) in operands.iter().enumerate() {
                    let name = match (op, ty.fields().get(index)) {
                        (Op::Construct, Some(field)) => format!("{name}_{}", field.name),
                        _ if index > 0 => format!("{name}_index"),
                        _ => name.to_owned(),
                    };
                    operand.declare_parameters(&name, parameters);
                }
            }
        }
    }

    fn follow(&self, builder: &mut Builder, next_parameter: &mut usize) -> Value {
        match self {
            Recipe::Passed(_) => {
                *next_parameter += 1;
                builder.parameter(*next_parameter - 1)
            }
            Recipe::Computed(op, operands, ty) => {
                let operands: Operands =
                    operands.iter().map(|operand| operand.follow(builder, next_parameter)).collect();
                builder.emit(op.clone(), &operands, *ty)
            }
        }
    }
}

impl Simplifier<'_, '_, '_> {
    /// The function to call and what to pass to it, unless a resource's source is not known here.
    pub(super) fn specialize(&mut self, callee: FunctionId, args: &[Value]) -> Option<(FunctionId, Vec<Value>)> {
        let function = &self.builder.function;
        let needs_recipe = |arg: Value| {
            let ty = function[arg].ty;
            ty.holds_resource()
                || ty.held().is_empty()
                || (ty.is_place() && !matches!(function[function.root(arg)].op, Op::Local | Op::Parameter(_)))
        };
        if !args.iter().any(|&arg| needs_recipe(arg)) {
            return Some((self.specializations.as_mut()?.keep(callee), args.to_vec()));
        }
        let (mut passed, mut steps_left) = (Vec::new(), MAX_STEPS);
        let recipe_for = |&arg: &Value| {
            if needs_recipe(arg) {
                return self.recipe(arg, &mut passed, &mut steps_left);
            }
            passed.push(arg);
            Some(Recipe::Passed(function[arg].ty))
        };
        let recipes = args.iter().map(recipe_for).collect::<Option<_>>()?;
        Some((self.specializations.as_mut()?.copy(callee, recipes), passed))
    }

    fn recipe(&self, value: Value, passed: &mut Vec<Value>, steps_left: &mut u32) -> Option<Recipe> {
        *steps_left = steps_left.checked_sub(1)?;
        let function = &self.builder.function;
        let Instruction { op, args, ty, .. } = &function[value];
        if ty.held().is_empty() {
            let op = if ty.is_place() { Op::Local } else { Op::Constant(Constant::Zero) };
            return Some(Recipe::Computed(op, Vec::new(), *ty));
        }
        if !ty.is_place() && !ty.holds_resource() {
            passed.push(value);
            return Some(Recipe::Passed(*ty));
        }
        let can_repeat = match op {
            Op::Parameter(_) | Op::Select => false,
            Op::Load => self.unchanging_source(value).is_some(),
            op => op.is_pure(),
        };
        if !can_repeat {
            return None;
        }
        let operands = args.iter().map(|&arg| self.recipe(arg, passed, steps_left)).collect::<Option<_>>()?;
        Some(Recipe::Computed(op.clone(), operands, *ty))
    }
}
