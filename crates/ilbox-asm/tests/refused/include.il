#include "other.il" //~ 1: `#include` is not supported; paste the other file's text in its place
