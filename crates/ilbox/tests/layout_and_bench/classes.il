// BenchmarkDotNet's attributes, encoded as the C# compiler does it. There is no entry point.
.typedef [BenchmarkDotNet]BenchmarkDotNet.Attributes.BenchmarkAttribute as Benchmark
.typedef [BenchmarkDotNet]BenchmarkDotNet.Attributes.ParamsAttribute as Params
.typedef [BenchmarkDotNet]BenchmarkDotNet.Attributes.ArgumentsAttribute as Arguments
.typedef [BenchmarkDotNet]BenchmarkDotNet.Attributes.GlobalSetupAttribute as GlobalSetup
.typedef [BenchmarkDotNet]BenchmarkDotNet.Attributes.IterationSetupAttribute as IterationSetup

.class enum Width { .field uint8 value__  .field static literal Width Wide = uint8(8) }

.class abstract Sized
{
    // [Params(8, 80)] long count;
    .field int64 count
    .custom instance void Params::.ctor(object[]) = (01 00 02 00 00 00 08 08 00 00 00 08 50 00 00 00 00 00)

    // [Benchmark] object Bytes() => new byte[count];
    .method object Bytes()
    {
        .custom instance void Benchmark::.ctor(int32, string) = (01 00 07 00 00 00 04 61 2E 63 73 00 00)
        ldarg.0  ldfld int64 Sized::count  conv.i  newarr uint8  ret
    }
}

.class Arrays extends Sized
{
    .field Width width
    .field uint8[] source

    .method void .ctor() { ret }

    // [Params(Width.Wide)] Width Width { set; }
    .method void set_Width(Width) { ldarg.0  ldarg.1  stfld Width Arrays::width  ret }
    .property instance Width Width()
    {
        .custom instance void Params::.ctor(object[]) = (01 00 01 00 00 00 55 05 57 69 64 74 68 08 00 00)
        .set instance void Arrays::set_Width(Width)
    }

    // [GlobalSetup(Target = "Copy")] void Fill() => source = new byte[count * width];
    .method void Fill()
    {
        .custom instance void GlobalSetup::.ctor() = (01 00 01 00 54 0E 06 54 61 72 67 65 74 04 43 6F 70 79)
        ldarg.0
        ldarg.0  ldfld int64 Sized::count  conv.i4  ldarg.0  ldfld Width Arrays::width  mul
        newarr uint8  stfld uint8[] Arrays::source  ret
    }

    // [GlobalSetup] void Fail() => throw null;   which Copy's own setup replaces, and Bytes's too.
    .method void Fail() { .custom instance void GlobalSetup::.ctor()  ldnull  throw }

    // [GlobalSetup(Targets = ["Bytes"])]
    .method void Skip()
    {
        .custom instance void GlobalSetup::.ctor() = (01 00 01 00 54 1D 0E 07 54 61 72 67 65 74 73 01 00 00 00 05 42 79 74 65 73)
        ret
    }

    // [Benchmark(Baseline = true)] object Copy() => new byte[source.Length];
    .method object Copy()
    {
        .custom instance void Benchmark::.ctor() = (01 00 01 00 54 02 08 42 61 73 65 6C 69 6E 65 01)
        ldarg.0  ldfld uint8[] Arrays::source  ldlen  newarr uint8  ret
    }
}

.class Consuming
{
    .field static object fuel

    // [IterationSetup] static void Refill() => fuel = new object();
    .method static void Refill()
    {
        .custom instance void IterationSetup::.ctor()
        newobj instance void System.Object::.ctor()  stsfld object Consuming::fuel  ret
    }

    // [Benchmark, Arguments("abc", -1)] static object Burn(string text, object extra)
    .method static object Burn(string text, object extra)
    {
        .custom instance void Benchmark::.ctor()
        .custom instance void Arguments::.ctor(object[]) = (01 00 02 00 00 00 0E 03 61 62 63 08 FF FF FF FF 00 00)
        ldsfld object Consuming::fuel  callvirt instance System.Type System.Object::GetType()  pop
        ldnull  stsfld object Consuming::fuel
        ldarg text  callvirt instance int32 System.String::get_Length()
        ldarg extra  unbox.any int32  add  newarr int64  ret
    }
}
