//! The words that stand for attribute bits, in the order that they are printed.

use ilbox_il::{FieldFlags as F, GenericFlags as G, ImplFlags as I, MethodFlags as M, TypeFlags as T};

/// A word that sets the bits under `mask` to `bits`.
pub(crate) struct Keyword {
    pub word: &'static str,
    pub mask: u32,
    pub bits: u32,
}

impl Keyword {
    pub fn apply(&self, flags: u32) -> u32 {
        flags & !self.mask | self.bits
    }
}

const fn choice(word: &'static str, mask: u32, bits: u32) -> Keyword {
    Keyword { word, mask, bits }
}

const fn wide(word: &'static str, bit: u32) -> Keyword {
    choice(word, bit, bit)
}

const fn flag(word: &'static str, bit: u16) -> Keyword {
    wide(word, bit as u32)
}

/// A word that is accepted and means nothing here.
const fn ignored(word: &'static str) -> Keyword {
    choice(word, 0, 0)
}

pub(crate) const VISIBILITY: u32 = T::VISIBILITY_MASK.bits();
pub(crate) const NESTED_PUBLIC: u32 = 2;
pub(crate) const NESTED_PRIVATE: u32 = 3;
const LAYOUT: u32 = T::SEQUENTIAL.bits() | T::EXPLICIT.bits();
const CHARSET: u32 = T::UNICODE.bits() | T::AUTO_CHAR.bits();
const ACCESS: u32 = M::ACCESS_MASK.bits() as u32;
const CODE_TYPE: u32 = I::CODE_TYPE_MASK.bits() as u32;
const UNMANAGED: u32 = I::UNMANAGED.bits() as u32;

pub(crate) const TOP_LEVEL_VISIBILITY: &[Keyword] =
    &[choice("private", VISIBILITY, 0), choice("public", VISIBILITY, 1)];

/// What follows `nested`.
pub(crate) const NESTED_VISIBILITY: &[Keyword] = &[
    choice("public", VISIBILITY, NESTED_PUBLIC),
    choice("private", VISIBILITY, NESTED_PRIVATE),
    choice("family", VISIBILITY, 4),
    choice("assembly", VISIBILITY, 5),
    choice("famandassem", VISIBILITY, 6),
    choice("famorassem", VISIBILITY, 7),
];

pub(crate) const CLASS: &[Keyword] = &[
    wide("interface", T::INTERFACE.bits()),
    wide("abstract", T::ABSTRACT.bits()),
    choice("auto", LAYOUT, 0),
    choice("sequential", LAYOUT, T::SEQUENTIAL.bits()),
    choice("explicit", LAYOUT, T::EXPLICIT.bits()),
    choice("ansi", CHARSET, 0),
    choice("unicode", CHARSET, T::UNICODE.bits()),
    choice("autochar", CHARSET, T::AUTO_CHAR.bits()),
    wide("import", T::IMPORT.bits()),
    wide("serializable", T::SERIALIZABLE.bits()),
    wide("sealed", T::SEALED.bits()),
    wide("beforefieldinit", T::BEFORE_FIELD_INIT.bits()),
    wide("specialname", T::SPECIAL_NAME.bits()),
    wide("rtspecialname", T::RT_SPECIAL_NAME.bits()),
    ignored("windowsruntime"),
    ignored("not_in_gc_heap"),
];

/// ILAsm's own bits among a class's flags, which no module keeps.
pub(crate) const VALUE: u32 = 0x8000_0000;
pub(crate) const ENUM: u32 = 0x4000_0000;
pub(crate) const IMPLIED_BASE: &[Keyword] = &[wide("value", VALUE), wide("enum", ENUM)];

pub(crate) const MEMBER_ACCESS: &[Keyword] = &[
    choice("public", ACCESS, 6),
    choice("private", ACCESS, 1),
    choice("famandassem", ACCESS, 2),
    choice("assembly", ACCESS, 3),
    choice("family", ACCESS, 4),
    choice("famorassem", ACCESS, 5),
    choice("privatescope", ACCESS, 0),
    choice("compilercontrolled", ACCESS, 0),
];

pub(crate) const FIELD: &[Keyword] = &[
    flag("static", F::STATIC.bits()),
    flag("initonly", F::INIT_ONLY.bits()),
    flag("literal", F::LITERAL.bits()),
    flag("notserialized", F::NOT_SERIALIZED.bits()),
    flag("specialname", F::SPECIAL_NAME.bits()),
    flag("rtspecialname", F::RT_SPECIAL_NAME.bits()),
];

pub(crate) const METHOD: &[Keyword] = &[
    flag("hidebysig", M::HIDE_BY_SIG.bits()),
    flag("newslot", M::NEW_SLOT.bits()),
    flag("specialname", M::SPECIAL_NAME.bits()),
    flag("rtspecialname", M::RT_SPECIAL_NAME.bits()),
    flag("static", M::STATIC.bits()),
    flag("abstract", M::ABSTRACT.bits()),
    flag("strict", M::STRICT.bits()),
    flag("virtual", M::VIRTUAL.bits()),
    flag("final", M::FINAL.bits()),
    flag("unmanagedexp", M::UNMANAGED_EXPORT.bits()),
    flag("reqsecobj", M::REQUIRE_SEC_OBJECT.bits()),
];

pub(crate) const IMPLEMENTATION: &[Keyword] = &[
    choice("cil", CODE_TYPE, 0),
    choice("il", CODE_TYPE, 0),
    choice("native", CODE_TYPE, 1),
    choice("optil", CODE_TYPE, 2),
    choice("runtime", CODE_TYPE, 3),
    choice("managed", UNMANAGED, 0),
    choice("unmanaged", UNMANAGED, UNMANAGED),
    flag("forwardref", I::FORWARD_REF.bits()),
    flag("preservesig", I::PRESERVE_SIG.bits()),
    flag("internalcall", I::INTERNAL_CALL.bits()),
    flag("synchronized", I::SYNCHRONIZED.bits()),
    flag("noinlining", I::NO_INLINING.bits()),
    flag("nooptimization", I::NO_OPTIMIZATION.bits()),
    flag("aggressiveinlining", I::AGGRESSIVE_INLINING.bits()),
    flag("aggressiveoptimization", I::AGGRESSIVE_OPTIMIZATION.bits()),
];

pub(crate) const GENERIC: &[Keyword] = &[
    flag("+", G::COVARIANT.bits()),
    flag("-", G::CONTRAVARIANT.bits()),
    flag("class", G::CLASS.bits()),
    flag("valuetype", G::VALUE_TYPE.bits()),
    flag("byreflike", G::ALLOW_BYREF_LIKE.bits()),
    flag(".ctor", G::DEFAULT_CONSTRUCTOR.bits()),
];

/// The words in brackets before a parameter.
pub(crate) const PARAM: &[Keyword] = &[
    flag("in", ilbox_il::ParamFlags::IN.bits()),
    flag("out", ilbox_il::ParamFlags::OUT.bits()),
    flag("opt", ilbox_il::ParamFlags::OPTIONAL.bits()),
    ignored("retval"),
    ignored("lcid"),
];

/// Names that ILAsm takes for opcodes, though no method that holds one is valid.
pub(crate) const INVALID_OPCODES: &str =
    "codelabel endmac illegal prefix1 prefix2 prefix3 prefix4 prefix5 prefix6 prefix7 prefixref unused";

/// The line that `.line` gives to code that has none.
pub(crate) const HIDDEN_LINE: u32 = 0xFE_EFEE;
