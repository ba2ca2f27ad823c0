//! Compiles and runs C#, F# and Visual Basic with the SDK in `DOTNET_ROOT`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

const CONFIG: &str = r#"{"runtimeOptions": {
    "framework": {"name": "Microsoft.NETCore.App", "version": "10.0.0"},
    "configProperties": {"Test.Switch": true, "Test.Number": 12, "Test.Text": "some words"}
}}"#;

pub struct Sdk {
    root: PathBuf,
    output: TempDir,
}

fn newest_in(folder: PathBuf) -> PathBuf {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).max().unwrap()
}

impl Sdk {
    pub fn new() -> Self {
        let root = std::env::var_os("DOTNET_ROOT").expect("DOTNET_ROOT names a .NET 10 SDK");
        Self { root: root.into(), output: TempDir::new().unwrap() }
    }

    fn dotnet(&self) -> Command {
        let mut dotnet = Command::new(self.root.join("dotnet"));
        dotnet.env("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1");
        dotnet
    }

    /// Gives the assembly, which is named for the first source.
    pub fn compile(&self, sources: &[&Path]) -> PathBuf {
        let assembly = self.output.path().join(sources[0].file_name().unwrap()).with_extension("dll");
        let pack = newest_in(self.root.join("packs/Microsoft.NETCore.App.Ref")).join("ref/net10.0");
        let files = fs::read_dir(&pack).unwrap().map(|entry| entry.unwrap().path());
        let references = files.filter(|path| path.extension().is_some_and(|it| it == "dll"));
        let mut compiler = self.compiler(sources[0], &pack, &assembly);
        compiler.args(references.map(|path| format!("-r:{}", path.display())));
        let output = compiler.args(sources).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stdout));

        fs::write(assembly.with_extension("runtimeconfig.json"), CONFIG).unwrap();
        assembly
    }

    fn compiler(&self, source: &Path, pack: &Path, assembly: &Path) -> Command {
        let (sdk, mut compiler) = (newest_in(self.root.join("sdk")), self.dotnet());
        let roslyn = ["-nologo", "-optimize", "-debug:portable", &format!("-out:{}", assembly.display())];
        match source.extension().unwrap().to_str().unwrap() {
            "fs" => {
                compiler.arg(sdk.join("FSharp/fsc.dll")).arg("-o").arg(assembly);
                compiler.args(["--optimize", "--debug:portable", "--noframework", "--targetprofile:netcore"])
            }
            "vb" => {
                compiler.arg(sdk.join("Roslyn/bincore/vbc.dll")).args(roslyn);
                compiler.arg(format!("-vbruntime:{}", pack.join("Microsoft.VisualBasic.dll").display()));
                compiler.args(["-nostdlib", "-optioninfer", r#"-define:_MYTYPE=\"Empty\""#])
            }
            _ => compiler.arg(sdk.join("Roslyn/bincore/csc.dll")).args(roslyn).arg("-unsafe"),
        };
        compiler
    }

    pub fn run(&self, assembly: &Path) -> Command {
        let mut dotnet = self.dotnet();
        dotnet.env("DOTNET_TieredCompilation", "0").arg(assembly);
        dotnet
    }
}
