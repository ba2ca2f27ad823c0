//! Assemblies, classes and their members.

use std::fmt::Display;

use ilbox_il::{
    Accessor, Attribute, FieldDef, GLOBAL_TYPE, GenericParam, MethodDef, MethodFlags, MethodSig, Module,
    Name, Override, Param, TypeDef, TypeSig,
};
use rustc_hash::FxHashMap;

use super::literal::{bytes, constant, method_name, name};
use super::signature::{method_ref, owner, signature_start, ty, types};
use super::{Printer, around, joined, lazy};
use crate::keywords::{self, Keyword};
use crate::nesting::in_text_order;

/// The words that spell these bits, with a space after each. Of synonyms, the first is used.
fn words(table: &[Keyword], bits: impl Into<u32>) -> String {
    let (bits, mut spelled, mut text) = (bits.into(), 0, String::new());
    for keyword in table {
        if keyword.mask & !spelled != 0 && bits & keyword.mask == keyword.bits {
            spelled |= keyword.mask;
            text.extend([keyword.word, " "]);
        }
    }
    text
}

fn member_words(table: &[Keyword], bits: u16) -> String {
    let access = match bits & MethodFlags::ACCESS_MASK.bits() {
        // `privatescope` goes without saying.
        0 => String::new(),
        access if access == MethodFlags::ACCESS_MASK.bits() => format!("flags({access}) "),
        access => words(keywords::MEMBER_ACCESS, access),
    };
    access + &words(table, bits)
}

fn generic_parameters(generics: &[GenericParam]) -> impl Display {
    let each = generics.iter().map(|generic| {
        let constraints =
            around("(", (!generic.constraints.is_empty()).then(|| types(&generic.constraints)), ") ");
        format!("{}{constraints}{}", words(keywords::GENERIC, generic.flags.bits()), name(&generic.name))
    });
    around("<", (!generics.is_empty()).then(|| joined(each, ", ")), ">")
}

pub(super) fn parameter(sig: &TypeSig, param: &Param) -> impl Display {
    lazy(move |out| {
        for word in words(keywords::PARAM, param.flags.bits()).split_whitespace() {
            write!(out, "[{word}] ")?;
        }
        write!(out, "{}{}", ty(sig), around(" ", param.name.as_deref().map(name), ""))
    })
}

/// Whether the type is no more than global fields and methods, which need no `.class` around them.
fn holds_only_globals(class: &TypeDef) -> bool {
    let TypeDef { path, fields, methods, position, .. } = class.clone();
    &*path == GLOBAL_TYPE
        && !(fields.is_empty() && methods.is_empty())
        && *class == TypeDef { path, fields, methods, position, ..TypeDef::default() }
}

impl Printer {
    pub(super) fn module(&mut self, module: &Module) {
        for reference in &module.references {
            self.line(format_args!(".assembly extern {} {{}}", name(reference)));
        }
        if let Some(assembly) = &module.assembly {
            self.line(format_args!(".assembly {} {{}}", name(assembly)));
        }
        let order = in_text_order(&module.types.iter().map(|class| &*class.path).collect::<Vec<_>>());
        for (index, placed) in order.iter().enumerate() {
            let class = &module.types[placed.index];
            let next_depth = order.get(index + 1).map_or(0, |next| next.depth);
            if next_depth == 0 && holds_only_globals(class) {
                self.members(class);
                continue;
            }
            if let Some(literal) =
                ilbox_il::block::Literal::of(class).filter(|_| next_depth == 0 && self.depth == 0)
            {
                self.block(literal);
                continue;
            }
            self.open_class(class);
            while self.depth > next_depth {
                self.close();
            }
        }
        self.gap_if(!module.data.is_empty());
        for data in &module.data {
            self.line(format_args!(
                ".data {} = bytearray {}",
                name(&data.label),
                bytes(data.bytes.iter().copied())
            ));
        }
    }

    fn gap_if(&mut self, wanted: bool) {
        if wanted {
            self.gap();
        }
    }

    /// Prints all of a class but its nested classes and its closing brace.
    fn open_class(&mut self, class: &TypeDef) {
        let bits = class.flags.bits();
        let nested = words(keywords::NESTED_VISIBILITY, bits);
        let visibility = if nested.is_empty() {
            words(keywords::TOP_LEVEL_VISIBILITY, bits)
        } else {
            format!("nested {nested}")
        };
        let own_name = match class.path.rsplit_once('/') {
            Some((_, inner)) if self.depth > 0 => inner,
            _ => &class.path,
        };
        let (flags, generics) = (words(keywords::CLASS, bits), generic_parameters(&class.generics));
        self.gap();
        self.line(format_args!(".class {visibility}{flags}{}{generics}", name(own_name)));
        if let Some(base) = &class.extends {
            self.line(format_args!("    extends {}", ty(base)));
        }
        if !class.implements.is_empty() {
            self.line(format_args!("    implements {}", types(&class.implements)));
        }
        self.open();
        self.attributes(&class.attributes);
        if let Some(pack) = class.pack {
            self.line(format_args!(".pack {pack}"));
        }
        if let Some(size) = class.size {
            self.line(format_args!(".size {size}"));
        }
        self.members(class);
    }

