package lang

import (
	"regexp"
	"slices"
	"strings"

	"cfabs/internal/base/lists"
	"cfabs/internal/program/lex"
)

// Repair is a change that makes one kind of fault harmless, and leaves a source without it meaning the same. It goes
// by tokens and so can err: whoever relies on the result must try it on the samples and under the sanitizers.
type Repair struct {
	// Wide gives `int` and Rust's `i32` 64 bits. Unsigned types are meant to wrap, and stay.
	Wide bool
	// Infinity, with Wide, also raises the constants that stand for one.
	Infinity bool
	// ProductsAt, if not zero, is a line whose products get 128 bits, as do those on any line with a remainder.
	ProductsAt int
	// RoomAt, if not zero, is a line whose arrays are made larger, with all others of their size.
	RoomAt int
	// Zero fills the memory that is never set with zeros.
	Zero bool
}

// RaisedInfinity is what memset makes of the byte 0x3f. Twice that still fits.
const RaisedInfinity = 0x3f3f3f3f3f3f3f3f

// infinities are the names that promise that the value does not matter, so long as it is large.
const infinities = "inf INF Inf iinf IINF infty INFTY infinity Infinity oo OO INT_MAX INT32_MAX INT_MIN INT32_MIN"

func (r Repair) ofC(text string, isCPP bool) string {
	if r.RoomAt > 0 {
		text = enlarge(text, r.RoomAt)
	}
	if r.ProductsAt > 0 {
		text = widenProducts(text, r.ProductsAt)
	}
	if !r.Wide {
		return text
	}
	w := widener{
		wide:     "long long",
		declared: map[string]bool{"INT_MAX": true, "INT32_MAX": true, "INT_MIN": true, "INT32_MIN": true},
		raises:   r.Infinity, literal: regexp.MustCompile(`^(?i)(0x[\da-f']+|0b[01']+|[\d']+)$`),
		format: regexp.MustCompile(`(%[-+#.\d]*)([di])`),
	}
	if isCPP {
		w.wide = "decltype(0LL)" // one word, as int(x) needs
	}
	return rewriteC(text, w.change)
}

type widener struct {
	// wide is empty once the source has a macro named int.
	wide   string
	raises bool
	// declared has the infinities that have been met, since the first mention is no use.
	declared        map[string]bool
	literal, format *regexp.Regexp
}

func (w *widener) change(macro string, code []lex.Token) []string {
	if w.declared[macro] = true; macro == "int" {
		w.wide = ""
	}
	texts := textsOf(code)
	for at, t := range code {
		switch {
		case t.Kind == lex.Number && !endsReal(code, at):
			texts[at] = w.number(t.Text)
		case t.Kind == lex.String && t.Text[0] == '"' && w.wide != "":
			texts[at] = w.format.ReplaceAllString(t.Text, "${1}ll$2")
		case t.Text == "int" && w.wide != "" && !mustStayInt(code, at):
			texts[at] = w.wide
		case t.Text == "stoi", t.Text == "atoi":
			texts[at] = t.Text[:3] + "ll"
		case w.raises && lists.Among(t.Text, infinities):
			texts[at] = w.infinity(t.Text, lex.TextAt(code, at-1))
		}
	}
	return texts
}

func (w *widener) number(text string) string {
	// These are compared with what memset has filled in.
	if lists.Among(strings.ToLower(text), "0x3f3f3f3f 0x7f7f7f7f 0x1f1f1f1f") && w.wide != "" {
		text += text[len("0x"):]
	}
	if w.literal.MatchString(text) {
		return text + "LL"
	}
	return text
}

// endsReal holds for the last digits of .5 or 1e-9, which are a token of their own.
func endsReal(code []lex.Token, at int) bool {
	return lex.TextAt(code, at-1) == "." || at > 1 && code[at-2].Kind == lex.Number &&
		strings.HasSuffix(strings.ToLower(code[at-2].Text), "e")
}

// infinity leaves alone one that is tiny, or has no room above it, or is a modulus. As a size, it does not compile.
func (w *widener) infinity(name, before string) string {
	const raised = "0x3f3f3f3f3f3f3f3fLL"
	switch isUse := w.declared[name]; {
	case !isUse || lists.Among(before, "% . :: ->"):
		w.declared[name] = true
		return name
	case strings.HasSuffix(name, "_MIN"):
		return "(-" + raised + ")"
	}
	return "(" + name + " >= 100 && " + name + " < 1e17 ? " + raised + " : " + name + ")"
}

// mustStayInt holds where the language asks for int, or where the word is only part of another type.
func mustStayInt(code []lex.Token, at int) bool {
	before := func(texts ...string) bool { return slices.Equal(textsOf(code[max(at-len(texts), 0):at]), texts) }
	return isSpecifiedAs(code, at, "long", "short", "unsigned", "signed") || lex.TextAt(code, at+1) == "main" ||
		before("main", "(") || before("operator", "+", "+", "(") || before("operator", "-", "-", "(")
}

