//! Names, strings, numbers and bytes, spelled so that they read back unchanged.

use std::fmt::{self, Display, Write};
use std::sync::LazyLock;

use ilbox_il::{Constant, Opcode, Primitive};
use rustc_hash::FxHashSet;

use super::{joined, lazy};
use crate::lexer::continues_word;

/// The words that some ILAsm takes as a keyword wherever they stand.
const RESERVED: &str = "abstract aggressiveinlining aggressiveoptimization algorithm alignment amd64 ansi any \
    arm arm64 array as assembly assert at auto autochar beforefieldinit bestfit blob blob_object bool bstr \
    bytearray byreflike byvalstr callconv callmostderived carray catch cdecl cf char charmaperror cil class \
    clsid compilercontrolled constraint currency custom date decimal default demand deny disablejitoptimizer \
    enablejittracking enum error explicit extends extern false famandassem family famorassem fastcall fault \
    field filetime filter final finally fixed flags float float32 float64 forwarder forwardref fromunmanaged \
    fullorigin handler hidebysig hresult ia64 idispatch iidparam il illegal implements implicitcom implicitres \
    import in inf inheritcheck init initonly instance int int16 int32 int64 int8 interface internalcall is \
    iunknown lasterr lcid legacy library linkcheck literal lpstr lpstruct lptstr lpvoid lpwstr managed marshal \
    mdtoken method modopt modreq nan native nested newslot noappdomain noinlining nomachine nomangle nometadata \
    noncasdemand noncasinheritance noncaslinkdemand nooptimization noplatform noprocess not_in_gc_heap \
    notremotable notserialized null nullref object objectref off ole on opt optil out permitonly pinned \
    pinvokeimpl prefix1 prefix2 prefix3 prefix4 prefix5 prefix6 prefix7 prefixref prejitdeny prejitgrant \
    preservesig private privatescope property protected public readonly record refany reqmin reqopt reqrefuse \
    reqsecobj request retainappdomain retargetable retval rtspecialname runtime safearray sealed sequential \
    serializable special specialname static stdcall storage stored_object stream streamed_object strict string \
    struct synchronized syschar sysstring tbstr thiscall tls to true type typedref uint uint16 uint32 uint64 \
    uint8 unicode unmanaged unmanagedexp unsigned unused userdefined value valuetype vararg variant vbbyrefstr \
    vector virtual void wchar winapi windowsruntime with x86";

fn is_plain(name: &str) -> bool {
    static WORDS: LazyLock<FxHashSet<&str>> = LazyLock::new(|| RESERVED.split(' ').collect());
    let is_reserved = |word: &str| WORDS.contains(word) || Opcode::named(word).is_some();
    name.chars().all(|next| next.is_ascii() && next != '#' && continues_word(next))
        && !is_reserved(name)
        && name.split('.').all(|part| {
            part.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_') && !is_reserved(part)
        })
}

pub(super) fn name(name: &str) -> impl Display {
    lazy(move |out| if is_plain(name) { out.write_str(name) } else { quoted(name, '\'').fmt(out) })
}

pub(super) fn method_name(text: &str) -> impl Display {
    lazy(
        move |out| if matches!(text, ".ctor" | ".cctor") { out.write_str(text) } else { name(text).fmt(out) },
    )
}

/// Whether a terminal would obey the character or show nothing for it: Unicode's controls, format characters,
/// line separators and fillers. U+FFFD is among them because the assembler takes it for a damaged file.
fn needs_escape(character: char) -> bool {
    character.is_control()
        || matches!(
            u32::from(character),
            0xAD | 0x34F | 0x600..=0x605 | 0x61C | 0x6DD | 0x70F | 0x890..=0x891 | 0x8E2 | 0x115F..=0x1160
                | 0x17B4..=0x17B5 | 0x180E | 0x200B..=0x200F | 0x2028..=0x202E | 0x2060..=0x206F | 0x3164
                | 0xFEFF | 0xFFA0 | 0xFFF0..=0xFFFB | 0xFFFD | 0x110BD | 0x110CD | 0x13430..=0x1343F
                | 0x1BCA0..=0x1BCA3 | 0x1D173..=0x1D17A | 0xE0000..=0xE0FFF
        )
}

