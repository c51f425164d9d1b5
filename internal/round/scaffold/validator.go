package scaffold

import (
	"strings"

	"github.com/mitchellh/go-wordwrap"

	"cfabs/internal/round/scaffold/code"
)

// validating asks legal about each case, and quotes above it what the spec leaves out.
func (w writer) validating(p *parts, parameters []string, call string) {
	const width = 100
	quotes := w.block()
	for _, doubt := range w.Doubts {
		for line := range strings.SplitSeq(wordwrap.WrapString(strings.Join(strings.Fields(doubt), " "), width), "\n") {
			quotes.Comment(line)
		}
	}
	p.Parameters, p.Quotes = strings.Join(parameters, ", "), quotes.String()
	p.Main = w.eachCase(func(b *code.Block) {
		b.Do("current_case += 1")
		b.Do("require(legal(%s))", call)
	})
}
