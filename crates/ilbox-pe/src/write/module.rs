//! A module's declarations as rows. The module itself is what runs, so its bodies are left out.

use ilbox_il::{
    Accessor, Attribute, Constant, GLOBAL_TYPE, GenericParam, MethodDef, MethodFlags, Module, TypeDef,
};

use super::Writer;
use super::signature::{Encoder, name_cells};
use crate::decode::signature::{CLASS, PROPERTY, STRING};
use crate::schema::{Table, Token};

const SHA1: u32 = 0x8004;
const FIELD_HAS_DEFAULT: u32 = 0x8000;
const PARAM_HAS_DEFAULT: u32 = 0x1000;

impl Writer {
    /// The metadata of a module, in which each type lists its fields and methods in the module's order.
    pub fn describing(module: &Module) -> Self {
        let mut writer = Self::default();
        let name = module.assembly.as_deref().unwrap_or("program");
        let (name, file) = (writer.text(name), writer.text(&format!("{name}.dll")));
        let no_globals = TypeDef { path: GLOBAL_TYPE.into(), ..TypeDef::default() };
        let (globals, others): (Vec<_>, Vec<_>) =
            module.types.iter().map(|def| &**def).partition(|def| &*def.path == GLOBAL_TYPE);
        let defs = [vec![globals.first().copied().unwrap_or(&no_globals)], others].concat();
        let types =
            defs.iter().zip(1..).map(|(def, row)| (&*def.path, Token::new(Table::TypeDef, row))).collect();
        let mut encoder = Encoder { writer: &mut writer, assembly: module.assembly.as_ref(), types };
        encoder.row(Table::Module, &[0, file, 1]);
        encoder.row(Table::Assembly, &[SHA1, 0, 0, 0, 0, 0, 0, name]);
        for reference in &module.references {
            encoder.assembly_ref(reference);
        }
        defs.iter().for_each(|def| encoder.definition(def));
        writer
    }
}

impl Encoder<'_> {
    fn definition(&mut self, def: &TypeDef) {
        let [name, namespace] = name_cells(self.writer, &def.path);
        let base = def.extends.as_ref().map_or(0, |base| self.type_token(base).0);
        let class = self.row(Table::TypeDef, &[def.flags.bits(), name, namespace, base]);
        if let Some(&outer) = def.path.rsplit_once('/').and_then(|(outer, _)| self.types.get(outer)) {
            self.row(Table::NestedClass, &[class.0, outer.0]);
        }
        if def.pack.is_some() || def.size.is_some() {
            self.row(Table::ClassLayout, &[def.pack.unwrap_or(0), def.size.unwrap_or(0), class.0]);
        }
        self.generics(class, &def.generics);
        self.attributes(class, &def.attributes);
        for field in &def.fields {
            let flags =
                u32::from(field.flags.bits()) | field.constant.as_ref().map_or(0, |_| FIELD_HAS_DEFAULT);
            let cells = [flags, self.writer.text(&field.name), self.field_sig(&field.ty)];
            let token = self.writer.add_to(Table::Field, class, &cells);
            if let Some(offset) = field.offset {
                self.row(Table::FieldLayout, &[offset, token.0]);
            }
            self.constant(token, field.constant.as_ref());
            self.attributes(token, &field.attributes);
        }
        let methods: Vec<_> =
            def.methods.iter().map(|method| (&**method, self.method(class, method))).collect();
        for property in &def.properties {
            let cells = [0, self.writer.text(&property.name), self.method_sig(&property.sig, PROPERTY)];
            let token = self.writer.add_to(Table::Property, class, &cells);
            self.accessors(token, &property.accessors, &methods);
            self.attributes(token, &property.attributes);
        }
        for event in &def.events {
            let ty = event.ty.as_ref().map_or(0, |ty| self.type_token(ty).0);
            let cells = [0, self.writer.text(&event.name), ty];
            let token = self.writer.add_to(Table::Event, class, &cells);
            self.accessors(token, &event.accessors, &methods);
            self.attributes(token, &event.attributes);
        }
    }

    fn method(&mut self, class: Token, def: &MethodDef) -> Token {
        let mut flags = def.flags;
        if matches!(&*def.name, ".ctor" | ".cctor") {
            flags |= MethodFlags::SPECIAL_NAME | MethodFlags::RT_SPECIAL_NAME;
        }
        let (name, sig) = (self.writer.text(&def.name), self.method_sig(&def.sig, 0));
        let cells = [0, def.impl_flags.bits().into(), flags.bits().into(), name, sig];
        let method = self.writer.add_to(Table::MethodDef, class, &cells);
        for (param, number) in def.params.iter().zip(1..) {
            let flags =
                u32::from(param.flags.bits()) | param.default.as_ref().map_or(0, |_| PARAM_HAS_DEFAULT);
            let cells = [flags, number, self.writer.text(param.name.as_deref().unwrap_or_default())];
            let token = self.writer.add_to(Table::Param, method, &cells);
            self.constant(token, param.default.as_ref());
        }
        self.generics(method, &def.generics);
        self.attributes(method, &def.attributes);
        if def.is_entry_point {
            self.writer.entry_point = method.0;
        }
        method
    }

    fn accessors(&mut self, owner: Token, accessors: &[Accessor], methods: &[(&MethodDef, Token)]) {
        for Accessor { role, method } in accessors {
            let named = methods.iter().filter(|(def, _)| def.name == method.name);
            // Text may spell one signature in two ways, so a name that has no other fit decides alone.
            if let Some((_, token)) =
                named.clone().find(|(def, _)| def.sig == method.sig).or(named.clone().next())
            {
                let semantics = crate::decode::ROLES.iter().find(|(_, known)| **known == **role);
                self.row(Table::MethodSemantics, &[semantics.map_or(0, |&(bit, _)| bit), token.0, owner.0]);
            }
        }
    }

    fn generics(&mut self, owner: Token, generics: &[GenericParam]) {
        for (param, number) in generics.iter().zip(0..) {
            let cells = [number, param.flags.bits().into(), owner.0, self.writer.text(&param.name)];
            let token = self.row(Table::GenericParam, &cells);
            for constraint in &param.constraints {
                let constraint = self.type_token(constraint);
                self.row(Table::GenericParamConstraint, &[token.0, constraint.0]);
            }
        }
    }

    fn attributes(&mut self, owner: Token, attributes: &[Attribute]) {
        for attribute in attributes {
            let cells =
                [owner.0, self.member_ref(&attribute.constructor).0, self.writer.blob(&attribute.blob)];
            self.row(Table::CustomAttribute, &cells);
        }
    }

    fn constant(&mut self, owner: Token, constant: Option<&Constant>) {
        let (element, bytes): (u8, Vec<u8>) = match constant {
            Some(&Constant::Bits(primitive, bits)) => (
                primitive.element_type(),
                bits.to_le_bytes().into_iter().take(primitive.size() as usize).collect(),
            ),
            Some(Constant::String(text)) => {
                (STRING, text.iter().flat_map(|unit| unit.to_le_bytes()).collect())
            }
            Some(Constant::Null) => (CLASS, vec![0; 4]),
            None => return,
        };
        let blob = self.writer.blob(&bytes);
        self.row(Table::Constant, &[element.into(), owner.0, blob]);
    }
}
