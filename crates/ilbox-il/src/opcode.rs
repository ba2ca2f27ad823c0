//! The one table of opcodes (ECMA-335 partition III): name, encoding, operand and meaning.

use std::collections::HashMap;
use std::fmt;
use std::sync::LazyLock;

use crate::block::BlockAction;
use crate::{
    Access, Action as A, Arithmetic as Math, Comparison, Conversion, Operand, Prefix, Primitive as P,
    Relation as R,
};
use OperandKind as K;

/// What follows an opcode in text and in a compiled method. A short kind is encoded in one byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the table pairs each kind with its opcodes")]
pub enum OperandKind {
    None,
    ImpliedArgument(u16),
    ImpliedLocal(u16),
    ImpliedInt(i8),
    ShortArgument,
    Argument,
    ShortLocal,
    Local,
    Int8,
    UInt8,
    Int32,
    Int64,
    Float32,
    Float64,
    String,
    ShortTarget,
    Target,
    Targets,
    Type,
    Method,
    Field,
    /// A type, a method or a field.
    Token,
    Signature,
    NewBlock,
    Capture,
}

impl OperandKind {
    /// The operand of an opcode that nothing follows.
    pub fn implied(self) -> Option<Operand> {
        match self {
            Self::None => Some(Operand::None),
            Self::ImpliedArgument(number) | Self::ImpliedLocal(number) => Some(Operand::Variable(number)),
            Self::ImpliedInt(value) => Some(Operand::Int(value.into())),
            _ => None,
        }
    }
}

/// A row of the opcode table.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Opcode(u8);

impl Opcode {
    /// Every opcode, in the order of their encodings.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..=u8::MAX).take(TABLE.len()).map(Self)
    }

    /// Finds an opcode by its name, or by another spelling that ILAsm accepts.
    pub fn named(name: &str) -> Option<Self> {
        static BY_NAME: LazyLock<HashMap<&str, Opcode>> = LazyLock::new(|| {
            let mut by_name: HashMap<_, _> = Opcode::all().map(|opcode| (opcode.name(), opcode)).collect();
            for (alias, name) in ALIASES {
                by_name.insert(alias, by_name[name]);
            }
            by_name
        });
        BY_NAME.get(name).copied()
    }

    /// Finds an opcode by its encoding, in which a leading `0xFE` is the high byte.
    pub fn encoded(code: u16) -> Option<Self> {
        TABLE.binary_search_by_key(&code, |row| row.1).ok().map(|index| Self(index as u8))
    }

    /// Whether its encoding has two bytes.
    pub(crate) fn is_long(self) -> bool {
        TABLE[usize::from(self.0)].1.to_be_bytes()[0] == crate::LONG_OPCODE
    }

    /// The standard spelling.
    pub fn name(self) -> &'static str {
        TABLE[usize::from(self.0)].0
    }

    /// What follows it.
    pub fn operand_kind(self) -> OperandKind {
        TABLE[usize::from(self.0)].2
    }

    /// What it does.
    pub fn action(self) -> A {
        TABLE[usize::from(self.0)].3
    }
}

impl fmt::Debug for Opcode {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.name())
    }
}

const fn signed(relation: R) -> Comparison {
    Comparison { relation, unsigned: false }
}

const fn unsigned(relation: R) -> Comparison {
    Comparison { relation, unsigned: true }
}

const fn convert(to: P) -> A {
    A::Convert(Conversion { to, checked: false, from_unsigned: false })
}

const fn checked(to: P) -> A {
    A::Convert(Conversion { to, checked: true, from_unsigned: false })
}

const fn checked_from_unsigned(to: P) -> A {
    A::Convert(Conversion { to, checked: true, from_unsigned: true })
}

const ALIASES: &[(&str, &str)] = &[
    ("brinst", "brtrue"),
    ("brinst.s", "brtrue.s"),
    ("brnull", "brfalse"),
    ("brnull.s", "brfalse.s"),
    ("brzero", "brfalse"),
    ("brzero.s", "brfalse.s"),
    ("endfault", "endfinally"),
    ("ldc.i4.M1", "ldc.i4.m1"),
    ("ldelem.any", "ldelem"),
    ("ldelem.u8", "ldelem.i8"),
    ("ldind.u8", "ldind.i8"),
    ("stelem.any", "stelem"),
];

