// A type's assembly: its identity, its file and its resources. In `m_assembly` it has one of its types.
using System.Collections.Generic;
using System.Reflection;

namespace Plugs;

internal static unsafe class Assemblies
{
    public static RuntimeAssembly GetAssemblyIfExists(RuntimeType type)
    {
        nint defined = Types.Of(type.GetRootElementType());
        object kept = Clr.Immortal(Types.Of(typeof(RuntimeAssembly)), Clr.AssemblyNumber(defined));
        var assembly = Unsafe.As<RuntimeAssembly>(kept);
        assembly.m_assembly = defined;
        return assembly;
    }

    public static AssemblyName GetName(RuntimeAssembly self, bool _) => new(self.FullName);

    public static void GetFullName(QCallAssembly assembly, StringHandleOnStack result) =>
        Types.Give(result, Clr.AssemblyName(assembly._assembly));

    public static void GetLocation(QCallAssembly assembly, StringHandleOnStack result) =>
        Types.Give(result, Clr.AssemblyPath(assembly._assembly));

    public static byte* GetResource(QCallAssembly assembly, string name, out uint length)
    {
        length = (uint)Clr.Resource(assembly._assembly, name, wantsLength: true);
        return (byte*)Clr.Resource(assembly._assembly, name, wantsLength: false);
    }

    public static void GetManifestResourceNames(QCallAssembly assembly, ObjectHandleOnStack result)
    {
        var names = new List<string>();
        while (Clr.ResourceName(assembly._assembly, names.Count) is { } name) names.Add(name);
        Types.Give(result, names.ToArray());
    }
}
