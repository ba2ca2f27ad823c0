//! `newobj`: classes, structs, delegates and strings.

use ilbox_il::{KnownMethod, MethodFlags, Primitive, TypeFlags};
use ilbox_types::{ArrayAccess, MethodId, TypeId};

use super::Lowering;
use super::lvalue::Lvalue;
use super::stack::{Held, Value};
use crate::error::{Checked, invalid};
use crate::kind::parameter_types;
use crate::{Kind, Op, Problem, SiteKind, Slot};

impl Lowering<'_> {
    pub(super) fn new_object(&mut self) -> Checked {
        let constructor = self.method_operand()?;
        let (def, ty) = (self.types.method(constructor).def.clone(), self.types.method(constructor).owner);
        match self.types.method(constructor).array_access {
            Some(access @ ArrayAccess::Construct { .. }) => return self.array_method(constructor, access),
            Some(ArrayAccess::ConstructNested { .. }) => {
                self.prefixes.tail = false;
                return self.call_method(constructor, false);
            }
            _ => {}
        }
        let signature = self.types.signature(constructor)?;
        let is_trusted_method = self.types.is_trusted(ty) && &*def.name != ".ctor";
        let Some(flags) = self.types.definition(ty).map(|def| def.flags) else { return self.wrong_operand() };
        if def.flags.contains(MethodFlags::STATIC) || signature.returns != TypeId::VOID || is_trusted_method {
            return invalid(format!("`newobj` needs a constructor, and `{}` is not one", def.name));
        }
        if flags.intersects(TypeFlags::ABSTRACT | TypeFlags::INTERFACE) {
            return Err(Problem::Abstract(self.types.type_name(ty)));
        }
        self.prefixes.tail = false;
        if ty == TypeId::STRING {
            self.new_string(&signature.params)
        } else if self.types.is_delegate(ty) {
            self.new_delegate(ty)
        } else if self.types.is_value_type(ty) {
            self.new_struct(constructor, ty, signature.params.len())
        } else {
            self.new_instance(constructor, ty, signature.params.len())
        }
    }

    /// Moves the top `count` values up, to make room for `inserted` one-slot values under them.
    fn insert_under(&mut self, count: usize, inserted: &[(Kind, Held)]) -> Checked<Slot> {
        let depth = self.depth_of_top(count)?;
        let first_home = self.stack.get(depth).map_or(self.top(), |value| value.home);
        self.materialize(
            depth,
            |value| matches!(value.held, Held::Elsewhere { slot, .. } if slot >= first_home),
        );
        let moved = self.stack.split_off(depth);
        for &(kind, held) in inserted {
            self.push(kind, held)?;
        }
        for value in &moved {
            let home = self.push(value.kind, value.held)?;
            self.stack.pop();
            self.stack.push(Value { home, ..*value });
        }
        for (index, value) in
            moved.into_iter().enumerate().rev().filter(|(_, value)| value.held == Held::Home)
        {
            self.copy_to(value, self.stack[depth + inserted.len() + index].home);
        }
        Ok(first_home)
    }

    fn new_instance(&mut self, constructor: MethodId, ty: TypeId, count: usize) -> Checked {
        let site = self.site(ty, SiteKind::Object)?;
        // Until the object exists, its two slots are no roots.
        let dst = self.insert_under(count, &[(Kind::NativeInt, Held::Home); 2])?;
        let roots = self.live_roots(None)?;
        self.emit_safepoint(Op::New { dst, site }, roots);
        let depth = self.stack.len() - count - 2;
        for value in &mut self.stack[depth..depth + 2] {
            *value = Value { kind: Kind::Reference(ty), ..*value };
        }
        self.call_method(constructor, false)
    }

    fn new_struct(&mut self, constructor: MethodId, ty: TypeId, count: usize) -> Checked {
        let kind = self.kind_of(ty)?;
        let slots = kind.slots(self.types)?;
        let Some(&workspace) = self.frame.workspaces.get(&ty) else { return self.wrong_operand() };
        self.before_writing(workspace, slots);
        self.emit(Op::ZeroSlots { dst: workspace, count: slots });
        self.insert_under(count, &[(Kind::Pointer(ty), Held::FrameAddress(workspace.byte_offset()))])?;
        self.call_method(constructor, false)?;
        if kind.root(self.types)?.is_none() {
            return self.load(Lvalue::Frame(workspace.byte_offset()), ty, self.top());
        }
        // The workspace is a root, and must not keep alive what the program has let go of.
        let dst = self.push_result(kind)?;
        self.emit(Op::MoveSlots { dst, src: workspace, count: slots });
        self.emit(Op::ZeroSlots { dst: workspace, count: slots });
        Ok(())
    }

    fn new_delegate(&mut self, ty: TypeId) -> Checked {
        let site = self.site(ty, SiteKind::Object)?;
        let depth = self.place_arguments(&[TypeId::OBJECT, TypeId::of(Primitive::NativeInt)])?;
        let roots = self.live_roots(None)?;
        self.stack.truncate(depth);
        let (args, dst) = (self.top(), self.push_result(Kind::Reference(ty))?);
        self.emit_safepoint(Op::NewDelegate { dst, args, site }, roots);
        Ok(())
    }

    /// A string's size depends on its contents, so a static method stands in for each constructor.
    fn new_string(&mut self, parameters: &[TypeId]) -> Checked {
        for method in self.types.methods_of(TypeId::STRING)? {
            if self.types.is_known_method(method, KnownMethod::ConstructString)
                && parameter_types(self.types, method)? == parameters
            {
                return self.call_method(method, false);
            }
        }
        Err(Problem::Unsupported("this constructor of System.String".into()))
    }
}
