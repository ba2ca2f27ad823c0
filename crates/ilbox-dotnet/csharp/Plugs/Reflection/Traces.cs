// The record of the frames that an exception has passed. It has .NET's sizes and grows as .NET's does.
namespace Plugs;

internal static unsafe class Traces
{
    // The start of an sbyte[]. The frames follow.
    private struct Header
    {
        public int Count, DynamicCount;
        // An ExceptionDispatchInfo holds it, so it must be copied before it is changed.
        public long IsShared;
    }

    // .NET's runtime throws from helpers of its own. Their frames have no method here.
    [StructLayout(LayoutKind.Sequential)]
    internal struct Frame
    {
        public nint Method, Instruction, EndsPart, Unused;
    }

    private enum Keep { Nothing, AsEarlierPart, AsHelpers }

    // What the next `throw` does with the frames that its exception has already.
    [ThreadStatic] private static Keep t_keep;

    // Once a dynamic method is among the frames, the exception has an object[]: the record, and what keeps each alive.
    private static sbyte[] RecordIn(object trace) => Unsafe.As<sbyte[]>(trace is object[] all ? all[0] : trace);

    private static ref Header HeaderOf(sbyte[] record) => ref Unsafe.As<sbyte, Header>(ref record[0]);

    private static Span<Frame> RoomIn(sbyte[] record) =>
        MemoryMarshal.Cast<sbyte, Frame>(record.AsSpan(sizeof(Header)));

    internal static ReadOnlySpan<Frame> FramesIn(object trace) =>
        RecordIn(trace) is { } record ? RoomIn(record)[..HeaderOf(record).Count] : [];

    public static void GetFrozenStackTrace(ObjectHandleOnStack exception, ObjectHandleOnStack result)
    {
        object trace = Unsafe.AsRef<Exception>(exception._ptr)._stackTrace;
        if (trace != null) HeaderOf(RecordIn(trace)).IsShared = 1;
        Types.Give(result, trace);
    }

    public static void PrepareForForeignExceptionRaise() => t_keep = Keep.AsEarlierPart;

    internal static void BeginInHelpers(Exception exception, int count)
    {
        for (int i = 0; i < count; i++) Append(exception, default);
        t_keep = Keep.AsHelpers;
    }

    internal static void Record(Exception exception, Onset onset, int first, int last)
    {
        bool endsPart = onset == Onset.Throw && t_keep == Keep.AsEarlierPart;
        if (onset != Onset.Throw) first--;
        else if (t_keep == Keep.Nothing) exception._stackTrace = exception._stackTraceString = null;
        t_keep = Keep.Nothing;
        try
        {
            if (endsPart && exception._stackTrace != null) EndPart(exception);
            for (int level = first; level >= last; level--)
                if (Reflect.FrameMethod(level) is not 0 and nint method && !Reflect.IsOptimisedAway(level))
                    Append(exception, new Frame { Method = method, Instruction = Reflect.FrameInstruction(level) });
        }
        catch (OutOfMemoryException)
        {
            // As on .NET, the exception matters more than the rest of its trace.
        }
    }

    // The VM knows only of the last throw, but a report should start where a task's exception began.
    internal static void ReportEarlierFrames(Exception unhandled)
    {
        if (unhandled is AggregateException { InnerException: { } first }) Report(FramesIn(first._stackTrace));
        ReadOnlySpan<Frame> frames = FramesIn(unhandled._stackTrace);
        while (frames is [.., { EndsPart: 0 }]) frames = frames[..^1];
        Report(frames);

        static void Report(ReadOnlySpan<Frame> frames)
        {
            foreach (Frame frame in frames)
                if (frame.Method != 0) Reflect.ReportEarlierFrame(frame.Method, (int)frame.Instruction);
        }
    }

    private static void EndPart(Exception exception)
    {
        sbyte[] record = OwnRecord(exception);
        if (HeaderOf(record).Count > 0) RoomIn(record)[HeaderOf(record).Count - 1].EndsPart = 1;
    }

    private static void Append(Exception exception, Frame frame)
    {
        sbyte[] record = OwnRecord(exception);
        int count = HeaderOf(record).Count;
        if (count == RoomIn(record).Length) record = Replace(exception, record, 2 * count);
        if (frame.Method != 0 && Reflect.IsDynamic(frame.Method)) KeepAlive(exception, record, frame.Method);
        RoomIn(record)[HeaderOf(record).Count++] = frame;
    }

    private static sbyte[] OwnRecord(Exception exception)
    {
        if (RecordIn(exception._stackTrace) is not { } record) return Replace(exception, null, 1);
        if (HeaderOf(record).IsShared == 0) return record;
        if (exception._stackTrace is object[] all) exception._stackTrace = all.Clone();
        return Replace(exception, record, RoomIn(record).Length);
    }

    private static sbyte[] Replace(Exception exception, sbyte[] old, int capacity)
    {
        var record = new sbyte[sizeof(Header) + capacity * sizeof(Frame)];
        old.AsSpan().CopyTo(record);
        HeaderOf(record).IsShared = 0;
        if (exception._stackTrace is object[] all) all[0] = record;
        else exception._stackTrace = record;
        return record;
    }

    private static void KeepAlive(Exception exception, sbyte[] record, nint method)
    {
        int index = HeaderOf(record).DynamicCount + 1;
        object[] all = exception._stackTrace as object[] ?? [record, null];
        if (index == all.Length) Array.Resize(ref all, 2 * index);
        all[index] = DynamicMethods.GetResolver(new RuntimeMethodHandleInternal(method));
        (exception._stackTrace, HeaderOf(record).DynamicCount) = (all, index);
    }
}
