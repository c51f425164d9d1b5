package submit

import (
	"fmt"
	"strings"
)

// Language is one of Codeforces' compilers. ID is zero where cfabs knows none that fits.
type Language struct {
	ID   int
	Name string
}

// LanguageFor picks the compiler nearest to the one that a source was tested with, such as "C++20" or "PyPy 3".
// chosen is the user's own choice, or zero.
func LanguageFor(tested string, chosen int) Language {
	// The first row whose prefix fits wins.
	compilers := []struct {
		prefix string
		Language
	}{
		{"C++20", Language{89, "GNU G++20"}}, {"C++2", Language{91, "GNU G++23"}}, {"C++", Language{54, "GNU G++17"}},
		{"C ", Language{43, "GNU GCC C11"}}, {"Java ", Language{87, "Java 21"}},
		{"Kotlin 2", Language{99, "Kotlin 2.2"}}, {"Kotlin ", Language{88, "Kotlin 1.9"}},
		{"PyPy ", Language{70, "PyPy 3.10"}}, {"Python ", Language{31, "Python 3"}}, {"Go ", Language{32, "Go"}},
		{"Rust 2024", Language{98, "Rust 2024"}}, {"Rust ", Language{75, "Rust 2021"}},
	}
	for _, c := range compilers {
		if c.ID == chosen || chosen == 0 && strings.HasPrefix(tested+" ", c.prefix) {
			return c.Language
		}
	}
	if chosen != 0 {
		return Language{chosen, fmt.Sprintf("language %d", chosen)}
	}
	return Language{Name: tested}
}
