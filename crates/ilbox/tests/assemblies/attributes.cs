// Stands in for BenchmarkDotNet, whose attributes are known by name and never loaded.
using System;

namespace BenchmarkDotNet.Attributes;

public class BenchmarkAttribute : Attribute
{
    public bool Baseline { get; set; }
    public string Description { get; set; }
    public int OperationsPerInvoke { get; set; }
}

public class TargetedAttribute : Attribute
{
    public string Target { get; set; }
    public string[] Targets { get; set; }
}

public class GlobalSetupAttribute : TargetedAttribute { }
public class GlobalCleanupAttribute : TargetedAttribute { }
public class IterationSetupAttribute : TargetedAttribute { }
public class IterationCleanupAttribute : TargetedAttribute { }
public class MemoryDiagnoserAttribute : Attribute { }
public class ShortRunJobAttribute : Attribute { }
public class ParamsAttribute(params object[] values) : Attribute { public int Priority { get; set; } }
public class ParamsAllValuesAttribute : Attribute { }
public class ParamsSourceAttribute(Type type, string name) : Attribute
{
    public ParamsSourceAttribute(string name) : this(null, name) { }
}

[AttributeUsage(AttributeTargets.Method, AllowMultiple = true)]
public class ArgumentsAttribute(params object[] values) : Attribute { }
public class ArgumentsSourceAttribute(string name) : Attribute { }

[AttributeUsage(AttributeTargets.Class, AllowMultiple = true)]
public class GenericTypeArgumentsAttribute(Type first, Type second) : Attribute
{
    public GenericTypeArgumentsAttribute(Type only) : this(only, null) { }
}

public enum BenchmarkLogicalGroupRule { ByMethod, ByJob, ByParams, ByCategory }
public class BenchmarkCategoryAttribute(params string[] categories) : Attribute { }
public class AnyCategoriesFilterAttribute(params string[] categories) : Attribute { }
public class AllCategoriesFilterAttribute(params string[] categories) : Attribute { }
public class GroupBenchmarksByAttribute(params BenchmarkLogicalGroupRule[] rules) : Attribute { }
