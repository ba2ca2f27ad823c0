//! The values that a class's members and a method's parameters are given, in every combination.

use std::sync::Arc;

use ilbox_il::{KnownType, MethodDef, Primitive, TypeSig};
use ilbox_types::{TypeId, TypeKind, TypeSystem, type_from_reflection_name};
use rustc_hash::FxHashMap;

use super::attributes::{self, Arguments, Bearer, Constant};
use super::classes::Class;
use super::select::Target;
use super::{Planner, check_count};
use crate::bench::Parameter;
use crate::bench::case::{Assignment, Given, MemberAt, Recipient, Source};
use crate::bench::harness::{Fault, Harness, Silence, Value, enum_members};
use crate::diagnostic::Refusal;

const MARKS: [&str; 3] = ["Params", "ParamsSource", "ParamsAllValues"];

/// One value for each of some recipients.
pub(super) type Choice = Vec<Assignment>;

/// A field, property or parameter that an attribute gives values to.
struct Slot<'a> {
    name: String,
    ty: TypeId,
    recipient: Recipient,
    /// What has the attribute, and how many bases up its class is.
    bearer: &'a Bearer<'a>,
    depth: usize,
}

impl Slot<'_> {
    fn assignment(&self, types: &mut TypeSystem, value: &Value, given: Given) -> Assignment {
        Assignment {
            parameter: Parameter { name: self.name.clone(), value: value.text_as(types, self.ty) },
            recipient: self.recipient,
            position: self.bearer.position,
            depth: self.depth,
            value: given,
        }
    }

    fn constant(&self, types: &mut TypeSystem, constant: Constant) -> Result<Assignment, Refusal> {
        let here = |refusal| Refusal { position: self.bearer.position, ..refusal };
        let value = Value::constant(types, &constant, &self.bearer.context).map_err(here)?;
        value.given_to(types, &self.name, self.ty).map_err(here)?;
        Ok(self.assignment(types, &value, Given::Constant(constant)))
    }
}

pub(super) fn product(left: &[Choice], right: &[Choice]) -> Result<Vec<Choice>, Refusal> {
    check_count(left.len().saturating_mul(right.len()))?;
    Ok(left.iter().flat_map(|first| right.iter().map(move |second| [&first[..], second].concat())).collect())
}

