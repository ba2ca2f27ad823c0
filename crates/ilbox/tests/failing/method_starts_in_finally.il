// The first instruction belongs to a `finally`, which would have nowhere to go back to.
.method static void Main()
{
    .entrypoint
handler:
    endfinally
guarded:
    leave done
done:
    ret
    .try guarded to done finally handler handler to guarded
}
