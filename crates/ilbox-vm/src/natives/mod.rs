//! The methods of `System.Runtime.Vm`: what the class library needs to know about objects and types.
//!
//! `csharp/Runtime/Vm.cs` in `ilbox-library` declares them. Those that are missing here become ops.

mod arrays;
mod collector;
mod enums;
mod type_facts;
mod value_types;

pub(crate) use enums::Members;

use crate::Cause;
use crate::fault::Faulty;
use crate::machine::{Native, NativeCall};

pub(crate) fn find(name: &str) -> Option<Native> {
    Some(match name {
        "Copy" => |call| call.copy_through_pointers(),
        "NewString" => |call| call.return_blank_string(call.int(0) as usize),
        "Intern" => {
            |call| call.text(0).map(<[u16]>::to_vec).map_or(Ok(()), |text| call.return_literal(&text))
        }
        "Clone" => |call| call.return_clone(0),
        "IdentityHash" => |call| {
            let hash = call.identity_hash(0);
            call.return_int(hash)
        },
        "MakeMulticast" => |call| call.make_multicast(0),

        "TypeName" => type_facts::name,
        "TypeKind" => type_facts::kind,
        "BaseType" => type_facts::base,
        "ElementType" => type_facts::element,
        "IsTypeAssignable" => type_facts::is_assignable,
        "IsGenericType" => type_facts::is_generic,

        "CanCompareBits" => value_types::can_compare_bits,
        "BitsEqual" => value_types::bits_equal,
        "FieldCount" => value_types::field_count,
        "FieldValue" => value_types::field_value,
        "HashedReference" => value_types::hashed_reference,
        "ValueHash" => value_types::hash,

        "EnumBits" => enums::bits,
        "BoxBits" => |call| call.return_boxed_bits(call.type_handle(0)?, call.int(1)),
        "IsFlagsEnum" => enums::is_flags,
        "EnumCount" => enums::count,
        "EnumName" => enums::name,
        "EnumValue" => enums::value,

        "Rank" => arrays::rank,
        "DimensionLength" => |call| call.return_int(arrays::dimension(call)?.length),
        "LowerBound" => |call| call.return_int(arrays::dimension(call)?.lower_bound),
        "GetElement" => |call| call.return_boxed(call.elements(0, call.int(1), 1)?),
        "SetElement" => arrays::set_element,
        "CopyElements" => arrays::copy,
        "ClearElements" => |call| call.elements(0, call.int(1), call.int(2)).map(|place| call.clear(place)),
        "InitializeArray" => arrays::initialize,
        "FieldData" => arrays::field_data,
        "NewVector" => arrays::new_vector,
        "NewArray" => arrays::new_array,
        "ElementMaker" => arrays::element_maker,

        "Collect" => |call| call.collect(collector::generation_argument(call)),
        "Generation" => collector::generation,
        "CollectionCount" => collector::collection_count,
        "BytesInUse" => |call| call.return_int(call.heap().bytes_in_use() as i64),
        "ThreadAllocatedBytes" => collector::thread_allocated_bytes,
        "TotalAllocatedBytes" => |call| call.return_int(call.heap().allocated_bytes() as i64),
        "SuppressFinalize" => |call| call.set_finalizable(0, false).map(drop),
        "ReRegisterForFinalize" => collector::reregister,
        "BeginFinalizers" => collector::begin_finalizers,
        "NextFinalizable" => |call| call.return_next_finalizable(),
        "EndFinalizers" => collector::end_finalizers,
        "NewHandle" => collector::new_handle,
        "HandleTarget" => |call| collector::expect_handle(call.return_handle_target(call.int(0) as u64)?),
        "SetHandleTarget" => collector::set_handle_target,
        "FreeHandle" => |call| collector::expect_handle(call.free_handle(call.int(0) as u64)),
        "PinnedAddress" => collector::pinned_address,

        "HasStackRoom" => |call| call.return_int(call.has_stack_room()),
        "Exit" => |call| Err(Cause::Exit(call.int(0) as i32).into()),
        "GetExitCode" => |call| {
            let code = call.process().exit_code;
            call.return_int(code)
        },
        "SetExitCode" => |call| {
            call.process().exit_code = call.int(0) as i32;
            Ok(())
        },
        "PendingMessage" => {
            |call| call.take_pending_message().map_or(Ok(()), |text| call.return_string(&utf16(&text)))
        }
        "InitializationFailed" => |call| call.fail_class(call.type_handle(0)?, 1),
        "Report" => |call| Err(call.unhandled(call.text(0).map(String::from_utf16_lossy))),
        _ => return None,
    })
}

fn utf16(text: &str) -> Vec<u16> {
    text.encode_utf16().collect()
}

fn return_name(call: &mut NativeCall<'_, '_>, name: &str) -> Faulty {
    call.return_literal(&utf16(name))
}
