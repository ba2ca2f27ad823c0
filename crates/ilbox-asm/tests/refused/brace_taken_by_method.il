.class A
{
    .method void M()
    { //~ 5: this `{` is never closed; add a `}` after the last line that belongs inside it
        ret
}
