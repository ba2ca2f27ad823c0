// Two `.try` blocks share an instruction, and neither holds the other.
.method static void Main()
{
    .entrypoint
first:  nop
second: nop
third:  leave done
one:    endfinally
other:  endfinally
done:   ret
    .try first to third finally handler one to other
    .try second to one finally handler other to done
}
