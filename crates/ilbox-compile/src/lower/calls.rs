//! Calls, returns and function pointers.

use ilbox_il::{Action, CallingConvention, KnownMethod, KnownType, MethodFlags, Operand};
use ilbox_types::{ArrayAccess, MethodId, Storage, TypeId, TypeKind};

use super::stack::{Held, Value};
use super::{Lowering, is_bound, is_delegate_invoke};
use crate::error::{Checked, invalid};
use crate::frame::VariableId;
use crate::kind::{parameter_types, this_type};
use crate::{AtOffset, Callee, Doubt, Fit, IndirectCall, Kind, Op, Problem, Slot, Unary};

impl Lowering<'_> {
    pub(super) fn call(&mut self, is_virtual: bool) -> Checked {
        let method = self.method_operand()?;
        let def = self.types.method(method).def.clone();
        if is_virtual && !def.sig.has_this {
            return invalid(format!("`callvirt` needs an instance method, and `{}` is static", def.name));
        }
        match self.prefixes.constrained {
            Some(ty) if def.sig.has_this => self.call_constrained(ty, method),
            Some(ty) => {
                let method = self.types.resolve_override(ty, method)?;
                self.call_method(method, false)
            }
            None if is_virtual => {
                let depth = self.depth_of_top(def.sig.params.len() + 1);
                match depth.map(|depth| self.stack[depth].kind) {
                    Ok(Kind::Pointer(unboxed)) if self.is_framework => self.call_constrained(unboxed, method),
                    _ => self.call_method(method, true),
                }
            }
            None => {
                let method = self.types.own_body(method)?;
                self.call_method(method, false)
            }
        }
    }

    /// Calls a method on what a pointer leads to, boxing it only if its type has no body of its own for
    /// the method (ECMA-335 III.2.1).
    fn call_constrained(&mut self, ty: TypeId, method: MethodId) -> Checked {
        let count = self.types.signature(method)?.params.len() + 1;
        let depth = self.depth_of_top(count)?;
        self.materialize_from(depth);
        if self.stack[depth].kind == Kind::NativeInt && self.types.is_dotnet() {
            self.stack[depth].kind = Kind::Pointer(ty);
        }
        let this = self.stack[depth];
        if self.types.storage(ty) == Storage::Reference {
            let Some(class) = this.kind.pointee().filter(|&to| self.types.storage(to) == Storage::Reference)
            else {
                return self.mismatch(Kind::Pointer(ty), this);
            };
            self.emit(Op::Load64(AtOffset { value: this.home, base: this.home, offset: 0 }));
            self.stack[depth].kind = Kind::Reference(class);
            return self.call_method(method, true);
        }

        self.coerce_to_kind(this, Kind::Pointer(ty))?;
        let (def, owner) = (self.types.method(method).def.clone(), self.types.method(method).owner);
        // An enum's hash code is that of its underlying value, which .NET asks for without a box.
        let is_hash = self.types.is_known_method(method, KnownMethod::GetHashCode);
        let receiver = if is_hash { self.unboxed_identity(ty) } else { ty };
        let is_dispatched =
            def.flags.contains(MethodFlags::VIRTUAL) && self.types.is_assignable(receiver, owner);
        let target = if is_dispatched { self.types.resolve_override(receiver, method)? } else { method };
        if self.types.method(target).owner == receiver {
            return self.call_method(target, false);
        }
        if self.is_framework
            && self.types.is_known_method(method, KnownMethod::GetType)
            && self.boxed_type(ty)? == ty
        {
            let returns = self.types.signature(method)?.returns;
            self.stack.truncate(depth);
            return self.push(Kind::Reference(returns), Held::Type(ty)).map(drop);
        }
        self.box_in_place(depth, ty)?;
        self.call_method(method, true)
    }

    pub(super) fn call_method(&mut self, method: MethodId, is_virtual: bool) -> Checked {
        let method = self.span_over_data(method)?;
        let (def, owner) = (self.types.method(method).def.clone(), self.types.method(method).owner);
        if def.sig.convention != CallingConvention::Default {
            return Err(Problem::forbidden(self.types, "varargs"));
        }
        match self.types.method(method).array_access {
            Some(ArrayAccess::ConstructNested { .. }) if self.opcode_name() == "newobj" => {}
            Some(ArrayAccess::Construct { .. } | ArrayAccess::ConstructNested { .. }) => {
                return invalid("an array's constructor needs `newobj`");
            }
            Some(access) => return self.array_method(method, access),
            None => {}
        }
        let mut parameters = parameter_types(self.types, method)?;
        let depth = self.depth_of_top(parameters.len()).map_err(|problem| {
            let help = "an instance method takes its object, or a pointer to its value, before its arguments";
            problem.with_help(def.sig.has_this.then(|| help.into()))
        })?;
        let returns = self.types.signature(method)?.returns;
        if is_virtual && self.stack[depth].kind.is_object() && self.types.is_value_type(owner) {
            self.unbox_in_place(depth, owner);
        }
        if self.lower_inline(method, &parameters, returns)? {
            return Ok(());
        }

        if is_delegate_invoke(self.types, method) {
            let args = self.pass_arguments(&parameters)?;
            self.note_callee(args);
            return self.finish_call(args, returns, |dst| Op::CallDelegate { dst, args });
        }
        let is_overridable = def.flags.contains(MethodFlags::VIRTUAL)
            && (!def.flags.contains(MethodFlags::FINAL) || self.types.kind(owner) == TypeKind::Interface)
            && !self.types.is_value_type(owner);
        if is_virtual && is_overridable {
            if self.types.kind(owner) == TypeKind::Interface && self.stack[depth].kind.is_object() {
                // Dispatch itself finds out whether the object has the interface.
                parameters[0] = TypeId::OBJECT;
            }
            let (args, selector) = (self.pass_arguments(&parameters)?, self.symbols.selectors.intern(method));
            self.note_type(args);
            return self.finish_call(args, returns, |dst| Op::CallVirtual { dst, args, selector });
        }
        if def.flags.contains(MethodFlags::ABSTRACT) {
            let message = format!("{} is abstract, so it needs `callvirt`", self.types.method_name(method));
            return Err(Problem::InvalidUse { exception: KnownType::BadImageFormatException, message });
        }
        self.call_directly(method, &parameters, returns, is_virtual)
    }

    pub(super) fn call_directly(
        &mut self,
        method: MethodId,
        parameters: &[TypeId],
        returns: TypeId,
        checks_this: bool,
    ) -> Checked {
        let (def, owner) = (self.types.method(method).def.clone(), self.types.method(method).owner);
        let is_trusted = self.types.is_trusted(owner);
        if is_bound(self.types, method) {
            return self.call_binding(method, parameters, returns);
        }
        if self.inline_accessor(method, parameters, checks_this)? {
            return Ok(());
        }
        let mut parameters = parameters.to_vec();
        let doubt =
            if is_trusted || def.body.is_none() { Doubt::default() } else { self.doubt(&mut parameters)? };
        let args = self.pass_arguments(&parameters)?;
        let callee = self.symbols.callees.intern(Callee { method, doubt });
        self.finish_call(args, returns, |dst| {
            if checks_this { Op::CallOnObject { dst, args, callee } } else { Op::Call { dst, args, callee } }
        })
    }

    /// Finds the arguments that are not proved to have their classes, and relaxes their parameters.
    fn doubt(&mut self, parameters: &mut [TypeId]) -> Checked<Doubt> {
        let depth = self.depth_of_top(parameters.len())?;
        let mut doubt = Doubt::default();
        for (index, parameter) in parameters.iter_mut().enumerate() {
            let (given, wanted) = (self.stack[depth + index].kind, self.kind_of(*parameter)?);
            let mut leads_to_reference =
                |kind: Kind| kind.pointee().is_some_and(|to| self.types.storage(to) == Storage::Reference);
            if given != wanted && leads_to_reference(given) && leads_to_reference(wanted) {
                doubt.pointers = true;
                self.stack[depth + index].kind = wanted;
            } else if matches!(given.fits(wanted, self.types), Fit::IfInstanceOf(_)) {
                doubt.references = true;
                *parameter = TypeId::OBJECT;
            }
        }
        Ok(doubt)
    }

    pub(super) fn call_binding(
        &mut self,
        method: MethodId,
        parameters: &[TypeId],
        returns: TypeId,
    ) -> Checked {
        let depth = self.place_arguments(parameters)?;
        let (roots, end) = (self.live_roots(None)?, self.top());
        self.stack.truncate(depth);
        let (args, binding) = (self.top(), self.symbols.bindings.intern(method));
        let dst = if returns == TypeId::VOID { args } else { self.push_loaded(returns)? };
        self.note_arity(end.0 - args.0, returns)?;
        self.emit_safepoint(Op::CallBinding { dst, args, binding }, roots);
        Ok(())
    }

    fn unbox_in_place(&mut self, depth: usize, written: TypeId) {
        self.materialize_from(depth);
        let (home, ty) = (self.stack[depth].home, self.unboxed_identity(written));
        self.emit(Op::Unbox { operands: Unary { dst: home, src: home }, ty, written });
        self.stack[depth].kind = Kind::Pointer(written);
    }

    /// Brings the top of the stack home as arguments of these types, and gives the depth of the first.
    pub(super) fn place_arguments(&mut self, parameters: &[TypeId]) -> Checked<usize> {
        let depth = self.depth_of_top(parameters.len())?;
        // From the top down, since a `dup` may still lie in the home of the argument below it.
        for (index, &ty) in parameters.iter().enumerate().rev() {
            let value = self.coerce(self.stack[depth + index], ty)?;
            self.copy_to(value, value.home);
            self.stack[depth + index] = Value { held: Held::Home, ..value };
        }
        self.before_unknown_writes();
        Ok(depth)
    }

    /// As [`Self::place_arguments`], and pops them. Gives the slot of the first.
    pub(super) fn pass_arguments(&mut self, parameters: &[TypeId]) -> Checked<Slot> {
        let depth = self.place_arguments(parameters)?;
        self.arguments_end = self.top();
        self.stack.truncate(depth);
        Ok(self.top())
    }

    pub(super) fn finish_call(
        &mut self,
        args: Slot,
        returns: TypeId,
        op: impl FnOnce(Slot) -> Op,
    ) -> Checked {
        let roots = self.live_roots(None)?;
        if self.prefixes.tail && self.can_drop_frame(returns)? {
            self.emit(Op::Tail { args, count: self.arguments_end.0 - args.0 });
        }
        let is_cast_next = matches!(self.peek_action(1), Some(Action::CastClass | Action::IsInstance))
            && self.types.storage(returns) == Storage::Reference;
        let dst = match returns {
            TypeId::VOID => args,
            _ => self.push_loaded(if is_cast_next { TypeId::OBJECT } else { returns })?,
        };
        self.note_arity(self.arguments_end.0 - args.0, returns)?;
        self.emit_safepoint(op(dst), roots);
        if is_cast_next {
            self.note_call_casts_result();
        }
        Ok(())
    }

    /// Whether nothing is left to do in this frame once the callee has returned a `returns`.
    fn can_drop_frame(&mut self, returns: TypeId) -> Checked<bool> {
        let next = self.body.instructions.get(self.index as usize + 1).map(|next| next.opcode.action());
        let is_jump = self.instruction().opcode.action() == Action::Jump;
        let own = self.types.signature(self.method)?.returns;
        let is_same_result = own == returns
            || [own, returns].iter().all(|&ty| self.types.storage(ty) == Storage::Reference)
                && self.types.is_assignable(returns, own);
        Ok((is_jump || next == Some(Action::Return))
            && is_same_result
            && self.stack.is_empty()
            && self.frame.results.is_empty()
            && self.frame.has_allocated.is_none()
            && self.zones.is_unprotected(self.index))
    }

    pub(super) fn call_indirect(&mut self) -> Checked {
        let Operand::Signature(written) = &self.instruction().operand else { return self.wrong_operand() };
        // A trusted program can take the address of its own `[UnmanagedCallersOnly]` method.
        let is_own = written.convention == CallingConvention::Unmanaged && self.types.is_dotnet();
        if written.convention != CallingConvention::Default && !is_own {
            return Err(Problem::forbidden(self.types, "calls to native code"));
        }
        let signature = self.types.resolve_signature(written, &self.context)?;
        let depth = self.depth_of_top(signature.params.len() + usize::from(signature.has_this) + 1)?;
        self.materialize_from(depth);
        let function = self.pop_integer()?.home;
        self.place_arguments(&signature.params)?;
        let arguments = self.stack.drain(depth..).map(|value| value.kind).collect();
        self.arguments_end = function;
        let returns = Kind::of(self.types, signature.returns);
        let call = IndirectCall { arguments, returns, is_trusted: self.is_framework };
        let (args, id) = (self.top(), self.symbols.indirect_calls.intern(call));
        self.finish_call(args, signature.returns, |dst| Op::CallIndirect {
            dst,
            args,
            function,
            signature: id,
        })
    }

    /// `jmp` is a tail call with the method's own arguments.
    pub(super) fn jump_to_method(&mut self) -> Checked {
        let method = self.method_operand()?;
        if !self.stack.is_empty() {
            return invalid("`jmp` needs an empty stack");
        }
        if parameter_types(self.types, method)?.len() != self.frame.arguments.len()
            || self.frame.is_block_body
        {
            return invalid("`jmp` needs a method with the same parameters as this one");
        }
        self.without_fusing(|lowering| {
            for number in (0..=u16::MAX).take(lowering.frame.arguments.len()) {
                lowering.load_variable(VariableId::Argument(number))?;
            }
            lowering.prefixes.tail = true;
            lowering.call_method(method, false)
        })?;
        self.return_from_method()
    }

    pub(super) fn return_from_method(&mut self) -> Checked {
        if !self.zones.is_unprotected(self.index) {
            return invalid(
                "a method cannot return from inside a `.try` block or a handler: `leave` it first",
            );
        }
        let returns = self.types.signature(self.method)?.returns;
        let op = if returns == TypeId::VOID { Op::ReturnVoid } else { self.return_value(returns)? };
        if let Some(extra) = self.stack.last() {
            let message = format!("{} is still on the stack at `ret`", extra.kind.describe(self.types));
            return Err(
                Problem::Invalid(message).with_help(Some("`pop` drops a value that is not needed".into()))
            );
        }
        self.emit(op);
        Ok(())
    }

    fn return_value(&mut self, returns: TypeId) -> Checked<Op> {
        self.copy_top_block()?;
        let (value, wanted) = (self.pop()?, self.kind_of(returns)?);
        if let Fit::IfInstanceOf(class) = self.fit(value.kind, wanted) {
            let (src, to) = (self.read(value), self.symbols.casts.intern(class));
            self.emit(Op::ProveResult { object: src, to });
            return Ok(Op::Return { src });
        }
        let value = self.coerce(value, returns)?;
        let src = self.read(value);
        // The class library's C# has been checked by its compiler.
        let is_checked = !self.is_framework && !self.types.is_trusted(self.types.method(self.method).owner);
        for offset in self.types.value_layout(returns)?.pointers.iter().filter(|_| is_checked) {
            self.emit(Op::CheckReturnedPointer { pointer: src.after((offset / Slot::BYTES) as u16) });
        }
        Ok(if value.slots == 1 { Op::Return { src } } else { Op::ReturnSlots { src, count: value.slots } })
    }

    pub(super) fn function(&mut self) -> Checked {
        let mut method = self.method_operand()?;
        if let Some(ty) = self.prefixes.constrained {
            method = self.types.resolve_override(ty, method)?;
        }
        let handle = self.symbols.functions.intern(method).handle();
        self.push(Kind::NativeInt, Held::Constant(handle)).map(drop)
    }

    pub(super) fn virtual_function(&mut self) -> Checked {
        let method = self.method_operand()?;
        let object = self.pop_object()?;
        let (def, owner) = (self.types.method(method).def.clone(), self.types.method(method).owner);
        if !def.sig.has_this {
            return invalid(format!("`ldvirtftn` needs an instance method, and `{}` is static", def.name));
        }
        let class = if self.types.is_value_type(owner) { owner } else { this_type(self.types, method)? };
        let object = self.coerce_to_kind(object, Kind::Reference(class))?;
        let (src, selector) = (self.read(object), self.symbols.selectors.intern(method));
        let dst = self.push_result(Kind::NativeInt)?;
        self.emit(Op::VirtualFunction { operands: Unary { dst, src }, selector });
        Ok(())
    }
}
