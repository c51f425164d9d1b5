package portability

import (
	"cmp"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"cfabs/internal/base/lists"
	"cfabs/internal/program/lang"
	"cfabs/internal/program/lex"
	"cfabs/internal/result"
)

func (s Source) missingHeader() *result.Diagnostic {
	const posix = "sys/mman.h sys/resource.h sys/wait.h sys/socket.h sys/ioctl.h sys/times.h sys/select.h " +
		"sys/syscall.h sys/uio.h netinet/in.h arpa/inet.h execinfo.h termios.h dlfcn.h poll.h alloca.h endian.h err.h"
	var local *result.Diagnostic
	for at, t := range s.Tokens {
		name := strings.Trim(s.text(at+1), `"`)
		isUsers := func(header string) bool { return filepath.Base(header) == path.Base(name) }
		switch {
		case t.Text != lang.IncludeMark || lang.IsGCCs(name):
		case slices.ContainsFunc(s.Program.Headers, isUsers) && !isStandard(name),
			strings.HasPrefix(name, lang.LibraryFolder):
			missing := result.LocalHeader{Name: name}
			local = cmp.Or(local, s.at(at, missing))
		case lists.Among(name, posix), strings.HasPrefix(name, "boost/"), strings.HasPrefix(name, "linux/"):
			return s.at(at, result.MissingHeader{Name: name})
		}
	}
	return local
}

// isStandard holds for <vector> and its kind, which the folder of a configured compiler may hold.
func isStandard(header string) bool { return !strings.ContainsAny(header, "./") }

func (s Source) missingName() *result.Diagnostic {
	const constants = "M_PI M_E M_PI_2 M_PI_4 M_SQRT2 M_LN2"
	instead := map[string]string{
		"uint": "unsigned", "ulong": "unsigned long long", "ushort": "unsigned short", "u_int64_t": "uint64_t",
		"u_int32_t": "uint32_t", "getchar_unlocked": "getchar", "putchar_unlocked": "putchar", "getc_unlocked": "getc",
		"putc_unlocked": "putc", "fread_unlocked": "fread", "fwrite_unlocked": "fwrite", "drand48": "mt19937",
		"lrand48": "mt19937", "srandom": "mt19937",
	}
	// C is built in a dialect that has them, and this macro asks for them in C++.
	if s.Code.Language == "cpp" && !strings.Contains(s.Program.Text(), "_USE_MATH_DEFINES") {
		for name := range strings.FieldsSeq(constants) {
			instead[name] = "a constant of your own, such as acos(-1)"
		}
	}
	for at, t := range s.Tokens {
		if other := instead[t.Text]; other != "" && !s.declares(t.Text) {
			return s.at(at, result.MissingName{Name: t.Text, Instead: other})
		}
	}
	return nil
}

// declares holds if a name ever follows a type, as it does where the source defines it.
func (s Source) declares(name string) bool {
	const notTypes = "return const constexpr static inline else case new typedef volatile extern operator do"
	for at, t := range s.Tokens {
		if t.Text == name && at > 0 && s.Tokens[at-1].Kind == lex.Name && !lists.Among(s.text(at-1), notTypes) ||
			t.Text == name && s.text(at+1) == "=" {
			return true
		}
	}
	return false
}

// targetPragma makes GCC 13 and 14 refuse to inline the allocator that the containers use.
func (s Source) targetPragma() *result.Diagnostic {
	for at, t := range s.Tokens {
		isIncluded := func(t lex.Token) bool { return t.Text == lang.IncludeMark }
		if t.Text == "pragma" && s.text(at+2) == "target" && !slices.ContainsFunc(s.Tokens[:at], isIncluded) &&
			s.LineOf("vector") > 0 && s.Code.Language == "cpp" {
			return s.at(at, result.TargetPragma{})
		}
	}
	return nil
}

func (s Source) narrowShift() *result.Diagnostic {
	const bitsInLong = 32
	for at, t := range s.Tokens {
		suffix := strings.ToLower(strings.TrimLeft(t.Text, "0123456789"))
		if t.Kind != lex.Number || !lists.Among(suffix, "l ul lu") || s.text(at+1) != "<<" || at+2 == len(s.Tokens) {
			continue
		}
		if by, constant := s.Tokens[at+2].Value(); !constant || by >= bitsInLong-1 {
			return s.at(at, result.NarrowShift{Literal: t.Text})
		}
	}
	return nil
}

// narrowLong passes over a loop's counter and an alias that is never used, and over a source that uses
// `long long` more, whose author knows the difference.
func (s Source) narrowLong() *result.Diagnostic {
	const specifiers = "long int unsigned signed double const"
	first, narrow, wide := -1, 0, s.count("int64_t")
	for at := 0; at < len(s.Tokens); at++ {
		start := at
		for lists.Among(s.text(at), specifiers) {
			at++
		}
		words := Source{Tokens: s.Tokens[start:at]}
		uses := s.usesOfType(start, at)
		switch longs := words.count("long"); {
		case longs == 2:
			wide += uses
		case longs == 1 && words.count("double") == 0 && s.text(start-2) != "for" && uses > 0:
			narrow += uses
			if first < 0 {
				first = start
			}
		}
	}
	if narrow == 0 || wide >= narrow {
		return nil
	}
	return s.at(first, result.NarrowLong{})
}

// usesOfType is how often an alias for a type is used, or 1 where the type stands for itself.
func (s Source) usesOfType(start, end int) int {
	switch {
	case start == end:
		return 0
	case s.text(start-1) == "typedef":
		return s.count(s.text(end)) - 1
	case s.text(start-1) == "=" && s.text(start-3) == "using":
		return s.count(s.text(start-2)) - 1
	case s.text(start-2) == "__print" || s.text(start-2) == "_print":
		return 0 // an overload for every type, as debugging code has
	}
	return 1
}

func (s Source) smallRand(longest func() int64) *result.Diagnostic {
	const randMax = 32767
	for at, t := range s.Tokens {
		isIndex := t.Text == "rand" && s.text(at+1) == "(" && s.text(at+3) == "%" && s.text(at-1) != "." &&
			at+4 < len(s.Tokens) && !lists.Among(s.text(at-1), "* + ^ |") && !s.declares("rand")
		if !isIndex && (t.Text != "random_shuffle" || s.text(at+1) != "(") {
			continue
		}
		limit, constant := int64(0), false
		if isIndex {
			limit, constant = s.Tokens[at+4].Value()
		}
		if constant && limit > randMax+1 || !constant && longest() > randMax {
			return s.at(at,
				result.SmallRand{Name: t.Text})
		}
	}
	return nil
}
