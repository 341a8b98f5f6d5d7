package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"tfready/internal/config"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"tfready": func() {
		env := newEnv(os.Stdout, os.Stderr)
		if os.Getenv("ONE_ROOT_AT_A_TIME") != "" {
			env.Pace = config.Pace{Batch: 1}
		}
		os.Exit(run(os.Args[1:], env))
	}})
}

// TestScripts runs the terminal sessions in internal/app/testdata/script.
func TestScripts(t *testing.T) { runScripts(t, "", os.Getenv("UPDATE") != "") }

// A large repository is checked in batches, with its modules closed and opened again between them.
func TestScriptsGiveTheSameOneRootAtATime(t *testing.T) { runScripts(t, "yes", false) }

func runScripts(t *testing.T, oneRootAtATime string, update bool) {
	t.Helper()
	testscript.Run(t, testscript.Params{
		Dir:  filepath.Join("internal", "app", "testdata", "script"),
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits},
		Setup: func(env *testscript.Env) error {
			checkout, err := os.Getwd()
			env.Setenv("CHECKOUT", checkout)
			env.Setenv("ONE_ROOT_AT_A_TIME", oneRootAtATime)
			return err
		},
		UpdateScripts: update,
	})
}

// exits runs a program and checks its status: exits STATUS PROGRAM ARGS...
func exits(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) < 2 {
		ts.Fatalf("usage: exits STATUS PROGRAM ARGS...")
	}
	got := "exit status 0"
	if err := ts.Exec(args[1], args[2:]...); err != nil {
		got = err.Error()
	}
	want, err := strconv.Atoi(args[0])
	ts.Check(err)
	if got != fmt.Sprintf("exit status %d", want) {
		ts.Fatalf("%s, want %d", got, want)
	}
}
