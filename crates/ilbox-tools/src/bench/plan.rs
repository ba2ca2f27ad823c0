//! Makes a case of each method, set of parameters and size of gen 0, and groups the cases that compare.
//!
//! Whatever can be refused is refused here, before any time is spent measuring.

use std::sync::Arc;

use ilbox_il::{Attribute, FieldFlags, MethodDef, Position, TypeDef, TypeSig};
use ilbox_types::{Context, TypeSystem};

use super::attributes::{self, Arguments, Value};
use super::harness::{self, Assignment, Hooks, Recipient};
use super::select::{self, Target};
use super::values::Argument;
use super::{MAX_MEASUREMENTS, Measurement, Parameter};
use crate::Loaded;
use crate::diagnostic::Refusal;

/// Attributes whose values come from running code or from reflection, and what to write in their place.
const UNSUPPORTED: [(&str, &str); 3] =
    [("ParamsSource", "Params"), ("ParamsAllValues", "Params"), ("ArgumentsSource", "Arguments")];

pub(super) struct Case {
    /// With the names filled in, and no figures yet.
    pub label: Measurement,
    pub is_baseline: bool,
    pub harness: Arc<TypeDef>,
    /// Something must run between any two calls, so they cannot be batched.
    pub is_single_call: bool,
    /// It has a setup or a cleanup of any kind.
    pub has_hooks: bool,
}

/// One value for each of some recipients.
type Choice = Vec<(Parameter, Assignment)>;

pub(super) fn groups(program: &Loaded, names: &[String], sizes: &[u64]) -> Result<Vec<Vec<Case>>, Refusal> {
    let mut planner = Planner { types: program.types() };
    let targets = select::targets(&mut planner.types, &program.assemblies, names)?;
    let (mut groups, mut total) = (Vec::<(_, Vec<Case>)>::new(), 0);
    check_count(targets.len())?;
    // Each BenchmarkDotNet class is a comparison of its own, unless its methods were chosen by name.
    let family = |target: &Target| target.class.name().filter(|_| names.is_empty() && target.is_marked());
    let families: Vec<_> = targets.iter().map(family).collect();
    for (target, family) in targets.iter().zip(&families) {
        // A method with no other to be compared with is compared with itself, across parameters and sizes.
        let has_rivals = families.iter().filter(|&other| other == family).nth(1).is_some();
        let (hooks, is_baseline) = (planner.hooks(target)?, planner.is_baseline(target)?);
        let is_single_call = !hooks.before_call.is_empty() || !hooks.after_call.is_empty();
        let has_hooks = is_single_call || !hooks.setup.is_empty() || !hooks.cleanup.is_empty();
        for choice in planner.choices(target)? {
            total += sizes.len();
            check_count(total)?;
            let (parameters, assignments): (Vec<_>, Vec<_>) = choice.into_iter().unzip();
            let harness = Arc::new(harness::generate(total, target, &hooks, &assignments)?);
            for &gen0_size in sizes {
                let (method, class, parameters) =
                    (target.name().into(), target.class.name(), parameters.clone());
                let key = (family, has_rivals.then(|| (parameters.clone(), gen0_size)));
                let label = Measurement { method, class, parameters, gen0_size, ..Measurement::default() };
                let case = Case { label, is_baseline, harness: harness.clone(), is_single_call, has_hooks };
                match groups.iter_mut().find(|(own, _)| *own == key) {
                    Some((_, group)) => group.push(case),
                    None => groups.push((key, vec![case])),
                }
            }
        }
    }
    Ok(groups.into_iter().map(|(_, group)| group).collect())
}

fn check_count(count: usize) -> Result<(), Refusal> {
    if count > MAX_MEASUREMENTS {
        let message =
            format!("the methods, parameters and sizes make more than {MAX_MEASUREMENTS} measurements");
        return Err(Refusal::new(message).with_help("choose fewer"));
    }
    Ok(())
}

fn product(left: &[Choice], right: &[Choice]) -> Result<Vec<Choice>, Refusal> {
    check_count(left.len().saturating_mul(right.len()))?;
    Ok(left.iter().flat_map(|first| right.iter().map(move |second| [&first[..], second].concat())).collect())
}

fn refuse_unsupported(all: &[Attribute], member: &str, position: Position) -> Result<(), Refusal> {
    match UNSUPPORTED.iter().find(|(name, _)| attributes::called(name, all).next().is_some()) {
        Some((name, instead)) => {
            Err(Refusal::at(position, format!("[{name}] on `{member}` is not supported"))
                .with_help(format!("list the values in [{instead}(...)]")))
        }
        None => Ok(()),
    }
}

/// A field, property or parameter that an attribute may give values to.
struct Member<'a> {
    name: &'a str,
    ty: &'a TypeSig,
    /// `None` for a property without a setter.
    recipient: Option<Recipient>,
    position: Position,
}

struct Planner {
    types: TypeSystem,
}

impl Planner {
    fn read(
        &mut self,
        name: &str,
        all: &[Attribute],
        member: &str,
        at: Position,
    ) -> Result<Vec<Arguments>, Refusal> {
        let malformed = || Refusal::at(at, format!("the arguments of [{name}] on `{member}` are malformed"));
        attributes::called(name, all)
            .map(|each| Arguments::of(each, &mut self.types, &Context::program()).ok_or_else(malformed))
            .collect()
    }

    fn on_method(&mut self, name: &str, method: &MethodDef) -> Result<Vec<Arguments>, Refusal> {
        self.read(name, &method.attributes, &method.name, method.position)
    }

