// Package corpus reads real Codeforces statements, which tests and tools find in the
// folder that CFABS_CORPUS names. The statements are not part of the project.
package corpus

import (
	"cmp"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
)

// Statement is one problem's markup with what it must parse to.
type Statement struct {
	ID       string   `json:"id"`
	Contest  int      `json:"contest"`
	HTML     string   `json:"html"`
	Expected Expected `json:"expected"`
}

// Expected is what an independent parser read from a page. What the page lacks is zero.
type Expected struct {
	Title         string   `json:"title"`
	Index         string   `json:"index"`
	TimeLimitMS   int64    `json:"time_limit_ms"`
	MemoryLimitMB int64    `json:"memory_limit_mb"`
	InputFile     string   `json:"input_file"`
	OutputFile    string   `json:"output_file"`
	Samples       []Sample `json:"samples"`
}

// Sample is one example of a statement.
type Sample struct {
	Input  string `json:"input"`
	Output string `json:"output"`
}

// Read returns the statements of dir/statements.jsonl.gz in the file's order.
func Read(dir string) ([]Statement, error) {
	return readFile(filepath.Join(dir, "statements.jsonl.gz"))
}

// ReadAll returns the statements of Read and then those of dir/statements-2.jsonl.gz.
func ReadAll(dir string) ([]Statement, error) {
	first, err := Read(dir)
	second, secondErr := readFile(filepath.Join(dir, "statements-2.jsonl.gz"))
	return append(first, second...), cmp.Or(err, secondErr)
}

// ReadNewest returns the statements of dir/statements-3.jsonl.gz, which no rule is written from.
func ReadNewest(dir string) ([]Statement, error) {
	return readFile(filepath.Join(dir, "statements-3.jsonl.gz"))
}

func readFile(path string) ([]Statement, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, fmt.Errorf("%w; set CFABS_CORPUS to the folder that holds the file", err)
	}
	defer file.Close()
	lines, err := gzip.NewReader(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file.Name(), err)
	}
	var statements []Statement
	for decoder := json.NewDecoder(lines); ; {
		var statement Statement
		if err := decoder.Decode(&statement); err == io.EOF {
			return statements, nil
		} else if err != nil {
			return nil, fmt.Errorf("%s, line %d: %w", file.Name(), len(statements)+1, err)
		}
		statements = append(statements, statement)
	}
}
