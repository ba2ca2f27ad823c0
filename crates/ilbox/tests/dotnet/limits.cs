// Where ilbox differs from .NET on purpose. Each method is an entry point, and a comment gives what stops it.
using System;
using System.Diagnostics;
using System.Globalization;
using System.Net.Sockets;
using System.Numerics;
using System.Runtime.InteropServices;
using System.Runtime.Intrinsics.X86;
using System.Security.Cryptography;
using System.Threading.Tasks;

static class Limits
{
    [DllImport("libc")] static extern int getpid();

    static void Networking() => new Socket(SocketType.Stream, ProtocolType.Tcp).Dispose(); // stops: networking
    static void Processes() => Process.Start("true"); // stops: processes
    static void Encryption() => DES.Create().EncryptEcb([1], PaddingMode.PKCS7); // stops: encryption
    static void OwnImport() => getpid(); // stops: P/Invoke Limits::getpid
    static void Callback() => GC.RegisterNoGCRegionCallback(1, () => { }); // stops: no-GC region
    static void Notices() => AppDomain.CurrentDomain.FirstChanceException += (_, _) => { }; // stops: exceptions
    static void Identity() => _ = typeof(Task).GUID; // stops: GUID
    static void Unplugged() => ComWrappers.GetIUnknownImpl(out _, out _, out _); // stops: ComWrappers_GetIUnknownImpl

    static void Main()
    {
        Console.WriteLine($"{Environment.ProcessorCount} {Vector.IsHardwareAccelerated} {Sse2.IsSupported}");
        Console.WriteLine(CultureInfo.CurrentCulture.Equals(CultureInfo.InvariantCulture));
        Console.WriteLine($"{"text".GetHashCode()} {HashCode.Combine(1)} {new object().GetHashCode()}");
        Console.WriteLine($"{new Random().Next()} {Random.Shared.Next()} {Guid.NewGuid()}");
        Console.WriteLine($"{RandomNumberGenerator.GetHexString(16)} {typeof(Limits).TypeHandle.Value % 4096}");
        Console.WriteLine($"{typeof(Limits).GetMembers()[0].GetHashCode()} {typeof(int).GetFields()[0].GetHashCode()}");
    }

    static int Hidden()
    {
        int[] numbers = [0, 1, 2, 3, 4];
        try { throw new Exception(); }
        catch (Exception) { return numbers[0]; }
    }

    static void FailFast()
    {
        try { Environment.FailFast("gave up"); }
        finally { Console.WriteLine("cleaned up"); }
    }
}
