package generate_test

import (
	"fmt"
	"strings"
	"testing"

	"cfabs/internal/spec/draw"
)

// specWriter writes specs that mix the constructs as nobody would, which mutated bytes rarely do.
type specWriter struct {
	draw.Random
	text  strings.Builder
	names int
}

// known is the expressions that a line may use.
type known struct{ numbers, lists []string }

func (w *specWriter) oneOf(options ...string) string { return options[w.Below(len(options))] }

func (w *specWriter) number(k known) string {
	if len(k.numbers) == 0 || w.OneIn(4) {
		return w.oneOf("0", "1", "2", "3", "6", "9")
	}
	name, other := w.oneOf(k.numbers...), w.oneOf(k.numbers...)
	if len(k.lists) > 0 && w.OneIn(4) {
		return fmt.Sprintf(w.oneOf("sum(%s)", "max(%s)", "%s[1]", "count(%s,1)", "len(%s)"), w.oneOf(k.lists...))
	}
	return w.oneOf(name, name, name, name, name+"-1", name+"+"+other, name+"*"+other, name+"/"+other, name+"%2",
		"min(4,"+name+")")
}

func (w *specWriter) block(indent string, k known) (declared []string) {
	line := func(parts ...string) { w.text.WriteString(indent + strings.Join(parts, "") + "\n") }
	for range 1 + w.Below(4) {
		w.names++
		name, bounds := fmt.Sprint("v", w.names),
			w.oneOf("0", "1", "1", "-3", w.number(k))+".."+w.oneOf("9", w.number(k))
		switch kind := w.Below(12); {
		case kind < 4:
			line(name, " ", bounds, w.oneOf("", "", "", " odd", " prime"))
			k.numbers, declared = append(k.numbers, name), append(declared, name)
		case kind < 6:
			line(name, "[", w.oneOf("", "", "2.."), w.number(k), "] ",
				w.oneOf(bounds, bounds+" distinct", bounds+" sorted", bounds+" tree", "permutation", "1..i", "{-1,1}"))
			k.lists, declared = append(k.lists, name), append(declared, name)
		case kind == 6:
			line(name, w.oneOf(` "ab" length `+bounds, "["+w.number(k)+`] "()" balanced`,
				" "+bounds+w.oneOf(" distinct", " increasing", " tree")))
		case kind == 7:
			line(w.oneOf("tree "+w.number(k),
				"graph "+w.number(k)+" "+w.number(k)+w.oneOf("", " connected", " multi", " directed acyclic")))
		case kind == 8 && len(indent) < 3:
			line("repeat ", w.number(k), w.oneOf("", "", " distinct"))
			k.lists = append(k.lists, w.block(indent+" ", k)...)
		case kind == 9 && len(indent) < 3:
			for _, opener := range []string{"either", "or"} {
				line(opener)
				w.block(indent+" ", k)
			}
		case kind == 10 && len(k.lists) > 0:
			line("require ", w.oneOf(k.lists...), "[i]", w.oneOf("!=", "<="),
				w.oneOf("i", w.oneOf(k.lists...)+"[i+1]", w.number(k)))
		case len(k.numbers) > 0:
			line(w.oneOf("require "+w.number(k)+w.oneOf("<=", "!=", "==", ">")+w.number(k),
				"sum "+w.oneOf(k.numbers...)+" <= 12"))
		default:
			line("blank")
		}
	}
	return declared
}

func TestRandomSpecs(t *testing.T) {
	for seed := range uint64(600) {
		w := specWriter{Random: draw.NewRandom(seed)}
		w.text.WriteString("n 1..6, m 0..6\n")
		sizes := known{numbers: []string{"n", "m"}}
		if w.block("", sizes); w.OneIn(2) {
			w.text.WriteString("cases t 1..3\n k 1..5\n")
			w.block(" ", known{numbers: []string{"k", "k", "n", "t"}})
		}
		func() {
			defer func() {
				if thrown := recover(); thrown != nil || t.Failed() {
					t.Fatalf("seed %d: %v\n%s", seed, thrown, w.text.String())
				}
			}()
			exerciseSpec(t, w.text.String(), seed)
		}()
	}
}
