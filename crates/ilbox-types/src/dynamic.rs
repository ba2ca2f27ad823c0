//! Methods that a program writes as it runs. Their IL mentions types and members by handle, from any assembly.
//!
//! So that the compiler sees ordinary IL, each type is written as a `!n` of the method's own context, and each member
//! as a name that the context knows already.

use std::rc::Rc;
use std::sync::Arc;

use ilbox_il::{
    Body, FieldRef, ImplFlags, MethodDef, MethodFlags, MethodRef, MethodSig, Name, Param, TypeSig,
};
use rustc_hash::FxHashMap;

use crate::error::Result;
use crate::system::check_count;
use crate::{Context, FieldId, LoadError, Method, MethodId, Signature, TypeId, TypeSystem};

/// What a dynamic method's mentions of members mean.
#[derive(Debug, Default)]
pub struct Members {
    pub(crate) methods: FxHashMap<MethodRef, MethodId>,
    pub(crate) fields: FxHashMap<FieldRef, FieldId>,
}

/// Gives the names by which one dynamic method mentions things.
#[derive(Default)]
pub struct DynamicMethod {
    /// Given to the method with its body.
    pub impl_flags: ImplFlags,
    types: Vec<TypeId>,
    type_names: FxHashMap<TypeId, TypeSig>,
    method_names: FxHashMap<MethodId, MethodRef>,
    field_names: FxHashMap<FieldId, FieldRef>,
}

impl DynamicMethod {
    fn fresh_name(&mut self, ty: TypeId) -> Result<TypeSig> {
        let message = || format!("a dynamic method mentions more than {} types and members", u16::MAX);
        let index = u16::try_from(self.types.len()).map_err(|_| LoadError::limit(message()))?;
        self.types.push(ty);
        Ok(TypeSig::TypeParam(index))
    }

    /// How to write a type.
    pub fn ty(&mut self, ty: TypeId) -> Result<TypeSig> {
        if ty == TypeId::VOID {
            return Ok(TypeSig::Void);
        }
        if let Some(known) = self.type_names.get(&ty) {
            return Ok(known.clone());
        }
        let name = self.fresh_name(ty)?;
        Ok(self.type_names.entry(ty).or_insert(name).clone())
    }

    /// How to write a signature.
    pub fn signature(&mut self, signature: &Signature) -> Result<MethodSig> {
        let params = signature.params.iter().map(|&ty| self.ty(ty)).collect::<Result<_>>()?;
        let returns = self.ty(signature.returns)?;
        Ok(MethodSig { has_this: signature.has_this, params, returns, ..MethodSig::default() })
    }

    /// How to write a method. A name of its own for the owner tells it from every other.
    pub fn method(&mut self, types: &TypeSystem, id: MethodId) -> Result<MethodRef> {
        if let Some(known) = self.method_names.get(&id) {
            return Ok(known.clone());
        }
        let Method { owner, def, context, .. } = types.method(id);
        let generic_args = context.method_args.iter().map(|&ty| self.ty(ty)).collect::<Result<_>>()?;
        let owner = Some(self.fresh_name(*owner)?);
        let name = MethodRef { owner, name: def.name.clone(), sig: def.sig.clone(), generic_args };
        Ok(self.method_names.entry(id).or_insert(name).clone())
    }

    /// The same for a field.
    pub fn field(&mut self, types: &TypeSystem, id: FieldId) -> Result<FieldRef> {
        if let Some(known) = self.field_names.get(&id) {
            return Ok(known.clone());
        }
        let (owner, def) = (Some(self.fresh_name(types.field(id).owner)?), types.field_def(id));
        let name = FieldRef { owner, name: def.name.clone(), ty: def.ty.clone() };
        Ok(self.field_names.entry(id).or_insert(name).clone())
    }
}

impl TypeSystem {
    /// Adds a static method that `owner` does not declare. It can be mentioned before it is given its body.
    pub fn declare_dynamic(
        &mut self,
        owner: TypeId,
        name: Name,
        signature: &Signature,
    ) -> Result<(MethodId, DynamicMethod)> {
        check_count(self.methods.len() + 1, "methods")?;
        let mut names = DynamicMethod::default();
        let def = MethodDef {
            name,
            flags: MethodFlags::PUBLIC | MethodFlags::STATIC,
            sig: names.signature(signature)?,
            params: vec![Param::default(); signature.params.len()],
            ..MethodDef::default()
        };
        let members = Some(Rc::default());
        let context = Context { type_args: names.types[..].into(), members, ..self.context_of(owner) };
        let (def, index) = (def.into(), usize::MAX);
        self.methods.push(Method { owner, def, context, array_access: None, index, signature: None });
        Ok((MethodId(self.methods.len() as u32 - 1), names))
    }

    /// Gives it the body that was written with those names.
    pub fn define_dynamic(&mut self, id: MethodId, names: DynamicMethod, body: Body) {
        let method = &mut self.methods[id.index()];
        let def = Arc::make_mut(&mut method.def);
        (def.body, def.impl_flags) = (Some(body.into()), names.impl_flags);
        let methods = names.method_names.into_iter().map(|(id, name)| (name, id)).collect();
        let fields = names.field_names.into_iter().map(|(id, name)| (name, id)).collect();
        method.context.type_args = names.types.into();
        method.context.members = Some(Rc::new(Members { methods, fields }));
    }

    /// Whether the method was made so.
    pub fn is_dynamic(&self, method: MethodId) -> bool {
        self.method(method).context.members.is_some()
    }
}
