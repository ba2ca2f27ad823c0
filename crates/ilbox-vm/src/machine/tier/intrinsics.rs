//! How machine code calls each binding.

use ilbox_compile::{BindingId, Code, Site, SiteKind};
use ilbox_heap::Word;
use ilbox_jit::{Bound, Intrinsic};
use ilbox_types::TypeId;

use crate::library::is_plain;
use crate::machine::image::Image;

pub fn bound(image: &Image, binding: BindingId, caller: &Code, op: u32, first: Option<i64>) -> Bound {
    let method = image.types.method(image.symbols().bindings[binding]);
    let (path, name) = (image.types.library_path(method.owner).unwrap_or_default(), &*method.def.name);
    let bound = image.binding(binding);
    if !bound.is_rust() || !is_plain(path, name) {
        return Bound::ByInterpreter;
    }
    // The image keeps its own count of it for as long as the VM lives.
    let address = std::rc::Rc::as_ptr(&bound).expose_provenance() as u64;
    let in_place = Bound::InPlace(address);
    let is_narrow = path == "System.MathF";
    Bound::Intrinsic(match (path, name) {
        ("System.Math" | "System.MathF", _) if !bound.takes_one_float(is_narrow) => return in_place,
        ("System.Math" | "System.MathF", "Abs") => Intrinsic::Abs { is_narrow },
        ("System.Math" | "System.MathF", "Ceiling") => Intrinsic::Ceiling { is_narrow },
        ("System.Math" | "System.MathF", "Floor") => Intrinsic::Floor { is_narrow },
        ("System.Math" | "System.MathF", "Round") => Intrinsic::Round { is_narrow },
        ("System.Math" | "System.MathF", "Sqrt") => Intrinsic::Sqrt { is_narrow },
        ("System.Math" | "System.MathF", "Truncate") => Intrinsic::Truncate { is_narrow },
        ("System.Numerics.BitOperations", "LeadingZeroCount") => Intrinsic::LeadingZeroCount,
        ("System.Numerics.BitOperations", "PopCount") => Intrinsic::PopCount,
        ("System.Numerics.BitOperations", "TrailingZeroCount") => Intrinsic::TrailingZeroCount,
        ("System.Runtime.Unchecked", "Copy") if let Some(&(size, are_traced)) = bound.copied.get() => {
            Intrinsic::Copy { size, are_traced }
        }
        ("System.Runtime.Vm", "FieldData") => {
            let field = first.and_then(|handle| image.types.field_from_handle(handle));
            let array = field.and_then(|field| image.known_data_array(field, bound.returns));
            return array.map_or(in_place, |array| Bound::Constant(Word::from(array).bits()));
        }
        ("System.Runtime.Vm", "NewString") => {
            let (method, instruction) = (caller.method, caller.origins[op as usize]);
            let site = Site { method, instruction, ty: TypeId::STRING, kind: SiteKind::Object, path: None };
            return image
                .symbols()
                .sites
                .find(&site)
                .map_or(in_place, |site| Bound::NewString(site, address));
        }
        _ => return in_place,
    })
}
