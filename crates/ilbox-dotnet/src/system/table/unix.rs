//! The rows for Linux and macOS. Sizes and offsets are those of .NET 10 on a 64-bit machine.

use super::{Library, compression};
use crate::system::row::{Effect::*, Param, Param::*, Resource::*, Returns::*, Row, Service};
use crate::system::row::{mapping, outside, pure, served};

pub(super) const NATIVE: Library = Library { name: "libSystem.Native", in_runtime: true, rows: ROWS };

pub(super) const COMPRESSION: Library =
    Library { name: "libSystem.IO.Compression.Native", in_runtime: true, rows: compression::ROWS };

/// What the class library calls directly, to copy a file and to set its creation time.
pub(super) const MACOS_LIBC: Library = Library {
    name: "libc",
    in_runtime: false,
    rows: &[
        outside("clonefile", &[Text, Text, Int], Small),
        outside("setattrlist", &[Text, Address, Address, Long, Int], Small),
        outside("fsetattrlist", &[Int, Address, Address, Long, Int], Small),
    ],
};

pub(super) const MALLOC: Row = pure("SystemNative_Malloc", &[Long], Word).with(Acquires(Memory));

const FILE_STATUS: Param = Out(120);
const MOUNT_SPACE: Param = Out(24);
const DIRECTORY_ENTRY: Param = OutWithTexts { size: 16, offsets: &[0] };
const PASSWD: Param = OutWithTexts { size: 48, offsets: &[0, 8, 24, 32, 40] };

const fn bytes(count: usize) -> Param {
    Buffer { count, unit: 1 }
}

