//! Copies what a call wrote out of the program's memory, and into that of a later run.
//!
//! A call's outputs are pieces of bytes: one for each region that its arguments offer, then one for each
//! string that a struct points at, then those of the result. A null string is an empty piece, as any other
//! has its terminator.
#![allow(unsafe_code)]

use std::ffi::CStr;

use super::row::{Param, Returns, Row};

type Piece = Box<[u8]>;

/// Memory that a call may write.
struct Region {
    address: i64,
    size: usize,
    /// Whether the result says how much was written.
    counted_by_result: bool,
}

/// What a call is given, as seen before it is made.
pub(super) struct Footprint {
    /// The numbers, the strings and the regions' sizes: all that is the same in every run. Addresses are
    /// not, and the data that a program writes may tell of them.
    pub inputs: Vec<u8>,
    regions: Vec<Region>,
    /// The fields that point at strings after a call that succeeds.
    text_fields: Vec<i64>,
}

/// Memory that replayed results point at. It lasts as long as the run, and is no larger than the journal.
#[derive(Debug, Default)]
pub(super) struct Lent {
    texts: Vec<Vec<u16>>,
    arrays: Vec<Vec<i64>>,
}

impl Footprint {
    /// # Safety
    /// `arguments` are valid for `row`'s function, and stay so while the footprint is used.
    pub unsafe fn of(row: &Row, arguments: &[i64]) -> Footprint {
        let mut this = Footprint { inputs: Vec::new(), regions: Vec::new(), text_fields: Vec::new() };
        let count_at = |index: usize| length(arguments[index] as i32);
        for (&param, &argument) in row.params.iter().zip(arguments) {
            // SAFETY: the row says what each argument points at, and no null is followed.
            unsafe {
                match param {
                    Param::Int => this.inputs.extend((argument as i32).to_le_bytes()),
                    Param::Long => this.inputs.extend(argument.to_le_bytes()),
                    Param::Address | Param::Callback => {}
                    _ if argument == 0 => {}
                    Param::Text => this.inputs.extend(text(argument)),
                    Param::WideText => this.inputs.extend(read(argument, wide_size(argument))),
                    Param::Template => {
                        let template = text(argument);
                        this.offer(argument, template.len(), false);
                        this.inputs.extend(template);
                    }
                    Param::Out(size) => this.offer(argument, size, false),
                    Param::OutWithTexts { size, offsets } => {
                        this.offer(argument, size, false);
                        this.text_fields.extend(offsets.iter().map(|&offset| argument + offset as i64));
                    }
                    Param::Buffer { count, unit } => this.offer(argument, count_at(count) * unit, false),
                    Param::CountedBuffer { count, unit } => {
                        this.offer(argument, length(load::<i32>(arguments[count])) * unit, false);
                    }
                    Param::Filled { count } => this.offer(argument, count_at(count), true),
                    Param::Scattered { count } => {
                        for index in 0..count_at(count) as i64 {
                            let [address, size] = load::<[i64; 2]>(argument + 16 * index);
                            this.offer(address, length(size), true);
                        }
                    }
                }
            }
        }
        this
    }

    fn offer(&mut self, address: i64, size: usize, counted_by_result: bool) {
        self.inputs.extend(size.to_le_bytes());
        self.regions.push(Region { address, size, counted_by_result });
    }

    fn text_fields(&self, result: i64) -> &[i64] {
        if result == 0 { &self.text_fields } else { &[] }
    }

    /// # Safety
    /// The call has just been made, and gave `result`.
    pub unsafe fn capture(&self, returns: Returns, result: i64) -> Box<[Piece]> {
        let mut pieces = Vec::new();
        let mut left = length(result);
        for region in &self.regions {
            let mut size = region.size;
            if region.counted_by_result {
                size = size.min(left);
                left -= size;
            }
            // SAFETY: no more is read than the argument offers.
            pieces.push(unsafe { read(region.address, size) });
        }
        // SAFETY: the row says that these are strings, and no later call has taken them away.
        unsafe {
            pieces.extend(self.text_fields(result).iter().map(|&field| text(load(field))));
            match returns {
                _ if result == 0 => {}
                Returns::OwnedText | Returns::LentText => pieces.push(text(result)),
                Returns::LentTexts => {
                    let texts = (0..).map(|index| text(load(result + 8 * index)));
                    pieces.extend(texts.take_while(|text| !text.is_empty()));
                }
                Returns::LentWideTexts => {
                    let mut size = 0;
                    while load::<u16>(result + size as i64) != 0 {
                        size += wide_size(result + size as i64);
                    }
                    pieces.push(read(result, size + 2));
                }
                Returns::Nothing | Returns::Small | Returns::Word | Returns::FirstArgument => {}
            }
        }
        pieces.into()
    }

