package cmd

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"

	"github.com/urfave/cli/v2"

	"cfabs/internal/result"
	"cfabs/internal/round/workspace"
	"cfabs/problem"
)

// replyFlags make `add` record a reply to a review's question, with no terminal.
func replyFlags() []cli.Flag {
	return []cli.Flag{
		option("confirm", "record that the output in `FILE` is right, as review does"),
		option("reject", "record that the output in `FILE` is wrong"),
		option("retract", "take back what was said of the output in `FILE`"),
		option("legal", "record that the input of the doubted test `NAME` is legal"),
		option("illegal", "record that the input of the doubted test `NAME` is not"),
		option("harmless", "record that every generated input keeps to `SENTENCE`"),
	}
}

// replyFlag is the one of those that was given; empty if none was.
func replyFlag(c *cli.Context) (string, error) {
	others := []string{"ref", "accept", "import", "name", "one-case", "replace"}
	var given []string
	for _, flag := range replyFlags() {
		if name := flag.Names()[0]; c.IsSet(name) {
			given = append(given, name)
		}
	}
	if given == nil {
		return "", nil
	}
	if others = append(others, given[1:]...); given[0] != "reject" {
		others = append(others, "answer")
	}
	if at := slices.IndexFunc(others, c.IsSet); at >= 0 {
		return "", fmt.Errorf("--%s does not go with --%s; drop one", others[at], given[0])
	}
	return given[0], nil
}

func (a *app) addReply(c *cli.Context, flag string, p problem.Problem, source string) (err error) {
	var added workspace.Added
	switch flag {
	case "harmless":
		added = workspace.Added{Path: workspace.HarmlessPath(source, p.ID), Deed: workspace.Reviewed}
		err = workspace.AddHarmless(source, p.ID, c.String(flag))
	case "legal", "illegal":
		added, err = workspace.Settle(source, p.ID, c.String(flag), flag == "legal")
	default:
		added, err = a.markOutput(c, flag, p, source)
	}
	if err == nil {
		a.printer.Added(p.ID, []workspace.Added{added}, nil)
	}
	return err
}

func (a *app) markOutput(
	c *cli.Context, flag string, p problem.Problem, source string,
) (none workspace.Added, _ error) {
	if p.Comparison.Mode == problem.Interactive {
		return none, fmt.Errorf("an interactive problem has no output to %s; drop --%[1]s", flag)
	}
	if c.String(flag) == "-" && cmp.Or(c.String("input"), "-") == "-" {
		return none, fmt.Errorf(
			"the input and the output cannot both come from standard input; give --%s a file", flag)
	}
	tests, _, err := a.readTests(c, false)
	if err != nil {
		return none, err
	}
	output, err := a.readText(c.String(flag))
	if err != nil {
		return none, err
	}
	if flag == "retract" {
		return workspace.Retract(source, p.ID, tests[0].Input, output)
	}
	reply := workspace.Reply{Input: tests[0].Input, Mark: result.MarkOf(output, flag == "confirm")}
	if len(bytes.TrimSpace(tests[0].Answer)) > 0 {
		reply.Answer = tests[0].Answer
	}
	return workspace.Record(source, p.ID, reply)
}
