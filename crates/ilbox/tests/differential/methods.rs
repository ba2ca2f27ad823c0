//! Random methods, and the ways to call them.

use crate::generator::{Body, Form, Generator, Variable, emit, lines};
use crate::places::new_array;
use crate::types::{NODE, PAIR, Ty};

#[derive(Clone, Debug)]
pub struct Signature {
    pub name: String,
    /// `Node` for a virtual method, `Pair` for a method of that struct, and `None` for a static one.
    pub receiver: Option<Ty>,
    pub parameters: Vec<(Ty, Form)>,
    pub result: Ty,
}

impl Signature {
    pub fn parameter_list(&self) -> String {
        self.parameters.iter().map(|(ty, form)| form.of(ty)).collect::<Vec<_>>().join(", ")
    }

    pub fn owner(&self) -> &'static str {
        self.receiver.map_or("class Program", |ty| ty.name)
    }

    fn operand(&self) -> String {
        let instance = if self.receiver.is_some() { "instance " } else { "" };
        format!("{instance}{} {}::{}({})", self.result.name, self.owner(), self.name, self.parameter_list())
    }
}

impl Generator {
    pub fn signature(&mut self, name: String) -> Signature {
        let forms = [Form::Value, Form::Value, Form::Value, Form::Pointer, Form::Array];
        let parameters = (0..self.below(5)).map(|_| (self.any_type(), self.pick(&forms))).collect();
        let receiver = self.pick(&[None, None, Some(NODE), Some(PAIR)]);
        Signature { name, receiver, parameters, result: self.any_type() }
    }

    /// The whole declaration of a method with a random body.
    pub fn method(&mut self, signature: &Signature) -> String {
        self.body = Body::default();
        let this = signature.receiver.map(|ty| {
            let form = if ty == NODE { Form::Value } else { Form::Pointer };
            (self.declare("arg", ty, form, true), self.declare("loc", ty, form, false))
        });
        for &(ty, form) in &signature.parameters {
            self.declare("arg", ty, form, false);
        }
        // A method without handlers is lowered more freely, so some have none but those they roll.
        let is_guarded = !self.one_in(3);
        for _ in 0..if self.is_terse { 1 } else { 2 + self.below(3) } {
            match (is_guarded, self.is_terse) {
                (true, false) => self.guarded(|this| this.block(2)),
                (true, true) if self.one_in(2) => self.guarded(|this| this.effect(signature.result, 1)),
                (true, true) => self.effect(signature.result, 2),
                (false, _) => self.block(1),
            }
        }
        if !self.is_terse {
            self.show_variables();
        }
        self.finish(signature.result);

        self.prepend_initializers(this);
        let flags = match signature.receiver {
            None => "static",
            Some(_) => "virtual instance",
        };
        let Signature { result, name, .. } = signature;
        self.declaration(&format!("{flags} {} {name}({})", result.name, signature.parameter_list()))
    }

    /// Wraps the code that has been written.
    pub fn declaration(&mut self, header: &str) -> String {
        let Body { code, variables, .. } = std::mem::take(&mut self.body);
        let locals = variables.iter().filter(|variable| variable.space == "loc");
        let locals: Vec<_> = locals.map(|local| local.form.of(local.ty)).collect();
        let locals =
            if locals.is_empty() { String::new() } else { format!(".locals init ({})", locals.join(", ")) };
        format!(".method public {header}\n{{\n{}{code}}}\n", lines(&format!(".maxstack 200; {locals}")))
    }

    /// Locals are declared as the code needs them, so their first values come last. One may be a copy of `this`.
    pub fn prepend_initializers(&mut self, this: Option<(Variable, Variable)>) {
        let code = std::mem::take(&mut self.body.code);
        for local in self.body.variables.clone() {
            match local.form {
                _ if local.space == "arg" || local.is_reserved => continue,
                Form::Value if self.one_in(6) => continue,
                Form::Value => self.constant(local.ty),
                Form::Array => emit!(self, "{}", new_array(local.ty)),
                Form::Pointer => {
                    let target = self.pick_where(&self.body.variables.clone(), |target| {
                        (target.ty, target.form) == (local.ty, Form::Value)
                            && target.is_exposed
                            && !target.is_reserved
                    });
                    let fallback = format!("ldsflda {}", local.ty.field_of("Early"));
                    emit!(self, "{}", target.map_or(fallback, |target| target.address()));
                }
            }
            emit!(self, "{}", local.store());
        }
        if let Some((argument, local)) = this {
            emit!(self, "{}; {}", argument.load(), local.store());
        }
        self.body.code.push_str(&code);
    }

    fn show_variables(&mut self) {
        for variable in self.body.variables.clone().into_iter().filter(|variable| !variable.is_reserved) {
            let (load, name, show) = (variable.load(), variable.ty.name, variable.ty.show());
            match variable.form {
                _ if !self.palette.contains(&variable.ty) => {}
                Form::Value => emit!(self, "{load}; {show}"),
                Form::Pointer => emit!(self, "{load}; ldobj {name}; {show}"),
                Form::Array => emit!(self, "{load}; ldc.i4 {}; ldelem {name}; {show}", self.below(3)),
            }
        }
    }

    fn finish(&mut self, result: Ty) {
        let can_be_tail = |method: &Signature| {
            let takes_pointer = method.parameters.iter().any(|&(_, form)| form == Form::Pointer);
            method.result == result && method.receiver.is_none() && !takes_pointer
        };
        match self.pick_where(&self.callable.clone(), can_be_tail) {
            // A method that is to be inlined mostly inlines another.
            Some(method) if self.is_terse && !self.one_in(8) => self.call(&method, 1),
            Some(method) => {
                self.arguments(&method, 1);
                emit!(self, "tail.; call {}", method.operand());
            }
            None => self.storable(result, 2),
        }
        emit!(self, "ret");
    }

    fn arguments(&mut self, method: &Signature, depth: u32) {
        for &(ty, form) in &method.parameters {
            match form {
                Form::Value => self.storable(ty, depth),
                Form::Pointer => self.address(ty, depth),
                Form::Array => self.array(ty, depth),
            }
        }
    }

    pub fn call(&mut self, method: &Signature, depth: u32) {
        let (operand, result, parameters) = (method.operand(), method.result.name, method.parameter_list());
        if self.one_in(4) {
            match method.receiver {
                None => emit!(self, "ldnull; ldftn {operand}"),
                Some(ty) if ty == NODE => {
                    self.receiver(depth);
                    emit!(self, "dup; ldvirtftn {operand}");
                }
                Some(ty) => {
                    self.expression(ty, depth);
                    emit!(self, "box {}; ldftn {operand}", ty.name);
                }
            }
            emit!(self, "newobj instance void Calls{}::.ctor(object, native int)", method.name);
            self.arguments(method, depth);
            return emit!(self, "callvirt instance {result} Calls{}::Invoke({parameters})", method.name);
        }
        match method.receiver {
            Some(ty) if ty == NODE => self.receiver(depth),
            Some(ty) => self.address(ty, depth),
            None => {}
        }
        self.arguments(method, depth);
        match method.receiver {
            Some(ty) if ty == NODE => emit!(self, "callvirt {operand}"),
            None if self.one_in(4) => emit!(self, "ldftn {operand}; calli {result}({parameters})"),
            _ => emit!(self, "call {operand}"),
        }
    }
}
