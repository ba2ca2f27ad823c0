// RuntimeAssembly: its identity, its types and its resources. In `m_assembly` it has the number of its module.
using System.Collections.Generic;
using System.Configuration.Assemblies;
using System.Globalization;
using System.Reflection;
using System.Text;

namespace Plugs;

internal static unsafe class Assemblies
{
    private const int Own = (int)Table.Assembly | 1;

    internal static RuntimeAssembly Behind(nint module)
    {
        var assembly = Unsafe.As<RuntimeAssembly>(Clr.Immortal(Types.Of(typeof(RuntimeAssembly)), module));
        assembly.m_assembly = module;
        return assembly;
    }

    private static int Cell(QCallAssembly assembly, int column) => Tables.Cell(assembly._assembly, Own, column);
    private static string Text(QCallAssembly assembly, int column) =>
        Kept.String(Tables.TextAt(assembly._assembly, Own, column));

    public static int GetTokenInternal(RuntimeAssembly _) => Own;
    public static bool GetIsDynamic(nint module) => Reflect.IsEmitted(module);
    public static AssemblyHashAlgorithm GetHashAlgorithm(QCallAssembly assembly) =>
        (AssemblyHashAlgorithm)Cell(assembly, 0);
    public static AssemblyNameFlags GetFlags(QCallAssembly assembly) => (AssemblyNameFlags)Cell(assembly, 5);
    public static void GetSimpleName(QCallAssembly assembly, StringHandleOnStack result) =>
        Types.Give(result, Text(assembly, 7));

    public static void GetLocale(QCallAssembly assembly, StringHandleOnStack result) =>
        Types.Give(result, Text(assembly, 8) is { Length: > 0 } culture ? culture : null);

    public static void GetVersion(
        QCallAssembly assembly, out int major, out int minor, out int build, out int revision) =>
        (major, minor, build, revision) = (Cell(assembly, 1), Cell(assembly, 2), Cell(assembly, 3), Cell(assembly, 4));

    internal static bool IsAtLeast(nint module, Version wanted)
    {
        for (int part = 0; part < 4; part++)
        {
            int least = part switch { 0 => wanted.Major, 1 => wanted.Minor, 2 => wanted.Build, _ => wanted.Revision };
            if (Tables.Cell(module, Own, 1 + part) is int own && own != least) return own > least;
        }
        return true;
    }

    public static void GetPublicKey(QCallAssembly assembly, ObjectHandleOnStack result) =>
        Types.Give(result, Kept.Copy(Tables.BlobAt(assembly._assembly, Own, 6)));

    public static void GetFullName(QCallAssembly assembly, StringHandleOnStack result) =>
        Types.Give(result, Reflect.AssemblyName(assembly._assembly));

    public static void GetLocation(QCallAssembly assembly, StringHandleOnStack result) =>
        Types.Give(result, Reflect.Location(assembly._assembly));

    public static bool GetCodeBase(QCallAssembly assembly, StringHandleOnStack result)
    {
        string uri = Reflect.Location(assembly._assembly, asUri: true);
        Types.Give(result, uri);
        return uri.Length > 0;
    }

    public static void GetImageRuntimeVersion(QCallAssembly assembly, StringHandleOnStack result) =>
        Types.Give(result, Kept.String(Tables.RuntimeVersion(assembly._assembly)));

    public static bool InternalTryGetRawMetadata(QCallAssembly assembly, ref byte* start, ref int size)
    {
        if (Reflect.IsEmitted(assembly._assembly)) return false;
        start = (byte*)Tables.Headers(assembly._assembly)->Metadata;
        size = (int)Tables.Headers(assembly._assembly)->MetadataSize;
        return true;
    }

    public static void GetEntryPoint(QCallAssembly assembly, ObjectHandleOnStack result)
    {
        int token = (int)Tables.Headers(assembly._assembly)->EntryPoint;
        if (Tables.TableOf(token) == Table.MethodDef)
            Methods.Give(result, Tables.ResolveMethod(assembly._assembly, token, null, 0, null, 0));
    }

    public static void GetReferencedAssemblies(QCallAssembly assembly, ObjectHandleOnStack result)
    {
        var names = new AssemblyName[Tables.Count(assembly._assembly, Table.AssemblyRef)];
        for (int i = 0; i < names.Length; i++)
            names[i] = Referenced(assembly._assembly, Tables.Row(Table.AssemblyRef, i + 1));
        Types.Give(result, names);
    }

    private static AssemblyName Referenced(nint module, int token)
    {
        int Cell(int column) => Tables.Cell(module, token, column);
        var name = new AssemblyName
        {
            Name = Kept.String(Tables.TextAt(module, token, 6)),
            Version = new Version(Cell(0), Cell(1), Cell(2), Cell(3)),
            CultureInfo = new CultureInfo(Kept.String(Tables.TextAt(module, token, 7))),
            RawFlags = (AssemblyNameFlags)Cell(4),
        };
        byte[] key = Kept.Copy(Tables.BlobAt(module, token, 5));
        if ((name.RawFlags & AssemblyNameFlags.PublicKey) != 0) name.SetPublicKey(key);
        else name.SetPublicKeyToken(key);
        return name;
    }

    // Modules.
    public static RuntimeModule GetManifestModule(RuntimeAssembly assembly) => Modules.Behind(assembly.m_assembly);

