//! The bounds and the elements of arrays of any rank.
//!
//! An index is compared with all its 64 bits before it is cut to the host's size.

use ilbox_compile::{Binary, Slot};
use ilbox_heap::{MAX_ARRAY_LENGTH, ObjectRef, VECTOR_DATA_OFFSET};
use ilbox_il::KnownType;

use crate::fault::{Fault, Faulty, Trap};
use crate::machine::image::MethodTable;
use crate::machine::thread::Slots;

/// The first index and the length of one dimension.
#[derive(Clone, Copy, Debug)]
pub struct Dimension {
    pub lower_bound: i32,
    pub length: i32,
}

/// The address of element `b` of the vector or string in `a`, whose data starts at `data_offset`.
///
/// # Safety
/// `a` holds null or such an object, whose elements have at least `size` bytes, and `b` an integer.
#[inline(always)]
pub unsafe fn item(frame: Slots, operands: Binary, data_offset: usize, size: usize) -> Result<*mut u8, Trap> {
    // SAFETY: a negative index is a huge one, so the one comparison covers both ends.
    unsafe {
        let vector = frame.object(operands.a).ok_or(Trap::NullReference)?;
        let index: u64 = frame.get(operands.b);
        if index >= vector.length().into() {
            return Err(Trap::IndexOutOfRange);
        }
        Ok(vector.as_ptr().add(data_offset + index as usize * size))
    }
}

/// # Safety
/// As for [`item`], with a vector.
#[inline(always)]
pub unsafe fn element<T>(frame: Slots, operands: Binary) -> Result<*mut T, Trap> {
    // SAFETY: a vector's data starts at this offset.
    unsafe { item(frame, operands, VECTOR_DATA_OFFSET, size_of::<T>()).map(<*mut u8>::cast) }
}

/// # Safety
/// `array` is a current array, and `index` is less than its rank.
#[inline]
pub unsafe fn dimension(array: ObjectRef, index: usize) -> Dimension {
    // SAFETY: the lengths, then the lower bounds, lie where a vector's elements would.
    unsafe {
        let (rank, lengths) =
            (MethodTable::of(array).bounds as usize, array.as_ptr().add(VECTOR_DATA_OFFSET).cast::<i32>());
        if rank == 0 {
            Dimension { lower_bound: 0, length: array.length() as i32 }
        } else {
            Dimension { lower_bound: lengths.add(rank + index).read(), length: lengths.add(index).read() }
        }
    }
}

/// The address of an element of the array in the first slot, whose indices follow.
///
/// # Safety
/// The slots hold null or an array, and then as many `int32`s as it has dimensions.
#[inline]
pub unsafe fn array_element(args: Slots) -> Result<*mut u8, Trap> {
    // SAFETY: with each index in range, the flat one is below the array's length.
    unsafe {
        let array = args.object(Slot(0)).ok_or(Trap::NullReference)?;
        let table = MethodTable::of(array);
        let mut flat: usize = 0;
        for index in 0..table.bounds.max(1) as u16 {
            let Dimension { lower_bound, length } = dimension(array, index.into());
            let distance = args.int(Slot(1 + index)).wrapping_sub(lower_bound.into()) as u64;
            if distance >= length as u64 {
                return Err(Trap::IndexOutOfRange);
            }
            flat = flat.wrapping_mul(length as usize).wrapping_add(distance as usize);
        }
        Ok(array.as_ptr().add(table.shape.data_offset() + flat * table.shape.element_size() as usize))
    }
}

/// As [`array_element`], for the array in `a`, the row in `b` and a column.
///
/// # Safety
/// `a` holds null or an array of two dimensions, and the others `int32`s.
#[inline(always)]
pub unsafe fn grid_element(frame: Slots, operands: Binary, column: Slot) -> Result<*mut u8, Trap> {
    // SAFETY: with each index in range, the flat one is below the array's length.
    unsafe {
        let array = frame.object(operands.a).ok_or(Trap::NullReference)?;
        let bounds = array.as_ptr().add(VECTOR_DATA_OFFSET).cast::<[i32; 4]>();
        let [rows, columns, first_row, first_column] = bounds.read().map(i64::from);
        let row = frame.int(operands.b).wrapping_sub(first_row) as u64;
        let column = frame.int(column).wrapping_sub(first_column) as u64;
        if row >= rows as u64 || column >= columns as u64 {
            return Err(Trap::IndexOutOfRange);
        }
        let size = MethodTable::of(array).shape.element_size() as usize;
        Ok(bounds.add(1).cast::<u8>().add((row * columns as u64 + column) as usize * size))
    }
}

pub fn vector_length(length: i64) -> Faulty<u32> {
    if length < 0 || length > i32::MAX.into() {
        return Err(Trap::Overflow.into());
    }
    u32::try_from(length).ok().filter(|&length| length <= MAX_ARRAY_LENGTH).ok_or_else(too_large)
}

fn too_large() -> Fault {
    Fault::throw(KnownType::OutOfMemoryException, "Array dimensions exceeded supported range.")
}

/// How many elements an array with these dimensions has.
pub fn array_length(dimensions: &[Dimension]) -> Faulty<u32> {
    let mut total: u64 = 1;
    for &Dimension { lower_bound, length } in dimensions {
        total = total.saturating_mul(vector_length(length.into())?.into());
        if length > 0 && lower_bound.checked_add(length - 1).is_none() {
            return Err(Fault::out_of_range());
        }
    }
    u32::try_from(total).ok().filter(|&total| total <= MAX_ARRAY_LENGTH).ok_or_else(too_large)
}
