//! Says what is missing, and what may have been meant.

use std::sync::Arc;

use ilbox_il::{
    FieldRef, MethodDef, MethodRef, MethodSig, Primitive, TypeDef, TypeName, TypeSig, near_misses,
};

use crate::definitions::is_framework_name;
use crate::lookup::written_arity;
use crate::names::innermost_name;
use crate::{LoadError, LoadErrorKind, Scope, Standing, TypeId, TypeSystem};

const MOST_SUGGESTIONS: usize = 6;

/// After this many, errors come without suggestions: each one searches every name, and there may be as many errors.
const MOST_NAMES_SEARCHED: usize = 1 << 20;

/// The types that C# and IL spell differently.
const CSHARP_NAMES: [(&str, &str); 12] = [
    ("byte", "uint8"),
    ("sbyte", "int8"),
    ("short", "int16"),
    ("ushort", "uint16"),
    ("int", "int32"),
    ("uint", "uint32"),
    ("long", "int64"),
    ("ulong", "uint64"),
    ("nint", "native int"),
    ("nuint", "native uint"),
    ("float", "float32"),
    ("double", "float64"),
];

fn keywords<'a>() -> impl Iterator<Item = &'a str> {
    Primitive::ALL.into_iter().map(|primitive| primitive.keyword()).chain(["string", "object", "void"])
}

const CLOCKS: &str = "any clock but `Stopwatch`, so that runs repeat";

/// What ilbox leaves out on purpose, by the start of a type's or a member's full name. The first that fits counts.
const LEFT_OUT: &[(&str, &str)] = &[
    ("System.Threading.Tasks.", "tasks and async methods"),
    ("System.Runtime.CompilerServices.Async", "tasks and async methods"),
    ("System.Runtime.CompilerServices.IAsyncStateMachine", "tasks and async methods"),
    ("System.Runtime.CompilerServices.TaskAwaiter", "tasks and async methods"),
    ("System.Runtime.CompilerServices.ValueTaskAwaiter", "tasks and async methods"),
    ("System.Runtime.CompilerServices.CallSite", "`dynamic`"),
    ("System.Runtime.CompilerServices.Unsafe", "`Unsafe`, which could break memory safety"),
    ("System.Runtime.InteropServices.MemoryMarshal", "`MemoryMarshal`, which could break memory safety"),
    ("System.Runtime.InteropServices.Marshal", "native memory"),
    ("System.Runtime.InteropServices.NativeMemory", "native memory"),
    ("System.Runtime.Intrinsics.", "SIMD"),
    ("System.Threading.", "threads"),
    ("System.Collections.Concurrent.", "concurrent collections"),
    ("System.IO.", "files and streams"),
    ("System.Net.", "networking"),
    ("System.Reflection.", "reflection"),
    ("System.Type::", "reflection"),
    ("System.Activator::", "reflection"),
    ("System.DateTime::get_Now", CLOCKS),
    ("System.DateTime::get_UtcNow", CLOCKS),
    ("System.DateTime::get_Today", CLOCKS),
    ("System.Environment::get_TickCount", CLOCKS),
    ("System.Linq.Expressions.", "expression trees"),
    ("System.TypedReference", "typed references"),
    ("System.ArgIterator", "vararg methods"),
];

/// The features of [`LEFT_OUT`] of which nothing runs on .NET's own library either.
const BEYOND_DOTNET: &[&str] = &["networking", "vararg methods"];

fn left_out(name: &str) -> Option<LoadError> {
    let (_, feature) = LEFT_OUT.iter().find(|(start, _)| name.starts_with(start))?;
    let message = format!("{name} is not available: ilbox does not support {feature}");
    Some(if BEYOND_DOTNET.contains(feature) {
        LoadError::gap(message)
    } else {
        LoadError::library_gap(message)
    })
}

/// Nothing here can tell a misspelt name of the framework's from one that only .NET has, so both are gaps.
fn missing(kind: LoadErrorKind, what: &str, is_framework: bool) -> LoadError {
    match is_framework {
        true => LoadError::library_gap(format!("there is no {what} in ilbox's class library")),
        false => LoadError::new(kind, format!("there is no {what}")),
    }
}

fn list(sigs: &[TypeSig]) -> String {
    sigs.iter().map(written).collect::<Vec<_>>().join(", ")
}

/// A type in ILAsm's notation, without the parts that play no role in matching.
fn written(sig: &TypeSig) -> String {
    match sig {
        TypeSig::Void => "void".into(),
        TypeSig::Primitive(primitive) => primitive.keyword().into(),
        TypeSig::String => "string".into(),
        TypeSig::Object => "object".into(),
        TypeSig::TypedReference => "typedref".into(),
        TypeSig::Named(name) => name.path.to_string(),
        TypeSig::Instance(name, args) => format!("{}<{}>", name.path, list(args)),
        TypeSig::TypeParam(index) => format!("!{index}"),
        TypeSig::MethodParam(index) => format!("!!{index}"),
        TypeSig::Vector(element) => format!("{}[]", written(element)),
        TypeSig::Array(element, dimensions) => {
            format!("{}[{}]", written(element), vec!["0..."; dimensions.len()].join(","))
        }
        TypeSig::ByRef(target) => format!("{}&", written(target)),
        TypeSig::Pointer(target) => format!("{}*", written(target)),
        TypeSig::Function(sig) if sig.convention == ilbox_il::CallingConvention::Block => {
            format!("block<{}>", written_method("", 0, sig))
        }
        TypeSig::Function(sig) => format!("method {}", written_method("*", 0, sig)),
        TypeSig::Pinned(inner) | TypeSig::Modified { inner, .. } => written(inner),
    }
}