pub(super) fn quoted(text: &str, quote: char) -> impl Display {
    lazy(move |out| {
        out.write_char(quote)?;
        for character in text.chars() {
            match character {
                '\n' => out.write_str("\\n"),
                '\r' => out.write_str("\\r"),
                '\t' => out.write_str("\\t"),
                _ if character == '\\' || character == quote => write!(out, "\\{character}"),
                _ if needs_escape(character) => character
                    .encode_utf8(&mut [0; 4])
                    .bytes()
                    .try_for_each(|byte| write!(out, "\\{byte:03o}")),
                _ => out.write_char(character),
            }?;
        }
        out.write_char(quote)
    })
}

pub(super) fn string(units: &[u16]) -> impl Display {
    let needs_bytes = |character| needs_escape(character) && !matches!(character, '\n' | '\r' | '\t');
    lazy(move |out| match String::from_utf16(units) {
        Ok(text) if !text.contains(needs_bytes) => quoted(&text, '"').fmt(out),
        _ => write!(out, "bytearray {}", bytes(units.iter().flat_map(|unit| unit.to_le_bytes()))),
    })
}

pub(super) fn bytes(bytes: impl Iterator<Item = u8> + Clone) -> impl Display {
    let pairs = joined(bytes.map(|byte| lazy(move |out| write!(out, "{byte:02X}"))), " ");
    lazy(move |out| write!(out, "({pairs})"))
}

/// The digits of a float, unless an assembler could read them as different bits.
fn decimal(bits: u64, width: Primitive) -> Option<String> {
    let (digits, is_exact) = if width == Primitive::Float32 {
        let digits = format!("{:?}", f32::from_bits(bits as u32));
        // Assemblers round twice: to 64 bits, then to 32.
        let is_exact = digits.parse::<f64>().is_ok_and(|wide| (wide as f32).to_bits() == bits as u32);
        (digits, is_exact)
    } else {
        (format!("{:?}", f64::from_bits(bits)), true)
    };
    // That leaves out infinities and NaNs. Some assemblers lose the sign of zero.
    let is_number = digits.ends_with(|last: char| last.is_ascii_digit()) && digits != "-0.0";
    (is_exact && is_number).then(|| if digits.contains('.') { digits } else { digits.replace('e', ".0e") })
}

/// The operand of `ldc.r4` or `ldc.r8`.
pub(super) fn float(bits: u64, width: Primitive) -> String {
    let raw = || bytes(bits.to_le_bytes().into_iter().take(width.size() as usize)).to_string();
    decimal(bits, width).unwrap_or_else(raw)
}

pub(super) fn constant(constant: &Constant) -> impl Display {
    lazy(move |out| match *constant {
        Constant::Null => out.write_str("nullref"),
        Constant::String(ref units) => string(units).fmt(out),
        Constant::Bits(primitive, bits) => {
            write!(out, "{}(", primitive.keyword())?;
            primitive_value(out, primitive, bits)?;
            out.write_str(")")
        }
    })
}

fn primitive_value(out: &mut fmt::Formatter, primitive: Primitive, bits: u64) -> fmt::Result {
    let spare = 64 - 8 * primitive.size();
    match primitive {
        Primitive::Bool if bits <= 1 => write!(out, "{}", bits == 1),
        _ if primitive.is_signed() => write!(out, "{}", (bits << spare) as i64 >> spare),
        _ => match primitive.is_float().then(|| decimal(bits, primitive)).flatten() {
            Some(digits) => out.write_str(&digits),
            None => write!(out, "0x{bits:0width$X}", width = 2 * primitive.size() as usize),
        },
    }
}
