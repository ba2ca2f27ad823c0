// Reaches into memory with no check of bounds or types, so a wrong call lets a program corrupt the heap.
//
// The caller must have checked that each element which it reads or writes through a result, or copies, lies
// inside the array, string, span or inline array that it started from. A reference may point just past the
// last element, as that of an empty span does, if it is never followed.
//
// A binding elsewhere that takes a `ref char` and a count, such as Scratch.CopyTo, trusts them in the same way.
namespace System.Runtime;

internal static class Unchecked
{
    // The element that is `count` after `start`.
    [MethodImpl(InternalCall)] internal static extern ref T Add<T>(ref T start, int count);

    // The first element, even if there is none. Before a write, the array must be exactly a T[],
    // and not an array of a derived type.
    [MethodImpl(InternalCall)] internal static extern ref T VectorData<T>(T[] vector);

    // The first character, even if there is none. Write only to a new string that the program has not seen.
    [MethodImpl(InternalCall)] internal static extern ref char StringData(string text);

    // The first element. `buffer` must not be a null reference. Vm.InlineLength must not be 0, unless both types
    // are mere bytes.
    [MethodImpl(InternalCall)] internal static extern ref TElement InlineFirst<TBuffer, TElement>(ref TBuffer buffer);

    // memmove with the write barrier. Both runs must hold `count` elements.
    [MethodImpl(InternalCall)] internal static extern void Copy<T>(ref T from, ref T to, int count);
}
