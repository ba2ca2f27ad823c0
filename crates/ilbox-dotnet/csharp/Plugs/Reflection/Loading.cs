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

    private static RuntimeAssembly Loaded(nint handle, string name) =>
        Reflect.ModuleNamed(handle, name) is not 0 and nint module ? Assemblies.Behind(module) : null;

    private static RuntimeAssembly InDefault(AssemblyName name)
    {
        uint before = GetAssemblyCount();
        if (Loaded(0, name.Name) is not { } assembly) return null;
        if (assembly.m_assembly > before) AssemblyLoadContext.OnAssemblyLoad(assembly);
        return name.Version == null || Assemblies.IsAtLeast(assembly.m_assembly, name.Version) ? assembly : null;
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

    private static RuntimeAssembly Announced(nint module, uint countBefore)
    {
        if (module == 0) throw new FileLoadException("Assembly with same name is already loaded");
        RuntimeAssembly assembly = Assemblies.Behind(module);
        if (module <= countBefore) return assembly;
        AssemblyLoadContext.OnAssemblyLoad(assembly);
        BindReferences(assembly, isNew: true);
        return assembly;
    }

    // The VM cannot ask the program for an assembly in the middle of compiling. So it asks for those that a new one
    // refers to when that is loaded, and again for all that are missing when there is a new handler to ask.
    private static void BindReferences(RuntimeAssembly assembly, bool isNew)
    {
        nint context = Reflect.Context(assembly.m_assembly);
        foreach (AssemblyName name in assembly.GetReferencedAssemblies())
        {
            if (Loaded(context, name.Name) is not null || !isNew && Loaded(0, name.Name) is not null) continue;
            try
            {
                if (Find(name, context, assembly) is { } found && (object)found != Loaded(0, name.Name))
                    Reflect.BindName(context, name.Name, found.m_assembly);
            }
            catch (Exception)
            {
                // .NET might never have asked. If the assembly is needed, its absence is reported then.
            }
        }
    }

    private static void BindMissing()
    {
        for (nint module = Reflect.Program; Reflect.HasModule(module); module++)
            if (!Reflect.IsFramework(module) && !Reflect.IsEmitted(module))
                BindReferences(Assemblies.Behind(module), isNew: false);
    }

    public static void add_AssemblyResolve(AppDomain _, ResolveEventHandler handler)
    {
        AddResolver(handler);
        BindMissing();
    }

    public static void add_Resolving(
        AssemblyLoadContext self, Func<AssemblyLoadContext, AssemblyName, Assembly> handler)
    {
        AddResolver(self, handler);
        BindMissing();
    }

    // C# cannot tell these events from the fields that have their names.
    [IL("ldarg.0",
        "call void System.Runtime.Loader.AssemblyLoadContext::add_AssemblyResolve(class System.ResolveEventHandler)",
        "ret")]
    private static extern void AddResolver(ResolveEventHandler handler);

    [IL("ldarg.0", "ldarg.1",
        "call instance void System.Runtime.Loader.AssemblyLoadContext::add__resolving(class System.Func`3<",
        "class System.Runtime.Loader.AssemblyLoadContext, class System.Reflection.AssemblyName,",
        "class System.Reflection.Assembly>)",
        "ret")]
    private static extern void AddResolver(
        AssemblyLoadContext self, Func<AssemblyLoadContext, AssemblyName, Assembly> handler);

    // .NET's host reads the component's .deps.json. This gives what it does for a component that has none.
    public static void ctor(AssemblyDependencyResolver self, string componentAssemblyPath)
    {
        ArgumentNullException.ThrowIfNull(componentAssemblyPath);
        if (!File.Exists(componentAssemblyPath))
            throw new InvalidOperationException($"Failed to locate managed application [{componentAssemblyPath}]");
        string folder = Path.GetDirectoryName(Path.GetFullPath(componentAssemblyPath));
        Unsafe.AsRef(in self._assemblyPaths) = new(StringComparer.OrdinalIgnoreCase);
        foreach (string path in Directory.GetFiles(folder, "*.dll"))
            self._assemblyPaths.TryAdd(Path.GetFileNameWithoutExtension(path), path);
        Unsafe.AsRef(in self._nativeSearchPaths) = Unsafe.AsRef(in self._resourceSearchPaths) =
            Unsafe.AsRef(in self._assemblyDirectorySearchPaths) = [folder];
    }
}
