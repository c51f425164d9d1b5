package protocol

import (
	"regexp"
	"slices"
	"strings"

	"cfabs/internal/spec/syntax"
	"cfabs/internal/statement"
)

// Limit is how many queries the solution may make.
type Limit struct {
	// Count is nil where the statement gives none, or several that differ.
	Count *syntax.Expr
	// Total says that it is for all the cases together.
	Total bool
	// Stated holds the phrases that speak of a limit.
	Stated []string
}

func findLimit(text []string) Limit {
	const phrase = `(?i)(?:at most|more than|up to|limit of|exceeds?|maximum of|less than or equal to) ` +
		`(\$[^$]+\$|\d+(?: \d{3})*|[a-z]\b) (?:of )?(?:such |different )?`
	whole := strings.Join(text, "\n")
	// The surest nouns come first, so that "2 guesses" does not hide "53 questions".
	for _, nouns := range []string{"quer(?:y|ies)|questions?|requests?", "moves|times|operations|guesses|attempts"} {
		matches := regexp.MustCompile(phrase+`(?:`+nouns+`)\b([^.\n$]*)`).FindAllStringSubmatch(whole, -1)
		if matches != nil {
			return limitOf(matches)
		}
	}
	return Limit{}
}

// limitOf takes matches of a phrase, its count, and the rest of its sentence.
func limitOf(matches [][]string) (limit Limit) {
	const (
		total   = `over/across/for/in/among all the? test-/cases/games`
		partial = `each/per/every/one round-/step-/turn-/query | type`
	)
	var counts []string
	isSure := true
	for _, match := range matches {
		count := formula(strings.Trim(match[1], "$"))
		rest := statement.PassageOf(match[2])
		limit.Total = limit.Total || rest.Has(total)
		switch {
		case count == nil:
			isSure = false
		case slices.Contains(counts, count.String()):
			continue
		default:
			counts, limit.Count = append(counts, count.String()), count
		}
		isSure = isSure && (!rest.Has(partial) || rest.Has(`following/this type-`))
		if phrase := plainText(match[0]); !slices.Contains(limit.Stated, phrase) {
			limit.Stated = append(limit.Stated, phrase)
		}
	}
	if !isSure || len(counts) != 1 {
		limit.Count = nil
	}
	return limit
}
