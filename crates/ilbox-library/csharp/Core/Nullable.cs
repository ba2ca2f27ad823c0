using System.Collections.Generic;

namespace System;

public partial struct Nullable<T> where T : struct
{
    private readonly bool hasValue;
    internal T value;

    public Nullable(T value)
    {
        this.value = value;
        hasValue = true;
    }

    public readonly bool HasValue => hasValue;
    public readonly T Value =>
        hasValue ? value : throw new InvalidOperationException("Nullable object must have a value.");
    public readonly T GetValueOrDefault() => value;
    public readonly T GetValueOrDefault(T defaultValue) => hasValue ? value : defaultValue;
    public override bool Equals(object other) => hasValue ? other != null && value.Equals(other) : other == null;
    public override int GetHashCode() => hasValue ? value.GetHashCode() : 0;
    public override string ToString() => hasValue ? value.ToString() : "";
    public static implicit operator T?(T value) => new T?(value);
    public static explicit operator T(T? value) => value.Value;
}

public static class Nullable
{
    public static int Compare<T>(T? n1, T? n2) where T : struct =>
        !n1.HasValue ? (n2.HasValue ? -1 : 0) : n2.HasValue ? Comparer<T>.Default.Compare(n1.value, n2.value) : 1;

    public static bool Equals<T>(T? n1, T? n2) where T : struct =>
        n1.HasValue ? n2.HasValue && EqualityComparer<T>.Default.Equals(n1.value, n2.value) : !n2.HasValue;

    public static Type GetUnderlyingType(Type nullableType)
    {
        ArgumentNullException.ThrowIfNull(nullableType, "nullableType");
        IntPtr type = nullableType.Handle;
        return Vm.TypeKind(type) == Kind.Struct ? Type.FromHandle(Vm.ElementType(type)) : null;
    }
}
