#define FAST
#define ANSWER "ldc.i4 42"
#define TWICE "ANSWER ANSWER"
.typedef [mscorlib]System.Console as Out
.typedef method void Out::WriteLine(int32) as Print
.typedef field string System.String::Empty as Nothing
.typedef .custom instance void Marker::.ctor() as Marked

.method static void Main()
{
    Marked
#ifdef FAST
    TWICE
  #ifndef FAST
    #include "never read"
  #endif
#else
    ldnull
#endif
#undef FAST
#ifdef FAST
    ldnull
#endif
    call Print
    ldsfld Nothing
    newarr Out[]
    ldtoken Print
    ret
}
