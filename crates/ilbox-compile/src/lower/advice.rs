//! Refuses a value of the wrong kind, and says what to write instead.

use ilbox_il::{Action, Operand, Primitive};
use ilbox_types::{Storage, TypeId, TypeKind};

use super::Lowering;
use super::stack::Value;
use crate::error::Checked;
use crate::{Kind, Problem};

/// The opcode that loads a value, and the one that loads its address, if the action is either.
fn value_and_address(action: Action) -> Option<(&'static str, &'static str)> {
    Some(match action {
        Action::LoadLocal | Action::LocalAddress => ("ldloc", "ldloca"),
        Action::LoadArgument | Action::ArgumentAddress => ("ldarg", "ldarga"),
        Action::LoadField | Action::FieldAddress => ("ldfld", "ldflda"),
        Action::LoadStatic | Action::StaticAddress => ("ldsfld", "ldsflda"),
        Action::LoadElement(_) | Action::ElementAddress => ("ldelem", "ldelema"),
        Action::UnboxAny | Action::Unbox => ("unbox.any", "unbox"),
        _ => return None,
    })
}

fn conversion_to(kind: Kind) -> Option<(&'static str, Primitive)> {
    Some(match kind {
        Kind::Int32 => ("conv.i4", Primitive::Int32),
        Kind::Int64 => ("conv.i8", Primitive::Int64),
        Kind::NativeInt => ("conv.i", Primitive::NativeInt),
        Kind::Float32 => ("conv.r4", Primitive::Float32),
        Kind::Float64 => ("conv.r8", Primitive::Float64),
        _ => return None,
    })
}

