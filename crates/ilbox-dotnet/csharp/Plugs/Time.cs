// The clocks, which the scheduler keeps.
namespace Plugs;

internal static class Time
{
    public static long GetTimestamp() => Scheduler.Uptime(true);
    public static long GetLowResolutionTimestamp() => Scheduler.Uptime(false) / 1_000_000;
    public static long GetSystemTimeAsTicks() => Scheduler.UnixTicks();

    // The pool is told that the processor is idle, so that it adds threads as soon as it ever does.
    public static double GetCpuUtilization(ref Interop.Sys.ProcessCpuInformation times)
    {
        times.lastRecordedUserTime = (ulong)Scheduler.BusyTime();
        return 0;
    }
}
