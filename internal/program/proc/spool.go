package proc

import (
	"fmt"
	"io"
	"os"

	"cfabs/internal/base/size"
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
func (s Spool) Size() size.Size {
	return fileSize(s.File)
}

// Read returns the content from one offset up to another.
func (s Spool) Read(from, to size.Size) ([]byte, error) {
	content := make([]byte, to-from)
	_, err := s.File.ReadAt(content, int64(from))
	return content, err
}

// Ends returns the content, or only its first and last bytes if it is longer than limit.
func (s Spool) Ends(limit size.Size) ([]byte, error) {
	length := s.Size()
	if length <= limit {
		return s.Read(0, length)
	}
	head, err := s.Read(0, limit/2)
	if err != nil {
		return nil, err
	}
	tail, err := s.Read(length-limit/2, length)
	return append(append(head, "\n…\n"...), tail...), err
}

// Close frees the spool.
func (s Spool) Close() {
	_ = s.File.Close()
}

func fileSize(file *os.File) size.Size {
	info, err := file.Stat()
	if err != nil {
		return 0
	}
	return size.Size(info.Size())
}

func cutFile(file *os.File, length size.Size) error {
	if _, err := file.Seek(int64(length), io.SeekStart); err != nil {
		return err
	}
	return file.Truncate(int64(length))
}