    /// Writes through the arguments, and returns the pieces that belong to the result.
    ///
    /// # Safety
    /// `pieces` were captured from a call of the same function with the same inputs, which gave `result`.
    pub unsafe fn deliver<'a>(&self, pieces: &'a [Piece], result: i64, lent: &mut Lent) -> &'a [Piece] {
        let (contents, rest) = pieces.split_at(self.regions.len());
        let fields = self.text_fields(result);
        let (texts, rest) = rest.split_at(fields.len());
        for (region, content) in self.regions.iter().zip(contents) {
            assert!(content.len() <= region.size, "equal inputs offer equal regions");
            // SAFETY: the argument offers this much.
            unsafe { write(region.address, content) };
        }
        for (&field, text) in fields.iter().zip(texts) {
            // SAFETY: the field lies in a struct that an argument offers.
            unsafe { write(field, &lent.text(text).to_ne_bytes()) };
        }
        rest
    }
}

impl Lent {
    /// The address of a copy of `text`, aligned for UTF-16.
    pub fn text(&mut self, text: &[u8]) -> i64 {
        if text.is_empty() {
            return 0;
        }
        let mut copy = vec![0u16; text.len().div_ceil(2)];
        let address = copy.as_mut_ptr() as i64;
        // SAFETY: the copy is at least as long as the text.
        unsafe { write(address, text) };
        self.texts.push(copy);
        address
    }

    /// The address of an array of copies, which ends in a null.
    pub fn texts(&mut self, texts: &[Piece]) -> i64 {
        let mut array: Vec<i64> = texts.iter().map(|text| self.text(text)).chain([0]).collect();
        let address = array.as_mut_ptr() as i64;
        self.arrays.push(array);
        address
    }
}

/// A count, where a negative one means failure and so no bytes.
pub(super) fn length(count: impl TryInto<usize>) -> usize {
    count.try_into().unwrap_or(0)
}

/// # Safety
/// `address` points at room for `bytes`, unless there are none.
pub(super) unsafe fn write(address: i64, bytes: &[u8]) {
    // SAFETY: the caller's promise. Any address will do for no bytes.
    unsafe { (address as *mut u8).copy_from_nonoverlapping(bytes.as_ptr(), bytes.len()) }
}

/// # Safety
/// `address` points at `size` bytes, unless that is 0.
pub(super) unsafe fn read(address: i64, size: usize) -> Piece {
    let mut bytes = vec![0; size];
    // SAFETY: the caller's promise. Any address will do for no bytes.
    unsafe { (address as *const u8).copy_to_nonoverlapping(bytes.as_mut_ptr(), size) };
    bytes.into()
}

/// # Safety
/// `address` points at a `T`.
pub(super) unsafe fn load<T>(address: i64) -> T {
    // SAFETY: the caller's promise.
    unsafe { (address as *const T).read_unaligned() }
}

/// # Safety
/// `address` is null or points at a C string.
pub(super) unsafe fn text(address: i64) -> Piece {
    if address == 0 {
        return Piece::default();
    }
    // SAFETY: the caller's promise.
    unsafe { CStr::from_ptr(address as *const _) }.to_bytes_with_nul().into()
}

/// The bytes of a UTF-16 string, with its terminator.
///
/// # Safety
/// `address` points at such a string.
unsafe fn wide_size(address: i64) -> usize {
    // SAFETY: nothing is read past the terminator.
    2 * (0..).take_while(|index| unsafe { load::<u16>(address + 2 * index) } != 0).count() + 2
}
