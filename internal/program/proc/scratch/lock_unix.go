//go:build linux || darwin

package scratch

import (
	"errors"
	"os"
	"syscall"
)

// lock holds a folder until the file is closed.
func lock(path string, wait bool) (*os.File, error) {
	folder, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	how := syscall.LOCK_EX
	if !wait {
		how |= syscall.LOCK_NB
	}
	for err = syscall.EINTR; errors.Is(err, syscall.EINTR); {
		err = syscall.Flock(int(folder.Fd()), how)
	}
	if err != nil {
		return nil, errors.Join(err, folder.Close())
	}
	return folder, nil
}
