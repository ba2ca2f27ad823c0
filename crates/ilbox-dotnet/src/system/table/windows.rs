//! The rows for Windows, where the last error stands for errno. They are untested.

use super::{Library, compression};
use crate::system::row::{Effect::*, Param, Param::*, Resource::*, Returns::*, Row, Service};
use crate::system::row::{outside, pure, served};

pub(super) const LIBRARIES: &[Library] = &[
    Library { name: "System.IO.Compression.Native", in_runtime: true, rows: compression::ROWS },
    system("kernel32.dll", KERNEL32),
    system("ucrtbase.dll", UCRTBASE),
    system("ole32.dll", OLE32),
    system("ntdll.dll", NTDLL),
    system(
        "BCrypt.dll",
        &[served("BCryptGenRandom", &[Long, Address, Int, Int], Service::Random { buffer: 1, success: 0 })],
    ),
];

const fn system(name: &'static str, rows: &'static [Row]) -> Library {
    Library { name, in_runtime: false, rows }
}

const ATTRIBUTE_DATA: Param = Out(36);
const FIND_DATA: Param = Out(592);
const SYSTEM_INFO: Param = Out(48);
/// Only the status and the count, with which it starts, are written.
const OVERLAPPED: Param = Out(16);
const TIME_ZONE: Param = Out(172);
const DYNAMIC_TIME_ZONE: Param = Out(432);

const fn bytes(count: usize) -> Param {
    Buffer { count, unit: 1 }
}

const fn chars(count: usize) -> Param {
    Buffer { count, unit: 2 }
}

