// The clock: the one thing in a run that does not repeat. It counts nanoseconds from its first reading.
namespace System.Diagnostics;

public class Stopwatch
{
    private const long NanosecondsPerTick = 100;

    public static readonly long Frequency = 1_000_000_000;
    public static readonly bool IsHighResolution = true;

    private long _elapsed, _started;

    [MethodImpl(InternalCall)] public static extern long GetTimestamp();
    public static TimeSpan GetElapsedTime(long startingTimestamp) => GetElapsedTime(startingTimestamp, GetTimestamp());
    public static TimeSpan GetElapsedTime(long startingTimestamp, long endingTimestamp) =>
        new((endingTimestamp - startingTimestamp) / NanosecondsPerTick);
    public static Stopwatch StartNew() => new() { IsRunning = true, _started = GetTimestamp() };

    public bool IsRunning { get; private set; }
    public long ElapsedTicks => IsRunning ? _elapsed + GetTimestamp() - _started : _elapsed;
    public long ElapsedMilliseconds => ElapsedTicks / 1_000_000;
    public TimeSpan Elapsed => GetElapsedTime(0, ElapsedTicks);
    public void Stop() => (_elapsed, IsRunning) = (ElapsedTicks, false);
    public void Reset() => (_elapsed, IsRunning) = (0, false);
    public void Restart() => (_elapsed, _started, IsRunning) = (0, GetTimestamp(), true);
    public override string ToString() => Elapsed.ToString();

    public void Start()
    {
        if (!IsRunning) (_started, IsRunning) = (GetTimestamp(), true);
    }
}
