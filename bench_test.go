package main

import (
	"cmp"
	"io"
	"os"
	"strings"
	"testing"
)

// BenchmarkCheck runs TFREADY_BENCH_ARGS in the folder TFREADY_BENCH_REPO, for profiling.
func BenchmarkCheck(b *testing.B) {
	b.Chdir(cmp.Or(os.Getenv("TFREADY_BENCH_REPO"), "docs/demo"))
	args := strings.Fields(cmp.Or(os.Getenv("TFREADY_BENCH_ARGS"), "check --to google=5"))
	for b.Loop() {
		run(args, newEnv(io.Discard, io.Discard))
	}
}
