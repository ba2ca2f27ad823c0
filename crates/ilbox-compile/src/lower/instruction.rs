//! Sends each instruction to the code for its family.

use ilbox_il::{Action, KnownMethod, KnownType, Operand, Prefix};
use ilbox_types::TypeId;

use super::Lowering;
use super::stack::Held;
use crate::error::Checked;
use crate::{Kind, Op, Problem};

/// Whether control can reach the next instruction without an edge having been recorded.
pub(super) enum Flow {
    Continues,
    Ends,
}

/// The prefixes that apply to the current instruction.
#[derive(Clone, Copy, Default)]
pub(super) struct Prefixes {
    pub constrained: Option<TypeId>,
    pub read_only: bool,
    pub tail: bool,
}

impl Lowering<'_> {
    pub(super) fn lower_instruction(&mut self) -> Checked<Flow> {
        let action = self.instruction().opcode.action();
        if let Action::Prefix(prefix) = action {
            return self.prefix(prefix).map(|()| Flow::Continues);
        }
        let flow = match self.lower_transfer(action) {
            Some(lowered) => lowered.map(|()| Flow::Ends)?,
            None => self.lower_action(action)?,
        };
        self.prefixes = Prefixes::default();
        if !self.compiler.options.fuse && matches!(flow, Flow::Continues) {
            self.materialize_from(0);
        }
        Ok(flow)
    }

    /// Lowers the instructions that end a basic block.
    fn lower_transfer(&mut self, action: Action) -> Option<Checked> {
        Some(match action {
            Action::Branch => self.branch(),
            Action::BranchIf(wanted) => self.branch_if(wanted),
            Action::BranchCompare(comparison) => self.branch_on(comparison),
            Action::Switch => self.switch(),
            Action::Return => self.return_from_method(),
            Action::Jump => self.jump_to_method(),
            Action::Throw => self.throw(),
            Action::Rethrow => self.rethrow(),
            Action::Leave => self.leave(),
            Action::EndFinally => self.end_finally(),
            Action::EndFilter => self.end_filter(),
            _ => return None,
        })
    }

    fn lower_action(&mut self, action: Action) -> Checked<Flow> {
        match action {
            Action::Compare(comparison) => return self.compare(comparison),
            Action::Unsafe(feature) => return Err(Problem::forbidden(self.types, feature)),
            Action::MakeTypedReference => self.typed_reference(KnownMethod::MakeTypedReference),
            Action::TypedReferenceTarget => self.typed_reference(KnownMethod::TypedReferenceTarget),
            Action::TypedReferenceType => self.typed_reference(KnownMethod::TypedReferenceType),
            Action::Nothing => Ok(()),
            Action::Duplicate => self.duplicate(),
            Action::Pop => self.pop().map(drop),

            Action::LoadInt32 | Action::LoadInt64 | Action::LoadFloat | Action::LoadNull => {
                self.constant(action)
            }
            Action::LoadString => self.literal(),
            Action::LoadToken => self.token(),
            Action::SizeOf => {
                let ty = self.type_operand()?;
                let size = self.size_of(ty)?;
                self.push(Kind::Int32, Held::Constant(size.into())).map(drop)
            }

            Action::LoadArgument | Action::LoadLocal => self.load_variable(self.variable_operand()?),
            Action::StoreArgument | Action::StoreLocal => self.store_variable(self.variable_operand()?),
            Action::ArgumentAddress | Action::LocalAddress => self.variable_address(self.variable_operand()?),

            Action::Arithmetic(operation) => self.arithmetic(operation),
            Action::Negate => self.negate(),
            Action::Not => self.not(),
            Action::Convert(conversion) => self.convert(conversion),
            Action::CheckFinite => self.check_finite(),

            Action::Call => self.call(false),
            Action::CallVirtual => self.call(true),
            Action::CallIndirect => self.call_indirect(),
            Action::LoadFunction => self.function(),
            Action::LoadVirtualFunction => self.virtual_function(),

            Action::LoadIndirect(access) => self.load_indirect(access),
            Action::StoreIndirect(access) => self.store_indirect(access),
            Action::CopyObject => self.copy_object(),
            Action::InitObject => self.init_object(),
            Action::StackAllocate => self.allocate_on_stack(),
            Action::CopyBlock => self.copy_block(false),
            Action::InitBlock => self.fill_block(),
            Action::LoadField | Action::LoadStatic => self.load_field(),
            Action::FieldAddress | Action::StaticAddress => self.field_address(),
            Action::StoreField | Action::StoreStatic => self.store_field(),

            Action::Block(action) => self.block_instruction(action),

            Action::NewObject => self.new_object(),
            Action::CastClass => self.type_operand().and_then(|ty| self.cast(ty)),
            Action::IsInstance => self.is_instance(),
            Action::Box => self.box_value(),
            Action::Unbox => self.unbox(),
            Action::UnboxAny => self.unbox_any(),

            Action::NewArray => self.new_vector(),
            Action::LoadLength => self.length(),
            Action::LoadElement(access) => self.load_element(access),
            Action::ElementAddress => self.element_address(),
            Action::StoreElement(access) => self.store_element(access),
            _ => self.wrong_operand(),
        }
        .map(|()| Flow::Continues)
    }

    fn prefix(&mut self, prefix: Prefix) -> Checked {
        match prefix {
            Prefix::Constrained => self.prefixes.constrained = Some(self.type_operand()?),
            Prefix::ReadOnly => self.prefixes.read_only = self.heeds_read_only,
            Prefix::Tail => self.prefixes.tail = true,
            Prefix::Hint => {}
        }
        Ok(())
    }

    fn constant(&mut self, action: Action) -> Checked {
        let (kind, bits) = match (action, &self.instruction().operand) {
            (Action::LoadInt32, &Operand::Int(value)) => (Kind::Int32, i64::from(value as i32)),
            (Action::LoadInt64, &Operand::Int(value)) => (Kind::Int64, value),
            (Action::LoadFloat, &Operand::Float32(bits)) => (Kind::Float32, bits.into()),
            (Action::LoadFloat, &Operand::Float64(bits)) => (Kind::Float64, bits as i64),
            (Action::LoadNull, _) => (Kind::Null, 0),
            _ => return self.wrong_operand(),
        };
        self.push(kind, Held::Constant(bits)).map(drop)
    }

    fn literal(&mut self) -> Checked {
        let Operand::String(text) = &self.instruction().operand else { return self.wrong_operand() };
        let literal = self.symbols.literals.intern(text.clone());
        let dst = self.push_result(Kind::Reference(TypeId::STRING))?;
        self.emit(Op::Literal { dst, literal });
        Ok(())
    }

    /// A runtime handle holds its subject's index plus one, so that the default handle names nothing.
    fn token(&mut self) -> Checked {
        if self.types.is_dotnet() {
            return self.object_token();
        }
        let (handle_type, value) = match &self.instruction().operand {
            Operand::Type(ty) => {
                (KnownType::TypeHandle, self.types.resolve_token_type(ty, &self.context)?.handle())
            }
            Operand::Method(_) => (KnownType::MethodHandle, self.member_token()?),
            _ => (KnownType::FieldHandle, self.member_token()?),
        };
        let handle_type = self.types.known_type(handle_type, &[])?;
        let dst = self.push_result(Kind::Struct(handle_type))?;
        self.emit(Op::Constant { dst, value });
        Ok(())
    }

    fn member_token(&mut self) -> Checked<i64> {
        match &self.instruction().operand {
            Operand::Method(method) => Ok(self.types.resolve_token_method(method, &self.context)?.handle()),
            Operand::Field(field) => Ok(self.types.resolve_token_field(field, &self.context)?.handle()),
            _ => self.wrong_operand(),
        }
    }

    /// In .NET's own library a handle holds an object, which for a type is its `System.Type`.
    fn object_token(&mut self) -> Checked {
        let (maker, handle) = match &self.instruction().operand {
            Operand::Type(ty) => {
                let ty = self.types.resolve_token_type(ty, &self.context)?;
                let handle_type = self.types.known_type(KnownType::TypeHandle, &[])?;
                return self.push(Kind::Struct(handle_type), Held::Type(ty)).map(drop);
            }
            Operand::Method(_) => (KnownMethod::MethodHandleOf, self.member_token()?),
            _ => (KnownMethod::FieldHandleOf, self.member_token()?),
        };
        let Some(maker) = self.types.upcall(maker)? else { return self.wrong_operand() };
        self.push(Kind::NativeInt, Held::Constant(handle))?;
        let maker = self.span_of_data()?.unwrap_or(maker);
        self.call_method(maker, false)
    }

    /// Each instruction on a typed reference is a call of the library.
    fn typed_reference(&mut self, helper: KnownMethod) -> Checked {
        if !self.types.is_dotnet() {
            return Err(Problem::forbidden(self.types, "typed references"));
        }
        let Some(mut helper) = self.types.upcall(helper)? else { return self.wrong_operand() };
        if let arity @ 1..=2 = self.types.method(helper).def.generics.len() {
            let arguments = [self.type_operand()?, self.types.known_type(KnownType::TypedReference, &[])?];
            helper = self.types.instantiate_method(helper, &arguments[..arity])?;
        }
        self.call_method(helper, false)
    }
}
