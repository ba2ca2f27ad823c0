//! The types, methods and fields that ilbox itself names, which every class library must have.
//!
//! With the VM's table of bindings, these lists are the whole contract between ilbox and a class library.
//! A test in `ilbox-vm` resolves every row. The primitives' types are in [`Primitive`](crate::Primitive).
#![allow(missing_docs, reason = "each row spells out what it names")]

/// How the names begin of the types in which the C# compiler keeps its own helpers and data.
pub const COMPILER_HELPERS: &str = "<PrivateImplementationDetails>";

/// An enum, the list of its variants, and a row of facts for each.
macro_rules! table {
    ($(#[$doc:meta])* $name:ident: $row:ty { $($variant:ident = $value:expr,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name { $($variant,)* }

        impl $name {
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            const fn row(self) -> $row {
                match self { $(Self::$variant => $value,)* }
            }
        }
    };
}

table! {
    /// A type of the class library.
    KnownType: &'static str {
        Void = "System.Void",
        Object = "System.Object",
        String = "System.String",
        ValueType = "System.ValueType",
        Enum = "System.Enum",
        Array = "System.Array",
        Delegate = "System.Delegate",
        MulticastDelegate = "System.MulticastDelegate",
        Nullable = "System.Nullable`1",
        Span = "System.Span`1",
        ReadOnlySpan = "System.ReadOnlySpan`1",
        Int128 = "System.Int128",
        UInt128 = "System.UInt128",
        Type = "System.Type",
        RuntimeType = "System.RuntimeType",
        TypeHandle = "System.RuntimeTypeHandle",
        MethodHandle = "System.RuntimeMethodHandle",
        FieldHandle = "System.RuntimeFieldHandle",

        // Only .NET's own library has these.
        UnsafeAccessorAttribute = "System.Runtime.CompilerServices.UnsafeAccessorAttribute",
        CriticalFinalizerObject = "System.Runtime.ConstrainedExecution.CriticalFinalizerObject",
        FileNotFoundException = "System.IO.FileNotFoundException",
        ThreadStaticAttribute = "System.ThreadStaticAttribute",
        TypedReference = "System.TypedReference",
        Vector128 = "System.Runtime.Intrinsics.Vector128`1",
        Vector256 = "System.Runtime.Intrinsics.Vector256`1",
        Vector512 = "System.Runtime.Intrinsics.Vector512`1",

        // What every `T[]` implements, and the class whose methods stand in for theirs.
        IEnumerable = "System.Collections.Generic.IEnumerable`1",
        ICollection = "System.Collections.Generic.ICollection`1",
        IList = "System.Collections.Generic.IList`1",
        IReadOnlyCollection = "System.Collections.Generic.IReadOnlyCollection`1",
        IReadOnlyList = "System.Collections.Generic.IReadOnlyList`1",
        VectorInterfaces = "System.VectorInterfaces`1",

        // Written for the VM's use.
        RuntimeHelpers = "System.Runtime.CompilerServices.RuntimeHelpers",
        Upcalls = "System.Runtime.Entry",
        InlineArrays = "System.Runtime.InlineArrays",
        ElementMaker = "System.ElementMaker`1",
        ArgumentNullException = "System.ArgumentNullException",
        BlockCell = "System.Runtime.BlockCell`1",

        FlagsAttribute = "System.FlagsAttribute",
        InlineArrayAttribute = "System.Runtime.CompilerServices.InlineArrayAttribute",
        IsByRefLikeAttribute = "System.Runtime.CompilerServices.IsByRefLikeAttribute",

        // What the VM throws. Each needs a constructor without parameters.
        AmbiguousImplementationException = "System.Runtime.AmbiguousImplementationException",
        ArgumentException = "System.ArgumentException",
        ArgumentOutOfRangeException = "System.ArgumentOutOfRangeException",
        ArrayTypeMismatchException = "System.ArrayTypeMismatchException",
        BadImageFormatException = "System.BadImageFormatException",
        DivideByZeroException = "System.DivideByZeroException",
        EntryPointNotFoundException = "System.EntryPointNotFoundException",
        FormatException = "System.FormatException",
        IndexOutOfRangeException = "System.IndexOutOfRangeException",
        InvalidCastException = "System.InvalidCastException",
        InvalidOperationException = "System.InvalidOperationException",
        InvalidProgramException = "System.InvalidProgramException",
        MissingFieldException = "System.MissingFieldException",
        MissingMethodException = "System.MissingMethodException",
        NotSupportedException = "System.NotSupportedException",
        NullReferenceException = "System.NullReferenceException",
        OutOfMemoryException = "System.OutOfMemoryException",
        OverflowException = "System.OverflowException",
        TypeLoadException = "System.TypeLoadException",
    }
}