    fn is_baseline(&mut self, target: &Target) -> Result<bool, Refusal> {
        let marks = self.on_method("Benchmark", &target.method)?;
        Ok(marks.iter().any(|mark| matches!(mark.named("Baseline"), Some(Value::Number(_, 1.., _)))))
    }

    fn hooks(&mut self, target: &Target) -> Result<Hooks, Refusal> {
        Ok(Hooks {
            setup: self.hook("GlobalSetup", target)?,
            before_call: self.hook("IterationSetup", target)?,
            after_call: self.hook("IterationCleanup", target)?,
            cleanup: self.hook("GlobalCleanup", target)?,
        })
    }

    /// The methods with this attribute that name the target, or else those that name none.
    fn hook(&mut self, name: &str, target: &Target) -> Result<Vec<Arc<MethodDef>>, Refusal> {
        let (mut aimed, mut general) = (Vec::new(), Vec::new());
        for method in target.class.marked(name) {
            if !method.sig.params.is_empty() || !method.generics.is_empty() {
                let message = format!("`{}` has [{name}], so it cannot take parameters", method.name);
                return Err(Refusal::at(method.position, message));
            }
            let marks = self.on_method(name, &method)?;
            let written =
                marks.iter().flat_map(|mark| [mark.named("Target"), mark.named("Targets")]).flatten();
            let aims: Vec<_> = written
                .flat_map(|value| match value {
                    Value::Array(items) => &items[..],
                    single => std::slice::from_ref(single),
                })
                .collect();
            if aims.is_empty() {
                general.push(method);
            } else if aims.contains(&&Value::Text(target.name().into())) {
                aimed.push(method);
            }
        }
        Ok(if aimed.is_empty() { general } else { aimed })
    }

    /// Every combination of the class's `[Params]` and the method's `[Arguments]`.
    fn choices(&mut self, target: &Target) -> Result<Vec<Choice>, Refusal> {
        let mut choices = vec![Vec::new()];
        for def in target.class.lineage.iter().rev() {
            let fields = def.fields.iter().map(|field| {
                let is_static = field.flags.contains(FieldFlags::STATIC);
                let recipient =
                    Some(Recipient::Field { name: field.name.clone(), ty: field.ty.clone(), is_static });
                (
                    Member { name: &field.name, ty: &field.ty, recipient, position: field.position },
                    &field.attributes,
                )
            });
            let properties = def.properties.iter().map(|property| {
                let setter = property.accessors.iter().find(|accessor| *accessor.role == *"set");
                let recipient = setter.map(|setter| Recipient::Setter(setter.method.clone()));
                let member = Member {
                    name: &property.name,
                    ty: &property.sig.returns,
                    recipient,
                    position: def.position,
                };
                (member, &property.attributes)
            });
            for (member, all) in fields.chain(properties) {
                refuse_unsupported(all, member.name, member.position)?;
                let marks = self.read("Params", all, member.name, member.position)?;
                let values: Vec<_> = marks.into_iter().flat_map(Arguments::list).collect();
                if !values.is_empty() {
                    let own = values.iter().map(|value| Ok(vec![self.assign(&member, value)?]));
                    choices = product(&choices, &own.collect::<Result<Vec<_>, Refusal>>()?)?;
                }
            }
        }
        product(&choices, &self.arguments(target)?)
    }

    fn arguments(&mut self, target: &Target) -> Result<Vec<Choice>, Refusal> {
        let (method, name) = (&*target.method, target.full_name());
        let (position, wanted) = (method.position, method.sig.params.len());
        refuse_unsupported(&method.attributes, &name, position)?;
        let mut lists: Vec<_> =
            self.on_method("Arguments", method)?.into_iter().map(Arguments::list).collect();
        if !method.generics.is_empty() || lists.is_empty() && wanted > 0 {
            let fault = if method.generics.is_empty() { "takes parameters" } else { "is generic" };
            let help = "call it from a method without parameters, and measure that";
            return Err(Refusal::at(position, format!("`{name}` {fault}")).with_help(help));
        }
        lists.extend(lists.is_empty().then(Vec::new));
        let mut choices = Vec::new();
        for list in lists {
            if list.len() != wanted {
                let message =
                    format!("[Arguments] gives `{name}` {} values, but it takes {wanted}", list.len());
                return Err(Refusal::at(position, message));
            }
            let params = method.sig.params.iter().zip(&method.params).zip(&list).enumerate();
            let choice = params.map(|(index, ((ty, param), value))| {
                let name = param.name.as_deref().map_or_else(|| format!("argument {index}"), str::to_owned);
                self.assign(
                    &Member { name: &name, ty, recipient: Some(Recipient::Argument(index)), position },
                    value,
                )
            });
            choices.push(choice.collect::<Result<_, _>>()?);
        }
        Ok(choices)
    }

    fn assign(&mut self, member: &Member<'_>, value: &Value) -> Result<(Parameter, Assignment), Refusal> {
        let value = &value.clone().meant_for(member.ty);
        let parameter = Parameter { name: member.name.into(), value: value.text(&mut self.types) };
        let refusal = |fault: &str| Refusal::at(member.position, format!("`{}` {fault}", member.name));
        let recipient = member.recipient.clone().ok_or_else(|| refusal("has [Params], but no setter"))?;
        self.types.resolve_type(member.ty, &Context::program())?;
        let load = value.load(member.ty, &mut self.types).ok_or_else(|| {
            refusal(&format!(
                "is of type {}, and cannot be given {}",
                ilbox_asm::type_text(member.ty),
                parameter.value
            ))
            .with_help("[Params] can set a primitive, an enum, a string, an object, or a Nullable of one")
        })?;
        Ok((parameter, Assignment { recipient, load }))
    }
}
