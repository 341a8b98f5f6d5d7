// Package app holds the steps of each command. A command is a struct whose
// fields are its flags.
package app

import (
	"context"
	"io"

	"tfready/internal/config"
)

// Env is a command's view of the process.
type Env struct {
	Context        context.Context
	Stdout, Stderr io.Writer
	Getenv         func(string) string
	// Version is the version of this build.
	Version string
	// Pace says how much of a repository is in memory at once.
	Pace config.Pace
	// Status is the exit status, set by a command that returns no error.
	Status int

	progress progress
}