// SmallInfinity finds an infinity that preprocessed C or C++ uses, and that a number of 64 bits can pass. text is
// the source, which has the names of the macros. The value is a lower bound, and the line is zero if there is none.
func SmallInfinity(text string) (value int64, line int) {
	const least, most = 100, 1e17
	code := lex.Scan(text, lex.C)
	values := map[string]int64{"INT_MAX": 1<<31 - 1, "INT32_MAX": 1<<31 - 1, "INT_MIN": 1 << 31, "INT32_MIN": 1 << 31}
	for at, t := range code {
		if !lists.Among(t.Text, infinities) {
			continue
		}
		known, isUse := values[t.Text]
		if isUse && known >= least && known < most {
			return known, t.Line
		}
		rest := code[at+1 : min(at+12, len(code))]
		if constants := lex.Constants(rest); !isUse && len(constants) > 0 && constants[0].Line == t.Line {
			values[t.Text] = constants[0].Value
		}
	}
	return 0, 0
}

// widenProducts changes no type, so a product that is meant to wrap is cut down to the same value when it is stored.
func widenProducts(text string, line int) string {
	// `long` is often a macro.
	const printer = ";inline ostream &operator<<(ostream &out, __int128 n) { return out << decltype(0LL)(n); }"
	return rewriteC(text, func(_ string, code []lex.Token) []string {
		texts, lines := textsOf(code), map[int]bool{line: true}
		for _, t := range code {
			lines[t.Line] = lines[t.Line] || t.Text == "%"
		}
		for at, t := range code {
			switch before := lex.TextAt(code, at-1); {
			case t.Text == ";" && before == "std" && lex.TextAt(code, at-2) == "namespace":
				texts[at] = printer
			case t.Text != "*" || !lines[t.Line] || at == 0 || lex.TextAt(code, at+1) == "=":
			case code[at-1].Kind <= lex.Number && !lists.Among(before, "return int char operator"),
				before == ")", before == "]":
				texts[at] = "*(__int128)1*"
			}
		}
		return texts
	})
}

// array is a declaration, with the places of the brackets around each size.
type array struct {
	name, sizes string
	brackets    [][2]int
}

// enlarge takes in the arrays of the same size as those of a line, which are likely too small as well.
func enlarge(text string, line int) string {
	var named []string
	var sizes []string
	var all []array
	seen := map[string]bool{}
	rewriteC(text, func(macro string, code []lex.Token) []string {
		for _, t := range code {
			if t.Line == line {
				named = append(named, t.Text)
			}
		}
		all = append(all, arraysOf(macro, code, seen)...)
		return textsOf(code)
	})
	for _, a := range all {
		if slices.Contains(named, a.name) {
			sizes = append(sizes, a.sizes)
		}
	}
	clear(seen)
	return rewriteC(text, func(macro string, code []lex.Token) []string {
		texts := textsOf(code)
		for _, a := range arraysOf(macro, code, seen) {
			if !slices.Contains(sizes, a.sizes) {
				continue
			}
			// A table gets no more than a list, as globals beyond 2 GB do not link.
			growth := map[bool]string{true: ")*4+16]", false: ")*2+2]"}[len(a.brackets) == 1]
			for _, pair := range a.brackets {
				texts[pair[0]], texts[pair[1]] = "[(", growth
			}
		}
		return texts
	})
}

// arraysOf takes the first mention of a name for its declaration, and any later one after a plain type. It leaves
// out the arrays whose elements are listed.
func arraysOf(macro string, code []lex.Token, seen map[string]bool) (all []array) {
	for at, t := range code {
		if macro != "" || t.Kind != lex.Name {
			continue
		}
		declares := !seen[t.Text] || lists.Among(lex.TextAt(code, at-1), "int long ll LL char bool short double")
		seen[t.Text] = true
		a, end := array{name: t.Text}, at+1
		for declares && lex.TextAt(code, end) == "[" {
			length := slices.IndexFunc(code[end:], func(t lex.Token) bool { return t.Text == "]" })
			if length < 2 {
				break
			}
			a.sizes += strings.Join(textsOf(code[end:end+length]), "")
			a.brackets, end = append(a.brackets, [2]int{end, end + length}), end+length+1
		}
		isListed := lex.TextAt(code, end) == "=" && lex.TextAt(code, end+2) != "}" &&
			lex.TextAt(code, end+3) != "}"
		if a.brackets != nil && !isListed && !lists.Among(t.Text, "auto int long char bool double") {
			all = append(all, a)
		}
	}
	return all
}

// unsetFlags have the compiler fill the locals that are never set: with zeros as a repair, and else so that an
// output which depends on them changes.
func (j job) unsetFlags(t toolchain) []string {
	const since = 12
	switch {
	case !t.Clang && t.GCC < since:
	case j.options.Repair.Zero:
		return []string{"-ftrivial-auto-var-init=zero"}
	case j.options.Sanitize && !j.options.Helper:
		return []string{"-ftrivial-auto-var-init=pattern"}
	}
	return nil
}

// DirtyHeap is the environment in which the C library hands out memory that is not zero, as the judge's does.
func DirtyHeap() []string { return []string{"MALLOC_PERTURB_=165", "MallocPreScribble=1"} }

// SumInInt is the first line of preprocessed C++ where the library sums a range from an int, and so in one.
func SumInInt(code []lex.Token) int {
	for at, t := range code {
		if !lists.Among(t.Text, "accumulate reduce inner_product") {
			continue
		}
		for ; at < len(code) && code[at].Text != ";"; at++ {
			if code[at].Text == "," && lists.Among(lex.TextAt(code, at+1), "0 1") {
				return t.Line
			}
		}
	}
	return 0
}

// HasInt reports whether preprocessed C or C++ has an int besides that of main.
func HasInt(code []lex.Token) bool {
	for at, t := range code {
		if t.Text == "int" && !mustStayInt(code, at) {
			return true
		}
	}
	return false
}
