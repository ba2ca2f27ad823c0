.method static void Scoped()
{
    .try
    {
        .try { leave done }
        catch System.Exception { pop leave done }
        filter { pop ldc.i4.1 endfilter } { pop leave done }
    }
    finally
    {
        .try { leave last } fault { endfault }
last:   endfinally
    }
done:
    ret
}

.method static void LabelsThatNest()
{
    .try a to b finally handler b to c
a:  leave c
b:  endfinally
c:  ret
}

// Braces cannot put a handler before its block.
.method static void HandlerFirst()
{
    br.s 1
    endfinally
    leave.s 0
    ret
    .try 3 to 5 finally handler 2 to 3
}
