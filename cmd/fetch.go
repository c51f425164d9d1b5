package cmd

import (
	"errors"
	"fmt"

	"github.com/urfave/cli/v2"

	"cfabs/internal/catalog"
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
			"cfabs fetch --listen", "when the site refuses scripts",
		),
		Flags: []cli.Flag{
			toggle("listen", "receive problems from the browser"),
			option("port", fmt.Sprintf("listen on port `N` (default %d)", defaultPort)),
			option("as", "the `PROBLEM` of a page that does not tell"),
			toggle("refresh", "ignore the cache"),
		},
		Action: a.fetch,
	}
}

func (a *app) fetch(c *cli.Context) error {
	problems, err := a.openCatalog(c)
	if err != nil {
		return err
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
	a.runsUntilInterrupted = true
	entries, err := problems.Listen(c.Context, port, a.printer.Arrival)
	if c.Err() != nil {
		a.printer.Fetched(entries, nil)
	}
	return err
}
