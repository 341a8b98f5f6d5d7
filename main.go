// Command tfready tells what breaks or changes when Terraform, OpenTofu or a
// provider is upgraded.
package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"tfready/internal/app"
	"tfready/report"
	"tfready/report/format"
)

// version is set by the linker in a release build.
var version string

type commandLine struct {
	Version kong.VersionFlag `help:"Print the version."`

	Check app.Check `cmd:"" default:"withargs" help:"Check a repository, and any evidence given (the default)."`
	Test  app.Test  `cmd:"" help:"Run terraform test in every module, then report as check does. May create real infrastructure."`
	Fix   app.Fix   `cmd:"" help:"Print the edits that make an upgrade, or write them."`
	Merge app.Merge `cmd:"" help:"Merge test results into one report."`

	Inventory app.Inventory `cmd:"" help:"List roots, modules, callers, and current versions with where each was read."`
	Explain   app.Explain   `cmd:"" help:"Describe a rule in full, or list all rules."`

	Completion app.Completion `cmd:"" help:"Print the completion script for bash, zsh or fish."`
}

func main() {
	os.Exit(run(os.Args[1:], newEnv(os.Stdout, os.Stderr)))
}

func newEnv(stdout, stderr io.Writer) *app.Env {
	return &app.Env{Context: context.Background(), Stdout: stdout, Stderr: stderr, Getenv: os.Getenv, Version: buildVersion()}
}

func run(args []string, env *app.Env) int {
	var line commandLine
	parser := kong.Must(&line,
		kong.Name("tfready"),
		kong.Description("Tells what breaks or changes when you upgrade Terraform, OpenTofu or a provider. Works offline.\n\n"+app.Examples),
		kong.Writers(env.Stdout, env.Stderr),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		withoutOtherCommands(args),
		kong.Vars{"version": "tfready " + env.Version, "formats": strings.Join(format.Names(), ", ")},
	)
	command, err := parser.Parse(line.Test.TakePassed(args))
	if err == nil {
		err = command.Run(env)
	}
	if err != nil {
		_, _ = fmt.Fprintln(env.Stderr, "tfready:", err)
		return report.ExitUsage
	}
	return env.Status
}

// withoutOtherCommands spares building the flags of the large commands that are not run, a tenth of a short check.
func withoutOtherCommands(args []string) kong.Option {
	large := []string{"check", "test", "fix", "inventory"}
	if len(args) == 0 || !slices.Contains(large, args[0]) {
		return kong.IgnoreFields()
	}
	others := slices.DeleteFunc(large, func(name string) bool { return name == args[0] })
	return kong.IgnoreFields(`(?i)^commandLine\.(` + strings.Join(others, "|") + `)$`)
}

func buildVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok && version == "" {
		return info.Main.Version
	}
	return version
}