    fn members(&mut self, class: &TypeDef) {
        self.gap_if(!class.fields.is_empty());
        for field in &class.fields {
            self.field(field);
        }
        let mut inside: FxHashMap<(&Name, &MethodSig), Vec<&Override>> =
            class.methods.iter().map(|method| ((&method.name, &method.sig), Vec::new())).collect();
        let mut outside = Vec::new();
        for entry in &class.overrides {
            let method =
                inside.get_mut(&(&entry.body.name, &entry.body.sig)).filter(|_| entry.body.owner.is_none());
            method.unwrap_or(&mut outside).push(entry);
        }
        for method in &class.methods {
            self.method(method, &inside.remove(&(&method.name, &method.sig)).unwrap_or_default());
        }
        self.gap_if(!outside.is_empty());
        for Override { declaration, body, .. } in outside {
            self.line(format_args!(
                ".override method {} with method {}",
                method_ref(declaration),
                method_ref(body)
            ));
        }
        for property in &class.properties {
            let (start, params) = (signature_start(&property.sig), types(&property.sig.params));
            let header = format!(".property {start} {}({params})", name(&property.name));
            self.with_accessors(&header, &property.attributes, &property.accessors);
        }
        for event in &class.events {
            let header =
                format!(".event {}{}", around("", event.ty.as_ref().map(ty), " "), name(&event.name));
            self.with_accessors(&header, &event.attributes, &event.accessors);
        }
    }

    fn field(&mut self, field: &FieldDef) {
        self.line(format_args!(
            ".field {}{}{} {}{}{}",
            around("[", field.offset, "] "),
            member_words(keywords::FIELD, field.flags.bits()),
            ty(&field.ty),
            name(&field.name),
            around(" at ", field.data.as_deref().map(name), ""),
            around(" = ", field.constant.as_ref().map(constant), ""),
        ));
        self.attributes(&field.attributes);
    }

    fn method(&mut self, method: &MethodDef, overrides: &[&Override]) {
        let params = method.sig.params.iter().zip(&method.params).map(|(sig, param)| parameter(sig, param));
        self.gap();
        self.line(format_args!(
            ".method {}{}{} {}{}({}) {}",
            member_words(keywords::METHOD, method.flags.bits()),
            // A module does not keep the name of the native library.
            if method.flags.contains(MethodFlags::PINVOKE) { "pinvokeimpl(\"?\") " } else { "" },
            signature_start(&method.sig),
            method_name(&method.name),
            generic_parameters(&method.generics),
            joined(params, ", "),
            words(keywords::IMPLEMENTATION, method.impl_flags.bits()).trim_end(),
        ));
        self.open();
        if method.is_entry_point {
            self.line(".entrypoint");
        }
        self.attributes(&method.attributes);
        for Override { declaration, .. } in overrides {
            if declaration.sig == method.sig
                && declaration.owner.is_some()
                && declaration.generic_args.is_empty()
            {
                let owner = owner(declaration.owner.as_ref());
                self.line(format_args!(".override {owner}{}", method_name(&declaration.name)));
            } else {
                self.line(format_args!(".override method {}", method_ref(declaration)));
            }
        }
        for (param, number) in method.params.iter().zip(1..) {
            if let Some(default) = &param.default {
                self.line(format_args!(".param [{number}] = {}", constant(default)));
            }
        }
        if let Some(body) = &method.body {
            self.body(method, body);
        }
        self.close();
    }

    fn with_accessors(&mut self, header: &str, attributes: &[Attribute], accessors: &[Accessor]) {
        self.gap();
        self.line(header);
        self.open();
        self.attributes(attributes);
        for Accessor { role, method } in accessors {
            self.line(format_args!(".{role} {}", method_ref(method)));
        }
        self.close();
    }

    fn attributes(&mut self, attributes: &[Attribute]) {
        for Attribute { constructor, blob } in attributes {
            let blob = around(" = ", (!blob.is_empty()).then(|| bytes(blob.iter().copied())), "");
            self.line(format_args!(".custom {}{blob}", method_ref(constructor)));
        }
    }
}
