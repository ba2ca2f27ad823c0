// DynamicMethod. The VM never calls back, so it is told what every token means before the method can run.
using System.Reflection;
using System.Reflection.Emit;

// What .NET calls the type of a dynamic method.
internal static class DynamicClass;

namespace Plugs
{
    internal static unsafe class DynamicMethods
    {
        public static void CompileMethod(RuntimeMethodHandleInternal method) => Reflect.Compile(method.Value);

        public static Resolver GetResolver(RuntimeMethodHandleInternal method) =>
            Emit.Resolver(method.Value) is not 0 and nint handle ? (Resolver)Vm.HandleTarget(handle) : null;

        public static void Destroy(RuntimeMethodHandleInternal method)
        {
            if (Emit.Resolver(method.Value) is not 0 and nint handle) Vm.FreeHandle(handle);
            Emit.SetResolver(method.Value, 0);
        }

        public static IRuntimeMethodInfo GetDynamicMethod(RuntimeModule module, string name, byte[] _, Resolver given)
        {
            var resolver = (DynamicResolver)given;
            DynamicMethod written = resolver.m_method;
            int count = 1 + written._parameterTypes.Length;
            nint* types = stackalloc nint[count];
            for (int i = 0; i < count; i++)
                types[i] = Types.Of(i == 0 ? written._returnType : written._parameterTypes[i - 1]);
            nint method = Emit.Declare(Types.Of(typeof(DynamicClass)), name, types, count);
            Emit.SetResolver(method, Vm.NewHandle(resolver, GCHandleType.WeakTrackResurrection));
            // It has its handle from here on, as it may mention itself.
            written._methodHandle = new RuntimeMethodInfoStub(new RuntimeMethodHandleInternal(method), resolver);
            try { Define(method, resolver, module?.m_pData ?? 0); }
            catch
            {
                written._methodHandle = null;
                throw;
            }
            return written._methodHandle;
        }

        private static void Define(nint method, DynamicResolver resolver, nint module)
        {
            for (int row = 1; row < resolver.m_scope.m_tokens.Count; row++) Mention(method, resolver, row, module);
            byte[] locals = resolver.GetLocalsSignature(), sections = resolver.GetRawEHInfo();
            fixed (byte* start = locals)
            {
                var blob = new Blob(module, start, locals.Length);
                for (int left = blob.IsEmpty ? 0 : blob.Header(out _); left > 0; left--)
                {
                    bool isPinned = blob.IsPinned();
                    Emit.AddLocal(method, blob.Type(), isPinned);
                }
            }
            byte[] code = resolver.GetCodeInfo(out _, out _, out int clauses);
            using Body body = sections == null ? new(code, clauses) : new(code, sections, sections.Length);
            for (int i = 0; sections == null && i < clauses; i++) resolver.GetEHInfo(i, body.Clauses + i);
            Emit.Define(method, body.Start, body.Size);
        }

        private static void Mention(nint method, DynamicResolver resolver, int row, nint module)
        {
            switch (resolver.m_scope.m_tokens[row])
            {
                case null: Emit.MentionText(method, null); break;
                case string text: Emit.MentionText(method, text); break;
                case byte[] signature: MentionSignature(method, signature, module); break;
                default:
                    resolver.ResolveToken(row, out nint type, out nint called, out nint field);
                    if (called != 0) Emit.MentionMethod(method, called);
                    else if (field != 0) Emit.MentionField(method, field);
                    else Emit.MentionType(method, Types.Of((void*)type));
                    break;
            }
        }

        private static void MentionSignature(nint method, byte[] signature, nint module)
        {
            fixed (byte* start = signature)
            {
                var blob = new Blob(module, start, signature.Length);
                int count = 1 + blob.Header(out byte kind);
                nint* types = stackalloc nint[count];
                Emit.MentionSignature(method, blob.Types(types, count), count, (kind & Blob.ThisMask) == Blob.HasThis);
            }
        }
    }
}
