// Loading an assembly by its name, its path or its bytes. A load context's native side is a handle to it, or 0.
using System.IO;
using System.Reflection;
using System.Runtime.Loader;
using System.Threading;

namespace Plugs;

internal static unsafe class Loading
{
    public static nint InitializeAssemblyLoadContext(nint handle, bool isDefault, bool _) => isDefault ? 0 : handle;
    public static nint GetLoadContextForAssembly(QCallAssembly assembly) => Reflect.Context(assembly._assembly);
    public static void GetEntryAssemblyNative(ObjectHandleOnStack result) =>
        Types.Give(result, Assemblies.Behind(Reflect.Program));

    public static uint GetAssemblyCount()
    {
        uint count = 0;
        while (Reflect.HasModule(Reflect.Program + (nint)count)) count++;
        return count;
    }

    public static void GetLoadedAssemblies(ObjectHandleOnStack result)
    {
        var assemblies = new Assembly[GetAssemblyCount()];
        for (int i = 0; i < assemblies.Length; i++) assemblies[i] = Assemblies.Behind(Reflect.Program + i);
        // .NET's core is loaded before the program.
        (assemblies[0], assemblies[1]) = (assemblies[1], assemblies[0]);
        Types.Give(result, assemblies);
    }

    public static RuntimeAssembly InternalLoad(
        AssemblyName name, ref StackCrawlMark mark, AssemblyLoadContext context, RuntimeAssembly requester, bool throws)
    {
        if (string.IsNullOrEmpty(name.Name)) throw new ArgumentException(SR.Format_StringZeroLength);
        if (requester is null && !Unsafe.IsNullRef(ref mark)) requester = StackTraces.CallingAssembly(ref mark);
        nint handle =
            context?._nativeAssemblyLoadContext ?? (requester is null ? 0 : Reflect.Context(requester.m_assembly));
        RuntimeAssembly found = Find(name, handle, requester);
        if (found is not null || !throws) return found;
        throw new FileNotFoundException(null, Spelt(name));
    }

    // .NET's loader says what a name leaves out.
    private static string Spelt(AssemblyName name)
    {
        var whole = (AssemblyName)name.Clone();
        whole.CultureName ??= "";
        whole.SetPublicKeyToken(name.GetPublicKeyToken() ?? []);
        return whole.FullName;
    }

    // In .NET's order: the context's own way, the default context, and then the program's handlers.
    private static RuntimeAssembly Find(AssemblyName name, nint handle, RuntimeAssembly requester)
    {
        RuntimeAssembly found =
            handle == 0 ? null : Loaded(handle, name.Name) ?? AssemblyLoadContext.Resolve(handle, name);
        if (!string.IsNullOrEmpty(name.CultureName)) found ??= ContextOf(handle).ResolveSatelliteAssembly(name);
        else found ??= InDefault(name);
        if (handle != 0) found ??= AssemblyLoadContext.Default.ResolveUsingEvent(name);
        return found ?? ContextOf(handle).ResolveUsingEvent(name)
            ?? AssemblyLoadContext.OnAssemblyResolve(requester, Spelt(name));
    }

    private static AssemblyLoadContext ContextOf(nint handle) =>
        handle == 0 ? AssemblyLoadContext.Default : (AssemblyLoadContext)Vm.HandleTarget(handle);

    private static RuntimeAssembly Loaded(nint handle, string name)
    {
        for (nint module = Reflect.Program; Reflect.HasModule(module); module++)
            if (Reflect.Context(module) == handle && !Reflect.IsEmitted(module))
                if (name.Equals(Assemblies.Behind(module).GetSimpleName(), StringComparison.OrdinalIgnoreCase))
                    return Assemblies.Behind(module);
        return null;
    }

    private static RuntimeAssembly InDefault(AssemblyName name)
    {
        uint before = GetAssemblyCount();
        nint module = Reflect.ModuleNamed(name.Name);
        if (module == 0) return null;
        if (Reflect.Context(module) != 0 || Reflect.IsEmitted(module)) return Loaded(0, name.Name);
        RuntimeAssembly assembly = Assemblies.Behind(module);
        if (module > before) AssemblyLoadContext.OnAssemblyLoad(assembly);
        return name.Version == null || Assemblies.IsAtLeast(module, name.Version) ? assembly : null;
    }

    public static void LoadFromPath(nint context, string path, string nativePath, ObjectHandleOnStack result)
    {
        path ??= nativePath;
        if (!File.Exists(path)) throw new FileNotFoundException(null, path);
        uint before = GetAssemblyCount();
        Types.Give(result, Announced(Reflect.Load(context, path), before));
    }

    public static void LoadFromStream(
        nint context, nint file, int size, nint pdb, int pdbSize, ObjectHandleOnStack result)
    {
        uint before = GetAssemblyCount();
        Types.Give(result, Announced(Reflect.LoadBytes(context, file, size, pdb, pdbSize), before));
    }

    // The VM cannot ask the program for an assembly in the middle of compiling. So those that a new one refers to,
    // and that the VM cannot find alone, are asked for now.
    private static RuntimeAssembly Announced(nint module, uint countBefore)
    {
        RuntimeAssembly assembly = Assemblies.Behind(module);
        if (module <= countBefore) return assembly;
        AssemblyLoadContext.OnAssemblyLoad(assembly);
        foreach (AssemblyName name in assembly.GetReferencedAssemblies())
        {
            try { if (Reflect.ModuleNamed(name.Name) == 0) Find(name, Reflect.Context(module), assembly); }
            catch (FileNotFoundException) { } // The assembly may never need it.
        }
        return assembly;
    }
}
