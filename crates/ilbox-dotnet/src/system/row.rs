//! What the table says about a native function: enough to call it, replay it and clean up after it.

use super::hashing::HashStep;

/// The most that every supported platform passes as whole registers or stack words.
pub(super) const MAX_ARGUMENTS: usize = 8;

/// One allowed function.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Row {
    pub name: &'static str,
    pub params: &'static [Param],
    pub returns: Returns,
    pub service: Service,
    pub effect: Option<Effect>,
}

/// Who answers a call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Service {
    /// The native function, in every run.
    Pure,
    /// The native function once, and the journal from then on.
    Outside,
    /// The native function, unless there is a journal: a write to mapped memory is no call, and cannot be replayed.
    Mapping,
    /// Nobody: the result is 0.
    Zero,
    GetErrno,
    SetErrno,
    /// The fixed stream fills argument `buffer`, whose length is the next argument.
    Random {
        buffer: usize,
        /// The function's result.
        success: i32,
    },
    /// The fixed stream makes a GUID.
    Guid,
    Hash(HashStep),
}

/// What a function does with an argument. `count` is the index of the argument that gives a capacity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Param {
    /// A number of up to 32 bits.
    Int,
    /// A number of 64 bits, or a handle.
    Long,
    /// Memory that a replay need not look at.
    Address,
    /// A callback, which must be null.
    Callback,
    /// Reads a C string.
    Text,
    /// Reads a UTF-16 string that ends in a zero.
    WideText,
    /// Rewrites a C string in place.
    Template,
    /// Writes a struct of this size.
    Out(usize),
    /// Writes a struct. When the result is 0, its fields at `offsets` point at C strings that lie elsewhere.
    OutWithTexts { size: usize, offsets: &'static [usize] },
    /// Writes up to `count` elements of `unit` bytes.
    Buffer { count: usize, unit: usize },
    /// The same, but argument `count` points at the number.
    CountedBuffer { count: usize, unit: usize },
    /// Writes as many bytes as the result says.
    Filled { count: usize },
    /// Writes as many bytes as the result says, across `count` pairs of address and length.
    Scattered { count: usize },
}

/// What a function's result is. Each kind of pointer may be null.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Returns {
    Nothing,
    /// A number of up to 32 bits.
    Small,
    /// A number of 64 bits, a handle, or an address that is never replayed.
    Word,
    FirstArgument,
    /// A C string that the program frees.
    OwnedText,
    /// A C string that the program only reads.
    LentText,
    /// An array of such strings, which ends in a null.
    LentTexts,
    /// UTF-16 strings end to end, the last of them empty.
    LentWideTexts,
}

/// What a call leaves to be undone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Effect {
    /// The result is a new resource.
    Acquires(Resource),
    /// The first argument's resource is gone.
    Releases(Resource),
    /// The result, unless null, takes the place of the first argument.
    Replaces(Resource),
    ChangesFolder,
}

/// Something that must be given back. The row that `Releases` it says how.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Resource {
    File,
    Folder,
    Memory,
    AlignedMemory,
    TaskMemory,
    LocalMemory,
    /// Its length is the second argument of its functions.
    Mapping,
    Deflater,
    Inflater,
    BrotliEncoder,
    BrotliDecoder,
}

impl Resource {
    /// Whether it is part of the outside, which a later run may go on with.
    pub fn outlives_run(self) -> bool {
        matches!(self, Self::File | Self::Folder)
    }

    /// Whether its handle lies in a zlib stream, the first argument of its functions.
    pub fn is_in_stream(self) -> bool {
        matches!(self, Self::Deflater | Self::Inflater)
    }

    /// Whether `handle` is one, and not a sign of failure.
    pub fn is_valid(self, handle: i64) -> bool {
        handle != -1 && (handle != 0 || self == Self::File)
    }
}

impl Row {
    const fn new(name: &'static str, params: &'static [Param], returns: Returns, service: Service) -> Row {
        assert!(params.len() <= MAX_ARGUMENTS || matches!(service, Service::Hash(_)));
        Row { name, params, returns, service, effect: None }
    }

    pub const fn with(self, effect: Effect) -> Row {
        Row { effect: Some(effect), ..self }
    }

    /// The resource that a call may bring about.
    pub fn acquires(&self) -> Option<Resource> {
        match self.effect {
            Some(Effect::Acquires(resource) | Effect::Replaces(resource)) => Some(resource),
            _ => None,
        }
    }
}

/// A function that neither sees nor changes the outside.
pub(super) const fn pure(name: &'static str, params: &'static [Param], returns: Returns) -> Row {
    Row::new(name, params, returns, Service::Pure)
}

/// A function that sees or changes the outside.
pub(super) const fn outside(name: &'static str, params: &'static [Param], returns: Returns) -> Row {
    let row = Row::new(name, params, returns, Service::Outside);
    if matches!(returns, Returns::OwnedText) { row.with(Effect::Acquires(Resource::Memory)) } else { row }
}

/// A function about memory that stands for a file.
pub(super) const fn mapping(name: &'static str, params: &'static [Param], returns: Returns) -> Row {
    Row::new(name, params, returns, Service::Mapping)
}

/// A function that is answered here, without its library.
pub(super) const fn served(name: &'static str, params: &'static [Param], service: Service) -> Row {
    Row::new(name, params, Returns::Small, service)
}
