.method static void Main()
    .entrypoint //~ 5: expected `{`, found `.entrypoint`; put `{` before this line, and `}` after the last one inside
    ret
}
