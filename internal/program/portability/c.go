package portability

import (
	"path"
	"path/filepath"
	"slices"
	"strings"

	"cfabs/internal/base/lists"
	"cfabs/internal/program/lang"
	"cfabs/internal/program/lex"
	"cfabs/internal/result"
	"cfabs/judge"
)

// The site's numbers for its compilers. The first two have 32 bits.
const siteC, siteCPP17, siteCPP20, siteCPP23 = 43, 54, 89, 91

const wideTypes = "__int128 __int128_t __uint128_t"

// header is the name that a token includes, if it does. isLocal says that bundling can supply it.
func (s Source) header(at int) (name string, isLocal bool) {
	if name = strings.Trim(s.text(at+1), `"`); s.text(at) != lang.IncludeMark || lang.IsGCCs(name) {
		return "", false
	}
	isUsers := func(header string) bool { return filepath.Base(header) == path.Base(name) }
	// The folder of a configured compiler may hold <vector> and its kind.
	isStandard := !strings.ContainsAny(name, "./")
	return name, slices.ContainsFunc(s.Program.Headers, isUsers) && !isStandard ||
		strings.HasPrefix(name, lang.LibraryFolder)
}

func (s Source) localHeader() *result.Diagnostic {
	for at := range s.Tokens {
		if name, isLocal := s.header(at); isLocal {
			return s.at(at, result.LocalHeader{Name: name})
		}
	}
	return nil
}

func (s Source) missingHeader(at int) result.Cause {
	const posix = "sys/mman.h sys/resource.h sys/wait.h sys/socket.h sys/ioctl.h sys/times.h sys/select.h " +
		"sys/syscall.h sys/uio.h netinet/in.h arpa/inet.h execinfo.h termios.h dlfcn.h poll.h alloca.h endian.h err.h"
	name, isLocal := s.header(at)
	folder, _, _ := strings.Cut(name, "/")
	if !isLocal && (lists.Among(name, posix) || lists.Among(folder, "boost linux")) {
		return result.Missing{Name: "<" + name + ">"}
	}
	return nil
}

// isUndeclared is false if the name ever stands as it would where the source defines it, or a local header has it.
func (s Source) isUndeclared(at int) bool {
	const notTypes = "return const constexpr static inline else case new typedef volatile extern operator do"
	name := s.text(at)
	if declared, known := s.declared[name]; known {
		return !declared
	}
	s.declared[name] = slices.ContainsFunc(s.Program.Headers, func(path string) bool {
		text, _ := lang.ReadSource(path) // one that has just gone declares nothing
		return strings.Contains(text, name)
	})
	isType := strings.HasPrefix(name, "u")
	for i, t := range s.Tokens {
		if t.Text == name && (i > 0 && s.Tokens[i-1].Kind == lex.Name && !lists.Among(s.text(i-1), notTypes) ||
			lists.Among(s.text(i+1), "= {") || isType && s.text(i+1) == ";" && s.text(i-1) != "=") {
			s.declared[name] = true
		}
	}
	return !s.declared[name]
}

// isLinked allows for C, which takes an unknown function on trust, in one of its own that may then be dropped.
func (s Source) isLinked(at int) bool {
	return s.isUndeclared(at) && (s.Code.Language == "cpp" || s.LineOf("static inline") == 0)
}

func (s Source) isBeyondC(at int) bool {
	return (s.Code.SiteID == 0 || s.Code.SiteID == siteC) && !s.asksWidth() &&
		(s.text(at) != "typeof" || s.isUndeclared(at))
}

// asksWidth says that a compiler for 32 bits may get other code than the one at hand.
func (s Source) asksWidth() bool {
	return s.mentions("__SIZEOF_INT128__") || s.mentions("_WIN64") || s.mentions("__x86_64")
}

// chooseCompiler holds __int128, which the site's C++17 lacks, against a pragma that only that one takes.
func (s Source) chooseCompiler(buildsAs func(string) bool) (judge.Verdict, *result.Diagnostic) {
	wide := slices.IndexFunc(s.Tokens, func(t lex.Token) bool { return lists.Among(t.Text, wideTypes) })
	pragma, chosen := s.targetPragma(), s.Code.SiteID
	isOld := chosen == siteCPP17 || chosen == 0 && !strings.HasPrefix(s.Program.Language, "C++2")
	switch {
	case isOld && wide >= 0 && chosen == 0 && pragma < 0:
		return "", s.at(wide, result.OtherCompiler{Language: "C++20", Name: s.text(wide)})
	case isOld && wide >= 0 && chosen != 0 && !s.asksWidth():
		missing := result.Missing{Name: s.text(wide) + " in C++17", Instead: "language_id = 89"}
		return judge.CompileError, s.at(wide, missing)
	case pragma < 0, isOld && (wide < 0 || s.asksWidth()), chosen != 0 && chosen != siteCPP20 && chosen != siteCPP23:
		return "", nil
	case chosen == 0 && (wide < 0 || s.asksWidth()) && buildsAs("c++17"):
		return "", s.at(pragma, result.OtherCompiler{Language: "C++17"})
	}
	return judge.CompileError, s.at(pragma, result.TargetPragma{})
}

// targetPragma finds one that makes GCC 13 and 14 refuse to inline the containers' allocator; -1 if there is none.
func (s Source) targetPragma() int {
	const containers = "vector deque list set multiset map multimap unordered_set unordered_map " +
		"queue priority_queue stack"
	for at, t := range s.Tokens {
		if t.Text == lang.IncludeMark {
			break
		}
		// The first two are on anyway.
		if t.Text == "pragma" && s.text(at+2) == "target" && !lists.Among(s.text(at+4), `"sse" "sse2" "sse,sse2"`) &&
			slices.ContainsFunc(s.Tokens, func(t lex.Token) bool { return lists.Among(t.Text, containers) }) {
			return at
		}
	}
	return -1
}

// UsesLongDouble passes over an alias that is never used, as most templates have.
func (s Source) UsesLongDouble() bool {
	for at := range s.Tokens {
		if s.text(at) != "long" || s.text(at+1) != "double" {
			continue
		}
		switch {
		case s.text(at-1) == "typedef" && s.count(s.text(at+2)) == 1:
		case s.text(at-3) == "using" && s.count(s.text(at-2)) == 1:
		case strings.HasSuffix(s.text(at-2), "_print"): // debugging code has an overload for every type
		default:
			return true
		}
	}
	return false
}
