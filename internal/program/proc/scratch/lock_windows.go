package scratch

import (
	"errors"
	"os"
	"time"

	"golang.org/x/sys/windows"
)

// lock holds a folder until the file is closed. Windows cannot lock a folder, so this is a file beside it, which
// nobody else can open and which goes with its handle.
func lock(path string, wait bool) (*os.File, error) {
	name, err := windows.UTF16PtrFromString(path + ".lock")
	if err != nil {
		return nil, err
	}
	for {
		handle, err := windows.CreateFile(name, windows.GENERIC_WRITE, 0, nil, windows.OPEN_ALWAYS,
			windows.FILE_FLAG_DELETE_ON_CLOSE, 0)
		if err == nil {
			return os.NewFile(uintptr(handle), path), nil
		}
		if !wait || !errors.Is(err, windows.ERROR_SHARING_VIOLATION) {
			return nil, err
		}
		time.Sleep(time.Millisecond)
	}
}
