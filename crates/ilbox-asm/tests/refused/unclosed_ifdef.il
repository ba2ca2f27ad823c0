#ifdef A //~ 1: this `#ifdef` is never closed
