package proc

import (
	"errors"
	"fmt"
	"os"
)

// ErrNoRoom is the fault of a machine on which a program may have lost some of its output. Few programs
// notice a failed write, so it is looked for after the run.
var ErrNoRoom = errors.New("the program's output could not be written, so it was not judged; " +
	"free some disk space, or set TMPDIR to a folder that has some")

// CheckRoom returns ErrNoRoom, with the cause, if the content cannot grow.
func (s Spool) CheckRoom() error {
	length := int64(s.Size())
	if _, err := s.File.WriteAt([]byte{0}, length); err != nil {
		return fmt.Errorf("%w (%w)", ErrNoRoom, err)
	}
	return s.File.Truncate(length)
}

// CheckRoom returns ErrNoRoom, with the cause, if no file can be written in a folder.
func CheckRoom(dir string) error {
	file, err := os.CreateTemp(dir, "")
	if err != nil {
		return fmt.Errorf("%w (%w)", ErrNoRoom, err)
	}
	return errors.Join(Spool{file}.CheckRoom(), file.Close(), os.Remove(file.Name()))
}