fn written_method(name: &str, arity: usize, sig: &MethodSig) -> String {
    let instance = if sig.has_this { "instance " } else { "" };
    let arity = if arity == 0 { String::new() } else { format!("<[{arity}]>") };
    format!("{instance}{} {name}{arity}({})", written(&sig.returns), list(&sig.params))
}

fn did_you_mean<T: AsRef<str>>(choices: &[T]) -> Option<String> {
    let quoted: Vec<_> =
        choices.iter().take(MOST_SUGGESTIONS).map(|choice| format!("`{}`", choice.as_ref())).collect();
    match &quoted[..] {
        [] => None,
        [only] => Some(format!("did you mean {only}?")),
        [others @ .., last] => Some(format!("did you mean {} or {last}?", others.join(", "))),
    }
}

impl TypeSystem {
    pub(crate) fn missing_type(&mut self, name: &TypeName, from: Scope) -> LoadError {
        let path = &*name.path;
        let assembly = name.assembly.as_deref().filter(|name| !self.definitions.is_own_assembly(name));
        let is_built_in =
            !self.is_dotnet() && assembly.map_or(path.starts_with("System."), is_framework_name);
        if let Some(assembly) = assembly.filter(|_| !is_built_in) {
            let named = self.definitions.scopes.named(from, assembly).map_err(str::to_owned);
            match named.and_then(|scope| self.definitions.home_of(scope, path)) {
                // Other frameworks lie beside the class library, and so need the same flag.
                Err(why) if !self.is_dotnet() && assembly.starts_with("Microsoft.") => {
                    return LoadError::library_gap(format!("cannot load {path}: {why}"));
                }
                Err(why) => {
                    return LoadError {
                        lacks_assembly: true,
                        ..LoadError::gap(format!("cannot load {path}: {why}"))
                    };
                }
                Ok(_) if !is_framework_name(assembly) => {
                    return missing(LoadErrorKind::MissingType, &format!("type {path} in {assembly}"), false);
                }
                Ok(_) => {}
            }
        }
        if let Some(refusal) = left_out(path).filter(|_| is_built_in) {
            return refusal;
        }
        let mut known = Vec::new();
        if self.names_searched < MOST_NAMES_SEARCHED {
            known = self.library_paths();
            known.extend(self.module().types.iter().map(|def| def.path.to_string()));
            self.names_searched += known.len();
        }
        let stem = |path| innermost_name(path).split('`').next();
        let known = known.iter().map(String::as_str);
        let mut near: Vec<_> =
            known.clone().filter(|known| *known != path && stem(known) == stem(path)).collect();
        if near.is_empty() {
            near = near_misses(path, known.clone());
        }
        if near.is_empty() {
            near = near_misses(path, keywords());
        }
        if near.is_empty() {
            let stems = near_misses(stem(path).unwrap_or(path), known.clone().filter_map(stem));
            near = known.filter(|known| stem(known).is_some_and(|own| stems.contains(&own))).collect();
        }
        if let Some(&(_, keyword)) = CSHARP_NAMES.iter().find(|&&(csharp, _)| csharp == path) {
            near = vec![keyword];
        }
        near.retain(|path| {
            self.definitions.in_library(path).is_none_or(|def| self.definitions.is_visible_to_program(def))
        });
        let help = match self.definitions.in_program(path) {
            Some(_) => Some("the program defines it, so leave out the assembly in brackets".into()),
            None => did_you_mean(&near),
        };
        missing(LoadErrorKind::MissingType, &format!("type {path}"), is_built_in).with_help(help)
    }

