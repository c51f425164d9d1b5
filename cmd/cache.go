package cmd

import (
	"errors"
	"strings"

	"github.com/urfave/cli/v2"

	"cfabs/cache"
	"cfabs/internal/view"
)

func (a *app) cacheCommand() *cli.Command {
	return &cli.Command{
		Name:      "cache",
		Usage:     "list, locate or empty the cache of problems and builds",
		UsageText: "cfabs cache list|path|clean [FLAGS]",
		Description: examples(
			"cfabs cache list", "what is cached",
			"cfabs cache clean", "remove it; your tests stay",
		),
		Action: a.cache,
	}
}

func (a *app) cache(c *cli.Context) error {
	dir, err := cacheDir(c)
	if err != nil {
		return err
	}
	verb := strings.Join(c.Args().Slice(), " ")
	if verb == "path" {
		return a.printer.CachePath(dir)
	}
	if verb != "list" && verb != "clean" {
		return errors.New(
			"say what to do with the cache: `cfabs cache list`, `cfabs cache path` or `cfabs cache clean`")
	}
	store, contents := cache.New(dir), view.CacheContents{Path: dir}
	if contents.Problems, err = store.Problems(); err != nil && verb == "list" {
		a.printer.Note(err.Error())
	}
	if contents.Builds, contents.BuildsSize, err = store.Builds(); err != nil {
		return err
	}
	if verb == "list" {
		a.printer.CacheList(contents)
		return nil
	}
	if err := errors.Join(store.CleanProblems(), store.CleanBuilds()); err != nil {
		return err
	}
	a.printer.CacheCleaned(contents)
	return nil
}