const ROWS: &[Row] = &[
    // Errors
    served("SystemNative_GetErrNo", &[], Service::GetErrno),
    served("SystemNative_SetErrNo", &[Int], Service::SetErrno),
    pure("SystemNative_ConvertErrorPalToPlatform", &[Int], Small),
    pure("SystemNative_ConvertErrorPlatformToPal", &[Int], Small),
    pure("SystemNative_StrErrorR", &[Int, Address, Int], Word),
    // What must not differ between runs
    served(
        "SystemNative_GetCryptographicallySecureRandomBytes",
        &[Address, Int],
        Service::Random { buffer: 0, success: 0 },
    ),
    served(
        "SystemNative_GetNonCryptographicallySecureRandomBytes",
        &[Address, Int],
        Service::Random { buffer: 0, success: 0 },
    ),
    served("SystemNative_SchedGetCpu", &[], Service::Zero),
    // What `Debug` and `Trace` write when no debugger listens is dropped.
    served("SystemNative_SysLog", &[Int, Text, Text], Service::Zero),
    // Native memory
    MALLOC,
    pure("SystemNative_Calloc", &[Long, Long], Word).with(Acquires(Memory)),
    pure("SystemNative_Realloc", &[Address, Long], Word).with(Replaces(Memory)),
    pure("SystemNative_Free", &[Address], Nothing).with(Releases(Memory)),
    pure("SystemNative_AlignedAlloc", &[Long, Long], Word).with(Acquires(AlignedMemory)),
    pure("SystemNative_AlignedRealloc", &[Address, Long, Long], Word).with(Replaces(AlignedMemory)),
    pure("SystemNative_AlignedFree", &[Address], Nothing).with(Releases(AlignedMemory)),
    // Open files
    outside("SystemNative_Open", &[Text, Int, Int], Word).with(Acquires(File)),
    outside("SystemNative_MksTemps", &[Template, Int], Word).with(Acquires(File)),
    outside("SystemNative_Dup", &[Long], Word).with(Acquires(File)),
    outside("SystemNative_Close", &[Long], Small).with(Releases(File)),
    outside("SystemNative_Read", &[Long, Filled { count: 2 }, Int], Small),
    outside("SystemNative_PRead", &[Long, Filled { count: 2 }, Int, Long], Small),
    outside("SystemNative_PReadV", &[Long, Scattered { count: 2 }, Int, Long], Word),
    outside("SystemNative_Write", &[Long, Address, Int], Small),
    outside("SystemNative_PWrite", &[Long, Address, Int, Long], Small),
    outside("SystemNative_PWriteV", &[Long, Address, Int, Long], Word),
    outside("SystemNative_LSeek", &[Long, Long, Int], Word),
    outside("SystemNative_CopyFile", &[Long, Long, Long], Small),
    outside("SystemNative_FAllocate", &[Long, Long, Long], Small),
    outside("SystemNative_FChMod", &[Long, Int], Small),
    outside("SystemNative_FChflags", &[Long, Int], Small),
    outside("SystemNative_FLock", &[Long, Int], Small),
    outside("SystemNative_FStat", &[Long, FILE_STATUS], Small),
    outside("SystemNative_FSync", &[Long], Small),
    outside("SystemNative_FTruncate", &[Long, Long], Small),
    outside("SystemNative_FUTimens", &[Long, Address], Small),
    outside("SystemNative_FcntlGetFD", &[Long], Small),
    outside("SystemNative_FcntlSetFD", &[Long, Int], Small),
    outside("SystemNative_GetFileSystemType", &[Long], Small),
    outside("SystemNative_IsATty", &[Long], Small),
    outside("SystemNative_LockFileRegion", &[Long, Long, Long, Int], Small),
    outside("SystemNative_PosixFAdvise", &[Long, Long, Long, Int], Small),
    // Memory-mapped files
    mapping("SystemNative_MMap", &[Address, Long, Int, Int, Long, Long], Word).with(Acquires(Mapping)),
    mapping("SystemNative_MUnmap", &[Address, Long], Small).with(Releases(Mapping)),
    mapping("SystemNative_MSync", &[Address, Long, Int], Small),
    mapping("SystemNative_MAdvise", &[Address, Long, Int], Small),
    outside("SystemNative_IsMemfdSupported", &[], Small),
    outside("SystemNative_MemfdCreate", &[Text, Int], Word).with(Acquires(File)),
    outside("SystemNative_ShmOpen", &[Text, Int, Int], Word).with(Acquires(File)),
    outside("SystemNative_ShmUnlink", &[Text], Small),
    // Paths
    outside("SystemNative_Access", &[Text, Int], Small),
    outside("SystemNative_ChMod", &[Text, Int], Small),
    outside("SystemNative_LChflags", &[Text, Int], Small),
    outside("SystemNative_LStat", &[Text, FILE_STATUS], Small),
    outside("SystemNative_Link", &[Text, Text], Small),
    outside("SystemNative_MkFifo", &[Text, Int], Small),
    outside("SystemNative_MkNod", &[Text, Int, Int, Int], Small),
    outside("SystemNative_PathConf", &[Text, Int], Word),
    outside("SystemNative_ReadLink", &[Text, Filled { count: 2 }, Int], Small),
    outside("SystemNative_RealPath", &[Text], OwnedText),
    outside("SystemNative_Rename", &[Text, Text], Small),
    outside("SystemNative_Stat", &[Text, FILE_STATUS], Small),
    outside("SystemNative_SymLink", &[Text, Text], Small),
    outside("SystemNative_UTimensat", &[Text, Address], Small),
    outside("SystemNative_Unlink", &[Text], Small),
    pure("SystemNative_CanGetHiddenFlag", &[], Small),
    pure("SystemNative_LChflagsCanSetHiddenFlag", &[], Small),
    pure("SystemNative_GetDeviceIdentifiers", &[Long, Address, Address], Nothing),
    // Folders and drives
    outside("SystemNative_OpenDir", &[Text], Word).with(Acquires(Folder)),
    outside("SystemNative_ReadDir", &[Long, DIRECTORY_ENTRY], Small),
    outside("SystemNative_CloseDir", &[Long], Small).with(Releases(Folder)),
    outside("SystemNative_MkDir", &[Text, Int], Small),
    outside("SystemNative_MkdTemp", &[Template], FirstArgument),
    outside("SystemNative_RmDir", &[Text], Small),
    outside("SystemNative_GetCwd", &[bytes(1), Int], FirstArgument),
    outside("SystemNative_ChDir", &[Text], Small).with(ChangesFolder),
    outside("SystemNative_SearchPath", &[Int], OwnedText),
    outside("SystemNative_GetSpaceInfoForMountPoint", &[Text, MOUNT_SPACE], Small),
    outside("SystemNative_GetFileSystemTypeNameForMountPoint", &[Text, bytes(2), Int, Out(8)], Small),
    // The environment. `GetEnviron` lends the process's own array, so there is nothing to free.
    outside("SystemNative_GetEnv", &[Text], LentText),
    outside("SystemNative_GetEnviron", &[], LentTexts),
    served("SystemNative_FreeEnviron", &[Address], Service::Zero),
    // The user, the process and the machine
    outside("SystemNative_GetEUid", &[], Small),
    outside("SystemNative_GetEGid", &[], Small),
    outside("SystemNative_GetGroups", &[Int, Buffer { count: 0, unit: 4 }], Small),
    outside("SystemNative_GetGroupName", &[Int], OwnedText),
    outside("SystemNative_GetPwNamR", &[Text, PASSWD, Address, Int], Small),
    outside("SystemNative_GetPwUidR", &[Int, PASSWD, Address, Int], Small),
    outside("SystemNative_GetPid", &[], Small),
    outside("SystemNative_GetProcessPath", &[], OwnedText),
    outside("SystemNative_GetHostName", &[bytes(1), Int], Small),
    outside("SystemNative_GetOSArchitecture", &[], Small),
    outside("SystemNative_GetUnixRelease", &[], OwnedText),
    outside("SystemNative_GetUnixVersion", &[CountedBuffer { count: 1, unit: 1 }, Out(4)], Small),
    outside("SystemNative_SysConf", &[Int], Word),
    // The scheduler keeps the other clocks.
    outside("SystemNative_GetBootTimeTicks", &[], Word),
];
