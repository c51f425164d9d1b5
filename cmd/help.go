package cmd

// bareHelp fits a screen of 80 by 24, between the command's line and the next prompt.
const bareHelp = `cfabs {{.Version}}: test a Codeforces solution before you submit it

A round, in order:
  cfabs new 2195      get the problems, and start a source for each
  cfabs show A        read the statement
  cfabs test A        run the samples and your own tests
  cfabs check A       look for a small failing input, and for a slow one
  cfabs review A      judge a few tiny outputs by eye
  cfabs new brute A   write a helper: brute, checker, interactor, gen, validator
  cfabs submit A      hand it to your browser, and wait for the verdict
  cfabs status        see the round, a line for each problem

Also:
  run, add            run a source once; store a test
  fetch, bundle       get a problem alone; make one file of a source
  spec, gen           show what an input looks like; make one
  validate, table     say if an input is legal; list the answers to tiny ones
  solution, cache     the built-in solution of 2195D; what is kept on disk
  completion          complete these commands in your shell

` + "`cfabs COMMAND --help`" + ` has examples and flags; --version prints the version.
Exit codes: 0 passed, 1 failed, 2 cfabs could not judge, 3 undecided.
`
