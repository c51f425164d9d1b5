package portability

import (
	"iter"
	"slices"
	"strings"

	"cfabs/internal/base/lists"
	"cfabs/internal/program/lex"
	"cfabs/internal/result"
)

// surelyRun is the statements that every run of a Python source comes to, each with a ";" after it. They are those
// at the top and under `if __name__ == "__main__"`, up to the first that may end the program.
func surelyRun(text string) (code []lex.Token) {
	const conditions = "if elif else try except finally for while def class match case lambda and or async with"
	// Statements that are indented further than doubt lie in a block that may not run.
	doubt, inFunction := -1, false
	for indent, statement := range statements(text) {
		has := func(words string) bool {
			return slices.ContainsFunc(statement, func(t lex.Token) bool { return lists.Among(t.Text, words) })
		}
		if doubt < 0 || indent <= doubt {
			doubt, inFunction = -1, lists.Among(statement[0].Text, "def class")
		}
		switch {
		case !inFunction && has("exit quit _exit SystemExit") && !has("import"):
			return code
		case doubt >= 0, has("__name__") && has(`"__main__" '__main__'`) && !has("! and not"):
		case has(conditions):
			doubt = indent
		default:
			code = append(append(code, statement...), lex.Token{Kind: lex.Sign, Text: ";"})
		}
	}
	return code
}

// statements yields each logical line with its indentation.
func statements(text string) iter.Seq2[int, []lex.Token] {
	return func(yield func(int, []lex.Token) bool) {
		var statement []lex.Token
		indent, depth := 0, 0
		for t := range lex.All(text+"\n", lex.Python) {
			switch {
			case t.Kind == lex.LineEnd && depth <= 0:
				if statement != nil && !yield(indent, statement) {
					return
				}
				statement, indent = nil, 0
			case t.Kind == lex.Space && statement == nil:
				indent++
			case lists.Among(t.Text, "( [ {"):
				statement, depth = append(statement, t), depth+1
			case lists.Among(t.Text, ") ] }"):
				statement, depth = append(statement, t), depth-1
			case t.IsCode():
				statement = append(statement, t)
			}
		}
	}
}

// isImported holds for the first part of a module's name in an import.
func (s Source) isImported(at int) bool {
	start := at - 1
	for s.text(at-1) == "," && start > 0 && s.text(start) != "import" &&
		(s.Tokens[start].Kind == lex.Name || lists.Among(s.text(start), ", .")) {
		start--
	}
	return s.Tokens[at].Kind == lex.Name && lists.Among(s.text(start), "import from") &&
		(start == 0 || s.text(start-1) == ";")
}

func (s Source) missingModule(at int) result.Cause {
	const unix = "resource fcntl termios pwd grp pty tty posix syslog"
	// The interpreter at hand may lack these, and the judge's have them.
	const elsewhere = "graphlib zoneinfo tomllib tkinter turtle idlelib lib2to3 distutils msvcrt winreg winsound nt " +
		"pypyjit cffi greenlet"
	name := s.text(at)
	if !s.isImported(at) || strings.HasPrefix(name, "_") || lists.Among(name, elsewhere) {
		return nil
	}
	if lists.Among(name, unix) || len(s.Code.Modules) > 0 && !slices.Contains(s.Code.Modules, name) {
		return result.Missing{Name: name}
	}
	return nil
}

func (s Source) missingDevice(at int) result.Cause {
	name := strings.Trim(s.text(at), `"'`)
	if s.text(at-2) == "open" && s.text(at-1) == "(" && lists.Among(name, "/dev/stdin /dev/stdout /dev/stderr") {
		return result.Missing{Name: name, Instead: "sys." + strings.TrimPrefix(name, "/dev/")}
	}
	return nil
}

// threadStack works out a product of constants, such as 256 * 2**20.
func (s Source) threadStack(at int) result.Cause {
	const refused = 1 << 28
	if s.text(at) != "stack_size" || s.text(at+1) != "(" {
		return nil
	}
	end := at + 2
	for end < len(s.Tokens) && (s.Tokens[end].Kind == lex.Number || lists.Among(s.text(end), "* ** <<")) {
		end++
	}
	size := 1.0
	for _, factor := range lex.Constants(s.Tokens[at+2 : end]) {
		size *= float64(factor.Value)
	}
	if s.text(end) == ")" && size >= refused {
		return result.ThreadStack{}
	}
	return nil
}
