use std::collections::BTreeSet;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tempfile::TempDir;

use super::cache::{Cache, MOST_BUILDS};
use super::inputs::Inputs;
use super::log::Log;
use super::source::{Source, check_usable};
use super::wildcards::Wildcard;

fn write(path: &Path, text: &str) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}

#[test]
#[cfg(unix)]
fn a_log_gives_each_error_once_without_its_project() {
    let log = Log::parse(
        "  2:4>/a [1]/x.cs(1,2): error CS0022: Wrong number inside [] [/a [1]/a.csproj::TargetFramework=net10.0]
        /a [1]/x.cs(3,1): warning CS1030: #warning: 'a: error b' [/a [1]/a.csproj]
        /a [1]/a.csproj(1,1): message : Property 'X' with value 'a: error b' expanded from the environment.
        /a [1]/x.cs(1,2): error CS0022: Wrong number inside [] [/a [1]/a.csproj]",
    );
    assert_eq!(log.errors, ["/a [1]/x.cs(1,2): error CS0022: Wrong number inside []"]);
    assert_eq!(log.warnings, ["/a [1]/x.cs(3,1): warning CS1030: #warning: 'a: error b'"]);
}

#[test]
fn a_wildcard_in_a_project_sees_new_files_of_its_kind_only() {
    let root = TempDir::new().unwrap();
    let (project, seen) = (root.path().join("app/app.csproj"), root.path().join("far/seen.sql"));
    let items = r#"<Compile Include="..\shared\**\*.cs; one.cs" /> <None Update = 'data/*.txt' />
        <Content Include="$(Far)/*.sql" /> <Import Project="$(MSBuildThisFileDirectory)more/*.props" />"#;
    write(&project, items);
    write(&seen, "");
    let log = Log { projects: [project.clone()].into(), read: [seen].into(), ..Log::default() };
    let inputs = Inputs::of(&Source::at(&project).unwrap(), &log, &[]);
    for (path, matters) in [
        ("shared/deep/new.cs", true),
        ("shared/new.json", false),
        ("shared/.git/new.cs", false),
        ("app/data/NEW.TXT", true),
        ("app/data/deep/new.txt", false),
        ("app/new.txt", false),
        ("app/more/new.props", true),
        ("far/new.sql", true),
    ] {
        let before = inputs.digest("", Path::new("cache"));
        write(&root.path().join(path), "");
        assert_eq!(inputs.digest("", Path::new("cache")) != before, matters, "{path}");
    }
}

#[test]
fn an_input_that_changes_or_goes_during_a_build_is_noticed() {
    let root = TempDir::new().unwrap();
    let (file, hour) = (root.path().join("app.cs"), Duration::from_secs(3600));
    write(&file, "");
    let inputs = Inputs::of(&Source::at(&file).unwrap(), &Log::default(), &[]);
    assert!(inputs.are_older_than(SystemTime::now() + hour, root.path()));
    assert!(!inputs.are_older_than(SystemTime::now() - hour, root.path()));
    fs::remove_file(file).unwrap();
    assert!(!inputs.are_older_than(SystemTime::now() + hour, root.path()));
}

#[test]
fn a_slot_is_used_again_only_when_nothing_holds_it() {
    let root = TempDir::new().unwrap();
    let cache = Cache::at(root.path()).unwrap();
    let shelf = cache.shelf(Path::new("app.cs")).unwrap();
    let first = shelf.empty_slot().unwrap();
    let (place, orphan) = (first.output(), first.held_input().unwrap());
    write(&place.join("app.dll"), "");
    drop(first);
    if cfg!(unix) {
        assert_ne!(shelf.empty_slot().unwrap().output(), place);
    }
    drop(orphan);
    assert_eq!(shelf.empty_slot().unwrap().output(), place);
    assert!(!place.join("app.dll").exists());
}

#[test]
fn trimming_removes_what_is_old_large_or_too_many_and_nothing_else() {
    let root = TempDir::new().unwrap();
    let cache = Cache::at(root.path()).unwrap();
    let fill = |name: &str, minutes: u64| {
        let slot = cache.shelf(Path::new(name)).unwrap().empty_slot().unwrap();
        let used = SystemTime::now() - Duration::from_secs(minutes * 60);
        slot.held_input().unwrap().set_modified(used).unwrap();
        slot
    };
    let year = 365 * 24 * 60;
    let (old, running, stranger) =
        (fill("old", year).output(), fill("running", year), cache.folder().join("mine/a"));
    write(&stranger, "");
    cache.trim();
    assert!(!old.exists());

    let many: Vec<_> = (1..=MOST_BUILDS as u64 + 2).map(|age| fill(&age.to_string(), age).output()).collect();
    let kept = || many.iter().map(|it| it.exists()).collect::<Vec<_>>();
    let first = |count| (0..many.len()).map(|index| index < count).collect::<Vec<_>>();
    cache.trim();
    assert_eq!(kept(), first(MOST_BUILDS));

    File::create(many[5].join("large")).unwrap().set_len(1 << 30).unwrap();
    cache.trim();
    assert_eq!(kept(), first(5));
    assert!(running.output().exists() && stranger.exists());
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn no_text_causes_a_panic(text in r#"(Include=|Exists\(|\) was evaluated as \(|" was not imported by "|" at \(|: error |proj\]| \[|\$\(|["'*?/\\%;)>é\n4İ]){0,30}"#) {
        let (file, none) = (Path::new("/a/a.csproj"), BTreeSet::<PathBuf>::new());
        prop_assert!(Log::parse(&text).errors.len() <= text.lines().count());
        prop_assert!(Wildcard::in_project(&text, file, &[Path::new("/a")].into(), &none).len() <= text.len());
        prop_assert!(check_usable(Path::new(&text)).is_err() || !text.contains('*'));
    }
}