/// Each field and property that has values, those of a base first, with the depth of its class. An override's values
/// take the place of its base's. A property without a setter has no recipient.
fn marked_members(class: &Class) -> Vec<(Bearer<'_>, usize, Option<Recipient>)> {
    let (mut members, mut places) = (Vec::<(Bearer<'_>, _, _)>::new(), FxHashMap::default());
    for (depth, (def, context)) in class.lineage.iter().enumerate().rev() {
        let fields = def.fields.iter().enumerate().map(|(index, field)| {
            (
                &field.attributes,
                &field.name,
                field.position,
                Some(Recipient::Field(MemberAt { depth, index })),
            )
        });
        let properties = def.properties.iter().map(|it| (&it.attributes, &it.name, def.position, None));
        for (attributes, name, position, field) in fields.chain(properties) {
            if MARKS.iter().any(|mark| attributes::has(mark, attributes)) {
                let bearer = Bearer { attributes, name, position, context: context.clone() };
                let place = *places.entry(name).or_insert(members.len());
                let member = (bearer, depth, field.or_else(|| setter(class, depth, name)));
                members.splice(place..members.len().min(place + 1), [member]);
            }
        }
    }
    members
}

/// An override may leave the setter to its base.
fn setter(class: &Class, depth: usize, name: &str) -> Option<Recipient> {
    class.lineage.iter().enumerate().skip(depth).find_map(|(depth, (def, _))| {
        let property = def.properties.iter().find(|it| *it.name == *name)?;
        let setter = &property.accessors.iter().find(|it| *it.role == *"set")?.method;
        let is_it = |it: &Arc<MethodDef>| it.name == setter.name && it.sig.params.len() == 1;
        Some(Recipient::Setter(MemberAt { depth, index: def.methods.iter().position(is_it)? }))
    })
}

/// What `[ParamsAllValues]` stands for.
fn all_values(types: &mut TypeSystem, ty: TypeId) -> Option<Vec<Constant>> {
    let number = |primitive, bits| Constant::Number(primitive, bits, TypeSig::Primitive(primitive));
    if let Some(inner) = types.nullable_of(ty) {
        return Some([vec![Constant::Null], all_values(types, inner)?].concat());
    }
    let is_flags = types.definition(ty)?.attributes.iter().any(|it| it.is(KnownType::FlagsAttribute));
    match types.kind(ty) {
        TypeKind::Primitive(Primitive::Bool) => Some([0, 1].map(|bits| number(Primitive::Bool, bits)).into()),
        TypeKind::Enum(primitive) if !is_flags => {
            Some(enum_members(types, ty).into_iter().map(|(bits, _)| number(primitive, bits)).collect())
        }
        _ => None,
    }
}

fn source(arguments: &Arguments) -> Option<Source> {
    match &arguments.fixed[..] {
        [Constant::Text(name)] => Some(Source { owner: None, name: name.clone() }),
        [Constant::Type(owner), Constant::Text(name)] => {
            Some(Source { owner: Some(type_from_reflection_name(owner)?), name: name.clone() })
        }
        _ => None,
    }
}

impl Planner<'_> {
    /// Every combination of the values of the class's members.
    pub(super) fn members(&mut self, class: &Class) -> Result<Vec<Choice>, Fault> {
        let (ty, mut choices) = (class.ty.clone()?, vec![Vec::new()]);
        for (bearer, depth, recipient) in marked_members(class) {
            let recipient = recipient.ok_or_else(|| bearer.refusal("has values, but no setter"))?;
            // Its type tells the size of an enum, without which the attribute cannot be read.
            let (ty, _) = recipient.ty(&mut self.types, ty)?;
            let slot = Slot { name: bearer.name.into(), ty, recipient, bearer: &bearer, depth };
            let lists = bearer.read(&mut self.types, "Params")?;
            let mut constants: Vec<_> = lists.into_iter().flat_map(Arguments::list).collect();
            if attributes::has("ParamsAllValues", bearer.attributes) {
                let fault = "has [ParamsAllValues], but is no bool, enum without [Flags], or Nullable of one";
                constants.extend(all_values(&mut self.types, ty).ok_or_else(|| bearer.refusal(fault))?);
            }
            check_count(constants.len())?;
            let own = constants.into_iter().map(|it| Ok(vec![slot.constant(&mut self.types, it)?]));
            let mut own = own.collect::<Result<Vec<_>, Refusal>>()?;
            own.extend(self.sourced(class, "ParamsSource", &[slot])?);
            if !own.is_empty() {
                choices = product(&choices, &own)?;
            }
        }
        Ok(choices)
    }

    /// The method's own arguments, and then those of the methods that it overrides, as reflection gives them.
    pub(super) fn arguments(&mut self, target: &Target) -> Result<Vec<Choice>, Fault> {
        let (class, method, name) = (&*target.class, target.def(), target.full_name());
        let help = match target.mark.is_some() && method.generics.is_empty() {
            true => "give it values with [Arguments] or [ArgumentsSource]",
            false => "call it from a method without parameters, and measure that",
        };
        let unusable =
            |fault: &str| Refusal::at(method.position, format!("`{name}` {fault}")).with_help(help);
        if !method.generics.is_empty() {
            return Err(unusable("is generic").into());
        }
        let (mut choices, mut has_source, wanted) = (Vec::new(), false, method.sig.params.len());
        for &at in class.overridden(&target.method).iter().filter(|_| wanted > 0) {
            let (bearer, mut slots) = (class.bearer(at), Vec::new());
            for (index, param) in method.params.iter().enumerate() {
                let name = param.name.as_deref().map_or_else(|| format!("argument {index}"), str::to_owned);
                let recipient = Recipient::Argument(target.method.at(), index);
                let (ty, _) = recipient.ty(&mut self.types, class.ty.clone()?)?;
                slots.push(Slot { name, ty, recipient, bearer: &bearer, depth: at.depth });
            }
            for list in bearer.read(&mut self.types, "Arguments")?.into_iter().map(Arguments::list) {
                if list.len() != wanted {
                    let message =
                        format!("[Arguments] gives `{name}` {} values, but it takes {wanted}", list.len());
                    return Err(Refusal::at(method.position, message).into());
                }
                let choice = slots.iter().zip(list).map(|(slot, it)| slot.constant(&mut self.types, it));
                choices.push(choice.collect::<Result<_, _>>()?);
            }
            if !has_source {
                has_source = attributes::has("ArgumentsSource", bearer.attributes);
                choices.extend(self.sourced(class, "ArgumentsSource", &slots)?);
            }
        }
        match (wanted, choices.len()) {
            (0, _) => Ok(vec![Vec::new()]),
            (_, 0) => Err(unusable("takes parameters").into()),
            _ => Ok(choices),
        }
    }

    /// Runs the source that the slots' bearer names, if it does, on a VM of its own.
    fn sourced(&mut self, class: &Class, attribute: &str, slots: &[Slot<'_>]) -> Result<Vec<Choice>, Fault> {
        let bearer = slots[0].bearer;
        let Some(arguments) = bearer.read(&mut self.types, attribute)?.pop() else { return Ok(Vec::new()) };
        let source = source(&arguments).ok_or_else(|| bearer.malformed(attribute))?;
        let (types, mut silence) = (self.harnessed.types(), Silence::new(&self.harnessed.has_written));
        let (program, options) = (&self.harnessed.program, self.options.for_vm());
        let mut harness = Harness::new(program, types, (&class.sig, true), options, silence.console())?;
        let choices = items_of(&mut harness, &source, slots);
        let types = harness.vm.into_types();
        self.harnessed.spare_types.push(types);
        match choices {
            Ok(choices) if choices.is_empty() => {
                Err(bearer.refusal(&format!("gets no values from `{}`", source.name)).into())
            }
            Err(Fault::Refused(refusal)) => Err(Refusal { position: bearer.position, ..refusal }.into()),
            choices => choices,
        }
    }
}

fn items_of(harness: &mut Harness<'_>, source: &Source, slots: &[Slot<'_>]) -> Result<Vec<Choice>, Fault> {
    let (items, class, mut choices) = (harness.open(source, slots[0].depth)?, harness.class, Vec::new());
    while harness.advance(&items)? {
        let (index, parts, mut choice) = (choices.len(), harness.parts(), Vec::new());
        check_count(index + 1)?;
        if slots.len() > 1 && parts != Some(slots.len()) {
            let (name, wanted) = (&source.name, slots.len());
            return Err(Refusal::new(format!(
                "each item of `{name}` must be an object[] of {wanted} values"
            ))
            .into());
        }
        for (number, slot) in slots.iter().enumerate() {
            // This VM has ids of its own.
            let (ty, _) = slot.recipient.ty(harness.types(), class)?;
            let is_wrapped = parts == Some(1)
                && (ty == TypeId::OBJECT
                    || harness.value(None, false)?.given_to(harness.types(), "", ty).is_err());
            let part = (slots.len() > 1 || is_wrapped).then_some(number);
            let (value, slot) = (harness.value(part, true)?, Slot { ty, name: slot.name.clone(), ..*slot });
            choice.push(slot.assignment(
                harness.types(),
                &value,
                Given::Item { source: source.clone(), index, part },
            ));
        }
        harness.drop_item()?;
        choices.push(choice);
    }
    harness.close(items).map(|()| choices)
}
