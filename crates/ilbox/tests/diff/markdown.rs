//! In Markdown, a program's text stays text.

use ilbox::diff::Diff;
use serde_json::json;

use crate::support::{profile, profile_json, record, with};

#[test]
fn names_source_and_notes_are_code() {
    let new = profile_json("a.cs:2 | P::M | List`1[A] | 1 | f(a || @team, \"``<img>\u{1b}\\|\");");
    let new = record(&with(new, json!({ "method": "<b>@team" })));
    let markdown = Diff::between(&profile(""), &new).unwrap().markdown(5);
    let expected = "\
### Allocations: `saved.json` → `saved.json`

|  | old | new | change | % |
| --- | ---: | ---: | ---: | ---: |
| bytes | 0 | 24 | +24 |  |
| objects | 0 | 1 | +1 |  |
| boxes | 0 | 0 | 0 |  |

| line | old bytes | new bytes | change | objects | boxes |
| --- | ---: | ---: | ---: | ---: | ---: |
| `a.cs:2 in P.M` (added)<br>``` f(a \\|\\| @team, \"``<img>\\u{1b}\\\u{200B}\\|\"); ```<br>`+24 List<A>` \
| 0 | 24 | +24 | +1 | 0 |

Lines that allocate: 1 added.

> Different things were profiled: the whole run before, and one call of `<b>@team` now.
";
    assert_eq!(markdown, expected);
}
