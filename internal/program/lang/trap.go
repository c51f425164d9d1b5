package lang

import (
	"debug/dwarf"
	"debug/elf"
	"debug/macho"
	"debug/pe"
	_ "embed"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"cfabs/internal/result"
)

//go:embed headers/trap.c
var trapSource string

// trapFlags are for a compiler that has the checks but not their libraries: a failed check is an illegal instruction.
func trapFlags() []string {
	return append(sanitizerFlags("undefined"), "-fsanitize-undefined-trap-on-error")
}

// explainTrap words a kind of fault that trap.c names. before is what the program printed ahead of it.
func (f *finding) explainTrap(kind, before string) string {
	if kind == "check" {
		f.Kind = result.Trapped
		return "an overflow, a bad index, a division by zero or the like"
	}
	return f.explainAddress(kind, before, "")
}

// placesOf turns the distances that trap.c prints into lines of the form "file:N". It reads the binary itself, as
// a compiler need not come with a tool for that.
func placesOf(binary string, distances []string) string {
	data, err := debugData(binary)
	if err != nil {
		return ""
	}
	var origin uint64
	var rows []dwarf.LineEntry
	for reader := data.Reader(); ; {
		entry, err := reader.Next()
		if entry == nil || err != nil {
			break
		}
		name, _ := entry.Val(dwarf.AttrName).(string)
		if address, ok := entry.Val(dwarf.AttrLowpc).(uint64); ok && name == "cfabs_trap" {
			origin = address
		}
		if entry.Tag == dwarf.TagCompileUnit && strings.Contains(name, copyStem) {
			rows = lineTable(data, entry)
		}
		if !strings.HasSuffix(name, "trap.c") {
			reader.SkipChildren()
		}
	}
	var places strings.Builder
	for _, text := range distances {
		distance, _ := strconv.ParseInt(text, 10, 64)
		address := origin + uint64(distance)
		for i := 0; i+1 < len(rows); i++ {
			row := rows[i]
			if !row.EndSequence && row.File != nil && row.Address <= address && address < rows[i+1].Address {
				fmt.Fprintf(&places, "%s:%d\n", row.File.Name, row.Line)
			}
		}
	}
	return places.String()
}

func lineTable(data *dwarf.Data, unit *dwarf.Entry) (rows []dwarf.LineEntry) {
	reader, _ := data.LineReader(unit) // nil where there is no table
	for row := (dwarf.LineEntry{}); reader != nil && reader.Next(&row) == nil; {
		rows = append(rows, row)
	}
	return rows
}

func debugData(binary string) (*dwarf.Data, error) {
	// On macOS it lies beside the program.
	if apart := filepath.Join(binary+".dSYM", "Contents/Resources/DWARF", filepath.Base(binary)); exists(apart) {
		binary = apart
	}
	file, err := os.Open(binary)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	if program, err := elf.NewFile(file); err == nil {
		return program.DWARF()
	}
	if program, err := macho.NewFile(file); err == nil {
		return program.DWARF()
	}
	program, err := pe.NewFile(file)
	if err != nil {
		return nil, err
	}
	return program.DWARF()
}
