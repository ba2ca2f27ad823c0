//! Why a native function is not called. This only finds the words: whatever the table lacks is refused.

/// What a native function that is not allowed belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// Sockets, DNS and network interfaces.
    Networking,
    /// Starting, ending, inspecting or changing a process.
    Processes,
    /// Handlers of POSIX signals.
    Signals,
    /// Threads of the operating system, and waits for them.
    Threads,
    /// Loading a library and finding its functions.
    NativeLibraries,
    /// OpenSSL and its peers, but for the hashes on Linux.
    Encryption,
    /// ICU.
    Cultures,
    /// Terminal control, and the native logs.
    Terminal,
    /// The signal thread. `Process.Start`, signal handlers and the terminal each start it first.
    SignalThread,
    /// Memory-mapped files on Windows, and changes to what mapped memory allows.
    MappedFiles,
    /// Pipes, whose other end nothing could serve.
    Pipes,
    /// Notices of changed files.
    FileWatchers,
    /// The list of mount points, which comes through a callback.
    DriveList,
    /// Anything else, such as a P/Invoke of the program's own.
    Unknown,
}

/// How the names of libraries start, in lower case and without `lib`.
const LIBRARIES: &[(Refusal, &str)] = &[
    (Refusal::Networking, "system.net. msquic ws2_32 mswsock iphlpapi winhttp httpapi sspicli"),
    (Refusal::Encryption, "system.security.cryptography. bcrypt ncrypt crypt32"),
    (Refusal::Cultures, "system.globalization."),
];

/// The libraries whose functions [`FUNCTIONS`] describes.
const MIXED_LIBRARIES: [&str; 2] = ["system.native", "kernel32.dll"];

/// Parts of the names of functions. The first match counts.
const FUNCTIONS: &[(Refusal, &str)] = &[
    (Refusal::SignalThread, "InitializeTerminalAndSignalHandling"),
    (Refusal::NativeLibraries, "Library ProcAddress PseudoHandle"),
    (
        Refusal::Terminal,
        "Terminal Console Stdin Keypad WindowSize ControlCharacters SignalForBreak SNPrintF _Log",
    ),
    (
        Refusal::Networking,
        "Sock Accept Bind Connect Disconnect Listen Shutdown _Send _Receive _Select Timeout Address IPv \
         IPPacket Icmp Tcp Udp Network Interface HostEntry NameInfo DomainName Peer Linger _GetPort _SetPort \
         Routes OutOfBand BytesAvailable ControlMessage ReadEvents",
    ),
    (Refusal::Threads, "Thread LowLevelMonitor AutoreleasePool IoCompletion"),
    (Refusal::Signals, "Signal SigChld"),
    (
        Refusal::Processes,
        "Process Kill WaitPid WaitId Priority Affinity RLimit GetSid GetGroupList SetEUid _Exit _Abort",
    ),
    (Refusal::MappedFiles, "MProtect FileMapping ViewOfFile"),
    (Refusal::Pipes, "Pipe"),
    (Refusal::FileWatchers, "INotify DirectoryChanges"),
    (Refusal::DriveList, "GetAllMountPoints"),
];

impl Refusal {
    pub(super) fn of(library: &str, function: &str) -> Refusal {
        let library = library.to_ascii_lowercase();
        let library = library.strip_prefix("lib").unwrap_or(&library);
        let found = if MIXED_LIBRARIES.contains(&library) {
            FUNCTIONS.iter().find(|(_, parts)| parts.split(' ').any(|part| function.contains(part)))
        } else {
            LIBRARIES.iter().find(|(_, starts)| starts.split(' ').any(|start| library.starts_with(start)))
        };
        found.map_or(Refusal::Unknown, |&(refusal, _)| refusal)
    }

    /// A phrase that completes "the program uses …", if the function is a known one.
    pub fn feature(self) -> Option<&'static str> {
        Some(match self {
            Refusal::Networking => "networking",
            Refusal::Processes => "processes",
            Refusal::Signals => "signals",
            Refusal::Threads => "native threads",
            Refusal::NativeLibraries => "native libraries",
            Refusal::Encryption => "encryption",
            Refusal::Cultures => "cultures",
            Refusal::Terminal => "the terminal",
            Refusal::SignalThread => "processes, signals or the terminal",
            Refusal::MappedFiles => "memory-mapped files",
            Refusal::Pipes => "pipes",
            Refusal::FileWatchers => "file watchers",
            Refusal::DriveList => "the list of drives",
            Refusal::Unknown => return None,
        })
    }
}
