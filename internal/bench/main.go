// Command bench times tfready as whole processes on generated inputs, beside
// its baselines, and prints a Markdown table.
package main

import (
	"cmp"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"time"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) == 3 && baselines[os.Args[1]] != nil {
		if err := baselines[os.Args[1]](os.Args[2]); err != nil {
			log.Fatal(err)
		}
		return
	}
	var b bench
	flag.StringVar(&b.tool, "tool", "./tfready", "the binary to time")
	flag.IntVar(&b.runs, "runs", 5, "runs of each command; the median counts")
	flag.StringVar(&b.keep, "keep", "", "a folder in which to keep the inputs")
	only := flag.String("only", "", "a regular expression that picks cases by name")
	repo := flag.String("repo", "", "a real repository to time as well")
	flag.Parse()
	if err := b.run(*only, *repo); err != nil {
		log.Fatal(err)
	}
}

type bench struct {
	tool, self, keep string
	runs             int
}

func (b *bench) run(only, repo string) error {
	picks, err := regexp.Compile(only)
	if err != nil {
		return err
	}
	if b.tool, err = filepath.Abs(b.tool); err != nil {
		return err
	}
	if b.self, err = os.Executable(); err != nil {
		return err
	}
	scratch, err := os.MkdirTemp("", "tfready-bench-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)

	fmt.Println("| Case | Time | CPU | Memory | Baseline | Its time | Its memory | Ratio | Growth from a tenth: time, memory |\n|---|--:|--:|--:|---|--:|--:|--:|--:|")
	for _, c := range b.cases(repo) {
		if picks.MatchString(c.name) {
			if err := b.time(c, cmp.Or(b.keep, scratch)); err != nil {
				return fmt.Errorf("%s: %w", c.name, err)
			}
		}
	}
	return nil
}

func (b *bench) time(c benchCase, scratch string) error {
	dir, err := c.input.write(scratch, c.input.size)
	if err != nil {
		return err
	}
	commands := []command{{dir, append([]string{b.tool}, c.args...)}}
	if c.baseline != nil {
		commands = append(commands, command{dir, c.baseline})
	}
	if c.input.scales {
		tenth, err := c.input.write(scratch, c.input.size/10)
		if err != nil {
			return err
		}
		commands = append(commands, command{tenth, commands[0].argv})
	}
	costs, err := measure(commands, b.runs)
	if err != nil {
		return err
	}
	own := costs[0]
	baseline, growth := "| | |", ""
	if c.baseline != nil {
		baseline = fmt.Sprintf("%s | %s | %d MB | %.2fx", c.against, milliseconds(costs[1].wall), costs[1].memory>>20, own.wall.Seconds()/costs[1].wall.Seconds())
	}
	if tenth := costs[len(costs)-1]; c.input.scales {
		growth = fmt.Sprintf("%.1fx, %.1fx", own.wall.Seconds()/tenth.wall.Seconds(), float64(own.memory)/float64(tenth.memory))
	}
	fmt.Printf("| %s | %s | %s | %d MB | %s | %s |\n", c.name, milliseconds(own.wall), milliseconds(own.cpu), own.memory>>20, baseline, growth)
	return nil
}

func milliseconds(d time.Duration) string {
	if d < 20*time.Millisecond {
		return fmt.Sprintf("%.1f ms", d.Seconds()*1000)
	}
	return fmt.Sprintf("%d ms", d.Milliseconds())
}

type command struct {
	dir  string
	argv []string
}

type cost struct {
	wall, cpu time.Duration
	// memory is the peak, in bytes.
	memory int64
}

func (c command) run() (cost, error) {
	process := exec.Command(c.argv[0], c.argv[1:]...)
	process.Dir = c.dir
	start := time.Now()
	err := process.Run()
	wall, state := time.Since(start), process.ProcessState
	// Statuses 1 and 3 are results; tflint gives 2 for its findings.
	if state == nil || !state.Exited() || state.ExitCode() == 2 && filepath.Base(c.argv[0]) != "tflint" {
		return cost{}, fmt.Errorf("%v: %w", c.argv, err)
	}
	return cost{wall, state.UserTime() + state.SystemTime(), peakMemory(state)}, nil
}

// measure runs the commands by turns, so that a busy machine slows all alike.
func measure(commands []command, runs int) ([]cost, error) {
	samples := make([][]cost, len(commands))
	for range runs {
		for i, c := range commands {
			sample, err := c.run()
			// A virtual machine may hand idle memory back to its host, and a short run would then mostly time getting it again.
			if err == nil && sample.wall < time.Second {
				sample, err = c.run()
			}
			if err != nil {
				return nil, err
			}
			samples[i] = append(samples[i], sample)
		}
	}
	medians := make([]cost, len(commands))
	for i, costs := range samples {
		slices.SortFunc(costs, func(a, b cost) int { return cmp.Compare(a.wall, b.wall) })
		medians[i] = costs[len(costs)/2]
	}
	return medians, nil
}
