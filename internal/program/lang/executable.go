package lang

import (
	"debug/elf"
	"debug/macho"
	"debug/pe"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"

	"cfabs/internal/program/proc"
	"cfabs/problem"
)

// executable describes a program that the user has built.
func (b *Builder) executable(name string) (Program, error) {
	path, err := filepath.Abs(name)
	if err != nil {
		return Program{}, err
	}
	// On Windows the lookup also adds .exe.
	runnable, lookErr := exec.LookPath(path)
	if lookErr == nil {
		path = runnable
	}
	info, err := os.Stat(path)
	if err != nil {
		return Program{}, fmt.Errorf("cannot find %s; check the path", name)
	}
	if !info.Mode().IsRegular() {
		return Program{}, fmt.Errorf("%s is not a file; name a source file or an executable", name)
	}
	// Some file systems mark every file executable, so the contents count too.
	if !looksRunnable(path) {
		return Program{}, fmt.Errorf("%s is neither an executable nor a source in a known language (%s); "+
			"rename it, or add its language to the config file",
			name, b.table.extensions())
	}
	if lookErr != nil {
		return Program{}, fmt.Errorf("%s may not be run; allow it with `chmod +x`", name)
	}
	var outOfMemory []string
	for _, l := range builtIn(runtime.GOOS) {
		outOfMemory = append(outOfMemory, l.OutOfMemory...)
	}
	return Program{
		Command:  proc.Command{Args: []string{path}, Stack: nativeStackMB * problem.MB, OutOfMemory: outOfMemory},
		Language: "executable", StaticSize: staticSize(path),
	}, nil
}

func looksRunnable(path string) bool {
	if runtime.GOOS == "windows" {
		_, err := exec.LookPath(path)
		return err == nil && filepath.Ext(path) != ""
	}
	file, err := os.Open(path)
	if err != nil {
		return true // a program may be runnable without being readable
	}
	defer func() { _ = file.Close() }()
	var magic [4]byte
	if _, err := io.ReadFull(file, magic[:]); err != nil {
		return false
	}
	const machO, universalMachO = "\xcf\xfa\xed\xfe", "\xca\xfe\xba\xbe"
	start := string(magic[:])
	return start == elf.ELFMAG || start[:2] == "#!" || start[:2] == "MZ" ||
		runtime.GOOS == "darwin" && (start == machO || start == universalMachO)
}

// staticSize adds up the writable parts of a binary. It is zero for any other file.
func staticSize(path string) problem.Size {
	file, err := os.Open(path)
	if err != nil {
		return 0
	}
	defer func() { _ = file.Close() }()
	var size uint64
	if binary, err := elf.NewFile(file); err == nil {
		for _, segment := range binary.Progs {
			if segment.Type == elf.PT_LOAD && segment.Flags&elf.PF_W != 0 {
				size += segment.Memsz
			}
		}
	} else if binary, err := macho.NewFile(file); err == nil {
		if segment := binary.Segment("__DATA"); segment != nil {
			size = segment.Memsz
		}
	} else if binary, err := pe.NewFile(file); err == nil {
		for _, section := range binary.Sections {
			if section.Characteristics&pe.IMAGE_SCN_MEM_WRITE != 0 {
				size += uint64(section.VirtualSize)
			}
		}
	}
	return problem.Size(size)
}
