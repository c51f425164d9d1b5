package lang

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"
)

const (
	languageKeys = "name, extensions, tools, flags, extra_flags, jvm_flags, compile, run, env, stack_mb, " +
		"out_of_memory, uncaught, install, debug_flags, template and language_id"
	maxStackMB = 2048
)

// Load returns the built-in table with the changes of the config file at configPath.
// The file need not exist.
func Load(configPath string) (*Table, error) {
	languages := builtIn(runtime.GOOS)
	text, err := readText(configPath)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("cannot read the config file: %w; fix the file or CFABS_CONFIG", err)
	}
	table := &Table{byExtension: map[string]language{}, configDir: filepath.Dir(configPath)}
	claims, err := table.configure(languages, text)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", configPath, err)
	}
	for key, l := range languages {
		l.key = key
		languages[key] = l
		for _, extension := range l.Extensions {
			table.byExtension[extension] = l
		}
	}
	for extension, key := range claims {
		table.byExtension[extension] = languages[key]
	}
	return table, nil
}

// configure applies a config file to languages. It returns the key of the language for each
// extension that the file names, as these win over the built-in ones.
func (t *Table) configure(languages map[string]language, text string) (claims map[string]string, err error) {
	var file struct {
		Language  string                    `toml:"default_language"`
		Handle    string                    `toml:"handle"`
		Languages map[string]toml.Primitive `toml:"languages"`
	}
	meta, err := toml.Decode(text, &file)
	if err != nil {
		return nil, err
	}
	if kind := meta.Type("languages"); kind != "" && kind != "Hash" {
		return nil, errors.New("languages must hold sections, such as [languages.cpp]")
	}
	t.preferred, t.Handle = file.Language, strings.TrimSpace(file.Handle)
	keys := slices.Sorted(maps.Keys(file.Languages))
	for _, key := range keys {
		l := languages[key]
		if err := meta.PrimitiveDecode(file.Languages[key], &l); err != nil {
			return nil, err
		}
		languages[key] = l
	}
	// The decoder takes a key in any case, which the checks below would then miss.
	unknown := append(meta.Undecoded(), slices.DeleteFunc(slices.Clone(meta.Keys()), func(key toml.Key) bool {
		return key[0] == "default_language" || key[0] == "handle" ||
			key[0] == "languages" && (len(key) < 3 || key[2] == strings.ToLower(key[2]))
	})...)
	if len(unknown) > 0 {
		return nil, unknownKey(unknown[0])
	}
	claims = map[string]string{}
	for _, key := range keys {
		l := languages[key]
		given := func(field string) bool { return meta.IsDefined("languages", key, field) }
		if err := l.settle(key, given); err != nil {
			return nil, fmt.Errorf("[languages.%s]: %w", key, err)
		}
		languages[key] = l
		if !given("extensions") {
			continue
		}
		for _, extension := range l.Extensions {
			if other, taken := claims[extension]; taken && other != key {
				return nil, fmt.Errorf("both %s and %s have the extension %s; remove it from one",
					other, key, extension)
			}
			claims[extension] = key
		}
	}
	return claims, nil
}

func unknownKey(key toml.Key) error {
	if last := key[len(key)-1]; last == "handle" || last == "default_language" {
		return fmt.Errorf("%s stands in a section; move it to the top of the file", last)
	}
	return fmt.Errorf("unknown key %s; the file has sections such as [languages.cpp], with the keys %s",
		key, languageKeys)
}

// settle checks a configured language and fills in its defaults. A key that would have no
// effect is an error, like a mistyped one.
func (l *language) settle(key string, given func(field string) bool) error {
	hasCommands := len(l.Compile)+len(l.Run) > 0
	if l.recipe == byCommands && (!hasCommands || len(l.Extensions) == 0) {
		known := strings.Join(slices.Sorted(maps.Keys(builtIn(runtime.GOOS))), ", ")
		return fmt.Errorf("the built-in languages are %s; a new one needs extensions, and compile or run", known)
	}
	if hasCommands {
		for _, field := range []string{"tools", "flags", "extra_flags", "debug_flags", "jvm_flags"} {
			if given(field) {
				return fmt.Errorf("%s has no effect beside compile or run; write it into the command", field)
			}
		}
		l.recipe = byCommands
		if err := l.settleCommands(); err != nil {
			return err
		}
	}
	if l.Name == "" {
		l.Name = key
	}
	if (given("tools") || hasCommands) && !given("install") {
		l.Install = "install it, or correct [languages." + key + "] in the config file"
	}
	if given("jvm_flags") && l.recipe != asJava && l.recipe != asKotlin {
		return errors.New("jvm_flags is only for java and kotlin; use extra_flags")
	}
	return cmp.Or(l.checkValues(), l.checkWords(), l.settleExtensions())
}

func (l *language) checkValues() error {
	switch {
	case l.recipe != byCommands && len(l.Tools) == 0:
		return errors.New("tools is empty; name a compiler or remove the key")
	case l.StackMB < 0 || l.StackMB > maxStackMB:
		return fmt.Errorf("stack_mb is %d; use 0 to %d", l.StackMB, maxStackMB)
	case slices.Contains(l.OutOfMemory, "") || slices.Contains(l.Uncaught, ""):
		return errors.New("out_of_memory or uncaught has an empty text, which every crash would match; remove it")
	}
	for _, setting := range l.Env {
		if strings.Index(setting, "=") < 1 {
			return fmt.Errorf("env has %q; write it as NAME=value", setting)
		}
	}
	return nil
}

// checkWords catches several arguments written as one, which no shell is there to split.
func (l *language) checkWords() error {
	var joined []string
	for _, command := range [][]string{l.Compile, l.Run} {
		if len(command) == 1 && strings.Contains(command[0], " ") {
			joined = append(joined, command[0])
		}
	}
	for _, flag := range slices.Concat(l.flags(), l.DebugFlags, l.JVMFlags) {
		if first, _, found := strings.Cut(flag, " -"); found && !containsAny(first, "=", "/", `\`) {
			joined = append(joined, flag)
		}
	}
	if len(joined) > 0 {
		return fmt.Errorf(`%q is one argument; write ["%s"]`,
			joined[0], strings.Join(strings.Fields(joined[0]), `", "`))
	}
	return nil
}

func (l *language) settleExtensions() error {
	for i, extension := range l.Extensions {
		name := strings.ToLower(strings.TrimPrefix(extension, "."))
		if name == "" || strings.ContainsAny(name, `.*, /\`) {
			return fmt.Errorf(`extensions has %q; write each like ".hs"`, extension)
		}
		l.Extensions[i] = "." + name
	}
	return nil
}

// expandHome makes "~/bin/g++" work, as no shell stands between cfabs and a tool.
func expandHome(path string) string {
	if rest, ok := strings.CutPrefix(path, "~/"); ok {
		if home, err := os.UserHomeDir(); err == nil {
			return filepath.Join(home, rest)
		}
	}
	return path
}