table! {
    /// A method of the class library: its owner, its name, and the parameters of the first with that name.
    KnownMethod: (KnownType, &'static str, &'static str) {
        Finalize = (KnownType::Object, "Finalize", ""),
        Equals = (KnownType::Object, "Equals", "Object"),
        GetHashCode = (KnownType::Object, "GetHashCode", ""),
        GetType = (KnownType::Object, "GetType", ""),
        HasFlag = (KnownType::Enum, "HasFlag", "Enum"),
        ThrowIfNull = (KnownType::ArgumentNullException, "ThrowIfNull", "Object, String"),
        ConstructString = (KnownType::String, "Ctor", "Char, Int32"),
        CreateSpan = (KnownType::RuntimeHelpers, "CreateSpan", "RuntimeFieldHandle"),
        SpanOverData = (KnownType::Span, "OverData", "Int32&, Int32"),
        ReadOnlySpanOverData = (KnownType::ReadOnlySpan, "OverData", "Int32&, Int32"),
        InlineSpan = (KnownType::InlineArrays, "InlineArrayAsSpan", "Int32&, Int32"),
        InlineReadOnlySpan = (KnownType::InlineArrays, "InlineArrayAsReadOnlySpan", "Int32&, Int32"),
        InlineElement = (KnownType::InlineArrays, "InlineArrayElementRef", "Int32&, Int32"),
        InlineReadOnlyElement = (KnownType::InlineArrays, "InlineArrayElementRefReadOnly", "Int32&, Int32"),
        InlineFirst = (KnownType::InlineArrays, "InlineArrayFirstElementRef", "Int32&"),
        InlineReadOnlyFirst = (KnownType::InlineArrays, "InlineArrayFirstElementRefReadOnly", "Int32&"),
        Raise = (KnownType::Upcalls, "Raise", ""),
        Describe = (KnownType::Upcalls, "Describe", "Object"),
        RunClassConstructor = (KnownType::Upcalls, "RunClassConstructor", "IntPtr, IntPtr"),
        RunFinalizers = (KnownType::Upcalls, "RunFinalizers", ""),
        MakeTypedReference = (KnownType::Upcalls, "MakeTypedReference", "Int32&"),
        TypedReferenceTarget = (KnownType::Upcalls, "TypedReferenceTarget", "TypedReference"),
        TypedReferenceType = (KnownType::Upcalls, "TypedReferenceType", "TypedReference"),
        SpanOfData = (KnownType::Upcalls, "SpanOfData", "IntPtr"),
        FieldHandleOf = (KnownType::Upcalls, "FieldHandleOf", "IntPtr"),
        MethodHandleOf = (KnownType::Upcalls, "MethodHandleOf", "IntPtr"),
        RunThread = (KnownType::Upcalls, "RunThread", "Thread"),
        OutliveMain = (KnownType::Upcalls, "OutliveMain", ""),
        RecordFrames = (KnownType::Upcalls, "RecordFrames", "Object, Int32, Int32, Onset, Int32"),
        Accessor = (KnownType::Upcalls, "Accessor", "IntPtr"),
        Shutdown = (KnownType::Upcalls, "Shutdown", ""),
    }
}

table! {
    /// A field of the class library: its owner and its name.
    KnownField: (KnownType, &'static str) {
        HasValue = (KnownType::Nullable, "hasValue"),
        NullableValue = (KnownType::Nullable, "value"),
        Target = (KnownType::Delegate, "_target"),
        MethodPtr = (KnownType::Delegate, "_methodPtr"),
        MethodPtrAux = (KnownType::Delegate, "_methodPtrAux"),
        InvocationList = (KnownType::MulticastDelegate, "_invocationList"),
        InvocationCount = (KnownType::MulticastDelegate, "_invocationCount"),
        HandleOfType = (KnownType::RuntimeType, "_handle"),
        TypeHandleValue = (KnownType::TypeHandle, "_value"),
        MethodHandleValue = (KnownType::MethodHandle, "_value"),
        FieldHandleValue = (KnownType::FieldHandle, "_value"),
        CellForwarding = (KnownType::BlockCell, "__forwarding"),
        CellFlags = (KnownType::BlockCell, "flags"),
        CellSize = (KnownType::BlockCell, "size"),
        CellValue = (KnownType::BlockCell, "value"),

        // Only .NET's own library leaves these to the VM.
        EmptyString = (KnownType::String, "Empty"),
        StandIn = (KnownType::RuntimeType, "m_handle"),
    }
}

impl KnownType {
    pub const fn path(self) -> &'static str {
        self.row()
    }
}

impl KnownMethod {
    pub const fn owner(self) -> KnownType {
        self.row().0
    }

    pub const fn name(self) -> &'static str {
        self.row().1
    }

    /// The simple names of its parameters' types, with `Int32` for a generic one. The VM passes them unchecked.
    pub const fn parameters(self) -> &'static str {
        self.row().2
    }
}

impl KnownField {
    pub const fn owner(self) -> KnownType {
        self.row().0
    }

    pub const fn name(self) -> &'static str {
        self.row().1
    }
}