const KERNEL32: &[Row] = &[
    // Errors
    served("GetLastError", &[], Service::GetErrno),
    served("SetLastError", &[Int], Service::SetErrno),
    pure("FormatMessageW", &[Int, Address, Int, Int, Address, Int, Address], Small),
    pure("SetThreadErrorMode", &[Int, Address], Small),
    // Native memory
    pure("LocalAlloc", &[Int, Long], Word).with(Acquires(LocalMemory)),
    pure("LocalReAlloc", &[Address, Long, Int], Word).with(Replaces(LocalMemory)),
    pure("LocalFree", &[Address], Word).with(Releases(LocalMemory)),
    // Open files
    outside("CreateFileW", &[WideText, Int, Int, Address, Int, Int, Long], Word).with(Acquires(File)),
    outside("CloseHandle", &[Long], Small).with(Releases(File)),
    outside("ReadFile", &[Long, bytes(2), Int, Out(4), OVERLAPPED], Small),
    outside("WriteFile", &[Long, Address, Int, Out(4), OVERLAPPED], Small),
    outside("FlushFileBuffers", &[Long], Small),
    outside("GetFileInformationByHandle", &[Long, Out(52)], Small),
    outside("GetFileInformationByHandleEx", &[Long, Int, bytes(3), Int], Small),
    outside("SetFileInformationByHandle", &[Long, Int, Address, Int], Small),
    outside("GetFileType", &[Long], Small),
    outside("GetFinalPathNameByHandleW", &[Long, chars(2), Int, Int], Small),
    outside("SetFilePointerEx", &[Long, Long, Out(8), Int], Small),
    outside("LockFile", &[Long, Int, Int, Int, Int], Small),
    outside("UnlockFile", &[Long, Int, Int, Int, Int], Small),
    // Paths
    outside("CopyFileExW", &[WideText, WideText, Callback, Address, Address, Int], Small),
    outside("CreateSymbolicLinkW", &[WideText, WideText, Int], Small),
    outside("DeleteFileW", &[WideText], Small),
    outside("GetFileAttributesExW", &[WideText, Int, ATTRIBUTE_DATA], Small),
    outside("SetFileAttributesW", &[WideText, Int], Small),
    outside("GetFullPathNameW", &[WideText, Int, chars(1), Address], Small),
    outside("GetLongPathNameW", &[WideText, chars(2), Int], Small),
    outside("MoveFileExW", &[WideText, WideText, Int], Small),
    outside("ReplaceFileW", &[WideText, WideText, WideText, Int, Address, Address], Small),
    // Folders and drives
    outside("FindFirstFileExW", &[WideText, Int, FIND_DATA, Int, Address, Int], Word).with(Acquires(Folder)),
    outside("FindNextFileW", &[Long, FIND_DATA], Small),
    outside("FindClose", &[Long], Small).with(Releases(Folder)),
    outside("CreateDirectoryW", &[WideText, Address], Small),
    outside("RemoveDirectoryW", &[WideText], Small),
    outside("GetCurrentDirectoryW", &[Int, chars(0)], Small),
    outside("SetCurrentDirectoryW", &[WideText], Small).with(ChangesFolder),
    outside("GetSystemDirectoryW", &[chars(1), Int], Small),
    outside("GetTempPathW", &[Int, chars(0)], Small),
    outside("GetLogicalDrives", &[], Small),
    outside("GetDiskFreeSpaceExW", &[WideText, Out(8), Out(8), Out(8)], Small),
    // The environment. A replayed block is not the system's to free, so none is ever freed.
    outside("GetEnvironmentVariableW", &[WideText, chars(2), Int], Small),
    outside("ExpandEnvironmentStringsW", &[WideText, chars(2), Int], Small),
    outside("GetEnvironmentStringsW", &[], LentWideTexts),
    served("FreeEnvironmentStringsW", &[Address], Service::Zero),
    // The process and the machine
    served("GetCurrentProcessorNumber", &[], Service::Zero),
    outside("GetCurrentProcessId", &[], Small),
    outside("GetModuleFileNameW", &[Long, chars(2), Int], Small),
    outside("GetComputerNameW", &[CountedBuffer { count: 1, unit: 2 }, Out(4)], Small),
    outside("GetSystemInfo", &[SYSTEM_INFO], Nothing),
    outside("GetNativeSystemInfo", &[SYSTEM_INFO], Nothing),
    // Clocks
    outside("GetSystemTimeAsFileTime", &[Out(8)], Nothing),
    outside("GetSystemTimePreciseAsFileTime", &[Out(8)], Nothing),
    outside("GetTickCount64", &[], Word),
    outside("QueryPerformanceCounter", &[Out(8)], Small),
    outside("QueryPerformanceFrequency", &[Out(8)], Small),
    outside("QueryUnbiasedInterruptTime", &[Out(8)], Small),
    outside("GetTimeZoneInformation", &[TIME_ZONE], Small),
    outside("GetDynamicTimeZoneInformation", &[DYNAMIC_TIME_ZONE], Small),
    pure("FileTimeToSystemTime", &[Address, Address], Small),
    pure("SystemTimeToFileTime", &[Address, Address], Small),
];

const UCRTBASE: &[Row] = &[
    pure("malloc", &[Long], Word).with(Acquires(Memory)),
    pure("calloc", &[Long, Long], Word).with(Acquires(Memory)),
    pure("realloc", &[Address, Long], Word).with(Replaces(Memory)),
    pure("free", &[Address], Nothing).with(Releases(Memory)),
    pure("_aligned_malloc", &[Long, Long], Word).with(Acquires(AlignedMemory)),
    pure("_aligned_realloc", &[Address, Long, Long], Word).with(Replaces(AlignedMemory)),
    pure("_aligned_free", &[Address], Nothing).with(Releases(AlignedMemory)),
];

const OLE32: &[Row] = &[
    served("CoCreateGuid", &[Address], Service::Guid),
    pure("CoTaskMemAlloc", &[Long], Word).with(Acquires(TaskMemory)),
    pure("CoTaskMemRealloc", &[Address, Long], Word).with(Replaces(TaskMemory)),
    pure("CoTaskMemFree", &[Address], Nothing).with(Releases(TaskMemory)),
];

const NTDLL: &[Row] = &[
    outside("NtQueryInformationFile", &[Long, Out(16), bytes(3), Int, Int], Small),
    outside("NtQuerySystemInformation", &[Int, bytes(2), Int, Out(4)], Small),
    outside("RtlGetVersion", &[Out(284)], Small),
    pure("RtlNtStatusToDosError", &[Int], Small),
];
