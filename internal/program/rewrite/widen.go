package rewrite

import (
	"regexp"
	"slices"
	"strings"

	"cfabs/internal/base/lists"
	"cfabs/internal/program/lex"
)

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
