//! Questions about an object's type.

use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::types::{I32, I64};
use cranelift_codegen::ir::{InstBuilder, Value};
use ilbox_compile::{CastId, Slot, Unary};
use ilbox_heap::PAYLOAD_OFFSET;
use ilbox_types::TypeId;

use super::branches::Outcome;
use super::facts::Fact;
use super::places::Place;
use super::pointers::Loaded;
use super::slots::{Held, MAX_REGISTER_BYTES, offset_of};
use super::{Ended, Step, Translator};
use crate::{Class, Lookups, Question, Reason};

impl Translator<'_, '_> {
    /// 32 bits of an object's method table.
    pub(super) fn table_field(&mut self, object: Value, offset: i32) -> Value {
        let table = self.e.load(I64, object, 0);
        self.e.load(I32, table, offset)
    }

    pub(super) fn has_class(&mut self, object: Value, class: Class) -> Value {
        let table = self.e.load(I64, object, 0);
        self.e.test(table, IntCC::Equal, class.table as i64)
    }

    /// The one type that the op has seen, if it is to be counted on.
    fn only_class_seen(&self) -> Option<Class> {
        let samples = self.samples().filter(|_| self.job.request.may_guess)?.samples();
        if let [(index, _)] = samples[..] { self.job.runtime.class(index) } else { None }
    }

    /// Leaves unless an object has that type.
    pub(super) fn guess_class(&mut self, object: Value) -> Option<Class> {
        let class = self.only_class_seen()?;
        let is_right = self.has_class(object, class);
        self.exit_unless(is_right, Reason::WrongGuess);
        self.state.facts.add(Fact::Class(object, class.ty));
        Some(class)
    }

    pub(super) fn look_up_passes(&mut self, question: Value, ty: Value) -> Value {
        let answer = self.look_up_numbered(question, ty);
        self.e.test(answer, IntCC::Equal, Lookups::PASSES as i64)
    }

    fn known_to_pass(&self, object: Value, cast: CastId) -> Option<bool> {
        let remembered = || self.job.runtime.passes(self.class_of(object)?.ty, cast);
        self.state.facts.has(Fact::Passes(object, cast)).then_some(true).or_else(remembered)
    }

    /// Whether an object passes a test, and what follows if it does.
    fn passes(&mut self, object: Value, cast: CastId) -> (Outcome, Fact) {
        if let Some(passes) = self.known_to_pass(object, cast) {
            return (Outcome::Known(passes), Fact::Passes(object, cast));
        }
        if let Some(class) = self.job.runtime.only_passing(cast) {
            return (Outcome::Depends(self.has_class(object, class)), Fact::Class(object, class.ty));
        }
        let ty = self.table_field(object, self.job.layout.table.ty);
        let question = self.e.word(Question::Passes(cast).number().into());
        (Outcome::Depends(self.look_up_passes(question, ty)), Fact::Passes(object, cast))
    }

    /// Leaves unless a reference is null or passes.
    pub(super) fn check_passes(&mut self, held: Held, cast: CastId) -> Step {
        let (object, is_null) = (self.value(held, I64), self.is_zero(held));
        if is_null == Some(true) || self.known_to_pass(object, cast) == Some(true) {
            return Ok(());
        }
        let done = self.e.block();
        if is_null.is_none() {
            self.e.jump_unless(object, done);
        }
        let (outcome, fact) = self.passes(object, cast);
        let passes = match outcome {
            Outcome::Known(passes) => self.e.int(I32, passes.into()),
            Outcome::Depends(passes) => passes,
        };
        self.exit_unless(passes, Reason::Slow);
        self.e.join(done, &[]);
        self.state.facts.add(if is_null.is_none() { Fact::Passes(object, cast) } else { fact });
        Ok(())
    }

    pub(super) fn cast(&mut self, slot: Slot, cast: CastId) -> Step {
        let held = self.get(slot);
        if let Held::Value(object) = held
            && self.e.type_of(object) == I64
            && self.known_to_pass(object, cast).is_none()
            && self
                .only_class_seen()
                .is_some_and(|class| self.job.runtime.passes(class.ty, cast) == Some(true))
        {
            if self.is_zero(held).is_none() {
                self.exit_unless(object, Reason::WrongGuess);
            }
            self.guess_class(object);
        }
        self.check_passes(held, cast)
    }

