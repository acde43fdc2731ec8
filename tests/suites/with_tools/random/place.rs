//! Random places: a variable in scope, or a part of one that may be chosen at run time.

use super::expression::Expression;
use super::program::{Generator, State, Variable};
use super::value::{Type, UINT, Value};

#[derive(Clone)]
pub struct Place {
    pub text: String,
    pub slot: usize,
    /// The index of each part on the way.
    steps: Vec<Expression>,
}

impl Place {
    pub fn of(variable: &Variable) -> Self {
        Self { text: variable.name.clone(), slot: variable.slot, steps: Vec::new() }
    }

    pub fn part(mut self, whole: &Type, index: usize) -> Self {
        self.text += &whole.selector(index);
        self.steps.push(Expression::new(String::new(), move |_| Value::Number(index as f64)));
        self
    }

    /// The path from the variable, for [`Value::at`].
    pub fn locate(&self, state: &mut State) -> Vec<usize> {
        self.steps.iter().map(|step| (step.evaluate)(state).number() as usize).collect()
    }

    pub fn resolve<'s>(&self, state: &'s mut State) -> &'s mut Value {
        let path = self.locate(state);
        state[self.slot].at(&path)
    }

    pub fn load(self) -> Expression {
        Expression::new(self.text.clone(), move |state| self.resolve(state).clone())
    }
}

fn contains(whole: &Type, wanted: &Type) -> bool {
    whole == wanted || whole.parts().iter().any(|part| contains(part, wanted))
}

impl Generator {
    /// A place of this type in a variable that `is_allowed`, if there is one.
    pub fn place(&mut self, ty: &Type, is_allowed: impl Fn(&Variable) -> bool) -> Option<Place> {
        let holders: Vec<_> = self.scope.iter().filter(|it| is_allowed(it) && contains(&it.ty, ty)).cloned().collect();
        let variable = self.random.choice(holders)?;

        let (mut place, mut whole) = (Place::of(&variable), variable.ty);
        while whole != *ty {
            let parts = whole.parts();
            let index = self.pick(&(0..parts.len()).filter(|&index| contains(&parts[index], ty)).collect::<Vec<_>>());
            if matches!(whole, Type::Struct(..)) || self.random.u32(..4) != 0 {
                place = place.part(&whole, index);
            } else {
                let (index, length) = (self.expression(&UINT, 0), parts.len() as f64);
                place.text += &format!("[{} % {length}u]", index.text);
                let step = move |state: &mut State| Value::Number((index.evaluate)(state).number() % length);
                place.steps.push(Expression::new(String::new(), step));
            }
            whole = parts[index].clone();
        }
        Some(place)
    }

    /// A type that some variable in scope has, or a part of one.
    pub fn type_in_scope(&mut self) -> Type {
        let Some(mut ty) = self.random.choice(&self.scope).map(|variable| variable.ty.clone()) else { return UINT };
        while self.random.bool()
            && let Some(part) = self.random.choice(ty.parts())
        {
            ty = part;
        }
        ty
    }
}
