using BenchmarkDotNet.Attributes;

public class Sides : Shapes.Suite
{
    [Benchmark] public object Own() => Shapes.Util.Boxed(1);
}