    public static void GetModules(QCallAssembly assembly, bool _, bool __, ObjectHandleOnStack result) =>
        Types.Give(result, new[] { Modules.Behind(assembly._assembly) });

    public static void GetModule(QCallAssembly assembly, string name, ObjectHandleOnStack result)
    {
        ArgumentException.ThrowIfNullOrEmpty(name);
        RuntimeModule module = Modules.Behind(assembly._assembly);
        if (name.Equals(module.ScopeName, StringComparison.OrdinalIgnoreCase)) Types.Give(result, module);
    }

    // Types.
    public static void GetExportedTypes(QCallAssembly assembly, ObjectHandleOnStack result)
    {
        nint module = assembly._assembly;
        (int count, int last) = (0, Tables.Row(Table.TypeDef, Tables.Count(module, Table.TypeDef)));
        for (int token = Modules.GlobalType + 1; token <= last; token++)
            if (IsExported(module, token)) count++;
        var types = new Type[count];
        for (int token = last; count > 0; token--)
            if (IsExported(module, token)) types[--count] = Vm.TypeObject(Tables.TypeOf(module, token));
        Types.Give(result, types);
    }

    private static bool IsExported(nint module, int type) =>
        ((TypeAttributes)Tables.Cell(module, type, 0) & TypeAttributes.VisibilityMask) switch
        {
            TypeAttributes.Public => true,
            TypeAttributes.NestedPublic =>
                IsExported(module, Modules.Behind(module).MetadataImport.GetParentToken(type)),
            _ => false,
        };

    public static void GetForwardedType(QCallAssembly assembly, MetadataToken token, ObjectHandleOnStack result)
    {
        nint module = assembly._assembly;
        if (Tables.TableOf(Tables.Cell(module, token, 4)) != Table.AssemblyRef) return;
        Types.Give(result, Behind(module).GetType(Tables.FullNameAt(module, token, 2), throwOnError: true));
    }

    public static void GetTypeCore(
        QCallAssembly assembly, string name, ReadOnlySpan<string> nested, int _, ObjectHandleOnStack result)
    {
        using var path = new ValueStringBuilder(stackalloc char[512]);
        path.Append(name);
        foreach (string inner in nested)
        {
            path.Append('/');
            path.Append(inner);
        }
        if (!name.Contains('/')) Types.Give(result, Vm.TypeObject(Modules.TypeAt(assembly._assembly, path.AsSpan())));
    }

    public static void GetTypeCoreIgnoreCase(
        QCallAssembly assembly, string name, ReadOnlySpan<string> nested, int _, ObjectHandleOnStack result)
    {
        nint module = assembly._assembly, found = Modules.TypeAt(module, name);
        if (found == 0) found = Search(module, Table.TypeDef, 1, name);
        if (found == 0) found = Search(module, Table.ExportedType, 2, name);
        Type type = Vm.TypeObject(found);
        foreach (string inner in nested)
        {
            Type outer = type;
            type = null;
            foreach (Type each in outer?.GetNestedTypes(BindingFlags.Public | BindingFlags.NonPublic) ?? [])
                if (each.Name.Equals(inner, StringComparison.OrdinalIgnoreCase)) type ??= each;
        }
        Types.Give(result, type);
    }

    // The column has a type's name, and the next one its namespace.
    private static nint Search(nint module, Table table, int column, string wanted)
    {
        Span<char> path = stackalloc char[wanted.Length];
        for (int row = 1, count = Tables.Count(module, table); row <= count; row++)
        {
            byte* name = Tables.TextAt(module, Tables.Row(table, row), column);
            int start = wanted.Length - Encoding.UTF8.GetCharCount(name, Kept.Size(name));
            if (start < 0 || start > 0 && wanted[start - 1] != '.') continue;
            ReadOnlySpan<byte> space = Kept.Bytes(Tables.TextAt(module, Tables.Row(table, row), column + 1));
            if (Encoding.UTF8.GetCharCount(space) != Math.Max(start - 1, 0)) continue;
            path.Fill('.');
            Encoding.UTF8.GetChars(space, path);
            Encoding.UTF8.GetChars(Kept.Bytes(name), path[start..]);
            bool isSame = MemoryExtensions.Equals(path, wanted, StringComparison.OrdinalIgnoreCase);
            if (isSame && Modules.TypeAt(module, path) is not 0 and nint type) return type;
        }
        return 0;
    }

    // Resources.
    public static byte* GetResource(QCallAssembly assembly, string name, out uint length)
    {
        ArgumentNullException.ThrowIfNull(name, "resourceName");
        length = (uint)Reflect.Resource(assembly._assembly, name, wantsLength: true);
        return (byte*)Reflect.Resource(assembly._assembly, name, wantsLength: false);
    }

    public static int GetManifestResourceInfo(
        QCallAssembly assembly, string name, ObjectHandleOnStack _, StringHandleOnStack __) =>
        GetResource(assembly, name, out uint _) == null
            ? -1
            : (int)(ResourceLocation.Embedded | ResourceLocation.ContainedInManifestFile);

    public static void GetManifestResourceNames(QCallAssembly assembly, ObjectHandleOnStack result)
    {
        var names = new string[Tables.Count(assembly._assembly, Table.ManifestResource)];
        for (int i = 0; i < names.Length; i++)
            names[i] = Kept.String(Tables.TextAt(assembly._assembly, Tables.Row(Table.ManifestResource, i + 1), 2));
        Types.Give(result, names);
    }
}
