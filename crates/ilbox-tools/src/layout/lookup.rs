//! Finds the type that someone means, from as much of its name as they typed.
//!
//! A name matches a path that ends with it, whichever of `.`, `/` and `+` parts it, and with or without the
//! counts after backticks. Public types come first, then those nearest the program, and a whole path before a part.
//! `__block T` is a cell, and so is the name of a `__block` variable if no type has it.

use std::collections::BTreeMap;

use ilbox_dotnet::Assemblies;
use ilbox_il::block::{Qualifier, block_name};
use ilbox_il::{CallingConvention, KnownType, TypeName, TypeSig, near_misses};
use ilbox_types::{Context, Signature, TypeId, TypeSystem, is_framework_name};

use super::candidates::{self, Candidate, Origin, written_arity};
use super::mentions;
use super::spelling::{self, OPTIONAL};
use crate::diagnostic::{Refusal, one_of};

pub(super) fn find(types: &mut TypeSystem, assemblies: &Assemblies, text: &str) -> Result<TypeId, Refusal> {
    let mut catalog = Catalog::new(types, assemblies);
    let shared = text.trim_start().strip_prefix(Qualifier::Shared.word());
    let (found, name) = match shared.filter(|rest| rest.starts_with(char::is_whitespace)).map(str::trim) {
        Some(rest) => (catalog.find_cell(rest), rest),
        None => (catalog.find(text), text.trim()),
    };
    found.or_else(|refusal| cell_of_variable(types, name, refusal))
}

/// The cell of the `__block` variables that have a name, or `refusal` if there are none.
fn cell_of_variable(types: &mut TypeSystem, name: &str, refusal: Refusal) -> Result<TypeId, Refusal> {
    let (module, mut values) = (types.module().clone(), BTreeMap::new());
    for (_, sig) in
        mentions::shared_variables(&module).filter(|(own, _)| own.is_some_and(|own| **own == *name))
    {
        if mentions::is_open(sig) {
            let message = format!("`{name}` is generic, so its layout depends on its arguments");
            return Err(Refusal::new(message).with_help("name its type, as in `__block int32`"));
        }
        let value = types.resolve_type(sig, &Context::program())?;
        values.insert(format!("__block {}", types.type_name(value)), value);
    }
    match values.values().collect::<Vec<_>>()[..] {
        [] => Err(refusal),
        [&only] => Ok(types.cell_of(only)?),
        _ => {
            let message = format!("`{name}` could mean {} types", values.len());
            Err(Refusal { help: choices(values.keys()), ..Refusal::new(message) })
        }
    }
}

fn segments(path: &str) -> impl DoubleEndedIterator<Item = &str> {
    block_name(path).unwrap_or(path).split(['.', '/', '+']).map(|segment| match segment.split_once('`') {
        Some((name, count)) if count.bytes().all(|byte| byte.is_ascii_digit()) => name,
        _ => segment,
    })
}

fn choices(names: impl IntoIterator<Item = impl AsRef<str>>) -> Option<String> {
    one_of(names).map(|names| format!("did you mean {names}?"))
}

impl Candidate {
    /// As C# would write it, with a letter for each generic parameter.
    fn spelled(&self) -> String {
        let name = segments(&self.path).collect::<Vec<_>>().join(".");
        match self.arity {
            0 => name,
            1 => format!("{name}<T>"),
            arity => {
                format!("{name}<{}>", (1..=arity).map(|n| format!("T{n}")).collect::<Vec<_>>().join(", "))
            }
        }
    }
}

struct Catalog<'a> {
    types: &'a mut TypeSystem,
    candidates: Vec<Candidate>,
    /// Why some dependencies have no candidates.
    failures: Vec<String>,
}

impl<'a> Catalog<'a> {
    fn new(types: &'a mut TypeSystem, assemblies: &Assemblies) -> Self {
        let (candidates, failures) = candidates::all(types, assemblies);
        Self { types, candidates, failures }
    }

