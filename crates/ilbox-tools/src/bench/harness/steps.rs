//! Sets a case up, and writes the methods that call it.
//!
//! ```text
//! static void Once()   { instance.Method(argument0, argument1); }
//! static void Batch()  { long left = calls; do instance.Method(argument0, argument1); while (--left != 0); }
//! static void Double() { calls += calls; }
//! ```

use ilbox_il::{Operand, Primitive, TypeSig};
use ilbox_types::{Context, FieldId, LoadError, MAX_ARRAY_RANK, MethodId, TypeId, TypeKind, TypeSystem};

use super::awaiting::consume;
use super::code::{Op, Variable};
use super::values::{Converted, Value};
use super::{ARGUMENT, Fault, Harness};
use crate::bench::case::{Assignment, Case, Given, MemberAt, Recipient, ancestor};
use crate::diagnostic::Refusal;

#[derive(Clone, Copy, Debug)]
pub(in crate::bench) enum Step {
    BeforeCall,
    Once,
    Batch,
    AfterCall,
    Double,
    Cleanup,
}

/// A method for each [`Step`], in that order.
pub(in crate::bench) struct Steps(Vec<MethodId>);

impl Steps {
    pub fn method(&self, step: Step) -> MethodId {
        self.0[step as usize]
    }
}

/// A call, in two parts, of which only the second is repeated.
#[derive(Clone, Default)]
struct Call {
    prepare: Vec<Op>,
    repeat: Vec<Op>,
}

impl Call {
    fn once(self) -> Vec<Op> {
        [self.prepare, self.repeat].concat()
    }
}

impl Recipient {
    /// The type of the values that it takes, and whether it takes them by reference.
    pub fn ty(self, types: &mut TypeSystem, class: TypeId) -> Result<(TypeId, bool), Refusal> {
        let (method, index) = match self {
            Self::Field(at) => {
                return Ok((at.field(types, class).and_then(|it| Ok(types.field_type(it)?))?, false));
            }
            Self::Setter(at) => (at.method(types, class)?, 0),
            Self::Argument(at, index) => (at.method(types, class)?, index),
        };
        let ty = types.signature(method)?.params.get(index).copied();
        let ty = ty.ok_or_else(|| Refusal::new(format!("{} takes no value", types.method_name(method))))?;
        Ok(if let TypeKind::ByRef(target) = types.kind(ty) { (target, true) } else { (ty, false) })
    }
}

