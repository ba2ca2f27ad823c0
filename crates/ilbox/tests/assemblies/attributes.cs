// Stands in for BenchmarkDotNet, whose attributes are known by name and never loaded.
namespace BenchmarkDotNet.Attributes;

public class BenchmarkAttribute : System.Attribute { public bool Baseline { get; set; } }
public class GlobalSetupAttribute : System.Attribute { }
public class MemoryDiagnoserAttribute : System.Attribute { }
public class ParamsAttribute(params object[] values) : System.Attribute { }
