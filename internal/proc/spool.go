package proc

import (
	"fmt"
	"io"
	"os"

	"cfabs/problem"
)

// Spool is a nameless file that serves as a standard stream, run after run. Unlike a
// pipe it never blocks, and a program can ask for its size, as on Codeforces.
type Spool struct {
	File *os.File
}

// NewSpool makes an empty spool.
func NewSpool() (Spool, error) {
	file, err := namelessFile()
	if err != nil {
		return Spool{}, fmt.Errorf("cannot make a scratch file: %w", err)
	}
	return Spool{file}, nil
}

// Fill replaces the content and rewinds.
func (s Spool) Fill(content []byte) error {
	if _, err := s.File.WriteAt(content, 0); err != nil {
		return err
	}
	if err := s.File.Truncate(int64(len(content))); err != nil {
		return err
	}
	_, err := s.File.Seek(0, io.SeekStart)
	return err
}

// Size is the length of the content.
func (s Spool) Size() problem.Size {
	return fileSize(s.File)
}

// Read returns the content from one offset up to another.
func (s Spool) Read(from, to problem.Size) ([]byte, error) {
	content := make([]byte, to-from)
	_, err := s.File.ReadAt(content, int64(from))
	return content, err
}

// Ends returns the content, or only its first and last bytes if it is longer than limit.
func (s Spool) Ends(limit problem.Size) ([]byte, error) {
	size := s.Size()
	if size <= limit {
		return s.Read(0, size)
	}
	head, err := s.Read(0, limit/2)
	if err != nil {
		return nil, err
	}
	tail, err := s.Read(size-limit/2, size)
	return append(append(head, "\n…\n"...), tail...), err
}

// Close frees the spool.
func (s Spool) Close() {
	_ = s.File.Close()
}

func fileSize(file *os.File) problem.Size {
	info, err := file.Stat()
	if err != nil {
		return 0
	}
	return problem.Size(info.Size())
}

func cutFile(file *os.File, size problem.Size) error {
	if _, err := file.Seek(int64(size), io.SeekStart); err != nil {
		return err
	}
	return file.Truncate(int64(size))
}
