package portability

import (
	"slices"
	"strconv"
	"strings"

	"cfabs/internal/base/lists"
	"cfabs/internal/program/lex"
	"cfabs/internal/result"
	"cfabs/judge"
)

// rule is one way in which a source surely fails on Codeforces. A doubt speaks for the source.
type rule struct {
	languages string
	verdict   judge.Verdict
	// fault is nil unless the token at that index is at fault.
	fault func(s Source, at int) result.Cause
}

func rules() []rule {
	const ce, re = judge.CompileError, judge.RuntimeError
	return []rule{
		{"c cpp", ce, Source.missingHeader},
		{"c cpp", ce, lacks("uint ulong ushort u_int32_t u_int64_t", "a typedef of your own", Source.isUndeclared)},
		{"c cpp", ce, lacks("getchar_unlocked putchar_unlocked getc_unlocked putc_unlocked fread_unlocked "+
			"fwrite_unlocked", "the same without _unlocked", Source.isLinked)},
		{"c cpp", ce, lacks("drand48 lrand48 srandom", "mt19937", Source.isLinked)},
		{"cpp", ce, lacks("M_PI M_E M_PI_2 M_PI_4 M_SQRT2 M_LN2", "a constant of your own, such as acos(-1)",
			func(s Source, at int) bool { return s.isUndeclared(at) && !s.mentions("_USE_MATH_DEFINES") })},
		{"c", ce, lacks("typeof", "__typeof__", Source.isBeyondC)},
		{"c", ce, lacks(wideTypes, "C++", Source.isBeyondC)},
		{"go", ce, Source.newerGo},
		{"rust", ce, lacks("unix", "std::io", func(s Source, at int) bool {
			return s.text(at-2) == "os" && s.isCompiledRust(at)
		})},
		{"rust", ce, lacks(newerRust, "what Rust 1.89 has", func(s Source, at int) bool {
			return lists.Among(s.text(at-1), ". ::") && lists.Among(s.text(at+1), "( ::") && s.isCompiledRust(at)
		})},
		{"java", re, Source.javaPackage},
		{"python", re, Source.missingModule},
		{"python", re, Source.missingDevice},
		{"python", re, Source.threadStack},
	}
}

// newerRust are the methods that came after 1.89, up to 1.95, and whose names no older one has.
const newerRust = "checked_sub_signed overflowing_sub_signed saturating_sub_signed wrapping_sub_signed " +
	"strict_add strict_sub strict_mul strict_div strict_div_euclid strict_rem strict_rem_euclid strict_neg " +
	"strict_shl strict_shr strict_pow strict_abs strict_add_signed strict_sub_signed strict_add_unsigned " +
	"strict_sub_unsigned checked_signed_diff carrying_add borrowing_sub carrying_mul carrying_mul_add from_mins " +
	"from_hours ceil_char_boundary floor_char_boundary new_zeroed new_zeroed_slice unchecked_neg unchecked_shl " +
	"unchecked_shr as_array as_mut_array pop_front_if pop_back_if array_windows element_offset next_if_map"

// lacks is the fault of using one of some names, where that use is sure to fail.
func lacks(names, instead string, isSure func(Source, int) bool) func(Source, int) result.Cause {
	return func(s Source, at int) result.Cause {
		if t := s.Tokens[at]; t.Kind == lex.Name && lists.Among(t.Text, names) && isSure(s, at) {
			return result.Missing{Name: t.Text, Instead: instead}
		}
		return nil
	}
}

// Refusal is the verdict that Codeforces surely gives, with its cause. The verdict is empty if there is none; the
// cause may then name the compiler that the source needs. buildsAs tries another standard of C++.
func (s Source) Refusal(buildsAs func(standard string) bool) (judge.Verdict, *result.Diagnostic) {
	if s.Code.Language == "python" {
		s.Tokens = surelyRun(s.Code.Text)
	}
	s.declared = map[string]bool{}
	for _, r := range rules() {
		if !lists.Among(s.Code.Language, r.languages) {
			continue
		}
		for at := range s.Tokens {
			if cause := r.fault(s, at); cause != nil {
				return r.verdict, s.at(at, cause)
			}
		}
	}
	if s.Code.Language == "cpp" {
		return s.chooseCompiler(buildsAs)
	}
	return "", nil
}

func (s Source) newerGo(at int) result.Cause {
	if s.text(at+1) != "." || s.text(at-1) == "." {
		return nil
	}
	name := s.text(at) + "." + s.text(at+2)
	if !slices.Contains(s.Code.Newer, name) || s.count(strconv.Quote(s.text(at))) == 0 {
		return nil
	}
	return result.Missing{Name: name, Instead: "what Go 1.22 has"}
}

// isCompiledRust is false where a condition may leave the name out, or the source has its own.
func (s Source) isCompiledRust(at int) bool {
	conditions := s.count("cfg") - strings.Count(s.Code.Text, "cfg(test)")
	return conditions <= 0 && !s.mentions("fn "+s.text(at))
}

// javaPackage hides the class from the judge, which starts it by its bare name.
func (s Source) javaPackage(at int) result.Cause {
	if at == 0 && s.text(at) == "package" {
		return result.JavaPackage{}
	}
	return nil
}
