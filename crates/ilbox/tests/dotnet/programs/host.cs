// What the host tells a program, its logs, files that are mapped into memory, and the layout of precompiled classes.
#define TRACE
using System;
using System.Diagnostics;
using System.Diagnostics.Tracing;
using System.IO;
using System.IO.MemoryMappedFiles;
using System.Linq;
using System.Runtime.InteropServices;
using System.Text.Json.Nodes;
using static Meter;

// The base class holds a struct from another assembly, so nothing fills its padding.
Show("a precompiled class", () => JsonValue.Create(true));

Both("properties", () => new[] { "Test.Switch", "Test.Number", "Test.Text", "Test.None" }.Select(AppContext.GetData));
Print(AppContext.TryGetSwitch("Test.Switch", out bool isOn), isOn, RuntimeInformation.RuntimeIdentifier);
AppContext.SetData("Test.Text", null);
Print(AppContext.GetData("Test.Text"), AppContext.GetData("Test.Number") is string);
string[] trusted = ((string)AppContext.GetData("TRUSTED_PLATFORM_ASSEMBLIES")).Split(Path.PathSeparator);
Print(trusted.Contains(typeof(object).Assembly.Location), trusted.Contains(typeof(Meter).Assembly.Location));

Both("nobody listens", () => Thrown(() => { Trace.WriteLine("unheard"); Debugger.Log(0, null, "unheard"); }));
Print(Thrown(() => new Listener().Dispose()));

File.WriteAllBytes("mapped", new byte[10_000]);
Both("a mapped file", () =>
{
    using (var file = MemoryMappedFile.CreateFromFile("mapped"))
    using (MemoryMappedViewAccessor view = file.CreateViewAccessor(5000, 8))
        view.Write(0, 0x0102);
    return File.ReadAllBytes("mapped")[4999..5003];
});
Both("mapped memory", () =>
{
    using var memory = MemoryMappedFile.CreateNew(null, 100);
    using Stream first = memory.CreateViewStream(), second = memory.CreateViewStream();
    first.WriteByte(7);
    return second.ReadByte();
});
MemoryMappedFile.CreateFromFile("mapped").CreateViewStream().WriteByte(1);

class Listener : EventListener;