impl Lowering<'_> {
    /// Refuses a value on the stack where a `wanted` belongs.
    pub(super) fn mismatch<T>(&mut self, wanted: Kind, found: Value) -> Checked<T> {
        let problem = wanted.unmanaged_mix(found.kind);
        let problem = problem.unwrap_or_else(|| self.wrong_kind(&wanted.describe(self.types), found.kind));
        Err(self.advised(problem, wanted, found))
    }

    /// Refuses two operands that no arithmetic or comparison takes together.
    pub(super) fn cannot_combine<T>(&mut self, a: Value, b: Value) -> Checked<T> {
        let (name, x, y) = (self.opcode_name(), a.kind.describe(self.types), b.kind.describe(self.types));
        let problem = a.kind.unmanaged_mix(b.kind);
        let problem = problem.unwrap_or(Problem::Invalid(format!("`{name}` cannot combine {x} with {y}")));
        let (right, wrong) = if a.kind.number().is_none() || b.kind.is_float() { (b, a) } else { (a, b) };
        Err(self.advised(problem, right.kind, wrong))
    }

    /// Adds the way from `found` to a `wanted`, if there is one and the user wrote the IL.
    pub(super) fn advised(&mut self, problem: Problem, wanted: Kind, found: Value) -> Problem {
        let is_text = self.instruction().position.line > 0;
        problem.with_help(is_text.then(|| self.advice(wanted, found)).flatten())
    }

    fn advice(&mut self, wanted: Kind, found: Value) -> Option<String> {
        let (opcode, held) = (self.opcode_name(), self.type_of_value(found));
        Some(match (wanted, found.kind) {
            (Kind::Pointer(ty), Kind::Reference(class)) if self.may_be_box_of(class, ty) => {
                format!("the value is in a box: `unbox {}` gives a pointer to it", self.spelt(ty))
            }
            (Kind::Pointer(ty), kind) if Kind::of(self.types, ty) == Some(kind) => {
                self.other_load(found, ty, true).unwrap_or_else(|| {
                    "store the value in a local, and load that local's address with `ldloca`".into()
                })
            }
            (Kind::Reference(_), Kind::Pointer(ty))
                if opcode == "callvirt" && self.types.is_value_type(ty) =>
            {
                let ty = self.spelt(ty);
                format!("to call a method through a pointer, write `constrained. {ty}` before `callvirt`")
            }
            (_, Kind::Pointer(ty) | Kind::ReadOnlyPointer(ty)) if wanted.pointee().is_none() => self
                .other_load(found, ty, false)
                .unwrap_or_else(|| format!("`ldobj {}` reads the value that it points to", self.spelt(ty))),
            (Kind::Reference(TypeId::STRING), Kind::Reference(TypeId::STRING)) if opcode == "add" => {
                "to join strings, write `call string System.String::Concat(string, string)`".into()
            }
            (Kind::Reference(TypeId::STRING), _) => format!(
                "to make a string of the value, write `box {}` and `callvirt instance string object::ToString()`",
                self.spelt(held?)
            ),
            (Kind::Reference(class), _) if self.types.is_assignable(held?, class) => {
                format!(
                    "a value is no object until it is boxed: write `box {}`{}",
                    self.spelt(held?),
                    self.after(found)
                )
            }
            (_, Kind::Reference(class)) => {
                let ty = if self.types.is_value_type(class) { class } else { type_of_kind(wanted)? };
                self.may_be_box_of(class, ty).then_some(())?;
                format!("if the object is a box, `unbox.any {}` takes its value out", self.spelt(ty))
            }
            _ => {
                let (conversion, _) = conversion_to(wanted).filter(|_| found.kind.number().is_some())?;
                format!("IL converts no number by itself: write `{conversion}`{}", self.after(found))
            }
        })
    }

    fn may_be_box_of(&mut self, class: TypeId, value: TypeId) -> bool {
        self.types.is_value_type(value) && self.types.is_assignable(value, class)
    }

    /// The type of a number or a struct, as exactly as the variable that it came from says.
    fn type_of_value(&mut self, value: Value) -> Option<TypeId> {
        let plain = type_of_kind(value.kind)?;
        let variable =
            value.producer.and_then(|index| self.frame.used_by(&self.body.instructions[index as usize]));
        let declared = variable.and_then(|id| self.frame.variable_mut(id)).map(|it| it.declared.ty);
        let is_number = |ty: &TypeId| matches!(self.types.storage(*ty), Storage::Primitive(_));
        Some(declared.filter(is_number).or(value.range.map(TypeId::of)).unwrap_or(plain))
    }

    /// Where to put an instruction that changes the value.
    fn after(&self, value: Value) -> String {
        let Some(producer) = value.producer.map(|index| &self.body.instructions[index as usize]) else {
            return " first".into();
        };
        format!(" after the `{}` in line {}", producer.opcode.name(), producer.position.line)
    }

    /// Names the load of an address that should replace the load of a value, or the other way round.
    fn other_load(&mut self, found: Value, ty: TypeId, wants_address: bool) -> Option<String> {
        let producer = &self.body.instructions[found.producer? as usize];
        let (action, written) = (producer.opcode.action(), producer.opcode.name());
        let (value, address) = value_and_address(action)?;
        // A variable may hold a pointer, which its plain load then gives.
        if (written.trim_end_matches(".s") == address) == wants_address {
            return None;
        }
        let operand = match (&producer.operand, self.frame.used_by(producer)) {
            (Operand::Variable(number), Some(id)) => {
                let name = self.frame.variable_mut(id)?.declared.name.clone();
                format!(" {}", name.filter(|name| &**name != "this").unwrap_or(number.to_string().into()))
            }
            (Operand::Field(_), _) => String::new(),
            _ => format!(" {}", self.spelt(ty)),
        };
        let (gives, better, other) = if wants_address {
            ("a copy of the value", address, "its address")
        } else {
            ("an address", value, "the value")
        };
        let line = producer.position.line;
        Some(format!("the `{written}` in line {line} gives {gives}: write `{better}{operand}` for {other}"))
    }

    /// A type as IL spells it.
    pub(super) fn spelt(&mut self, ty: TypeId) -> String {
        match (self.types.kind(ty), self.types.definition(ty)) {
            (TypeKind::Primitive(primitive), _) => primitive.keyword().into(),
            (TypeKind::Vector(element), _) => format!("{}[]", self.spelt(element)),
            (_, Some(def)) if !def.generics.is_empty() => {
                let args: Vec<_> = self.types.generic_args(ty).iter().map(|&arg| self.spelt(arg)).collect();
                format!("{}<{}>", def.path, args.join(", "))
            }
            (_, Some(def)) => def.path.to_string(),
            _ => self.types.type_name(ty),
        }
    }
}

fn type_of_kind(kind: Kind) -> Option<TypeId> {
    match kind {
        Kind::Struct(ty) => Some(ty),
        number => conversion_to(number).map(|(_, primitive)| TypeId::of(primitive)),
    }
}