    fn find(&mut self, text: &str) -> Result<TypeId, Refusal> {
        // A compiler's names, such as `<>c`, parse in neither language.
        let verbatim = self.matching(text).next().map(|_| TypeSig::named(text));
        let sig = verbatim.or_else(|| spelling::parse(text)).or_else(|| ilbox_asm::parse_type(text).ok());
        let sig = sig.ok_or_else(|| {
            let help = "write it as in C# or in IL, such as Point, List<int>, int? or int32[]";
            Refusal::new(format!("`{text}` is not the name of a type")).with_help(help)
        })?;
        self.resolve(&sig)
    }

    fn find_cell(&mut self, value: &str) -> Result<TypeId, Refusal> {
        let ty = self.find(value)?;
        if self.types.is_block_literal(ty) {
            let help = "a variable holds it by its signature, as in `__block block<void()>`";
            return Err(
                Refusal::new(format!("`{value}` is a block, and not a variable's type")).with_help(help)
            );
        }
        Ok(self.types.cell_of(ty)?)
    }

    fn matching<'b>(&'b self, typed: &'b str) -> impl Iterator<Item = &'b Candidate> {
        self.candidates.iter().filter(move |each| {
            let mut own = segments(&each.path).rev();
            segments(typed).rev().all(|segment| own.next() == Some(segment))
        })
    }

    fn resolve(&mut self, sig: &TypeSig) -> Result<TypeId, Refusal> {
        Ok(match sig {
            TypeSig::Named(name) => self.resolve_named(name, &[])?,
            TypeSig::Instance(name, args) => {
                let args = args.iter().map(|arg| self.resolve(arg)).collect::<Result<Vec<_>, _>>()?;
                self.resolve_named(name, &args)?
            }
            TypeSig::Vector(element) => {
                let element = self.resolve(element)?;
                self.types.vector_of(element)?
            }
            TypeSig::Array(element, dimensions) => {
                let element = self.resolve(element)?;
                self.types.array_of(element, u32::try_from(dimensions.len()).unwrap_or(u32::MAX))?
            }
            TypeSig::Function(sig) if sig.convention == CallingConvention::Block => {
                let params = sig.params.iter().map(|param| self.resolve(param)).collect::<Result<_, _>>()?;
                let returns = self.resolve(&sig.returns)?;
                self.types.block_type(Signature { has_this: false, params, returns }.into())?
            }
            _ => self.types.resolve_type(sig, &Context::program())?,
        })
    }

    fn resolve_named(&mut self, name: &TypeName, args: &[TypeId]) -> Result<TypeId, Refusal> {
        let typed = &*name.path;
        if let (OPTIONAL, &[inner]) = (typed, args) {
            let is_value = self.types.is_value_type(inner);
            return Ok(if is_value { self.types.known_type(KnownType::Nullable, args)? } else { inner });
        }
        let keyword = crate::keywords::all().find(|&(keyword, _)| keyword == typed);
        let typed = keyword.map_or(typed, |(_, path)| path);
        let assembly = name.assembly.as_ref().filter(|_| name.assembly != self.types.module().assembly);

        let mut named: Vec<_> = self.matching(typed).cloned().collect();
        match assembly {
            Some(assembly) if !is_framework_name(assembly) => {
                named.retain(|each| {
                    each.assembly_name().is_some_and(|own| own.eq_ignore_ascii_case(assembly))
                });
                if named.is_empty() {
                    // It may be forwarded, and otherwise the loader says what is missing.
                    return self.named(name.clone(), args);
                }
            }
            None if keyword.is_none() => {}
            _ => named.retain(|each| each.origin == Origin::Library),
        }
        let rank = |each: &Candidate| {
            let is_partial = segments(&each.path).count() > segments(typed).count();
            let is_elsewhere = assembly.is_some() && each.assembly_name().as_ref() != assembly;
            (each.is_private(), each.origin, is_partial, each.path != typed, is_elsewhere)
        };
        let fitting =
            || named.iter().filter(|each| each.arity == args.len() && each.arity >= written_arity(typed));
        let best = fitting().map(rank).min();
        match &fitting().filter(|each| Some(rank(each)) == best).collect::<Vec<_>>()[..] {
            [only] => self.instantiate(only, args),
            [] => self.nested_in_library(typed, args).ok_or_else(|| self.missing(typed, args.len(), &named)),
            several => {
                let has_namesakes = several.iter().skip(1).any(|each| each.path == several[0].path);
                let help = choices(several.iter().map(|each| match each.assembly_name() {
                    Some(assembly) if has_namesakes => format!("[{assembly}]{}", each.path),
                    _ => each.path.clone(),
                }));
                Err(Refusal { help, ..Refusal::new(format!("`{typed}` could mean {} types", several.len())) })
            }
        }
    }