static TABLE: &[(&str, u16, OperandKind, A)] = &[
    ("nop", 0x00, K::None, A::Nothing),
    ("break", 0x01, K::None, A::Nothing),
    ("ldarg.0", 0x02, K::ImpliedArgument(0), A::LoadArgument),
    ("ldarg.1", 0x03, K::ImpliedArgument(1), A::LoadArgument),
    ("ldarg.2", 0x04, K::ImpliedArgument(2), A::LoadArgument),
    ("ldarg.3", 0x05, K::ImpliedArgument(3), A::LoadArgument),
    ("ldloc.0", 0x06, K::ImpliedLocal(0), A::LoadLocal),
    ("ldloc.1", 0x07, K::ImpliedLocal(1), A::LoadLocal),
    ("ldloc.2", 0x08, K::ImpliedLocal(2), A::LoadLocal),
    ("ldloc.3", 0x09, K::ImpliedLocal(3), A::LoadLocal),
    ("stloc.0", 0x0A, K::ImpliedLocal(0), A::StoreLocal),
    ("stloc.1", 0x0B, K::ImpliedLocal(1), A::StoreLocal),
    ("stloc.2", 0x0C, K::ImpliedLocal(2), A::StoreLocal),
    ("stloc.3", 0x0D, K::ImpliedLocal(3), A::StoreLocal),
    ("ldarg.s", 0x0E, K::ShortArgument, A::LoadArgument),
    ("ldarga.s", 0x0F, K::ShortArgument, A::ArgumentAddress),
    ("starg.s", 0x10, K::ShortArgument, A::StoreArgument),
    ("ldloc.s", 0x11, K::ShortLocal, A::LoadLocal),
    ("ldloca.s", 0x12, K::ShortLocal, A::LocalAddress),
    ("stloc.s", 0x13, K::ShortLocal, A::StoreLocal),
    ("ldnull", 0x14, K::None, A::LoadNull),
    ("ldc.i4.m1", 0x15, K::ImpliedInt(-1), A::LoadInt32),
    ("ldc.i4.0", 0x16, K::ImpliedInt(0), A::LoadInt32),
    ("ldc.i4.1", 0x17, K::ImpliedInt(1), A::LoadInt32),
    ("ldc.i4.2", 0x18, K::ImpliedInt(2), A::LoadInt32),
    ("ldc.i4.3", 0x19, K::ImpliedInt(3), A::LoadInt32),
    ("ldc.i4.4", 0x1A, K::ImpliedInt(4), A::LoadInt32),
    ("ldc.i4.5", 0x1B, K::ImpliedInt(5), A::LoadInt32),
    ("ldc.i4.6", 0x1C, K::ImpliedInt(6), A::LoadInt32),
    ("ldc.i4.7", 0x1D, K::ImpliedInt(7), A::LoadInt32),
    ("ldc.i4.8", 0x1E, K::ImpliedInt(8), A::LoadInt32),
    ("ldc.i4.s", 0x1F, K::Int8, A::LoadInt32),
    ("ldc.i4", 0x20, K::Int32, A::LoadInt32),
    ("ldc.i8", 0x21, K::Int64, A::LoadInt64),
    ("ldc.r4", 0x22, K::Float32, A::LoadFloat),
    ("ldc.r8", 0x23, K::Float64, A::LoadFloat),
    ("dup", 0x25, K::None, A::Duplicate),
    ("pop", 0x26, K::None, A::Pop),
    ("jmp", 0x27, K::Method, A::Jump),
    ("call", 0x28, K::Method, A::Call),
    ("calli", 0x29, K::Signature, A::CallIndirect),
    ("ret", 0x2A, K::None, A::Return),
    ("br.s", 0x2B, K::ShortTarget, A::Branch),
    ("brfalse.s", 0x2C, K::ShortTarget, A::BranchIf(false)),
    ("brtrue.s", 0x2D, K::ShortTarget, A::BranchIf(true)),
    ("beq.s", 0x2E, K::ShortTarget, A::BranchCompare(signed(R::Equal))),
    ("bge.s", 0x2F, K::ShortTarget, A::BranchCompare(signed(R::GreaterOrEqual))),
    ("bgt.s", 0x30, K::ShortTarget, A::BranchCompare(signed(R::Greater))),
    ("ble.s", 0x31, K::ShortTarget, A::BranchCompare(signed(R::LessOrEqual))),
    ("blt.s", 0x32, K::ShortTarget, A::BranchCompare(signed(R::Less))),
    ("bne.un.s", 0x33, K::ShortTarget, A::BranchCompare(unsigned(R::NotEqual))),
    ("bge.un.s", 0x34, K::ShortTarget, A::BranchCompare(unsigned(R::GreaterOrEqual))),
    ("bgt.un.s", 0x35, K::ShortTarget, A::BranchCompare(unsigned(R::Greater))),
    ("ble.un.s", 0x36, K::ShortTarget, A::BranchCompare(unsigned(R::LessOrEqual))),
    ("blt.un.s", 0x37, K::ShortTarget, A::BranchCompare(unsigned(R::Less))),
    ("br", 0x38, K::Target, A::Branch),
    ("brfalse", 0x39, K::Target, A::BranchIf(false)),
    ("brtrue", 0x3A, K::Target, A::BranchIf(true)),
    ("beq", 0x3B, K::Target, A::BranchCompare(signed(R::Equal))),
    ("bge", 0x3C, K::Target, A::BranchCompare(signed(R::GreaterOrEqual))),
    ("bgt", 0x3D, K::Target, A::BranchCompare(signed(R::Greater))),
    ("ble", 0x3E, K::Target, A::BranchCompare(signed(R::LessOrEqual))),
    ("blt", 0x3F, K::Target, A::BranchCompare(signed(R::Less))),
    ("bne.un", 0x40, K::Target, A::BranchCompare(unsigned(R::NotEqual))),
    ("bge.un", 0x41, K::Target, A::BranchCompare(unsigned(R::GreaterOrEqual))),
    ("bgt.un", 0x42, K::Target, A::BranchCompare(unsigned(R::Greater))),
    ("ble.un", 0x43, K::Target, A::BranchCompare(unsigned(R::LessOrEqual))),
    ("blt.un", 0x44, K::Target, A::BranchCompare(unsigned(R::Less))),
    ("switch", 0x45, K::Targets, A::Switch),
    ("ldind.i1", 0x46, K::None, A::LoadIndirect(Access::Primitive(P::Int8))),
    ("ldind.u1", 0x47, K::None, A::LoadIndirect(Access::Primitive(P::UInt8))),
    ("ldind.i2", 0x48, K::None, A::LoadIndirect(Access::Primitive(P::Int16))),
    ("ldind.u2", 0x49, K::None, A::LoadIndirect(Access::Primitive(P::UInt16))),
    ("ldind.i4", 0x4A, K::None, A::LoadIndirect(Access::Primitive(P::Int32))),
    ("ldind.u4", 0x4B, K::None, A::LoadIndirect(Access::Primitive(P::UInt32))),
    ("ldind.i8", 0x4C, K::None, A::LoadIndirect(Access::Primitive(P::Int64))),
    ("ldind.i", 0x4D, K::None, A::LoadIndirect(Access::Primitive(P::NativeInt))),
    ("ldind.r4", 0x4E, K::None, A::LoadIndirect(Access::Primitive(P::Float32))),
    ("ldind.r8", 0x4F, K::None, A::LoadIndirect(Access::Primitive(P::Float64))),
    ("ldind.ref", 0x50, K::None, A::LoadIndirect(Access::Reference)),
    ("stind.ref", 0x51, K::None, A::StoreIndirect(Access::Reference)),
    ("stind.i1", 0x52, K::None, A::StoreIndirect(Access::Primitive(P::Int8))),
    ("stind.i2", 0x53, K::None, A::StoreIndirect(Access::Primitive(P::Int16))),
    ("stind.i4", 0x54, K::None, A::StoreIndirect(Access::Primitive(P::Int32))),
    ("stind.i8", 0x55, K::None, A::StoreIndirect(Access::Primitive(P::Int64))),
    ("stind.r4", 0x56, K::None, A::StoreIndirect(Access::Primitive(P::Float32))),
    ("stind.r8", 0x57, K::None, A::StoreIndirect(Access::Primitive(P::Float64))),
    ("add", 0x58, K::None, A::Arithmetic(Math::Add)),
    ("sub", 0x59, K::None, A::Arithmetic(Math::Subtract)),
    ("mul", 0x5A, K::None, A::Arithmetic(Math::Multiply)),
    ("div", 0x5B, K::None, A::Arithmetic(Math::Divide)),
    ("div.un", 0x5C, K::None, A::Arithmetic(Math::DivideUnsigned)),
    ("rem", 0x5D, K::None, A::Arithmetic(Math::Remainder)),
    ("rem.un", 0x5E, K::None, A::Arithmetic(Math::RemainderUnsigned)),
    ("and", 0x5F, K::None, A::Arithmetic(Math::And)),
    ("or", 0x60, K::None, A::Arithmetic(Math::Or)),
    ("xor", 0x61, K::None, A::Arithmetic(Math::Xor)),
    ("shl", 0x62, K::None, A::Arithmetic(Math::ShiftLeft)),
    ("shr", 0x63, K::None, A::Arithmetic(Math::ShiftRight)),
    ("shr.un", 0x64, K::None, A::Arithmetic(Math::ShiftRightUnsigned)),
    ("neg", 0x65, K::None, A::Negate),
    ("not", 0x66, K::None, A::Not),
    ("conv.i1", 0x67, K::None, convert(P::Int8)),
    ("conv.i2", 0x68, K::None, convert(P::Int16)),
    ("conv.i4", 0x69, K::None, convert(P::Int32)),
    ("conv.i8", 0x6A, K::None, convert(P::Int64)),
    ("conv.r4", 0x6B, K::None, convert(P::Float32)),
    ("conv.r8", 0x6C, K::None, convert(P::Float64)),
    ("conv.u4", 0x6D, K::None, convert(P::UInt32)),
    ("conv.u8", 0x6E, K::None, convert(P::UInt64)),
    ("callvirt", 0x6F, K::Method, A::CallVirtual),
    ("cpobj", 0x70, K::Type, A::CopyObject),
    ("ldobj", 0x71, K::Type, A::LoadIndirect(Access::Operand)),
    ("ldstr", 0x72, K::String, A::LoadString),
    ("newobj", 0x73, K::Method, A::NewObject),
    ("castclass", 0x74, K::Type, A::CastClass),
    ("isinst", 0x75, K::Type, A::IsInstance),
    (
        "conv.r.un",
        0x76,
        K::None,
        A::Convert(Conversion { to: P::Float64, checked: false, from_unsigned: true }),
    ),
    ("unbox", 0x79, K::Type, A::Unbox),
    ("throw", 0x7A, K::None, A::Throw),
    ("ldfld", 0x7B, K::Field, A::LoadField),
    ("ldflda", 0x7C, K::Field, A::FieldAddress),
    ("stfld", 0x7D, K::Field, A::StoreField),
    ("ldsfld", 0x7E, K::Field, A::LoadStatic),
    ("ldsflda", 0x7F, K::Field, A::StaticAddress),
    ("stsfld", 0x80, K::Field, A::StoreStatic),
    ("stobj", 0x81, K::Type, A::StoreIndirect(Access::Operand)),
    ("conv.ovf.i1.un", 0x82, K::None, checked_from_unsigned(P::Int8)),
    ("conv.ovf.i2.un", 0x83, K::None, checked_from_unsigned(P::Int16)),
    ("conv.ovf.i4.un", 0x84, K::None, checked_from_unsigned(P::Int32)),
    ("conv.ovf.i8.un", 0x85, K::None, checked_from_unsigned(P::Int64)),
    ("conv.ovf.u1.un", 0x86, K::None, checked_from_unsigned(P::UInt8)),
    ("conv.ovf.u2.un", 0x87, K::None, checked_from_unsigned(P::UInt16)),
    ("conv.ovf.u4.un", 0x88, K::None, checked_from_unsigned(P::UInt32)),
    ("conv.ovf.u8.un", 0x89, K::None, checked_from_unsigned(P::UInt64)),
    ("conv.ovf.i.un", 0x8A, K::None, checked_from_unsigned(P::NativeInt)),
    ("conv.ovf.u.un", 0x8B, K::None, checked_from_unsigned(P::NativeUInt)),
    ("box", 0x8C, K::Type, A::Box),
    ("newarr", 0x8D, K::Type, A::NewArray),
    ("ldlen", 0x8E, K::None, A::LoadLength),
    ("ldelema", 0x8F, K::Type, A::ElementAddress),
    ("ldelem.i1", 0x90, K::None, A::LoadElement(Access::Primitive(P::Int8))),
    ("ldelem.u1", 0x91, K::None, A::LoadElement(Access::Primitive(P::UInt8))),
    ("ldelem.i2", 0x92, K::None, A::LoadElement(Access::Primitive(P::Int16))),
    ("ldelem.u2", 0x93, K::None, A::LoadElement(Access::Primitive(P::UInt16))),
    ("ldelem.i4", 0x94, K::None, A::LoadElement(Access::Primitive(P::Int32))),
    ("ldelem.u4", 0x95, K::None, A::LoadElement(Access::Primitive(P::UInt32))),
    ("ldelem.i8", 0x96, K::None, A::LoadElement(Access::Primitive(P::Int64))),
    ("ldelem.i", 0x97, K::None, A::LoadElement(Access::Primitive(P::NativeInt))),
    ("ldelem.r4", 0x98, K::None, A::LoadElement(Access::Primitive(P::Float32))),
    ("ldelem.r8", 0x99, K::None, A::LoadElement(Access::Primitive(P::Float64))),
    ("ldelem.ref", 0x9A, K::None, A::LoadElement(Access::Reference)),
    ("stelem.i", 0x9B, K::None, A::StoreElement(Access::Primitive(P::NativeInt))),
    ("stelem.i1", 0x9C, K::None, A::StoreElement(Access::Primitive(P::Int8))),
    ("stelem.i2", 0x9D, K::None, A::StoreElement(Access::Primitive(P::Int16))),
    ("stelem.i4", 0x9E, K::None, A::StoreElement(Access::Primitive(P::Int32))),
    ("stelem.i8", 0x9F, K::None, A::StoreElement(Access::Primitive(P::Int64))),
    ("stelem.r4", 0xA0, K::None, A::StoreElement(Access::Primitive(P::Float32))),
    ("stelem.r8", 0xA1, K::None, A::StoreElement(Access::Primitive(P::Float64))),
    ("stelem.ref", 0xA2, K::None, A::StoreElement(Access::Reference)),
    ("ldelem", 0xA3, K::Type, A::LoadElement(Access::Operand)),
    ("stelem", 0xA4, K::Type, A::StoreElement(Access::Operand)),
    ("unbox.any", 0xA5, K::Type, A::UnboxAny),
    ("conv.ovf.i1", 0xB3, K::None, checked(P::Int8)),
    ("conv.ovf.u1", 0xB4, K::None, checked(P::UInt8)),
    ("conv.ovf.i2", 0xB5, K::None, checked(P::Int16)),
    ("conv.ovf.u2", 0xB6, K::None, checked(P::UInt16)),
    ("conv.ovf.i4", 0xB7, K::None, checked(P::Int32)),
    ("conv.ovf.u4", 0xB8, K::None, checked(P::UInt32)),
    ("conv.ovf.i8", 0xB9, K::None, checked(P::Int64)),
    ("conv.ovf.u8", 0xBA, K::None, checked(P::UInt64)),
    ("refanyval", 0xC2, K::Type, A::TypedReferenceTarget),
    ("ckfinite", 0xC3, K::None, A::CheckFinite),
    ("mkrefany", 0xC6, K::Type, A::MakeTypedReference),
    ("ldtoken", 0xD0, K::Token, A::LoadToken),
    ("conv.u2", 0xD1, K::None, convert(P::UInt16)),
    ("conv.u1", 0xD2, K::None, convert(P::UInt8)),
    ("conv.i", 0xD3, K::None, convert(P::NativeInt)),
    ("conv.ovf.i", 0xD4, K::None, checked(P::NativeInt)),
    ("conv.ovf.u", 0xD5, K::None, checked(P::NativeUInt)),
    ("add.ovf", 0xD6, K::None, A::Arithmetic(Math::AddChecked)),
    ("add.ovf.un", 0xD7, K::None, A::Arithmetic(Math::AddCheckedUnsigned)),
    ("mul.ovf", 0xD8, K::None, A::Arithmetic(Math::MultiplyChecked)),
    ("mul.ovf.un", 0xD9, K::None, A::Arithmetic(Math::MultiplyCheckedUnsigned)),
    ("sub.ovf", 0xDA, K::None, A::Arithmetic(Math::SubtractChecked)),
    ("sub.ovf.un", 0xDB, K::None, A::Arithmetic(Math::SubtractCheckedUnsigned)),
    ("endfinally", 0xDC, K::None, A::EndFinally),
    ("leave", 0xDD, K::Target, A::Leave),
    ("leave.s", 0xDE, K::ShortTarget, A::Leave),
    ("stind.i", 0xDF, K::None, A::StoreIndirect(Access::Primitive(P::NativeInt))),
    ("conv.u", 0xE0, K::None, convert(P::NativeUInt)),
    ("arglist", 0xFE00, K::None, A::Unsafe("varargs")),
    ("ceq", 0xFE01, K::None, A::Compare(signed(R::Equal))),
    ("cgt", 0xFE02, K::None, A::Compare(signed(R::Greater))),
    ("cgt.un", 0xFE03, K::None, A::Compare(unsigned(R::Greater))),
    ("clt", 0xFE04, K::None, A::Compare(signed(R::Less))),
    ("clt.un", 0xFE05, K::None, A::Compare(unsigned(R::Less))),
    ("ldftn", 0xFE06, K::Method, A::LoadFunction),
    ("ldvirtftn", 0xFE07, K::Method, A::LoadVirtualFunction),
    ("ldarg", 0xFE09, K::Argument, A::LoadArgument),
    ("ldarga", 0xFE0A, K::Argument, A::ArgumentAddress),
    ("starg", 0xFE0B, K::Argument, A::StoreArgument),
    ("ldloc", 0xFE0C, K::Local, A::LoadLocal),
    ("ldloca", 0xFE0D, K::Local, A::LocalAddress),
    ("stloc", 0xFE0E, K::Local, A::StoreLocal),
    ("localloc", 0xFE0F, K::None, A::StackAllocate),
    ("endfilter", 0xFE11, K::None, A::EndFilter),
    ("unaligned.", 0xFE12, K::UInt8, A::Prefix(Prefix::Hint)),
    ("volatile.", 0xFE13, K::None, A::Prefix(Prefix::Hint)),
    ("tail.", 0xFE14, K::None, A::Prefix(Prefix::Tail)),
    ("initobj", 0xFE15, K::Type, A::InitObject),
    ("constrained.", 0xFE16, K::Type, A::Prefix(Prefix::Constrained)),
    ("cpblk", 0xFE17, K::None, A::CopyBlock),
    ("initblk", 0xFE18, K::None, A::InitBlock),
    ("no.", 0xFE19, K::UInt8, A::Prefix(Prefix::Hint)),
    ("rethrow", 0xFE1A, K::None, A::Rethrow),
    ("sizeof", 0xFE1C, K::Type, A::SizeOf),
    ("refanytype", 0xFE1D, K::None, A::TypedReferenceType),
    ("readonly.", 0xFE1E, K::None, A::Prefix(Prefix::ReadOnly)),
    // The Blocks extension exists only as text. No bytes decode to these numbers.
    ("newblock", 0xFF00, K::NewBlock, A::Block(BlockAction::New)),
    ("callblock", 0xFF01, K::Signature, A::Block(BlockAction::Call)),
    ("copyblock", 0xFF02, K::None, A::Block(BlockAction::Copy)),
    ("blockclass", 0xFF03, K::None, A::Block(BlockAction::Class)),
    ("ldcap", 0xFF04, K::Capture, A::Block(BlockAction::LoadCapture)),
    ("stcap", 0xFF05, K::Capture, A::Block(BlockAction::StoreCapture)),
];

#[cfg(test)]
mod tests {
    use super::{Opcode, TABLE};

    #[test]
    fn every_opcode_is_found_by_name_and_by_encoding() {
        assert_eq!(Opcode::all().count(), TABLE.len());
        for (opcode, row) in Opcode::all().zip(TABLE) {
            assert_eq!(Opcode::named(row.0), Some(opcode));
            assert_eq!(Opcode::encoded(row.1), Some(opcode));
        }
        assert_eq!(Opcode::named("endfault").map(Opcode::name), Some("endfinally"));
    }
}
