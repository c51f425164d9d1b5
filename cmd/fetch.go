package cmd

import (
	"errors"
	"fmt"

	"github.com/urfave/cli/v2"

	"cfabs/internal/round/catalog"
	"cfabs/problem"
)

// One of the ports that Competitive Companion posts to.
const defaultPort = 10043

func (a *app) fetchCommand() *cli.Command {
	return &cli.Command{
		Name:      "fetch",
		Usage:     "get statements, limits and samples into the cache",
		UsageText: "cfabs fetch [PROBLEM|CONTEST|URL|FILE]... [FLAGS]",
		Description: examples(
			"cfabs fetch 2195", "a whole round",
			"cfabs fetch 2195A 2195B", "single problems",
			"cfabs fetch page.html --as 2195D", "a page saved by the browser",
			"cfabs fetch --listen --create", "when the site refuses scripts",
		),
		Flags: append([]cli.Flag{
			toggle("listen", "receive problems from the browser"),
			toggle("create", "with --listen: create each problem's source too"),
			option("port", fmt.Sprintf("listen on port `N` (default %d)", defaultPort)),
			option("as", "the `PROBLEM` of a page that does not tell"),
			toggle("refresh", "ignore the cache"),
			eventsFlag(),
		}, startingFlags()...),
		Action: a.fetch,
	}
}

func (a *app) fetch(c *cli.Context) error {
	problems, err := a.openCatalog(c)
	if err != nil {
		return err
	}
	if !c.Bool("create") && (c.IsSet("lang") || c.Bool("read")) || c.Bool("create") && !c.Bool("listen") {
		return errors.New("to create sources, use `cfabs new`, or `cfabs fetch --listen --create`")
	}
	if c.Bool("listen") {
		return a.listen(c, problems)
	}
	if c.IsSet("port") {
		return errors.New("--port is the listener's; add --listen")
	}
	request := catalog.Request{Targets: c.Args().Slice(), Refresh: c.Bool("refresh")}
	if c.IsSet("as") {
		as, err := problem.ParseRef(c.String("as"))
		if err != nil {
			return fmt.Errorf("--as: %w", err)
		}
		request.As = &as
	}
	entries, err := problems.Fetch(c.Context, request)
	a.printer.Problems(entries, err)
	return err
}

func (a *app) listen(c *cli.Context, problems *catalog.Catalog) error {
	if c.Args().Present() || c.IsSet("as") {
		return errors.New("--listen takes its problems from the browser; drop the other arguments")
	}
	f, port := flagReader{c: c}, defaultPort
	if c.IsSet("port") {
		port = f.integer("port", 0, 65535)
	}
	if f.err != nil {
		return f.err
	}
	show := func(arrival catalog.Arrival) { a.printer.Received(arrival, nil) }
	if c.Bool("create") {
		var err error
		if show, err = a.creating(c); err != nil {
			return err
		}
	}
	a.runsUntilInterrupted = true
	entries, err := problems.Listen(c.Context, port, a.printer.Listening, show)
	if c.Err() != nil {
		a.printer.Fetched(entries, nil)
	}
	return err
}

// creating shows a problem as it arrives, and creates its source.
func (a *app) creating(c *cli.Context) (func(catalog.Arrival), error) {
	languages, _, err := a.loadConfig()
	if err != nil {
		return nil, err
	}
	template, err := templateOf(c, languages)
	if err != nil {
		return nil, err
	}
	a.warm(c, template)
	return func(arrival catalog.Arrival) {
		files, err := template.Create(".", []problem.Problem{arrival.Problem})
		if a.printer.Received(arrival, files); err != nil {
			a.printer.Note(err.Error())
		}
	}, nil
}
