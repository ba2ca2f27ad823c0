//! What changed between two profiles or two sets of benchmarks, and baselines that hold a program to an earlier one.
//!
//! ```
//! use ilbox::diff::{Baseline, Diff, Kind, Record};
//!
//! let profile = |body: &str| {
//!     let program = ilbox::Program::assemble(&format!(".method static void Main() {{ .entrypoint {body} ret }}"))?;
//!     Ok::<_, ilbox::Error>(program.profile(&Default::default(), &Default::default()).profile)
//! };
//! let (before, after) = (profile("")?, profile("ldc.i4 42  box int32  pop")?);
//!
//! let old = Record::of_profile("before", &before)?;
//! let diff = Diff::between(&old, &Record::of_profile("after", &after)?)?;
//! assert_eq!((&*diff.changes[0].name, diff.new.bytes), ("program.il:1 in Main", 24.0));
//!
//! let verdict = Baseline::new(old, Kind::Profile)?.check_profile(&after);
//! assert!(verdict.outcome.unwrap_err().contains("1 line allocates more"));
//! # Ok::<(), ilbox::Error>(())
//! ```

pub use ilbox_tools::diff::{Baseline, Change, Counts, Diff, Kind, MAX_JSON_BYTES, Record, Status, Verdict};
