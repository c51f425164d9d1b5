package comparison

import (
	"regexp"
	"slices"
	"strings"

	"cfabs/problem"
)

const (
	optimum           = ` the? minimum/minimal/maximum/maximal/smallest/largest/biggest/expected`
	printsOptimumSign = `print/output/write ( ( one/a | a? single | the only ) integer/number —/-/–/,/:/(*
		( which is )? )?` + optimum
	listsOptimaSign = `i/j th ( of ( them/which | these @word ) | integer/number/one )
		( ( should be | is ) ( equal to )? | equals/denotes/represents )` + optimum
	// What stands for "there is none", and the usual words on a fraction modulo a prime.
	sideRemarkSign  = `^ ( if | in case ) ...60 print/output "? -1/0 $ | equiv ...60 mod-/pmod | -1 ...60 mod-/pmod/%`
	secondThingSign = `and/then/after/followed/next/second/itself/along ...60 print/output/line/lines/itself/themselves
		| and the/its/a/an/one/two/their`
)

// printsOnlyOptima holds where each number of the output is a least, a greatest or an expected value.
// There is then one answer, in whatever words the story asks for it.
func printsOnlyOptima(text wording, samples []problem.Sample) bool {
	notNumbers := regexp.MustCompile(`[^-\d\s]`)
	orders := slices.DeleteFunc(slices.Clone(text.output), func(s sentence) bool {
		return !s.has(`print-/output-/write-/contain-`) || s.has(sideRemarkSign)
	})
	if len(orders) != 1 || len(samples) == 0 || text.output.have(laterLinesSign) ||
		orders[0].has(secondThingSign) ||
		slices.ContainsFunc(samples, func(s problem.Sample) bool { return notNumbers.MatchString(s.Output) }) {
		return false
	}
	if text.output.have(listsOptimaSign) {
		return true
	}
	// One value to a line shows that "the smallest" is said of a number, and not of a set.
	isRow := func(s problem.Sample) bool { return strings.Contains(strings.TrimSpace(s.Output), " ") }
	return orders[0].has(printsOptimumSign) && !slices.ContainsFunc(samples, isRow)
}
