package procinfo

import (
	"unsafe"

	"golang.org/x/sys/windows"
)

func list() (all []Process) {
	snapshot, err := windows.CreateToolhelp32Snapshot(windows.TH32CS_SNAPPROCESS, 0)
	if err != nil {
		return nil
	}
	defer func() { _ = windows.CloseHandle(snapshot) }()
	entry := windows.ProcessEntry32{Size: uint32(unsafe.Sizeof(windows.ProcessEntry32{}))}
	for err = windows.Process32First(snapshot, &entry); err == nil; err = windows.Process32Next(snapshot, &entry) {
		all = append(all, Process{PID: int(entry.ProcessID), Command: windows.UTF16ToString(entry.ExeFile[:]), parent: int(entry.ParentProcessID)})
	}
	return all
}

// memoryCounters is VM_COUNTERS, whose PagefileUsage is the private memory that a process has committed.
type memoryCounters struct {
	_             [2]uintptr
	_             uint32
	_             [6]uintptr
	pagefileUsage uintptr
	_             uintptr
}

func privateBytes(p Process) int64 {
	process, err := windows.OpenProcess(windows.PROCESS_QUERY_LIMITED_INFORMATION, false, uint32(p.PID))
	if err != nil {
		return 0
	}
	defer func() { _ = windows.CloseHandle(process) }()
	var counters memoryCounters
	if windows.NtQueryInformationProcess(process, windows.ProcessVmCounters, unsafe.Pointer(&counters), uint32(unsafe.Sizeof(counters)), nil) != nil {
		return 0
	}
	return int64(counters.pagefileUsage)
}
