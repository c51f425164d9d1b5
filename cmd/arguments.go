package cmd

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"
	"github.com/xrash/smetrics"

	"cfabs/internal/base/lists"
)

// flagsFirst rewrites a command line as command, flags, plain arguments, because
// urfave/cli stops reading flags at the first plain argument.
func flagsFirst(program *cli.App, args []string) ([]string, error) {
	var allFlags []cli.Flag
	for _, command := range program.Commands {
		allFlags = append(allFlags, command.Flags...)
	}
	var typed, flags, plain []string
	for i := 0; i < len(args); i++ {
		arg := args[i]
		if arg == "--" {
			plain = append(plain, args[i+1:]...)
			break
		}
		if !strings.HasPrefix(arg, "-") || arg == "-" {
			plain = append(plain, arg)
			continue
		}
		name, _, hasValue := strings.Cut(arg, "=")
		typed, flags = append(typed, name), append(flags, arg)
		if flag := findFlag(allFlags, withoutDashes(name)); flag != nil && takesValue(flag) && !hasValue {
			i++
			if i == len(args) || strings.HasPrefix(args[i], "--") {
				return nil, fmt.Errorf("%s needs a value: %s", name, usageOf(flag))
			}
			flags = append(flags, args[i])
		}
	}
	return arrange(program, typed, flags, plain)
}

func withoutDashes(flag string) string { return strings.TrimLeft(flag, "-") }

// arrange takes the flags' names as they were typed, and the flags with their values.
func arrange(program *cli.App, typed, flags, plain []string) ([]string, error) {
	flagNames := lists.Map(typed, withoutDashes)
	wantsHelp := slices.Contains(flagNames, "help") || slices.Contains(flagNames, "h")
	if len(plain) > 0 && plain[0] == "help" {
		wantsHelp, plain = true, plain[1:]
	}
	if slices.Contains(flagNames, "version") || len(plain) == 0 && slices.Contains(flagNames, "v") {
		return []string{"--version"}, nil
	}
	if len(plain) == 0 {
		if len(flags) > 0 && !wantsHelp {
			return nil, fmt.Errorf("a command must go with %s; `cfabs --help` lists them", flags[0])
		}
		return nil, nil
	}
	command := program.Command(plain[0])
	if command == nil {
		return nil, unknownCommand(program, plain[0])
	}
	if wantsHelp {
		return []string{command.Name, "--help"}, nil
	}
	for i, name := range flagNames {
		if findFlag(command.Flags, name) == nil {
			return nil, unknownFlag(program, command, typed[i])
		}
		// Of most flags the last one counts, but a file that is dropped in silence would judge nothing.
		_, isList := findFlag(command.Flags, name).(*cli.StringSliceFlag)
		isFile := strings.Contains(findFlag(command.Flags, name).(cli.DocGenerationFlag).GetUsage(), "`FILE`")
		if isFile && !isList && slices.Contains(flagNames[:i], name) {
			return nil, fmt.Errorf("%s is given twice; it takes one file", typed[i])
		}
	}
	return slices.Concat(plain[:1], flags, []string{"--"}, plain[1:]), nil
}

func findFlag(flags []cli.Flag, name string) cli.Flag {
	if i := slices.IndexFunc(flags, func(flag cli.Flag) bool { return slices.Contains(flag.Names(), name) }); i >= 0 {
		return flags[i]
	}
	return nil
}

func takesValue(flag cli.Flag) bool {
	return flag.(cli.DocGenerationFlag).TakesValue()
}

func usageOf(flag cli.Flag) string {
	return strings.ReplaceAll(flag.(cli.DocGenerationFlag).GetUsage(), "`", "")
}

func unknownCommand(program *cli.App, name string) error {
	if _, err := os.Stat(name); err == nil {
		return fmt.Errorf("%q is no command; to test that file, put `test` or `check` before it", name)
	}
	names := lists.Map(program.Commands, func(command *cli.Command) string { return command.Name })
	if guess := closest(name, names); guess != "" {
		return fmt.Errorf("%q is no command; did you mean `cfabs %s`?", name, guess)
	}
	return fmt.Errorf("%q is no command; use one of %s", name, strings.Join(names, ", "))
}

func unknownFlag(program *cli.App, command *cli.Command, typed string) error {
	name := withoutDashes(typed)
	for _, other := range program.Commands {
		if findFlag(other.Flags, name) != nil {
			return fmt.Errorf("%s has no flag %s; it belongs to `cfabs %s`", command.Name, typed, other.Name)
		}
	}
	names := lists.Map(command.Flags, func(flag cli.Flag) string { return flag.Names()[0] })
	if guess := closest(name, names); guess != "" {
		return fmt.Errorf("%s has no flag %s; did you mean --%s?", command.Name, typed, guess)
	}
	return fmt.Errorf("%s has no flag %s; see `cfabs %[1]s --help`", command.Name, typed)
}

// closest returns the name that a word is most likely a slip for, if any.
func closest(word string, names []string) (best string) {
	bestScore := 0.75
	for _, name := range names {
		if score := smetrics.JaroWinkler(strings.ToLower(word), name, 0.7, 4); score > bestScore {
			best, bestScore = name, score
		}
	}
	return best
}
