package view

import (
	"fmt"
	"strconv"
	"strings"

	"cfabs/internal/result"
)

// Described words what stands out in an input, as in "n = 200,000, a star, all a_i = 1".
func Described(features []result.Feature) string {
	const most = 6
	var parts []string
	for _, f := range features[:min(len(features), most)] {
		value := f.Value
		if number, err := strconv.ParseInt(value, 10, 64); err == nil && number > 0 {
			value = result.Grouped(number)
		}
		parts = append(parts, [...]string{
			result.Single: f.Name + " = " + value, result.AllEqual: "all " + f.Name + "_i = " + value,
			result.Rising: f.Name + " rising", result.Falling: f.Name + " falling",
			result.Alternating: f.Name + " alternating", result.Star: "a star", result.Path: "a path",
		}[f.Pattern])
	}
	return strings.Join(parts, ", ")
}

// Slowest tells of the input of a pass that took longest.
func Slowest(slow result.SlowInput) string {
	text := fmt.Sprintf("The slowest input took %d ms", slow.CPU.Milliseconds())
	if slow.Features != nil {
		text += ": " + Described(slow.Features)
	}
	if slow.Path != "" {
		text += ". It is kept as " + slow.Path
	}
	return text + "."
}