    pub(crate) fn missing_method(&mut self, owner: Option<TypeId>, wanted: &MethodRef) -> LoadError {
        let name = qualified(wanted.owner.as_ref(), &wanted.name);
        // The library has the harmless few members of some types that it otherwise leaves out.
        let framework_owner = owner.filter(|&ty| self.is_built_in_library_type(ty));
        let is_absent = framework_owner.is_some_and(|ty| self.method_named(ty, &wanted.name).is_none());
        if let Some(refusal) = left_out(&name).filter(|_| is_absent) {
            return refusal;
        }
        let is_framework = framework_owner.is_some()
            || !matches!(&*wanted.name, ".ctor" | ".cctor")
                && owner.is_some_and(|ty| self.may_inherit_more(ty));
        let what = format!("method `{}`", written_method(&name, written_arity(wanted), &wanted.sig));
        let definitions = self.searched_definitions(owner, &*wanted.name != ".ctor");
        let methods: Vec<&MethodDef> = (definitions.iter())
            .flat_map(|(def, scope)| {
                def.methods.iter().filter(|method| *scope == Scope::Program || method.flags.is_exported())
            })
            .map(Arc::as_ref)
            .collect();
        let mut overloads: Vec<_> = methods.iter().filter(|method| method.name == wanted.name).collect();
        let differs_in_this = overloads.iter().any(|method| {
            let as_defined = MethodSig { has_this: method.sig.has_this, ..wanted.sig.clone() };
            method.sig.has_this != wanted.sig.has_this
                && written_method("", 0, &as_defined) == written_method("", 0, &method.sig)
        });
        let help = if differs_in_this && wanted.sig.has_this {
            Some(format!("{} is static, so leave out `instance`", wanted.name))
        } else if differs_in_this {
            Some(format!("{} is an instance method, so write `instance` before its return type", wanted.name))
        } else if overloads.is_empty() && &*wanted.name == ".ctor" && !is_framework {
            Some("the type declares no constructor, and IL, unlike C#, supplies none".into())
        } else if let (None, Some((owner, member))) = (&wanted.owner, wanted.name.rsplit_once('.')) {
            did_you_mean(&[format!("{owner}::{member}")])
        } else if overloads.is_empty() {
            did_you_mean(&near_misses(&wanted.name, methods.iter().map(|method| &*method.name)))
        } else {
            overloads.sort_by_cached_key(|method| {
                let pairs = method.sig.params.iter().zip(&wanted.sig.params);
                let differing = pairs.filter(|(a, b)| written(a) != written(b)).count();
                (method.sig.params.len().abs_diff(wanted.sig.params.len()), differing)
            });
            let spell =
                |method: &&&MethodDef| written_method(&method.name, method.generics.len(), &method.sig);
            let mut spelled: Vec<_> = overloads.iter().map(spell).collect();
            spelled.dedup();
            did_you_mean(&spelled)
        };
        missing(LoadErrorKind::MissingMethod, &self.with_origin(what, owner), is_framework).with_help(help)
    }

    pub(crate) fn missing_field(&mut self, owner: Option<TypeId>, wanted: &FieldRef) -> LoadError {
        let name = qualified(wanted.owner.as_ref(), &wanted.name);
        let what = format!("field `{} {name}`", written(&wanted.ty));
        let is_framework =
            owner.is_some_and(|ty| self.is_built_in_library_type(ty) || self.may_inherit_more(ty));
        let definitions = self.searched_definitions(owner, true);
        let fields = definitions.iter().flat_map(|(def, scope)| {
            def.fields.iter().filter(|field| *scope == Scope::Program || field.flags.is_exported())
        });
        let help = match fields.clone().find(|field| field.name == wanted.name) {
            Some(field) => Some(format!("the type of {} is `{}`", field.name, written(&field.ty))),
            None => did_you_mean(&near_misses(&wanted.name, fields.map(|field| &*field.name))),
        };
        missing(LoadErrorKind::MissingField, &self.with_origin(what, owner), is_framework).with_help(help)
    }

    fn with_origin(&self, member: String, owner: Option<TypeId>) -> String {
        let origin = owner.and_then(|owner| self.library_of(owner)?.origin());
        origin.map_or(member.clone(), |origin| format!("{member} in {origin}"))
    }

    /// Whether .NET's version of the type may have more than ours. An array's own methods are all here.
    pub(crate) fn is_built_in_library_type(&self, ty: TypeId) -> bool {
        self.def_id(ty).is_some() && self.standing(ty) == Standing::BuiltIn
    }

    /// Whether one of its bases may have more members on .NET. Those that every type of a kind has are whole.
    fn may_inherit_more(&mut self, ty: TypeId) -> bool {
        let ancestors = self.ancestors(ty).unwrap_or_default();
        ancestors.iter().any(|&base| !base.is_built_in() && self.is_built_in_library_type(base))
    }

    fn searched_definitions(
        &mut self,
        owner: Option<TypeId>,
        with_bases: bool,
    ) -> Vec<(Arc<TypeDef>, Scope)> {
        let owner = owner.filter(|_| self.names_searched < MOST_NAMES_SEARCHED);
        let ancestors = owner.and_then(|owner| self.ancestors(owner).ok()).unwrap_or_default();
        let searched = ancestors.iter().take(if with_bases { usize::MAX } else { 1 });
        let definitions: Vec<_> =
            searched.filter_map(|&class| Some((self.definition(class)?, self.scope(class)))).collect();
        self.names_searched +=
            definitions.iter().map(|(def, _)| def.methods.len() + def.fields.len()).sum::<usize>();
        definitions
    }
}

fn qualified(owner: Option<&TypeSig>, name: &str) -> String {
    owner.map_or_else(|| name.into(), |owner| format!("{}::{name}", written(owner)))
}