impl Harness<'_> {
    /// Makes the instance if anything needs one, gives the parameters their values, and runs the setup.
    pub fn set_up(&mut self, case: &Case) -> Result<Steps, Fault> {
        let (calls, one) = (self.field("calls"), Op::Constant("ldc.i8", Operand::Int(1)));
        self.perform(vec![one.clone(), Op::Field("stsfld", calls)])?;
        // A source was first read from a new instance, so the arguments' is read before any member is set.
        let (arguments, members): (Vec<_>, Vec<_>) =
            case.assignments.iter().partition(|it| matches!(it.recipient, Recipient::Argument(..)));
        let mut passed = Call::default();
        self.assign_all(&arguments, &mut passed)?;
        for member in members {
            self.assign_all(&[member], &mut passed)?;
        }
        let setup = self.calls_of(&case.hooks.setup)?;
        self.perform(setup)?;

        let call = self.call(case.method, passed)?;
        let left = |opcode| Op::Variable(opcode, Variable(TypeId::of(Primitive::Int64), 1));
        let round = [&call.repeat[..], &[left("ldloc"), one, Op::Plain("sub"), left("stloc"), left("ldloc")]]
            .concat();
        let again = Op::Branch("brtrue", -(round.len() as i32));
        let batch =
            [&call.prepare[..], &[Op::Field("ldsfld", calls), left("stloc")], &round, &[again]].concat();
        let double =
            [Op::Field("ldsfld", calls), Op::Plain("dup"), Op::Plain("add"), Op::Field("stsfld", calls)];
        let steps = [
            (Step::BeforeCall, self.calls_of(&case.hooks.before_call)?),
            (Step::Once, call.once()),
            (Step::Batch, batch),
            (Step::AfterCall, self.calls_of(&case.hooks.after_call)?),
            (Step::Double, double.into()),
            (Step::Cleanup, self.calls_of(&case.hooks.cleanup)?),
        ];
        let steps =
            steps.into_iter().map(|(step, code)| self.define(&format!("{step:?}"), TypeId::VOID, code));
        Ok(Steps(steps.collect::<Result<_, _>>()?))
    }

    /// The values are constants, or all come from one item of a source.
    fn assign_all(&mut self, assignments: &[&Assignment], passed: &mut Call) -> Result<(), Fault> {
        let mut items = None;
        for assignment in assignments {
            let value = match (&assignment.value, &items) {
                (Given::Constant(constant), _) => {
                    let owner = ancestor(self.vm.types_mut(), self.class, assignment.depth);
                    let context = self.types().context_of(owner);
                    Value::constant(self.types(), constant, &context)?
                }
                (Given::Item { part, .. }, Some(_)) => self.value(*part, false)?,
                (Given::Item { source, index, part }, None) => {
                    let items = items.insert(self.open(source, assignment.depth)?);
                    self.walk_to(items, *index, *part)?
                }
            };
            let value = Value { text: assignment.parameter.value.clone(), ..value };
            self.assign(assignment, &value, passed)?;
        }
        items.map_or(Ok(()), |items| self.close(items))
    }

    fn assign(&mut self, assignment: &Assignment, value: &Value, passed: &mut Call) -> Result<(), Fault> {
        let (class, types) = (self.class, self.vm.types_mut());
        let (wanted, is_by_reference) = assignment.recipient.ty(types, class)?;
        let Converted { push, kept, operator } = value
            .given_to(types, &assignment.parameter.name, wanted)
            .map_err(|refusal| Refusal { position: assignment.position, ..refusal })?;
        let operator = operator.map(|operator| Op::Method("call", operator));
        let code = match assignment.recipient {
            Recipient::Setter(at) => self
                .call(at, Call { prepare: Vec::new(), repeat: push.into_iter().chain(operator).collect() })?
                .once(),
            Recipient::Field(at) => match at.field(types, class)? {
                field if types.field(field).is_static => [push, vec![Op::Field("stsfld", field)]].concat(),
                field => [self.instance()?.into(), push, vec![Op::Field("stfld", field)]].concat(),
            },
            Recipient::Argument(_, index) => {
                let (field, span) = (argument(types, kept, index)?, Variable(wanted, index + 2));
                passed.repeat.push(match operator {
                    None => Op::Field(if is_by_reference { "ldsflda" } else { "ldsfld" }, field),
                    Some(operator) => {
                        passed.prepare.extend([
                            Op::Field("ldsfld", field),
                            operator,
                            Op::Variable("stloc", span),
                        ]);
                        Op::Variable(if is_by_reference { "ldloca" } else { "ldloc" }, span)
                    }
                });
                [push, vec![Op::Field("stsfld", field)]].concat()
            }
        };
        self.perform(code)
    }

    fn calls_of(&mut self, methods: &[MemberAt]) -> Result<Vec<Op>, Fault> {
        let calls = methods.iter().map(|&method| self.call(method, Call::default()).map(Call::once));
        Ok(calls.collect::<Result<Vec<_>, _>>()?.concat())
    }

    /// Completes the code that passes a method its arguments.
    fn call(&mut self, at: MemberAt, Call { mut prepare, mut repeat }: Call) -> Result<Call, Fault> {
        let method = at.method(self.vm.types_mut(), self.class)?;
        let (signature, instance) = (self.types().signature(method)?, Variable(self.class, 1));
        if signature.has_this {
            prepare.extend(self.instance()?.into_iter().chain([Op::Variable("stloc", instance)]));
            repeat.insert(0, Op::Variable("ldloc", instance));
        }
        repeat.push(Op::Method(if signature.has_this { "callvirt" } else { "call" }, method));
        repeat.extend(consume(self.types(), signature.returns)?);
        Ok(Call { prepare, repeat })
    }
}

/// The static field for one argument. Its key spells the argument's number in the ranks of nested arrays.
fn argument(types: &mut TypeSystem, ty: TypeId, number: usize) -> Result<FieldId, LoadError> {
    let (mut key, mut rest) = (TypeId::OBJECT, number as u32);
    while rest > 0 {
        (key, rest) = (types.array_of(key, rest % MAX_ARRAY_RANK + 1)?, rest / MAX_ARRAY_RANK);
    }
    let generic = types.resolve_token_type(&TypeSig::named(ARGUMENT), &Context::program())?;
    let holder = types.with_arguments(generic, &[ty, key])?;
    Ok(types.fields_of(holder)?[0])
}
