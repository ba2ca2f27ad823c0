// The C# compiler reaches into an inline array through helpers in the program's own
// <PrivateImplementationDetails>, which use Unsafe. The VM calls these checked ones in their place.
namespace System.Runtime;

internal static class InlineArrays
{
    internal static Span<TElement> InlineArrayAsSpan<TBuffer, TElement>(ref TBuffer buffer, int length) =>
        (uint)length <= (uint)Vm.InlineLength<TBuffer, TElement>()
            ? new(ref InlineArrayFirstElementRef<TBuffer, TElement>(ref buffer), length)
            : throw Spans.OutOfRange("length");

    internal static ReadOnlySpan<TElement> InlineArrayAsReadOnlySpan<TBuffer, TElement>(
        ref TBuffer buffer, int length) =>
        (uint)length <= (uint)Vm.InlineLength<TBuffer, TElement>()
            ? new(ref InlineArrayFirstElementRef<TBuffer, TElement>(ref buffer), length)
            : throw Spans.OutOfRange("length");

    internal static ref TElement InlineArrayElementRef<TBuffer, TElement>(ref TBuffer buffer, int index)
    {
        if ((uint)index >= (uint)Vm.InlineLength<TBuffer, TElement>()) throw new IndexOutOfRangeException();
        return ref Unchecked.Add(ref InlineArrayFirstElementRef<TBuffer, TElement>(ref buffer), index);
    }

    internal static ref TElement InlineArrayFirstElementRef<TBuffer, TElement>(ref TBuffer buffer)
    {
        if (Vm.InlineLength<TBuffer, TElement>() == 0)
            throw new InvalidProgramException("The buffer is not an inline array of that element type.");
        if (Unsafe.IsNullRef(ref buffer)) throw new NullReferenceException();
        return ref Unchecked.InlineFirst<TBuffer, TElement>(ref buffer);
    }

    internal static ref readonly TElement InlineArrayElementRefReadOnly<TBuffer, TElement>(
        ref TBuffer buffer, int index) =>
        ref InlineArrayElementRef<TBuffer, TElement>(ref buffer, index);

    internal static ref readonly TElement InlineArrayFirstElementRefReadOnly<TBuffer, TElement>(ref TBuffer buffer) =>
        ref InlineArrayFirstElementRef<TBuffer, TElement>(ref buffer);
}
