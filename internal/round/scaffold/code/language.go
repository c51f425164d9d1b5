// Package code turns specs into lines of Python or C++.
//
// A Scope gives each variable of a compiled spec a name that the language allows, and turns the spec into
// a Form, whose expressions are already in that language. A Form then writes the lines that read
// its variables, check them, draw them at random or print them.
package code

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"cfabs/internal/base/lists"
)

// Language is one that code is written in, named by its file extension.
type Language string

// The languages.
const (
	Python Language = "py"
	CPP    Language = "cpp"
)

// pick is the one of two spellings that this language uses.
func (l Language) pick(python, cpp string) string {
	if l == Python {
		return python
	}
	return cpp
}

func (l Language) sprintf(python, cpp string, args ...any) string {
	return fmt.Sprintf(l.pick(python, cpp), args...)
}

// Quote writes a string constant.
func (l Language) Quote(text string) string {
	// In C++ two question marks may begin a trigraph.
	return strings.ReplaceAll(strconv.Quote(text), "??", l.pick("??", `?\?`))
}

func (l Language) quoteAll(words []string) string {
	return strings.Join(lists.Map(words, l.Quote), ", ")
}

// Words writes a list of string constants.
func (l Language) Words(words []string) string {
	return l.sprintf("[%s]", "{%s}", l.quoteAll(words))
}

// isReserved reports whether a variable of this name would not compile, or would hide something
// that the generated lines or their reader are likely to use.
func (l Language) isReserved(name string) bool {
	const (
		both = ` abs and assert break cases check class continue else for gcd generate if inp interact legal main max
			message min not or out require asked results second keep kept recall say end path exit_code where argc argv
			return rnd run set show sol solve tiny todo try while Random Reader Solution Distances Later Row State
			adjacency around arrangements between branches cells changed cheapest fewest frozen hang
			like mex minimax parents play reach remembered segments sequences splits spread subarrays subsets weights
			wins without xor_of `
		python = ` False None True all any as async await def del dict elif enumerate except finally float from global
			import in input int is lambda len list map math nonlocal pass print raise range sorted str sum sys tuple
			with words yield zip `
		cpp = ` Value accumulate alignas alignof and_eq asm auto bitand bitor bool case catch char cin co_await
			co_return co_yield compl concept const const_cast consteval constexpr constinit count cout decltype
			default delete do double dynamic_cast enum errno explicit export extern false float friend goto i386
			inline int is_sorted linux ll long map multiset mutable namespace new noexcept not_eq nullptr operator
			or_eq pair private protected public register reinterpret_cast requires short signed sizeof sort static
			static_assert static_cast std stderr stdin stdout stoll string struct swap switch template this
			thread_local throw true typedef typeid typename typeof union unix unsigned using vector virtual visit
			void volatile wchar_t xor xor_eq `
	)
	if slices.Contains(strings.Fields(both+l.pick(python, cpp)), name) {
		return true
	}
	// The C library's macros, such as EOF and NAN, are too many to list.
	return l == CPP && len(name) > 2 && name == strings.ToUpper(name) && !strings.ContainsAny(name, "0123456789")
}
