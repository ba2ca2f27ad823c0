//! Names types and methods as .NET's reflection prints them.

use std::fmt::Write;
use std::rc::Rc;

use ilbox_il::{GLOBAL_TYPE, outermost_path};
use rustc_hash::FxHashSet;

use crate::parameters::Parameter;
use crate::system::Form;
use crate::{MethodId, Scope, Signature, TypeId, TypeSystem};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Style {
    /// ``System.Collections.Generic.List`1[System.Int32]``
    Full,
    /// ``List`1[System.Int32]``
    WithoutNamespace,
    /// ``List`1[Int32]``
    Short,
    /// ``List`1``
    Simple,
}

impl Style {
    /// How the types are written that stand in a name's brackets.
    fn inside(self) -> Self {
        match self {
            Self::Full | Self::WithoutNamespace => Self::Full,
            Self::Short | Self::Simple => Self::Short,
        }
    }
}

/// Splits a path into its namespace and the rest, which keeps the names of enclosing types.
fn split_namespace(path: &str) -> (&str, &str) {
    let outermost = outermost_path(path);
    outermost.rfind('.').map_or(("", path), |dot| (&path[..dot], &path[dot + 1..]))
}

/// A path without its namespace and its enclosing types.
pub fn innermost_name(path: &str) -> &str {
    let (_, name) = split_namespace(path);
    name.rsplit_once('/').map_or(name, |(_, innermost)| innermost)
}

impl TypeSystem {
    /// As `Type.ToString()`: ``System.Collections.Generic.List`1[System.Int32]``, `Outer+Inner`.
    pub fn type_name(&self, ty: TypeId) -> String {
        self.name_in_style(ty, Style::Full)
    }

    /// As `Type.Name`: ``List`1``, `Inner`, `Int32[]`.
    pub fn simple_name(&self, ty: TypeId) -> String {
        self.name_in_style(ty, Style::Simple)
    }

    /// As [`Self::type_name`] with no namespace anywhere: ``List`1[Int32]``, `block<Int32()>`.
    pub fn short_name(&self, ty: TypeId) -> String {
        self.name_in_style(ty, Style::Short)
    }

    /// The signature of a function pointer, for whoever spells it in another way.
    pub fn function_signature(&self, ty: TypeId) -> Option<Rc<Signature>> {
        if let Form::Function(signature) = self.form(ty) { Some(signature.clone()) } else { None }
    }

    /// The `T` of a `T*`, likewise.
    pub fn pointer_target(&self, ty: TypeId) -> Option<TypeId> {
        if let Form::Pointer(target) = *self.form(ty) { Some(target) } else { None }
    }

    /// As `Type.Namespace`, but empty where that is null.
    pub fn namespace(&self, ty: TypeId) -> &str {
        match self.form(ty) {
            Form::Defined(def, _) | Form::Parameter(Parameter { def, .. }) => {
                split_namespace(self.definitions.path(*def)).0
            }
            Form::Vector(inner) | Form::Array(inner, _) | Form::ByRef(inner) | Form::Pointer(inner) => {
                self.namespace(*inner)
            }
            Form::Function(_) | Form::Block(_) | Form::Shared(_) => "",
        }
    }

    /// `Program::Main` or ``List`1[System.Int32]::Add``, without the owner's namespace. A global
    /// method has only its own name, and a generic one is followed by its arguments.
    pub fn method_name(&self, method: MethodId) -> String {
        let method = self.method(method);
        let is_global =
            self.def_id(method.owner).is_some_and(|def| **self.definitions.path(def) == *GLOBAL_TYPE);
        let mut name = String::new();
        if !is_global {
            self.write_name(&mut name, method.owner, Style::WithoutNamespace);
            name.push_str("::");
        }
        name.push_str(&method.def.name);
        self.write_arguments(&mut name, &method.context.method_args, Style::Full);
        name
    }

    /// A member's class for a reader: ``Pool`1[System.Int32]``. It has its namespace only where that is needed.
    pub fn owner_name(&self, ty: TypeId) -> String {
        self.telling_namespace(ty) + &self.name_in_style(ty, Style::WithoutNamespace)
    }

    /// The type's namespace and a dot, if the program has a class of its name in another one.
    pub(crate) fn telling_namespace(&self, ty: TypeId) -> String {
        let namesakes = self.namesakes.get_or_init(|| {
            let (mut seen, top_level) =
                (FxHashSet::default(), self.module().types.iter().filter(|it| !it.path.contains('/')));
            let names = top_level.map(|def| split_namespace(&def.path).1);
            names.filter(|&name| !seen.insert(name)).map(str::to_owned).collect()
        });
        let path = self
            .def_id(ty)
            .filter(|_| self.scope(ty) == Scope::Program)
            .map(|def| self.definitions.path(def));
        match path.map(|path| split_namespace(outermost_path(path))) {
            Some((namespace, name)) if !namespace.is_empty() && namesakes.contains(name) => {
                format!("{namespace}.")
            }
            _ => String::new(),
        }
    }

    fn name_in_style(&self, ty: TypeId, style: Style) -> String {
        let mut name = String::new();
        self.write_name(&mut name, ty, style);
        name
    }

    fn write_name(&self, out: &mut String, ty: TypeId, style: Style) {
        let form = self.form(ty);
        match form {
            Form::Parameter(_) => out.push_str(self.parameter_def(ty).map_or("", |def| &def.name)),
            Form::Defined(def, _) => {
                let path = &**self.definitions.path(*def);
                let shown = match style {
                    Style::Full => path,
                    Style::WithoutNamespace | Style::Short => split_namespace(path).1,
                    Style::Simple => innermost_name(path),
                };
                out.push_str(&shown.replace('/', "+"));
            }
            Form::Vector(inner) | Form::Array(inner, _) | Form::ByRef(inner) | Form::Pointer(inner) => {
                self.write_name(out, *inner, style);
            }
            Form::Function(signature) => self.write_name(out, signature.returns, style),
            Form::Block(signature) => {
                let returns = self.name_in_style(signature.returns, style.inside());
                let params = self.list_names(&signature.params, ", ", style.inside());
                let _ = write!(out, "block<{returns}({params})>");
            }
            Form::Shared(value) => {
                out.push_str("__block ");
                self.write_name(out, *value, style);
            }
        }
        match form {
            Form::Defined(..) if style == Style::Simple => {}
            Form::Defined(_, args) => self.write_arguments(out, args, style.inside()),
            Form::Vector(_) => out.push_str("[]"),
            Form::Array(_, 1) => out.push_str("[*]"),
            Form::Array(_, rank) => {
                let _ = write!(out, "[{}]", ",".repeat(*rank as usize - 1));
            }
            Form::Parameter(_) | Form::Block(_) | Form::Shared(_) => {}
            Form::ByRef(_) => out.push('&'),
            Form::Pointer(_) => out.push('*'),
            Form::Function(signature) => {
                let _ = write!(out, "({})", self.list_names(&signature.params, ", ", style.inside()));
            }
        }
    }

    fn write_arguments(&self, out: &mut String, args: &[TypeId], style: Style) {
        if !args.is_empty() {
            let _ = write!(out, "[{}]", self.list_names(args, ",", style));
        }
    }

    fn list_names(&self, types: &[TypeId], separator: &str, style: Style) -> String {
        types.iter().map(|&ty| self.name_in_style(ty, style)).collect::<Vec<_>>().join(separator)
    }
}
