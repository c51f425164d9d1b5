package cmd

import (
	_ "embed"
	"errors"
	"strings"
	"text/template"

	"cfabs/internal/base/lists"
	"cfabs/internal/check/strategy"
	"cfabs/internal/round/scaffold"

	"github.com/urfave/cli/v2"
)

//go:embed completion.tmpl
var completionScripts string

func (a *app) completionCommand() *cli.Command {
	return &cli.Command{
		Name:      "completion",
		Usage:     "print a shell's completion script",
		UsageText: "cfabs completion bash|zsh|fish|powershell",
		Description: examples(
			"source <(cfabs completion bash)", "in ~/.bashrc",
			"source <(cfabs completion zsh)", "in ~/.zshrc, after compinit",
			"cfabs completion fish | source", "in config.fish",
		) + "\n  cfabs completion powershell | Out-String | Invoke-Expression",
		Action: func(c *cli.Context) error {
			scripts := template.Must(template.New("").Parse(strings.ReplaceAll(completionScripts, "\r\n", "\n")))
			if c.NArg() != 1 || c.Args().First() == "" || scripts.Lookup(c.Args().First()) == nil {
				return errors.New("name the shell: `cfabs completion bash`, zsh, fish or powershell")
			}
			return scripts.ExecuteTemplate(a.stdout, c.Args().First(), completionsOf(c.App))
		},
	}
}

// completions are the words that the scripts offer, each list joined by spaces.
type completions struct {
	Commands string
	// Flags are by command, and After by the previous word. Anything else is a file.
	Flags, After map[string]string
}

func completionsOf(program *cli.App) completions {
	words := completions{Flags: map[string]string{}, After: map[string]string{
		"cache": "list path clean", "completion": "bash zsh fish powershell",
		"--color": "auto always never", "--compare": "tokens any-case float:1e-6 exact", "--size": "small medium max",
		"new": joined(scaffold.Kinds(), " "), "--skip": joined(strategy.Names(), " "),
		"--lang": "cpp py java kt go rs c",
	}}
	var commands []string
	for _, command := range program.VisibleCommands() {
		commands = append(commands, command.Name)
		flags := lists.Map(command.VisibleFlags(), func(flag cli.Flag) string { return "--" + flag.Names()[0] })
		words.Flags[command.Name] = strings.Join(flags, " ")
	}
	words.Commands = strings.Join(commands, " ")
	return words
}
