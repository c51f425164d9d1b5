package lang

import (
	"archive/zip"
	"fmt"
	"io/fs"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
)

// restoreKotlinLines gives a frame in inlined code, such as that of first { }, the line of its call. The compiler
// numbers such code from the end of the file on.
func (p Program) restoreKotlinLines(stderr string) string {
	if filepath.Ext(p.source.copyName) != ".kt" || !strings.Contains(stderr, p.source.copyName) {
		return stderr
	}
	jar, err := zip.OpenReader(filepath.Join(p.dir, jarFile))
	if err != nil {
		return stderr
	}
	defer func() { _ = jar.Close() }()
	frame := regexp.MustCompile(`\tat ([\w.$]+)\.([^.(\n]+\(` + regexp.QuoteMeta(p.source.copyName) + `):(\d+)`)
	calls := map[string]map[int]int{}
	return frame.ReplaceAllStringFunc(stderr, func(text string) string {
		parts := frame.FindStringSubmatch(text)
		class := parts[1]
		if calls[class] == nil {
			code, _ := fs.ReadFile(jar, strings.ReplaceAll(class, ".", "/")+".class") // without it, the line stays
			calls[class] = inlinedCalls(string(code))
		}
		if line, _ := strconv.Atoi(parts[3]); calls[class][line] > 0 {
			return fmt.Sprintf("\tat %s.%s:%d", class, parts[2], calls[class][line])
		}
		return text
	})
}

// inlinedCalls has the call's line for each inlined line, from the source map (JSR 45) in a class file.
func inlinedCalls(class string) map[int]int {
	_, table, _ := strings.Cut(class, "*S KotlinDebug\n")
	table, _, _ = strings.Cut(table, "*E")
	calls := map[int]int{}
	// Kotlin has put the count of lines in either of its two places.
	entry := regexp.MustCompile(`(?m)^(\d+)(?:#\d+)?(?:,(\d{1,5}))?:(\d+)(?:,(\d{1,5}))?$`)
	for _, parts := range entry.FindAllStringSubmatch(table, -1) {
		number := func(i int) int {
			n, _ := strconv.Atoi(parts[i])
			return max(n, 1)
		}
		for i := range max(number(2), number(4)) {
			calls[number(3)+i] = number(1)
		}
	}
	return calls
}
