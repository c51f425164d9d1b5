package terminal

import (
	"bytes"
	"fmt"
	"io"
	"testing"

	"cfabs/internal/result"
	"cfabs/judge"
)

func TestATerminalGetsEachRowOnceAsTheTableFills(t *testing.T) {
	table := result.Table{Programs: []string{"b.py"}}
	for i := range 4 {
		table.Rows = append(table.Rows, result.TableRow{Values: []result.Value{{Name: "n", Text: fmt.Sprint(i + 1)}}})
	}
	var out bytes.Buffer
	p := NewPrinter(&out, io.Discard, Never)
	p.out.terminal = true
	p.Table(table)
	for i, output := range []string{"1", "22", "123456", "\x1b"} {
		table.Rows[i].Runs = []judge.Result{{Verdict: judge.Accepted, Output: []byte(output)}}
		table.Filled++
		p.Table(table)
	}
	const want = "n │ b.py\n1 │    1\n2 │   22\nn │   b.py\n3 │ 123456\nn │ b.py\n4 │ \\x1b\n"
	if out.String() != want {
		t.Errorf("got\n%swant\n%s", out.String(), want)
	}
}