    pub(super) fn is_instance(&mut self, op: Unary, cast: CastId) -> Ended {
        let held = self.get(op.src);
        let (object, mut failures) = (self.value(held, I64), Vec::new());
        match self.is_zero(held) {
            Some(true) => failures.push(self.suspend()),
            is_null => {
                if is_null.is_none() {
                    failures.push(self.fork(object, true));
                    self.state.facts.add(Fact::Followable(object));
                }
                match self.passes(object, cast) {
                    (Outcome::Known(false), _) => failures.push(self.suspend()),
                    (outcome, fact) => {
                        if let Outcome::Depends(passes) = outcome {
                            failures.push(self.fork(passes, true));
                        }
                        self.state.facts.add(fact);
                        self.set(op.dst, held);
                        self.proceed();
                    }
                }
            }
        }
        for failure in failures {
            self.resume(failure);
            self.set(op.dst, Held::Constant(0));
            self.proceed();
        }
        Ended
    }

    /// Gives the value in a box, or with no `form` a pointer to it.
    pub(super) fn unbox(&mut self, op: Unary, ty: TypeId, form: Option<Loaded>) -> Step {
        let object = self.owner(op.src)?;
        if self.class_of(object).is_none_or(|class| class.unboxed != ty) {
            let actual = self.table_field(object, self.job.layout.table.unboxed);
            let is_same = self.e.test(actual, IntCC::Equal, ty.index() as i64);
            self.exit_unless(is_same, Reason::Slow);
        }
        let payload = Place::Memory(object, PAYLOAD_OFFSET as i32);
        match form {
            Some(form) => self.load_from(op.dst, payload, form),
            None => {
                let pointer = self.pointer_to(payload);
                self.set(op.dst, pointer);
            }
        }
        Ok(())
    }

    pub(super) fn unbox_nullable(&mut self, op: Unary, nullable: TypeId) -> Ended {
        let Some((class, offset, size)) =
            self.job.runtime.nullable(nullable).filter(|it| it.2 <= MAX_REGISTER_BYTES / 2)
        else {
            self.run_in_place();
            return self.proceed();
        };
        let (object, dst) = (self.operand(op.src, I64), self.place_of(op.dst));
        let whole = offset_of(self.level().analysis.code.arity(self.level().op).results.into());
        let null = self.fork(object, true);
        let is_class = self.has_class(object, class);
        self.exit_unless(is_class, Reason::Slow);
        self.zero(dst, whole);
        self.write(dst, 1, Held::Constant(1));
        self.copy(dst.after(offset), Place::Memory(object, PAYLOAD_OFFSET as i32), size);
        self.proceed();

        self.resume(null);
        self.zero(dst, whole);
        self.proceed()
    }

    /// A type's handle is its index plus this.
    const FIRST_HANDLE: i64 = TypeId::VOID.handle();

    pub(super) fn type_of(&mut self, op: Unary) -> Step {
        let object = self.object(op.src)?;
        let handle =
            self.class_of(object).map(|class| Held::Constant(class.ty.handle())).unwrap_or_else(|| {
                let index = self.table_field(object, self.job.layout.table.ty);
                Held::Value(self.e.add(index, Self::FIRST_HANDLE))
            });
        self.set(op.dst, handle);
        Ok(())
    }

    pub(super) fn type_object(&mut self, dst: Slot, handle: Held) {
        match handle {
            Held::Constant(handle) if let Some(object) = self.job.runtime.type_object(handle) => {
                self.set(dst, Held::Constant(object as i64));
            }
            Held::Value(_) if self.is_narrow(handle) => {
                let handle = self.value(handle, I32);
                let index = self.e.ins().iadd_imm_s(handle, -Self::FIRST_HANDLE);
                let object = self.look_up(Question::TypeObject, index);
                self.set_value(dst, object);
            }
            _ => self.run_in_place(),
        }
    }
}
