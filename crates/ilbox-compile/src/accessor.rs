//! `[UnsafeAccessor]`: an `extern` method that the runtime makes reach a member, however private.

use ilbox_il::{
    Body, FieldRef, KnownMethod, KnownType, MethodDef, MethodRef, MethodSig, Operand, Primitive, TypeSig,
};
use ilbox_types::{AttributeArguments, AttributeValue, MethodId, TypeSystem};

use crate::Problem;
use crate::generated::Builder;

/// In the order of `UnsafeAccessorKind`.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Member {
    Constructor,
    Method,
    StaticMethod,
    Field,
    StaticField,
}

const MEMBERS: [Member; 5] =
    [Member::Constructor, Member::Method, Member::StaticMethod, Member::Field, Member::StaticField];

/// The body of a method, if it is an accessor. Its names mean what they do in its own assembly.
pub(crate) fn body(types: &mut TypeSystem, method: MethodId) -> Option<Result<Body, Problem>> {
    let (def, context) = (types.method(method).def.clone(), types.method(method).context.clone());
    let attribute = def.attributes.iter().find(|it| it.is(KnownType::UnsafeAccessorAttribute))?;
    let name = types.method_name(method);
    if !types.is_dotnet() {
        return Some(Err(Problem::Unsafe(format!("the `[UnsafeAccessor]` {name}"))));
    }
    // `object` may stand for a type that another attribute gives by its name, which takes reflection.
    if def.sig.params.iter().chain([&def.sig.returns]).any(|ty| *referent(ty) == TypeSig::Object) {
        return Some(Ok(through_library(&def, method)));
    }
    let body = AttributeArguments::of(attribute, types, &context).and_then(|it| reaching(&def, &it));
    Some(
        body.ok_or_else(|| {
            Problem::Unsupported(format!("the `[UnsafeAccessor]` {name}, as it names no class"))
        }),
    )
}

/// Calls the function that the library makes for the method.
fn through_library(def: &MethodDef, method: MethodId) -> Body {
    const HANDLE: TypeSig = TypeSig::Primitive(Primitive::NativeInt);
    let known = KnownMethod::Accessor;
    let maker = MethodRef {
        owner: Some(TypeSig::in_core(known.owner().path())),
        name: known.name().into(),
        sig: MethodSig { returns: HANDLE, params: vec![HANDLE], ..MethodSig::default() },
        generic_args: Vec::new(),
    };
    let mut body = Builder::default();
    body.load_arguments(def, 0).emit("ldc.i8", Operand::Int(method.handle())).emit("conv.i", Operand::None);
    body.emit("call", Operand::Method(maker.into()));
    body.emit("calli", Operand::Signature(MethodSig { generic_arity: 0, ..def.sig.clone() }.into()));
    body.emit("ret", Operand::None);
    body.0
}

fn reaching(def: &MethodDef, arguments: &AttributeArguments) -> Option<Body> {
    let [AttributeValue::Number(_, kind, _)] = arguments.fixed[..] else { return None };
    let member = *MEMBERS.get(kind as usize)?;
    let name = match arguments.named("Name") {
        _ if member == Member::Constructor => ".ctor".into(),
        Some(AttributeValue::Text(name)) => name.as_str().into(),
        _ => def.name.clone(),
    };
    let (owner, params, returns) = match member {
        Member::Constructor => (&def.sig.returns, &def.sig.params[..], TypeSig::Void),
        _ => def.sig.params.split_first().map(|(owner, rest)| (owner, rest, def.sig.returns.clone()))?,
    };
    let owner = Some(referent(owner).clone());
    let operand = if matches!(member, Member::Field | Member::StaticField) {
        Operand::Field(FieldRef { owner, name, ty: referent(&returns).clone() }.into())
    } else {
        let has_this = member != Member::StaticMethod;
        let sig = MethodSig { has_this, params: params.to_vec(), returns, ..def.sig.clone() };
        let generic_args = (0..=u16::MAX).take(def.generics.len()).map(TypeSig::MethodParam).collect();
        Operand::Method(MethodRef { owner, name, sig, generic_args }.into())
    };
    let (first_argument, opcode) = match member {
        Member::Constructor => (0, "newobj"),
        Member::Method if referent(&def.sig.params[0]) == &def.sig.params[0] => (0, "callvirt"),
        Member::Method => (0, "call"),
        Member::StaticMethod => (1, "call"),
        Member::Field => (0, "ldflda"),
        Member::StaticField => (1, "ldsflda"),
    };
    let mut body = Builder::default();
    body.load_arguments(def, first_argument).emit(opcode, operand).emit("ret", Operand::None);
    Some(body.0)
}

fn referent(ty: &TypeSig) -> &TypeSig {
    match ty {
        TypeSig::ByRef(inner) | TypeSig::Modified { inner, .. } => referent(inner),
        ty => ty,
    }
}
