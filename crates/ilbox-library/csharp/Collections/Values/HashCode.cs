// Combines hash codes. Unlike .NET's, the result is the same in every run.
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace System;

[StructLayout(LayoutKind.Sequential, Size = 32)] // As large as .NET's.
public struct HashCode
{
    private uint _state;

    public void Add<T>(T value) => Mix(value == null ? 0 : value.GetHashCode());
    public void Add<T>(T value, IEqualityComparer<T> comparer) =>
        Mix(value == null ? 0 : comparer == null ? value.GetHashCode() : comparer.GetHashCode(value));

    private void Mix(int hash)
    {
        uint mixed = (_state + (uint)hash + 1) * 0x9E3779B1;
        _state = mixed << 15 | mixed >> 17;
    }

    public void AddBytes(ReadOnlySpan<byte> value)
    {
        foreach (byte unit in value) Mix(unit);
    }

    public int ToHashCode()
    {
        uint spread = (_state ^ _state >> 16) * 0x85EBCA6B;
        return (int)(spread ^ spread >> 13);
    }

    public override int GetHashCode() =>
        throw new NotSupportedException(
            "HashCode is a mutable struct and should not be compared with other HashCodes. "
                + "Use ToHashCode to retrieve the computed hash code.");

    public override bool Equals(object obj) =>
        throw new NotSupportedException(
            "HashCode is a mutable struct and should not be compared with other HashCodes.");

    public static int Combine<T1>(T1 value1)
    {
        HashCode hash = default;
        hash.Add(value1);
        return hash.ToHashCode();
    }

    public static int Combine<T1, T2>(T1 value1, T2 value2)
    {
        HashCode hash = default;
        hash.Add(value1); hash.Add(value2);
        return hash.ToHashCode();
    }

    public static int Combine<T1, T2, T3>(T1 value1, T2 value2, T3 value3)
    {
        HashCode hash = default;
        hash.Add(value1); hash.Add(value2); hash.Add(value3);
        return hash.ToHashCode();
    }

    public static int Combine<T1, T2, T3, T4>(T1 value1, T2 value2, T3 value3, T4 value4)
    {
        HashCode hash = default;
        hash.Add(value1); hash.Add(value2); hash.Add(value3); hash.Add(value4);
        return hash.ToHashCode();
    }

    public static int Combine<T1, T2, T3, T4, T5>(T1 value1, T2 value2, T3 value3, T4 value4, T5 value5)
    {
        HashCode hash = default;
        hash.Add(value1); hash.Add(value2); hash.Add(value3); hash.Add(value4); hash.Add(value5);
        return hash.ToHashCode();
    }

    public static int Combine<T1, T2, T3, T4, T5, T6>(T1 value1, T2 value2, T3 value3, T4 value4, T5 value5, T6 value6)
    {
        HashCode hash = default;
        hash.Add(value1); hash.Add(value2); hash.Add(value3); hash.Add(value4); hash.Add(value5); hash.Add(value6);
        return hash.ToHashCode();
    }

    public static int Combine<T1, T2, T3, T4, T5, T6, T7>(
        T1 value1, T2 value2, T3 value3, T4 value4, T5 value5, T6 value6, T7 value7)
    {
        HashCode hash = default;
        hash.Add(value1); hash.Add(value2); hash.Add(value3); hash.Add(value4);
        hash.Add(value5); hash.Add(value6); hash.Add(value7);
        return hash.ToHashCode();
    }

    public static int Combine<T1, T2, T3, T4, T5, T6, T7, T8>(
        T1 value1, T2 value2, T3 value3, T4 value4, T5 value5, T6 value6, T7 value7, T8 value8)
    {
        HashCode hash = default;
        hash.Add(value1); hash.Add(value2); hash.Add(value3); hash.Add(value4);
        hash.Add(value5); hash.Add(value6); hash.Add(value7); hash.Add(value8);
        return hash.ToHashCode();
    }
}
