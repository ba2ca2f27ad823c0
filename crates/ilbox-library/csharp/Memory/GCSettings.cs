namespace System.Runtime;

public static class GCSettings
{
    public static bool IsServerGC => false;
}
