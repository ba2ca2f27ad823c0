using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Threading;

class Key { }

class Attached { public byte[] Data = new byte[5000]; }

class Parcel { public byte[] Data = new byte[7000]; }

static class Leaks
{
    static readonly ConditionalWeakTable<object, Attached> s_table = new();
    static readonly Dictionary<int, Parcel> s_parcels = new();
    static Key s_key = new();

    static void Carry(ManualResetEventSlim started)
    {
        var parcels = new[] { new Parcel(), new Parcel() };
        started.Set();
        Thread.Sleep(Timeout.Infinite);
        GC.KeepAlive(parcels);
    }

    static void Attach()
    {
        s_table.Add(s_key, new Attached());
        s_table.Add(new Key(), new Attached());
        s_table.Add("a literal", new Attached());
    }

    static void Main()
    {
        Attach();
        s_parcels[1] = null;
        var started = new ManualResetEventSlim();
        new Thread(() => Carry(started)) { IsBackground = true, Name = "porter" }.Start();
        started.Wait();
    }
}
