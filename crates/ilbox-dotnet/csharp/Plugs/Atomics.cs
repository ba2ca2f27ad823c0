// Only one thread runs at a time, and none is preempted in a plug.
namespace Plugs;

internal static class Atomics
{
    public static byte Exchange(ref byte at, byte value) { var old = at; at = value; return old; }
    public static ushort Exchange(ref ushort at, ushort value) { var old = at; at = value; return old; }
    public static int Exchange(ref int at, int value) { var old = at; at = value; return old; }
    public static long Exchange(ref long at, long value) { var old = at; at = value; return old; }
    public static object ExchangeObject(ref object at, object value) { var old = at; at = value; return old; }

    public static int ExchangeAdd(ref int at, int value) { var old = at; at += value; return old; }
    public static long ExchangeAdd(ref long at, long value) { var old = at; at += value; return old; }

    public static byte CompareExchange(ref byte at, byte value, byte expected)
    { var old = at; if (old == expected) at = value; return old; }
    public static ushort CompareExchange(ref ushort at, ushort value, ushort expected)
    { var old = at; if (old == expected) at = value; return old; }
    public static int CompareExchange(ref int at, int value, int expected)
    { var old = at; if (old == expected) at = value; return old; }
    public static long CompareExchange(ref long at, long value, long expected)
    { var old = at; if (old == expected) at = value; return old; }
    public static object CompareExchangeObject(ref object at, object value, object expected)
    { var old = at; if (old == expected) at = value; return old; }
}