    fn instantiate(&mut self, chosen: &Candidate, args: &[TypeId]) -> Result<TypeId, Refusal> {
        if chosen.origin == Origin::Library && chosen.assembly.is_none() {
            return Ok(self.types.library_type(&chosen.path, args)?);
        }
        if let Some(block) = block_name(&chosen.path) {
            return Ok(self.types.block_literal(block)?);
        }
        self.named(
            TypeName { assembly: chosen.assembly_name(), path: chosen.path.as_str().into(), keyword: None },
            args,
        )
    }

    fn named(&mut self, name: TypeName, args: &[TypeId]) -> Result<TypeId, Refusal> {
        let sig = TypeSig::Instance(name, (0..=u16::MAX).take(args.len()).map(TypeSig::TypeParam).collect());
        Ok(self.types.resolve_type(&sig, &Context { type_args: args.into(), ..Context::program() })?)
    }

    /// The built-in library lists no nested types, so each way of splitting the name is tried.
    fn nested_in_library(&mut self, typed: &str, args: &[TypeId]) -> Option<TypeId> {
        let mut paths = Vec::new();
        for (at, _) in typed.match_indices(['.', '/', '+']) {
            let nested = segments(&typed[at + 1..]).collect::<Vec<_>>().join("/");
            for outer in self.matching(&typed[..at]).filter(|outer| outer.origin == Origin::Library) {
                match args.len().checked_sub(outer.arity) {
                    Some(0) => paths.push(format!("{}/{nested}", outer.path)),
                    Some(own) => paths.push(format!("{}/{nested}`{own}", outer.path)),
                    None => {}
                }
            }
        }
        paths.iter().find_map(|path| {
            let ty = self.types.library_type(path, args).ok()?;
            self.types.definition(ty).map(|_| ty)
        })
    }

    fn missing(&self, typed: &str, given: usize, named: &[Candidate]) -> Refusal {
        if !named.is_empty() {
            let message = match given {
                0 => format!("`{typed}` is generic, so its layout depends on its arguments"),
                1 => format!("`{typed}` does not take 1 generic argument"),
                _ => format!("`{typed}` does not take {given} generic arguments"),
            };
            return Refusal { help: choices(named.iter().map(Candidate::spelled)), ..Refusal::new(message) };
        }
        let simple = segments(typed).next_back().unwrap_or(typed);
        let names = self.candidates.iter().filter_map(|each| segments(&each.path).next_back());
        let others = || crate::keywords::all().filter(|&(_, path)| path != typed);
        let keywords = || others().map(|(keyword, _)| -> &str { keyword });
        let mut near = Vec::new();
        for name in [simple].into_iter().chain(near_misses(simple, names.chain(keywords()))) {
            near.extend(keywords().find(|&keyword| keyword == name).map(str::to_owned));
            near.extend(self.matching(name).filter(|each| !each.is_private()).map(Candidate::spelled));
        }
        let may_be_dotnets = !self.types.is_dotnet() && (near.is_empty() || is_framework_name(typed));
        let remedy =
            may_be_dotnets.then(|| "`--dotnet` looks among all the types of .NET's own class library".into());
        let help = choices(near).unwrap_or_else(|| "with no type named, the program's own are listed".into());
        Refusal::new(format!("there is no type `{typed}`"))
            .with_help(help)
            .with_more_help(self.failures.iter().cloned().chain(remedy))
    }
}
